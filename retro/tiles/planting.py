"""Woods, ranges and villages that the game plants from figures with nothing behind them."""

from collections.abc import Sequence
from functools import cache, reduce
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageStat

from retro.formats.gif import index_colours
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

    @cache
    def grown(number: int, width: int, room: int) -> tuple[Image.Image, Image.Image]:
        figure = figures[number]
        picture = _finished(_enlarged(figure, width, room) if width else figure, palette)
        return picture, _solid(picture)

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
                pixels, mask = grown(choice % len(figures), width, width and foot - 2)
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


def _enlarged(figure: Image.Image, width: int, room: int) -> Image.Image:
    """The filter rounds off the stairs, in the figure's own colours."""
    height = min(round(_STEEP * width * figure.height / figure.width), room)
    large = _framed(figure.resize((width, height), Image.Resampling.NEAREST))
    return large.filter(ImageFilter.ModeFilter(3)).crop((1, 1, width + 1, height + 1))


def _finished(figure: Image.Image, palette: bytes) -> Image.Image:
    """A figure with no dark edge is outlined and lit from the west, as the pieces are."""
    picture = _framed(figure)
    mask, coloured = _solid(picture), picture.copy()
    coloured.putpalette(palette)

    def rim(right: int, down: int) -> Image.Image:
        """What a move of the figure leaves uncovered."""
        return ImageChops.subtract(mask, _moved(mask, right, down))

    neighbours = [_moved(mask, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    edge = ImageChops.subtract(mask, reduce(ImageChops.darker, neighbours))
    if ImageStat.Stat(coloured.convert("L"), edge).mean[0] >= _INKED:
        outline = ImageChops.subtract(reduce(ImageChops.lighter, neighbours), mask)
        lit, shaded = (
            ImageChops.add(picture, ImageChops.constant(picture, by)) for by in (_OWN, 2 * _OWN)
        )
        picture.paste(shaded, mask=rim(-figure.width // 4, -figure.height // 8))
        picture.paste(lit, mask=ImageChops.subtract(rim(2, 2), rim(-2, 0)))
        picture.paste(_OUTLINE, mask=outline)
    return picture


def _within(start: int, spare: int) -> int:
    """A figure keeps to its picture. One that is too large for that loses only its outline."""
    return min(max(start, 0), spare) if spare >= 0 else spare // 2
