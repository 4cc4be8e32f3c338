"""What the ground becomes round buildings, woods and mountains, so that they sit in it."""

from functools import partial
from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.ground import SIDE
from tools.art.ground.canvas import (
    Array,
    Canvas,
    cell_noise,
    corner_row,
    coverage,
    lay,
    stamp,
    table,
)
from tools.art.ground.floors import brushwork, furrows
from tools.art.ground.styles import Style

_BOULDERS = (".55. 5642 4321 .11.", "65. 431 .1.", "54 21", ".65.. 56432 43221 .111.")
_BUSHES = (".44. 4532 3321 .11.", ".4.4. 45342 .2211", "43 21")


def _spread(style: Style, dice: Random, quarters: str) -> tuple[Array, Array]:
    """How far inside the patch each pixel is, from 0 to 1, and how far it faces from the sun."""
    inside = coverage(quarters)
    south, east = np.gradient(inside)
    lee = -14 * (east + 0.7 * south) * (1 - abs(2 * inside - 1) ** 4)
    if style.climate == "woodcut":
        return inside, lee
    wobble = 0.2 * cell_noise(dice, 3) + 0.09 * brushwork(style, dice, SIDE)
    return inside + wobble * np.minimum(5 * inside, 1), lee


def _scatter(canvas: Canvas, dice: Random, where: Array, things: list[Image.Image]) -> Image.Image:
    picture = canvas.picture()
    for thing in things:
        x, y = (dice.randrange(SIDE - side) for side in thing.size)
        if where[y + thing.height // 2, x + thing.width // 2]:
            lay(picture, thing, x, y)
    return picture


def _yard(style: Style, dice: Random, quarters: str) -> Image.Image:
    canvas, (inside, _) = Canvas(SIDE, SIDE), _spread(style, dice, quarters)
    bare = (inside > 0.36) & (style.climate != "woodcut")
    grit = brushwork(style, dice, SIDE) > 0.6
    canvas.paint(bare, style.earth, 3 + (inside > 0.46) - grit)
    return canvas.picture()


def _wood(style: Style, dice: Random, quarters: str) -> Image.Image:
    canvas, (inside, lee) = Canvas(SIDE, SIDE), _spread(style, dice, quarters)
    shade = inside + 0.13 * lee
    if style.climate == "woodcut":
        canvas.paint(inside > 0.4, style.leaves[0], np.where(inside > 0.46, 3, 0))
        return canvas.picture()
    if style.climate == "winter":  # a crisp blue shadow, on the side away from the sun
        canvas.paint(shade + 0.06 * lee > 0.47, style.ground, 2 - (inside > 0.62))
        return canvas.picture()
    steps = 3 - np.digitize(shade, (0.29, 0.42, 0.58))
    canvas.paint(shade > 0.21, style.ground, steps - furrows(canvas, dice, SIDE // 2))
    if style.climate == "desert":
        canvas.paint(inside > 0.34, style.undergrowth, 2 - np.digitize(shade, (0.44, 0.7)))
    bushes = [stamp(dice.choice(_BUSHES), style.leaves[0]) for _ in range(6)]
    return _scatter(canvas, dice, abs(inside - 0.48) < 0.1, bushes)


def _foothills(style: Style, dice: Random, quarters: str) -> Image.Image:
    canvas, (inside, lee) = Canvas(SIDE, SIDE), _spread(style, dice, quarters)
    if style.climate == "woodcut":
        canvas.paint(inside > 0.4, style.rock, np.where(inside > 0.46, 3, 0))
        return canvas.picture()
    shade = inside + 0.16 * lee
    if style.climate == "winter":  # snow banked against the rock, lit on one side
        canvas.paint(
            inside > 0.36,
            style.ground,
            np.where(lee > -0.2, 2 - (shade > 0.62), 5 + (inside > 0.48)),
        )
        canvas.paint(inside > 0.85, style.ground, 1)
        return canvas.picture()
    steps = 3 - np.digitize(shade, (0.32, 0.46)) - furrows(canvas, dice, SIDE // 2)
    canvas.paint(shade > 0.2, style.ground, steps)
    scree = 1.7 - 1.5 * lee - 2.5 * (inside - 0.45) + 0.7 * brushwork(style, dice, SIDE)
    canvas.paint(inside > 0.43 + 0.08 * lee, style.earth, scree)
    canvas.paint(inside > 0.72, style.rock, 2.5 + 0.6 * brushwork(style, dice, SIDE))
    boulders = [stamp(dice.choice(_BOULDERS), style.rock) for _ in range(7)]
    return _scatter(canvas, dice, abs(inside - 0.5) < 0.14, boulders)


def sheet(style: Style) -> Image.Image:
    dice = Random(6)
    return table([[corner_row(partial(draw, style, dice))] for draw in (_yard, _wood, _foothills)])
