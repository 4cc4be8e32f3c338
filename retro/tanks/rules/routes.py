"""Where tanks can get to: across a map, to a line of fire, or with the points in hand."""

from collections.abc import Iterable, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from retro.tanks.rules import Position
from retro.tanks.rules.land import (
    AFTER_SHOT,
    COLUMNS,
    DIRECTIONS,
    ENEMY,
    ENTRY_COST,
    HOME_ROWS,
    STRAIGHT,
    TANKS,
    TURRET_COST,
    Direction,
    Kind,
    Land,
    Piece,
    Side,
    Square,
    Terrain,
    on_land,
    ray,
    squares_in,
    step,
    terrain_at,
)


def spread(land: Land, starts: Iterable[Square], ground: set[Terrain]) -> set[Square]:
    """The squares joined to any of `starts` by straight steps over `ground`."""
    letters = {terrain.value for terrain in ground}
    usable = {(at % COLUMNS, at // COLUMNS) for at, letter in enumerate(land) if letter in letters}
    found = usable.intersection(starts)
    edge = list(found)
    while edge:
        x, y = edge.pop()
        for near in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if near in usable and near not in found:
                found.add(near)
                edge.append(near)
    return found


def reachable(land: Land, kind: Kind, starts: Iterable[Square]) -> set[Square]:
    """Where a tank can go, given time. It can shoot a building to rubble and drive over it."""
    return spread(land, starts, {*ENTRY_COST[kind], Terrain.BUILDING})


def crossers(land: Land) -> list[Kind]:
    """The tank types that can get from the top row to the bottom row."""
    bottom = len(land) // COLUMNS - 1
    top = squares_in(range(1))
    return [kind for kind in TANKS if any(y == bottom for _, y in reachable(land, kind, top))]


def crossing_words(land: Land) -> str:
    match crossers(land):
        case []:
            return "No tank can cross"
        case [kind]:
            return f"Only {kind.word}s can cross"
    return "Both tank types can cross"


def firing_squares(land: Land, target: Square) -> list[Square]:
    """The squares with a line of fire on a target. All but a mountain can be shot out of it."""
    squares = []
    for direction in DIRECTIONS:
        for square in ray(land, target, direction):
            if terrain_at(land, square) is Terrain.MOUNTAIN:
                break
            squares.append(square)
    return squares


def closed_to_fire(land: Land, side: Side, targets: Iterable[Square]) -> list[Square]:
    """Those of a side's buildings that some type of enemy tank could never shoot."""
    enemy_home = squares_in(HOME_ROWS[ENEMY[side]])
    reaches = [reachable(land, kind, enemy_home) for kind in TANKS]
    return [
        target
        for target in targets
        if any(reach.isdisjoint(firing_squares(land, target)) for reach in reaches)
    ]


def within_reach(position: Position, start: Square, kind: Kind) -> dict[Square, int]:
    """The squares that a tank can drive to with the points left, and what each costs."""
    costs = {start: 0}
    edge = [(0, start)]
    while edge:
        spent, square = heappop(edge)
        for direction in STRAIGHT:
            near = step(square, direction)
            if near in costs or near in position.pieces or not on_land(position.land, near):
                continue
            cost = ENTRY_COST[kind].get(terrain_at(position.land, near))
            if cost and spent + cost <= position.points:
                costs[near] = spent + cost
                heappush(edge, (spent + cost, near))
    del costs[start]
    return costs


def way_to(start: Square, end: Square, costs: dict[Square, int]) -> list[tuple[Square, Direction]]:
    """The cheapest steps to a square within reach: where each begins, and which way it goes."""
    costs = {**costs, start: 0}
    steps = []
    while end != start:
        behind = [(step(end, way.turned(4)), way) for way in STRAIGHT]
        steps.append(min((pair for pair in behind if pair[0] in costs), key=lambda p: costs[p[0]]))
        end = steps[-1][0]
    return steps[::-1]


class Attack(NamedTuple):
    """A kill within the points left: what it costs in all, where to fire from, and at what."""

    points: int
    start: Square
    direction: Direction
    target: Square


def attacks(position: Position, tank: Piece, costs: Mapping[Square, int]) -> list[Attack]:
    """The kills that a tank can pay for, cheapest first, given what each square costs to reach.

    It may shoot through buildings and bridges, but not through another piece.
    """
    facing = DIRECTIONS.index(tank.turret or Direction.N)
    found = []
    for target, piece in position.pieces.items():
        for heading, direction in enumerate(DIRECTIONS if piece.side != tank.side else ()):
            firing = 1 + TURRET_COST[tank.kind] * abs((heading - facing + 4) % 8 - 4)
            for square in ray(position.land, target, DIRECTIONS[heading - 4]):
                if square in costs:
                    if costs[square] + firing <= position.points:
                        found.append(Attack(costs[square] + firing, square, direction, target))
                elif square in position.pieces:
                    break
                terrain = terrain_at(position.land, square)
                if terrain is Terrain.MOUNTAIN:
                    break
                firing += terrain in AFTER_SHOT
    return sorted(found, key=lambda attack: attack.points)
