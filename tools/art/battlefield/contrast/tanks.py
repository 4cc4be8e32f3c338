"""Blue's tanks are dark in a white halo, and pink's are light in a heavy black outline."""

from PIL import Image

from tools.art.battlefield.brush import paints
from tools.art.battlefield.vehicles import Livery, tanks

_SHARED = paints("k=000000 w=ffffff d=d4d4d8")
_DARK = _SHARED | paints("0=000018 1=000848 2=000c74 3=0010a0 4=041cd0 5=2c5cfc a=181828 z=140c24")
_LIGHT = _SHARED | paints("0=d83890 1=fc98d0 2=fcbce4 3=fcc8e8 4=fcd8f0 5=fcf0f8 c=b8b8c0 z=ccc880")


def tiles() -> dict[str, Image.Image]:
    blue = Livery(_DARK, "kkkaa", "kk555", "dw", rim="w", closed=True, launch=True)
    return tanks(blue, Livery(_LIGHT, "ccwww", "22www", "ww", rim="k", launch=True))
