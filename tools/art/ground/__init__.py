"""The optional files of each set, which docs/ground.md lays out."""

from PIL import Image

from tools.art.ground import (
    bridges,
    floors,
    houses,
    marks,
    models,
    patches,
    ranges,
    ruins,
    shore,
    stencils,
    water,
    woods,
)
from tools.art.ground.styles import STYLES


def tiles(gifset: str) -> dict[str, Image.Image]:
    style = STYLES[gifset]
    return {
        "GROUND": floors.ground(style),
        "PATCHES": patches.sheet(style),
        "WAVES": water.waves(style),
        "SHOALS": water.shoals(style),
        "CYCLE": floors.swatches(*style.rings),
        "OVERVIEW": floors.swatches(style.overview),
        "SHORE": shore.sheet(style),
        "WOODS": woods.sheet(style),
        "RANGES": ranges.sheet(style),
        "HOUSES": houses.sheet(style),
        "RUINS": ruins.sheet(style),
        "BRIDGES": bridges.sheet(style),
        "MARKS": marks.sheet(style),
    }


def pictures() -> dict[str, Image.Image]:
    return stencils.pictures() | models.pictures()
