"""What a game carries besides its moves, and the parts of a save that hold it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

FRIEND_TAG, SCENARIO_TAG = b"PEER", b"SCEN"
"""A file in which such a tag is nowhere found need not be read to know that it has no such part."""


class ScenarioFile(NamedTuple):
    """The whole .SCN file, so that a save needs no other."""

    source: bytes
    name: str
    shipped: bool


@dataclass(frozen=True)
class Marks:
    """All that is saved with a game but its opening, players, dice and actions."""

    taken_back: bool = False
    easiest: str = ""
    """The easiest level that played, if the level was raised during the game."""
    declared: str | None = None
    """A result by the players' word."""
    trial: bool | None = False
    """Whether it tests a map in the editor. None if it was saved before saves said so."""
    scenario: ScenarioFile | None = None
    solution_seen: bool = False
    friend: bytes | None = None
    """This side's state and secrets, in a game with a friend."""
    unknown: tuple[tuple[bytes, bytes], ...] = ()
    """A later release's parts, by tag. They are kept as they are."""

    def parts(self) -> dict[bytes, bytes]:
        file = self.scenario
        parts = {
            SCENARIO_TAG: file.source if file else None,
            b"SNAM": file.name.encode(errors="replace") if file else None,
            b"SHIP": b"" if file and file.shipped else None,
            b"SEEN": b"" if self.solution_seen else None,
            b"BACK": b"" if self.taken_back else None,
            b"EASY": self.easiest.encode("latin-1") or None,
            b"OVER": None if self.declared is None else self.declared.encode("latin-1"),
            b"TEST": None if self.trial is None else bytes([self.trial]),
            FRIEND_TAG: self.friend,
            **dict(self.unknown),
        }
        return {tag: data for tag, data in parts.items() if data is not None}


def read_marks(parts: Mapping[bytes, bytes]) -> Marks:
    name = parts.get(b"SNAM", b"").decode(errors="replace")
    source = parts.get(SCENARIO_TAG)
    marks = Marks(
        taken_back=b"BACK" in parts,
        easiest=parts.get(b"EASY", b"").decode("latin-1"),
        declared=parts[b"OVER"].decode("latin-1") if b"OVER" in parts else None,
        trial=any(parts[b"TEST"]) if b"TEST" in parts else None,
        scenario=None if source is None else ScenarioFile(source, name, b"SHIP" in parts),
        solution_seen=b"SEEN" in parts,
        friend=parts.get(FRIEND_TAG),
    )
    known = marks.parts()
    return replace(marks, unknown=tuple(part for part in parts.items() if part[0] not in known))
