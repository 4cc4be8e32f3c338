"""The hall of fame's file. It is SQLite, whose locking lets two running copies both write."""

import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from typing import NamedTuple, TypeVar

from retro.errors import Refused, naming
from retro.play.hall.honours import OUTCOMES, Award, HallEntry, Result
from retro.storage.files import keep_beside
from retro.storage.home import Home

FILE = "HALL.DB"
VERSION = 2

T = TypeVar("T")
_APPLICATION = int.from_bytes(b"REGH", "big")
_WAIT = 2.0
_TABLES = {
    "results": """game TEXT, opponent TEXT, outcome TEXT, turns INT, taken_back INT, date TEXT,
                  start_id TEXT UNIQUE, moves_id TEXT UNIQUE""",
    "awards": """name TEXT, shipped INT, medal INT, helped INT, side TEXT,
                 UNIQUE (name, shipped, medal, helped)""",
    "judged": "file BLOB UNIQUE, stamp TEXT",
}
_TABLES_OF_VERSION = {1: ("results", "awards"), 2: tuple(_TABLES)}


class Fame(NamedTuple):
    """Everything in the hall, the oldest first."""

    results: list[Result]
    awards: list[Award]

    def best(self, name: str, shipped: bool = True) -> Award | None:
        """The highest medal for a scenario, and of equals the one that needed no help."""
        own = (each for each in self.awards if (each.name, each.shipped) == (name, shipped))
        return max(own, key=lambda award: (award.medal, not award.helped), default=None)


class Known(NamedTuple):
    """What the hall has dealt with."""

    stamps: dict[bytes, str]
    start_ids: set[str]


class _Damaged(Exception):
    """The file is no hall of fame, or is no longer whole."""


class Hall:
    """Reads and adds to the file. `warn` is told when a damaged one has been set aside."""

    def __init__(self, home: Home, warn: Callable[[str], object]) -> None:
        self._path, self._warn = home.path(FILE), warn

    def read(self) -> Fame:
        return self._using(_contents) if os.path.lexists(self._path) else Fame([], [])

    def known(self) -> Known:
        return self._using(_known) if os.path.lexists(self._path) else Known({}, set())

    def add(self, *entries: HallEntry) -> None:
        if entries:
            self._using(lambda base: _add(base, entries))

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
        except sqlite3.OperationalError as error:
            if "file format" in str(error):  # Python 3.10 gives no error codes
                raise _Damaged from error
            raise Refused(f"cannot be used: {error}") from error  # locked, full or not allowed
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise _Damaged from error


def _pragma(base: sqlite3.Connection, name: str) -> int | str:
    value: int | str = base.execute(f"PRAGMA {name}").fetchone()[0]
    return value


def _make_tables(base: sqlite3.Connection) -> None:
    """Of a new file, or those that an earlier version lacks."""
    base.execute(f"PRAGMA application_id = {_APPLICATION}")
    base.execute(f"PRAGMA user_version = {VERSION}")
    for name, columns in _TABLES.items():
        base.execute(f"CREATE TABLE IF NOT EXISTS {name} ({columns})")


def _shape(base: sqlite3.Connection, table: str) -> list[object]:
    """A table's columns, and how many of its own rules keep a row from being entered twice."""
    rules = base.execute("SELECT count(*) FROM pragma_index_list(?) WHERE origin = 'u'", [table])
    return [*rules, *base.execute("SELECT name, type FROM pragma_table_info(?)", [table])]


def _check(base: sqlite3.Connection) -> None:
    """Give a new file its tables, and refuse any but a whole one that this release can read."""
    application, version = _pragma(base, "application_id"), int(_pragma(base, "user_version"))
    if application == _APPLICATION and version > VERSION:
        raise Refused(f"is a version {version} hall of fame and needs a newer release")
    if not (application or base.execute("SELECT 1 FROM sqlite_master").fetchall()):
        _make_tables(base)
        return
    tables = _TABLES_OF_VERSION.get(version)
    if application != _APPLICATION or not tables or _pragma(base, "quick_check") != "ok":
        raise _Damaged
    with closing(sqlite3.connect(":memory:")) as model:
        _make_tables(model)
        if any(_shape(base, table) != _shape(model, table) for table in tables):
            raise _Damaged


def _add(base: sqlite3.Connection, entries: Iterable[HallEntry]) -> None:
    _make_tables(base)
    for result, award, ids, judged in entries:
        if result:
            base.execute("INSERT OR IGNORE INTO results VALUES (?,?,?,?,?,?,?,?)", (*result, *ids))
        if award:
            base.execute("INSERT OR REPLACE INTO awards VALUES (?,?,?,?,?)", award)
        if judged:
            base.execute("INSERT OR REPLACE INTO judged VALUES (?,?)", judged)


def _known(base: sqlite3.Connection) -> Known:
    judged = [] if _pragma(base, "user_version") == 1 else base.execute("SELECT * FROM judged")
    return Known(dict(judged), {each for (each,) in base.execute("SELECT start_id FROM results")})


def _contents(base: sqlite3.Connection) -> Fame:
    by_date = base.execute("SELECT * FROM results ORDER BY date, rowid")
    results = [Result(*row[:6]) for row in by_date]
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
