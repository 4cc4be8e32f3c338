"""Shading squares by their chance of being shot: red stripes, closer for a higher chance."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import INKS, RGB, Ink
from retro.tanks.land import Square
from retro.tanks.screens.field import SIDE
from retro.tiles import cycle
from retro.ui.active_tiles import Tiles

BANDS = (0.0, 0.25, 0.75)
"""A square is shaded more strongly for each of these that its chance of being shot exceeds."""


def shade(frame: Framebuffer, tiles: Tiles, chances: Mapping[Square, float]) -> None:
    bands = {chance: bisect_left(BANDS, chance) for chance in {*chances.values()}}
    width, height = frame.rect.size
    rows = [bytearray(width // SIDE) for _ in range(height // SIDE)]
    for (x, y), chance in chances.items():
        rows[y][x] = bands[chance]
    reddened = _reddened(tiles["PLAIN"].palette or INKS)
    for y, row in enumerate(rows):
        if any(row):
            strip = Rect(0, y * SIDE, width, SIDE)
            pixels = frame.image.crop(strip.box).tobytes()
            frame.image.paste(_shaded_row(pixels, reddened, bytes(row)), strip.corner)


@lru_cache(256)
def _shaded_row(pixels: bytes, reddened: bytes, bands: bytes) -> Image.Image:
    """Most rows stay the same from one move or highlighted tank to the next."""
    size = len(bands) * SIDE, SIDE
    lines = b"".join(_stripes(band, y) for y in range(SIDE) for band in bands)
    picture = Image.frombytes("P", size, pixels)
    red = Image.frombytes("P", size, pixels.translate(reddened))
    picture.paste(red, mask=Image.frombytes("1", size, lines, "raw", "1;8"))
    return picture


@lru_cache(128)
def _stripes(band: int, y: int) -> bytes:
    """A row of a square's pixels. The bands have a dotted stripe, a whole one, and two."""
    if not band or (band == 1 and y % 4 > 1):
        return bytes(SIDE)
    spacing = SIDE // 2 if band == len(BANDS) else SIDE
    return bytes((x + y + 1) % spacing == 0 for x in range(SIDE))


@lru_cache(4)
def _reddened(palette: bytes) -> bytes:
    """For each palette entry, the entry that a stripe over it takes."""
    levels = palette.ljust(768, b"\0")
    colours = zip(levels[::3], levels[1::3], levels[2::3], strict=True)
    wanted = Image.frombytes("RGB", (256, 1), b"".join(map(_under_stripe, colours)))
    still = Image.new("P", (1, 1))  # without the entries that moving water may cycle
    still.putpalette(levels[: 3 * cycle.ENTRIES.start])
    return wanted.quantize(palette=still, dither=Image.Dither.NONE).tobytes()


def _under_stripe(colour: RGB) -> bytes:
    """Lighter than dark ground and darker than any other, so that it shows in greyscale."""
    red, green, blue = colour
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    if light > 215:  # full red would glare on snow
        return bytes((one + 2 * other) // 3 for one, other in zip(colour, Ink.RED.rgb, strict=True))
    return bytes(Ink.RED.rgb if light > 105 else Ink.ORANGE.rgb)
