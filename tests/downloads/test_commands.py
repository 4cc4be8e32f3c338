"""What a download holds, and its commands. These need no display."""

import plistlib
import re
import struct
import threading

import pytest
from PIL import Image

from retro import __version__
from retro.cli.main import main
from retro.storage.home import FOLDERS, shipped
from tools.bench.speed.desktop import PATIENCE, ROOT
from tools.package.__main__ import APP, THIS_SYSTEM
from tools.package.icon import icon
from tools.servers import local_servers

pytestmark = pytest.mark.slow
both = pytest.mark.parametrize("copy", ["native", "wine"], indirect=True)
WINDOWED, CONSOLE = 2, 3


@pytest.fixture(params=["native", "wine"])
def folder(request, unpacked, need):
    if request.param == "native":
        return unpacked(THIS_SYSTEM)
    need("wine")
    return unpacked("windows")


def data_files(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder): path.read_bytes()
        for path in files
        if path.suffix not in (".py", ".pyc")
    }


def test_it_holds_every_data_file(folder):
    wanted = data_files(ROOT / "retro")
    for name in FOLDERS:
        wanted |= {f"data/{name}" / path: data for path, data in data_files(shipped(name)).items()}
    inside = f"{APP}/Contents/Resources" if THIS_SYSTEM == "macos" else "_internal"
    assert data_files(folder / inside / "retro") == wanted


def test_it_says_how_to_start_and_whose_software_it_holds(folder):
    assert f"version {__version__}" in (folder / "README.TXT").read_text("ascii")
    licences = {path.stem.lower(): path.read_bytes() for path in (folder / "LICENCES").iterdir()}
    for name in ("python", "pyglet", "pillow", "numpy", "miniaudio", "magic-wormhole", "twisted"):
        assert re.search(b"copyright", licences[name], re.IGNORECASE)


@both
def test_the_commands_give_what_the_checkout_gives(copy, capsys, monkeypatch):
    monkeypatch.chdir(copy.folder)
    (copy.folder / "партия 1.rec").write_text(
        "game bluered\nlimit 30000\nmoves\nplace soldier c3\n"
    )
    (copy.folder / "river.sav").write_bytes((shipped("saves") / "RIVER.SAV").read_bytes())
    for words in (
        ["hint", "партия 1.rec", "--seed", "1"],
        ["replay", "river.sav", "--json"],
        ["replay", "нет.rec"],
    ):
        assert copy.run(*words) == (main(words), *capsys.readouterr())
    assert copy.run("--version") == (0, f"retro {__version__}\n", "")


@both
def test_pictures_and_sounds_convert(copy):
    Image.new("RGB", (24, 24), "teal").save(copy.folder / "tile.webp")
    assert copy.run("gif", "convert", "tile.webp", "TILE.GIF")[0] == 0
    assert copy.run("gif", "check", "TILE.GIF")[0] == 0
    (copy.folder / "FIRE.VOC").write_bytes((shipped("voc") / "FIRE.VOC").read_bytes())
    assert copy.run("voc", "convert", "FIRE.VOC", "fire.wav", "--card", "sb16")[0] == 0
    assert (copy.folder / "fire.wav").read_bytes().startswith(b"RIFF")


@pytest.mark.parametrize(
    "folder", ["native" if THIS_SYSTEM == "windows" else "wine"], indirect=True
)
def test_only_the_twin_has_a_console_and_only_the_game_has_the_icon(folder, tmp_path):
    icon(32).save(tmp_path / "icon.png")
    pixels = (tmp_path / "icon.png").read_bytes()
    for name, wanted in (("retro.exe", (WINDOWED, True)), ("retro.com", (CONSOLE, False))):
        program = (folder / name).read_bytes()
        (header,) = struct.unpack_from("<I", program, 0x3C)
        (subsystem,) = struct.unpack_from("<H", program, header + 92)
        assert (subsystem, pixels in program) == wanted


@pytest.mark.skipif(THIS_SYSTEM != "macos", reason="only a Mac can build the app")
def test_the_native_app_has_an_icon_and_a_place_in_the_dock(unpacked):
    contents = unpacked("macos") / APP / "Contents"
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "Resources" / facts["CFBundleIconFile"]).is_file()
    assert facts["CFBundleShortVersionString"] == __version__
    assert "LSBackgroundOnly" not in facts


@pytest.mark.parametrize("copy", ["wine"], indirect=True)
def test_a_batch_file_gets_the_output_and_the_status(copy):
    copy.folder = copy.command[-1].parent
    assert copy.run("retro --version", command=["wine", "cmd", "/c"])[:2] == (
        0,
        f"retro {__version__}\n",
    )
    assert copy.run("retro replay none.rec", command=["wine", "cmd", "/c"])[0] == 1


@both
def test_it_plays_a_friend_online(copy):
    with local_servers() as servers:
        copy.environment |= servers.environment
        host = copy.start("host", "bluered", "--bot", "easy")
        code = in_time(host, host.stdout.readline).removeprefix("code:").strip()
        status, result, errors = copy.run("join", code, "--bot", "easy", "--home", "guest")
        assert (status, result[:7]) == (0, "result:"), errors
        assert in_time(host, host.stdout.read) == result


def in_time(program, read):
    """A read from a program's output, cut short by ending the program if it hangs."""
    timer = threading.Timer(PATIENCE, program.kill)
    timer.start()
    try:
        return read()
    finally:
        timer.cancel()
