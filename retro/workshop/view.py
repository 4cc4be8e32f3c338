"""A tile set as the workshop shows it: its pictures in one palette, and each slot's state."""

from functools import cached_property
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from retro.errors import Refused
from retro.formats.voc import SIZE_LIMIT, read_voc
from retro.machine.framebuffer import HIGH_COLOUR, SVGA, Framebuffer, Mode
from retro.machine.geometry import Rect, Size
from retro.machine.palette import Ink
from retro.machine.sound import render
from retro.machine.sound.library import Library
from retro.machine.sound.slots import SLOTS
from retro.machine.sprites import Art, Sprite, share_palette
from retro.storage.files import read_file
from retro.storage.home import listing
from retro.tanks.screens.sample import sample_field
from retro.tiles.fitting import TANK
from retro.tiles.names import COURT_TILES, FALLBACK, GROUND_TILES, TANK_TILES, TILES
from retro.tiles.sources import read_source
from retro.tiles.survey import misnamed, refused_tiles, shipped_twin
from retro.tiles.tileset import load_art, load_set, tile_file
from retro.ui.screen import DeskServices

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


SWITCHED_OFF = Status("off: your tile shows", Ink.STEEL)
"""Of an optional file that was drawn for a tile which the player has since changed."""


class SetView:
    """One game's tiles, as they are when it is made. `sheet` joins their palette."""

    def __init__(self, desk: DeskServices, board: bool, sheet: Image.Image | None) -> None:
        home, (folder, self._why_not_chosen) = desk.home, desk.tiles.chosen_folder()
        self._home, self.folder, self._board = home, folder, board
        arts, _ = load_art(home, folder, COURT_TILES if board else TANK_TILES | GROUND_TILES)
        self.sprites = share_palette(arts | ({"sheet": Art(sheet)} if sheet else {}))[0]
        self._statuses: dict[str, Status] = {}
        self._pictures: dict[tuple[str, Size], Sprite] = {}
        self._waveforms: dict[tuple[str, Size], list[int]] = {}
        self._library = Library(home, lambda line: None)  # a fault shows as the slot's status

    @cached_property
    def faults(self) -> dict[str, str]:
        return refused_tiles(self.folder)

    @cached_property
    def warnings(self) -> list[str]:
        """Such as too many colours."""
        lines = load_set(self._home, self.folder, HIGH_COLOUR if self._board else SVGA).problems
        own = [line.removeprefix(str(self.folder)) for line in lines if str(self.folder) in line]
        return self._why_not_chosen + (
            [] if self.faults else [line.lstrip(":/\\ ") for line in own]
        )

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

    def picture(self, name: str, room: Size) -> Sprite:
        """A slot's tile on its ground, as large as fits. A tank shows the frames that fit."""
        if (name, room) not in self._pictures:
            self._pictures[name, room] = self._fitted(name, room)
        return self._pictures[name, room]

    def _fitted(self, name: str, room: Size) -> Sprite:
        size = TILES[name].size
        if size == TANK and room[0] < 2 * TANK[0]:
            size = (96, 48) if room[1] >= 48 else (min(room[0], TANK[0]), 24)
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

    def waveform(self, slot: str, room: Size) -> list[int]:
        """The height of the sound in each column."""
        if (slot, room) not in self._waveforms:
            voc = self._library.find(slot)
            # A song's first seconds are enough, and all of it would hold up the screen.
            pcm = b"".join(islice(render.plain(voc)[2], _WAVE_CHUNKS)) if voc else b""
            levels = np.abs(np.frombuffer(pcm, "<i2").astype(np.int32))
            peaks = (int(part.max(initial=0)) for part in np.array_split(levels, room[0]))
            self._waveforms[slot, room] = [peak * room[1] >> 15 for peak in peaks]
        return self._waveforms[slot, room]

    def status(self, slot: str) -> Status:
        if slot not in self._statuses:
            self._statuses[slot] = self._sound(slot) if slot in SLOTS else self._tile(slot)
        return self._statuses[slot]

    def _tile(self, name: str) -> Status:
        if name in self.faults:
            return Status(self.faults[name], Ink.ORANGE)
        if stray := self._misnamed.get(name):
            return Status(f"{stray.name} is not used: its name is only nearly right", Ink.ORANGE)
        if (path := tile_file(listing(self.folder), name)) is None:
            return Status("none" if name in GROUND_TILES else f"from {FALLBACK}", Ink.STEEL)
        if name not in self.sprites:
            return SWITCHED_OFF
        if source := read_source(self.folder, name):
            return Status(source.origin, Ink.AQUA)
        twin = shipped_twin(path)
        return Status(f"from {twin}", Ink.STEEL) if twin else Status(path.name, Ink.AQUA)

    def _sound(self, slot: str) -> Status:
        if (path := self._home.listing("voc").get(f"{slot}.VOC")) is None:
            return Status("shipped", Ink.STEEL)
        try:
            voc = read_file(path, SIZE_LIMIT, read_voc)
        except Refused as error:
            return Status(str(error).removeprefix(f"{path}: "), Ink.ORANGE)
        return Status(f"yours, {voc.seconds:.1f} s", Ink.AQUA)
