"""Woods, ranges and villages that the game plants from figures with nothing behind them."""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import compress
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from retro.formats.gif import index_colours
from retro.machine.geometry import Rect, Size
from retro.machine.palette import RGB
from retro.machine.sprites import Art
from retro.tiles.colours import mixed
from retro.tiles.names import KEY, SHEETS, SIDE, TILES, variant_blocks
from retro.tiles.stencils import where


class _Spot(NamedTuple):
    """Where a figure stands in a picture. With a `width` it is enlarged, up to the top."""

    middle: int
    foot: int
    width: int = 0


def _plans(*plans: str) -> list[list[_Spot]]:
    return [[_Spot(*map(int, spot.split(","))) for spot in plan.split()] for plan in plans]


_PLANS = {
    "FOREST": {
        (1, 1): _plans("7,16 18,19 11,24", "17,16 6,19 13,24", "8,17 15,23", "16,17 9,23"),
        (2, 1): _plans("22,19", "26,22"),
        (1, 2): _plans("9,31", "15,32"),
        (2, 2): _plans("21,32", "27,34", "19,29 28,36"),
    },
    "MOUNTAIN": {
        (1, 1): _plans("14,19,18 11,24", "9,19,18 13,24"),
        (2, 1): _plans("24,21,30", "22,23,28"),
        (1, 2): _plans("12,35,22"),
        (2, 2): _plans(
            "12,24,20 37,27,20 24,39,42 11,45 36,44 23,48",
            "36,23,20 11,27,20 25,40,42 37,46 12,43 24,48",
            "13,22,22 33,33,28 19,42,34 36,47 9,48",
        ),
    },
    "BUILDING": {(1, 1): _plans("12,24")},
}
"""For each size of picture in squares, the ways to fill it with spots from back to front."""
_STEEP = 1.3
"""A rock that is enlarged gains more in height, or a range would be a heap of boulders."""
_OWN = 64
"""So many colours stay as they are. The palette has them thrice: as given, lit and shaded."""
_LIT, _SHADED = ((255, 255, 208), 0.3), ((8, 8, 48), 0.28)
_CLEAR, _OUTLINE = 254, 255
_INKED = 80
"""The light below which a figure's edge is an outline already."""


def planted(terrain: str, tiles: Sequence[Art], colour: RGB) -> Art:
    """In the layout of the terrain's expert file. The figures are mostly `colour`."""
    figures, palette = _indexed(tiles, colour)
    inked = [_is_inked(figure, palette) for figure in figures]

    @cache
    def grown(number: int, size: Size | None) -> tuple[Image.Image, Image.Image]:
        figure = figures[number]
        return _finished(_enlarged(figure, size) if size else figure, inked[number])

    sheet, dice = Image.new("L", TILES[SHEETS[terrain]].size, _CLEAR), Random(1)
    for number, block in enumerate(variant_blocks(sheet.size)):
        for (wide, high), plans in _PLANS[terrain].items():
            picture = Image.new("L", (wide * SIDE, high * SIDE), _CLEAR)
            plan = dice.choice(plans)
            for place, (middle, foot, width) in enumerate(plan, 1 - len(plan)):
                # The foremost take turns, so that each is seen whole. Enlarging is slow, so each
                # size has only two.
                choice = dice.randrange(len(figures)) if place else number
                choice = width // 2 + dice.randrange(2) if width else choice
                figure = figures[choice := choice % len(figures)]
                height = min(round(_STEEP * width * figure.height / figure.width), foot - 2)
                pixels, mask = grown(choice, (width, height) if width else None)
                x = _within(middle - pixels.width // 2, picture.width - pixels.width)
                y = _within(foot - pixels.height, picture.height - pixels.height)
                picture.paste(pixels, (x, y), mask)
            sheet.paste(picture, block.moved((wide - 1) * SIDE, (high - 1) * SIDE).corner)
    sheet.putpixel((0, 0), _CLEAR)
    sheet.putpalette(palette)
    return Art(sheet, see_through=True)


def _indexed(tiles: Sequence[Art], colour: RGB) -> tuple[list[Image.Image], bytes]:
    """The figures with no margins, as entries of one palette."""
    size = SIDE * len(tiles), SIDE
    row, mask = Image.new("RGB", size, colour), Image.new("1", size)
    for number, tile in enumerate(tiles):
        shape = tile.mask(tile.entries())
        row.paste(tile.image.convert("RGB"), (SIDE * number, 0), shape)
        mask.paste(shape or 1, (SIDE * number, 0))
    flat, entries = index_colours(row, _OWN), Image.new("L", size, _CLEAR)
    entries.paste(Image.frombytes("L", size, flat.tobytes()), mask=mask)
    cells = (entries.crop((x, 0, x + SIDE, SIDE)) for x in range(0, row.width, SIDE))
    found = Art(flat).entries()
    own, tinted = [found.get(entry, colour) for entry in range(_OWN)], cache(mixed)
    colours = own + [tinted(each, *tint) for tint in (_LIT, _SHADED) for each in own]
    palette = b"".join(map(bytes, colours)).ljust(3 * _CLEAR, b"\0")
    palette += bytes((*KEY, *mixed(colour, (8, 8, 24), 0.78)))
    return [cell.crop(_solid(cell).getbbox()) for cell in cells], palette


def _solid(figure: Image.Image) -> Image.Image:
    return ImageChops.invert(where(figure, [_CLEAR]))


def _moved(mask: Image.Image, right: int, down: int) -> Image.Image:
    return mask.crop((-right, -down, mask.width - right, mask.height - down))


def _framed(figure: Image.Image) -> Image.Image:
    picture = Image.new("L", (figure.width + 2, figure.height + 2), _CLEAR)
    picture.paste(figure, (1, 1))
    return picture


def _enlarged(figure: Image.Image, size: Size) -> Image.Image:
    """The filter rounds off the stairs, in the figure's own colours."""
    large = _framed(figure.resize(size, Image.Resampling.NEAREST))
    return large.filter(ImageFilter.ModeFilter(3)).crop(Rect(1, 1, *size).box)


def _neighbours(mask: Image.Image) -> list[Image.Image]:
    return [_moved(mask, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))]


def _is_inked(figure: Image.Image, palette: bytes) -> bool:
    """Whether its edge is so dark that it needs no outline."""
    mask, coloured = _solid(figure), figure.copy()
    coloured.putpalette(palette)
    edge = ImageChops.subtract(mask, reduce(ImageChops.darker, _neighbours(mask)))
    lights = [*compress(coloured.convert("L").tobytes(), edge.tobytes("raw", "L"))]
    return sum(lights) < _INKED * len(lights)


def _finished(figure: Image.Image, inked: bool) -> tuple[Image.Image, Image.Image]:
    """With its mask. Unless `inked`, it is outlined and lit from the west, as the pieces are."""
    picture = _framed(figure)
    mask = _solid(picture)
    if inked:
        return picture, mask
    outlined = reduce(ImageChops.lighter, _neighbours(mask), mask)
    # The mean of a picture and itself, plus an offset, is the quickest way to add a number.
    lit, shaded = (ImageChops.add(picture, picture, 2, by) for by in (_OWN, 2 * _OWN))
    lee = ImageChops.subtract(mask, _moved(mask, -figure.width // 4, -figure.height // 8))
    picture.paste(shaded, mask=lee)
    sunny = ImageChops.subtract(ImageChops.darker(mask, _moved(mask, -2, 0)), _moved(mask, 2, 2))
    picture.paste(lit, mask=sunny)
    picture.paste(_OUTLINE, mask=ImageChops.subtract(outlined, mask))
    return picture, outlined


def _within(start: int, spare: int) -> int:
    """A figure keeps to its picture. One that is too large for that loses only its outline."""
    return min(max(start, 0), spare) if spare >= 0 else spare // 2
