"""One region's terrain and title, whatever form it is kept in."""

from dataclasses import dataclass, field

from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Land, Terrain

LETTERS = "".join(terrain.value for terrain in Terrain)


@dataclass(frozen=True)
class Map:
    """One region's terrain and title."""

    title: str = ""
    land: Land = Terrain.PLAIN.value * (COLUMNS * REGION_ROWS)
    warnings: tuple[str, ...] = field(default=(), compare=False)
    """What was lost in reading its file."""
