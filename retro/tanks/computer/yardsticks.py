"""Two fixed levels to measure the others by: the baseline, and the camper."""

from retro.play.rng import Rng
from retro.tanks.computer.evaluation import odds_of, piece_worth
from retro.tanks.rules.army import Dice
from retro.tanks.search.bits import BIT, spots_in
from retro.tanks.search.board import Board, Mover
from retro.tanks.search.costs import enemy_shot_costs, open_road, reach_from
from retro.tanks.search.plans import TankPlan, advance, after, kills

FIELDED = 6


def baseline(board: Board, points: int, rng: Rng) -> list[TankPlan]:
    plans = []
    while points and not board.them.beaten:
        shots = rng.shuffled([tank_plan for _, tank_plan in kills(board, points)])
        tank_plan = min(shots, key=lambda shot: shot.cost) if shots else advance(board, points)
        if tank_plan is None:
            break
        plans.append(tank_plan)
        board, points = after(board, tank_plan), points - tank_plan.cost
    return plans


def camper(board: Board, points: int, enemy_dice: Dice, rng: Rng) -> list[TankPlan]:
    plans: list[TankPlan] = []
    while points and not board.them.beaten:
        tank_plan = _kill(board, points, rng) or _safe_drive(board, points, enemy_dice)
        if tank_plan is None:
            break
        plans.append(tank_plan)
        board, points = after(board, tank_plan), points - tank_plan.cost
    return plans


def _kill(board: Board, points: int, rng: Rng) -> TankPlan | None:
    """The cheapest way to destroy the most valuable piece in reach."""
    found = rng.shuffled(kills(board, points))
    found.sort(key=lambda kill: (-piece_worth(board.them, kill[0]), kill[1].cost))
    return found[0][1] if found else None


def _safe_drive(board: Board, points: int, enemy_dice: Dice) -> TankPlan | None:
    """Move the tank in most danger to safety, or else bring one out of a warehouse."""
    odds, enemy_costs = odds_of(enemy_dice), enemy_shot_costs(board, enemy_dice.rolls[-1])

    def risk(spot: int) -> int:
        return odds.at_least[enemy_costs[spot]]

    def safest(mover: Mover) -> TankPlan | None:
        layers = reach_from(BIT[mover.spot], open_road(board, mover.tank.forest), points)
        options = [
            TankPlan(mover, end, mover.tank.turret, 0, cost)
            for cost in range(1, points + 1)
            for end in spots_in(layers[cost] ^ layers[cost - 1])
        ]
        return min(options, key=lambda drive: risk(drive.end), default=None)

    movers = board.us.movers()
    in_danger = [mover for mover in movers if not mover.housed and risk(mover.spot)]
    for mover in sorted(in_danger, key=lambda mover: -risk(mover.spot)):
        if (drive := safest(mover)) and risk(drive.end) < risk(mover.spot):
            return drive
    if len(board.us.tanks) >= FIELDED:
        return None
    exits = [drive for mover in movers if mover.housed and (drive := safest(mover))]
    return min(exits, key=lambda drive: risk(drive.end), default=None)
