"""Deep water and the shoals round it, with a faint line round each square."""

from functools import partial
from itertools import product
from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.field.ground import SIDE
from retro.tiles.cycle import STEPS
from retro.tiles.names import GROUND_TILES
from tools.art.ground.canvas import (
    Array,
    Canvas,
    cell_noise,
    corner_row,
    coverage,
    dabs,
    noise,
    stamp,
)
from tools.art.ground.styles import Style

RIPPLES = ("######", ".####.. ...####", "#####")
_WAVELETS = ("..000.. 00...00", ".00. 0..0", "0000", ".0000... 0....000", "000..00 ...00..")


def _surface(style: Style, canvas: Canvas, dice: Random, where: Array, steps: Array) -> None:
    """Each wavelet is a few crests a step of the cycle apart, so that its light rolls on."""
    size, steps = len(where), np.floor(steps)
    canvas.paint(where, style.deep, steps)
    for row, column in product(range(size // 8), range(size // 12)):
        if dice.random() < 0.45:
            continue
        wavelet, crest = stamp(dice.choice(_WAVELETS), style.deep), np.zeros(where.shape, bool)
        x = min(12 * column + dice.randrange(9), size - wavelet.width)
        y = 8 * row + dice.randrange(5)
        crest[y : y + wavelet.height, x : x + wavelet.width] = wavelet.getchannel("A")
        canvas.paint(np.roll(crest, 1, 0) & where, style.deep, steps - 1)
        phase = dice.randrange(STEPS) + (canvas.x - x) // 3
        canvas.paint(crest & where, style.rings[0], phase % STEPS)


def waves(style: Style) -> Image.Image:
    size, dice = GROUND_TILES["WAVES"].size[0], Random(2)
    canvas, swell = Canvas(size, size), noise(dice, size, 6, 14) + 0.5 * dabs(dice, size, RIPPLES)
    steps = 1 + (swell > 0.55)
    _surface(style, canvas, dice, canvas.x >= 0, steps)
    return canvas.picture()


def _shoal(style: Style, dice: Random, corners: str) -> Image.Image:
    canvas = Canvas(SIDE, SIDE)
    bed = coverage(corners) * (1 + 0.25 * cell_noise(dice, 3))
    bed += 0.13 * dabs(dice, SIDE, RIPPLES)
    trough = (dabs(dice, SIDE, RIPPLES) + cell_noise(dice, 2) > 0.45) & (bed > 0.73)
    _surface(style, canvas, dice, bed > 0.14, 2 + (bed > 0.42) + (bed > 0.73) - trough)
    return canvas.picture()


def shoals(style: Style) -> Image.Image:
    return corner_row(partial(_shoal, style, Random(5)))
