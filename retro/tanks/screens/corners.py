"""Which cell of SHORE, PATCHES or SHOALS lies on a corner where four squares meet."""

from enum import IntEnum

CORNER_LAYOUT = (
    ("...W", "..WW", "..W.", "WWW.", "WW.W"),
    (".W.W", "WWWW", "W.W.", "W.WW", ".WWW"),
    (".W..", "WW..", "W...", "W..W", ".WW."),
)
"""For each cell of a block: which quarters are inside the water or patch, in reading order."""
CELLS = {cell: (x, y) for y, row in enumerate(CORNER_LAYOUT) for x, cell in enumerate(row)}
BORDERS = ((0, 1), (0, 2), (1, 3), (2, 3))
"""The quarters along a cell's top, left, right and bottom."""


class Course(IntEnum):
    """How a bank passes from one cell to the next. Its value is a row or column of shores."""

    BEFORE = 0
    """Left of the squares' border, or above it."""
    AFTER = 1
    FALLING = 2
    """Slanting like a backslash."""
    RISING = 3


def course(before: str, pair: str, after: str, whole: int | None, pick: int) -> Course:
    """For a bank between a pair of squares, from the pairs on either hand.

    `whole` is the one of the pair, if any, that the bank must not cut into.
    `pick`, from 0 to 5, varies a straight bank.
    """
    if pair[::-1] in (before, after):  # water meets corner to corner, which has only one picture
        return Course.BEFORE
    if whole is not None:
        return Course.BEFORE if whole else Course.AFTER
    turns = {pair: 0, 2 * pair[0]: 1, 2 * pair[1]: -1}
    if turns[before] != turns[after] and pick:
        return Course.FALLING if turns[after] > turns[before] else Course.RISING
    return Course(pick % len(Course))
