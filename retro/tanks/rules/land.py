"""The ground that Tank Regime is fought on: squares, directions, terrain and what stands there."""

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Literal, NamedTuple

COLUMNS = 20
REGION_ROWS = 20
ROWS = 3 * REGION_ROWS

Square = tuple[int, int]
"""Column and row, from 0 at the top left."""
Land = str
"""One terrain letter a square, row after row: 400 for a region, 1,200 for the battlefield."""
Side = Literal["blue", "pink"]
SIDES: tuple[Side, Side] = ("blue", "pink")
ENEMY: Mapping[Side, Side] = {"blue": "pink", "pink": "blue"}
RULER: Mapping[Side, str] = {"blue": "prince", "pink": "princess"}
HOME_ROWS: Mapping[Side, range] = {
    "blue": range(REGION_ROWS),
    "pink": range(2 * REGION_ROWS, ROWS),
}


class Terrain(Enum):
    """In the map editor's order, which is also their numbers in a file."""

    PLAIN = "."
    FOREST = "F"
    WATER = "W"
    MOUNTAIN = "M"
    BUILDING = "B"
    RUBBLE = "R"
    BRIDGE = "="

    __hash__ = object.__hash__  # Enum's own runs in Python, which slows every search

    @property
    def word(self) -> str:
        return self.name.lower()


class Direction(Enum):
    """Clockwise from north, like the frames of a tank's tile."""

    N = (0, -1)
    NE = (1, -1)
    E = (1, 0)
    SE = (1, 1)
    S = (0, 1)
    SW = (-1, 1)
    W = (-1, 0)
    NW = (-1, -1)

    __hash__ = object.__hash__

    def __init__(self, dx: int, dy: int) -> None:
        self.dx = dx
        self.dy = dy

    def turned(self, eighths: int) -> "Direction":
        return DIRECTIONS[(DIRECTIONS.index(self) + eighths) % 8]

    def eighths_to(self, other: "Direction") -> int:
        """The shorter way round, clockwise being positive."""
        return (DIRECTIONS.index(other) - DIRECTIONS.index(self) + 4) % 8 - 4


DIRECTIONS = tuple(Direction)
STRAIGHT = DIRECTIONS[::2]
FACING_ENEMY: Mapping[Side, Direction] = {"blue": Direction.S, "pink": Direction.N}


class Kind(Enum):
    """The kinds of piece: two buildings and two types of tank."""

    CAPITAL = "capital"
    WAREHOUSE = "warehouse"
    WATER = "water"
    FOREST = "forest"

    __hash__ = object.__hash__

    @property
    def word(self) -> str:
        return f"{self.value} tank" if self in TANKS else self.value


TANKS = (Kind.WATER, Kind.FOREST)


class Piece(NamedTuple):
    """A capital, warehouse or tank on the battlefield."""

    side: Side
    kind: Kind
    turret: Direction | None = None
    """None for a capital or a warehouse."""


_ANY_TANK = {Terrain.PLAIN: 1, Terrain.BRIDGE: 1, Terrain.RUBBLE: 2}
ENTRY_COST: Mapping[Kind, Mapping[Terrain, int]] = {
    Kind.WATER: {**_ANY_TANK, Terrain.WATER: 2},
    Kind.FOREST: {**_ANY_TANK, Terrain.FOREST: 2},
}
TURRET_COST = {Kind.WATER: 0, Kind.FOREST: 1}
FIRE_COST = 1
AFTER_SHOT = {
    Terrain.MOUNTAIN: Terrain.MOUNTAIN,
    Terrain.BUILDING: Terrain.RUBBLE,
    Terrain.BRIDGE: Terrain.WATER,
}
"""The terrain that stops a shot, and what the shot leaves of it."""

_BY_LETTER = {terrain.value: terrain for terrain in Terrain}


def terrain_at(land: Land, square: Square) -> Terrain:
    return _BY_LETTER[land[square[1] * COLUMNS + square[0]]]


def with_terrain(land: Land, square: Square, terrain: Terrain) -> Land:
    at = square[1] * COLUMNS + square[0]
    return land[:at] + terrain.value + land[at + 1 :]


def rows_of(land: Land) -> list[str]:
    return [land[at : at + COLUMNS] for at in range(0, len(land), COLUMNS)]


def flipped(land: Land) -> Land:
    """Upside down."""
    return "".join(reversed(rows_of(land)))


def squares_in(rows: range) -> list[Square]:
    return [(x, y) for y in rows for x in range(COLUMNS)]


def on_land(land: Land, square: Square) -> bool:
    return 0 <= square[0] < COLUMNS and 0 <= square[1] < len(land) // COLUMNS


def step(square: Square, direction: Direction) -> Square:
    return square[0] + direction.dx, square[1] + direction.dy


def ray(land: Land, square: Square, direction: Direction) -> Iterator[Square]:
    """The squares from the next one to the edge."""
    while on_land(land, square := step(square, direction)):
        yield square


def can_stand(kind: Kind, terrain: Terrain) -> bool:
    return terrain in ENTRY_COST[kind] if kind in TANKS else terrain is Terrain.PLAIN
