"""The files in whatever a player hands over: one file, a folder or a ZIP. All are only read."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from retro.errors import Refused, escaped, naming
from retro.storage.files import MIB, check_size, first_bytes, is_folder, read_file
from retro.storage.home import is_clutter
from retro.storage.kinds import HEAD_BYTES, ZIP, Family, Kind, is_named_as, kind_named, kind_of
from retro.storage.text import text_of

ZIP_BYTES = 32 * MIB
"""For the ZIP itself, and for all that is taken from it once unpacked."""
MOST_FILES = 5000
_UTF_8_FLAG = 0x800


class Member(NamedTuple):
    """One file, not yet read."""

    folders: tuple[str, ...]
    """From the dropped folder or ZIP down, or only its own folder if it came alone."""
    name: str
    label: str
    """What messages call it."""
    head: bytes
    """Enough of it to tell what it is."""
    read: Callable[[int], bytes]
    """Takes the limit in bytes. A refusal names the file."""
    alone: bool = False

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.upper()

    @property
    def kind(self) -> Kind:
        return kind_of(self.head, self.name)

    def may_be(self, family: Family) -> bool:
        """By its name or by what it holds, so that the family's reader says what is wrong."""
        return is_named_as(family, self.name) or self.kind.family is family


def is_zip(path: Path) -> bool:
    return kind_named(path.name) is ZIP and not is_folder(path)


def members(path: Path) -> list[Member]:
    if is_folder(path):
        return _in_folder(Path(os.path.abspath(path)))  # noqa: PTH100 (it also folds "..")
    if is_zip(path):
        return read_file(path, ZIP_BYTES, lambda data: _Zip(path, data).members())
    return [one_file(path)]


def one_file(path: Path) -> Member:
    folder = path.absolute().parent.name
    return _on_disk(path, (folder,), str(path))._replace(alone=True)


def _on_disk(path: Path, folders: tuple[str, ...], label: str) -> Member:
    read = partial(read_file, path, parse=bytes)
    return Member(folders, path.name, escaped(label), first_bytes(path), read)


def _in_folder(top: Path) -> list[Member]:
    def unreadable(error: OSError) -> None:
        with naming(error.filename):
            raise error

    found: list[tuple[Path, Path]] = []
    seen = 0
    for folder, inner, names in os.walk(top, onerror=unreadable):
        inner[:] = sorted(name for name in inner if not is_clutter(name))
        paths = [Path(folder, name) for name in sorted(names) if not is_clutter(name)]
        found += [(path, path.relative_to(top.parent)) for path in paths]
        with naming(top):
            check_count(seen := seen + len(paths) + len(inner), MOST_FILES)
    return [_on_disk(path, short.parent.parts, short.as_posix()) for path, short in found]


def check_count(count: int, limit: int) -> None:
    if count > limit:
        raise Refused(f"holds more than the limit of {limit:,} files")


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS and others write UTF-8 without its flag, which zipfile takes for code page 437."""
    if not entry.flag_bits & _UTF_8_FLAG:
        with suppress(UnicodeError):
            return text_of(entry.filename.encode("cp437"), "strict")
    return entry.filename


class _Zip:
    """An open ZIP, and how much has been unpacked from it."""

    def __init__(self, path: Path, data: bytes) -> None:
        self._path = path
        self._unpacked: dict[int, int] = {}
        with zip_errors():
            self._archive = zipfile.ZipFile(io.BytesIO(data))

    def members(self) -> list[Member]:
        entries, found = self._archive.infolist(), []
        check_count(len(entries), MOST_FILES)
        for entry in sorted(entries, key=_name_of):
            # These names are only shown and compared: none is ever joined to a path as it is.
            *folders, name = _name_of(entry).replace("\\", "/").split("/")
            folders = [folder for folder in folders if folder.strip(".")]
            if name and not any(map(is_clutter, [*folders, name])):
                label = escaped("/".join([*folders, name]))
                head = unzipped(self._archive, entry, HEAD_BYTES)
                read = partial(self._read, entry, label)
                found.append(Member((self._path.stem, *folders), name, label, head, read))
        return found

    def _read(self, entry: zipfile.ZipInfo, label: str, limit: int) -> bytes:
        with naming(label):
            check_size(entry.file_size, min(limit, ZIP_BYTES))
            if sum((self._unpacked | {id(entry): entry.file_size}).values()) > ZIP_BYTES:
                raise Refused(f"takes the ZIP's content past the limit of {ZIP_BYTES // MIB} MiB")
            self._unpacked[id(entry)] = entry.file_size
            return unzipped(self._archive, entry, entry.file_size + 1)


def unzipped(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most: int) -> bytes:
    with zip_errors():
        # zipfile unpacks the other methods whole, whatever size is asked for.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NotImplementedError
        # In pieces, since one read would hold the file packed and twice unpacked.
        with archive.open(entry) as file, io.BytesIO() as content:
            while piece := file.read(min(MIB, most - content.tell())):
                content.write(piece)
            return content.getvalue()


@contextmanager
def zip_errors() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError) as error:
        raise Refused(f"is not a readable ZIP: {error}") from error
    except RuntimeError as error:
        raise Refused("is locked or packed in a rare way. Unpack it and drop the folder") from error
