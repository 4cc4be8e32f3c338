"""Game records: a position, the line `moves`, and one action a line."""

import re
from collections.abc import Iterator, Sequence

from retro.errors import BadLine, Refused
from retro.play.game import AnyGame, G
from retro.play.record_line import Line, until_moves
from retro.storage.text import text_lines
from retro.work import Work, finish

_MOST_WORDS = 32
"""A row typed with spaces has 22. Splitting a line of millions would take a gigabyte."""
_QUOTING = re.compile(r"^[\s>]+")
"""What a mail program puts before the lines of a reply."""


def _lines(data: bytes) -> Iterator[Line]:
    for number, text in enumerate(text_lines(data), 1):
        unquoted = _QUOTING.sub("", text, count=1)
        if words := unquoted.partition("#")[0].lower().split(maxsplit=_MOST_WORDS):
            if len(words) > _MOST_WORDS:
                raise BadLine(number, "has too many words. Each action takes a line of its own")
            yield Line(number, words)


def read_record(data: bytes, games: Sequence[type[G]], seed: int) -> G:
    return finish(reading_record(data, games, seed))


def reading_record(data: bytes, games: Sequence[type[G]], seed: int) -> Work[G]:
    lines, last_line = _lines(data), 1 + max(data.count(b"\n"), data.count(b"\r"))
    first = next(lines, None)
    wanted = " or ".join(f"'game {game.word}'" for game in games)
    if first is None:
        raise Refused(f"is empty. A record begins with {wanted}")
    word = first.rest()
    kind = next((game for game in games if (first.keyword, word) == ("game", game.word)), None)
    if kind is None:
        raise first.refuse(f"expected {wanted} as the first line of a record")
    game = kind(kind.notation.read_position(until_moves(lines)), seed)
    game.from_record = True
    for line in lines:
        yield line.number / last_line
        action = game.notation.read_action(line)
        line.finish()
        try:
            game.play(action)
        except Refused as error:
            raise BadLine(line.number, str(error)) from error
    return game


def write_record(game: AnyGame) -> bytes:
    position = game.notation.position_lines(game.opening)
    concession = game.concession()
    moves = map(game.notation.action_line, [*game.actions(), *concession])
    lines = [f"game {game.word}", *position, "moves", *moves]
    if game.marks.declared:  # no action stands for it
        lines.append(f"# ended by the players' word. result: {game.position.result}")
    elif game.ended_by_goal and not concession:
        lines.append(f"# ended by the scenario's goal. result: {game.position.result}")
    return "\n".join([*lines, ""]).encode("ascii")
