"""Game records: a position, the line `moves`, and one action a line."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from retro.errors import BadLine, Refused
from retro.play.game import DECLARED, AnyGame, G
from retro.play.words import Line
from retro.storage.files import text_lines

_MOST_WORDS = 32
"""A row typed with spaces has 22. Splitting a line of millions would take a gigabyte."""
_QUOTING = re.compile(r"^[\s>]+")
"""What a mail program puts before the lines of a reply."""


def _lines(data: bytes, progress: Callable[[float], object] | None) -> Iterator[Line]:
    done = 0
    for number, text in enumerate(text_lines(data), 1):
        done += len(text)
        if progress and number % 64 == 0:
            progress(done / len(data))
        unquoted = _QUOTING.sub("", text, count=1)
        if words := unquoted.partition("#")[0].lower().split(maxsplit=_MOST_WORDS):
            if len(words) > _MOST_WORDS:
                raise BadLine(number, "has too many words. Each action takes a line of its own")
            yield Line(number, words)


def read_record(
    data: bytes,
    games: Sequence[type[G]],
    seed: int,
    progress: Callable[[float], object] | None = None,
) -> G:
    lines = _lines(data, progress)
    first = next(lines, None)
    wanted = " or ".join(f"'game {game.word}'" for game in games)
    if first is None:
        raise Refused(f"is empty. A record begins with {wanted}")
    word = first.rest()
    kind = next((game for game in games if (first.keyword, word) == ("game", game.word)), None)
    if kind is None:
        raise first.refuse(f"expected {wanted} as the first line of a record")
    game = kind(kind.notation.read_position(takewhile(_before_moves, lines)), seed)
    game.from_record = True
    for line in lines:
        action = game.notation.read_action(line)
        line.finish()
        try:
            game.play(action)
        except Refused as error:
            raise BadLine(line.number, str(error)) from error
    return game


def _before_moves(line: Line) -> bool:
    if line.keyword == "moves":
        line.finish()
    return line.keyword != "moves"


def write_record(game: AnyGame) -> bytes:
    position = game.notation.position_lines(game.opening)
    moves = map(game.notation.action_line, game.actions())
    lines = [f"game {game.word}", *position, "moves", *moves]
    if DECLARED in game.extras:  # no action stands for it
        lines.append(f"# ended by the players' word. result: {game.position.result}")
    return "\n".join([*lines, ""]).encode("ascii")
