"""Several files written as one step, which can be undone.

Whatever needs space is written first, under other names. Only renames follow, so a disk that
fills has changed nothing. Each old file stays as NAME.BAK until the last rename, in case of a kill.
"""

import os
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from retro.errors import Refused, naming
from retro.storage.files import backup_name, discard, is_folder, keep_beside, move, write_beside
from retro.work import Work, finish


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

    def apply(self) -> "Changes":
        return finish(self.applying())

    def applying(self) -> "Work[Changes]":
        """Make them all, or none if refused or cancelled. Returns the changes that undo them."""
        swaps = [swap for item in self.items() if (swap := _Swap(*item)).old != swap.new]
        # A new name may need room in its folder, so those come before any old file is touched.
        swaps.sort(key=lambda swap: (swap.old is not None, swap.new is None))
        undo = Changes()
        for swap in swaps:
            undo._new_folders.update(takewhile(lambda f: not is_folder(f), swap.path.parents))
        try:
            for number, swap in enumerate(swaps):
                yield number / len(swaps)
                swap.prepare()
            for swap in swaps:
                swap.make()
        except BaseException as error:
            stuck = [swap for swap in reversed(swaps) if not swap.take_back()]
            undo._remove_new_folders()
            backups = [swap.backup.name for swap in stuck if swap.backup]
            if backups and isinstance(error, Refused):
                raise Refused(f"{error}. Old files are kept as {', '.join(backups)}") from error
            raise
        for swap in swaps:
            undo[swap.path] = swap.old
            if swap.backup and swap.path in self.kept:
                undo[swap.backup] = None
            else:
                discard(swap.backup)
        self._remove_new_folders()
        return undo

    def _remove_new_folders(self) -> None:
        """Those made by the step that this undoes, unless something else is now in them."""
        for folder in sorted(self._new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()


class _Swap:
    """One file's change. Making it and taking it back are a rename each."""

    def __init__(self, path: Path, new: bytes | None) -> None:
        self.path, self.new = path, new
        with naming(path):
            self.old = self._content()
        # A link is written through, but deleted as itself.
        through = new is not None and os.path.islink(path)  # noqa: PTH114 (it never raises)
        self._target = Path(os.path.realpath(path)) if through else path
        self.backup: Path | None = None
        self._staged: Path | None = None
        self._begun = False

    def _content(self) -> bytes | None:
        return self.path.read_bytes() if os.path.isfile(self.path) else None  # noqa: PTH113

    def prepare(self) -> None:
        if self.new is not None:
            with naming(self.path, "not written"):
                self._staged = write_beside(self.path, self.new)
            if self.old is not None:
                # A copy, so that the file's own name is never empty.
                self.backup = keep_beside(self._target)

    def make(self) -> None:
        with naming(self.path, "not deleted" if self.new is None else "not written"):
            if self._content() != self.old:
                raise Refused("it has just been changed from elsewhere. Try again")
            self._begun = True
            if self._staged:
                move(self._staged, self._target)
            else:
                self.backup = backup_name(self._target)
                move(self._target, self.backup)

    def take_back(self) -> bool:
        """Whether the file is as it was. If it is not, its backup stays."""
        discard(self._staged)
        try:
            now = self._content() if self._begun else self.old
            if now == self.old:
                discard(self.backup)
            elif now != self.new:
                return False  # someone else's by now
            elif self.backup:
                move(self.backup, self._target)
            else:
                self._target.unlink()
        except OSError:
            return False
        return True
