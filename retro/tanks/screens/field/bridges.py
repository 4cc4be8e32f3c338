"""Which pictures of BRIDGES.GIF lie on each bridge, and on the squares beside it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from retro.machine.geometry import Point
from retro.tanks.rules.land import (
    COLUMNS,
    STRAIGHT,
    Direction,
    Land,
    Square,
    Terrain,
    on_land,
    step,
    terrain_at,
)
from retro.tanks.screens.field.corners import WET

_SPAN = 0
"""The first picture of a row. The others follow in the order of `STRAIGHT`."""


@lru_cache(4)
def bridge_cells(land: Land) -> Mapping[Square, list[Point]]:
    """From back to front, each by its column and row in the file."""
    cells: dict[Square, list[Point]] = {}
    at = -1
    while (at := land.find(Terrain.BRIDGE.value, at + 1)) >= 0:
        for square, cell in _laid(land, (at % COLUMNS, at // COLUMNS)):
            cells.setdefault(square, []).append(cell)
    return cells


def bridge_way(land: Land, bridge: Square) -> Direction:
    """East for one that runs across, and south for one that runs down."""
    return max(Direction.E, Direction.S, key=lambda way: _crossing(land, bridge, way))


def _laid(land: Land, bridge: Square) -> Iterator[tuple[Square, Point]]:
    """A picture is three squares each way, with the bridge in its middle."""
    way = bridge_way(land, bridge)
    ends: dict[int, Square] = {}
    joins: list[int] = []
    shaded: list[Square] = []
    for picture, side in enumerate(STRAIGHT, 1):
        if on_land(land, beside := step(bridge, side)):
            terrain = terrain_at(land, beside)
            if terrain is Terrain.WATER:
                shaded.append(beside)
            elif side in (way, way.turned(4)):
                if terrain is not Terrain.BRIDGE:
                    ends[picture] = beside
            elif terrain is Terrain.BRIDGE:
                joins.append(picture)
    pictures = {square: [_SPAN] for square in shaded}
    pictures |= {square: [end, *joins] for end, square in ends.items()}
    pictures[bridge] = [_SPAN, *ends, *joins]
    left, top = 1 - bridge[0], (1 if way is Direction.E else 4) - bridge[1]
    for (x, y), pile in pictures.items():
        for picture in pile:
            yield (x, y), (3 * picture + left + x, top + y)


def _crossing(land: Land, square: Square, way: Direction) -> tuple[int, int, int]:
    """How well a bridge runs this way: by the banks it joins, its length, and the least water."""
    x, y = square
    row = land[y * COLUMNS : (y + 1) * COLUMNS]
    line, at = (row, x) if way is Direction.E else (land[x::COLUMNS], y)
    banks = length = breadth = 0
    for ahead in (line[at + 1 :], line[:at][::-1]):
        beyond = ahead.lstrip(Terrain.BRIDGE.value)
        banks += bool(beyond) and beyond[0] not in WET
        length += len(ahead) - len(beyond)
        breadth += len(ahead) - len(ahead.lstrip(WET))
    return banks, length, -breadth
