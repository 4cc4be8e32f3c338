"""The fuzzer's inputs and checks for pictures, and for the files of a tile set."""

import io
from random import Random

from PIL import Image

from retro.errors import Refused
from retro.formats import gif
from retro.formats.pictures import FORMATS, read_frames
from retro.machine.framebuffer import HIGH_COLOUR, SVGA
from retro.storage.home import Home, shipped
from retro.tanks.screens.field.sample import sample_field
from retro.tiles import about
from retro.tiles.convert.fitting import tile_gif
from retro.tiles.convert.grid import guess_grid
from retro.tiles.convert.sources import Source, read_source, source_file, source_path
from retro.tiles.convert.survey import fault_in
from retro.tiles.names import COURT_TILES, TILES
from retro.tiles.tileset import load_set
from tools.fuzz.checks import holding, unrefused

_PLAIN = shipped("gifsets") / "CLASSIC" / "PLAIN.GIF"


def _small_picture() -> Image.Image:
    return Image.frombytes("RGB", (8, 8), bytes(range(192)))


def pictures() -> list[bytes]:
    picture, files = _small_picture(), []
    for kind in FORMATS:
        picture.save(file := io.BytesIO(), kind)
        files.append(file.getvalue())
    turned = [picture.rotate(90 * quarter) for quarter in range(1, 4)]
    for kind in ("GIF", "PNG", "TIFF", "WEBP"):
        picture.save(file := io.BytesIO(), kind, save_all=True, append_images=turned)
        files.append(file.getvalue())
    return files


def check_picture(data: bytes) -> None:
    frames, _ = read_frames(data)
    name = ("PLAIN", "BKING", "BWTANK")[len(data) % 3]
    with unrefused():
        assert not fault_in(tile_gif(frames, TILES[name], None), name)
    grid, _ = guess_grid(frames[0])
    assert grid.width > 0 and grid.height > 0


def sources() -> list[bytes]:
    frames = [_small_picture().convert("RGBA")] * 4
    return [source_file(Source(frames, "art.png", 2), _PLAIN.read_bytes())]


def check_source(data: bytes) -> None:
    with holding(_PLAIN.name, _PLAIN.read_bytes()) as tile:
        (path := source_path(tile.parent, "PLAIN")).parent.mkdir()
        path.write_bytes(data)
        if not (source := read_source(tile.parent, "PLAIN")):
            raise Refused("is ignored")
    with unrefused():
        assert not fault_in(tile_gif(source.frames, TILES["BWTANK"], None, source.facing), "BWTANK")


def abouts() -> list[bytes]:
    text = "title = Mud\r\nauthor = Zoë\r\njoining = no  # as in 1995\r\nA note.\r\n"
    return [text.encode(encoding) for encoding in ("utf-8", "utf-16", "cp1252")]


def check_about(data: bytes) -> None:
    """Written again with its notes, a SET.TXT says the same."""
    with holding(about.FILE, data) as path:
        said = about.read_about(path.parent)
        about.about_warnings(path.parent)
        again = about.rewritten(path.parent, said)
    with unrefused():
        assert about.parse_about(again) == said


def paintings() -> list[bytes]:
    """The number of a file in `TILES`, then the seed of a palette, and pixels that repeat."""
    return [bytes([number, number]) + b"\0\0\0\1\2\2\3" for number in range(len(TILES))]


def check_painting(data: bytes) -> None:
    """A set with one file of the right size can be joined and drawn, whatever is painted on it."""
    name = [*TILES][sum(data[:1]) % len(TILES)]
    (width, height), pixels = TILES[name].size, data[2:] or b"\0"
    picture = Image.frombytes("P", (width, height), pixels * (width * height // len(pixels) + 1))
    picture.putpalette(Random(data[1:2]).randbytes(3 * 256))
    mode = HIGH_COLOUR if name in COURT_TILES else SVGA
    with holding(f"{name}.GIF", gif.encode(picture.convert("RGB"))) as path, unrefused():
        tiles, problems = load_set(Home(path.with_name("home")), path.parent, mode)
        if mode is SVGA:
            sample_field(tiles)
    # Too many colours are a warning about the folder. The file itself keeps every rule.
    assert not [problem for problem in problems if problem.file == path], problems
