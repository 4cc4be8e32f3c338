"""The cheapest ways for one tank to shoot something, with no harm to its own side."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from retro.tanks.advice.danger import within_steps
from retro.tanks.rules import Action, Deploy, Fire, Move, Position, Turn
from retro.tanks.rules.land import (
    AFTER_SHOT,
    DIRECTIONS,
    FACING_ENEMY,
    FIRE_COST,
    TURRET_COST,
    Direction,
    Kind,
    Square,
    Terrain,
    ray,
    terrain_at,
)
from retro.tanks.rules.routes import way_to, within_reach
from retro.tanks.search.bits import BIT, Layers, mask_of, price, spot_of
from retro.tanks.search.board import Board, Mover, Tank, board_of
from retro.tanks.search.costs import Obstacles, danger
from retro.tanks.search.kills import cheapest_kill


class _Stand(NamedTuple):
    """A place to fire from, and the points for the drive, the turret and the shots together."""

    points: int
    square: Square
    direction: Direction
    shots: int


class Gunner:
    """The tank on a square, or one of that `kind` from the warehouse there.

    No shot of its ever meets a piece of its own side, or one of the `spared` squares.
    """

    def __init__(
        self, position: Position, start: Square, kind: Kind, spared: Collection[Square] = ()
    ) -> None:
        self._position, self._start, self._kind = position, start, kind
        piece = position.pieces[start]
        self._housed, self._turret = not piece.turret, piece.turret or FACING_ENEMY[piece.side]
        own = {at for at, other in position.pieces.items() if other.side == piece.side}
        self._walls = {*own, *spared} if self._housed else {*own, *spared} - {start}
        self.reach = within_reach(position, start, kind)

    def drive(self, end: Square) -> list[Action]:
        return [
            Deploy(at, self._kind, way) if self._housed and at == self._start else Move(at, way)
            for at, way in way_to(self._start, end, self.reach)
        ]

    def shots_at(self, target: Square, standing: bool = False) -> list[list[Action]]:
        """Every cheapest way that the points pay for. With `standing`, the tank does not drive."""
        least = price(self._bounds, spot_of(target))
        if least is None or target in self._walls:
            return []
        stands = [s for s in self._stands(target) if not standing or s.square == self._start]
        points = min((stand.points for stand in stands), default=self._position.points + 1)
        if least < points and not standing and (way := self._shooting_a_road(target, points - 1)):
            return [way]
        return [self._actions(stand) for stand in stands if stand.points == points]

    def _stands(self, target: Square) -> Iterator[_Stand]:
        position = self._position
        costs = self.reach if self._housed else {self._start: 0, **self.reach}
        for direction in DIRECTIONS:
            turning = TURRET_COST[self._kind] * abs(self._turret.eighths_to(direction))
            shots = 1
            for square in ray(position.land, target, direction.turned(4)):
                if square in costs:
                    points = costs[square] + turning + shots * FIRE_COST
                    if points <= position.points:
                        yield _Stand(points, square, direction, shots)
                terrain = terrain_at(position.land, square)
                if terrain is Terrain.MOUNTAIN or square in self._walls:
                    break
                shots += terrain in AFTER_SHOT
                shots += square in position.pieces and square != self._start

    def _actions(self, stand: _Stand) -> list[Action]:
        eighths = self._turret.eighths_to(stand.direction)
        turning = [Turn(stand.square, eighths > 0)] * abs(eighths)
        return [*self.drive(stand.square), *turning, *[Fire(stand.square)] * stand.shots]

    @cached_property
    def _mover(self) -> Mover:
        tank = Tank(self._kind is Kind.FOREST, DIRECTIONS.index(self._turret))
        return Mover(spot_of(self._start), tank, self._housed)

    @cached_property
    def _board(self) -> Board:
        """To the search, whatever must not be hit is a mountain."""
        board, walls = board_of(self._position), mask_of(map(spot_of, self._walls))
        ground = board.ground._replace(mountain=board.ground.mountain | walls)
        return board._replace(ground=ground)

    @cached_property
    def _bounds(self) -> Layers:
        """What might be hit with 0, 1, 2... points. It spares most searches."""
        spot, tank, housed = self._mover
        walls = mask_of(spot_of(at) for at in self._walls if at in self._position.pieces)
        obstacles = Obstacles(board_of(self._position), walls, 0 if housed else BIT[spot])
        stores = BIT[spot] if housed else 0
        return danger(obstacles, [(tank, BIT[spot])], stores, self._position.points)

    def _shooting_a_road(self, target: Square, most: int) -> list[Action]:
        """A way that first shoots something, and then drives over what is left of it."""
        board, spot = self._board, spot_of(target)
        if target not in self._position.pieces:  # the search hunts pieces, and this falls alike
            board = board._replace(
                ground=board.ground._replace(building=board.ground.building & ~BIT[spot]),
                them=board.them._replace(warehouses=board.them.warehouses | BIT[spot]),
            )
        kill = within_steps(cheapest_kill(board, [self._mover], spot, most), None)
        return [*kill.actions] if kill else []
