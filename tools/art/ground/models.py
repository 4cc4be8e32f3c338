"""CLASSIC's trees, peaks, houses and ruins in greys, for the game to colour from a flat tile."""

from dataclasses import replace

import numpy as np
from PIL import Image

from retro.tiles.names import SIDE, variant_blocks
from retro.tiles.scenery import MODELS, OWN_GREY
from tools.art.ground import houses, ranges, ruins, woods
from tools.art.ground.canvas import Ramp
from tools.art.ground.styles import STYLES

_STEP = 32


def _greys(*steps: float) -> Ramp:
    """So many steps lighter than the tile."""
    return [(level, level, level) for level in (OWN_GREY + int(_STEP * step) for step in steps)]


_STYLE = replace(
    STYLES["CLASSIC"],
    leaves=(
        _greys(-3, -2, -1, 0, 1.5, 3),
        _greys(-3, -1, 0, 1.5, 3, 3.5),
        _greys(-3, -2, -1, 0, 0.5, 1.5),
    ),
    undergrowth=_greys(-1, 0),
    rock=_greys(-3, -2, -1, 0, 0, 1.5, 3),
    earth=_greys(-2, -1, 0, 0, 0),
    ground=_greys(-2, -1, 0, 0, 0),
    roofs=(_greys(-3, -2, -1, 0, 0.5, 3),),
    shadow=[(104, 92, 60)],
    ash=_greys(-3, -3, -2, -1, 1.5, 3),
    bricks=_greys(-1, 0.5),
)


def _with_middles(sheet: Image.Image, massifs: bool) -> Image.Image:
    """The middle of each square has the tile's very colour, and the shades ease towards it.

    Only a picture that may be alone on its squares must cover their middles.
    """
    pixels = np.array(sheet)
    y, x = np.indices(pixels.shape[:2]) % SIDE - (SIDE - 1) / 2
    solid, middle = pixels[..., 3] > 0, np.maximum(abs(x), abs(y)) < 2
    grey = solid & (pixels[..., 0] == pixels[..., 1]) & (pixels[..., 1] == pixels[..., 2])
    alone = np.zeros_like(solid)
    for block in variant_blocks(sheet.size):
        alone[block.y : block.y + SIDE, block.x : block.x + SIDE] = True
        alone[block.y + SIDE : block.bottom, block.x + SIDE : block.right] = massifs
    near = grey & (abs(x) + abs(y) < 5.5)
    pixels[near, :3] = np.clip(pixels[near, :3], OWN_GREY - _STEP, OWN_GREY + 1.5 * _STEP)
    pixels[middle & (solid | alone)] = OWN_GREY, OWN_GREY, OWN_GREY, 255
    return Image.fromarray(pixels)


def pictures() -> dict[str, Image.Image]:
    sheets = {"FOREST": woods, "MOUNTAIN": ranges, "BUILDING": houses, "RUBBLE": ruins}
    return {
        MODELS[name]: _with_middles(kit.sheet(_STYLE), kit is ranges)
        for name, kit in sheets.items()
    }
