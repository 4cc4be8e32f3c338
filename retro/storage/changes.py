"""Several files written as one step, which can be undone."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from retro.errors import Refused, naming
from retro.storage.files import delete_file, is_folder, keep_beside, write_file


class Changes(dict[Path, bytes | None]):
    """What each file is to hold, or None for one that is to go."""

    def __init__(self) -> None:
        super().__init__()
        self.kept: set[Path] = set()
        """The files whose old content is to stay beside them, as NAME.BAK."""
        self._new_folders: set[Path] = set()

    def add(self, other: "Changes") -> None:
        self.update(other)
        self.kept |= other.kept

    def apply(self, progress: Callable[[float], object] = lambda share: None) -> "Changes":
        """Make them all, or none. Returns the changes that undo them. `progress` may refuse."""
        undo = Changes()
        try:
            for number, (path, data) in enumerate(self.items()):
                progress(number / len(self))
                with naming(path):
                    old = path.read_bytes() if os.path.isfile(path) else None  # noqa: PTH113
                if old != data:
                    if old is not None and path in self.kept:
                        undo[keep_beside(path)] = None
                    undo._new_folders.update(takewhile(lambda f: not is_folder(f), path.parents))
                    _put(path, data)
                    undo[path] = old
        except Refused:
            for path, old in reversed(undo.items()):
                with suppress(Refused):
                    _put(path, old)
            undo._remove_new_folders()
            raise
        self._remove_new_folders()
        return undo

    def _remove_new_folders(self) -> None:
        """Those made by the step that this undoes, unless something else is now in them."""
        for folder in sorted(self._new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()


def _put(path: Path, data: bytes | None) -> None:
    if data is None:
        delete_file(path)
    else:
        write_file(path, data)
