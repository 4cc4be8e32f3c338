"""The sounds by name: the player's file if there is one that plays, else the shipped one."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from retro.errors import Refused
from retro.formats.voc import SIZE_LIMIT, Voc, read_voc
from retro.storage.files import MIB, read_file
from retro.storage.home import Home, listing, shipped

_KEPT_BYTES = 48 * MIB

# When a file was changed, and its size.
_Version = tuple[int, int]


class _Loaded(NamedTuple):
    """A file as it was when it was read."""

    version: _Version | None
    # None for a refused file.
    voc: Voc | None
    size: int


class Library:
    """Finds and reads sound files, and keeps the latest in memory."""

    def __init__(self, home: Home, notify: Callable[[str], None]) -> None:
        self._home = home
        self._notify = notify
        self._shipped = listing(shipped("voc"))
        # The one used last is last.
        self._kept: dict[Path, _Loaded] = {}
        self._said: set[str] = set()

    def find(self, name: str) -> Voc | None:
        """The player's folder is looked at each time, so a new file needs no restart."""
        file = f"{name.upper()}.VOC"
        own = self._home.listing("voc").get(file)
        voc = self._load(own, _version(own)) if own else None
        if voc is None and file in self._shipped:
            return self._load(self._shipped[file], None)
        return voc

    def forget(self, name: str) -> None:
        """A file's time and size do not always show that it has changed."""
        for path in [path for path in self._kept if path.stem.upper() == name.upper()]:
            del self._kept[path]

    def _load(self, path: Path, version: _Version | None) -> Voc | None:
        kept = self._kept.pop(path, None)
        if kept is None or kept.version != version:
            voc = self._read(path)
            kept = _Loaded(version, voc, voc.size if voc else 0)
            room = _KEPT_BYTES - kept.size
            while self._kept and sum(other.size for other in self._kept.values()) > room:
                del self._kept[next(iter(self._kept))]
        self._kept[path] = kept
        return kept.voc

    def _read(self, path: Path) -> Voc | None:
        try:
            voc = read_file(path, SIZE_LIMIT, read_voc)
        except Refused as refusal:
            # The folder's name would push the cause off a line of the screen.
            self._say(str(refusal.named(path.name)))
            return None
        if voc.warnings:
            self._say(f"{path.name}: {'; '.join(voc.warnings)}")
        return voc

    def _say(self, line: str) -> None:
        if line not in self._said:
            self._said.add(line)
            self._notify(line)


def _version(path: Path) -> _Version | None:
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size
