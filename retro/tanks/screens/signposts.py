"""Small signs at the top and bottom of the view, for what matters beyond it."""

from collections.abc import Collection, Mapping
from enum import Enum
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from retro.machine.fonts import NARROW, TINY
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.words import square_name
from retro.plurals import percent
from retro.tanks.land import COLUMNS, REGION_ROWS, Piece, Square
from retro.tanks.rules import Event, Shot, actor
from retro.tanks.screens.field import MAP, square_rect
from retro.tanks.screens.shading import BANDS
from retro.tanks.screens.words import drive_ends

if TYPE_CHECKING:
    from retro.tanks.danger import Threat

_MOST = 7
"""On one edge."""
_WIDTH, _PLATE, _POINT = 26, 19, 4


class News(Enum):
    """Why a square is pointed to, most urgent first: the words, the heading, print and plate."""

    DANGER = "A piece of yours is in danger", "", Ink.WHITE, Ink.RED
    LOST = "A piece was lost", "LOST", Ink.WHITE, Ink.COAL
    THREAT = "An enemy threatens you from", "ENEMY", Ink.BLACK, Ink.AMBER
    MOVED = "An enemy drove to", "MOVED", Ink.BLACK, Ink.LIGHT


class Signpost(NamedTuple):
    """A sign that points to a square out of view."""

    target: Square
    news: News
    chance: float = 0
    """For a piece in danger, whose sign is headed with it."""

    @property
    def words(self) -> str:
        at = " at " if self.news in (News.DANGER, News.LOST) else " "
        return f"{self.news.value[0]}{at}{square_name(self.target)}. Click to look there."


def news_of(threats: "Mapping[Square, Threat]", past: tuple[Event, ...]) -> list[Signpost]:
    """One sign for each square that is worth a look, most urgent first."""
    worst_first = sorted(threats, key=lambda at: threats[at].points)
    shots = (event for event in past if isinstance(event, Shot))
    squares = {
        News.DANGER: worst_first,
        News.LOST: [shot.path[-1] for shot in shots if isinstance(shot.hit, Piece)],
        News.THREAT: [at for own in worst_first if (at := actor(threats[own].actions[0]))],
        News.MOVED: drive_ends(past),
    }
    signs: dict[Square, Signpost] = {}
    for news, targets in squares.items():
        for target in targets:
            chance = threats[target].chance if news is News.DANGER else 0
            signs.setdefault(target, Signpost(target, news, chance))
    return [*signs.values()]


class Signs(NamedTuple):
    """The signs in view, by the square of the edge that each stands on."""

    plates: dict[Square, Signpost]
    tabs: dict[Square, Signpost]
    """Those on a square that the player needs. They are slim, and take no click."""


def placed(signs: list[Signpost], top: int, needed: Collection[Square]) -> Signs:
    """For what is out of view: the most urgent sign of each column, in that column.

    Every piece in danger needs a sign, so a second in one column takes the nearest free square.
    """
    bottom, places = top + REGION_ROWS - 1, Signs({}, {})
    for row, beyond in (
        (top, [sign for sign in signs if sign.target[1] < top]),
        (bottom, [sign for sign in signs if sign.target[1] > bottom]),
    ):
        columns: dict[Square, Signpost] = {}
        for sign in beyond:
            columns.setdefault((sign.target[0], row), sign)
        for sign in beyond:
            if sign.news is News.DANGER and sign not in columns.values():
                edge = sorted(range(COLUMNS), key=lambda x: abs(x - sign.target[0]))
                free = [(x, row) for x in edge if (x, row) not in {*columns, *needed}]
                columns |= dict.fromkeys(free[:1], sign)
        for square, sign in sorted(columns.items(), key=lambda it: beyond.index(it[1]))[:_MOST]:
            (places.tabs if square in needed else places.plates)[square] = sign
    return places


def paint_signposts(frame: Framebuffer, signs: Signs, top: int) -> None:
    for draw, places in ((_tab, signs.tabs), (_plate, signs.plates)):
        for square, sign in places.items():
            rect, down = square_rect(square, top), square[1] != top
            picture = draw(sign, down)
            width, height = picture.size
            x = clamp(rect.centre[0] - width // 2, 0, MAP.width - width)
            frame.blit(picture, (x, rect.bottom - height if down else rect.y))


def _arrow(width: int, body: int, down: bool, ground: Ink) -> tuple[Framebuffer, Image.Image]:
    """A blank sign with a point, and its shape."""
    frame = Framebuffer(Mode((width, body + _POINT), indexed=True))
    shape = Image.new("1", frame.rect.size)
    plate = Rect(0, 0 if down else _POINT, width, body)
    shape.paste(1, plate.box)
    if body:
        frame.fill(plate.inset(1), ground)
    for out in range(_POINT + 1):
        y = plate.bottom - 1 + out if down else plate.y - out
        line = Rect(width // 2 - _POINT + out, y, 2 * (_POINT - out), 1)
        shape.paste(1, (line.x - 1, y, line.right + 1, y + 1))
        frame.fill(line, ground)
    return frame, shape


@lru_cache(16)
def _tab(sign: Signpost, down: bool) -> Sprite:
    frame, shape = _arrow(2 * _POINT, 0, down, sign.news.value[-1])
    return Sprite(frame.image, shape)


@lru_cache(64)
def _plate(sign: Signpost, down: bool) -> Sprite:
    _, heading, colour, ground = sign.news.value
    if sign.news is News.DANGER:
        heading, ground = percent(sign.chance), ground if sign.chance > BANDS[1] else Ink.MAROON
    frame, shape = _arrow(_WIDTH, _PLATE, down, ground)
    x, y = _WIDTH // 2, 0 if down else _POINT
    frame.text(TINY, (x, y + 2), heading, colour, "centre")
    frame.text(NARROW, (x + 1, y + 8), square_name(sign.target), colour, "centre")
    return Sprite(frame.image, shape)
