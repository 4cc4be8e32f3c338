"""Every tile of a set with its name, and a sample battlefield, as the games would show them."""

from itertools import product
from pathlib import Path

from PIL import Image

from retro.errors import Problem
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import HIGH_COLOUR, SVGA
from retro.machine.geometry import Point
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.storage.home import Home
from retro.tanks.screens.field.sample import sample_field
from retro.tiles.names import TILES
from retro.tiles.tileset import load_set

_WIDTH, _MARGIN = 1020, 20


def tile_sheet(home: Home, folder: Path) -> tuple[Image.Image, list[Problem]]:
    """At twice the size, with the problems met in loading the set."""
    tanks, board = load_set(home, folder, SVGA), load_set(home, folder, HIGH_COLOUR)
    pictures: list[tuple[Sprite, Point]] = []
    labels: dict[str, Point] = {}
    y = _MARGIN
    for tiles, ground in ((tanks.sprites, "PLAIN"), (board.sprites, "SQUARE")):
        x, below, side = _MARGIN, y, 2 * tiles[ground].size[0]
        for name in filter(tiles.__contains__, TILES):
            tile = tiles[name]
            width, height = 2 * tile.size[0], 2 * tile.size[1]
            if x + width > _WIDTH - _MARGIN:
                x, y = _MARGIN, below
            if tile.mask:
                places = product(range(x, x + width, side), range(y, y + height, side))
                pictures += [(tiles[ground], at) for at in places]
            pictures.append((tile, (x, y)))
            labels[name] = x, y + height + 4
            x, below = x + max(width + 20, 88), max(below, y + height + 28)
        y = below
    field = sample_field(tanks.sprites)
    sheet = Image.new("RGB", (_WIDTH, y + 2 * field.size[1] + _MARGIN), Ink.SHADOW.rgb)
    for sprite, at in [*pictures, (field, (_MARGIN, y))]:
        large = sprite.enlarged(2)
        sheet.paste(large.rgb(), at, large.mask)
    for name, at in labels.items():
        sheet.paste(Ink.WHITE.rgb, at, SMALL.mask(name))
    return sheet, tanks.problems + board.problems
