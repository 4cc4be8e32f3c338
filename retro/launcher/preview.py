"""The launcher's picture of a tile set: both games' tiles on one 256-colour screen."""

from pathlib import Path
from typing import NamedTuple

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.storage.home import Home
from retro.tanks.screens.field.sample import sample_field
from retro.tiles.names import TILES
from retro.tiles.tileset import joined, read_set

_SIZE = (240, 232)
_FIELD = Rect(0, 0, 240, 144)
_FIGURES = ("SOLDIER", "EARL", "DUKE", "KING")


class TileSetPreview(NamedTuple):
    """A tile set's picture, its two kings for the launcher's button, and its faults."""

    picture: Sprite
    kings: tuple[Sprite, Sprite]
    problems: list[str]


def preview(home: Home, folder: Path) -> TileSetPreview:
    art, problems = read_set(home, folder, TILES)
    tiles, _ = joined(art)
    frame = Framebuffer(Mode(_SIZE, indexed=True))
    frame.blit(sample_field(tiles, _FIELD), (0, 0))
    for row, side in enumerate("BR"):
        for column, name in enumerate(["", *_FIGURES, ""]):
            at = 44 * column - 12, _FIELD.bottom + 44 * row
            frame.blit(tiles["SQUARE"], at)
            if name:
                frame.blit(tiles[side + name], at)
    return TileSetPreview(frame.sprite(), (tiles["BKING"], tiles["RKING"]), [*map(str, problems)])
