"""What is wrong with a draft. The reader is the judge, so whatever is saved can be played."""

import re
from contextlib import suppress
from typing import NamedTuple

from retro.errors import Refused
from retro.play.record_line import square_name
from retro.tanks.record import misplaced, unfit_to_start
from retro.tanks.rules import Position, Roll, apply
from retro.tanks.rules.land import Square
from retro.tanks.scenarios.draft import Draft, sentence
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.scenarios.writer import written
from retro.tanks.search.shortest_win import TooLong, shortest_win
from retro.work import Work


class Checked(NamedTuple):
    """A draft as the game would read it, or else its first mistake and the squares at fault."""

    scenario: Scenario | None
    mistake: str = ""
    squares: tuple[Square, ...] = ()
    stale_moves: bool = False
    """The file's stored moves no longer win, and have become comments."""


def checked(draft: Draft) -> Checked:
    opening = draft.opening
    # These two of the reader's checks come first, since it would add advice about lines.
    if wrong := {at: reason for at in draft.pieces if (reason := misplaced(opening, at))}:
        return Checked(None, sentence(next(iter(wrong.values()))), tuple(wrong))
    if reason := unfit_to_start(opening):
        return Checked(None, sentence(reason))
    with suppress(Refused):
        return Checked(read_scenario(written(draft)))
    try:
        return Checked(read_scenario(written(draft, with_moves=False)), stale_moves=True)
    except Refused as error:
        named = re.findall(r"\w+", error.reason)
        squares = tuple(at for at in draft.marks if square_name(at) in named)
        text = f"{error.reason}." if squares else sentence(error.reason)
        return Checked(None, text, squares)


class RollCheck(NamedTuple):
    """Whether a puzzle is sound, which is when it takes every point, and the words for it."""

    sound: bool
    words: str


def check_roll(opening: Position, roll: int) -> Work[RollCheck]:
    try:
        actions = yield from shortest_win(opening, roll)
    except TooLong:
        return RollCheck(False, "There are too many ways to try them all. Lower the roll.")
    if actions is None:
        return RollCheck(False, f"A roll of {roll} cannot win. Raise it, or move a piece.")
    position = opening
    for action in (Roll(roll), *actions[:-1]):
        position = apply(position, action)[0]
    if spare := position.points - 1:  # the winning shot takes one
        return RollCheck(False, f"A roll of {roll} wins, but so would {roll - spare}.")
    return RollCheck(True, f"A roll of {roll} wins, and no smaller one would.")
