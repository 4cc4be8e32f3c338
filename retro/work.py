"""Slow work, written as a generator so that it needs no thread of its own."""

from collections.abc import Callable, Generator, Iterable
from typing import ParamSpec, TypeVar

from retro.errors import Refused

T = TypeVar("T")
P = ParamSpec("P")
Work = Generator[float | None, None, T]
"""It yields every few milliseconds, and returns its result. Closing it cancels it.

What it yields is the share that is done, from 0 to 1, or None if it cannot tell.
"""


def finish(work: Work[T]) -> T:
    """Do all of it now."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def in_one_step(call: Callable[P, T], *args: P.args, **named: P.kwargs) -> Work[T]:
    """A call that cannot be divided, such as a library's."""
    yield None
    return call(*args, **named)


def one_by_one(works: Iterable[Work[T]]) -> Work[list[T]]:
    """The results of several, since a comprehension cannot yield."""
    results = []
    for work in works:
        results.append((yield from work))
    return results


def or_refusal(work: Work[T]) -> Work[T | Refused]:
    """Its result, or why there is none."""
    try:
        return (yield from work)
    except Refused as error:
        return error
