"""Dune tanks, on dusty tracks or teal floats."""

from PIL import Image

from tools.art.battlefield.brush import paints
from tools.art.battlefield.vehicles import Livery, tanks

_PAINTS = paints(
    "k=20100c z=a87048 w=ffffff a=48302c b=7c5c4c c=a88470 d=ccac90 "
    "m=0c5450 n=188c78 o=58d4b0 p=b0f8d8 r=f8e0a8"
)


def tiles() -> dict[str, Image.Image]:
    return tanks(Livery(_PAINTS, "kacdw", "mnopp", "dw", rim="r"))
