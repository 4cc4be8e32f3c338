"""Sharing out a turn's points among the tanks, so that they gain the most by driving."""

from collections.abc import Iterable

from retro.play.rng import Rng
from retro.tanks.computer.evaluation import Evaluation
from retro.tanks.search.bits import BIT, beside, price, spots_in
from retro.tanks.search.board import TYPES, Board, Mover
from retro.tanks.search.costs import open_road, reach_from
from retro.tanks.search.plans import TANKS_TRIED, TankPlan, after

LEAST_GAIN = 2
"""A drive has to gain this much a point, so that tanks do not fidget."""

Share = tuple[int, tuple[TankPlan, ...]]
"""A gain, and the drives that make it."""


def share_out(board: Board, points: int, verdict: Evaluation, rng: Rng) -> Share:
    """The drives that gain most for the points, each tank being judged alone."""
    movers = worth_trying(board, verdict, rng)
    return best_share((_drives(board, mover, points, verdict) for mover in movers), points)


def best_share(options: Iterable[list[tuple[int, TankPlan]]], points: int) -> Share:
    """Given each tank's drives with their gains, choose at most one a tank: a knapsack problem."""
    shares: list[Share] = [(0, ())] * (points + 1)
    for drives_of_one in options:
        before = list(shares)
        for gain, tank_plan in drives_of_one:
            for spent in range(tank_plan.cost, points + 1):
                total, plans = before[spent - tank_plan.cost]
                if total + gain > shares[spent][0]:
                    shares[spent] = total + gain, (*plans, tank_plan)
    return shares[points]


def worth_trying(board: Board, verdict: Evaluation, rng: Rng) -> list[Mover]:
    """The tanks to consider. Of a big army: the best placed, the worst placed and a few others."""
    roads = [open_road(board, forest) for forest in TYPES]
    can_move = [beside(quick | slow) for quick, slow, _ in roads]
    movers = rng.shuffled([m for m in verdict.standing if can_move[m.tank.forest] & BIT[m.spot]])
    ranked = sorted(movers, key=verdict.standing.__getitem__)
    return list(dict.fromkeys([*ranked[:-6:-1], *ranked[:2], *movers]))[:TANKS_TRIED]


def _drives(
    board: Board, mover: Mover, points: int, verdict: Evaluation
) -> list[tuple[int, TankPlan]]:
    """A tank's best drive at each cost, with its gain, if that beats every cheaper one."""
    worth = verdict.posts(mover.tank)
    layers = reach_from(BIT[mover.spot], open_road(board, mover.tank.forest), points)
    options, most = [], 0
    for cost in range(1, points + 1):
        if ring := spots_in(layers[cost] ^ layers[cost - 1]):
            end = max(ring, key=worth)
            gain = worth(end) - verdict.standing[mover] - LEAST_GAIN * cost
            if gain > most:
                options.append((most := gain, TankPlan(mover, end, mover.tank.turret, 0, cost)))
    return options


def in_turn(board: Board, wanted: Iterable[TankPlan], points: int) -> list[TankPlan]:
    """The drives were chosen one tank at a time: drop any that another has got in the way of."""
    plans = []
    for tank_plan in wanted:
        spot, tank, housed = tank_plan.mover
        cost = price(reach_from(BIT[spot], open_road(board, tank.forest), points), tank_plan.end)
        if cost is None or (housed and not board.us.reserve[tank.forest]):
            continue
        cost += tank.turning(tank_plan.heading)
        if cost <= points:
            plans.append(tank_plan._replace(cost=cost))
            board, points = after(board, plans[-1]), points - cost
    return plans
