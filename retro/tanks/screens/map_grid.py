"""Each column's letter and each row's number, and the editor's grid."""

from collections.abc import Collection
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Point, Rect, Size
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.words import square_name
from retro.tanks.land import COLUMNS, REGION_ROWS, Square
from retro.tanks.screens.field import MAP, SIDE
from retro.ui.look import Look, State
from retro.ui.widgets import Toggle


class Lamp(Toggle):
    """A small button with a lamp that is lit while it is on."""

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.button(frame, self.rect, "", state)
        x, y, _, height = self.rect.moved(state.pressed, state.pressed)
        lamp = Rect(x + 4, y + height // 2 - 3, 6, 6)
        frame.fill(lamp, Ink.BLACK)
        frame.fill(lamp.inset(1), Ink.LIME if self._on() else Ink.SLATE)
        frame.text(NARROW, (lamp.right + 2, y + height // 2 - 5), self.name, Ink.BLACK)


def _ruler(size: Size, labels: tuple[tuple[Point, str], ...]) -> Sprite:
    """Pale print with a dark shadow, which shows on any ground and hides little of it."""
    frame, shape = Framebuffer(Mode(size, indexed=True)), Image.new("1", size)
    for (x, y), text in labels:
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1)):
            shape.paste(1, (x + dx, y + dy), NARROW.mask(text))
        frame.text(NARROW, (x, y), text, Ink.CREAM)
    return Sprite(frame.image, shape)


@lru_cache(64)
def _letters(columns: tuple[int, ...]) -> Sprite:
    labels = tuple(((x * SIDE + 10, 0), square_name((x, 0))[0]) for x in columns)
    return _ruler((MAP.width, NARROW.height + 1), labels)


@lru_cache(4)
def _numbers(rows: int, numbered: tuple[int, ...]) -> Sprite:
    labels = tuple(((1, y * SIDE + 8), str(y + 1)) for y in numbered)
    return _ruler((SIDE, rows * SIDE), labels)


def paint_letters(frame: Framebuffer, top: int = 0, clear: Collection[Square] = ()) -> None:
    """Along the top of the view, but not on the squares to be left `clear`."""
    columns = tuple(x for x in range(COLUMNS) if (x, top) not in clear)
    frame.blit(_letters(columns), MAP.corner)


def paint_numbers(frame: Framebuffer, rows: int, clear: Collection[Square] = ()) -> None:
    """Down the left of a picture of the land, but not on the squares to be left `clear`."""
    numbered = tuple(y for y in range(rows) if (0, y) not in clear)
    frame.blit(_numbers(rows, numbered), MAP.corner)


@cache
def _lines() -> Image.Image:
    lines = Image.new("1", MAP.size)
    pen = ImageDraw.Draw(lines)
    for number in range(1, COLUMNS):
        # The middle lines are solid, to show where a mirror folds.
        for along in range(0, MAP.width, 1 if number == COLUMNS // 2 else 2):
            pen.point([(number * SIDE, along), (along, number * SIDE)], 1)
    return lines


def paint_grid(frame: Framebuffer) -> None:
    frame.stencil(_lines(), MAP.corner, Ink.COAL)
    paint_letters(frame)
    paint_numbers(frame, REGION_ROWS)
