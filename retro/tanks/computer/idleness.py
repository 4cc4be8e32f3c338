"""How long a side has been idle, worked out from the game's actions, and how it presses on.

A turn is idle if it fires no shot, and leaves no tank nearer to a shot at an enemy capital than
that tank has been since the side last fired. So driving back and forth is idle too.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, tee

from retro.tanks.computer.evaluation import Evaluator
from retro.tanks.rules import Action, Deploy, Fire, Move, Roll, Undo
from retro.tanks.rules.land import step
from retro.tanks.search.bits import BIT, price, spot_of, spots_in
from retro.tanks.search.board import TYPES, Board, Mover, Tank
from retro.tanks.search.costs import capital_routes, enemy_shot_costs, open_road, reach_from
from retro.tanks.search.plans import TANKS_TRIED, TankPlan, advance, assault, march

MOST_IDLE = 5
_WAYS_TRIED = 5
_FREE_TURNS = 2
"""The idle turns that the expert takes before it will pay anything to press on."""
_PRICE = 2
"""What it pays after one more, in thousandths of a tank."""
_LONG_GAME = 110
"""After so many turns it pays double, and soon far more."""
_MOST_TURNS = 200
"""How many of its own turns a side looks back over."""


class Progress:
    """The idle turns that the side to move has just had, and how near each tank has been."""

    def __init__(self, board: Board, history: Iterable[Action] = ()) -> None:
        """`history` is the game's actions, newest first."""
        history, self._history = tee(history)
        routes = capital_routes(board, board.us, board.them)[1]
        self._costs = [routes.prices(Tank(forest, board.us.facing)) for forest in TYPES]
        turns = list(islice(_turns_since_firing(history), _MOST_TURNS))
        self._nearest: dict[int, int] = {}
        ages = []
        for spot, tank in board.us.tanks.items():
            costs = [self._costs[tank.forest][at] for at in _trail(spot, turns)]
            self._nearest[spot] = min(costs)
            # The turns since it first came that near. The newest of `turns` is the one in hand.
            ages.append(len(turns) - 1 - costs[::-1].index(min(costs)))
        self.idle_turns = max(0, min(ages, default=len(turns) - 1))
        self.least_retreat = min((-self.gain(m, m.spot) for m in board.us.movers()), default=0)
        """The fewest points that any tank must drive to be as near as it has been."""

    @cached_property
    def turns_played(self) -> int:
        """Both sides' turns so far. Only this reads the whole history."""
        return sum(isinstance(action, Roll) for action in self._history)

    def gain(self, mover: Mover, end: int) -> int:
        """How many points nearer than ever a tank would be on a spot. Negative if it is farther."""
        costs = self._costs[mover.tank.forest]
        return self._nearest.get(mover.spot, costs[mover.spot]) - costs[end]

    def is_made_by(self, plans: Iterable[TankPlan]) -> bool:
        return any(plan.shots or self.gain(plan.mover, plan.end) > 0 for plan in plans)


def _turns_since_firing(history: Iterable[Action]) -> Iterator[list[Move | Deploy]]:
    """The drives of each turn of the side to move, all newest first, back to its last shot."""
    drives: list[Move | Deploy] = []
    ours, undone = True, False
    for action in history:
        if isinstance(action, Roll):
            if ours:
                yield drives
            drives, ours, undone = [], not ours, False
        elif ours and not undone:
            if isinstance(action, Fire):
                return
            undone = isinstance(action, Undo)
            if isinstance(action, Move | Deploy):
                drives.append(action)


def _trail(spot: int, turns: list[list[Move | Deploy]]) -> list[int]:
    """Where a tank is, and where it was before each of the turns."""
    trail, housed = [spot], False
    for drives in turns:
        for drive in drives:
            if not housed and spot_of(step(drive.square, drive.direction)) == spot:
                spot, housed = spot_of(drive.square), isinstance(drive, Deploy)
        trail.append(spot)
    return trail


def must_press_on(progress: Progress, evaluator: Evaluator) -> bool:
    """Whether waiting longer could make too many idle turns. It allows a turn for a poor roll,
    and more if every tank has retreated and must first come back."""
    catching_up = 2 * progress.least_retreat // evaluator.ours.mean
    return progress.idle_turns >= max(1, MOST_IDLE - 1 - catching_up)


def price_of_progress(progress: Progress) -> int:
    """The most worth that the expert gives up to end its idle turns. It grows as they go on, and
    as the game does. So a cheap step is taken soon, and a costly one only if no better comes."""
    if progress.idle_turns <= _FREE_TURNS:
        return 0
    early = _PRICE * (progress.idle_turns - _FREE_TURNS) ** 2
    return early + early * progress.turns_played**4 // _LONG_GAME**4


def ways_forward(
    board: Board, points: int, evaluator: Evaluator, progress: Progress, urge: int
) -> list[TankPlan]:
    """The most promising plans that make progress, each point of which is worth `urge`. If there
    are none, the one that comes nearest."""
    verdict, feared = evaluator.verdict(board), evaluator.feared
    enemy_costs = enemy_shot_costs(board, evaluator.theirs.most)
    scores = {}
    for mover, here in verdict.standing.items():
        worth = verdict.posts(mover.tank)
        reach = reach_from(BIT[mover.spot], open_road(board, mover.tank.forest), points)
        ends = {
            end: worth(end) - here + urge * gain - feared[enemy_costs[end]]
            for end in spots_in(reach[-1])
            if (gain := progress.gain(mover, end)) > 0
        }
        if ends:
            end = max(ends, key=ends.__getitem__)
            scores[TankPlan(mover, end, mover.tank.turret, 0, price(reach, end) or 0)] = ends[end]
    if scores:
        return sorted(scores, key=scores.__getitem__, reverse=True)[:_WAYS_TRIED]
    aim = assault(board, board.them.capitals)
    movers = aim.nearest(board.us.movers())[:TANKS_TRIED]
    marches = [way for mover in movers if (way := march(board, aim, mover, points))]
    way = max(
        marches,
        key=lambda way: (way.shots, progress.gain(way.mover, way.end)),
        default=advance(board, points),
    )
    return [way] if way else []
