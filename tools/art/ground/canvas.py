"""Painting whole arrays of pixels at once, and laying out sheets."""

from collections.abc import Callable, Sequence
from itertools import chain, pairwise, product
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from retro.machine.palette import RGB, VGA, shown
from retro.tanks.screens.field.corners import CORNER_LAYOUT, CORNER_VARIANTS
from retro.tanks.screens.field.ground import MASS_VARIANTS, SIDE
from tools.art.kit import grid, rgb

Array = NDArray[Any]
Ramp = Sequence[RGB]
"""Shades of one material, from dark to light."""


def ramp(codes: str) -> Ramp:
    return [shown(rgb(code), VGA) for code in codes.split()]


def finer(shades: Ramp) -> Ramp:
    """With a shade half way between each two."""
    between = [
        shown(((a[0] + b[0]) // 2, (a[1] + b[1]) // 2, (a[2] + b[2]) // 2), VGA)
        for a, b in pairwise(shades)
    ]
    return [*chain(*zip(shades, between, strict=False)), shades[-1]]


def stamp(rows: str, shades: Ramp, **others: RGB) -> Image.Image:
    """A picture whose digits are steps of a ramp, and whose letters are the other colours."""
    return grid(rows, {str(step): colour for step, colour in enumerate(shades)} | others)


def noise(dice: Random, size: int, across: int, down: int | None = None) -> Array:
    """A smooth square of values from -1 to 1 that wraps round, with so many bumps each way."""
    down = down or across
    knots = np.array([[dice.uniform(-1, 1) for _ in range(across)] for _ in range(down)])

    def weights(count: int) -> Array:
        gap = (np.arange(size)[:, None] * count / size - np.arange(count) + 1) % count - 1
        near = np.clip(1 - abs(gap), 0, 1)
        return np.asarray(near * near * (3 - 2 * near))

    return np.asarray(weights(down) @ knots @ weights(across).T)


class Canvas:
    """An RGBA picture, with each pixel's column in `x` and its row in `y`."""

    def __init__(self, width: int, height: int) -> None:
        self.y, self.x = np.mgrid[:height, :width]
        self.pixels = np.zeros((height, width, 4), np.uint8)

    @property
    def solid(self) -> Array:
        return np.asarray(self.pixels[..., 3] > 0)

    def paint(self, where: Array, shades: Ramp, step: Array | int = 0) -> None:
        """Colour some pixels, each with its step of the ramp."""
        colours = np.array([(*colour, 255) for colour in shades], np.uint8)
        steps = np.clip(np.floor(step + 1e-6), 0, len(shades) - 1).astype(int)
        self.pixels[where] = colours[np.broadcast_to(steps, where.shape)[where]]

    def box(self, left: int, top: int, width: int, height: int) -> Array:
        x, y = self.x - left, self.y - top
        return np.asarray((x >= 0) & (x < width) & (y >= 0) & (y < height))

    def picture(self) -> Image.Image:
        return Image.fromarray(self.pixels).copy()


def shifted(values: Array, right: int, down: int) -> Array:
    """Moved, with zeros where nothing comes in."""
    height, width = values.shape
    room = max(abs(right), abs(down))
    return np.pad(values, room)[room - down :, room - right :][:height, :width]


def lay(picture: Image.Image, thing: Image.Image, x: int, y: int) -> None:
    picture.paste(thing, (x, y), thing)


def table(rows: Sequence[Sequence[Image.Image]]) -> Image.Image:
    """Pictures of one size, in rows."""
    width, height = rows[0][0].size
    picture = Image.new("RGBA", (width * len(rows[0]), height * len(rows)))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            picture.paste(cell, (x * width, y * height))
    return picture


def mass_sheet(draw: Callable[[Random, int, int, int], Image.Image]) -> Image.Image:
    """WOODS.GIF or RANGES.GIF, from a function that draws a variant so many squares each way."""
    blocks = [Image.new("RGBA", (3 * SIDE, 3 * SIDE)) for _ in range(MASS_VARIANTS)]
    for (variant, block), wide, high in product(enumerate(blocks), (1, 2), (1, 2)):
        cell = draw(Random(100 * variant + 10 * wide + high), variant, wide, high)
        block.paste(cell, ((wide - 1) * SIDE, (high - 1) * SIDE))
    return table([blocks[:4], blocks[4:8], blocks[8:]])


def corner_block(draw: Callable[[str], Image.Image]) -> Image.Image:
    return table([[draw(quarters) for quarters in row] for row in CORNER_LAYOUT])


def corner_row(draw: Callable[[str], Image.Image]) -> Image.Image:
    return table([[corner_block(draw) for _ in range(CORNER_VARIANTS)]])


def cell_noise(dice: Random, across: int) -> Array:
    """Noise that dies away at a cell's border, where any other cell may follow."""
    edge = np.clip((12 - abs(np.arange(SIDE) - 11.5)) / 6, 0, 1)
    return np.asarray(np.outer(edge, edge) * noise(dice, SIDE, across))


def coverage(quarters: str) -> Array:
    """Across a cell: 1 at each corner that is inside, 0 at the others, and smooth between."""
    along = (np.arange(SIDE) + 0.5) / SIDE
    along = (along + along * along * (3 - 2 * along)) / 2
    weights = np.array([1 - along, along])
    inside = np.array([letter == "W" for letter in quarters], float).reshape(2, 2)
    return np.asarray(weights.T @ inside @ weights)


def dabs(dice: Random, size: int, shapes: Sequence[str]) -> Array:
    """Overlapping brush marks, each of one value from -1 to 1. They wrap round.

    Added to a smooth shade, they break the border between two steps into blades or flecks.
    """
    values = np.zeros((size, size))
    spots = [np.nonzero([[c != "." for c in row] for row in rows.split()]) for rows in shapes]
    for top, left in product(range(0, size, 3), range(0, size, 4)):
        ys, xs = dice.choice(spots)
        top, left = top + dice.randrange(3), left + dice.randrange(4)
        values[(ys + top) % size, (xs + left) % size] = dice.uniform(-1, 1)
    return values
