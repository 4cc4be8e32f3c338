"""Telling the lines of a letter from the names, times and talk that a chat puts among them."""

import re
from collections import Counter, deque
from collections.abc import Iterator
from typing import NamedTuple

WIDTH = 60
"""Of every line of a letter but the last."""
_SURE = 24
"""Nobody's name or word is so many capitals long."""
_LONG = 8
_TIME_OR_DATE = r"[0-9]{1,4}(?:[:./-][0-9]{1,4}){1,5}(?: ?[AP]M\b)?"
_WORD = re.compile(rf"{_TIME_OR_DATE}|([A-Z0-9]+[a-z]?)([ \t]*[\r\n])?")
_BASE_32 = re.compile("[A-Z2-7]+")
_ANY_COLUMN = (1 << WIDTH) - 1


class _Run(NamedTuple):
    """Characters that may be a line of the letter, or a piece of one."""

    text: str
    likely: bool


def guesses(text: str) -> Iterator[str]:
    """Each choice of the text's runs of base 32 that fills whole lines, the likeliest first."""
    runs = _runs(text)
    columns = _open_columns(runs)
    # A guess is the runs at which it goes against what is likely. The fewer, the sooner tried.
    waiting: deque[tuple[int, ...]] = deque([()] if _has(columns[0], 0) else [])
    while waiting:
        against, taken, column = waiting.popleft(), [], 0
        for at, (run, likely) in enumerate(runs):
            after = (column + len(run)) % WIDTH
            take = _has(_starts(run), column) and _has(columns[at + 1], after)
            if take and len(run) < _SURE and _has(columns[at + 1], column):  # either would fit
                take = likely != (at in against)
                if at > max(against, default=-1):
                    waiting.append((*against, at))
            if take:
                taken.append(run)
                column = after
        yield "".join(taken)


def _runs(text: str) -> list[_Run]:
    words = _WORD.findall(text)
    times = Counter(word for word, _ in words)
    lines = sum(len(word) >= _SURE for word, _ in words)
    # A piece mostly ends its line or is long. So may a name, but that comes before every line.
    return [
        _Run(word, bool(line_end or len(word) >= _LONG) and times[word] <= max(lines, 1))
        for word, line_end in words
        if _BASE_32.fullmatch(word)
    ]


def _has(columns: int, column: int) -> bool:
    """A set of columns is kept as a bit for each."""
    return bool(columns >> column & 1)


def _starts(run: str) -> int:
    """The columns in which a run can begin. A long one is lines run together."""
    return _ANY_COLUMN >> (len(run) - 1) if len(run) <= WIDTH else _ANY_COLUMN


def _open_columns(runs: list[_Run]) -> list[int]:
    """Before each run, the columns from which the rest can fit. So no guess is a dead end."""
    columns = [_ANY_COLUMN]
    for run, _ in reversed(runs):
        after = columns[-1]
        by_taking = (after << WIDTH | after) >> len(run) % WIDTH & _starts(run)
        columns.append(by_taking | after if len(run) < _SURE else by_taking)
    return columns[::-1]
