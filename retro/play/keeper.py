"""Saving a game after every change, so that no game is ever lost."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from retro.errors import Refused
from retro.play.savefile import pack_game
from retro.play.turn_loop import TurnLoop
from retro.storage.files import delete_file, has_bytes, write_file
from retro.storage.history import History
from retro.storage.home import Home


class GameKeeper:
    """Writes a loop's game to its own file in the history, and to the autosave.

    It writes only under a name that it chose itself, so two copies of the program that go on
    from one game end with two files.
    """

    def __init__(self, home: Home, loop: TurnLoop[Any]) -> None:
        self._home, self._loop = home, loop
        self._history = History(home, loop.game.word)
        self._as_opened = pack_game(loop.game)
        if (older := loop.game.older_save) and older[1] == self._as_opened:
            self._as_opened = older[0]  # the history knows it by those bytes
        self._autosaved: bytes | None = None
        self._settled = loop.game.is_settled
        self.path: Path | None = None
        """The game's file in the history, once it has one."""

    @cached_property
    def _earlier(self) -> Path | None:
        """The history's file that this game went on from.

        It is sought at the first write, which may have just put the old autosave there.
        """
        return self._history.find(self._as_opened)

    def write(self) -> None:
        """Raises `Refused` if either file could not be written."""
        game = self._loop.game
        data = pack_game(game)
        if self._settled and not game.is_settled:  # the hall of fame rests on the ending's file
            self.path = self._earlier = None
        self._settled = game.is_settled
        autosave = self._home.path("saves", game.autosave) if game.autosave else None
        try:
            if autosave:
                self._keep_displaced(autosave)
        finally:
            failure = self._write_history(data)
        if autosave:
            write_file(autosave, data)
            self._autosaved = data
            if not (self.path or failure):
                self._home.unplayed_autosaves[autosave] = data
        if failure:
            raise failure

    def _keep_displaced(self, autosave: Path) -> None:
        # Checked every time, since another copy of the program may have written it meanwhile.
        own = self._autosaved, self._home.unplayed_autosaves.get(autosave)
        if not any(data and has_bytes(autosave, data) for data in own):
            self._history.keep(autosave)

    def _write_history(self, data: bytes) -> Refused | None:
        """A failure is returned, so that the autosave is still tried."""
        if not (self.path or self._earlier or self._loop.person_played):
            return None
        path = self.path or self._history.new_path()
        try:
            write_file(path, data)
        except Refused as error:
            return error
        self.path = path
        # The earlier file is now only this game's beginning.
        if self._earlier and has_bytes(self._earlier, self._as_opened):
            with suppress(OSError):
                self._earlier.unlink()
        self._earlier = None
        return None

    def discard(self) -> None:
        """The player has given this game up."""
        if path := self.path or self._history.find(self._as_opened):
            delete_file(path)
