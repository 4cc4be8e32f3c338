"""Shading squares by their chance of being shot: a warm light, an edge, and stripes in reach."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import compress, groupby, product

from PIL import Image

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.tanks.land import Square
from retro.tanks.screens.field import SIDE
from retro.tiles.tints import Tints, tint_tables
from retro.ui.active_tiles import Tiles
from retro.ui.identity_cache import IdentityCache

BANDS = (0.0, 0.25, 0.75)
"""A square is shaded more strongly for each of these that its chance of being shot exceeds."""
_CLOSED = 255
"""In place of a band, for a square that no tank can drive to. It has no hatching and no edge."""
_SPACING = {1: SIDE, 2: SIDE // 2, 3: SIDE // 4}
_TINTS = IdentityCache[Tints]()


def shade(
    frame: Framebuffer,
    tiles: Tiles,
    chances: Mapping[Square, float],
    striped: Iterable[Square] = (),
) -> None:
    """`chances` has 0 for a safe square. The lowest band shows only on the `striped` squares."""
    bands = {chance: bisect_left(BANDS, chance) for chance in {*chances.values()}}
    width, height = frame.rect.size
    grid = [bytearray([_CLOSED]) * (width // SIDE) for _ in range(height // SIDE + 1)]
    for (x, y), chance in chances.items():
        grid[y][x] = bands[chance]
    stripes = [bytearray(width // SIDE) for _ in grid]
    for x, y in striped:
        stripes[y][x] = 1
    tints = _TINTS.get(lambda: tint_tables(tiles), tiles)
    rows = [*map(bytes, grid)]  # the last is spare, and stands beyond both ends
    for y, row in enumerate(rows[:-1]):
        if row.strip(bytes([0, _CLOSED])):
            strip = Rect(0, y * SIDE, width, SIDE)
            pixels = frame.image.crop(strip.box).tobytes()
            shaded = _shaded_row(pixels, tints, rows[y - 1], row, rows[y + 1], bytes(stripes[y]))
            frame.image.paste(shaded, strip.corner)


@lru_cache(256)
def _shaded_row(
    pixels: bytes, tints: Tints, above: bytes, row: bytes, below: bytes, stripes: bytes
) -> Image.Image:
    """Most rows stay the same from one move or highlighted tank to the next."""
    size = len(row) * SIDE, SIDE
    picture, left = Image.frombytes("P", size, pixels), 0
    tinted = {2: pixels.translate(tints.mild), 3: pixels.translate(tints.warm)}
    layers = {band: Image.frombytes("P", size, layer) for band, layer in tinted.items()}
    for band, run in groupby(_light(above, row, below, x) for x in range(len(row))):
        right = left + SIDE * len([*run])
        if band in layers:
            picture.paste(layers[band].crop((left, 0, right, SIDE)), (left, 0))
        left = right
    beside = bytes([_CLOSED, *row, _CLOSED])
    squares = (
        _hatching(
            band,
            stripes[x],
            above[x] < band,
            beside[x] < band,
            beside[x + 2] < band,
            below[x] < band,
        )
        for x, band in enumerate(row)
    )
    lines = b"".join(b"".join(line) for line in zip(*squares, strict=True))
    hatching = Image.frombytes("1", size, lines, "raw", "1;8")
    picture.paste(Image.frombytes("P", size, pixels.translate(tints.ember)), mask=hatching)
    return picture


def _light(above: bytes, row: bytes, below: bytes, x: int) -> int:
    """A closed square takes the band of those nearest, or it would stand in a green box."""
    if row[x] != _CLOSED:
        return row[x]
    for reach in range(1, len(row)):
        near = above[x], below[x], row[max(x - reach, 0)], row[min(x + reach, len(row) - 1)]
        if known := sorted(band for band in near if band != _CLOSED):
            return known[len(known) // 2]
    return 0


@cache
def _hatching(band: int, striped: int, *safer: bool) -> list[bytes]:
    """A square's rows of pixels. `safer` is for the squares above, left, right and below it."""
    lines = [bytearray(SIDE) for _ in range(SIDE)]
    for x, y in product(range(SIDE), repeat=2) if 0 < band < _CLOSED else ():
        slant, gaps = x + y + 1, (y, x, SIDE - 1 - x, SIDE - 1 - y)
        inward = min(compress(gaps, safer), default=SIDE) if band > 1 else SIDE
        edge = inward < band - 2 or (inward < band and slant % 2 == 0)
        stripe = slant % _SPACING[band] == 0 and (band > 1 or x % 6 not in (0, 5))
        lines[y][x] = edge or bool(striped and stripe)
    return [*map(bytes, lines)]
