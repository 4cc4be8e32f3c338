"""Trees, rocks and houses with nothing behind them.

A file of terrain has no see-through colour, but a tile whose top left pixel is magenta has that.
"""

from PIL import Image

from retro.formats.gif import index_colours
from retro.machine.palette import VGA, shown
from retro.machine.sprites import Art
from retro.tiles.names import KEY, SIDE


def tiles_in(file: Art) -> list[Art]:
    """Its tiles, from left to right. One that is all magenta is a plain square of it."""
    tiles = []
    for x in range(0, file.image.width, SIDE):
        tile = file.image.crop((x, 0, x + SIDE, SIDE))
        levels = tile.convert("RGB").tobytes()
        red, green, blue = corner = levels[:3]
        keyed = shown((red, green, blue), VGA) == KEY and levels != corner * (len(levels) // 3)
        tiles.append(Art(tile, see_through=keyed))
    return tiles


def on_plain(file: Art, plain: Image.Image) -> Art:
    """As it shows wherever a square is only its tile."""
    tiles = tiles_in(file)
    if not any(tile.see_through for tile in tiles):
        return file
    row = Image.new("RGB", file.image.size)
    for number, tile in enumerate(tiles):
        row.paste(plain, (number * SIDE, 0))
        row.paste(tile.image.convert("RGB"), (number * SIDE, 0), tile.mask(tile.entries()))
    return Art(index_colours(row, 256))
