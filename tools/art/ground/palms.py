"""Date palms of any size, each standing at the middle of its picture's foot."""

import math
from random import Random

import numpy as np
from PIL import Image

from tools.art.ground.canvas import Canvas, Ramp, shifted
from tools.art.ground.styles import Style

_FRONDS = (80, 125, 35, 165, 5, 215, 320)
"""Each one's angle from the east, in degrees, from back to front."""


def _frond(canvas: Canvas, leaves: Ramp, crown: tuple[int, int], angle: float, span: float) -> None:
    """An arching rib with leaflets that hang from it."""
    along, rib = np.linspace(0.1, 1, 30), np.zeros(canvas.x.shape, bool)
    x = crown[0] + span * along * math.cos(angle)
    y = crown[1] - span * along * (0.85 * math.sin(angle) + 0.42 - 0.62 * along)
    rib[np.round(y).astype(int), np.round(x).astype(int)] = True
    out = np.hypot(canvas.x - crown[0], canvas.y - crown[1]) / span
    blade = rib | shifted(rib, 0, 1) | shifted(rib, 1, 0) & (abs(math.cos(angle)) < 0.5)
    blade |= shifted(rib, 0, 2) & (canvas.x % 2 == 0) & (out > 0.4) & (span > 6)
    sunny = math.cos(angle) < 0.4
    canvas.paint(shifted(blade, 0, 1) | shifted(blade, 1, 0), leaves, 0)
    canvas.paint(blade, leaves, 2 + sunny)
    canvas.paint(rib, leaves, 4 + sunny - (out > 0.85) - (out < 0.2))


def palm(style: Style, dice: Random, leaves: Ramp, span: float, height: int) -> Image.Image:
    half = math.ceil(span) + 4
    canvas = Canvas(2 * half + 1, height + half)
    lean, rise = dice.choice((-2, -1, 1, 2)), (height + half - 1 - canvas.y) / height
    aside = canvas.x - half - np.round(lean * (rise**2 - 0.5))
    trunk = (rise <= 1) & (aside >= 0)
    canvas.paint(trunk & (aside < 3), style.wood, np.where(aside, 2 - aside, 3 - canvas.y % 2))
    crown = half + round(lean / 2), half - 1
    for degrees in _FRONDS:
        angle = math.radians(degrees + dice.uniform(-9, 9))
        _frond(
            canvas,
            leaves,
            crown,
            angle,
            span * dice.uniform(0.88, 1) * (1 - 0.25 * (degrees > 180)),
        )
    if span > 7:  # a bunch of dates
        canvas.paint(canvas.box(crown[0], crown[1] + 2, 2, 2), style.cap, crown[1] + 3 - canvas.y)
    return canvas.picture()
