"""One line of a game record, read word by word."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from retro.errors import BadLine, quoted

T = TypeVar("T")
Square = tuple[int, int]

_SQUARE = re.compile(r"([a-z])([0-9]{1,2})")
_NUMBER = re.compile(r"[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}")


def square_name(square: Square) -> str:
    return f"{chr(ord('a') + square[0])}{square[1] + 1}"


class Line:
    """A keyword and the words after it, which are taken in order and refused by line number."""

    def __init__(self, number: int, words: list[str]) -> None:
        self.number = number
        self.keyword = words[0]
        self._words = words[:0:-1]

    def refuse(self, reason: str) -> BadLine:
        return BadLine(self.number, reason)

    @property
    def has_more(self) -> bool:
        return bool(self._words)

    def _next(self, wanted: str) -> str:
        if not self._words:
            raise self.refuse(f"the line ends where {wanted} should follow")
        return self._words.pop()

    def choice(self, options: Mapping[str, T]) -> T:
        wanted = f"one of {', '.join(options)}"
        if (word := self._next(wanted)) not in options:
            raise self.refuse(f"{quoted(word)} is not {wanted}")
        return options[word]

    def count(self, allowed: range) -> int:
        wanted = f"a number from {allowed[0]} to {allowed[-1]}"
        word = self._next(wanted)
        if not _NUMBER.fullmatch(word) or (number := int(word.replace(",", ""))) not in allowed:
            raise self.refuse(f"{quoted(word)} is not {wanted}")
        return number

    def square(self, columns: int, rows: int) -> Square:
        wanted = f"a square from a1 to {square_name((columns - 1, rows - 1))}"
        word = self._next(wanted)
        if found := _SQUARE.fullmatch(word):
            x, y = ord(found[1]) - ord("a"), int(found[2]) - 1
            if x < columns and 0 <= y < rows:
                return x, y
        raise self.refuse(f"{quoted(word)} is not {wanted}")

    def rest(self) -> str:
        words, self._words = self._words, []
        return " ".join(reversed(words))

    def finish(self) -> None:
        if self._words:
            raise self.refuse(f"{quoted(self._words[-1])} is one word too many")

    def once(self, stated: set[str], what: str) -> None:
        """Refuse a second line about the same thing, rather than let one of them win."""
        if what in stated:
            raise self.refuse(f"{what} is given twice")
        stated.add(what)

    def unknown(self, expected: str) -> BadLine:
        return self.refuse(f"{quoted(self.keyword)} is not understood here. Expected {expected}")


def until_moves(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines before `moves`, which is used up too."""
    for line in lines:
        if line.keyword == "moves":
            line.finish()
            return
        yield line
