"""Who is likely to win a battle: how the armies stand after what the next roll can shoot."""

from collections.abc import Callable, Mapping
from math import log

from retro.play.analyst import chance_from
from retro.tanks.advice.danger import chance_of
from retro.tanks.computer.evaluation import odds_of
from retro.tanks.rules import Position
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import ENEMY, Side
from retro.tanks.search.bits import FAR
from retro.tanks.search.board import Board, Force, Tank, board_of
from retro.tanks.search.costs import capital_routes
from retro.tanks.search.plans import TankPlan, after, kills
from retro.tanks.search.wins import winning_turn
from retro.work import Work

WEIGHTS = (1.9, 1.0, 2.3)
"""The log-odds for each of `leads`. The first and last are fitted to the computer's own games."""
KEPT = 0.4
"""The share of a kill's worth that is counted, since the tank that fires is often shot in turn."""
_VICTIMS, _MOST_BOARDS = 3, 24
"""How many kills are followed from each board, and from how many boards in all."""
_USUAL_ROLL = 20


def afforded(searches: int, dice: Dice) -> int:
    """So many searches with the usual dice, and fewer with greater ones, which make each slower."""
    return max(1, min(searches, searches * _USUAL_ROLL // dice.rolls[-1]))


def _nearness(board: Board, attacker: Force, defender: Force, dice: Dice) -> float:
    """1 for a tank beside the last capital, and a half for one that is an average roll away."""
    routes, mean = capital_routes(board, attacker, defender)[1], odds_of(dice).mean
    costs = (
        routes.prices(Tank(mover.tank.forest, attacker.facing))[mover.spot]
        for mover in attacker.movers()
    )
    return mean / (mean + min(costs, default=FAR)) / defender.capitals.bit_count()


def leads(board: Board, ours: Dice, theirs: Dice) -> tuple[float, float, float]:
    """How far the side to move is ahead in tanks, in capitals, and in the race for the capitals."""
    _, us, them = board
    return (
        log(us.strength / them.strength),
        log(us.capitals.bit_count() / them.capitals.bit_count()),
        _nearness(board, us, them, ours) - _nearness(board, them, us, theirs),
    )


def _standing(board: Board, ours: Dice, theirs: Dice) -> float:
    if board.them.beaten or board.us.beaten:
        return float(board.them.beaten)
    return chance_from(sum(map(float.__mul__, WEIGHTS, leads(board, ours, theirs))))


def _prospects(board: Board, most: int, ours: Dice, theirs: Dice) -> Work[list[tuple[int, float]]]:
    """What can be done with up to so many points: each a cost, and the chance that it leaves."""
    found, standing = [], _standing(board, ours, theirs)
    queue, boards = [(0, board)], afforded(_MOST_BOARDS, ours)
    for looked_at, (spent, now) in enumerate(queue):
        yield None
        share = 1 if now.them.beaten else KEPT
        found.append((spent, standing + share * (_standing(now, ours, theirs) - standing)))
        if looked_at < boards and spent < most and not now.them.beaten:
            cheapest: dict[int, TankPlan] = {}
            for victim, plan in sorted(kills(now, most - spent), key=lambda kill: kill[1].cost):
                cheapest.setdefault(victim, plan)
            plans = list(cheapest.values())[: _VICTIMS if spent else None]
            queue += [(spent + plan.cost, after(now, plan)) for plan in plans]
    while most and (win := (yield from winning_turn(board, most))):
        cost = sum(plan.cost for plan in win)
        found.append((cost, 1.0))
        most = cost - 1
    return found


def winning_chance(
    position: Position,
    dice: Mapping[Side, Dice],
    adjust: Callable[[float, int], float] = lambda chance, roll: chance,
) -> Work[float]:
    """For the side to move: with its roll if it has one, or else over all its rolls.

    `adjust` may change the chance that each roll leaves.
    """
    ours, theirs = dice[position.to_move], dice[ENEMY[position.to_move]]
    prospects = yield from _prospects(
        board_of(position), position.points or ours.rolls[-1], ours, theirs
    )

    def with_roll(points: int) -> float:
        return adjust(max(chance for cost, chance in prospects if cost <= points), points)

    if position.points:
        return with_roll(position.points)
    return sum(
        (chance_of(ours, roll) - chance_of(ours, roll + 1)) * with_roll(roll) for roll in ours.rolls
    )
