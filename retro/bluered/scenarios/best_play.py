"""A puzzle's best play, for either side."""

from retro.bluered.computer.board import board_of
from retro.bluered.rules import Action, Position, apply
from retro.bluered.scenarios.goals import SAVE, Goal, judged
from retro.bluered.scenarios.proof import Proof, TooLong
from retro.bluered.scenarios.scenario import Scenario
from retro.errors import Refused
from retro.plurals import counted
from retro.work import Work


def _best_defence(goal: Goal, position: Position, turns: int) -> Work[Action]:
    move = yield from Proof(goal).best_defence(board_of(position), 2 * goal.turns - turns)
    return move.action


def defence(goal: Goal, position: Position, turns: int, otherwise: Work[Action]) -> Work[Action]:
    """The enemy's best reply after so many turns of both sides, unless it is too hard to find."""
    try:
        return (yield from _best_defence(goal, position, turns))
    except TooLong:
        return (yield from otherwise)


def _soonest_key(goal: Goal, position: Position, turns: int) -> Work[Action | None]:
    left = 2 * goal.turns - turns
    for plies in [left] if goal.aim == SAVE else range(2, left + 1, 2):
        if move := (yield from Proof(goal).key(board_of(position), plies)):
            return move.action
    return None


def best_play(goal: Goal, opening: Position) -> Work[tuple[Action, ...]]:
    """Both sides' moves, in a line that meets the goal. Raises `Refused` if there is none."""
    position, line = opening, list[Action]()
    try:
        while not position.result:
            if position.to_move == opening.to_move:
                action = yield from _soonest_key(goal, position, len(line))
            else:
                action = yield from _best_defence(goal, position, len(line))
            if action is None:
                raise Refused(f"proved that there is no win in {counted(goal.turns, 'turn')}")
            line.append(action)
            position = judged(goal, opening.to_move, apply(position, action)[0], len(line))
    except TooLong as error:
        raise Refused("found no win before the search grew too long. There may be one") from error
    return tuple(line)


def puzzle_solution(scenario: Scenario) -> Work[tuple[Action, ...]]:
    return scenario.solution or (yield from best_play(scenario.goal, scenario.opening))
