"""What a review needs to know of a game: who is ahead, what is better, and how to say so."""

from math import tanh
from typing import Any, NamedTuple

from retro.errors import Refused
from retro.work import Work, in_one_step


def chance_from(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


class Blunder(NamedTuple):
    """A piece that a turn left in danger, and a way to play the turn that would have saved it."""

    square: Any
    risk: float
    comment: str
    safe_actions: list[Any]
    safe_risk: float
    safe_comment: str


class Analyst:
    """One game's computer player, asked for its opinion.

    Each game overrides these. As it stands it serves a replay, and refuses a debrief.
    """

    kill_word = "kill"
    """The game's word for what `losers` reports."""
    suspects = 10
    """How many turns are searched for a better move: those that lost the most chance."""

    def name(self, side: str) -> str:
        """As it stands inside a sentence."""
        return side

    def roll(self, position: Any) -> int:
        """What has just been rolled, or 0 in a game without dice."""
        return 0

    def losers(self, before: Any, action: Any) -> set[str]:
        """The sides that an action costs a piece."""
        return set()

    def chance(self, position: Any) -> Work[float]:
        """That the side to move wins a game that is not over. Before a roll, over all rolls."""
        raise Refused("This game has no debrief.")

    def careful_chance(self, position: Any) -> Work[float]:
        """The same by a longer search, if the game has one."""
        return self.chance(position)

    def plans(self, position: Any, played: list[Any]) -> Work[list[list[Any]]]:
        """Some good ways to play the whole turn, or none if what was played is beyond blame."""
        return in_one_step(list)

    def blunder(self, position: Any, played: list[Any]) -> Work[Blunder | None]:
        """One that anybody can check on the board, however little it moved the chance."""
        return in_one_step(lambda: None)

    def comment(self, position: Any, actions: list[Any]) -> Work[str]:
        """What a whole turn does, and what it allows."""
        return in_one_step(str)
