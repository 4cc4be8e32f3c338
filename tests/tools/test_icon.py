from PIL import Image

from retro.storage.home import DATA
from tools.package.icon import SIZES, icon, write_icns, write_ico


def test_the_windows_icon_holds_each_size_as_drawn(tmp_path):
    write_ico(tmp_path / "retro.ico")
    with Image.open(tmp_path / "retro.ico") as file:
        for size in SIZES:
            assert file.ico.getimage((size, size)).tobytes() == icon(size).tobytes()


def test_the_macs_icon_holds_each_size_as_drawn(tmp_path):
    write_icns(tmp_path / "retro.icns")
    with Image.open(tmp_path / "retro.icns") as file:
        pictures = [file.icns.getimage(size) for size in file.info["sizes"]]
        assert {32, 1024} < {picture.width for picture in pictures}
        for picture in pictures:
            assert picture.tobytes() == icon(picture.width).tobytes()


def test_the_window_has_the_same_icon_as_the_download():
    with Image.open(DATA / "icon.png") as shipped:
        assert shipped.convert("RGBA").tobytes() == icon(32).tobytes()
