"""What adding some files would do, worked out before anything is written."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from retro.catalogue import CATALOGUE
from retro.errors import Refused, naming
from retro.formats.gif import MAX_BYTES
from retro.plurals import counted
from retro.sharing.kinds import FileKind, is_sound, kind_of
from retro.sharing.unused import why_unused
from retro.storage.changes import Changes
from retro.storage.history import holds
from retro.storage.home import Home, folded, listing, portable_name, shipped
from retro.storage.members import Member, is_zip, members
from retro.tiles.editing import Given, own_name, put_in_copy, put_tiles
from retro.tiles.install import TileImport, by_set
from retro.tiles.paint_sheet import painted_tiles, sheet_set
from retro.tiles.pictures import is_picture, read_frames
from retro.tiles.survey import tile_named
from retro.tiles.tileset import tile_sets

TILE_SET = "tile set"
Progress = Callable[[float], object]


@dataclass
class PlanItem:
    """One tile set or one file, and where it would go."""

    word: str
    subfolder: str
    path: Path
    changes_at: Callable[[Path], Changes]
    detail: str = ""
    converts: bool = False

    def __post_init__(self) -> None:
        self.move_to(self.path)

    def move_to(self, path: Path) -> None:
        self.path, self.changes = path, self.changes_at(path)
        files = {p: data for p, data in self.changes.items() if self.path in (p, p.parent)}
        differing = [p for p, data in files.items() if not holds(p, data or b"")]
        self.is_news = bool(differing)
        self.updates = self.is_news and os.path.lexists(self.path)
        self.replaced = [p for p in differing if os.path.lexists(p)]
        self.changes.kept.update(self.replaced)

    @property
    def title(self) -> str:
        return f"{self.word} {self.path.name}" + f" ({self.detail})" * bool(self.detail)


class Plan:
    """Sorts files into those to add, those that need the workshop, and those that are left."""

    def __init__(self, home: Home, into: Path | None = None) -> None:
        """`into` is the set that takes loose tiles, or with `add(..., all_into=True)` all tiles."""
        self._home, self._into = home, into
        self.items: list[PlanItem] = []
        self.unnamed: list[Member] = []
        """Pictures and sounds whose names do not say which slot they are for."""
        self._unnamed_lines: list[str] = []
        self.skipped: list[str] = []
        self.refused: list[str] = []
        self.warnings: list[str] = []
        self.has_zip = False
        self._given: dict[str, set[str]] = defaultdict(set)
        """By subfolder: the names that items have taken."""

    def add(
        self, paths: Sequence[Path], progress: Progress = lambda share: None, all_into: bool = False
    ) -> "Plan":
        found: list[Member] = []
        for path in dict.fromkeys(paths):
            try:
                if not (inside := members(path)):
                    raise Refused(f"{path}: is empty")
                found += inside
                self.has_zip |= is_zip(path)
            except Refused as error:
                self.refused.append(str(error))
        self.add_members(found, progress, all_into)
        return self

    def add_members(self, found: Sequence[Member], progress: Progress, all_into: bool) -> None:
        tiles = [member for member in found if tile_named(member.name)]
        ours = [member for member in tiles if member.alone or all_into]
        steps = [partial(self._add_set, ours, self._into)] if ours else []
        others = (member for member in tiles if not (member.alone or all_into))
        steps += [partial(self._add_set, each, None) for each in by_set(others)]
        steps += [partial(self._add_file, m) for m in found if not tile_named(m.name)]
        for number, step in enumerate(steps):
            progress(number / len(steps))
            try:
                step()
            except Refused as error:
                self.refused.append(str(error))

    def _add_set(self, files: list[Member], into: Path | None) -> None:
        tiles = TileImport(*files)
        self.refused += tiles.failures()
        self.skipped += tiles.passed_over
        self.warnings += tiles.warnings
        if tiles.tiles:
            folder = into or self._place("gifsets", tiles.name, "")
            self._add_tiles(folder, tiles.tiles, len(tiles.faults))

    def _add_tiles(self, folder: Path, tiles: Given, converted: int) -> None:
        changes_at: Callable[[Path], Changes] = partial(put_tiles, given=tiles)
        if folder in listing(shipped("gifsets")).values():
            original, folder = folder, self._home.path("gifsets", own_name(folder))
            if not os.path.lexists(folder):
                changes_at = partial(put_in_copy, original, given=tiles)
        detail = counted(len(tiles), "tile") + f", {converted} converted" * bool(converted)
        self.items.append(PlanItem(TILE_SET, "gifsets", folder, changes_at, detail, converted > 0))

    def _add_file(self, member: Member) -> None:
        if kind := kind_of(member):
            self._add_of_kind(member, kind)
            return
        picture = is_picture(member.name, member.head)
        if picture and member.alone and self._add_painted_sheet(member):
            return
        if picture or is_sound(member):
            self.unnamed.append(member)
            self._unnamed_lines.append(why_unused(member))  # here, off the screen's thread
        elif member.alone:
            if not member.head:
                member.read(0)  # it may be missing, which is the better thing to say
            raise Refused(why_unused(member))
        else:
            self.skipped.append(why_unused(member))

    def _add_painted_sheet(self, member: Member) -> bool:
        data = member.read(MAX_BYTES)
        with naming(member.label):
            picture = read_frames(data)[0][0]
        if (name := sheet_set(picture)) is None:
            return False
        folder = self._into or set_folder(self._home, name)
        if not (tiles := painted_tiles(picture, self._home, folder, member.name)):
            raise Refused(f"{member.label}: no tile on this sheet differs from {folder.name}'s")
        self._add_tiles(folder, tiles, len(tiles))
        return True

    def _add_of_kind(self, member: Member, kind: FileKind) -> None:
        given = member.read(kind.limit)
        with naming(member.label):
            name, data = kind.stored(member, given)
        stem, suffix = os.path.splitext(name)  # noqa: PTH122
        if kind.subfolder == "voc":  # a sound is meant to stand in for the shipped one of its name
            path = self._home.path("voc", name)
            if any(item.path == path for item in self.items):
                self.skipped.append(f"{member.label}: another file is used for {stem}")
                return
        else:
            path = self._place(kind.subfolder, stem, suffix, None if kind.updates else data)

        def changes_at(target: Path) -> Changes:
            changes = Changes()
            changes[target] = data
            return changes

        detail = f"from {member.name}" * (folded(member.name) != folded(name))
        self.items.append(
            PlanItem(kind.word, kind.subfolder, path, changes_at, detail, data != given)
        )

    def _place(self, subfolder: str, stem: str, suffix: str, only_if: bytes | None = None) -> Path:
        """Under its own name, or a numbered one if that is shipped or is another item's.

        With `only_if`, a file that holds anything else is passed over too.
        """
        own, theirs = self._home.listing(subfolder), listing(shipped(subfolder))
        taken = set(self._given[subfolder])
        if only_if is not None:
            taken |= {game.autosave for game in CATALOGUE.values()}
            taken |= {name for name, path in own.items() if not holds(path, only_if)}
        taken |= theirs.keys() - own.keys()
        name, number = stem + suffix, 1
        while folded(name) in taken:
            name = f"{stem}-{(number := number + 1)}{suffix}"
        self._given[subfolder].add(folded(name))
        return own.get(folded(name)) or self._home.path(subfolder, name)

    @property
    def left_out(self) -> list[str]:
        return [*self.refused, *self._unnamed_lines, *self.skipped]

    @property
    def only_unnamed(self) -> Member | None:
        """The one picture or sound that was given, if that was all."""
        rest = self.items or self.refused or self.skipped or self.unnamed[1:]
        return self.unnamed[0] if self.unnamed and not rest else None

    def keep_both(self) -> None:
        """Give a numbered name to whatever would update something of the player's."""
        for item in self.items:
            if item.updates:
                suffix = "" if item.word == TILE_SET else item.path.suffix
                stem = item.path.name.removesuffix(suffix)
                taken = [
                    other.path.name for other in self.items if other.subfolder == item.subfolder
                ]
                while (name := self._home.unused_name(item.subfolder, stem, suffix)) in taken:
                    stem = name.removesuffix(suffix)
                item.move_to(self._home.path(item.subfolder, name))

    def install(self, progress: Progress = lambda share: None) -> Changes:
        """Write all of it, or none. Returns what undoes that."""
        changes = Changes()
        for item in self.items:
            if item.is_news:
                changes.add(item.changes)
        return changes.apply(progress)


def set_folder(home: Home, name: str) -> Path:
    """Where the set of that name is, or would be made."""
    entry = tile_sets(home).get(folded(name))
    return entry.path if entry else home.path("gifsets", portable_name(name, "SET"))
