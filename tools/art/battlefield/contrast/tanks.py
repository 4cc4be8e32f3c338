"""Blue's tanks are dark with a white gun, and pink's are pale with a dark one."""

from PIL import Image

from tools.art.battlefield.brush import paints
from tools.art.battlefield.vehicles import Livery, tanks

_SHARED = paints("k=000000 w=ffffff z=c4c488 a=50505c b=787884 c=a4a4ac d=d4d4d8")
_DARK = _SHARED | paints("e=78a0f0 z=000000 1=081450 2=0c1c70 3=102488 4=142ca0 5=4070e0")
_PALE = _SHARED | paints("0=801c58 1=e070a8 2=fca8d0 3=ffc8e4 4=ffe0f0 5=ffffff")


def tiles() -> dict[str, Image.Image]:
    blue = Livery(_DARK, "kkaab", "kk25e", "bw", outline="e", launch=True)
    return tanks(blue, Livery(_PALE, "kkwww", "kbwww", "ab", launch=True))
