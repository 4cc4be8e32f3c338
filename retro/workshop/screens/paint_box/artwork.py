"""The tiles being painted: what has changed, undoing that, and saving it."""

from collections.abc import Mapping
from operator import ne
from typing import NamedTuple

from retro.errors import Refused
from retro.machine.sprites import Art
from retro.storage.files import has_bytes
from retro.tiles.convert.editing import put_tiles
from retro.tiles.convert.fitting import MAGENTA
from retro.tiles.convert.survey import is_shipped
from retro.tiles.names import COURT_TILES, EXTRA_TILES, TANK, TANK_TILES, TILES
from retro.tiles.tileset import load_art
from retro.ui.identity_cache import IdentityCache
from retro.ui.painting.cells import Cells
from retro.ui.painting.undo import UndoHistory
from retro.ui.screen import DeskServices
from retro.work import finish
from retro.workshop.screens.editor import SetEditor
from retro.workshop.screens.paint_box.pixels import (
    CLEAR,
    Frame,
    Frames,
    Pixel,
    art_of,
    colours_in,
    frames_of,
    gif_of,
)

MAIN_TILES = [*TANK_TILES, *COURT_TILES]
_PAINTABLE = [*MAIN_TILES, *EXTRA_TILES]
_GIF_COLOURS = 256


def main_tile(slot: str) -> str:
    """The terrain that an optional file goes with, or else the tile itself. A sound has none."""
    return (*TILES[slot].covers, slot)[0] if slot in TILES else MAIN_TILES[0]


def _in_file(tile: str, frames: Frames) -> Frames:
    """A tree, a rock or a house has magenta for what is clear, and then in its first pixel too."""

    def keyed(frame: Frame) -> Frame:
        return _swapped(frame.painted({(0, 0): CLEAR}), CLEAR, MAGENTA)

    return tuple(keyed(f) if TILES[tile].planted and CLEAR in f.values else f for f in frames)


def _in_hand(tile: str, frames: Frames) -> Frames:
    planted = TILES[tile].planted
    return tuple(
        _swapped(f, MAGENTA, CLEAR) if planted and f.values[0] == MAGENTA else f for f in frames
    )


def _swapped(frame: Frame, old: Pixel, new: Pixel) -> Frame:
    return Cells(frame.width, tuple(new if pixel == old else pixel for pixel in frame.values))


class _State(NamedTuple):
    """All that undo brings back."""

    tiles: Mapping[str, Frames]
    """Only those that have been painted on."""
    palette: tuple[Pixel, ...]


class Artwork:
    """Every tile of the chosen set, with one of their frames in hand. One history covers all."""

    def __init__(self, desk: DeskServices, editor: SetEditor, palette: tuple[Pixel, ...]) -> None:
        self._desk, self._editor = desk, editor
        self.history = UndoHistory(_State({}, palette))
        self._loaded = IdentityCache[Mapping[str, Frames]]()
        self._ever: dict[str, Frames] = {}
        self._before: dict[str, Frames] = {}
        """Each painted tile as it first was, which undo reaches even after a save."""
        self._written: dict[str, bytes] = {}
        self.tile = editor.slot if editor.slot in self.stored else main_tile(editor.slot)
        self.number = 0
        """Of the frame in hand."""

    @property
    def stored(self) -> Mapping[str, Frames]:
        """The tiles as the games now find them."""

        def load() -> Mapping[str, Frames]:
            arts = load_art(desk.home, self._editor.folder, _PAINTABLE)[0]
            # An optional file that goes while it is in hand stays in hand.
            self._ever |= {name: _in_hand(name, frames_of(art)) for name, art in arts.items()}
            return dict(self._ever)

        desk = self._desk
        return self._loaded.get(load, desk.settings.gifset, desk.tiles.reloads)

    def frames_of(self, tile: str) -> Frames:
        return self.history.now.tiles.get(tile) or self._before.get(tile) or self.stored[tile]

    @property
    def frames(self) -> Frames:
        return self.frames_of(self.tile)

    @property
    def frame(self) -> Frame:
        return self.frames[self.number]

    @property
    def family(self) -> list[tuple[str, int]]:
        """Each tile and frame that shows the thing in hand, such as a terrain and its variants."""
        tiles = (tile for tile in self.stored if main_tile(tile) == main_tile(self.tile))
        return [(tile, number) for tile in tiles for number in range(len(self.stored[tile]))]

    @property
    def can_be_clear(self) -> bool:
        return TILES[self.tile].sprite or bool(TILES[self.tile].planted)

    @property
    def see_through(self) -> bool:
        return TILES[self.tile].sprite or self.frame.values[0] == CLEAR

    @property
    def palette(self) -> tuple[Pixel, ...]:
        return self.history.now.palette

    def set_palette(self, number: int, colour: Pixel, stroke: object) -> None:
        palette = (*self.palette[:number], colour, *self.palette[number + 1 :])
        self.history.change(self.history.now._replace(palette=palette), stroke)

    def set_frame(self, frame: Frame, stroke: object = None) -> None:
        frames = self.frames
        self.set_frames((*frames[: self.number], frame, *frames[self.number + 1 :]), stroke)

    def set_frames(self, frames: Frames, stroke: object = None) -> None:
        """Only what the tile's GIF can hold is taken, so that the file is what the artist sees."""
        if TILES[self.tile].sprite:  # the file's first pixel names its see-through colour
            frames = (frames[0].painted({(0, 0): CLEAR}), *frames[1:])
        elif self.can_be_clear:  # and so does each tile's, in a row of variants
            frames = _in_hand(self.tile, _in_file(self.tile, frames))
        colours = colours_in(frames)
        if CLEAR in colours and not self.can_be_clear:
            raise Refused("This tile cannot be see-through. Choose a colour.")
        if len(colours) > _GIF_COLOURS:
            raise Refused(f"A GIF holds {_GIF_COLOURS} colours. Pick one that the tile has.")
        tiles = {**self.history.now.tiles, self.tile: frames}
        if frames == self._before.setdefault(self.tile, self.frames):
            del tiles[self.tile]
        self.history.change(self.history.now._replace(tiles=tiles), stroke)

    def step(self, back: bool) -> tuple[str, int]:
        """Undo or redo. Returns the tile and frame in which that shows."""
        before = {tile: self.frames_of(tile) for tile in self._before}
        (self.history.undo if back else self.history.redo)()
        changed = [
            (tile, number)
            for tile, frames in before.items()
            for number, frame in enumerate(frames)
            if frame != self.frames_of(tile)[number]
        ]
        here = self.tile, self.number
        return changed[0] if changed and here not in changed else here

    @property
    def unsaved(self) -> list[str]:
        return [tile for tile in self._before if self.frames_of(tile) != self.stored[tile]]

    @property
    def has_one_way_painted(self) -> bool:
        """Whether the tile in hand is a tank of which a single frame has been changed."""
        changed = sum(map(ne, self.frames, self._before.get(self.tile, self.frames)))
        return TILES[self.tile].size == TANK and changed == 1

    def unsaved_art(self) -> dict[str, Art]:
        return {tile: art_of(each, TILES[tile].sprite) for tile, each in self._to_write().items()}

    def _to_write(self) -> dict[str, Frames]:
        return {tile: _in_file(tile, self.frames_of(tile)) for tile in self.unsaved}

    def save(self) -> None:
        """As one step of the workshop's Undo."""
        editor, gifs = self._editor, {tile: gif_of(each) for tile, each in self._to_write().items()}
        words = f"painting {', '.join(gifs)}"
        if is_shipped(editor.folder):
            editor.put(gifs, words, painted=True)
        else:
            changes = finish(put_tiles(editor.folder, gifs))
            # Or each save would leave another .BAK of the one before.
            ours = self._written.values()
            changes.kept -= {p for p in changes.kept if any(has_bytes(p, gif) for gif in ours)}
            editor.record(words, changes.apply(), painted=True)
            self._desk.say(f"Saved in {editor.folder.name}: {', '.join(gifs)}")
        self._written |= gifs
