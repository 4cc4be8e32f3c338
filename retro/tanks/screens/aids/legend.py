"""A small example of each of the aids' marks, for the help."""

from enum import Enum, auto

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.advice.plan import Plan
from retro.tanks.rules import Fire, Move, Position, Roll, Shot, apply, empty_reserve
from retro.tanks.rules.land import COLUMNS, Direction, Kind, Piece, Terrain
from retro.tanks.screens.aids.marks import Marker
from retro.tanks.screens.field.drawing import SIDE, Field
from retro.tiles.active import Tiles

SAMPLE_SIZE = 4 * SIDE, 2 * SIDE
_BLUE, _PINK = Piece("blue", Kind.WATER, Direction.W), Piece("pink", Kind.FOREST, Direction.E)
_DUEL = {(0, 1): _PINK, (3, 0): _BLUE}


class Sample(Enum):
    """The kinds of mark."""

    REACH = auto()
    PREVIEW = auto()
    RISK = auto()
    HINT = auto()
    DANGER = auto()


def sample_picture(tiles: Tiles, sample: Sample) -> Sprite:
    frame = Framebuffer(Mode(SAMPLE_SIZE, indexed=True))
    land, pieces = Terrain.PLAIN.value * 2 * COLUMNS, {} if sample is Sample.DANGER else _DUEL
    frame.blit(Field().picture(tiles, land, pieces), (0, 0))
    marker = Marker(frame, pieces=pieces)
    position, _ = apply(Position(land, _DUEL, empty_reserve()), Roll(9))
    plan = Plan(position, (3, 0), [Move((3, 0), Direction.S), Fire((3, 1))])
    match sample:
        case Sample.REACH:
            marker.area({(1, 0), (2, 0), (3, 0), (2, 1), (3, 1)}, Ink.WHITE)
            marker.target((0, 1))
        case Sample.PREVIEW:
            marker.plan(plan, Ink.WHITE)
        case Sample.RISK:
            marker.past_turn((Shot((0, 1), Direction.E, ((1, 1), (2, 1)), _BLUE),))
            marker.threatened((3, 0), 0.8)
        case Sample.HINT:
            marker.hint([plan])
        case Sample.DANGER:
            for x, chance in enumerate((0.1, 0.5, 0.9), 1):
                marker.danger((x, 0), chance)
                marker.cost((x, 1), x)
    return frame.sprite()
