"""A map as a picture: 20x20 cells, each in the colour of its terrain."""

import io
import zlib
from collections import Counter
from functools import cache
from math import dist

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from retro.formats.pictures import read_frames
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Land, Terrain, squares_in

RGB = tuple[int, int, int]

COLOURS: dict[Terrain, RGB] = {
    Terrain.PLAIN: (0x70, 0xB0, 0x40),
    Terrain.FOREST: (0x20, 0x58, 0x20),
    Terrain.WATER: (0x30, 0x70, 0xC0),
    Terrain.MOUNTAIN: (0x80, 0x58, 0x30),
    Terrain.BUILDING: (0x90, 0x90, 0x98),
    Terrain.RUBBLE: (0x40, 0x28, 0x30),
    Terrain.BRIDGE: (0xF0, 0xC0, 0x40),
}
_SAMPLES = 5
"""Along each side of a cell."""
_CLOSE = 28
"""A distance in RGB that allows for JPEG and for colour profiles."""
_CELL = 24
_NOTE = "Tank Regime map"


def _opaque(picture: Image.Image, samples: int) -> Image.Image:
    """Shrunk without blending, since a blend of two terrains' colours is near a third's."""
    size = COLUMNS * samples, REGION_ROWS * samples
    picture = picture.resize(size, Image.Resampling.NEAREST)
    plain = Image.new("RGBA", size, COLOURS[Terrain.PLAIN])
    return Image.alpha_composite(plain, picture).convert("RGB")


def _pixels(picture: Image.Image) -> list[RGB]:
    data = picture.tobytes()
    return list(zip(data[::3], data[1::3], data[2::3], strict=True))


def _nearest(colour: RGB) -> Terrain:
    return min(COLOURS, key=lambda terrain: dist(colour, COLOURS[terrain]))


def _checksum(picture: Image.Image) -> str:
    return f"{zlib.crc32(picture.convert('RGB').tobytes()):08x}"


def noted_png(picture: Image.Image, land: Land) -> bytes:
    """A picture of tiles, whose colours do not tell the terrain, with the land noted in it."""
    note = PngInfo()
    note.add_text(_NOTE, f"{_checksum(picture)} {land}")
    picture.save(file := io.BytesIO(), "PNG", pnginfo=note)
    return file.getvalue()


def _noted_land(picture: Image.Image) -> Land:
    """Empty if there is no note, or the picture has been painted over since."""
    checksum, _, land = str(picture.info.get(_NOTE, "")).partition(" ")
    whole = len(land) == COLUMNS * REGION_ROWS and set(land) <= {each.value for each in Terrain}
    return land if whole and checksum == _checksum(picture) else ""


def read_land(data: bytes) -> Land:
    """Each cell takes the terrain that most of it is nearest to. See-through parts are plain."""
    whole = read_frames(data)[0][0]
    if land := _noted_land(whole):
        return land
    picture, nearest = _opaque(whole, _SAMPLES), cache(_nearest)
    land = ""
    for x, y in squares_in(range(REGION_ROWS)):
        cell = picture.crop((x * _SAMPLES, y * _SAMPLES, (x + 1) * _SAMPLES, (y + 1) * _SAMPLES))
        land += Counter(map(nearest, _pixels(cell))).most_common(1)[0][0].value
    return land


def is_in_map_colours(data: bytes) -> bool:
    """Whether a picture was clearly painted as a map, and is not a sprite or a photograph."""
    picture = read_frames(data)[0][0]
    if _noted_land(picture):
        return True
    colours = Counter(_pixels(_opaque(picture, 1)))
    close: Counter[Terrain] = Counter()
    for colour, count in colours.items():
        if dist(colour, COLOURS[terrain := _nearest(colour)]) <= _CLOSE:
            close[terrain] += count
    # Plain is left out of the count, or any small sprite on a see-through ground would pass.
    others = colours.total() - close.pop(Terrain.PLAIN, 0)
    return bool(close) and close.total() >= 0.8 * others and max(close.values()) < colours.total()


def draw_land(land: Land) -> Image.Image:
    """A picture in the seven colours, to paint over."""
    picture = Image.new("P", (COLUMNS, REGION_ROWS))
    picture.putpalette([level for colour in COLOURS.values() for level in colour])
    picture.putdata([list(COLOURS).index(Terrain(letter)) for letter in land])
    return picture.resize((COLUMNS * _CELL, REGION_ROWS * _CELL), Image.Resampling.NEAREST)
