"""The player's folder, the shipped folders behind it, and names in any letter case."""

import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from retro.errors import Refused
from retro.storage.files import is_folder, write_file

FOLDERS = ("gifsets", "voc", "saves")

DATA = Path(__file__).resolve().parent.parent / "data"
DOS_NAME = re.compile(r"[A-Za-z0-9_-]{1,8}")
_DEVICES = re.compile(r"CON|PRN|AUX|NUL|(COM|LPT)[0-9]")
_CLUTTER = ("__INIT__.PY", "__PYCACHE__", "__MACOSX", "THUMBS.DB", "DESKTOP.INI")
_LONGEST_NAME = 48


def shipped(subfolder: str) -> Path:
    """A shipped folder: inside the package once installed, at the top of a checkout."""
    installed = DATA / subfolder
    return installed if installed.is_dir() else DATA.parent.parent / subfolder


def is_in_shipped(subfolder: str, path: Path) -> bool:
    """Whether a file lies in a shipped folder, by whatever way it was reached."""
    with suppress(OSError):
        return path.parent.samefile(shipped(subfolder))
    return False


def check_letters(typed: str) -> None:
    if not DOS_NAME.fullmatch(typed):
        raise Refused("A name has 1 to 8 letters, digits, _ or -.")


def dos_name(typed: str) -> str:
    """A typed name in capitals, if DOS would have taken it."""
    check_letters(typed)
    if _DEVICES.fullmatch(typed.upper()):
        raise Refused(f"{typed.upper()} is the name of a DOS device. Choose another.")
    return typed.upper()


def portable_name(wanted: str, otherwise: str) -> str:
    """The nearest name that every system takes, the lists show, and RETRO.CFG can hold."""
    letters = (c if c.isprintable() and c not in '<>:"/\\|?*;#' else "_" for c in wanted)
    name = unicodedata.normalize("NFC", "".join(letters)).lstrip("._' ")
    name = name[:_LONGEST_NAME].rstrip(". ") or otherwise
    return not_a_device(name)


def not_a_device(name: str) -> str:
    """Windows sees a device even in "aux.old"."""
    return f"_{name}" if _DEVICES.fullmatch(name.partition(".")[0].strip().upper()) else name


def folded(name: str) -> str:
    """A name as it is compared: in capitals, and with accents joined on, which macOS may split."""
    return unicodedata.normalize("NFC", name.upper())


def _contents(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def is_clutter(name: str) -> bool:
    """Whether a file or folder is hidden, or is one that a system makes for itself."""
    return name.startswith(".") or name.upper() in _CLUTTER


def listing(folder: Path) -> dict[str, Path]:
    """What a folder holds, by name in capitals. A folder that cannot be read holds nothing."""
    paths = sorted(_contents(folder), key=lambda path: path.name, reverse=True)
    named = {folded(path.name): path for path in paths}
    return {name: path for name, path in named.items() if not is_clutter(name)}


@cache
def _registered_only(subfolder: str) -> frozenset[str]:
    names = shipped(subfolder) / "REGISTER.LST"
    return frozenset(names.read_text("ascii").split() if names.exists() else ())


@dataclass(frozen=True)
class Entry:
    """A file or a tile set that the player can choose."""

    path: Path
    registered_only: bool = False

    def is_locked(self, registered: bool) -> bool:
        return self.registered_only and not registered


def shipped_entries(subfolder: str) -> dict[str, Entry]:
    """What comes with the games in one of the `FOLDERS`, by name in capitals."""
    paths = sorted(listing(shipped(subfolder)).items())
    return {name: Entry(path, name in _registered_only(subfolder)) for name, path in paths}


class Home:
    """The player's folder. What is in it wins over a shipped file of the same name."""

    def __init__(self, root: Path | None = None) -> None:
        chosen = root or os.environ.get("RETRO_HOME")
        if not chosen:
            from platformdirs import user_data_dir  # a slow import that --home does without

            chosen = user_data_dir("retro-regime", appauthor=False)
        self.root = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (it never raises)
        self.unplayed_autosaves: dict[Path, bytes] = {}
        """What this run wrote for a game that nobody played in, and so need not keep."""
        self.owed_to_hall: list[Any] = []
        """What this run could not enter in the hall of fame. The history may lack it too."""

    def path(self, *names: str) -> Path:
        """A place in the player's folder, spelt as it already is on the disk."""
        if os.path.lexists(exact := self.root.joinpath(*names)) or not names:
            return exact
        found = self._spellings(*names)
        return found[0] if found else self.path(*names[:-1]) / names[-1]

    def _spellings(self, *names: str) -> list[Path]:
        """Every place that has these names in any letter case, the exact spelling first."""
        if not names:
            return [self.root]
        found = []
        for folder in self._spellings(*names[:-1]):
            alike = [path for path in _contents(folder) if folded(path.name) == folded(names[-1])]
            found += sorted(alike, key=lambda path: (path.name != names[-1], path.name))
        return found

    def listing(self, folder: str) -> dict[str, Path]:
        """What the player has in a folder, even if there is both a `voc` and a `VOC`."""
        folders = reversed(self._spellings(folder))
        return {name: path for each in folders for name, path in listing(each).items()}

    def entries(self, subfolder: str) -> dict[str, Entry]:
        """Everything in one of the `FOLDERS`, the player's and the shipped, by name in capitals."""
        found = shipped_entries(subfolder)
        for name, path in self.listing(subfolder).items():
            # A stray file must not hide a shipped tile set.
            if name not in found or is_folder(path) or not is_folder(found[name].path):
                found[name] = Entry(path)
        return dict(sorted(found.items()))

    def unused_name(self, folder: str, stem: str, suffix: str = "") -> str:
        """`stem` and `suffix`, numbered if that name is taken, by the player or a shipped file."""
        taken = self.listing(folder) | (listing(shipped(folder)) if folder in FOLDERS else {})
        name, number = stem + suffix, 1
        while folded(name) in taken:
            number += 1
            name = f"{stem}-{number}{suffix}"
        return name

    def make_folders(self) -> None:
        """So that a player finds somewhere to put things. A failure shows at the first write."""
        for folder in FOLDERS:
            with suppress(OSError):
                self.path(folder).mkdir(parents=True, exist_ok=True)

    def write(self, folder: str, name: str, data: bytes) -> Path:
        path = self.path(folder, name)
        write_file(path, data)
        return path
