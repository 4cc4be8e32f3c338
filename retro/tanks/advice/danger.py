"""What the enemy could destroy in its next turn, with one tank, and how likely that is."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple, TypeVar

from retro.tanks.rules import Action, Position
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import ENEMY, Kind, Square
from retro.tanks.search.bits import BIT, FAR, HEADINGS, beside, prices, spot_of, square_of
from retro.tanks.search.board import Tank, board_of
from retro.tanks.search.costs import Obstacles, open_road, reach_from
from retro.tanks.search.kills import cheapest_kill, last_pieces
from retro.work import Work

_SQUARES = [square_of(spot) for spot in range(len(BIT))]
_STEPS = 150
_CAPITAL_IN_TANKS = 6
T = TypeVar("T")


def within_steps(search: Work[T], otherwise: T) -> T:
    """Its result, if that comes soon enough for a preview. A clock would make it vary."""
    try:
        for _ in range(_STEPS):
            next(search)
    except StopIteration as end:
        result: T = end.value
        return result
    return otherwise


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

    With `leaving`, the tank on that square is taken to have driven away.
    """

    def __init__(self, position: Position, dice: Dice, leaving: Square | None = None) -> None:
        self._pieces, self._dice, self._most = position.pieces, dice, dice.rolls[-1]
        board = board_of(replace(position, to_move=ENEMY[position.to_move]))
        self._board = (
            board._replace(them=board.them.without(spot_of(leaving))) if leaving else board
        )
        self._movers = [] if position.result else board.us.movers()
        own = (at for at, piece in position.pieces.items() if piece.side == position.to_move)
        self._own = sorted(at for at in own if at != leaving)

    def threat(self, square: Square) -> Work[Threat | None]:
        """The threat to the piece on a square."""
        spot, board, least = spot_of(square), self._board, self._least.get(square)
        if least is None:
            return None
        # The bound is nearly always the answer, and a search that stops there is far quicker.
        for most in sorted({min(least + spare, self._most) for spare in (0, 4, self._most)}):
            if kill := (yield from cheapest_kill(board, self._movers, spot, most)):
                return Threat(kill.points, chance_of(self._dice, kill.points), kill.actions)
        return None

    def threats(self) -> Work[dict[Square, Threat]]:
        """Every piece that is in danger."""
        found = {}
        for square in self._own:
            if threat := (yield from self.threat(square)):
                found[square] = threat
        return found

    def worst_chance(self, pieces: Iterable[Square]) -> float:
        """The greatest chance among these pieces, at once. After a long search it errs high."""
        worst = 0.0
        bounds = sorted((self._least[at], at) for at in pieces if at in self._least)
        for least, square in bounds:
            bound = Threat(least, chance_of(self._dice, least), ())
            if bound.chance > worst and (threat := within_steps(self.threat(square), bound)):
                worst = max(worst, threat.chance)
        return worst

    def chances(self) -> dict[Square, float]:
        """The chance for every square at once, leaving out the safe ones.

        It is never too low. It can be too high where a forest tank would have to turn its turret
        to shoot its road clear, or drive round the target; `threat` counts those too.
        """
        odds = _chances(self._dice)
        return {at: odds[cost] for at, cost in self._least.items()}

    def own_risks(self) -> dict[Square, float]:
        """The same bound, for each of the mover's pieces."""
        risks = self.chances()
        return {at: risks.get(at, 0) for at in self._own}

    def stake(self, square: Square, chance: float) -> float:
        """The tanks' worth that a risk to this piece stands to lose."""
        return chance * (_CAPITAL_IN_TANKS if self._pieces[square].kind is Kind.CAPITAL else 1)

    def at_stake(self) -> float:
        return sum(self.stake(at, risk) for at, risk in self.own_risks().items())

    @cached_property
    def _least(self) -> dict[Square, int]:
        """A lower bound on the points needed, for each square where that is within the roll."""
        board = self._board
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
            reach = reach_from(spots, obstacles.tolls[tank.forest], most - 1)
            for heading, guns in enumerate(ready):
                delay = spent + tank.turning(heading)
                guns[delay:] = map(or_, guns[delay:], reach)
        volleys = map(obstacles.volleys, ready, HEADINGS)
        layers = [reduce(or_, hit) for hit in zip(*volleys, strict=True)]
        costs = zip(_SQUARES, prices(layers), strict=True)
        return {square: cost for square, cost in costs if 0 < cost < FAR}
