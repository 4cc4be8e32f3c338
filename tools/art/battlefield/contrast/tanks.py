"""Blue's tanks are dark in a white halo, and pink's are light in a heavy black outline."""

from PIL import Image

from tools.art.battlefield.brush import paints
from tools.art.battlefield.vehicles import Livery, tanks

_SHARED = paints("k=000000 w=ffffff d=d4d4d8")
_DARK = _SHARED | paints("0=000018 1=000848 2=000c74 3=0010a0 4=041cd0 5=2c5cfc a=181828 z=140c24")
_LIGHT = _SHARED | paints("0=ec60a8 1=fca8d8 2=fcc4e8 3=fcd0ec 4=fce0f4 5=fcf4fc c=c8c8d0 h=780848")
_LIGHT |= paints("z=ccc460")


def tiles() -> dict[str, Image.Image]:
    blue = Livery(_DARK, "kkkaa", "kk555", "dw", rim="w", closed=True, launch=True)
    return tanks(blue, Livery(_LIGHT, "ccwww", "22www", "ww", rim="k", launch=True))
