"""Each column's letter and each row's number, and the editor's grid."""

from collections.abc import Collection
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Point, Rect, Size
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.record_line import square_name
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Square
from retro.tanks.screens.field.drawing import MAP, SIDE
from retro.ui.looks.look import Look, State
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


@lru_cache(64)
def _numbers(top: int, rows: tuple[int, ...]) -> Sprite:
    labels = tuple(((1, y * SIDE + 8), str(top + y + 1)) for y in rows)
    return _ruler((SIDE, MAP.height), labels)


def paint_rulers(frame: Framebuffer, top: int = 0, clear: Collection[Square] = ()) -> None:
    """Along the top and down the left of the view, but not on the squares to be left `clear`."""
    frame.blit(_letters(tuple(x for x in range(COLUMNS) if (x, top) not in clear)), MAP.corner)
    rows = tuple(y for y in range(REGION_ROWS) if (0, top + y) not in clear)
    frame.blit(_numbers(top, rows), MAP.corner)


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
    paint_rulers(frame)
