"""A small battlefield that shows every tile, for previews of a tile set."""

from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.tanks.land import Direction, Kind, Piece
from retro.tanks.screens.field import Field
from retro.ui.active_tiles import Tiles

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
    return Field().picture(tiles, _LAND, _PIECES, part=part)
