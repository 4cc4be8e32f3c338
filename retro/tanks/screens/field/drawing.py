"""Drawing the land and what stands on it."""

from collections.abc import Mapping
from functools import cache

from PIL import Image, ImageFilter

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect, Size
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.advice.battle_log import Mark
from retro.tanks.rules.land import (
    COLUMNS,
    DIRECTIONS,
    REGION_ROWS,
    Kind,
    Land,
    Piece,
    Side,
    Square,
    Terrain,
    terrain_at,
    with_terrain,
)
from retro.tanks.screens.field.canvas import Canvas
from retro.tanks.screens.field.ground import SIDE as SIDE
from retro.tanks.screens.field.ground import GroundArt, bounds, touched
from retro.tiles.active import Tiles
from retro.ui.identity_cache import IdentityCache

MAP = Rect(0, 0, COLUMNS * SIDE, REGION_ROWS * SIDE)
PANEL = Rect(MAP.right, 0, 160, MAP.height)
DARK: Mapping[Side, Ink] = {"blue": Ink.NAVY, "pink": Ink.PLUM}
BRIGHT: Mapping[Side, Ink] = {"blue": Ink.SKY, "pink": Ink.ROSE}
BRACKETS_OUT = 2
"""How far the brackets stand outside what they mark."""

_FILES = {
    Kind.CAPITAL: "CAPITAL",
    Kind.WAREHOUSE: "WAREHSE",
    Kind.WATER: "WTANK",
    Kind.FOREST: "FTANK",
}
_HIDING = Terrain.FOREST, Terrain.WATER
"""A tank would be lost against these, so it has a pale rim there."""
_GROUND = IdentityCache[GroundArt]()


def _file(piece: Piece) -> str:
    return piece.side[0].upper() + _FILES[piece.kind]


def piece_sprite(tiles: Tiles, piece: Piece) -> Sprite:
    sprite = tiles[_file(piece)]
    if piece.turret is None:
        return sprite
    return sprite.part(Rect(DIRECTIONS.index(piece.turret) * SIDE, 0, SIDE, SIDE))


def square_sprite(tiles: Tiles, terrain: Terrain, piece: Piece | None = None) -> Sprite:
    column = 2  # its building is a house, and not the rare windmill
    around = Terrain.WATER if terrain in (Terrain.WATER, Terrain.BRIDGE) else Terrain.PLAIN
    land = with_terrain(around.value * 3 * COLUMNS, (column, 1), terrain)
    frame = Framebuffer(Mode((SIDE, SIDE), indexed=True))
    frame.blit(_in_shadow(tiles, _ground(tiles).square(land, (column, 1)), piece), (0, 0))
    if piece:
        frame.blit(piece_sprite(tiles, piece), (0, 0))
    return frame.sprite()


def _in_shadow(tiles: Tiles, ground: Sprite, piece: Piece | None) -> Sprite:
    """A square with the shadow of its piece, if that is one of the set's own."""
    if not piece or f"{_file(piece)} shadow" not in tiles:
        return ground
    canvas = Canvas(Rect(0, 0, 1, 1))
    canvas.lay(ground, (0, 0))
    _ground(tiles).shading.cast(canvas, {(0, 0): piece_sprite(tiles, piece)})
    return ground._replace(pixels=canvas.image)


def terrain_dot(tiles: Tiles, terrain: Terrain) -> Sprite:
    """One pixel that stands for a terrain: its swatch in OVERVIEW.GIF, or its tile's colour."""
    return tiles[f"{terrain.name.lower()} dot"]


def square_rect(square: Square, top_row: int = 0) -> Rect:
    return Rect(square[0] * SIDE, (square[1] - top_row) * SIDE, SIDE, SIDE)


def brackets(frame: Framebuffer, rect: Rect, colour: Ink) -> None:
    """Corner marks, light inside dark, so that they show on any tile and in greyscale."""
    frame.blit(_brackets(rect.size, colour), rect.inset(-BRACKETS_OUT).corner)


@cache
def _brackets(size: Size, colour: Ink) -> Sprite:
    frame = Framebuffer(Mode(Rect(0, 0, *size).inset(-BRACKETS_OUT).size, indexed=True))
    frame.corners(frame.rect, 9, 4, Ink.WHITE)
    shape = Image.frombytes("1", frame.rect.size, frame.image.tobytes(), "raw", "1;8")
    frame.corners(frame.rect, 9, 4, Ink.BLACK)
    frame.corners(frame.rect.inset(1), 7, 2, colour)
    return Sprite(frame.image, shape)


class Field:
    """A picture of some land. Only the block that a change can touch is drawn again."""

    def __init__(self) -> None:
        self._tiles: Tiles = {}
        self._land: Land = ""
        self._pieces: Mapping[Square, Piece] = {}
        self._marks: Mapping[Square, Mark] = {}
        self._grid = False
        self._frame = Framebuffer(Mode((0, 0), indexed=True))
        self._bare = Canvas(Rect(0, 0, 0, 0))
        """The same land with nothing on it."""

    def picture(
        self,
        tiles: Tiles,
        land: Land,
        pieces: Mapping[Square, Piece],
        marks: Mapping[Square, Mark] | None = None,
        part: Rect | None = None,
        grid: bool = False,
    ) -> Sprite:
        """`part`, in pixels, is all that a new field need draw."""
        ground, marks = _ground(tiles), dict(marks or {})
        if tiles is self._tiles and len(land) == len(self._land) and grid == self._grid:
            area = touched(self._land, land, ground.reach)
            stale = _changed(self._pieces, pieces) | _changed(self._marks, marks)
        else:
            self._bare = Canvas(Rect(0, 0, COLUMNS, len(land) // COLUMNS))
            self._frame = Framebuffer(Mode(self._bare.image.size, indexed=True))
            area, stale = _squares_under(land, part) if part else self._bare.area, set()
        if area:
            drawn = ground.picture(land, area, grid)
            self._bare.lay(drawn, area.corner)
            self._frame.blit(drawn, square_rect(area.corner).corner)
            stale |= {square for square in (*pieces, *marks) if area.holds(square)}
        for square in stale:
            corner = square_rect(square).corner
            under = ground.marked(self._bare.cut(square), land, square, marks.get(square))
            self._frame.blit(_in_shadow(tiles, under, pieces.get(square)), corner)
            if square in pieces:
                sprite = piece_sprite(tiles, pieces[square])
                if sprite.mask and terrain_at(land, square) in _HIDING:
                    rim = sprite.mask.convert("L").filter(ImageFilter.MaxFilter(3))
                    self._frame.stencil(rim, corner, Ink.CREAM)
                self._frame.blit(sprite, corner)
        self._tiles, self._land, self._pieces, self._marks = tiles, land, pieces, marks
        self._grid = grid
        return self._frame.sprite()


def _ground(tiles: Tiles) -> GroundArt:
    return _GROUND.get(lambda: GroundArt(tiles), tiles)


def _squares_under(land: Land, part: Rect) -> Rect:
    corners = part.corner, (part.right - 1, part.bottom - 1)
    return bounds(land, [(x // SIDE, y // SIDE) for x, y in corners])


def _changed(old: Mapping[Square, object], new: Mapping[Square, object]) -> set[Square]:
    return set() if old is new else {at for at in {*old, *new} if old.get(at) != new.get(at)}
