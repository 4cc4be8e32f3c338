"""A small sign at the top of the view and one at the bottom, for what matters most beyond them."""

from collections.abc import Collection, Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from retro.machine.fonts import TINY
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.plurals import percent
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Square
from retro.tanks.screens.field.drawing import SIDE, square_rect

_PLATE, _POINT = 11, 5


class News(Enum):
    """Why a square is pointed to: the words, and the sign's heading, print and plate."""

    TARGET = "This tank can kill an enemy", "ENEMY", Ink.BLACK, Ink.YELLOW
    DANGER = "A piece of yours is in danger", "", Ink.WHITE, Ink.RED
    LOST = "A piece was lost", "LOST", Ink.WHITE, Ink.COAL
    MOVED = "An enemy has moved", "MOVED", Ink.BLACK, Ink.LIGHT

    @property
    def words(self) -> str:
        return f"{self.value[0]} out of view."


class Signpost(NamedTuple):
    """A sign that points to a square out of view."""

    target: Square
    news: News
    chance: float = 0
    """For a piece in danger, whose sign is headed with it."""


def placed(
    signs: Iterable[Signpost], top: int, needed: Collection[Square]
) -> dict[Square, Signpost]:
    """The first sign for each edge, on the square nearest its column that is not `needed`."""
    edges: dict[int, Signpost] = {}
    for sign in signs:
        if not 0 <= sign.target[1] - top < REGION_ROWS:
            edges.setdefault(top if sign.target[1] < top else top + REGION_ROWS - 1, sign)
    places = {}
    for row, sign in edges.items():
        free = [(abs(x - sign.target[0]), x) for x in range(COLUMNS) if (x, row) not in needed]
        if free:
            places[min(free)[1], row] = sign
    return places


def paint_signposts(frame: Framebuffer, signs: dict[Square, Signpost], top: int) -> None:
    for square, sign in signs.items():
        rect, down = square_rect(square, top), square[1] != top
        frame.blit(_picture(sign, down), (rect.x, rect.bottom - _PLATE - _POINT if down else 0))


@lru_cache(64)
def _picture(sign: Signpost, down: bool) -> Sprite:
    _, heading, colour, ground = sign.news.value
    frame = Framebuffer(Mode((SIDE, _PLATE + _POINT), indexed=True))
    shape, plate = Image.new("1", frame.rect.size), Rect(0, 0 if down else _POINT, SIDE, _PLATE)
    shape.paste(1, plate.box)
    frame.fill(plate.inset(1), ground)
    for out in range(_POINT + 1):
        y = plate.bottom - 1 + out if down else plate.y - out
        line = Rect(SIDE // 2 - _POINT + out, y, 2 * (_POINT - out), 1)
        shape.paste(1, (line.x - 1, y, line.right + 1, y + 1))
        frame.fill(line, ground)
    frame.text(TINY, (SIDE // 2, plate.y + 3), heading or percent(sign.chance), colour, "centre")
    return Sprite(frame.image, shape)
