"""The one kind of error that a player is shown, and the lesser problem that is only reported."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

# Control characters, and the marks that reverse the direction of text.
_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Refused(Exception):
    """A file or an action cannot be accepted. The reason gives the cause, and the cure.

    It is written `FILE: reason`, or with a line `FILE:LINE: reason` for each of its `mistakes`.
    """

    def __init__(
        self, reason: str, file: Path | str | None = None, mistakes: Sequence["BadLine"] = ()
    ) -> None:
        self.reason, self.file, self.mistakes = reason, file, mistakes
        place = "line " if file is None else f"{escaped(str(file))}:"
        lines = [f"{place}{each.line}: {each.reason}" for each in mistakes]
        super().__init__("\n".join(lines) or str(Problem(reason, file)))

    def named(self, file: Path | str | None) -> "Refused":
        """The same refusal, with another name for its file, or with none."""
        return Refused(self.reason, file, self.mistakes)


class BadLine(Refused):
    """A refusal that belongs to one line of a text file."""

    def __init__(self, line: int, reason: str) -> None:
        self.line = line
        super().__init__(reason, mistakes=[self])


class BadLines(BadLine):
    """All the mistakes in a text file. `line` and `reason` are those of the first."""

    def __init__(self, mistakes: Sequence[BadLine]) -> None:
        self.line = mistakes[0].line
        Refused.__init__(self, mistakes[0].reason, mistakes=mistakes)


class Problem(NamedTuple):
    """Something wrong that stopped nothing: a warning, or a file that was passed over."""

    reason: str
    file: Path | str | None = None

    def __str__(self) -> str:
        return self.reason if self.file is None else f"{escaped(str(self.file))}: {self.reason}"

    def within(self, folder: Path) -> str | None:
        """Its words for someone who knows the folder. None if it is about another place."""
        if isinstance(self.file, Path) and self.file.parent == folder:
            return str(Problem(self.reason, self.file.name))
        return self.reason if self.file == folder else None


@contextmanager
def naming(file: Path | str, outcome: str = "") -> Iterator[None]:
    """Give a file's name to whatever goes wrong with it, and an `outcome` such as "not written"."""
    before = f"{outcome}: " if outcome else ""
    try:
        yield
    except Refused as error:
        if error.file is None and not outcome:
            raise error.named(file) from error
        raise Refused(f"{before}{error}", file) from error
    except OSError as error:
        raise Refused(f"{before}{error.strerror or error}", file) from error


@contextmanager
def refusing(illegal: type[Exception]) -> Iterator[None]:
    """Turn a rule error into a `Refused`, which the rules cannot import."""
    try:
        yield
    except illegal as error:
        raise Refused(str(error)) from error


def escaped(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def quoted(text: str) -> str:
    """A piece of the player's text, short and safe enough for a message."""
    return repr(text if len(text) <= 24 else text[:21] + "...")
