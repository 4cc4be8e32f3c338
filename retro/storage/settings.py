"""RETRO.CFG: what the player has chosen, kept between runs."""

import configparser
import os
import re
from collections.abc import Iterator, Mapping

from retro.errors import Refused, quoted
from retro.storage.files import KIB, read_file, text_lines, write_file
from retro.storage.home import Home

Value = str | int | bool

LEVELS = ("easy", "normal", "hard", "expert")
CHOICES: Mapping[str, tuple[str, ...]] = {
    "edition": ("shareware", "registered"),
    "card": ("auto", "sb1", "sb2", "sbpro", "sb16"),
    "filter": ("sharp", "crt"),
    "level": LEVELS,
    "quick_side": ("prince", "princess"),
    "quick_level": LEVELS,
    "quick_length": ("short", "medium", "long"),
    "prince": ("human", *LEVELS),
    "princess": ("human", *LEVELS),
    "speed": ("slow", "normal", "fast", "instant"),
}
RANGES = {"master": range(32), "voice": range(32), "music": range(32), "scale": range(9)}
FIT = "fit"
PUBLIC = "public"
_HOST = r"[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?"
_PORT = r"([1-9][0-9]{0,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])"
SERVERS = {
    "mailbox": ("ws://HOST:PORT/v1", rf"wss?://{_HOST}(:{_PORT})?/[a-z0-9/._-]{{0,99}}"),
    "relay": ("tcp:HOST:PORT", rf"tcp:{_HOST}:{_PORT}"),
}
"""The two servers of a live game: how an address is written, for people and as a pattern."""
MAX_BYTES = 64 * KIB
_LONGEST_LINE = 500
"""configparser's time grows with the square of a run of spaces."""
_SECTION = "[retro]"
_COMMENTS = (";", "#")
_VALUE = r"""(?:\s*(["']).*?\1\s*?|.*?)(?=\s[;#]|$)"""
"""Up to any comment. configparser would see one even between quotes."""


class Settings:
    """The settings in force: the defaults, under RETRO.CFG, under the options of this run."""

    edition: str = "shareware"
    gifset: str = "CLASSIC"
    card: str = "auto"
    master: int = 31
    voice: int = 27
    music: int = 23
    muted: bool = False
    filter: str = "sharp"
    fullscreen: bool = False
    scale: int | str = FIT
    """`FIT` fills the window. A number keeps to whole scales, and 0 is the largest that fits."""
    level: str = "normal"
    speed: str = "normal"
    overlay: bool = True
    aids: bool = True
    confirm_turn: bool = False
    quick_side: str = "prince"
    quick_level: str = "easy"
    quick_length: str = "short"
    prince: str = "human"
    princess: str = "human"
    mailbox: str = PUBLIC
    relay: str = PUBLIC

    def __init__(self, home: Home) -> None:
        self._path = home.path("RETRO.CFG")
        self.problems: list[str] = []
        self.overridden: set[str] = set()
        """The names of those that an option has set for this run."""
        parser = configparser.ConfigParser(strict=False, interpolation=None)
        try:
            parser.read_file([_SECTION, *self._lines_to_parse()])
        except Refused as error:
            self.problems.append(f"{error}. Using the default settings.")
        except configparser.ParsingError as error:
            for number, _ in error.errors:
                self.problems.append(f"RETRO.CFG:{number - 1}: expected name = value. Skipped.")
        typed = {name: text for section in parser.values() for name, text in section.items()}
        for name, text in typed.items():
            self._take(name, text)

    @property
    def registered(self) -> bool:
        return self.edition == "registered"

    def override(self, name: str, value: Value) -> None:
        """Set one setting for this run alone."""
        setattr(self, name, value)
        self.overridden.add(name)

    def change(self, name: str, value: Value) -> None:
        """Set and remember one setting.

        Only its own line is rewritten. That keeps the player's comments, what another copy of
        the game has changed, and the options of this run out of the file.
        """
        setattr(self, name, value)
        self.overridden.discard(name)
        new = f"{name} = {_words(value)}"
        # The old value is matched whole, so that a comment after it stays.
        own = re.compile(rf"^\s*{name}\s*[=:]{_VALUE}", re.IGNORECASE)
        old = self._lines() or [_SECTION]
        lines = [own.sub(lambda _: new, line) for line in old]
        text = "\n".join([*lines, ""] if any(map(own.match, old)) else [*lines, new, ""])
        write_file(self._path, text.encode("utf-8", "surrogateescape"))

    def _lines(self) -> list[str]:
        if not os.path.exists(self._path):  # noqa: PTH110 (it never raises)
            return []
        return [line.rstrip() for line in read_file(self._path, MAX_BYTES, text_lines)]

    def _lines_to_parse(self) -> Iterator[str]:
        # Without its indent a line cannot pass for part of the value above it.
        for number, line in enumerate(map(str.strip, self._lines()), 1):
            if len(line) > _LONGEST_LINE and not line.startswith(_COMMENTS):
                too_long = f"is longer than the limit of {_LONGEST_LINE} characters"
                self.problems.append(f"RETRO.CFG:{number}: {too_long}. Skipped.")
                line = ""
            elif any(mark in line for mark in _COMMENTS):
                line = found[0] if (found := re.match(f"[^=:;#]*[=:]{_VALUE}", line)) else line
            yield line

    def _take(self, name: str, text: str) -> None:
        if name not in Settings.__annotations__:
            if name:
                self.problems.append(f"RETRO.CFG: there is no setting {quoted(name)}. Skipped.")
            return
        default = getattr(Settings, name)
        bare = re.sub(r"""^(["'])(.*)\1$""", r"\2", text)
        word = bare.lower()
        allowed: Mapping[str, Value]
        if isinstance(default, bool):
            allowed, wanted = configparser.ConfigParser.BOOLEAN_STATES, "yes or no"
        elif name in RANGES:
            allowed, wanted = {str(n): n for n in RANGES[name]}, f"0 to {RANGES[name][-1]}"
            if isinstance(default, str):
                allowed, wanted = {**allowed, default: default}, f"{default}, or {wanted}"
        elif name in CHOICES:
            allowed, wanted = {n: n for n in CHOICES[name]}, ", ".join(CHOICES[name])
        elif name in SERVERS:
            allowed = {word: bare} if is_address(name, bare) else {PUBLIC: PUBLIC}
            wanted = f"{SERVERS[name][0]} or {PUBLIC}"
        else:
            allowed, wanted = {word: bare} if word else {}, "a name"
        if word not in allowed:
            self.problems.append(
                f"RETRO.CFG: {name} is {quoted(text)}, but takes {wanted}. Using {_words(default)}."
            )
        setattr(self, name, allowed.get(word, default))


def is_address(server: str, text: str) -> bool:
    return bool(re.fullmatch(SERVERS[server][1], text, re.IGNORECASE | re.ASCII))


def _words(value: Value) -> str:
    """As it is written in the file: in quotes, if it would not read back whole without them."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = str(value)
    if text == text.strip().strip("\"'") and not any(mark in text for mark in _COMMENTS):
        return text
    return f"'{text}'" if '"' in text else f'"{text}"'
