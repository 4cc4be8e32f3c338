"""Drawing the land and what stands on it."""

from collections.abc import Mapping
from functools import cache

from PIL import Image, ImageStat

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect, Size
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.land import (
    COLUMNS,
    DIRECTIONS,
    REGION_ROWS,
    Kind,
    Land,
    Piece,
    Side,
    Square,
    Terrain,
    squares_in,
    with_terrain,
)
from retro.tanks.screens.ground import SIDE as SIDE
from retro.tanks.screens.ground import Ground, Mark, touched
from retro.ui.active_tiles import Tiles
from retro.ui.identity_cache import IdentityCache

MAP = Rect(0, 0, COLUMNS * SIDE, REGION_ROWS * SIDE)
PANEL = Rect(MAP.right, 0, 160, MAP.height)
DARK: Mapping[Side, Ink] = {"blue": Ink.NAVY, "pink": Ink.PLUM}
BRIGHT: Mapping[Side, Ink] = {"blue": Ink.SKY, "pink": Ink.ROSE}

_FILES = {
    Kind.CAPITAL: "CAPITAL",
    Kind.WAREHOUSE: "WAREHSE",
    Kind.WATER: "WTANK",
    Kind.FOREST: "FTANK",
}
_GROUND = IdentityCache[Ground]()
_PALE = IdentityCache[bool]()


def piece_sprite(tiles: Tiles, piece: Piece) -> Sprite:
    sprite = tiles[piece.side[0].upper() + _FILES[piece.kind]]
    if piece.turret is None:
        return sprite
    return sprite.part(Rect(DIRECTIONS.index(piece.turret) * SIDE, 0, SIDE, SIDE))


def square_sprite(tiles: Tiles, terrain: Terrain, piece: Piece | None = None) -> Sprite:
    frame = Framebuffer(Mode((SIDE, SIDE), indexed=True))
    around = Terrain.WATER if terrain in (Terrain.WATER, Terrain.BRIDGE) else Terrain.PLAIN
    land = with_terrain(around.value * 3 * COLUMNS, (1, 1), terrain)
    frame.blit(_ground(tiles).square(land, (1, 1)), (0, 0))
    if piece:
        frame.blit(piece_sprite(tiles, piece), (0, 0))
    return frame.sprite()


def terrain_dot(tiles: Tiles, terrain: Terrain) -> Sprite:
    """One pixel that stands for a terrain: its swatch in OVERVIEW.GIF, or its tile's average."""
    if "OVERVIEW" not in tiles:
        return tiles[terrain.name].shrunk((1, 1))
    swatch = tiles["OVERVIEW"].frames(len(Terrain))[list(Terrain).index(terrain)]
    return swatch.part(Rect(0, 0, *swatch.size).middle((1, 1)))


def is_pale(tiles: Tiles) -> bool:
    """Whether a set's open ground is as light as sand or snow."""
    return _PALE.get(lambda: ImageStat.Stat(tiles["PLAIN"].rgb().convert("L")).mean[0] > 170, tiles)


def square_rect(square: Square, top_row: int = 0) -> Rect:
    return Rect(square[0] * SIDE, (square[1] - top_row) * SIDE, SIDE, SIDE)


def brackets(frame: Framebuffer, rect: Rect, colour: Ink) -> None:
    """Corner marks, light inside dark, so that they show on any tile and in greyscale."""
    frame.blit(_brackets(rect.size, colour), rect.inset(-2).corner)


@cache
def _brackets(size: Size, colour: Ink) -> Sprite:
    frame = Framebuffer(Mode((size[0] + 4, size[1] + 4), indexed=True))
    frame.corners(frame.rect, 9, 4, Ink.WHITE)
    shape = Image.frombytes("1", frame.rect.size, frame.image.tobytes(), "raw", "1;8")
    frame.corners(frame.rect, 9, 4, Ink.BLACK)
    frame.corners(frame.rect.inset(1), 7, 2, colour)
    return Sprite(frame.image, shape)


class Field:
    """A picture of some land. Only the squares that a change can touch are drawn again."""

    def __init__(self) -> None:
        self._tiles: Tiles = {}
        self._land: Land = ""
        self._pieces: Mapping[Square, Piece] = {}
        self._marks: Mapping[Square, Mark] = {}
        self._frame = Framebuffer(Mode((0, 0), indexed=True))

    def picture(
        self,
        tiles: Tiles,
        land: Land,
        pieces: Mapping[Square, Piece],
        marks: Mapping[Square, Mark] | None = None,
        part: Rect | None = None,
    ) -> Sprite:
        """Outside `part`, which is in pixels, the squares are left blank."""
        ground, marks = _ground(tiles), dict(marks or {})
        rows = len(land) // COLUMNS
        if tiles is not self._tiles or len(land) != len(self._land):
            self._frame = Framebuffer(Mode((MAP.width, rows * SIDE), indexed=True))
            stale = set(squares_in(range(rows)))
        else:
            stale = touched(self._land, land)
            stale |= _changed(self._pieces, pieces) | _changed(self._marks, marks)
        for square in stale:
            corner = square_rect(square).corner
            if part and not part.holds(corner):
                continue
            self._frame.blit(ground.square(land, square, marks.get(square)), corner)
            if square in pieces:
                self._frame.blit(piece_sprite(tiles, pieces[square]), corner)
        self._tiles, self._land, self._pieces, self._marks = tiles, land, pieces, marks
        return self._frame.sprite()


def _ground(tiles: Tiles) -> Ground:
    return _GROUND.get(lambda: Ground(tiles), tiles)


def _changed(old: Mapping[Square, object], new: Mapping[Square, object]) -> set[Square]:
    return set() if old is new else {at for at in {*old, *new} if old.get(at) != new.get(at)}
