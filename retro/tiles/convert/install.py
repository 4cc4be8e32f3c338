"""The tile sets in what a player hands over. The originals are only read."""

from collections.abc import Iterable
from pathlib import Path

from retro.errors import Refused, naming
from retro.formats.gif import MAX_BYTES
from retro.formats.pictures import read_frames
from retro.storage.home import folded, portable_name
from retro.storage.members import Member
from retro.storage.text import encoding_warnings
from retro.tiles import about
from retro.tiles.contest import judge
from retro.tiles.convert.fitting import needed_frames
from retro.tiles.convert.sources import Source
from retro.tiles.convert.survey import fault_in, part_named, tile_named
from retro.tiles.names import SUFFIXES, TILES
from retro.work import Work

_PARTS_OF_A_SET = frozenset(
    {"ART", "GFX", "GIF", "GIFS", "GRAPHICS", "IMAGES", "IMG", "PNG", "PIECES", "SPRITES"}
    | {"TERRAIN", "TILES", "UNITS"}
)
"""Folders with these names take the name of the one round them."""


class TileImport:
    """The tiles of one set, from files that have tiles' names, and its SET.TXT."""

    def __init__(self, found: Iterable[Member]) -> None:
        self._members: dict[str, Member] = {}
        self.passed_over: list[str] = []
        for member in sorted(found, key=lambda m: (len(m.folders), _rank(m))):
            tile = part_named(member.name)
            if tile and (taken := self._members.setdefault(tile, member)) is not member:
                self.passed_over.append(f"{member.label}: {taken.name} is used for {tile}")
        self.name = portable_name(_set_folder(next(iter(self._members.values())))[-1], "SET")
        self.tiles: dict[str, Source | bytes] = {}
        self.about: about.About | None = None
        self.faults: dict[str, str] = {}
        """By tile: why its file has to be converted."""
        self.warnings: list[str] = []
        self.failures: list[str] = []
        """Why any file cannot be converted. The others are converted as they are installed."""

    def read(self) -> Work[None]:
        for tile, member in self._members.items():
            yield None
            try:
                self._read(tile, member)
            except Refused as error:
                self.failures.append(str(error))

    def _read(self, tile: str, member: Member) -> None:
        if tile == about.FILE:
            data = member.read(about.MAX_BYTES)
            with naming(member.label):
                self.about, self.tiles[tile] = about.parse_about(data), data
            self.warnings += [f"{member.label}: warning: {w}" for w in encoding_warnings(data)]
            return
        data = member.read(MAX_BYTES)
        if fault := fault_in(data, tile):
            with naming(member.label):
                frames, warnings = read_frames(data)
            self.faults[tile] = f"{member.name} {fault}"
            self.tiles[tile] = Source(needed_frames(frames, TILES[tile]), member.name)
        else:
            self.tiles[tile], warnings = data, judge(data, Path(member.name))[1]
        self.warnings += [f"{member.label}: warning: {warning}" for warning in warnings]


def _rank(member: Member) -> int:
    return SUFFIXES.index(member.suffix) if member.suffix in SUFFIXES else len(SUFFIXES)


def _set_folder(member: Member) -> tuple[str, ...]:
    folders = member.folders
    while len(folders) > 1 and folded(folders[-1]) in _PARTS_OF_A_SET:
        folders = folders[:-1]
    return folders


def by_set(tiles: Iterable[Member]) -> list[list[Member]]:
    """Each folder is a set. One inside a set that repeats none of its tiles is part of it."""
    folders: dict[tuple[str, ...], list[Member]] = {}
    for member in sorted(tiles, key=lambda member: len(_set_folder(member))):
        folders.setdefault(_set_folder(member), []).append(member)
    sets: dict[tuple[str, ...], list[Member]] = {}
    for folder, own in folders.items():
        names = {tile_named(member.name) for member in own}
        outer = next((sets[folder[:n]] for n in range(len(folder)) if folder[:n] in sets), None)
        if outer is None or any(tile_named(member.name) in names for member in outer):
            sets[folder] = own
        else:
            outer += own
    return [*sets.values()]
