"""Tank Regime's computer player. The same arguments always give the same plan."""

from collections.abc import Iterable, Mapping

from retro.play.rng import Rng
from retro.tanks.computer.auto_setup import auto_setup
from retro.tanks.computer.idleness import Progress
from retro.tanks.computer.levels import STYLES
from retro.tanks.computer.planner import plan
from retro.tanks.computer.yardsticks import baseline, camper
from retro.tanks.rules import Action, End, Position, apply
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import ENEMY, Side
from retro.tanks.rules.setup import Setup
from retro.tanks.search.board import board_of
from retro.tanks.search.plans import actions_of
from retro.tanks.search.wins import deadlocked, winning_turn
from retro.work import Work

_SETS_UP_AS = {"baseline": "normal", "camper": "hard"}


def set_up(setup: Setup, level: str, seed: int) -> Work[Setup]:
    """Do a side's Map Setup. Raises IllegalAction if the region has no room for an army."""
    return auto_setup(setup, STYLES[_SETS_UP_AS.get(level, level)], Rng(seed))


def plan_turn(
    position: Position,
    level: str,
    seed: int,
    dice: Mapping[Side, Dice],
    history: Iterable[Action] = (),
) -> Work[list[Action]]:
    """The rest of a turn whose dice have been rolled.

    `history` is the game's actions so far, newest first. It tells how long this side has been idle,
    and how long the game is. Without it, the computer takes itself to have had no idle turns.
    """
    board, points, rng = board_of(position), position.points, Rng(seed)
    both = dice[position.to_move], dice[ENEMY[position.to_move]]
    if level == "baseline":
        plans = baseline(board, points, rng)
    elif level == "camper":
        plans = camper(board, points, both[1], rng)
    else:
        style = STYLES[level]
        win = (yield from winning_turn(board, points)) if style.finishes else None
        plans = win or (yield from plan(board, points, style, both, rng, Progress(board, history)))
    actions = actions_of(board, plans)
    for action in actions:
        position = apply(position, action)[0]
    return [*actions, End()] if position.points else actions


def no_win_possible(position: Position) -> bool:
    """True only if neither side can ever win by its own fire."""
    return deadlocked(board_of(position))
