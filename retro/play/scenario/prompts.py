"""A lesson's prompts. The one that is due depends only on how things stand, so none is missed."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from retro.play.record_line import Line, Square


class Condition(NamedTuple):
    """One test of the game, which decides whether a prompt is due."""

    test: str
    subject: Any
    wanted: bool


class Prompt(NamedTuple):
    """A lesson's advice, when it is due, and the squares and controls that it points at."""

    text: str
    when: tuple[Condition, ...] = ()
    points_at: tuple[Square | str, ...] = ()


Subjects = Mapping[str, Callable[[Line], object] | None]
"""A game's tests, each with the reader of what it is about, if it is about anything."""


def read_when(line: Line, subjects: Subjects) -> tuple[Condition, ...]:
    tests = {test: test for test in subjects}
    conditions: list[Condition] = []
    while line.has_more or not conditions:
        if conditions:
            line.choice({"and": None})
        test = line.choice({**tests, "not": "not"})
        wanted = test != "not"
        test = test if wanted else line.choice(tests)
        read = subjects[test]
        conditions.append(Condition(test, read(line) if read else None, wanted))
    return tuple(conditions)


def read_point(
    line: Line, squares: Mapping[str, Square], controls: Mapping[str, str]
) -> tuple[Square | str, ...]:
    targets: list[Square | str] = []
    for word in line.rest().split():
        if word not in squares and word not in controls:
            raise line.refuse(f"only squares can be pointed at, and {', '.join(controls)}")
        targets.append(squares.get(word) or controls[word])
    return tuple(targets)


def first_due(prompts: Iterable[Prompt], is_true: Callable[[Condition], bool]) -> Prompt | None:
    """The first whose conditions are all met."""
    return next((p for p in prompts if all(is_true(each) == each.wanted for each in p.when)), None)
