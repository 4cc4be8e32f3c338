"""CONTRAST's patchwork of corn and pasture. All are pale straw, so they read as one ground."""

from random import Random

import numpy as np

from tools.art.ground.canvas import Array, Canvas, noise, ramp

CORN = ramp("403860 68605c 988c60 bcac6c d8c47c ecd48c f8e4a4 fcf8cc")
"""About as light as the pasture, step for step."""
_CROPS = ("cpscp", "scpsc", "spcps", "cspcp", "pcspc", "sccsp", "cpscs", "pscpc")
"""Corn, pasture or stubble in each field."""


def fields(canvas: Canvas, dice: Random, grit: Array) -> tuple[Array, Array]:
    """Where there is corn, and how many steps the crops lighten or darken the ground."""
    size, bands = len(canvas.x), len(_CROPS)
    depth = size // bands
    # No border runs straight, so none is taken for the edge of a square.
    south = np.round(canvas.y + 30 * noise(dice, size, 4, 3) + 9 * noise(dice, size, 7, 6))
    band, down = np.divmod((south + 0.9 * grit).round().astype(int) % size, depth)
    slants = np.array([dice.uniform(0.4, 0.9) * (-1) ** (n // 2) for n in range(bands)])
    starts = np.array([dice.uniform(0, size) for _ in range(bands)])
    east = np.round(canvas.x + starts[band] + slants[band] * (south % depth)).astype(int)
    field, across = np.divmod((east + grit).round().astype(int), 112)
    crop = np.array([list(row) for row in _CROPS])[band, field % len(_CROPS[0])]

    row, stalk = south % 6, canvas.x % 2 == 0
    ears = np.select([row == 0, row == 2, row == 3], [stalk, ~stalk * -1.0, -1])
    swathes = np.select([east % 8 < 2, east % 8 < 5], [-1, 0])
    within = (down > 3) & (down < depth - 2) & (across > 3)
    steps = 0.5 * within * np.select([crop == "c", crop == "s"], [ears, swathes + 1])
    verge = (down < 3) | (across < 3)
    return (crop != "p") & ~verge, np.where(verge, -0.5 * (grit > 0), steps)
