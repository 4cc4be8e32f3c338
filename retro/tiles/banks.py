"""Banks for a set that has no SHORE.GIF: in the colours of its tiles, or bent from its pond.

Either is a sprite in SHORE's manner. Land is see-through, and the colour at 36, 36 is open water.
"""

from collections.abc import Sequence
from enum import Enum
from math import dist

from PIL import Image, ImageChops

from retro.machine.palette import RGB
from retro.machine.sprites import Art, Sprite
from retro.tiles.colours import average, mixed
from retro.tiles.names import HALF, SIDE
from retro.tiles.stencils import stencil, where

POND_MIDDLE = (SIDE, SIDE, 2 * SIDE, 2 * SIDE)
DEPTHS = 14
"""The rows of a pond's bank that show. A grey of DEPTHS.GIF is a side's number times this, plus a
row's. The first row is always land and the last always water."""
_WATERLINE = 8
"""So many of them are land or bank. A wider bank is squeezed."""
_DRY = 70
"""A row that differs by more than this from the water's colour is bank."""
_TURNS = (0, 180, -90, 90)
"""What brings a pond's north, south, west and east bank to the top."""


class Part(Enum):
    """The parts of a bank, from the land outwards, by their grey in BANKS.GIF."""

    LAND = 0
    LIP = 24
    RIM = 48
    FACE = 72
    FOOT = 96
    SHADOW = 120
    FOAM = 144
    SHALLOWS = 168
    WATER = 192


def edge_colours(plain: RGB, water: RGB) -> list[RGB]:
    """For each `Part` between land and water."""
    return [
        mixed(plain, (255, 255, 224), 0.25),
        mixed(plain, (0, 8, 16), 0.18),
        mixed(plain, (72, 40, 16), 0.55),
        mixed(plain, (24, 12, 16), 0.68),
        mixed(water, (0, 0, 24), 0.28),
        mixed(water, (255, 255, 255), 0.6),
        mixed(water, (240, 255, 255), 0.2),
    ]


def coloured_banks(edges: Sprite) -> Sprite:
    """`edges` has a pixel of each of the `edge_colours`."""
    parts, entries = stencil("BANKS"), edges.pixels.tobytes()
    land, water = _unused(entries)
    table = bytes.maketrans(bytes(part.value for part in Part), bytes([land, *entries, water]))
    pixels = Image.frombytes("P", parts.size, parts.tobytes().translate(table))
    return Sprite(pixels, where(pixels, {*entries, water}), edges.palette)


def pond_water(pond: Art) -> Art | None:
    """Its middle cell, unless the water is left see-through."""
    middle = Art(pond.image.crop(POND_MIDDLE))
    return middle if middle.entries().keys() <= pond.entries().keys() else None


def pond_banks(pond: Sprite) -> Sprite:
    """The middle of each of its sides, laid along the winding shores that face the same way."""
    assert pond.mask
    land, water = _unused(pond.pixels.tobytes())
    pixels, solid = pond.pixels.copy(), pond.mask.copy()
    if solid.getpixel((3 * HALF, 3 * HALF)):
        # A rare colour of the middle, such as a glint, may be that of the shallows too.
        counts = enumerate(pixels.crop(POND_MIDDLE).histogram())
        open_water = where(pixels, (entry for entry, count in counts if count > SIDE))
    else:  # only the banks are painted, and the water is what they enclose
        from PIL import ImageDraw  # with its fonts, it would delay the first frame

        ImageDraw.floodfill(solid, (3 * HALF, 3 * HALF), 255)
        open_water = ImageChops.logical_xor(solid, pond.mask)
    pixels.paste(water, mask=open_water)
    pixels.paste(land, mask=ImageChops.invert(solid))
    seen = pond.rgb()
    rows = [
        row
        for turn in _TURNS
        for row in _bank_rows(pixels.rotate(turn), seen.rotate(turn), land, water)
    ]
    depths = stencil("DEPTHS")
    # A north or south bank's pattern runs across, and the others' down.
    banks = _laid_down(depths.transpose(Image.Transpose.TRANSPOSE), rows)
    banks = banks.transpose(Image.Transpose.TRANSPOSE)
    banks.paste(_laid_down(depths, rows), mask=where(depths, range(2 * DEPTHS, 4 * DEPTHS)))
    return Sprite(banks, where(banks, {*range(256)} - {land}), pond.palette)


def _bank_rows(pond: Image.Image, seen: Image.Image, land: int, water: int) -> list[bytes]:
    """`DEPTHS` rows of the bank at the top, each as long as a square."""
    bank, sea = (SIDE, 0, 2 * SIDE, 3 * HALF), average(seen.crop(POND_MIDDLE))
    entries, levels = pond.crop(bank).tobytes(), seen.reduce((SIDE, 1), bank).tobytes()
    rows = [entries[at : at + SIDE] for at in range(0, len(entries), SIDE)]
    unlike = [dist(levels[3 * y : 3 * y + 3], sea) > _DRY for y in range(SIDE)]
    wet = max((y + 1 for y in range(SIDE) if land in rows[y] or unlike[y]), default=0)
    first = next((y for y in range(wet) if rows[y].count(land) < SIDE), wet)
    step = max((wet - first) / (_WATERLINE - 1), 1)
    places = [wet - round(step * n) for n in range(_WATERLINE - 1, 0, -1)]
    places += range(wet, wet + DEPTHS - _WATERLINE - 1)
    ground, deep = bytes([land]) * SIDE, bytes([water]) * SIDE
    return [ground, *(rows[y] if y >= 0 else ground for y in places), deep]


def _laid_down(depths: Image.Image, rows: Sequence[bytes]) -> Image.Image:
    """Each pixel from the row that its grey names, and as far along that as it is far down."""
    tables = [bytes(column).ljust(256, b"\0") for column in zip(*rows, strict=True)]
    greys, width = depths.tobytes(), depths.width
    lines = (
        greys[y * width : (y + 1) * width].translate(tables[(y + HALF) % SIDE])
        for y in range(depths.height)
    )
    return Image.frombytes("P", depths.size, b"".join(lines))


def _unused(entries: bytes) -> tuple[int, int]:
    """Two entries to stand for land and for open water."""
    *_, land, water = 0, 1, *sorted({*range(256)} - {*entries})
    return land, water
