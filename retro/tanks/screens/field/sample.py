"""Previews: a small battlefield that shows every tile of a set, and part of a real one."""

from collections.abc import Mapping

from retro.machine.geometry import Rect, clamp
from retro.machine.sprites import Sprite
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Direction, Kind, Land, Piece, Square
from retro.tanks.screens.field.drawing import MAP, SIDE, Field
from retro.tiles.active import Tiles

_LAND = (
    "MM..FF.WW.FFF..MMM.."
    "M....F.WW..FF...MM.."
    "...B...==.....B....."
    ".F.R..WWW.B...BR..F."
    "FF...WWW..RB.....FFF"
    "FFM.WWW.M.....WW..FF"
    "FMM.WW.MMM...WWWW..F"
    ".M..==..M.F..WWW...."
)
_PIECES = {
    (2, 0): Piece("blue", Kind.CAPITAL),
    (1, 1): Piece("blue", Kind.WAREHOUSE),
    (5, 2): Piece("blue", Kind.FOREST, Direction.E),
    (6, 4): Piece("blue", Kind.WATER, Direction.NE),
    (9, 1): Piece("pink", Kind.WATER, Direction.SW),
    (9, 3): Piece("pink", Kind.FOREST, Direction.W),
    (9, 5): Piece("pink", Kind.CAPITAL),
    (8, 4): Piece("pink", Kind.WAREHOUSE),
    (12, 1): Piece("blue", Kind.FOREST, Direction.SE),
    (15, 6): Piece("pink", Kind.WATER, Direction.N),
    (17, 4): Piece("pink", Kind.FOREST, Direction.NW),
}


def sample_field(tiles: Tiles, part: Rect | None = None) -> Sprite:
    return Field().picture(tiles, _LAND, _PIECES, part=part, grid=True)


def front_line(tiles: Tiles, land: Land, pieces: Mapping[Square, Piece]) -> Sprite:
    """A region's worth of rows, round the middlemost piece."""
    rows = sorted(y for _, y in pieces) or [0]
    top = clamp(rows[len(rows) // 2] - REGION_ROWS // 2, 0, len(land) // COLUMNS - REGION_ROWS)
    part = MAP.moved(0, top * SIDE)
    return Field().picture(tiles, land, pieces, part=part).part(part)
