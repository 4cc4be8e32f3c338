"""Rows that scroll in a well."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from retro.machine.fonts import Font
from retro.machine.framebuffer import Colour, Framebuffer
from retro.machine.geometry import Rect, clamp
from retro.ui.looks.look import Look, State
from retro.ui.widgets.widget import Widget

T = TypeVar("T")
PaintRow = Callable[[Framebuffer, Rect, T], object]
Line = tuple[str, Colour]


class Rows(Widget, Generic[T]):
    """A page of a longer list, from the item numbered `first`. `margin` is left above it."""

    def __init__(self, rect: Rect, row_height: int, paint: PaintRow[T], margin: int = 0) -> None:
        super().__init__(rect, "list")
        self.items: Sequence[T] = ()
        self.first, self.page = 0, (rect.height - margin) // row_height
        self.row_height, self._paint, self._margin = row_height, paint, margin

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self.first : self.first + self.page]

    def row_rect(self, number: int) -> Rect:
        y = self.rect.y + self._margin + (number - self.first) * self.row_height
        return self.rect._replace(y=y, height=self.row_height)

    def scroll(self, by: int) -> None:
        self.first = clamp(self.first + by, 0, len(self.items) - self.page)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.well(frame, self.rect)
        for number, item in enumerate(self.shown, self.first):
            self._paint(frame, self.row_rect(number), item)
        if (count := len(self.items)) > self.page:  # a mark at the edge tells that there is more
            length = max(self.rect.height * self.page // count, 6)
            down = (self.rect.height - length) * self.first // (count - self.page)
            frame.fill(Rect(self.rect.right - 2, self.rect.y + down, 2, length), look.faint_text)


def text_rows(rect: Rect, font: Font, lines: Sequence[Line], gap: int) -> Rows[Line]:
    """Lines of text, `gap` apart and as much further from the well's edges."""

    def paint(frame: Framebuffer, row: Rect, line: Line) -> None:
        frame.text(font, (row.x + 5 + gap, row.y), *line)

    rows = Rows(rect, font.height + gap, paint, margin=3 + gap)
    rows.items = lines
    return rows
