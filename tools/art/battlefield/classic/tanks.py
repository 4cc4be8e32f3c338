"""Parade-ground tanks, on steel tracks or yellow floats."""

from PIL import Image

from tools.art.battlefield.brush import paints
from tools.art.battlefield.classic import STONE, TIMBER
from tools.art.battlefield.vehicles import Livery, tanks


def tiles() -> dict[str, Image.Image]:
    return tanks(
        Livery(STONE | TIMBER | paints("z=243c44 o=f0a828 Y=fff0a0"), "kacde", "qsoyY", "dw")
    )
