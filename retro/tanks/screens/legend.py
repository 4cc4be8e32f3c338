"""A small example of each of the aids' marks, for the help."""

from enum import Enum, auto

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.land import COLUMNS, Direction, Kind, Piece, Terrain
from retro.tanks.rules import Drive, Move, Shot
from retro.tanks.screens.field import SIDE, Field
from retro.tanks.screens.marks import Marker
from retro.tanks.screens.shading import shade
from retro.ui.active_tiles import Tiles

SAMPLE_SIZE = 4 * SIDE, 2 * SIDE
_BLUE, _PINK = Piece("blue", Kind.WATER, Direction.W), Piece("pink", Kind.FOREST, Direction.E)


class Sample(Enum):
    """The kinds of mark."""

    DANGER = auto()
    THREAT = auto()
    REACH = auto()
    LAST_TURN = auto()
    HINT = auto()


_PIECES = {
    Sample.THREAT: {(0, 0): _PINK, (3, 1): _BLUE},
    Sample.REACH: {(0, 1): _PINK, (3, 0): _BLUE},
    Sample.LAST_TURN: {(1, 0): _PINK},
    Sample.HINT: {(0, 1): _PINK, (3, 0): _BLUE},
}


def sample_picture(tiles: Tiles, sample: Sample) -> Sprite:
    frame = Framebuffer(Mode(SAMPLE_SIZE, indexed=True))
    land = Terrain.PLAIN.value * 2 * COLUMNS
    frame.blit(Field().picture(tiles, land, _PIECES.get(sample, {})), (0, 0))
    marker = Marker(frame, pieces=_PIECES.get(sample, {}))
    match sample:
        case Sample.DANGER:
            chances = {(x, y): (0, 0.1, 0.5, 0.9)[x] for x in range(4) for y in range(2)}
            shade(frame, tiles, chances, striped=[(x, 1) for x in range(4)])
        case Sample.THREAT:
            marker.threatened((3, 1), 0.8, _BLUE.turret)
            marker.threat([Move((0, 0), Direction.S)], (3, 1))
        case Sample.REACH:
            for square, cost in ((2, 0), 1), ((1, 0), 2):
                marker.cost(square, cost, Ink.WHITE, Ink.PINE)
            for square, cost in ((3, 1), 1), ((2, 1), 2):
                marker.firing_square(square, cost)
            marker.target((0, 1))
        case Sample.LAST_TURN:
            drives = Drive(_PINK, (0, 1), (0, 0)), Drive(_PINK, (0, 0), (1, 0))
            marker.past_turn((*drives, Shot((1, 0), Direction.E, ((2, 0), (3, 0)), _BLUE)))
        case Sample.HINT:
            drives = Drive(_BLUE, (3, 0), (2, 0)), Drive(_BLUE, (2, 0), (2, 1))
            marker.plan([((3, 0), [*drives, Shot((2, 1), Direction.W, ((1, 1), (0, 1)), _PINK)])])
    return frame.sprite()
