"""Reading within a limit, and writing so that the old file survives any failure."""

import os
import shutil
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO, TypeVar

from retro.errors import Refused, naming
from retro.storage.kinds import HEAD_BYTES

KIB = 1024
MIB = 1024 * KIB
QUICK_GAME_BYTES = 100_000
"""A larger save or record is slow to play through, so that waits until it is asked for."""

T = TypeVar("T")
_TRIES, _PAUSE = 50, 0.02


def check_size(size: int, limit: int) -> None:
    if size > limit:
        words = f"{limit // MIB} MiB" if limit >= MIB else f"{limit // KIB} KiB"
        raise Refused(f"is larger than the limit of {words}")


def read_file(path: Path, limit: int, parse: Callable[[bytes], T]) -> T:
    """Parse a file of at most `limit` bytes. Every refusal names the file."""
    with naming(path):
        _refuse_special(path)
        with _open(path) as file:
            check_size(size := os.fstat(file.fileno()).st_size, limit)
            data = file.read(size)
        # Closed first: while it is open, Windows lets nobody replace it.
        return parse(data)


def first_bytes(path: Path) -> bytes:
    """Enough of a file to tell what it is, or nothing if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(HEAD_BYTES)
    return b""


def modified(path: Path) -> float:
    """When a file was last written, or 0 if it is gone."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def has_bytes(path: Path, data: bytes) -> bool:
    """Whether a file is exactly these bytes."""
    try:
        return path.stat().st_size == len(data) and read_file(path, len(data), bytes) == data
    except (OSError, Refused):
        return False


def alike(paths: Iterable[Path], limit: int) -> list[list[Path]]:
    """Groups of files with the same bytes, in the order given. Only those of one size are read."""
    by_size: dict[int, list[Path]] = defaultdict(list)
    for path in paths:
        with suppress(OSError):
            by_size[path.stat().st_size].append(path)
    by_bytes: dict[bytes, list[Path]] = defaultdict(list)
    for group in by_size.values():
        for path in group if group[1:] else ():
            with suppress(Refused):
                by_bytes[read_file(path, limit, bytes)].append(path)
    return [group for group in by_bytes.values() if group[1:]]


def is_folder(path: Path) -> bool:
    """No, rather than an error, for a name that is too long or a place that may not be read."""
    return os.path.isdir(path)  # noqa: PTH112


def write_file(path: Path, data: bytes, check: Callable[[], object] = lambda: None) -> None:
    """Replace a file in one step. After a failure or a kill, the old file is whole.

    `check` may refuse at the last moment, when all that is slow has been done.
    """
    with naming(path, "not written"):
        temporary, target = write_beside(path, data), Path(os.path.realpath(path))
    try:
        check()
        with naming(path, "not written"):
            move(temporary, target)
    except BaseException:
        discard(temporary)
        raise


def write_beside(path: Path, data: bytes) -> Path:
    """Write a hidden file, which `move` can put in the real file's place with no more space."""
    _refuse_special(path)
    _write_new(temporary := _temporary_beside(Path(os.path.realpath(path))), data)
    return temporary


def move(source: Path, target: Path) -> None:
    _patiently(lambda: source.replace(target))


def delete_file(path: Path) -> None:
    with naming(path, "not deleted"):
        path.unlink(missing_ok=True)


def discard(spare: Path | None) -> None:
    """Delete a file that does no harm if it stays."""
    if spare:
        with suppress(OSError):
            spare.unlink()


def backup_name(path: Path) -> Path:
    """The first that is free of NAME.BAK, NAME.2.BAK and so on."""
    endings = chain([".BAK"], (f".{number}.BAK" for number in count(2)))
    names = (path.with_name(path.name + ending) for ending in endings)
    return next(name for name in names if not os.path.lexists(name))


def keep_beside(path: Path) -> Path:
    """Copy a file that is about to be replaced to its `backup_name`, with its date."""
    with naming(path):
        data, facts = path.read_bytes(), path.stat()
    kept = backup_name(path)
    with naming(kept, "not written"):
        _write_new(kept, data)
    with suppress(OSError):
        os.utime(kept, ns=(facts.st_atime_ns, facts.st_mtime_ns))
    return kept


def write_folder(path: Path, files: Mapping[str, bytes]) -> None:
    """Make a new folder in one step: it appears with all its files, or not at all."""
    with naming(path, "not written"):
        temporary = _temporary_beside(path)
        try:
            temporary.mkdir()
            for name, data in files.items():
                _write_new(temporary / name, data)
            move(temporary, path)
        finally:
            shutil.rmtree(temporary, ignore_errors=True)


def _temporary_beside(target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    # A name of its own, since another copy of the game may be writing the same file.
    return target.parent / f".{os.urandom(6).hex()}.tmp"


def _write_new(path: Path, data: bytes) -> None:
    """It never replaces a file, and leaves none if it fails."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        discard(path)
        raise


def _open(path: Path) -> BinaryIO:
    return _patiently(lambda: path.open("rb")) if sys.platform == "win32" else path.open("rb")


def _patiently(action: Callable[[], T]) -> T:
    """Windows refuses while a virus scanner or another copy of the game reads or moves the file."""
    for _ in range(_TRIES):
        with suppress(PermissionError):
            return action()
        time.sleep(_PAUSE)
    return action()


def _refuse_special(path: Path) -> None:
    # Opening a pipe would wait for ever, and replacing a device would remove it.
    if path.exists() and not path.is_file():
        raise Refused("is a folder, not a file" if path.is_dir() else "is not an ordinary file")
