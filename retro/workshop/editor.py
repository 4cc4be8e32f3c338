"""What the workshop does to the chosen tile set and the player's sounds, and undoing it."""

import zlib
from pathlib import Path
from typing import NamedTuple

from retro.errors import Refused
from retro.machine.sound.slots import SLOTS
from retro.storage.changes import Changes
from retro.storage.files import read_file
from retro.storage.home import Entry
from retro.storage.members import ZIP_BYTES
from retro.tiles.editing import Given, copy_set, own_name, put_in_copy, put_tiles, remove_tile
from retro.tiles.fitting import HEADINGS, cut_out, needed_frames
from retro.tiles.names import TILES
from retro.tiles.recolour import livery, recoloured, rival
from retro.tiles.sources import Source, read_source
from retro.tiles.survey import is_shipped
from retro.tiles.tileset import load_art, tile_sets
from retro.ui.screen import DeskServices
from retro.workshop.contents import choose_set

_FACINGS = (
    *("up", "up and right", "right", "down and right"),
    *("down", "down and left", "left", "up and left"),
)


class _Step(NamedTuple):
    """One thing done, with all that undoing it needs."""

    words: str
    undo: Changes
    gifset: str
    left: dict[Path, int | None]
    """The checksum of each file as the step left it."""


class SetEditor:
    """Changes tiles and sounds, and undoes that. Each change is written at once."""

    def __init__(self, desk: DeskServices) -> None:
        self._desk = desk
        self._steps: list[_Step] = []
        self.slot = "PLAIN"
        """The one that the buttons act on."""

    def usable_sets(self) -> list[Entry]:
        sets = tile_sets(self._desk.home).values()
        return [each for each in sets if not each.is_locked(self._desk.settings.registered)]

    @property
    def folder(self) -> Path:
        return self._desk.tiles.chosen_folder()[0]

    def record(self, words: str, undo: Changes) -> None:
        """Note a step whose files have just been written, before any new set is chosen."""
        if undo:
            left = {path: _checksum(path) for path in undo}
            self._steps.append(_Step(words, undo, self._desk.settings.gifset, left))
        self._desk.tiles.refresh()

    def undo(self) -> None:
        if not self._steps:
            raise Refused("There is nothing to undo.")
        step = self._steps[-1]
        step.undo.kept = {path for path, was in step.left.items() if _checksum(path) != was}
        step.undo.apply()
        self._steps.pop()
        for slot in SLOTS.keys() & {path.stem.upper() for path in step.undo}:
            self._desk.sound.forget(slot)
        if step.gifset != self._desk.settings.gifset:
            self._desk.change("gifset", step.gifset)
        self._desk.tiles.refresh()
        self._desk.say(f"Undone: {step.words}")

    def copy_as(self, name: str) -> None:
        folder = self._desk.home.path("gifsets", name)
        self.record(f"the new set {name}", copy_set(self.folder, folder).apply())
        choose_set(self._desk, folder)

    def own_folder(self) -> Path:
        """The chosen set's, which is first copied if it is shipped."""
        if is_shipped(self.folder):
            self.copy_as(self._name_for_copy())
        return self.folder

    def _name_for_copy(self) -> str:
        return self._desk.home.unused_name("gifsets", own_name(self.folder))

    def put(self, given: Given, words: str) -> None:
        if not is_shipped(original := self.folder):
            self.record(words, put_tiles(original, given).apply())
            return
        folder = self._desk.home.path("gifsets", self._name_for_copy())
        self.record(words, put_in_copy(original, folder, given).apply())
        choose_set(self._desk, folder)
        self._desk.say(f"{original.name} stays as it is. This is your own copy, {folder.name}.")

    def put_picture(self, source: Source) -> None:
        self.put({self.slot: source}, f"{source.origin} as {self.slot}")

    def _source(self) -> Source:
        """What the slot's tile was made from, or else the tile itself."""
        name, tile = self.slot, TILES[self.slot]
        if not (source := read_source(self.folder, name)):
            art = load_art(self._desk.home, self.folder, {name: tile})[0][name]
            source = Source(needed_frames([art.image.convert("RGBA")], tile), f"{name}.GIF")
        frames = [cut_out(each, True, whole=each.size == tile.size) for each in source.frames]
        return source._replace(frames=frames)

    def turn(self) -> None:
        """Say that the source points a step further round. A single tank is seldom drawn aslant."""
        source = self._source()
        facing = (source.facing + (1 if len(source.frames) == HEADINGS else 2)) % HEADINGS
        self._desk.say(f"The tank in your picture points {_FACINGS[facing]}.")
        self.put({self.slot: source._replace(facing=facing)}, f"turning {self.slot}")

    def recolour(self, for_rival: bool) -> None:
        source, name = self._source(), rival(self.slot) if for_rival else self.slot
        old, new = livery(self.slot), livery(name)
        frames = recoloured(source.frames, old if for_rival else old._replace(lift=0), new)
        origin = f"{self.slot}, recoloured" if for_rival else source.origin
        self._desk.say(f"{name} is now {self.slot} in {new.word}." if for_rival else "")
        self.put({name: Source(frames, origin, source.facing)}, f"{name} in {new.word}")

    def put_sound(self, slot: str, voc: bytes | None) -> None:
        """None goes back to the shipped one."""
        changes, path = Changes(), self._desk.home.path("voc", f"{slot}.VOC")
        changes[path] = voc
        if not any(path in step.undo for step in self._steps):
            changes.kept.add(path)  # it was there before this visit, and undoing ends with it
        self.record(f"the change of {slot}", changes.apply())
        self.play(slot)

    def play(self, slot: str) -> None:
        if self._desk.settings.muted:
            self._desk.change("muted", False)
        self._desk.sound.replay(slot)

    def remove(self) -> None:
        if self.slot in SLOTS:
            if f"{self.slot}.VOC" not in self._desk.home.listing("voc"):
                raise Refused(f"{self.slot} is the shipped sound already.")
            self.put_sound(self.slot, None)
        elif not remove_tile(self.folder, self.slot):
            raise Refused(f"{self.folder.name} has no {self.slot} of its own.")
        else:
            self.record(f"removing {self.slot}", remove_tile(self.own_folder(), self.slot).apply())


def _checksum(path: Path) -> int | None:
    try:
        return read_file(path, ZIP_BYTES, zlib.crc32)
    except Refused:
        return None
