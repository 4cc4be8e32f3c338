"""Single trees, each standing at the middle of its picture's foot."""

import math
from random import Random

import numpy as np
from PIL import Image

from tools.art.ground.canvas import Canvas, Ramp, noise, ramp, shifted, stamp
from tools.art.ground.palms import palm
from tools.art.ground.styles import Style

# Digits are leaves, p to r the trunk, and u to w the snow, each from dark to light.
_FIRS = (
    """
    ......2......
    .....250.....
    .....430.....
    ....24310....
    ...2443210...
    ....13210....
    ...2543210...
    ..254332110..
    ..132321100..
    ...2432110...
    ..254332110..
    .25443321110.
    2433432211110
    .10110010000.
    ......p......
    """,
    """
    .....2.....
    ....250....
    ...24310...
    ...13210...
    ..2543110..
    .244332110.
    ..1221100..
    .254332110.
    24343221110
    .101001000.
    .....p.....
    """,
    """
    .....2.....
    .....40....
    ....2410...
    ....4320...
    ...243110..
    ...132100..
    ..2543210..
    ..44332110.
    .243221100.
    ..1432110..
    .254332110.
    25443221110
    13232111100
    .010010000.
    .....p.....
    """,
)
_LADEN_FIRS = (
    """
    ......2......
    .....2w1.....
    .....wwv1....
    ....2wwvu....
    ...2wwwwvu1..
    ....4w3v10...
    ...2433210...
    ..25v4322u0..
    .2vv443211u0.
    ..133221100..
    ..254332110..
    .25443322110.
    2443332211110
    .10110100000.
    ......p......
    """,
    """
    .....2.....
    ....2w1....
    ...2wwv1...
    ...wwwvu...
    ..2w4w2u0..
    .254332110.
    ..1322100..
    .254332110.
    24433221110
    .101001000.
    .....p.....
    """,
    """
    .....2.....
    ....2w1....
    ....wwv....
    ...2wwv1...
    ...wwwvu1..
    ..2ww3v2u..
    ..2433210..
    .254332110.
    .133221100.
    ..2432110..
    .2v4332110.
    2v443322110
    14332211100
    .010010000.
    .....p.....
    """,
)
_TALL_FIR = """
    ........2........
    .......2w1.......
    .......wwv.......
    ......2wwv1......
    .....2wwwvu1.....
    ......4w3v0......
    .....2432110.....
    ....2wwv32uu0....
    ...2wwwwwvvuu0...
    ....4w4w3v2u0....
    ....243322110....
    ...2wv43221uu0...
    ..2wwww4wv2vuu0..
    .254w4w33v21u110.
    ...13332211100...
    ..2wv443221uu10..
    .2wwww43v221vuu0.
    254w4433322111110
    .101101100100000.
    ........p........
"""
_ORCHARD = (
    ramp("102420 1c3c34 305844 507850 80a068 b8c888"),
    ramp("102420 384020 686828 a09430 d0bc40 f4e078"),
)
_THAW = str.maketrans("wvu", "431")


def _oak(style: Style, dice: Random, leaves: Ramp, great: bool) -> Image.Image:
    """A ball of leaf clumps. Each is lit as a ball of its own, and as part of the whole."""
    side, radius = (22, dice.uniform(6, 7)) if great else (16, dice.uniform(3, 4.6))
    canvas, count = Canvas(side, side), 11 if great else 7
    canvas.paint(canvas.box(side // 2 - 1, side - 8, 2, 8), style.wood, side // 2 - canvas.x)
    turn = dice.uniform(0, math.tau)
    clumps = [
        (radius * math.cos(angle), 0.85 * radius * math.sin(angle))
        for angle in (turn + n * math.tau / count + dice.uniform(-0.2, 0.2) for n in range(count))
    ]
    if great:
        clumps += [(0.48 * across, 0.48 * down - 0.5) for across, down in clumps[::2]]
    clumps = [*sorted(clumps, key=lambda at: -at[1]), (dice.uniform(-1, 1), dice.uniform(-2, 0))]
    x, y = canvas.x - (side - 1) / 2, canvas.y - side // 2 + 1
    crown, speckle = np.zeros(x.shape, bool), noise(dice, side, side)
    for across, down in clumps:
        size = dice.uniform(2.4, 3)
        inside = np.hypot(x - across, y - down) < size
        light = 3.5 - (2.4 * x + 3 * y) / side - (0.7 * (x - across) + 1.2 * (y - down)) / size
        canvas.paint(inside, leaves, np.maximum(light + 0.6 * speckle, 1))
        crown |= inside
    canvas.paint(crown & ~(shifted(crown, 0, -1) & shifted(crown, -1, 0)), leaves, x + y < 0)
    canvas.paint(~crown & (shifted(crown, 0, 1) | shifted(crown, 1, 0)) & (x + y < 0), leaves, 1)
    return canvas.picture()


def tree(style: Style, dice: Random, great: bool) -> Image.Image:
    leaves = dice.choice(style.leaves)
    if style.climate == "desert":
        if great:
            return palm(style, dice, leaves, dice.uniform(9, 10.9), dice.randint(12, 15))
        if dice.random() < 0.36:  # an olive or an acacia, among the dates
            return _oak(style, dice, dice.choice(_ORCHARD), great=False)
        return palm(style, dice, leaves, dice.uniform(4.6, 6.8), dice.randint(4, 9))
    if style.climate in ("summer", "harvest"):
        if dice.random() > (0.25 if style.climate == "summer" else 0.5):
            return _oak(style, dice, style.leaves[dice.random() < 0.35], great)
        leaves = style.leaves[2]
    shapes = _LADEN_FIRS if style.climate == "winter" else _FIRS
    others = dict(zip("pqruvw", [*style.wood[:3], *style.cap[:2], style.cap[3]], strict=True))
    if great:
        snow = style.climate == "winter"
        return stamp(_TALL_FIR if snow else _TALL_FIR.translate(_THAW), leaves, **others)
    return stamp(dice.choice(shapes), leaves, **others)
