"""A tile set as the workshop shows it: its pictures in one palette, and each slot's state."""

from functools import cache, cached_property
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from retro.errors import Refused
from retro.formats.voc import SIZE_LIMIT, read_voc
from retro.machine.framebuffer import HIGH_COLOUR, SVGA, Framebuffer, Mode
from retro.machine.geometry import Rect, Size
from retro.machine.palette import Ink
from retro.machine.sound import render
from retro.machine.sound.library import Library
from retro.machine.sound.slots import SLOTS
from retro.machine.sprites import Art, Sprite
from retro.storage.files import read_file
from retro.storage.home import listing
from retro.tanks.screens.field.sample import sample_field
from retro.tiles.convert.sources import read_source
from retro.tiles.convert.survey import misnamed, refused_tiles
from retro.tiles.copies import shipped_twins
from retro.tiles.names import (
    BATTLE_TILES,
    BRIDGE_WAYS,
    COURT_TILES,
    EXTRA_TILES,
    FALLBACK,
    PAINTS,
    POND,
    SHEETS,
    SIDE,
    TANK,
    TILES,
)
from retro.tiles.tileset import joined, load_set, read_set, tile_file
from retro.ui.screen import DeskServices
from retro.workshop.slots import title

SCENE = (240, 192)
_WAVE_CHUNKS = 16
_FIGURES = {
    (1, 0): "BKING", (2, 0): "BDUKE", (0, 1): "BEARL", (2, 1): "BSOLDIER",
    (2, 2): "RSOLDIER", (4, 2): "REARL", (2, 3): "RDUKE", (3, 3): "RKING",
}  # fmt: skip


class Status(NamedTuple):
    """Where a slot's picture or sound comes from, or what is wrong with it."""

    words: str
    ink: Ink
    as_shipped: bool = False
    """Then the list of slots is silent, so that the player's own work stands out."""
    brief: str = ""
    """For that list, which has no room for a cause."""


def _shipped(words: str) -> Status:
    return Status(words, Ink.STEEL, as_shipped=True)


def _refused(cause: str) -> Status:
    return Status(cause, Ink.ORANGE, brief="refused")


SWITCHED_OFF = Status("off: your tile shows", Ink.STEEL)
"""Of an optional file that was drawn for a tile which the player has since changed."""


class SetView:
    """One game's tiles, as they are when it is made. `sheet` joins their palette."""

    def __init__(self, desk: DeskServices, board: bool, sheet: Image.Image | None) -> None:
        home, (folder, self._why_not_chosen) = desk.home, desk.tiles.chosen_folder()
        self._home, self.folder, self._board = home, folder, board
        art, _ = read_set(home, folder, COURT_TILES if board else BATTLE_TILES)
        self.joining, self._painted = art.joining, art.painted
        files = art.files | {"sheet": Art(sheet)} if sheet else art.files
        self.sprites = joined(art._replace(files=files))[0]
        self.status, self.picture = cache(self._status), cache(self._picture)
        self.waveform = cache(self._waveform)
        self._library = Library(home, lambda line: None)  # a fault shows as the slot's status

    @cached_property
    def faults(self) -> dict[str, str]:
        return refused_tiles(self.folder)

    @cached_property
    def warnings(self) -> list[str]:
        """Such as too many colours."""
        problems = load_set(self._home, self.folder, HIGH_COLOUR if self._board else SVGA).problems
        own = [] if self.faults else [problem.within(self.folder) for problem in problems]
        return [*map(str, self._why_not_chosen), *filter(None, own)]

    @cached_property
    def _misnamed(self) -> dict[str, Path]:
        return {tile: path for path, tile in misnamed(self.folder).items()}

    @cached_property
    def scene(self) -> Sprite:
        """A corner of a battle, or of a board."""
        if not self._board:
            return sample_field(self.sprites).part(Rect(0, 0, *SCENE))
        frame = Framebuffer(Mode(SCENE, indexed=True))
        for x, y in product(range(-1, 6), range(-1, 5)):
            for name in filter(None, ("SQUARE", _FIGURES.get((x, y)))):
                frame.blit(self.sprites[name], (10 + 44 * x, 8 + 44 * y))
        return frame.sprite()

    def _picture(self, name: str, room: Size) -> Sprite:
        """A slot's tile on its ground, as large as fits. A tank shows the frames that fit."""
        size = TILES[name].size
        if size == TANK and room[0] < 2 * TANK[0]:
            size = (96, 48) if room[1] >= 48 else (min(room[0], TANK[0]), 24)
        if name in EXTRA_TILES and name not in self.sprites:
            return self._vacant(name, room)
        if TILES[name].more_of and room[0] < size[0]:
            size = SIDE, SIDE
        frame = Framebuffer(Mode(size, indexed=True))
        frame.fill(frame.rect, Ink.NIGHT)
        if sprite := self.sprites.get(name):
            ground = self.sprites["SQUARE" if self._board else "PLAIN"]
            for x, y in product(*map(range, (0, 0), size, ground.size)):
                frame.blit(ground, (x, y))
            frame.blit(sprite, (0, 0))
            frame.blit(sprite, (-size[0], 24))  # a tank's second row
        scale = min(room[0] / size[0], room[1] / size[1])
        if scale >= 1:
            return frame.sprite().enlarged(int(scale))
        return frame.sprite().shrunk((round(size[0] * scale), max(round(size[1] * scale), 1)))

    def _vacant(self, name: str, room: Size) -> Sprite:
        """A dimmed hint of what belongs in an empty slot."""
        frame = Framebuffer(Mode((SIDE, SIDE), indexed=True))
        tile = self.sprites[TILES[name].covers[0]]
        if name in BRIDGE_WAYS:
            both = self.sprites.get("bridge")
            ways = both.frames(2) if both else [tile._replace(pixels=tile.pixels.rotate(90)), tile]
            tile = ways[BRIDGE_WAYS.index(name)]
        frame.blit(tile._replace(mask=None), (0, 0))
        if name == POND:
            land = Image.new("1", tile.size, 1)
            ImageDraw.Draw(land).ellipse((3, 3, SIDE - 4, SIDE - 4), 0)
            frame.blit(self.sprites["PLAIN"]._replace(mask=land), (0, 0))
        large = frame.sprite().enlarged(min(room) // SIDE)
        frame = Framebuffer(Mode(large.size, indexed=True))
        frame.blit(large, (0, 0))
        frame.shade(frame.rect, Ink.NIGHT)
        return frame.sprite()

    def _waveform(self, slot: str, room: Size) -> list[int]:
        """The height of the sound in each column."""
        voc = self._library.find(slot)
        # A song's first seconds are enough, and all of it would hold up the screen.
        pcm = b"".join(islice(render.plain(voc)[2], _WAVE_CHUNKS)) if voc else b""
        levels = np.abs(np.frombuffer(pcm, "<i2").astype(np.int32))
        peaks = (int(part.max(initial=0)) for part in np.array_split(levels, room[0]))
        return [peak * room[1] >> 15 for peak in peaks]

    def _status(self, slot: str) -> Status:
        return self._sound(slot) if slot in SLOTS else self._tile(slot)

    def _tile(self, name: str) -> Status:
        if name in self.faults:
            return _refused(self.faults[name])
        if stray := self._misnamed.get(name):
            cause = f"{stray.name} is not used: its name is only nearly right"
            return Status(cause, Ink.ORANGE, brief="misnamed")
        giver = next((each for each in PAINTS.get(name, ()) if each in self._painted), name)
        if giver != name:
            return Status(f"from {title(giver)}", Ink.AQUA)
        if (path := tile_file(listing(self.folder), name)) is None:
            return _shipped(f"from {FALLBACK}" if name in self.sprites else "none")
        if name not in self.sprites:
            return SWITCHED_OFF if self.joining else Status("off: joining is off", Ink.STEEL)
        if name in EXTRA_TILES:
            instead = "SHORE" if name == POND else SHEETS[TILES[name].more_of]
            if instead in self.sprites:
                return Status(f"off: your {instead} shows", Ink.ORANGE)
        if source := read_source(self.folder, name):
            return Status(source.origin, Ink.AQUA)
        twins = shipped_twins(path)
        return _shipped(f"from {twins[0]}") if twins else Status(path.name, Ink.AQUA)

    def _sound(self, slot: str) -> Status:
        if (path := self._home.listing("voc").get(f"{slot}.VOC")) is None:
            return _shipped("shipped")
        try:
            voc = read_file(path, SIZE_LIMIT, read_voc)
        except Refused as error:
            return _refused(error.reason)
        return Status(f"yours, {voc.seconds:.1f} s", Ink.AQUA)
