"""Reading within a limit, and writing so that the old file survives any failure."""

import io
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeVar

from retro.errors import Refused, naming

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


def first_bytes(path: Path, count: int = 2 * KIB) -> bytes:
    """Enough of a file to tell what it is, or nothing if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(count)
    return b""


def text_lines(data: bytes) -> Iterator[str]:
    """The lines of a typed file as an editor counts them, less a byte-order mark and Ctrl-Z."""
    if b"\0" in data:
        raise Refused("is not plain text. If it is UTF-16 (Unicode), save it as UTF-8")
    typed = io.BytesIO(data.rstrip(b"\x1a \t\r\n"))
    return io.TextIOWrapper(typed, "utf-8-sig", "surrogateescape")


def is_folder(path: Path) -> bool:
    """No, rather than an error, for a name that is too long or a place that may not be read."""
    return os.path.isdir(path)  # noqa: PTH112


def write_file(path: Path, data: bytes) -> None:
    """Replace a file in one step. After a failure or a kill, the old file is whole."""
    with naming(f"{path}: not written"):
        _refuse_special(path)
        target = Path(os.path.realpath(path))
        temporary = _temporary_beside(target)
        try:
            _write_new(temporary, data)
            _move(temporary, target)
        finally:
            with suppress(OSError):
                temporary.unlink()


def delete_file(path: Path) -> None:
    with naming(f"{path}: not deleted"):
        path.unlink(missing_ok=True)


def keep_beside(path: Path) -> Path:
    """Copy a file that is about to be replaced to NAME.BAK, or NAME.2.BAK and so on."""
    names = (f"{path.name}{f'.{number}' * (number > 1)}.BAK" for number in count(1))
    kept = next(each for each in map(path.with_name, names) if not os.path.lexists(each))
    with naming(path):
        data = path.read_bytes()
    write_file(kept, data)
    return kept


def write_folder(path: Path, files: Mapping[str, bytes]) -> None:
    """Make a new folder in one step: it appears with all its files, or not at all."""
    with naming(f"{path}: not written"):
        temporary = _temporary_beside(path)
        try:
            temporary.mkdir()
            for name, data in files.items():
                _write_new(temporary / name, data)
            _move(temporary, path)
        finally:
            shutil.rmtree(temporary, ignore_errors=True)


def _temporary_beside(target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    # A name of its own, since another copy of the game may be writing the same file.
    return target.parent / f".{os.urandom(6).hex()}.tmp"


def _write_new(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _open(path: Path) -> BinaryIO:
    return _patiently(lambda: path.open("rb")) if sys.platform == "win32" else path.open("rb")


def _move(temporary: Path, target: Path) -> None:
    _patiently(lambda: temporary.replace(target))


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
