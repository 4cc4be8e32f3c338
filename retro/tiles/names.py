"""The files of a tile set."""

from typing import NamedTuple

from retro.machine.geometry import Rect, Size
from retro.storage.kinds import Family, suffixes_of

SUFFIXES = suffixes_of(Family.PICTURE)
"""Where two files have one tile's name, the earlier kind is taken."""


class Tile(NamedTuple):
    """What a file of a set must be."""

    size: Size
    sprite: bool
    covers: tuple[str, ...] = ()
    """For an optional file: the tiles that it replaces or is drawn over."""
    more_of: str = ""
    """The terrain of which it holds more pictures, side by side."""
    planted: str = ""
    """The terrain that the game plants with its figures, if they are see-through."""


def _tiles(names: str, size: Size, sprite: bool) -> dict[str, Tile]:
    return dict.fromkeys(names.split(), Tile(size, sprite))


KEY = (255, 0, 255)
"""The colour key: magenta, which stands for the clear parts of a picture of terrain."""
SIDE = 24
HALF = SIDE // 2
MOST_VARIANTS = 6
TANK = (8 * SIDE, SIDE)
"""The size of a tank's file, which has a frame for each heading."""
_TERRAINS = "PLAIN FOREST WATER MOUNTAIN BUILDING RUBBLE BRIDGE"
TERRAINS = _TERRAINS.split()
PLANTED = ("FOREST", "MOUNTAIN", "BUILDING")
"""Their tiles may be see-through figures, which the game plants."""
TANK_TILES = (
    _tiles(_TERRAINS, (24, 24), sprite=False)
    | {name: Tile((24, 24), False, planted=name) for name in PLANTED}
    | _tiles("BCAPITAL PCAPITAL BWAREHSE PWAREHSE", (24, 24), sprite=True)
    | _tiles("BWTANK BFTANK PWTANK PFTANK", TANK, sprite=True)
)
COURT_TILES = _tiles("SQUARE", (44, 44), sprite=False) | _tiles(
    "BSOLDIER BEARL BDUKE BKING RSOLDIER REARL RDUKE RKING", (44, 44), sprite=True
)
PIECES = {name for name, tile in (TANK_TILES | COURT_TILES).items() if tile.sprite}
VARIANTS = {
    "PLAIN": "PLAINVAR",
    "FOREST": "FORSTVAR",
    "WATER": "WATERVAR",
    "MOUNTAIN": "MOUNTVAR",
    "BUILDING": "BUILDVAR",
    "RUBBLE": "RUBBLVAR",
}
POND = "POND3X3"
BRIDGE_WAYS = ("BRIDGEEW", "BRIDGENS")
EXTRA_TILES = (
    {
        name: Tile((MOST_VARIANTS * 24, 24), False, (of,), of, TANK_TILES[of].planted)
        for of, name in VARIANTS.items()
    }
    | {POND: Tile((72, 72), True, ("WATER",))}
    | dict.fromkeys(BRIDGE_WAYS, Tile((24, 24), False, ("BRIDGE",), "BRIDGE"))
)
"""What an ordinary sprite sheet has to give, besides one tile for each terrain."""
PAINTS = {
    terrain: (terrain, *(n for n, t in EXTRA_TILES.items() if terrain in t.covers))
    for terrain in TERRAINS
}
"""The files that repaint each terrain. The first that a set has gives its main tile."""
GROUND_TILES = {
    "GROUND": Tile((480, 480), False, ("PLAIN",)),
    "PATCHES": Tile((480, 216), True, ("PLAIN", "FOREST", "MOUNTAIN", "BUILDING", "RUBBLE")),
    "WAVES": Tile((240, 240), False, ("WATER",)),
    "SHOALS": Tile((480, 72), True, ("WATER",)),
    "SHORE": Tile((480, 288), True, ("WATER", "PLAIN")),
    "WOODS": Tile((288, 216), True, ("FOREST",)),
    "RANGES": Tile((288, 216), True, ("MOUNTAIN",)),
    "HOUSES": Tile((288, 24), True, ("BUILDING",)),
    "RUINS": Tile((288, 24), True, ("RUBBLE",)),
    "BRIDGES": Tile((360, 144), True, ("BRIDGE",)),
    "MARKS": Tile((144, 72), True, ("PLAIN",)),
    "CYCLE": Tile((64, 24), False, ("WATER",)),
    "OVERVIEW": Tile((56, 8), False, tuple(TERRAINS)),
}
"""The experts' files, which docs/ground.md lays out."""
SHEETS = {
    "PLAIN": "GROUND",
    "FOREST": "WOODS",
    "WATER": "WAVES",
    "MOUNTAIN": "RANGES",
    "BUILDING": "HOUSES",
    "RUBBLE": "RUINS",
    "BRIDGE": "BRIDGES",
}
"""The one of them that is drawn in place of each terrain's tiles."""
BATTLE_TILES = TANK_TILES | EXTRA_TILES | GROUND_TILES
TILES = TANK_TILES | COURT_TILES | EXTRA_TILES | GROUND_TILES
FALLBACK = "CLASSIC"


def variant_blocks(size: Size) -> list[Rect]:
    """The twelve variants in WOODS, RANGES, HOUSES or RUINS, given the size of that file."""
    side = min(size[1], 3 * SIDE)
    return [
        Rect(x, y, side, side) for y in range(0, size[1], side) for x in range(0, size[0], side)
    ]
