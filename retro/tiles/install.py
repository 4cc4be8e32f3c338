"""The tile sets in what a player hands over. The originals are only read."""

from collections.abc import Iterable
from pathlib import Path

from retro.errors import Refused, naming
from retro.formats.gif import MAX_BYTES
from retro.storage.home import Home, folded, portable_name
from retro.storage.members import Member, members
from retro.tiles.contest import judge
from retro.tiles.editing import put_tiles
from retro.tiles.fitting import needed_frames
from retro.tiles.names import TILES
from retro.tiles.pictures import SUFFIXES, read_frames
from retro.tiles.sources import Source
from retro.tiles.survey import fault_in, tile_named

_PARTS_OF_A_SET = frozenset(
    {"ART", "GFX", "GIF", "GIFS", "GRAPHICS", "IMAGES", "IMG", "PNG", "PIECES", "SPRITES"}
    | {"TERRAIN", "TILES", "UNITS"}
)
"""Folders with these names take the name of the one round them."""


class TileImport:
    """The tiles of one set: from a folder, a ZIP, loose pictures, or files found in those."""

    def __init__(self, source: Path | Member, *more: Path | Member) -> None:
        found = [
            member
            for each in (source, *more)
            for member in (members(each) if isinstance(each, Path) else [each])
        ]
        self._members: dict[str, Member] = {}
        self.passed_over: list[str] = []
        for member in sorted(found, key=lambda m: (len(m.folders), _rank(m))):
            tile = tile_named(member.name)
            if tile and (taken := self._members.setdefault(tile, member)) is not member:
                self.passed_over.append(f"{member.label}: {taken.name} is used for {tile}")
        if not self._members:
            raise Refused(f"{source}: no file has a tile's name, such as PLAIN.GIF or BKING.GIF")
        self.name = portable_name(_set_folder(next(iter(self._members.values())))[-1], "SET")
        self.tiles: dict[str, Source | bytes] = {}
        self.faults: dict[str, str] = {}
        """By tile: why its file has to be converted."""
        self.warnings: list[str] = []
        self._failures: list[str] = []
        for tile, member in self._members.items():
            try:
                self._read(tile, member)
            except Refused as error:
                self._failures.append(str(error))

    def _read(self, tile: str, member: Member) -> None:
        data = member.read(MAX_BYTES)
        if fault := fault_in(data, tile):
            with naming(member.label):
                frames, warnings = read_frames(data)
            self.faults[tile] = f"{member.name} {fault}"
            self.tiles[tile] = Source(needed_frames(frames, TILES[tile]), member.name)
        else:
            self.tiles[tile], warnings = data, judge(data, Path(member.name))[1]
        self.warnings += [f"{member.label}: warning: {warning}" for warning in warnings]

    def failures(self) -> list[str]:
        """Why any file cannot be converted. The others are converted as they are installed."""
        return self._failures

    def install(self, home: Home) -> str:
        """Write the set under a name that no other has, and return that name."""
        if not self.tiles:
            raise Refused(f"Nothing of {self.name} is left to install.")
        name = home.unused_name("gifsets", self.name)
        put_tiles(home.path("gifsets", name), self.tiles).apply()
        return name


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
