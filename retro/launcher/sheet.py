"""Every tile of a set with its name, and a sample battlefield, as the games would show them."""

from itertools import product
from pathlib import Path

from PIL import Image

from retro.machine.fonts import SMALL
from retro.machine.framebuffer import HIGH_COLOUR, SVGA
from retro.machine.geometry import Point
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.storage.home import Home
from retro.tanks.screens.sample import sample_field
from retro.tiles.tileset import load_set

_WIDTH, _MARGIN = 1020, 20


def tile_sheet(home: Home, folder: Path) -> tuple[Image.Image, list[str]]:
    """At twice the size, with the problems met in loading the set."""
    tanks, board = load_set(home, folder, SVGA), load_set(home, folder, HIGH_COLOUR)
    sheet = Image.new("RGB", (_WIDTH, 3000), Ink.SHADOW.rgb)

    def put(sprite: Sprite, at: Point) -> None:
        large = sprite.enlarged(2)
        sheet.paste(large.rgb(), at, large.mask)

    y = _MARGIN
    for tiles, ground in ((tanks.sprites, "PLAIN"), (board.sprites, "SQUARE")):
        x, below, side = _MARGIN, y, 2 * tiles[ground].size[0]
        for name, tile in tiles.items():
            width, height = 2 * tile.size[0], 2 * tile.size[1]
            if x + width > _WIDTH - _MARGIN:
                x, y = _MARGIN, below
            if tile.mask:
                for at in product(range(x, x + width, side), range(y, y + height, side)):
                    put(tiles[ground], at)
            put(tile, (x, y))
            sheet.paste(Ink.WHITE.rgb, (x, y + height + 4), SMALL.mask(name))
            x, below = x + max(width + 20, 88), max(below, y + height + 28)
        y = below
    field = sample_field(tanks.sprites)
    put(field, (_MARGIN, y))
    bottom = y + 2 * field.size[1] + _MARGIN
    return sheet.crop((0, 0, _WIDTH, bottom)), tanks.problems + board.problems
