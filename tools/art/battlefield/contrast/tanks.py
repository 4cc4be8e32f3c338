"""Blue's tanks are dark with a white gun, and pink's are pale with a black one."""

from PIL import Image

from tools.art.battlefield.brush import paints
from tools.art.battlefield.vehicles import Livery, tanks

_SHARED = paints("k=000000 w=ffffff z=949c68 a=50505c b=787884 c=a4a4ac d=d4d4d8")
_DARK = _SHARED | paints("e=b8d0ff z=000000 1=081858 2=102480 3=1030a8 4=1838b8 5=5890f8")
_PALE = _SHARED | paints("0=c04088 1=f088bc 2=fc88c0 3=ffa4d0 4=ffc8e4 5=ffffff")


def tiles() -> dict[str, Image.Image]:
    blue = Livery(_DARK, "kkabc", "k5112", "ww", outline="e", cushion=True)
    return tanks(blue, Livery(_PALE, "01wwd", "01www", "kk", gun_outline="w", cushion=True))
