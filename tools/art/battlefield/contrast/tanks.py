"""Blue's tanks are dark, and pink's are light on dark tracks. Each has a pale rim."""

from PIL import Image

from tools.art.battlefield.brush import paints
from tools.art.battlefield.vehicles import Livery, tanks

_SHARED = paints("k=000000 w=ffffff z=403860 a=383450 b=787884 c=a4a4ac d=d4d4d8")
_DARK = _SHARED | paints("1=081050 2=081c84 3=0c24ac 4=1030cc 5=4c84fc r=68a8fc")
_LIGHT = _SHARED | paints("0=700c48 1=ec50a4 2=fc88c8 3=fcacdc 4=fcc8ec 5=fcecf8 r=ffffff z=ac7c40")


def tiles() -> dict[str, Image.Image]:
    blue = Livery(_DARK, "kkkab", "kk5rr", "dw", rim="r", launch=True)
    return tanks(blue, Livery(_LIGHT, "kkbcd", "k04ww", "dw", rim="r", launch=True))
