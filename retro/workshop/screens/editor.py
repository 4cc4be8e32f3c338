"""What the workshop does to the chosen tile set and the player's sounds, and undoing it."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from retro.errors import Refused
from retro.formats.pictures import Frames
from retro.machine.sound.slots import SLOTS
from retro.play.savefile import SUFFIXES as GAME_SUFFIXES
from retro.storage.changes import Changes
from retro.storage.files import read_file
from retro.storage.home import Entry
from retro.storage.members import ZIP_BYTES
from retro.tiles.about import FILE as ABOUT_FILE
from retro.tiles.about import read_about, rewritten
from retro.tiles.convert.editing import (
    Given,
    copy_set,
    missing_tiles,
    own_name,
    put_in_copy,
    put_tiles,
    remove_tile,
)
from retro.tiles.convert.fitting import HEADINGS, cut_out, needed_frames
from retro.tiles.convert.recolour import livery, recoloured, rival
from retro.tiles.convert.sources import Source, read_source
from retro.tiles.convert.survey import is_shipped
from retro.tiles.names import MOST_VARIANTS, TILES, VARIANTS
from retro.tiles.tileset import load_art, tile_sets
from retro.ui.dialogs import ask
from retro.ui.screen import DeskServices
from retro.work import finish
from retro.workshop.screens.contents import choose_set

_FACINGS = (
    *("up", "up and right", "right", "down and right"),
    *("down", "down and left", "left", "up and left"),
)


class _Step(NamedTuple):
    """One thing done, with all that undoing it needs."""

    words: str
    undo: Changes
    gifset: str
    left: dict[Path, bytes | None]
    """The checksum of each file as the step left it."""
    painted: bool
    """Whether it saved work from the paint box, of which there is no other copy."""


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

    def record(self, words: str, undo: Changes, painted: bool = False) -> None:
        """Note a step whose files have just been written, before any new set is chosen."""
        if undo:
            left = {path: _checksum(path) for path in undo}
            self._steps.append(_Step(words, undo, self._desk.settings.gifset, left, painted))
        self._desk.tiles.refresh()

    def undo(self) -> None:
        if not self._steps:
            raise Refused("There is nothing to undo.")
        if (step := self._steps[-1]).painted:
            text = f"This takes back {step.words}.\nIt cannot be brought back afterwards."
            answers = {"Lose it": self._undo, "Keep it": None}
            ask(self._desk, "Undo the painting?", text, answers, focus_last=True)
        else:
            self._undo()

    def _undo(self) -> None:
        step = self._steps[-1]
        changed = {path for path, was in step.left.items() if _checksum(path) != was}
        for path in changed:
            if path.suffix.upper() in GAME_SUFFIXES:  # another game has taken the added one's name
                step.undo.pop(path, None)
        step.undo.kept = changed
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

    def folder_to_paint(self) -> Path:
        """The player's own, with a file for every tile."""
        folder = self.own_folder()
        self.record("the tiles to paint over", missing_tiles(folder).apply())
        return folder

    def switch_joining(self) -> None:
        about = read_about(self.folder)
        text = rewritten(self.folder, about._replace(joining=not about.joining))
        self.put({ABOUT_FILE: text}, "the change of joining")

    def _name_for_copy(self) -> str:
        return self._desk.home.unused_name("gifsets", own_name(self.folder))

    def put(self, given: Given, words: str, painted: bool = False) -> None:
        if not is_shipped(original := self.folder):
            self.record(words, finish(put_tiles(original, given)).apply(), painted)
            return
        folder = self._desk.home.path("gifsets", self._name_for_copy())
        self.record(words, finish(put_in_copy(original, folder, given)).apply(), painted)
        choose_set(self._desk, folder)
        self._desk.say(f"{original.name} stays as it is. This is your own copy, {folder.name}.")

    def put_picture(self, source: Source) -> None:
        words = f"{source.origin} as {self.slot}"
        if self.slot in VARIANTS.values():
            source = source._replace(frames=self._with_variants(source.frames))
        self.put({self.slot: source}, words)

    def _with_variants(self, frames: Frames) -> Frames:
        """Those that the slot has, and then these."""
        name, tile = self.slot, TILES[self.slot]
        if source := read_source(self.folder, name):
            before = source.frames
        else:
            art = load_art(self._desk.home, self.folder, [name])[0].get(name)
            before = needed_frames([art.image.convert("RGBA")], tile) if art else []
        added = [cell for frame in frames for cell in needed_frames([frame], tile)]
        distinct = {each.tobytes(): each for each in (*before, *added)}
        if len(distinct) > MOST_VARIANTS:
            raise Refused(
                f"There is room for {MOST_VARIANTS} variants. Remove them to start again."
            )
        return [*distinct.values()]

    def _source(self) -> Source:
        """What the slot's tile was made from, or else the tile itself."""
        name, tile = self.slot, TILES[self.slot]
        if not (source := read_source(self.folder, name)):
            art = load_art(self._desk.home, self.folder, {name: tile})[0][name]
            source = Source(needed_frames([art.image.convert("RGBA")], tile), f"{name}.GIF", 0)
        frames = [cut_out(each, True, whole=each.size == tile.size) for each in source.frames]
        return source._replace(frames=frames)

    def turn(self) -> None:
        """Say that the source points a step further round. A single tank is seldom drawn aslant."""
        source = self._source()
        facing = ((source.facing or 0) + (1 if len(source.frames) == HEADINGS else 2)) % HEADINGS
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
        if _checksum(path) not in (step.left[path] for step in self._steps if path in step.left):
            changes.kept.add(path)  # it was not made in this visit, and undoing ends with the visit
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


def _checksum(path: Path) -> bytes | None:
    """Not a CRC-32: maps and saves end in their own, which gives them all the same one."""
    try:
        return read_file(path, ZIP_BYTES, sha256).digest()
    except Refused:
        return None
