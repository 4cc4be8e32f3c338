"""Winning a scenario without a person: from known moves, or by letting the computer try."""

from collections.abc import Callable, Iterable
from typing import Any

from retro.errors import Refused
from retro.play.game import G
from retro.play.turn_loop import TurnLoop
from retro.work import finish

TRIES, MOST_TURNS = 5, 40
"""How many games the computer plays to find a win, and the player's turns in each."""


def played(game: G, actions: Iterable[Any]) -> G:
    for action in actions:
        if not game.position.result:
            game.play(action)
    return game


def played_out(game: G, level: str, most_turns: int = MOST_TURNS) -> G:
    """With a level of the computer in the player's seat."""
    loop = TurnLoop(game)
    while loop.seat is not None and game.turns < 2 * most_turns:
        if not loop.step():
            loop.follow(finish(loop.ask(level)))
    return game


def won_by_computer(begin: Callable[[int], G], most_turns: int = MOST_TURNS) -> G:
    """`begin` makes an attempt from a seed. Raises `Refused` if none is won."""
    for seed in range(TRIES):
        if (game := played_out(begin(seed), "hard", most_turns)).is_settled:
            return game
    raise Refused(
        f"found no win: the computer tried {TRIES} games of up to {most_turns} turns. "
        "There may still be one. Win it yourself, and add the record's moves to the file"
    )
