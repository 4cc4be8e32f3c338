"""The hall of fame's file. It is SQLite, whose locking lets two running copies both write."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from hashlib import sha256
from typing import NamedTuple, TypeVar

from retro.errors import Refused, naming
from retro.play.game import HUMAN, AnyGame
from retro.storage.files import keep_beside
from retro.storage.home import Home

FILE = "HALL.DB"
VERSION = 1
WON, LOST, DRAWN = OUTCOMES = ("won", "lost", "drawn")
SCENARIO_MARK = " scenario"
"""Follows the game's word in a lesson's or mission's result, whose opponent is its title."""

T = TypeVar("T")
_APPLICATION = int.from_bytes(b"REGH", "big")
_WAIT = 2.0
_TABLES = (
    """CREATE TABLE results (game TEXT, opponent TEXT, outcome TEXT, turns INT, taken_back INT,
       date TEXT, start_id TEXT UNIQUE, moves_id TEXT UNIQUE)""",
    """CREATE TABLE awards (name TEXT, shipped INT, medal INT, helped INT, side TEXT,
       UNIQUE (name, shipped, medal, helped) ON CONFLICT REPLACE)""",
)


class Result(NamedTuple):
    """One finished game of the player's, against a level of the computer or `REMOTE`."""

    game: str
    opponent: str
    outcome: str
    turns: int
    taken_back: int
    date: str


class Award(NamedTuple):
    """A scenario that was won. `helped`: with moves taken back, or a puzzle's solution seen."""

    name: str
    shipped: int
    medal: int
    helped: int
    side: str


class Fame(NamedTuple):
    """Everything in the hall, the oldest first."""

    results: list[Result]
    awards: list[Award]

    def best(self, name: str, shipped: bool = True) -> Award | None:
        """The highest medal for a scenario, and of equals the one that needed no help."""
        own = (each for each in self.awards if (each.name, each.shipped) == (name, shipped))
        return max(own, key=lambda award: (award.medal, not award.helped), default=None)


class _Damaged(Exception):
    """The file is no hall of fame, or is no longer whole."""


class Hall:
    """Reads and adds to the file. `warn` is told when a damaged one has been set aside."""

    def __init__(self, home: Home, warn: Callable[[str], object]) -> None:
        self._path, self._warn = home.path(FILE), warn

    def read(self) -> Fame:
        if not os.path.lexists(self._path):
            return Fame([], [])
        return self._using(_contents)

    def add_result(self, game: AnyGame, scenario_title: str = "") -> None:
        """Enter a finished game that one person played here, unless it has been counted."""
        result = game.position.result
        others = [side for side in game.sides if game.players[side] != HUMAN]
        if not result or len(others) != 1:
            return
        outcome = DRAWN if result == "draw" else LOST if result in others else WON
        opponent, today = game.easiest_player(others[0]), time.strftime("%Y-%m-%d")
        row = Result(game.word, opponent, outcome, game.turns, game.taken_back, today)
        if scenario_title:
            row = row._replace(game=game.word + SCENARIO_MARK, opponent=scenario_title)
        # A reloaded save has the same seed, and a reloaded record the same moves.
        opening = game.layout.pack_position(game.opening)
        start = f"{game.seed} {game.taken_back}".encode()
        ids = [sha256(opening + part).hexdigest()[:32] for part in (start, game.moves)]
        insert = "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self._using(lambda base: base.execute(insert, (*row, *ids)))

    def add_award(self, award: Award) -> None:
        self._using(lambda base: base.execute("INSERT INTO awards VALUES (?, ?, ?, ?, ?)", award))

    def _using(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with naming(self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            try:
                return self._transaction(work)
            except _Damaged:
                kept = keep_beside(self._path)
                self._path.unlink()
                self._warn(f"{FILE} is damaged, and was set aside as {kept.name}.")
                return self._transaction(work)

    def _transaction(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with closing(sqlite3.connect(self._path, _WAIT, isolation_level=None)) as base, base:
                base.text_factory = lambda data: data.decode(errors="replace")
                base.execute("BEGIN IMMEDIATE")
                _check(base)
                return work(base)
        except sqlite3.OperationalError as error:  # locked, full or not allowed: none is damage
            raise Refused(f"cannot be used: {error}") from error
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise _Damaged from error


def _check(base: sqlite3.Connection) -> None:
    """Give a new file its tables, and refuse any but a whole one of this version."""
    application, version, health = (
        base.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version", "quick_check")
    )
    tables = [sql for (sql,) in base.execute("SELECT sql FROM sqlite_master WHERE type = 'table'")]
    if application == _APPLICATION and version > VERSION:
        raise Refused(f"is a version {version} hall of fame and needs a newer release")
    if not (application or tables):
        marks = f"PRAGMA application_id = {_APPLICATION}", f"PRAGMA user_version = {VERSION}"
        for statement in (*marks, *_TABLES):
            base.execute(statement)
    elif (application, version, health, *tables) != (_APPLICATION, VERSION, "ok", *_TABLES):
        raise _Damaged


def _contents(base: sqlite3.Connection) -> Fame:
    results = [Result(*row[:6]) for row in base.execute("SELECT * FROM results ORDER BY rowid")]
    awards = [Award(*row) for row in base.execute("SELECT * FROM awards ORDER BY rowid")]
    if not (_typed(results, Result) and _typed(awards, Award)):
        raise _Damaged
    if any(result.outcome not in OUTCOMES or result.taken_back not in (0, 1) for result in results):
        raise _Damaged
    if any(award.medal not in (1, 2, 3) for award in awards):
        raise _Damaged
    return Fame(results, awards)


def _typed(rows: Iterable[tuple[object, ...]], kind: type) -> bool:
    """SQLite lets any column hold anything."""
    return all([*map(type, row)] == [*kind.__annotations__.values()] for row in rows)
