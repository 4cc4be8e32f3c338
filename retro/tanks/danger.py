"""What the enemy could destroy in its next turn, with one tank, and how likely that is."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple

from retro.tanks.army import Dice
from retro.tanks.cheapest_kill import cheapest_kill, last_pieces
from retro.tanks.computer.bits import BIT, FAR, HEADINGS, beside, prices, spot_of, square_of
from retro.tanks.computer.board import WATER_TANK, Board, Tank, board_of
from retro.tanks.computer.costs import Obstacles, drives, open_road
from retro.tanks.land import ENEMY, Square
from retro.tanks.rules import Action, Position

_SQUARES = [square_of(spot) for spot in range(len(BIT))]


class Threat(NamedTuple):
    """The enemy's cheapest way to destroy something, and the chance of a roll that pays for it."""

    points: int
    chance: float
    actions: tuple[Action, ...]


@cache
def _chances(dice: Dice) -> dict[int, float]:
    ways = dice.ways
    return {
        points: sum(count for roll, count in ways.items() if roll >= points) / ways.total()
        for points in range(dice.rolls[-1] + 1)
    }


def chance_of(dice: Dice, points: int) -> float:
    """The chance of rolling that many points or more."""
    return _chances(dice).get(points, 0.0)


class Danger:
    """The threats to the side to move, were its turn to end now. `dice` are the enemy's.

    With `leaving`, the tank on that square is taken to have driven to whichever free square is
    asked about. With `attacker`, only the enemy tank or warehouse on that square counts.
    """

    def __init__(
        self,
        position: Position,
        dice: Dice,
        leaving: Square | None = None,
        attacker: Square | None = None,
    ) -> None:
        self._dice, self._most = dice, dice.rolls[-1]
        self._board = board = board_of(replace(position, to_move=ENEMY[position.to_move]))
        self._vacated = (
            board._replace(them=board.them.without(spot_of(leaving))) if leaving else board
        )
        movers = [] if position.result else board.us.movers()
        self._movers = [m for m in movers if attacker is None or m.spot == spot_of(attacker)]
        side = position.to_move
        self._own = sorted(at for at, piece in position.pieces.items() if piece.side == side)

    def threat(self, square: Square) -> Threat | None:
        """The threat to the piece on a square, or else to a tank that drove there."""
        spot, board = spot_of(square), self._board
        if not board.them.pieces & BIT[spot]:
            board = self._vacated._replace(them=self._vacated.them.with_tank(spot, WATER_TANK))
            least = self._least_vacated.get(square)
        else:
            least = self._least.get(square)
        if least is None:
            return None
        # The bound is nearly always the answer, and a search that stops there is far quicker.
        for most in sorted({min(least + spare, self._most) for spare in (0, 4, self._most)}):
            if kill := cheapest_kill(board, self._movers, spot, most):
                return Threat(kill.points, chance_of(self._dice, kill.points), kill.actions)
        return None

    def threats(self, between: Callable[[], object] = lambda: None) -> dict[Square, Threat]:
        """Every piece that is in danger. `between` is called before each, and may raise."""
        found = {}
        for square in self._own:
            between()
            if threat := self.threat(square):
                found[square] = threat
        return found

    def chances(self) -> dict[Square, float]:
        """The chance for every square at once, leaving out the safe ones.

        It is never too low. It can be too high where a forest tank would have to turn its turret
        to shoot its road clear, or drive round the target; `threat` counts those too.
        """
        odds = _chances(self._dice)
        return {at: odds[cost] for at, cost in self._least_vacated.items()}

    @cached_property
    def _least(self) -> dict[Square, int]:
        return self._least_points(self._board)

    @cached_property
    def _least_vacated(self) -> dict[Square, int]:
        return self._least_points(self._vacated)

    def _least_points(self, board: Board) -> dict[Square, int]:
        """A lower bound on the points needed, for each square where that is within the roll."""
        # With one more tank somewhere, the side's other tanks are never its last.
        walls = last_pieces(board) & (board.us.capitals | board.them.capitals)
        obstacles, most = Obstacles(board, walls), self._most
        # Where each kind of tank can start, by what it has spent to leave a warehouse.
        fleets: dict[tuple[Tank, int], int] = {}
        for spot, tank, housed in self._movers:
            doors = (beside(BIT[spot]) & road for road in open_road(board, tank.forest)[:2])
            for spent, spots in enumerate(doors, 1) if housed else [(0, BIT[spot])]:
                fleets[tank.alike, spent] = fleets.get((tank.alike, spent), 0) | spots
        ready = [[0] * most for _ in HEADINGS]
        for (tank, spent), spots in fleets.items():
            reach = drives(spots, obstacles.tolls[tank.forest], most - 1)
            for heading, guns in enumerate(ready):
                delay = spent + tank.turning(heading)
                guns[delay:] = map(or_, guns[delay:], reach)
        volleys = map(obstacles.volleys, ready, HEADINGS)
        layers = [reduce(or_, hit) for hit in zip(*volleys, strict=True)]
        costs = zip(_SQUARES, prices(layers), strict=True)
        return {square: cost for square, cost in costs if 0 < cost < FAR}
