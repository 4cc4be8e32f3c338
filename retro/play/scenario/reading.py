"""The lines of a .SCN file that both games share. docs/scenarios.md gives every line."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import ClassVar, NamedTuple

from retro.catalogue import CATALOGUE, TANK_REGIME, Listing
from retro.errors import BadLine, Refused, quoted
from retro.play.record_line import Line, Square, until_moves
from retro.play.scenario import GRADES, KINDS
from retro.play.scenario.prompts import Condition, Prompt
from retro.storage.files import KIB, check_size
from retro.storage.text import printable, text_lines

SUFFIX = ".SCN"
MAX_BYTES = 256 * KIB
MOST_PROMPTS = 50
LONGEST = {"title": 32, "briefing": 700, "taunt": 120, "victory": 240, "hint": 170, "prompt": 340}
"""The most letters in each kind of text."""
TURNS = range(1, 1000)
STALE = "Mend the solution, or delete everything from 'moves' on"

_KEYWORD = re.compile(r"\s*([^\s:#]*)\s*:?(.*)", re.DOTALL)
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


class ScenarioLines(NamedTuple):
    """A file, split into its parts."""

    game: Listing
    kind: str
    first: Line
    """The `scenario` line, which takes the blame for whatever is missing."""
    body: list[Line]
    moves: list[Line]


def _lines(data: bytes) -> Iterator[Line]:
    for number, text in enumerate(text_lines(data), 1):
        keyword, rest = _KEYWORD.findall(text)[0]
        if (keyword := keyword.lower()) in LONGEST:  # text keeps its capitals, and any #
            yield Line(number, [keyword, *_plain_text(rest).split()])
        elif words := f"{keyword} {_without_commas(rest.partition('#')[0])}".lower().split():
            yield Line(number, words)


def _without_commas(text: str) -> str:
    """A comma parts words, but for one in a number of 1,000 or more."""
    return re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", text).replace(",", " ")


def _plain_text(text: str) -> str:
    return printable(text).translate(_TYPOGRAPHY).replace("\N{HORIZONTAL ELLIPSIS}", "...")


def split_scenario(data: bytes) -> ScenarioLines:
    """A file with no `game` line is Tank Regime's."""
    check_size(len(data), MAX_BYTES)
    lines = _lines(data)
    head = list(until_moves(lines))
    body = [line for line in head if line.keyword != "game"]
    wanted = "'scenario mission', 'scenario lesson' or 'scenario puzzle'"
    if not head:
        raise Refused(f"is empty. A scenario begins with {wanted}")
    if not body or body[0].keyword != "scenario":
        raise head[0].refuse(f"expected {wanted} as the first line")
    game, stated, first = TANK_REGIME, set[str](), body.pop(0)
    for line in head:
        if line.keyword == "game":
            line.once(stated, "game")
            game = line.choice(CATALOGUE)
            line.finish()
    kind = first.choice({kind: kind for kind in KINDS})
    first.finish()
    return ScenarioLines(game, kind, first, body, list(lines))


class ScenarioReader(ABC):
    """Gathers a scenario from its lines. A game adds the readers of its own lines."""

    game: ClassVar[Listing]
    position_keywords: ClassVar[tuple[str, ...]]
    longest: ClassVar[dict[str, int]] = LONGEST

    def __init__(self, file: ScenarioLines, readers: Mapping[str, Callable[[Line], None]]) -> None:
        if file.game != self.game:
            raise Refused(f"is a scenario for {file.game.title}")
        self.position_lines: list[Line] = []
        self.given = {"scenario": file.first}
        self.prompts: list[Prompt] = []
        self.grade = 1
        self._texts: dict[str, str] = {}
        self._readers = {
            **readers,
            "grade": self._grade,
            "when": self._when,
            "point": self._point,
            **dict.fromkeys(self.longest, self._text),
            "prompt": self._prompt,
        }

    @abstractmethod
    def read_conditions(self, line: Line) -> tuple[Condition, ...]: ...

    @abstractmethod
    def read_targets(self, line: Line) -> tuple[Square | str, ...]: ...

    def wordings(self, text: str) -> Iterable[str]:
        """Every way in which a text can be shown."""
        return [text]

    def take(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.keyword in self.position_keywords:
                self.position_lines.append(line)
            elif line.keyword in self._readers:
                self._readers[line.keyword](line)
                line.finish()
            else:
                known = ", ".join([*self._readers, *self.position_keywords, "game"])
                raise line.unknown(f"{known} or moves")

    def once(self, line: Line, detail: str = "") -> None:
        what = f"{line.keyword} {detail}".strip()
        line.once(set(self.given), what)
        self.given[what] = line

    @property
    def texts(self) -> dict[str, str]:
        return {keyword: text.strip() for keyword, text in self._texts.items()}

    @property
    def says_who_starts(self) -> bool:
        return any(line.keyword == "start" for line in self.position_lines)

    @contextmanager
    def blaming_first_line(self) -> Iterator[None]:
        """For something that is missing, which is no one line's fault."""
        try:
            yield
        except BadLine:
            raise
        except Refused as error:
            raise self.given["scenario"].refuse(str(error)) from error

    def _grade(self, line: Line) -> None:
        self.once(line)
        self.grade = line.count(GRADES)

    def _text(self, line: Line) -> None:
        if line.keyword == "title":
            self.once(line)
        before, words = self._texts.get(line.keyword, ""), line.rest()
        # Lines run on, and one with no words ends a paragraph.
        text = f"{before} {words}".replace("\n ", "\n") if words else f"{before.rstrip()}\n\n"
        self._texts[line.keyword] = self._within_limit(line, text.lstrip())

    def _within_limit(self, line: Line, text: str) -> str:
        most = self.longest[line.keyword]
        if any(len(wording.strip()) > most for wording in self.wordings(text)):
            raise line.refuse(f"the {line.keyword} is longer than {most} letters")
        return text

    def _prompt(self, line: Line) -> None:
        if len(self.prompts) == MOST_PROMPTS:
            raise line.refuse(f"a scenario has at most {MOST_PROMPTS} prompts")
        self.prompts.append(Prompt(self._within_limit(line, line.rest())))

    def _last_prompt(self, line: Line) -> Prompt:
        if not self.prompts:
            raise line.refuse(f"{quoted(line.keyword)} belongs under a 'prompt' line")
        self.once(line, f"for prompt {len(self.prompts)}")
        return self.prompts.pop()

    def _when(self, line: Line) -> None:
        self.prompts.append(self._last_prompt(line)._replace(when=self.read_conditions(line)))

    def _point(self, line: Line) -> None:
        self.prompts.append(self._last_prompt(line)._replace(points_at=self.read_targets(line)))


def read_squares(line: Line, columns: int, rows: int) -> tuple[Square, ...]:
    squares = [line.square(columns, rows)]
    while line.has_more:
        squares.append(line.square(columns, rows))
    return tuple(dict.fromkeys(squares))
