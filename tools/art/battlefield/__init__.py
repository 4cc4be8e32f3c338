"""Tank Regime's tiles. Each set is a package with its `land`, its `buildings` and its `tanks`."""

from importlib import import_module

from PIL import Image

from tools.art.ground.ruins import rubble
from tools.art.ground.styles import STYLES
from tools.art.shapes import layered

GROUNDS = ("plain", "forest", "water", "mountain", "bridge")


def tiles(gifset: str) -> dict[str, Image.Image]:
    land, buildings, tanks = (
        import_module(f"{__name__}.{gifset.lower()}.{part}")
        for part in ("land", "buildings", "tanks")
    )
    grounds = {name.upper(): getattr(land, name)() for name in GROUNDS}
    size = 0.52 if gifset == "CONTRAST" else 1  # where each terrain has a grey of its own
    grounds["RUBBLE"] = layered(grounds["PLAIN"], rubble(STYLES[gifset], 0, size))
    return {**grounds, **buildings.tiles(), **tanks.tiles()}
