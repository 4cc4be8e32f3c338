"""The woods, ranges, houses and ruins that the game makes for tiles that leave room for them.

Each is laid out as the expert file that it stands for, and is drawn as that would be.
"""

from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import NamedTuple

from PIL import Image, ImageStat

from retro.machine.palette import RGB
from retro.machine.sprites import Art
from retro.tiles.colours import average, mixed
from retro.tiles.figures import tiles_in
from retro.tiles.names import PLANTED, variant_blocks
from retro.tiles.planting import planted
from retro.tiles.stencils import model

MODELS = {"FOREST": "TREES", "MOUNTAIN": "PEAKS", "BUILDING": "COTTAGES", "RUBBLE": "DEBRIS"}
OWN_GREY = 128
"""In a model, this grey stands for the tile's colour, and every other grey for a shade of it."""
_MODEL_COLOURS = 32
"""A model has no more, which leaves room in its palette for the shades of every variant."""
_UNDERGROWTH = (8, 28, 32)


class Scenery(NamedTuple):
    """What stands on one terrain, and the colour of the floor in its midst."""

    sheet: Art
    floor: RGB
    everywhere: bool
    """If not, a square amid its own kind shows its tile instead."""


def scenery_of(terrain: str, files: Iterable[Art], plain: Image.Image) -> Scenery | None:
    """For a terrain whose tiles are all see-through, or have no picture but one colour each."""
    distinct = {
        tile.image.convert("RGB").tobytes(): tile for file in files for tile in tiles_in(file)
    }
    tiles = [*distinct.values()]
    if terrain in PLANTED and all(tile.see_through for tile in tiles):
        first = tiles[0]
        red, green, blue = ImageStat.Stat(
            first.image.convert("RGB"), first.mask(first.entries())
        ).median
        colour = red, green, blue
        tint = _UNDERGROWTH if terrain == "FOREST" else mixed(colour, _UNDERGROWTH, 0.45)
        floor = mixed(average(plain), tint, 0.6)
        return Scenery(planted(terrain, tiles, colour), floor, everywhere=True)
    if terrain in MODELS and all(tile.image.convert("RGB").getcolors(1) for tile in tiles):
        colours = [average(tile.image) for tile in tiles]
        return Scenery(_tinted(MODELS[terrain], colours), colours[0], everywhere=False)
    return None


def _shade(colour: RGB, grey: int) -> RGB:
    """Shadows are cool. Light is warm, and brings a dark colour out before it pales it."""
    part = (grey - OWN_GREY) / OWN_GREY
    if part <= 0:
        return mixed(colour, (12, 8, 36), -part)
    gain = min(1 + 1.3 * part, max(1, 224 / max(*colour, 1)))
    red, green, blue = (round(gain * level) for level in colour)
    return mixed((red, green, blue), (255, 244, 160), 0.42 * part)


def _tinted(name: str, colours: Sequence[RGB]) -> Art:
    """The model's variants take the colours in turn."""
    art = model(name)
    greys = {n: red for n, (red, green, blue) in art.entries().items() if red == green == blue}
    sheet, levels = art.image.copy(), (art.image.getpalette() or [])[: 3 * _MODEL_COLOURS]
    tables = []
    for colour in colours:
        table = [*range(256)]
        for entry, grey in greys.items():
            table[entry] = len(levels) // 3
            levels += _shade(colour, grey)
        tables.append(table)
    for block, table in zip(variant_blocks(sheet.size), cycle(tables)):
        sheet.paste(sheet.crop(block.box).point(table), block.corner)
    sheet.putpalette(levels)
    return Art(sheet, see_through=True)
