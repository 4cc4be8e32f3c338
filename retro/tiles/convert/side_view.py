"""Telling a tank seen from the side, which must never be turned upside down."""

import numpy as np
from PIL import Image

RIGHT, LEFT = 2, 6
"""In eighths clockwise from north."""


def guessed_facing(tank: Image.Image) -> int:
    """From the side, a tank is long, and like itself neither mirrored nor upturned.

    Its gun is the lighter end. Any other picture is taken to point up.
    """
    solid = np.asarray(tank.crop(tank.getbbox()).getchannel("A")) >= 128
    height, width = solid.shape
    mirrored, upturned = ((solid != other).mean() for other in (solid[:, ::-1], solid[::-1]))
    if width < 1.2 * height or mirrored < 0.04 or upturned < 0.15:
        return 0
    end = max(width // 6, 1)
    return RIGHT if solid[:, -end:].sum() <= solid[:, :end].sum() else LEFT
