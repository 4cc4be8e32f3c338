"""What a tank on each spot can expect from a raid on the enemy's capital.

This is value iteration over the dice, with the enemy's tanks taken to stay where they are. It finds
the least guarded route, the safe spots on the way, and the gaps that are worth a high roll.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retro.tanks.computer.evaluation import SURE, odds_of
from retro.tanks.computer.stance import Stance
from retro.tanks.rules.army import Dice
from retro.tanks.search.bits import SIZE, WIDTH, prices
from retro.tanks.search.board import TYPES, Board, Tank
from retro.tanks.search.costs import Aim, capital_routes, enemy_shot_costs

_DISCOUNT = 94
"""The percentage of a raid's worth that is left after each turn of delay."""
_LONGEST_RAID = 110
"""In points."""
_MOST_TURNS = 30
_MOST_TOLL = 3
_NEVER = -(10**6)
_GAP = bytes(WIDTH)


def raid_worth(board: Board, ours: Dice, theirs: Dice, stance: Stance) -> list[list[int]]:
    """For each type of tank and each spot, the worth of ending this turn there."""
    routes = capital_routes(board, board.us, board.them)[1]
    enemy_costs = enemy_shot_costs(board, theirs.rolls[-1])
    return _solved(routes, board.us.facing, enemy_costs, (ours, theirs), stance)


def _joined(water: bytes, forest: bytes) -> NDArray[np.int32]:
    """Both types' maps as one array, with a blank row between them and at each end."""
    return np.frombuffer(_GAP.join((b"", water, forest, b"")), np.uint8).astype(np.int32)


@lru_cache(maxsize=2)
def _solved(
    routes: Aim, facing: int, enemy_costs: bytes, dice: tuple[Dice, Dice], stance: Stance
) -> list[list[int]]:
    ours, theirs = map(odds_of, dice)
    to_capital = _joined(*(routes.prices(Tank(forest, facing)) for forest in TYPES))
    tolls = _joined(*(prices([0, a, a | b, a | b | c]) for a, b, c in routes.view.tolls))
    shot = np.array(theirs.at_least, np.int32)[_joined(enemy_costs, enemy_costs)]
    wins = to_capital <= np.arange(ours.most + 1)[:, None]
    chances = np.array(ours.exactly, np.int32)[:, None]
    onward = np.zeros_like(tolls)
    for _ in range(min(_MOST_TURNS, 2 + _LONGEST_RAID // ours.mean)):
        stopping = ((SURE - shot) * onward - shot * stance.raid_loss) // SURE
        by_roll = np.where(wins, stance.raid_prize, _best_in_reach(stopping, tolls, ours.most))
        onward = (chances * by_roll).sum(0, np.int32) // SURE * _DISCOUNT // 100
    # The loss of the tank on this first stop is left to `exchanges`, which counts the reply too.
    worth: list[int] = ((SURE - shot) * np.maximum(onward, 0) // SURE).tolist()
    return [worth[WIDTH : WIDTH + SIZE], worth[2 * WIDTH + SIZE : -WIDTH]]


def _best_in_reach(
    worth: NDArray[np.int32], tolls: NDArray[np.int32], most: int
) -> NDArray[np.int32]:
    """Row n gives each spot the highest `worth` that a drive of n points or fewer can reach."""
    size, blocked = len(tolls), (tolls == 0) | (tolls > _MOST_TOLL)
    # The first rows stand for a negative number of points, so that any toll can be looked back by.
    best = np.full((_MOST_TOLL + most + 1, size), _NEVER, np.int32)
    best[_MOST_TOLL] = worth
    toll_paid = np.where(blocked, 0, _MOST_TOLL - tolls) * size + np.arange(size)
    barrier = np.where(blocked, _NEVER, 0).astype(np.int32)
    for points in range(1, most + 1):
        entering = best[points:].take(toll_paid) + barrier
        row = best[_MOST_TOLL + points, WIDTH:-WIDTH]
        np.maximum(entering[: -2 * WIDTH], entering[2 * WIDTH :], out=row)
        np.maximum(row, entering[WIDTH - 1 : -WIDTH - 1], out=row)
        np.maximum(row, entering[WIDTH + 1 : -WIDTH + 1], out=row)
        np.maximum(row, best[_MOST_TOLL + points - 1, WIDTH:-WIDTH], out=row)
    return best[_MOST_TOLL:]
