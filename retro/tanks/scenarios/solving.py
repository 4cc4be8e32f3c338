"""Winning a scenario without a person: from its stored moves, by search, or by the computer."""

from collections.abc import Iterable

from retro.errors import Refused
from retro.play.turn_loop import TurnLoop
from retro.tanks.game import Battle
from retro.tanks.rules import Action, Roll
from retro.tanks.scenarios.referee import Referee, new_game
from retro.tanks.scenarios.scenario import PUZZLE, Scenario
from retro.tanks.scenarios.shortest_win import TooLong, shortest_win

TRIES, MOST_TURNS = 5, 40
"""How many games the computer plays to find a win, and the player's turns in each."""


def solved(scenario: Scenario) -> Battle:
    """A whole game that the player wins. Raises `Refused` if none is found."""
    if scenario.solution:
        return _played(scenario, scenario.solution)
    if scenario.kind == PUZZLE:
        return _played(scenario, puzzle_solution(scenario))
    for seed in range(TRIES):
        game = play_out(scenario, seed, "hard")
        if game.position.result == scenario.player:
            return game
    raise Refused(
        f"found no win: the computer tried {TRIES} games of up to {MOST_TURNS} turns. "
        "There may still be one. Win it yourself, and add the record's moves to the file"
    )


def puzzle_solution(scenario: Scenario) -> tuple[Action, ...]:
    """The roll, and the actions that win with it."""
    if scenario.solution:
        return scenario.solution
    (roll,) = scenario.rolls
    try:
        actions = shortest_win(scenario.opening, roll)
    except TooLong as error:
        raise Refused("found no win before the search grew too long. There may be one") from error
    if actions is None:
        raise Refused(f"proved that there is no win with a roll of {roll}")
    return Roll(roll), *actions


def _played(scenario: Scenario, actions: Iterable[Action]) -> Battle:
    loop = TurnLoop(new_game(scenario, 0))
    Referee(scenario, loop)
    for action in actions:
        if loop.seat is not None:
            loop.play(action)
    return loop.game


def play_out(scenario: Scenario, seed: int, level: str) -> Battle:
    """One game of up to `MOST_TURNS`, with a level of the computer in the player's seat."""
    game = new_game(scenario, seed)
    loop = TurnLoop(game)
    referee = Referee(scenario, loop)
    while loop.seat is not None and game.turns < 2 * MOST_TURNS:
        if (action := loop.next_action()) is not None:
            loop.play(action)
        elif game.position.to_move == scenario.player:
            loop.follow(loop.ask(level)())
        elif not referee.plan_enemy_turn():
            loop.follow(loop.ask()())
    return game
