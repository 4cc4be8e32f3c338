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
    dabs,
    lay,
    stamp,
    table,
)
from tools.art.ground.floors import brushwork, furrows
from tools.art.ground.styles import Style

_BOULDERS = (".55. 5642 4321 .11.", "65. 431 .1.", "54 21", ".65.. 56432 43221 .111.")
_BUSHES = (".44. 4532 3321 .11.", ".4.4. 45342 .2211", "43 21")
_SPRIGS = ("#.# ### .#.", ".#. #.# ###")
_FENCES = ("4..4..4 3333333 1001001 0..0..0", ".44. 4332 3221 .00.")


def _spread(style: Style, dice: Random, quarters: str) -> tuple[Array, Array]:
    """How far inside the patch each pixel is, from 0 to 1, and how far it faces from the sun."""
    inside = coverage(quarters)
    south, east = np.gradient(inside)
    lee = -14 * (east + 0.7 * south) * (1 - abs(2 * inside - 1) ** 4)
    wobble = 0.2 * cell_noise(dice, 3) + 0.09 * brushwork(style, dice, SIDE)
    return inside + wobble * np.minimum(5 * inside, 1), lee


def _behind(quarters: str) -> Array:
    """How far a patch draws in on its north side, where it would square off a skyline."""
    return np.asarray(np.clip(5 * np.gradient(coverage(quarters))[0], 0, 0.22))


def _scatter(canvas: Canvas, dice: Random, where: Array, things: list[Image.Image]) -> Image.Image:
    picture = canvas.picture()
    for thing in things:
        x, y = (dice.randrange(SIDE - side) for side in thing.size)
        if where[y + thing.height // 2, x + thing.width // 2]:
            lay(picture, thing, x, y)
    return picture


def _yard(style: Style, dice: Random, quarters: str) -> Image.Image:
    """Trodden earth, with a lane between each two houses and bushes round the edge."""
    canvas, (inside, _) = Canvas(SIDE, SIDE), _spread(style, dice, quarters)
    inside, grit = inside - _behind(quarters), brushwork(style, dice, SIDE)
    if style.climate == "summer":
        canvas.paint(inside > 0.46, style.ground, 4 + (grit > -0.3) + (grit > 0.6))
    canvas.paint(inside > 0.68, style.earth, 2 + (grit < -0.2))
    lane = np.minimum(abs(canvas.x - 11.5), abs(canvas.y - 12.5)) + grit < 2.6
    canvas.paint(lane & (inside > 0.44), style.earth, 4 - (grit > 0) - (inside < 0.5))
    leaves = style.ground[2:] if style.climate == "winter" else style.leaves[1]
    things = [stamp(dice.choice(_BUSHES), leaves) for _ in range(9)]
    things += [stamp(rows, style.wood) for rows in _FENCES if quarters.count("W") > 1]
    return _scatter(canvas, dice, abs(inside - 0.5) < 0.12, things)


def _wood(style: Style, dice: Random, quarters: str) -> Image.Image:
    canvas, (inside, lee) = Canvas(SIDE, SIDE), _spread(style, dice, quarters)
    shade = inside + 0.13 * lee
    if style.climate == "woodcut":
        hatch = (canvas.x + canvas.y) % 4 == 0
        canvas.paint(shade > 0.26, style.ground, 3 - np.digitize(shade, (0.36, 0.48)) - hatch)
        canvas.paint(shade > 0.62, style.leaves[0], 3 - (shade > 0.78))
        bushes = [stamp(dice.choice(_BUSHES), style.leaves[0]) for _ in range(6)]
        return _scatter(canvas, dice, abs(inside - 0.52) < 0.1, bushes)
    if style.climate == "winter":  # a crisp blue shadow, on the side away from the sun
        canvas.paint(shade + 0.06 * lee > 0.47, style.ground, 2 - (inside > 0.62))
        return canvas.picture()
    steps = 3 - np.digitize(shade, (0.33, 0.48, 0.66)) - (style.climate == "summer") * (lee > 0.3)
    canvas.paint(
        shade > 0.3 - 0.08 * (lee > 0), style.ground, steps - furrows(canvas, dice, SIDE // 2)
    )
    if style.climate == "desert":
        green = inside + 0.2 * cell_noise(dice, 4) + 0.14 * dabs(dice, SIDE, _SPRIGS)
        canvas.paint(green > 0.52, style.undergrowth, 2 - np.digitize(shade, (0.5, 0.7)))
    bushes = [stamp(dice.choice(_BUSHES), style.leaves[0]) for _ in range(6)]
    return _scatter(canvas, dice, abs(inside - 0.48) < 0.1, bushes)


def _foothills(style: Style, dice: Random, quarters: str) -> Image.Image:
    canvas, (inside, lee) = Canvas(SIDE, SIDE), _spread(style, dice, quarters)
    shade = inside + 0.16 * lee
    if style.climate == "winter":  # a blue shadow, on the side away from the sun
        canvas.paint((shade > 0.5) & (lee > -0.2), style.ground, 2 - (shade > 0.66))
        canvas.paint(inside > 0.9, style.ground, 1)
        return canvas.picture()
    grit = brushwork(style, dice, SIDE)
    steps = 3 - (shade > 0.56) - (lee > 0.4) * (shade > 0.44) - furrows(canvas, dice, SIDE // 2)
    canvas.paint(shade > 0.5 - 0.17 * np.clip(lee, 0, 1), style.ground, steps)
    inside = inside - _behind(quarters) + 0.14 * (style.climate == "desert")
    canvas.paint(inside > 0.7, style.earth, 1.6 - 1.2 * lee + 0.7 * grit)
    canvas.paint(inside > 0.93, style.rock, 2.6 + 0.6 * grit)
    boulders = [stamp(dice.choice(_BOULDERS), style.rock) for _ in range(8)]
    return _scatter(canvas, dice, abs(inside - 0.62) < 0.17, boulders)


def sheet(style: Style) -> Image.Image:
    dice = Random(6)
    return table([[corner_row(partial(draw, style, dice))] for draw in (_yard, _wood, _foothills)])
