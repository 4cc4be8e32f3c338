"""What a scenario asks of the player, who always moves first."""

from dataclasses import replace
from typing import NamedTuple

from retro.bluered.rules import ENEMY, Position, Side, Square

WIN, TAKE, SAVE = AIMS = ("win", "take", "save")


class Goal(NamedTuple):
    """It is judged after each of the enemy's turns, so a piece that is taken straight back has
    not been taken. An ending by the rules always stands."""

    aim: str = WIN
    squares: tuple[Square, ...] = ()
    """The pieces to take, or to save."""
    turns: int = 0
    """How many the player has, or 0 for any number."""

    def verdict(self, owns_all: bool, last_turn: bool) -> bool | None:
        """Won, lost, or None if play goes on."""
        if self.aim == TAKE and owns_all:
            return True
        if self.aim == SAVE and not owns_all:
            return False
        return self.aim == SAVE if last_turn else None


def owns(position: Position, side: Side, square: Square) -> bool:
    return square in position.pieces and position.pieces[square].side == side


def judged(goal: Goal, player: Side, position: Position, turns: int) -> Position:
    """With its result, if the goal has decided the game. `turns` counts those of both sides."""
    if position.result or not turns or position.to_move != player:
        return position
    owns_all = all(owns(position, player, square) for square in goal.squares)
    won = goal.verdict(owns_all, turns == 2 * goal.turns)
    return position if won is None else replace(position, result=player if won else ENEMY[player])
