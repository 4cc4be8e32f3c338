"""Trees, planted so that neighbouring squares close into one canopy."""

from functools import partial
from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.field.ground import SIDE
from tools.art.ground.canvas import Canvas, lay, mass_sheet, noise, stamp
from tools.art.ground.styles import Style
from tools.art.ground.trees import tree

_SHRUB = "..343.. .45432. 3443321 2332210 .11100."
_Trunks = tuple[tuple[int, int], ...]

# Where trunks may stand, from back to front, by the block's size in squares. One alone is a great
# tree. The corners of a square stay empty, so that a wood's outline is round.
_WOOD: dict[tuple[int, int], tuple[_Trunks, ...]] = {
    (1, 1): (
        ((8, 15), (16, 21)),
        ((12, 22),),
        ((16, 15), (8, 21)),
        ((12, 14), (6, 21), (17, 22)),
        ((11, 22),),
    ),
    (2, 1): (((24, 21),), ((23, 14), (25, 22))),
    (1, 2): (((8, 28), (16, 33)), ((16, 28), (8, 33)), ((12, 34),)),
    (2, 2): (((24, 33),), ((23, 34),)),
}
_STAND: tuple[_Trunks, ...] = (
    ((12, 14), (6, 21), (17, 22)),
    ((9, 15), (17, 20), (8, 23)),
    ((14, 15), (6, 20), (15, 23)),
    ((12, 22),),
)
# Palms stand apart, or their fronds would run together.
_GROVE: dict[tuple[int, int], tuple[_Trunks, ...]] = {
    (1, 1): (((7, 14), (16, 21)), ((16, 14), (7, 21)), ((12, 22),), ((6, 19), (16, 22))),
    (2, 1): (((24, 20),), ((24, 15), (25, 22)), (), ()),
    (1, 2): (((11, 32),), ((7, 28), (16, 33)), (), ()),
    (2, 2): (((24, 34),), ((23, 31),), ()),
}


def _floor(style: Style, dice: Random, wide: int, high: int, trunks: _Trunks) -> Image.Image:
    """The shade under the trees."""
    canvas = Canvas(wide * SIDE, high * SIDE)
    gap = np.min([np.hypot(canvas.x - x - 1, 1.5 * (canvas.y - y + 3)) for x, y in trunks], axis=0)
    gap += 0.9 * noise(dice, 2 * SIDE, SIDE)[: high * SIDE, : wide * SIDE]
    if style.climate == "desert":  # the shadow of each crown, thrown to the east
        gap = np.roll(gap, 2, 1) + 0.9 * np.sin(canvas.x * 2 + canvas.y)
        gap[:, :2] = SIDE
    canvas.paint(gap < 7, style.undergrowth, gap / 5.4)
    return canvas.picture()


def _block(style: Style, dice: Random, variant: int, wide: int, high: int) -> Image.Image:
    plans = (_GROVE if style.climate == "desert" else _WOOD)[wide, high]
    if style.climate == "winter" and wide * high == 1:  # firs are slimmer than oaks
        plans = _STAND
    trunks = tuple((x + dice.randint(-1, 1), y) for x, y in dice.choice(plans))
    if not trunks:  # a clearing
        return Image.new("RGBA", (wide * SIDE, high * SIDE))
    picture = _floor(style, dice, wide, high, trunks)
    for x, y in trunks:
        drawn = tree(style, dice, great=len(trunks) == 1)
        left, top, right, _ = drawn.getbbox() or (0, 0, 0, 0)
        x = min(max(x - drawn.width // 2, -left), picture.width - right)
        y = max(y + 1 - drawn.height, -top)
        lay(picture, drawn, x, y)
    if len(trunks) == wide == high == 1:  # one tree alone would not be a wood
        for x in (0, SIDE - 7)[: 2 if style.climate != "desert" else variant % 2]:
            lay(picture, stamp(_SHRUB, dice.choice(style.leaves)), x, dice.randint(15, 18))
    return picture


def sheet(style: Style) -> Image.Image:
    return mass_sheet(partial(_block, style))
