"""The folder that keeps every game played, each in a file of its own."""

import os
import time
from contextlib import suppress
from pathlib import Path

from retro.catalogue import Listing
from retro.errors import Refused, naming
from retro.storage.files import MIB, has_bytes, modified, read_file, write_file
from retro.storage.home import Home, listing

FOLDER = "history"
FRIEND_MARK = "-FRIEND-"
"""In the name of a game with a friend."""
KEPT_MARK = "-KEPT"
"""In the name of a file that was set aside here, rather than played here."""
_MAX_BYTES = 16 * MIB


class History:
    """One game's files in the history. They are only bytes here, so damaged ones are kept too."""

    def __init__(self, home: Home, word: str) -> None:
        self._home, self._prefix = home, f"{word.upper()}-"

    def files(self) -> list[Path]:
        """The latest first."""
        found = listing(self._home.path(FOLDER))
        own = (path for name, path in found.items() if name.startswith(self._prefix))
        return sorted(own, key=modified, reverse=True)

    def new_path(self) -> Path:
        """A name that no other copy of the program will choose."""
        stamp = time.strftime("%Y%m%d-%H%M%S")
        return self._home.path(FOLDER) / f"{self._prefix}{stamp}-{os.urandom(3).hex().upper()}.SAV"

    def find(self, data: bytes) -> Path | None:
        return next((path for path in self.files() if has_bytes(path, data)), None)

    def keep(self, path: Path) -> None:
        """Make sure that a file which is about to be replaced lives on, with its date."""
        if not os.path.isfile(path):  # noqa: PTH113 (it never raises)
            return
        kept = self.new_path()
        kept = kept.with_stem(kept.stem + KEPT_MARK)
        try:
            data = read_file(path, _MAX_BYTES, bytes)
        except Refused:
            with naming(path, "cannot be read or set aside"):
                kept.parent.mkdir(parents=True, exist_ok=True)
                path.rename(kept)
            return
        if not self.find(data):
            write_file(kept, data)
            with suppress(OSError):
                os.utime(kept, (modified(path),) * 2)


def has_played(home: Home, game: Listing) -> bool:
    return game.autosave in home.listing("saves") or bool(History(home, game.word).files())
