"""Winning a scenario without a person: from its stored moves, by search, or by the computer."""

from functools import partial

from retro.errors import Refused
from retro.play.scenario import PUZZLE
from retro.play.solving import played, played_out, won_by_computer
from retro.tanks.game import Battle
from retro.tanks.rules import Action, Roll
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.search.shortest_win import TooLong, shortest_win
from retro.work import Work, finish


def solved(scenario: Scenario) -> Battle:
    """A whole game that the player wins. Raises `Refused` if none is found."""
    begin = partial(Battle.of_scenario, scenario)
    if scenario.solution or scenario.kind == PUZZLE:
        return played(begin(0), finish(puzzle_solution(scenario)))
    return won_by_computer(begin)


def puzzle_solution(scenario: Scenario) -> Work[tuple[Action, ...]]:
    """The roll, and the actions that win with it."""
    if scenario.solution:
        return scenario.solution
    (roll,) = scenario.rolls
    try:
        actions = yield from shortest_win(scenario.opening, roll)
    except TooLong as error:
        raise Refused("found no win before the search grew too long. There may be one") from error
    if actions is None:
        raise Refused(f"proved that there is no win with a roll of {roll}")
    return Roll(roll), *actions


def play_out(scenario: Scenario, seed: int, level: str) -> Battle:
    """One game, with a level of the computer in the player's seat."""
    return played_out(Battle.of_scenario(scenario, seed), level)
