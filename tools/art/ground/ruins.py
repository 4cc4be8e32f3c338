"""What a shell leaves of a building: a flat, burnt patch, with nothing standing to stop a shot."""

from math import cos, sin, tau
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from retro.tanks.screens.field.ground import HOUSE_VARIANTS, SIDE
from tools.art.ground.canvas import Canvas, lay, noise, stamp, table
from tools.art.ground.styles import Style

# Digits are steps of the ash, and r and s are brick. Each lies flat, over a row of shadow.
_SLABS = (
    "5554. 44443 .3330 ..00.",
    ".554 5443 4330 000.",
    "55.. 4455 3444 0033 ..00",
    "55454 44343 00000",
)
_CHIPS = "54 00", "45. 340 00.", "sss rrr 000", "ss rr 00", "4 0", "sr 00"
_MIDDLE = (SIDE - 1) / 2


def _ash(style: Style, dice: Random, size: float) -> Image.Image:
    """Blackest where the shell fell, and thrown out in streaks."""
    canvas = Canvas(SIDE, SIDE)
    x, y = (canvas.x - _MIDDLE) / size, (canvas.y - _MIDDLE) / size
    grit = noise(dice, SIDE, SIDE)
    streaks = np.sin(dice.choice((5, 6, 7)) * np.arctan2(y, x) + dice.uniform(0, tau))
    out = (abs(x) ** 2.6 + abs(1.08 * y) ** 2.6) ** (1 / 2.6) + 0.9 * streaks + 0.7 * grit
    inside = canvas.box(1, 1, SIDE - 2, SIDE - 2)
    canvas.paint(inside & (out < 12) & ((canvas.x + canvas.y) % 2 == 0), style.ash, 3)
    blast = np.hypot(x - dice.uniform(-3, 3), y - dice.uniform(-3, 3))
    steps = np.clip(0.7 + blast / 5 + 0.8 * noise(dice, SIDE, 8) + 0.5 * grit, 0, 2)
    canvas.paint(inside & (out < 10.4), style.ash, np.where(out < 9.2, steps, 3))
    return canvas.picture()


def rubble(style: Style, variant: int, size: float = 1) -> Image.Image:
    dice = Random(variant)
    picture = _ash(style, dice, size)
    pen = ImageDraw.Draw(picture)
    for _ in range(2):  # fallen rafters
        x, y, angle = dice.randint(8, 15), dice.randint(7, 16), dice.uniform(0, tau)
        dx, dy = round(4 * cos(angle)), round(3 * sin(angle))
        pen.line((x - dx, y - dy + 1, x + dx, y + dy + 1), style.ash[0])
        pen.line((x - dx, y - dy, x + dx, y + dy), style.wood[1])
    turn = dice.uniform(0, tau)
    for number in range(round(11 * size)):  # a spiral of golden angles scatters them evenly
        angle, reach = turn + 2.4 * number, 2.5 * (number + 1) ** 0.5 + dice.uniform(-1, 0.3)
        rows = dice.choice(_SLABS if number in (1, 3, 4, 7) else _CHIPS)
        chip = stamp(rows, style.ash, r=style.bricks[0], s=style.bricks[1])
        x, y = round(_MIDDLE + reach * cos(angle)), round(_MIDDLE + 0.92 * reach * sin(angle))
        lay(picture, chip, x - chip.width // 2, y - chip.height // 2)
    return picture


def sheet(style: Style) -> Image.Image:
    return table([[rubble(style, variant) for variant in range(HOUSE_VARIANTS)]])
