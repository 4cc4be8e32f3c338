"""SET.TXT: a set's title and author, and whether the game joins its tiles."""

from pathlib import Path
from typing import NamedTuple

from retro.errors import Refused, quoted
from retro.storage.files import KIB, read_file
from retro.storage.home import listing
from retro.storage.text import encoding_warnings, text_lines

FILE = "SET.TXT"
MAX_BYTES = 4 * KIB
LONGEST = 40
"""Characters in a title or an author. More are cut off."""
BLANK = b"title =\r\nauthor =\r\n"
"""In a pack of a set that has no such file. The receiver does not keep it."""
_SWITCH = dict.fromkeys(("yes", "on", "true", "1"), True) | dict.fromkeys(
    ("no", "off", "false", "0"), False
)


class About(NamedTuple):
    """What a set says of itself."""

    title: str = ""
    author: str = ""
    joining: bool = True
    """No gives plain squares, as in 1995."""

    @property
    def credit(self) -> str:
        """Such as "Mud, by Ann". Empty if it has neither title nor author."""
        return ", ".join(filter(None, (self.title, self.author and f"by {self.author}")))


def read_about(folder: Path) -> About:
    """The defaults for a set with no such file. A faulty one is refused."""
    path = listing(folder).get(FILE)
    return read_file(path, MAX_BYTES, parse_about) if path else About()


def about_warnings(folder: Path) -> list[str]:
    path = listing(folder).get(FILE)
    return read_file(path, MAX_BYTES, encoding_warnings) if path else []


def parse_about(data: bytes) -> About:
    """Any other line is the author's own note."""
    pairs = (line.partition("=") for line in text_lines(data))
    said = {name.strip().lower(): _one_line(value) for name, equals, value in pairs if equals}
    joining = said.get("joining", "yes").partition("#")[0].strip("\"' ")
    if joining.lower() not in _SWITCH:
        raise Refused(f"joining is {quoted(joining)}, but takes yes or no")
    return About(said.get("title", ""), said.get("author", ""), _SWITCH[joining.lower()])


def about_bytes(about: About) -> bytes:
    said = {
        "title": _one_line(about.title),
        "author": _one_line(about.author),
        "joining": "" if about.joining else "no",
    }
    return "".join(f"{name} = {value}\r\n" for name, value in said.items() if value).encode()


def credit_of(folder: Path) -> About:
    """For showing. Loading the set reports a faulty file."""
    try:
        return read_about(folder)
    except Refused:
        return About()


def rewritten(folder: Path, about: About) -> bytes:
    """A set's file, saying this instead. The author's own notes stay in it."""
    path = listing(folder).get(FILE)
    lines = map(str.rstrip, read_file(path, MAX_BYTES, text_lines)) if path else ()
    notes = (line for line in lines if line.partition("=")[0].strip().lower() not in About._fields)
    text = "".join(f"{line}\r\n" for line in notes if line)
    data = about_bytes(about) + text.encode(errors="surrogateescape")
    if len(data) > MAX_BYTES:
        raise Refused(f"would be longer than {MAX_BYTES // KIB} KiB. Shorten its notes", path)
    return data


def _one_line(text: str) -> str:
    shown = "".join(char if char.isprintable() else "?" for char in " ".join(text.split()))
    return shown[:LONGEST].rstrip()
