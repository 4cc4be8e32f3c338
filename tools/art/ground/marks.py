"""Wrecks, scorch marks and flotsam: low and dull, so that none looks like an obstacle."""

import math
from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.field.corners import VARIANTS
from retro.tanks.screens.field.ground import SIDE
from tools.art.ground.canvas import Canvas, lay, noise, stamp, table
from tools.art.ground.styles import Style

# Letters a to d are burnt metal, from dark to light, and r is rust.
_HULKS = (
    """
    .....aaaaa..........
    ....adddcca.........
    ...adaaacrbaaaaa....
    ...accccrbbaddcca...
    ..aaabbbbbaaaaaaca..
    .adddaaaaaddcra.aca.
    adcrrcccccccbbba.aa.
    aaaaaaaaaaaaaaaaa...
    abdcbdcbdcbaadcba...
    .acbacbacbaaacba....
    ..aaaaaaaaa..aacbca.
    ...............aaa..
    """,
    """
    ...............aa...
    ..............adca..
    .......aaaa..adca...
    ......adddcaadca....
    .....adcaacbdca.....
    ..aaaacrccbbaa......
    .adddaabbbbadda.....
    adcccddaaaacrrba....
    aaaaacccrcccbbbaa...
    abdcaaaaaaaaaaaaba..
    .acbbdcbdcbdcbdca...
    ..aaacbacbacbacba...
    .....aaaaaaaaaaa....
    """,
    """
    ...aaaaaaaaaaaa.....
    ..abcbcbcbcbcbca....
    .adddddddddddcca....
    .adcraaaaacccbba....
    .adrraabbacrcbba....
    .acccdddddccbbba....
    aaaaaaaaaaaaaaaaa...
    abdcbdcbdcbaaddda...
    .acbacbacbaadccrba..
    ..aaaaaaaaaacccbba..
    ....addddddcbbbba...
    .....aaaaaaaaaaa....
    """,
)


def _scorch(style: Style, dice: Random, radius: float, darkest: float) -> Image.Image:
    """A star of soot that thins to a stipple, through which the ground shows."""
    canvas = Canvas(SIDE, SIDE)
    x, y = canvas.x - 11.5, 1.2 * (canvas.y - 12)
    angle = np.arctan2(y, x)
    rays = sum(0.13 * np.sin(count * angle + dice.uniform(0, math.tau)) for count in (5, 8))
    out = np.hypot(x, y) / radius * (1 + rays) + 0.1 * noise(dice, SIDE, SIDE)
    stipple = (canvas.x + canvas.y) % 2 == 0
    canvas.paint(
        (out < 0.72) | ((out < 1.05) & stipple), style.soot, np.maximum(0.3 + 2.6 * out, darkest)
    )
    return canvas.picture()


def _wreck(style: Style, dice: Random, variant: int) -> Image.Image:
    # On the palest ground, as much soot would make it look like an obstacle.
    picture = _scorch(style, dice, 5 if style.climate == "harvest" else 7.5, 2)
    hulk = stamp(_HULKS[variant // 2], (), **dict(zip("abcdr", style.rust, strict=True)))
    lay(picture, hulk, (SIDE - hulk.width) // 2 + 1, 18 - hulk.height)
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if variant % 2 else picture


def _flotsam(style: Style, dice: Random) -> Image.Image:
    canvas = Canvas(SIDE, SIDE)
    out = np.hypot(canvas.x - 11.5, 1.5 * (canvas.y - 12)) + 3 * noise(dice, SIDE, 4, 12)
    canvas.paint((out < 5) | ((out < 8) & (canvas.y % 2 == 0)), style.deep)
    picture = canvas.picture()
    for rows, x, y in (("2211 .000", 7, 9), ("21. .10", 14, 11), ("121", 9, 15)):
        lay(picture, stamp(rows, style.wood), x + dice.randint(-1, 1), y + dice.randint(-1, 1))
    return picture


def sheet(style: Style) -> Image.Image:
    dice, variants = Random(4), range(VARIANTS)
    return table(
        [
            [_wreck(style, dice, variant) for variant in variants],
            [_scorch(style, dice, 8.5, 0) for _ in variants],
            [_flotsam(style, dice) for _ in variants],
        ]
    )
