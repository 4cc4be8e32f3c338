"""Shading squares by their chance of being shot: a red corner, and stripes within reach."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache

from PIL import Image

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import INKS, RGB, Ink
from retro.tanks.land import Square
from retro.tanks.screens.field import SIDE
from retro.tiles import cycle
from retro.ui.active_tiles import Tiles

BANDS = (0.0, 0.25, 0.75)
"""A square is shaded more strongly for each of these that its chance of being shot exceeds."""
_CORNERS = (0, 1, 2, 4)
"""Each band's red corner, in pixels along its side."""
_STRIPED = len(_CORNERS)
"""Added to the band of a square that has stripes."""


def shade(
    frame: Framebuffer,
    tiles: Tiles,
    chances: Mapping[Square, float],
    striped: Iterable[Square] = (),
) -> None:
    """Stripes everywhere would hide the land, so only the `striped` squares have them."""
    bands = {chance: bisect_left(BANDS, chance) for chance in {*chances.values()}}
    width, height = frame.rect.size
    rows = [bytearray(width // SIDE) for _ in range(height // SIDE)]
    for (x, y), chance in chances.items():
        rows[y][x] = bands[chance]
    for x, y in striped:
        rows[y][x] += _STRIPED * bool(rows[y][x])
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

    def mask(pattern: Callable[[int], list[bytes]]) -> Image.Image:
        lines = b"".join(map(b"".join, zip(*map(pattern, bands), strict=True)))
        return Image.frombytes("1", size, lines, "raw", "1;8")

    frame = Framebuffer(Mode(size, indexed=True))
    frame.image.frombytes(pixels)
    frame.image.paste(Image.frombytes("P", size, pixels.translate(reddened)), mask=mask(_red))
    frame.stencil(mask(_edge), (0, 0), Ink.MAROON)
    return frame.image


def _pattern(marked: Callable[[int, int], bool]) -> list[bytes]:
    return [bytes(marked(x, y) for x in range(SIDE)) for y in range(SIDE)]


@cache
def _red(shading: int) -> list[bytes]:
    """A square's corner, and for each band a dotted stripe, a whole one, or two."""
    striped, band = divmod(shading, _STRIPED)
    spacing = SIDE // 2 if band == len(BANDS) else SIDE

    def marked(x: int, y: int) -> bool:
        stripe = (x + y + 1) % spacing == 0 and (band > 1 or y % 4 < 2)
        return x + y < _CORNERS[band] or bool(striped and stripe)

    return _pattern(marked)


@cache
def _edge(shading: int) -> list[bytes]:
    """The dark side of a corner, which shows in greyscale where its red does not."""
    corner = _CORNERS[shading % _STRIPED]
    return _pattern(lambda x, y: 0 < corner == x + y)


@lru_cache(4)
def _reddened(palette: bytes) -> bytes:
    """For each palette entry, the entry that shading over it takes."""
    levels = palette.ljust(768, b"\0")
    colours = zip(levels[::3], levels[1::3], levels[2::3], strict=True)
    wanted = Image.frombytes("RGB", (256, 1), b"".join(map(_red_over, colours)))
    still = Image.new("P", (1, 1))  # without the entries that moving water may cycle
    still.putpalette(levels[: 3 * cycle.ENTRIES.start])
    return wanted.quantize(palette=still, dither=Image.Dither.NONE).tobytes()


def _red_over(colour: RGB) -> bytes:
    """Lighter than dark ground and darker than any other, so that it shows in greyscale."""
    red, green, blue = colour
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    if light > 215:  # full red would glare on snow
        return bytes((one + 2 * other) // 3 for one, other in zip(colour, Ink.RED.rgb, strict=True))
    return bytes(Ink.RED.rgb if light > 105 else Ink.ORANGE.rgb)
