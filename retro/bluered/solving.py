"""Winning a scenario without a person: from its stored moves, by search, or by the computer."""

from functools import partial

from retro.bluered.game import BlueRed
from retro.bluered.scenarios.best_play import puzzle_solution
from retro.bluered.scenarios.scenario import Scenario
from retro.errors import Refused
from retro.play.scenario import PUZZLE
from retro.play.solving import played, won_by_computer
from retro.work import finish

MOST_TURNS = 100
"""Enough to fill the board."""


def solved(scenario: Scenario, side: str) -> BlueRed:
    """A whole game that the player wins. Raises `Refused` if none is found."""
    if side != scenario.player:
        raise Refused(f"can be played only as {scenario.player}")
    begin = partial(BlueRed.of_scenario, scenario)
    if scenario.solution or scenario.kind == PUZZLE:
        return played(begin(0), finish(puzzle_solution(scenario)))
    return won_by_computer(begin, MOST_TURNS)
