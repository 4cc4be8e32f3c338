"""What adding some files would do, worked out before anything is written."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from retro.catalogue import CATALOGUE
from retro.errors import Refused, naming
from retro.formats.gif import MAX_BYTES
from retro.formats.pictures import read_frames
from retro.games import Description
from retro.plurals import counted
from retro.storage.changes import Changes
from retro.storage.files import has_bytes
from retro.storage.home import Home, folded, listing, portable_name, shipped
from retro.storage.kinds import Family
from retro.storage.members import Member, is_zip, members
from retro.tiles.about import About
from retro.tiles.convert.editing import Given, own_name, put_in_copy, put_tiles, put_whole_set
from retro.tiles.convert.install import TileImport, by_set
from retro.tiles.convert.paint_sheet import painted_tiles, sheet_set
from retro.tiles.convert.survey import part_named, tile_named
from retro.tiles.names import TILES
from retro.tiles.tileset import tile_sets
from retro.work import Work
from retro.workshop.importing.importers import (
    GAME,
    SCENARIO,
    Importer,
    importer_of,
    read_scenario,
    why_unused,
)

TILE_SET = "tile set"


@dataclass
class PlanItem:
    """One tile set or one file, and where it would go."""

    word: str
    subfolder: str
    path: Path
    changes_at: Callable[[Path], Work[Changes]]
    detail: str = ""
    converted: int = 0
    """How many of its files had to be."""
    scenario: tuple[Description, Any] | None = None
    """If it is one: its game, and its `Scenario`."""

    def move_to(self, path: Path) -> Work[None]:
        """Work out what it would change there."""
        self.path, self.changes = path, (yield from self.changes_at(path))
        files = {p: data for p, data in self.changes.items() if self.path in (p, p.parent)}
        differing = [p for p, data in files.items() if not has_bytes(p, data or b"")]
        self.is_news = bool(differing)
        self.updates = self.is_news and os.path.lexists(self.path)
        self.replaced = [p for p in differing if os.path.lexists(p)]
        self.changes.kept.update(files)  # any of them may appear while the player decides

    @property
    def title(self) -> str:
        detail = self.detail or (self.path.name if self.name != self.path.name else "")
        return f"{self.word} {self.name}" + (f" ({detail})" if detail else "")

    @property
    def name(self) -> str:
        """As the player will find it listed."""
        title = self.scenario[1].title if self.scenario else ""
        return f'"{title}"' if title else self.path.name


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

    def add(self, paths: Sequence[Path], all_into: bool = False) -> "Work[Plan]":
        found: list[Member] = []
        for path in dict.fromkeys(paths):
            try:
                if not (inside := members(path)):
                    raise Refused("is empty", path)
                found += inside
                self.has_zip |= is_zip(path)
            except Refused as error:
                self.refused.append(str(error))
        yield from self.add_members(found, all_into)
        return self

    def add_members(self, found: Sequence[Member], all_into: bool) -> Work[None]:
        tiles = [member for member in found if is_part_of_set(member)]
        ours = [member for member in tiles if member.alone or all_into]
        steps = [partial(self._add_set, ours, self._into)] if ours else []
        others = (member for member in tiles if not (member.alone or all_into))
        steps += [partial(self._add_set, each, None) for each in by_set(others)]
        steps += [partial(self._add_file, m) for m in found if not is_part_of_set(m)]
        for number, step in enumerate(steps):
            yield number / len(steps)
            try:
                yield from step()
            except Refused as error:
                self.refused.append(str(error))

    def _add_set(self, files: list[Member], into: Path | None) -> Work[None]:
        tiles = TileImport(files)
        yield from tiles.read()
        self.refused += tiles.failures
        self.skipped += tiles.passed_over
        self.warnings += tiles.warnings
        if tiles.tiles.keys() & TILES or tiles.about not in (None, About()):
            folder = into or self._place("gifsets", tiles.name, "")
            # A pack leaves out what is CLASSIC's, so an older set's tiles must not fill its gaps.
            whole = not (tiles.about is None or into or files[0].alone or tiles.failures)
            yield from self._add_tiles(folder, tiles.tiles, len(tiles.faults), whole, tiles.about)
        elif tiles.tiles:
            self.skipped.append(f"{files[0].label}: gives no title or author, and has no tiles")

    def _add_tiles(
        self,
        folder: Path,
        tiles: Given,
        converted: int,
        whole: bool = False,
        about: About | None = None,
    ) -> Work[None]:
        put = put_whole_set if whole else put_tiles
        changes_at: Callable[[Path], Work[Changes]] = partial(put, given=tiles)
        if folder in listing(shipped("gifsets")).values():
            original, folder = folder, self._home.path("gifsets", own_name(folder))
            if not os.path.lexists(folder):
                changes_at = partial(put_in_copy, original, given=tiles)
        detail = set_words(len(tiles.keys() & TILES), converted, about)
        yield from self._add_item(
            PlanItem(TILE_SET, "gifsets", folder, changes_at, detail, converted)
        )

    def _add_item(self, item: PlanItem) -> Work[None]:
        yield from item.move_to(item.path)
        self.items.append(item)

    def _add_file(self, member: Member) -> Work[None]:
        if kind := importer_of(member):
            yield from self._add_of_kind(member, kind)
            return
        picture = member.may_be(Family.PICTURE)
        if picture and member.alone and (yield from self._add_painted_sheet(member)):
            return
        if picture or member.may_be(Family.SOUND):
            self.unnamed.append(member)
            self._unnamed_lines.append(why_unused(member))  # here, off the screen's thread
        elif member.alone:
            if not member.head:
                member.read(0)  # it may be missing, which is the better thing to say
            raise Refused(why_unused(member))
        else:
            self.skipped.append(why_unused(member))

    def _add_painted_sheet(self, member: Member) -> Work[bool]:
        data = member.read(MAX_BYTES)
        with naming(member.label):
            picture = read_frames(data)[0][0]
        if (name := sheet_set(picture)) is None:
            return False
        folder = self._into or set_folder(self._home, name)
        if not (tiles := painted_tiles(picture, self._home, folder, member.name)):
            raise Refused(f"no tile on this sheet differs from {folder.name}'s", member.label)
        yield from self._add_tiles(folder, tiles, len(tiles))
        return True

    def _add_of_kind(self, member: Member, kind: Importer) -> Work[None]:
        given = member.read(kind.limit)
        with naming(member.label):
            name, data = kind.stored(member, given)
        self.warnings += [f"{member.label}: warning: {w}" for w in kind.warnings(member, given)]
        stem, suffix = os.path.splitext(name)  # noqa: PTH122
        if kind.subfolder == "voc":  # a sound is meant to stand in for the shipped one of its name
            path = self._home.path("voc", name)
            if any(item.path == path for item in self.items):
                self.skipped.append(f"{member.label}: another file is used for {stem}")
                return
        else:
            path = self._place(kind.subfolder, stem, suffix, None if kind.updates else data)

        def changes_at(target: Path) -> Work[Changes]:
            changes = Changes()
            changes[target] = data
            yield None
            return changes

        detail = f"from {member.name}" if folded(member.name) != folded(name) else ""
        item = PlanItem(kind.word, kind.subfolder, path, changes_at, detail, data != given)
        if kind is SCENARIO:
            item.scenario = read_scenario(data)
        yield from self._add_item(item)

    def _place(self, subfolder: str, stem: str, suffix: str, only_if: bytes | None = None) -> Path:
        """Under its own name, or a numbered one if that is shipped or is another item's.

        With `only_if`, a file that holds anything else is passed over too.
        """
        own, theirs = self._home.listing(subfolder), listing(shipped(subfolder))
        taken = set(self._given[subfolder])
        if only_if is not None:
            taken |= {game.autosave for game in CATALOGUE.values()}
            taken |= {name for name, path in own.items() if not has_bytes(path, only_if)}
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

    def keep_both(self) -> Work[None]:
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
                yield from item.move_to(self._home.path(item.subfolder, name))

    def install(self) -> Work[Changes]:
        """Write all of it, or none. Returns what undoes that."""
        changes = Changes()
        for item in self.items:
            if item.word == GAME.word:
                yield from self._step_aside(item)
            if item.is_news:
                changes.add(item.changes)
        return (yield from changes.applying())

    def _step_aside(self, game: PlanItem) -> Work[None]:
        """Another copy of the program may have saved under the name since it was chosen."""
        yield from game.move_to(game.path)
        while game.updates:
            path = game.path
            yield from game.move_to(
                self._place(game.subfolder, path.stem, path.suffix, game.changes[path])
            )


def set_words(tiles: int, converted: int, about: About | None) -> str:
    words = counted(tiles, "tile") + (f", {converted} converted" if converted else "")
    return f"{words}: {about.credit}" if about and about.credit else words


def is_part_of_set(member: Member) -> bool:
    """A tile or a SET.TXT. A typed map may have that name too."""
    if tile_named(member.name):
        return True
    return bool(part_named(member.name)) and not importer_of(member._replace(alone=False))


def set_folder(home: Home, name: str) -> Path:
    """Where the set of that name is, or would be made."""
    entry = tile_sets(home).get(folded(name))
    return entry.path if entry else home.path("gifsets", portable_name(name, "SET"))
