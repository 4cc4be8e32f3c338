"""A lesson, mission or puzzle, as a game of either kind plays by it."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

LESSON, MISSION, PUZZLE = KINDS = ("lesson", "mission", "puzzle")
BRONZE, SILVER, GOLD = 1, 2, 3
MEDALS = ("No medal yet", "Bronze", "Silver", "Gold")
GRADES = range(1, 6)

P = TypeVar("P")
A = TypeVar("A")


class Referee(Protocol[P, A]):
    """What a scenario adds to the rules. It keeps no state. `turns` counts those of both sides."""

    @property
    def kind(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def player(self) -> str:
        """The side that the person plays."""

    def judged(self, position: P, turns: int) -> P:
        """The position, with its result if the goal has decided the game."""

    def fixed_roll(self, position: P, turns: int) -> A | None:
        """The roll that the side to move gets, whatever its dice show."""

    def scripted_turn(self, position: P) -> list[A]:
        """What the enemy plays now, or nothing if a level of the computer is to choose."""

    def medal(self, actions: Iterable[A]) -> int:
        """The medal that a whole game has earned: 0 for none."""
