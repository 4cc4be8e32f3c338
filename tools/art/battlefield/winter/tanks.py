"""Arctic tanks, on frosted tracks or orange floats, with brass guns that show on snow."""

from PIL import Image

from tools.art.battlefield.brush import paints
from tools.art.battlefield.vehicles import Livery, tanks

_PAINTS = paints(
    "k=14141c z=8498c8 w=ffffff a=404468 b=8088a8 c=bcc4dc "
    "m=782c24 n=c85818 o=fc8c30 p=ffc070 G=fff460 H=e8b020"
)


def tiles() -> dict[str, Image.Image]:
    return tanks(Livery(_PAINTS, "kabcw", "mnopp", "HG"))
