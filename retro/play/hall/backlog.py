"""How games reach the hall of fame: as they end, and from the history if it has missed them."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from retro.errors import Refused
from retro.play.game import AnyGame
from retro.play.hall.database import Hall
from retro.play.hall.honours import HallEntry, entry_of, opposing_side, start_id
from retro.play.savefile import MAX_BYTES, unpack_game, unpack_opening
from retro.storage.files import QUICK_GAME_BYTES, read_file
from retro.storage.history import KEPT_MARK, History
from retro.storage.home import Home
from retro.work import Work


def enter(home: Home, game: AnyGame, warn: Callable[[str], object]) -> None:
    """Enter a game that has just ended. If that is refused, this run goes on owing it."""
    entry = entry_of(game)
    if entry.result or entry.award:
        home.owed_to_hall.append(entry)
    _pay(home, Hall(home, warn))


def _pay(home: Home, hall: Hall) -> None:
    hall.add(*home.owed_to_hall)
    home.owed_to_hall.clear()


class _File(NamedTuple):
    when: float
    size: int
    path: Path
    judged: tuple[bytes, str]


class Backlog:
    """One game's files in the history that are new or changed since the hall last looked."""

    def __init__(self, home: Home, hall: Hall, kind: type[AnyGame]) -> None:
        _pay(home, hall)
        self._hall, self._kind, self._known = hall, kind, hall.known()
        self._files: list[_File] = []
        for path in reversed(History(home, kind.word).files()):
            with suppress(OSError):
                facts, name = path.stat(), os.fsencode(path.name)
                stamp = f"{facts.st_size} {facts.st_mtime_ns}"
                # A file that was only set aside may be a game that somebody else sent.
                if KEPT_MARK not in path.name and self._known.stamps.get(name) != stamp:
                    self._files.append(_File(facts.st_mtime, facts.st_size, path, (name, stamp)))

    @property
    def is_slow(self) -> bool:
        return sum(file.size for file in self._files) > QUICK_GAME_BYTES

    def enter(self) -> Work[None]:
        """The oldest first, since a game's first result stands. Work done survives a Cancel."""
        entries = []
        try:
            for number, file in enumerate(self._files):
                yield number / len(self._files)
                with suppress(Refused):  # it cannot be read now, and is tried again next time
                    entry = self._entry(read_file(file.path, MAX_BYTES, bytes), file.when)
                    entries.append(entry._replace(judged=file.judged))
        finally:
            self._hall.add(*entries)

    def _entry(self, data: bytes, when: float) -> HallEntry:
        with suppress(Refused):  # a setup, or a damaged file
            start = unpack_opening(data, [self._kind])
            counted = not start.marks.scenario and start_id(start) in self._known.start_ids
            if opposing_side(start) and not counted:
                return entry_of(unpack_game(data, [self._kind]), when)
        return HallEntry()
