"""When the computer must press on, and the plans that would do so."""

from retro.tanks.computer.bits import BIT, price, spots_in
from retro.tanks.computer.board import Board
from retro.tanks.computer.costs import drives, enemy_shot_costs, open_road
from retro.tanks.computer.evaluation import Evaluator
from retro.tanks.computer.progress import Progress
from retro.tanks.computer.tank_plans import TANKS_TRIED, TankPlan, advance, assault, march

MOST_IDLE = 5
_WAYS_TRIED = 5
_FREE_TURNS = 2
"""The idle turns that the expert takes before it will pay anything to press on."""
_PRICE = 2
"""What it pays after one more, in thousandths of a tank."""
_LONG_GAME = 110
"""After so many turns it pays double, and soon far more."""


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
        reach = drives(BIT[mover.spot], open_road(board, mover.tank.forest), points)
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
