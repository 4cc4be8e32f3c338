"""RETRO.CFG: what the player has chosen, kept between runs."""

import os
import re
from collections.abc import Callable
from typing import Annotated, NamedTuple, cast, get_args

from retro.errors import Refused, quoted
from retro.storage.files import KIB, read_file, write_file
from retro.storage.home import Home
from retro.storage.text import text_lines

Value = str | int | bool

LEVELS = ("easy", "normal", "hard", "expert")
AIDS = {"no": "1995", "yes": "Light", "full": "Full"}
"""The levels of aids, as the file has them and as a player sees them."""
VOLUMES, SCALES = range(32), range(9)
FIT = "fit"
PUBLIC = "public"
NO_SITE = "none"
_HOST = r"[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?"
_PORT = r"([1-9][0-9]{0,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])"
SERVERS = {
    "mailbox": ("ws://HOST:PORT/v1", rf"wss?://{_HOST}(:{_PORT})?/[a-z0-9/._-]{{0,99}}"),
    "relay": ("tcp:HOST:PORT", rf"tcp:{_HOST}:{_PORT}"),
}
"""The two servers of a live game: how an address is written, for people and as a pattern."""
MAX_BYTES = 64 * KIB
_LONGEST_LINE = 500
_LINE = re.compile(
    rf"""\s*(?!\s) (?: $ | [;#] | \[.+\]  # blank, a comment or a heading
    | (?!.{{{_LONGEST_LINE + 1}}}) (?P<name>[^=:;#\s][^=:;#]*?) \s*[=:]
      (?P<value> \s*(?P<quote>["']).*?(?P=quote)\s*? | .*?) (?P<comment>\s[;#].*|) $)""",
    re.VERBOSE,
)
_SYNONYMS = {"true": "yes", "on": "yes", "1": "yes", "false": "no", "off": "no", "0": "no"}


class _Takes(NamedTuple):
    """What a setting takes: in words, and as a reader that gives None for anything else."""

    wanted: str
    read: Callable[[str], Value | None]
    choices: tuple[str, ...] = ()


def _words(value: Value) -> str:
    """As it is written in the file: in quotes, if it would not read back whole without them."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = str(value)
    if text == text.strip().strip("\"'") and not re.search("[;#]", text):
        return text
    return f"'{text}'" if '"' in text else f'"{text}"'


def _one_of(*values: Value, wanted: str = "") -> _Takes:
    known = {_words(value): value for value in values}
    spellings = {other: known[word] for other, word in _SYNONYMS.items() if word in known} | known
    return _Takes(wanted or ", ".join(known), lambda text: spellings.get(text.lower()), (*known,))


def _address(server: str) -> _Takes:
    wanted, public = f"{SERVERS[server][0]} or {PUBLIC}", _one_of(PUBLIC)
    return _Takes(wanted, lambda text: text if is_address(server, text) else public.read(text))


def _site(text: str) -> Value | None:
    found = re.fullmatch(r"(?ai)(https?://[!-~]+?)(#.*)?", text)
    return found[1] if found else _one_of(NO_SITE).read(text)


def _fault(line: str) -> str:
    if len(line.strip()) > _LONGEST_LINE:
        return f"is longer than the limit of {_LONGEST_LINE} characters"
    return "expected name = value"


def is_address(server: str, text: str) -> bool:
    return bool(re.fullmatch(SERVERS[server][1], text, re.IGNORECASE | re.ASCII))


_Switch = Annotated[bool, _one_of(True, False, wanted="yes or no")]
_Volume = Annotated[int, _one_of(*VOLUMES, wanted=f"0 to {VOLUMES[-1]}")]


class Settings:
    """The settings in force: the defaults, under RETRO.CFG, under the options of this run."""

    edition: Annotated[str, _one_of("shareware", "registered")] = "shareware"
    gifset: Annotated[str, _Takes("a name", lambda text: text or None)] = "CLASSIC"
    card: Annotated[str, _one_of("auto", "sb1", "sb2", "sbpro", "sb16")] = "auto"
    master: _Volume = 31
    voice: _Volume = 27
    music: _Volume = 23
    muted: _Switch = False
    filter: Annotated[str, _one_of("sharp", "crt")] = "sharp"
    fullscreen: _Switch = False
    scale: Annotated[int | str, _one_of(FIT, *SCALES, wanted=f"{FIT}, or 0 to {SCALES[-1]}")] = FIT
    """`FIT` fills the window. A number keeps to whole scales, and 0 is the largest that fits."""
    level: Annotated[str, _one_of(*LEVELS)] = "normal"
    speed: Annotated[str, _one_of("slow", "normal", "fast", "instant")] = "normal"
    overlay: _Switch = True
    aids: Annotated[str, _one_of(*AIDS)] = "yes"
    confirm_turn: _Switch = False
    offer_lesson: _Switch = True
    quick_side: Annotated[str, _one_of("prince", "princess")] = "prince"
    quick_level: Annotated[str, _one_of(*LEVELS)] = "easy"
    quick_length: Annotated[str, _one_of("skirmish", "short", "medium", "long")] = "skirmish"
    offer_tank_lesson: _Switch = True
    prince: Annotated[str, _one_of("human", *LEVELS)] = "human"
    princess: Annotated[str, _one_of("human", *LEVELS)] = "human"
    mailbox: Annotated[str, _address("mailbox")] = PUBLIC
    relay: Annotated[str, _address("relay")] = PUBLIC
    site: Annotated[str, _Takes(f"https://HOST/FOLDER/ or {NO_SITE}", _site)] = NO_SITE
    """Where the browser version is served, which links point at."""

    def __init__(self, home: Home) -> None:
        self.path = home.path("RETRO.CFG")
        self.problems: list[str] = []
        self.overridden: set[str] = set()
        """The names of those that an option has set for this run."""
        self.read()

    def read(self) -> None:
        """Take what RETRO.CFG says, but for the options of this run."""
        typed = {}
        try:
            for number, line in enumerate(self._lines(), 1):
                if not (found := _LINE.match(line)):
                    self.problems.append(f"RETRO.CFG:{number}: {_fault(line)}. Skipped.")
                elif found["name"]:
                    typed[found["name"].lower()] = found["value"].strip()
        except Refused as error:
            self.problems.append(f"{error}. Using the default settings.")
        for name, text in typed.items():
            if name not in self.overridden:
                self._take(name, text)

    @property
    def registered(self) -> bool:
        return self.edition == "registered"

    @property
    def aided(self) -> bool:
        return self.aids != "no"

    @property
    def fully_aided(self) -> bool:
        return self.aids == "full"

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
        new, lines, present = f"{name} = {_words(value)}", self._lines() or ["[retro]"], False
        for number, found in enumerate(map(_LINE.match, lines)):
            if found and (found["name"] or "").lower() == name:
                lines[number], present = new + found["comment"], True
        text = "\n".join([*lines, ""] if present else [*lines, new, ""])
        write_file(self.path, text.encode("utf-8", "surrogateescape"))

    def _lines(self) -> list[str]:
        if not os.path.exists(self.path):  # noqa: PTH110 (it never raises)
            return []
        return [line.rstrip() for line in read_file(self.path, MAX_BYTES, text_lines)]

    def _take(self, name: str, text: str) -> None:
        if name not in _TAKES:
            self.problems.append(f"RETRO.CFG: there is no setting {quoted(name)}. Skipped.")
        elif (value := _TAKES[name].read(re.sub(r"""^(["'])(.*)\1$""", r"\2", text))) is not None:
            setattr(self, name, value)
        else:
            wanted, default = _TAKES[name].wanted, _words(getattr(Settings, name))
            self.problems.append(
                f"RETRO.CFG: {name} is {quoted(text)}, but takes {wanted}. Using {default}."
            )


_TAKES = {name: cast(_Takes, get_args(kind)[1]) for name, kind in Settings.__annotations__.items()}
CHOICES = {name: takes.choices for name, takes in _TAKES.items()}
