"""The files of a tile set."""

from typing import NamedTuple

from retro.machine.geometry import Size


class Tile(NamedTuple):
    """What a file of a set must be."""

    size: Size
    sprite: bool
    covers: tuple[str, ...] = ()
    """For an optional file: the tiles that it replaces or is drawn over."""


def _tiles(names: str, size: Size, sprite: bool) -> dict[str, Tile]:
    return dict.fromkeys(names.split(), Tile(size, sprite))


_TERRAINS = "PLAIN FOREST WATER MOUNTAIN BUILDING RUBBLE BRIDGE"
TANK_TILES = (
    _tiles(_TERRAINS, (24, 24), sprite=False)
    | _tiles("BCAPITAL PCAPITAL BWAREHSE PWAREHSE", (24, 24), sprite=True)
    | _tiles("BWTANK BFTANK PWTANK PFTANK", (192, 24), sprite=True)
)
COURT_TILES = _tiles("SQUARE", (44, 44), sprite=False) | _tiles(
    "BSOLDIER BEARL BDUKE BKING RSOLDIER REARL RDUKE RKING", (44, 44), sprite=True
)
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
    "OVERVIEW": Tile((56, 8), False, tuple(_TERRAINS.split())),
}
"""Tank Regime's optional files, which docs/ground.md lays out. No set borrows them from another."""
TILES = TANK_TILES | COURT_TILES | GROUND_TILES
FALLBACK = "CLASSIC"
