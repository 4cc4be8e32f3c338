"""What the ground becomes round buildings, woods and mountains, so that they sit in it."""

from functools import partial
from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.field.ground import SIDE
from tools.art.ground.canvas import (
    Array,
    Canvas,
    cell_noise,
    corner_row,
    coverage,
    dabs,
    lay,
    ramp,
    stamp,
    table,
)
from tools.art.ground.floors import brushwork
from tools.art.ground.styles import Style

_BOULDERS = (".55. 5642 4321 .11.", "65. 431 .1.", "54 21", ".65.. 56432 43221 .111.")
_BUSHES = (".44. 4532 3321 .11.", ".4.4. 45342 .2211", "43 21")
_DRY_GRASS = ramp("8c9844 bcb45c")
_SPRIGS = ("#.# ### .#.", ".#. #.# ###")
_WINTER_STORES = ("w..w..w 1ww1ww1 1221221 0..0..0", ".www. w3ww1 31310 00000")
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


def _snowy_yard(style: Style, dice: Random, quarters: str) -> Image.Image:
    """Rutted lanes between banks of cleared snow, in the blue shadow of the houses."""
    canvas, (inside, lee) = Canvas(SIDE, SIDE), _spread(style, dice, quarters)
    inside, grit = inside - 0.6 * _behind(quarters), brushwork(style, dice, SIDE)
    canvas.paint(inside + 0.05 * lee > 0.32, style.ground, np.where(lee > 0.1, 2, 7))
    canvas.paint(inside + 0.1 * lee > 0.41, style.ground, 2 - (inside > 0.47) - (lee > 0.2))
    x, y = abs(canvas.x - 11.5), abs(canvas.y - 12.5 - 1.4 * np.sin(canvas.x * np.pi / 12))
    aside = np.minimum(x + 1.5, y)  # carts go along the streets, and only feet between them
    lane = (aside + grit < 3.3) & (inside > 0.4)
    rut = (abs(y - 1.5) < 0.55) & (grit < 0.6)
    canvas.paint(lane, style.earth, 4 - (inside > 0.47) - rut * (1 + (inside > 0.7)))
    things = [stamp(rows, style.wood, w=style.cap[3]) for rows in _WINTER_STORES]
    return _scatter(canvas, dice, (abs(inside - 0.42) < 0.12) & (aside > 3), things)


def _yard(style: Style, dice: Random, quarters: str) -> Image.Image:
    """Trodden earth, with a lane between each two houses and bushes round the edge."""
    if style.climate == "winter":
        return _snowy_yard(style, dice, quarters)
    canvas, (inside, _) = Canvas(SIDE, SIDE), _spread(style, dice, quarters)
    inside, grit = inside - _behind(quarters), brushwork(style, dice, SIDE)
    if style.climate == "summer":
        canvas.paint(inside > 0.46, style.ground, 4 + (grit > -0.3) + (grit > 0.6))
    canvas.paint(inside > 0.68, style.earth, 2 + (grit < -0.2))
    lane = np.minimum(abs(canvas.x - 11.5), abs(canvas.y - 12.5)) + grit < 2.6
    canvas.paint(lane & (inside > 0.44), style.earth, 4 - (grit > 0) - (inside < 0.5))
    bushes = 9 if style.climate == "summer" else 3 * quarters.count("W") - 2
    things = [stamp(dice.choice(_BUSHES), style.leaves[1]) for _ in range(bushes)]
    things += [stamp(rows, style.wood) for rows in _FENCES if quarters.count("W") > 1]
    return _scatter(canvas, dice, abs(inside - 0.5) < 0.12, things)


def _wood(style: Style, dice: Random, quarters: str) -> Image.Image:
    canvas, (inside, lee) = Canvas(SIDE, SIDE), _spread(style, dice, quarters)
    shade = inside + 0.13 * lee
    if style.climate == "harvest":  # a violet shadow, on the side away from the sun
        canvas.paint(shade > 0.33, style.ground, 3 - np.digitize(shade, (0.4, 0.5, 0.56)))
        canvas.paint(inside > 0.75, style.undergrowth, 1)
        bushes = [stamp(dice.choice(_BUSHES), style.leaves[0]) for _ in range(6)]
        return _scatter(canvas, dice, abs(inside - 0.52) < 0.1, bushes)
    if style.climate == "winter":  # a crisp blue shadow, on the side away from the sun
        canvas.paint(shade + 0.06 * lee > 0.47, style.ground, 2 - (inside > 0.62))
        return canvas.picture()
    steps = 3 - np.digitize(shade, (0.33, 0.48, 0.66)) - (style.climate == "summer") * (lee > 0.3)
    canvas.paint(shade > 0.3 - 0.08 * (lee > 0), style.ground, steps)
    if style.climate == "desert":
        green = inside + 0.2 * cell_noise(dice, 4) + 0.14 * dabs(dice, SIDE, _SPRIGS)
        sward = [*style.undergrowth, *_DRY_GRASS, style.ground[3]]
        lush = shade - 1.1 * np.maximum(cell_noise(dice, 2), 0) + 0.1 * dabs(dice, SIDE, _SPRIGS)
        canvas.paint(green > 0.5, sward, 4 - np.digitize(lush, (0.3, 0.55, 0.85)))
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
    if style.climate == "harvest":  # a violet shadow, on the side away from the sun
        shade -= 1.6 * _behind(quarters)
        canvas.paint(shade > 0.47, style.ground, 3 - np.digitize(shade, (0.54, 0.64)))
        canvas.paint(shade > 0.95, style.rock, 2)
        boulders = [stamp(dice.choice(_BOULDERS), style.rock) for _ in range(4)]
        return _scatter(canvas, dice, abs(inside - 0.62) < 0.12, boulders)
    steps = 3 - (shade > 0.56) - (lee > 0.4) * (shade > 0.44)
    canvas.paint(shade > 0.5 - 0.17 * np.clip(lee, 0, 1), style.ground, steps)
    inside = inside - _behind(quarters) + 0.14 * (style.climate == "desert")
    canvas.paint(inside > 0.7, style.earth, 1.6 - 1.2 * lee + 0.7 * grit)
    canvas.paint(inside > 0.93, style.rock, 2.6 + 0.6 * grit)
    boulders = [stamp(dice.choice(_BOULDERS), style.rock) for _ in range(8)]
    return _scatter(canvas, dice, abs(inside - 0.62) < 0.17, boulders)


def sheet(style: Style) -> Image.Image:
    dice, draws = Random(6), (_yard, _wood, _foothills)
    return table([[corner_row(partial(draw, style, dice))] for draw in draws])
