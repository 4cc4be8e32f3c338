"""A player's whole folder as one file, and adding one to a folder, where it replaces nothing.

A backup is a few lines of text that say what it is, and then a ZIP.
"""

import io
import os
import re
import time
import zipfile
from calendar import timegm
from collections import defaultdict
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from retro.errors import Refused, naming, quoted
from retro.storage.changes import Changes
from retro.storage.files import MIB, check_size, has_bytes, read_file
from retro.storage.history import FRIEND_MARK
from retro.storage.home import Home, folded, is_clutter, listing, not_a_device
from retro.storage.members import check_count, unzipped, zip_errors
from retro.work import Work

MAX_BYTES = 256 * MIB
"""For the file, and for all that it holds once unpacked."""
MOST_FILES = 50_000

_FIRST_LINE = b"RETRO BACKUP 1\r\n"
_WARNING = b"PRIVATE: whoever has this file can play as you against your friends.\r\n\x1a"
_DEEPEST = 6
_NOT_IN_NAMES = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ]\Z')
_DATES = (1980, 1, 1, 0, 0, 0), (2107, 12, 31, 0, 0, 0)


class Saved(NamedTuple):
    """A file in a backup."""

    names: tuple[str, ...]
    data: bytes
    time: float


def backup_file_name() -> str:
    return time.strftime("RETRO-PRIVATE-%Y-%m-%d.BACKUP")


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".tmp")


def packed_backup(home: Home) -> Work[bytes]:
    files, packed = _files(home.root), io.BytesIO()
    with naming("The folder"):
        _check_limits([path.stat().st_size for path in files])
    with zipfile.ZipFile(packed, "w") as archive:
        for number, path in enumerate(files):
            yield number / len(files)
            with naming(path):
                date = min(max(time.gmtime(path.stat().st_mtime)[:6], _DATES[0]), _DATES[1])
                entry = zipfile.ZipInfo(path.relative_to(home.root).as_posix(), date)
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    data = _FIRST_LINE + _WARNING + packed.getvalue()
    with naming("The folder"):
        check_size(len(data), MAX_BYTES)  # packing can enlarge it past what would be read
    return data


def _check_limits(sizes: list[int]) -> None:
    check_count(len(sizes), MOST_FILES)
    check_size(sum(sizes), MAX_BYTES)


def read_backup(path: Path) -> Work[list[Saved]]:
    data = read_file(path, MAX_BYTES, bytes)
    with naming(path):
        return (yield from unpacked_backup(data))


def unpacked_backup(data: bytes) -> Work[list[Saved]]:
    if not data.startswith(_FIRST_LINE):
        raise Refused("is a backup from a newer version, or is damaged")
    found = []
    with zip_errors(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
        _check_limits([entry.file_size for entry in entries])
        for number, entry in enumerate(entries):
            yield number / len(entries)
            content = unzipped(archive, entry, entry.file_size + 1)
            found.append(Saved(_safe_names(entry.filename), content, timegm(entry.date_time)))
    return found


def _safe_names(name: str) -> tuple[str, ...]:
    parts = name.split("/")
    if len(parts) > _DEEPEST or not all(part.strip(". ") for part in parts):
        raise Refused(f"is damaged: {quoted(name)} is no place in a player's folder")
    return tuple(not_a_device(_NOT_IN_NAMES.sub("_", part)) for part in parts)


class Restoring:
    """What a backup would add. A file or tile set whose name is taken comes under a number."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._listed = cache(listing)
        self._changes = Changes()
        self._times: dict[Path, float] = {}
        self.added: list[Path] = []
        self.left: list[Path] = []
        """What there can be only one of, and differs: a friend's game, the hall, the settings."""

    def add(self, files: list[Saved]) -> "Work[Restoring]":
        wholes: dict[tuple[str, ...], dict[str, Saved]] = defaultdict(dict)
        for file in files:
            names = tuple(map(folded, file.names))
            # A hidden name is in no listing, so nothing could tell whether it is taken.
            if not any(map(is_clutter, names[:2])):
                wholes[names[:2]]["/".join(names)] = file
        for number, whole in enumerate(wholes.values()):
            yield number / len(wholes)
            self._add_whole(list(whole.values()))
        return self

    def _add_whole(self, files: list[Saved]) -> None:
        """A file at the top or in one of the folders, or all the files of a tile set."""
        *folders, name = names = files[0].names[:2]
        folder = self._home.path(*folders)
        stem, ending = os.path.splitext(name) if files[0].names == names else (name, "")  # noqa: PTH122
        there = self._listed(folder)
        for number in count(1):
            wanted = name if number == 1 else f"{stem}-{number}{ending}"
            if not (taken := there.get(folded(wanted))):
                break
            if all(has_bytes(taken.joinpath(*file.names[2:]), file.data) for file in files):
                return
            if not folders or FRIEND_MARK in folded(name):
                self.left.append(taken)
                return
        there[folded(wanted)] = place = folder / wanted
        self.added.append(place)
        for file in files:
            path = place.joinpath(*file.names[2:])
            self._changes[path], self._times[path] = file.data, file.time

    def install(self) -> Work[None]:
        """All of it or none. The files get their dates back, which put games in order."""
        for path in self.added:
            if os.path.lexists(path):
                raise Refused("has just been made from elsewhere. Try again", path)
        yield from self._changes.applying()
        for path, written in self._times.items():
            with suppress(OSError):
                os.utime(path, (written, written))
