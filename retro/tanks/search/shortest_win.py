"""The fewest points in which the side to move can win, using all its tanks and warehouses.

This is an A* search through the rules themselves. It tries every drive and deployment, and every
shot that hits something, so finding no win proves that there is none.
"""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count

from retro.tanks.rules import Action, Deploy, Fire, Move, Position, Turn, apply, scope
from retro.tanks.rules.land import (
    AFTER_SHOT,
    DIRECTIONS,
    ENEMY,
    ENTRY_COST,
    FACING_ENEMY,
    STRAIGHT,
    TANKS,
    TURRET_COST,
    Direction,
    Kind,
    Piece,
    Square,
    Terrain,
    on_land,
    ray,
    step,
    terrain_at,
)
from retro.tanks.rules.routes import within_reach
from retro.work import Work

_PLENTY = 1000
"""Points enough that no turn ends during the search."""

Tank = tuple[Square, Kind, Direction]
_FiringSquares = dict[Square, tuple[Direction, int]]
"""The squares that could fire on a target: which way, and the shots that it would take."""


class TooLong(Exception):
    """The search was stopped before it could tell."""


def shortest_win(position: Position, most: int, budget: int = 200_000) -> Work[list[Action] | None]:
    """The cheapest win within `most` points, or None. Past `budget` positions: `TooLong`."""
    side, bound = position.to_move, LeastPoints(position, most)
    start = replace(position, points=_PLENTY, turn_start=position)
    order = count()
    queue: list[tuple[int, int, int, Position, tuple[Action, ...]]] = [(0, 0, 0, start, ())]
    cheapest = {_key(start): 0}
    while queue:
        _, minus_spent, _, here, played = heappop(queue)
        if here.result:
            return list(played)
        if cheapest[_key(here)] < -minus_spent:
            continue
        for actions in _choices(here):
            yield None
            if (number := next(order) + 1) > budget:
                raise TooLong
            before = after = here
            for action in actions:
                before, after = after, apply(after, action)[0]
            # The shot that ends a game leaves no points to count from.
            spent = _PLENTY - (before.points - 1 if after.result else after.points)
            key = _key(after)
            if after.result == ENEMY[side] or cheapest.get(key, _PLENTY) <= spent:
                continue
            cheapest[key] = spent
            least = spent if after.result else spent + bound.to_win(after)
            if least <= most:
                heappush(queue, (least, -spent, number, after, played + actions))
    return None


def _key(position: Position) -> object:
    """Equal for positions that differ only in water tanks' turrets, which turn for nothing."""
    pieces = frozenset(
        (square, side, kind.value, kind is Kind.FOREST and turret)
        for square, (side, kind, turret) in position.pieces.items()
    )
    return position.land, pieces, *position.reserve[position.to_move].values()


def _choices(position: Position) -> Iterator[tuple[Action, ...]]:
    """A turret is turned only in order to fire, which loses nothing."""
    side = position.to_move
    for square, piece in position.pieces.items():
        if piece.side != side:
            continue
        if piece.turret:
            yield from ((Move(square, way),) for way in _exits(position, square, piece.kind))
            for way in DIRECTIONS:
                if scope(position, square, way).hit not in (None, Terrain.MOUNTAIN):
                    eighths = piece.turret.eighths_to(way)
                    yield *[Turn(square, eighths > 0)] * abs(eighths), Fire(square)
        elif piece.kind is Kind.WAREHOUSE:
            for kind in filter(position.reserve[side].get, TANKS):
                yield from ((Deploy(square, kind, way),) for way in _exits(position, square, kind))


def _exits(position: Position, square: Square, kind: Kind) -> Iterator[Direction]:
    for way in STRAIGHT:
        end = step(square, way)
        free = on_land(position.land, end) and end not in position.pieces
        if free and terrain_at(position.land, end) in ENTRY_COST[kind]:
            yield way


class LeastPoints:
    """Lower bounds on the points that the side to move needs.

    Each target takes a shot of its own. For the dearest, some tank must also drive into line, as
    if no piece were in the way and every building were rubble, turn, and have the line cleared.
    """

    def __init__(self, start: Position, most: int) -> None:
        land = start.land.replace(Terrain.BUILDING.value, Terrain.RUBBLE.value)
        self._open = replace(start, land=land, pieces={}, points=most)
        self._drives: dict[tuple[Square, Kind], dict[Square, int]] = {}
        self._lines: dict[tuple[str, Square], _FiringSquares] = {}
        self._kills: dict[tuple[str, Square, Tank], int] = {}

    def to_win(self, position: Position) -> int:
        enemy, tanks = ENEMY[position.to_move], self._tanks(position)
        capitals, army = [], []
        for square, piece in position.pieces.items():
            if piece.side != enemy:
                continue
            if piece.kind is Kind.CAPITAL:
                capitals.append(square)
            elif piece.turret or any(position.reserve[enemy].values()):
                army.append(square)
        return min(self._all_of(position.land, targets, tanks) for targets in (capitals, army))

    def to_destroy(self, position: Position, target: Square) -> int:
        return self._all_of(position.land, [target], self._tanks(position))

    def to_reach(self, position: Position, target: Square) -> int:
        drives = (self._drives_from(square, kind) for square, kind, _ in self._tanks(position))
        return min(costs.get(target, _PLENTY) for costs in drives)

    @staticmethod
    def _tanks(position: Position) -> list[Tank]:
        """Those in the field, and in each warehouse one of each type that is in reserve."""
        side, tanks = position.to_move, list[Tank]()
        for square, piece in position.pieces.items():
            if piece.side == side and piece.turret:
                tanks.append((square, piece.kind, piece.turret))
            elif piece == Piece(side, Kind.WAREHOUSE):
                kinds = filter(position.reserve[side].get, TANKS)
                tanks += [(square, kind, FACING_ENEMY[side]) for kind in kinds]
        return tanks

    def _all_of(self, land: str, targets: list[Square], tanks: list[Tank]) -> int:
        dearest = max(min(self._kill(land, target, tank) for tank in tanks) for target in targets)
        return dearest + len(targets) - 1

    def _kill(self, land: str, target: Square, tank: Tank) -> int:
        key = land, target, tank
        if key not in self._kills:
            square, kind, turret = tank
            drives = self._drives_from(square, kind)
            costs = (
                drives[spot] + TURRET_COST[kind] * abs(turret.eighths_to(way)) + shots
                for spot, (way, shots) in self._line(land, target).items()
                if spot in drives
            )
            self._kills[key] = min(costs, default=_PLENTY)
        return self._kills[key]

    def _drives_from(self, square: Square, kind: Kind) -> dict[Square, int]:
        if (square, kind) not in self._drives:
            self._drives[square, kind] = {square: 0, **within_reach(self._open, square, kind)}
        return self._drives[square, kind]

    def _line(self, land: str, target: Square) -> _FiringSquares:
        if (land, target) not in self._lines:
            line = self._lines[land, target] = {}
            for way in DIRECTIONS:
                shots = 1
                for square in ray(land, target, way):
                    if (terrain := terrain_at(land, square)) is Terrain.MOUNTAIN:
                        break
                    line[square] = way.turned(4), shots
                    shots += terrain in AFTER_SHOT
        return self._lines[land, target]
