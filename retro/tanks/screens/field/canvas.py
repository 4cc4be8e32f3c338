"""A layer of the ground, for a block of squares. Whatever is laid beyond them is cut off."""

from functools import cache

from PIL import Image

from retro.machine.geometry import Point, Rect
from retro.machine.sprites import Sprite
from retro.tanks.rules.land import Square
from retro.tiles.names import SIDE


class Canvas:
    """Its `area` is measured in squares of the land."""

    def __init__(self, area: Rect, mode: str = "P") -> None:
        self.area = area
        self.image = Image.new(mode, (area.width * SIDE, area.height * SIDE))

    def place(self, square: Square, shift: int = 0) -> Point:
        """In pixels. A shift of half a square gives a cell on the corner to its south-east."""
        return (square[0] - self.area.x) * SIDE + shift, (square[1] - self.area.y) * SIDE + shift

    def put(self, pixels: Image.Image, square: Square, shift: int = 0) -> None:
        self.lay(Sprite(pixels), square, shift)

    def lay(self, sprite: Sprite, square: Square, shift: int = 0) -> None:
        # Straight to Pillow's core: a land has thousands, and `paste` checks longer than it copies.
        (x, y), pixels = self.place(square, shift), sprite.pixels.im
        box = x, y, x + pixels.size[0], y + pixels.size[1]
        if sprite.mask:
            self.image.im.paste(pixels, box, sprite.mask.im)
        else:
            self.image.im.paste(pixels, box)

    def cut(self, square: Square) -> Image.Image:
        return self.image.crop(Rect(*self.place(square), SIDE, SIDE).box)


def covered(area: Rect, pattern: Image.Image) -> Canvas:
    """The pattern repeats from the land's top left."""
    canvas = Canvas(area, pattern.mode)
    (width, height), (left, top) = canvas.image.size, canvas.place((0, 0))
    row = Image.new(pattern.mode, (width, pattern.height))
    for x in range(-(-left % pattern.width), width, pattern.width):
        row.paste(pattern, (x, 0))
    for y in range(-(-top % pattern.height), height, pattern.height):
        canvas.image.paste(row, (0, y))
    return canvas


class Cells:
    """A picture that is cut into squares as they are needed."""

    def __init__(self, sheet: Sprite) -> None:
        self.columns, self.rows = sheet.size[0] // SIDE, sheet.size[1] // SIDE
        self._sheet, self.at = sheet, cache(self._cut)

    def _cut(self, x: int, y: int, width: int = 1, height: int = 1) -> Sprite:
        return self._sheet.part(Rect(x * SIDE, y * SIDE, width * SIDE, height * SIDE))
