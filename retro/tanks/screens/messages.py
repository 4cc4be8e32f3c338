"""The battle's message box, which keeps every message off the squares."""

from collections.abc import Callable
from functools import lru_cache

from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.ui.dos import message_box, message_lines
from retro.ui.look import Look, State
from retro.ui.widgets import Widget

Paragraph = tuple[str, Ink]

TALL = Rect(488, 377, 144, 71)
SHORT = TALL._replace(height=21)
"""Leaves the shareware stamp in sight."""
_ROWS = TALL.height // NARROW.height
_NEXT_PAGE = "Click or N for more \u25ba", Ink.AQUA


@lru_cache(32)
def _pages(paragraphs: tuple[Paragraph, ...]) -> list[tuple[Paragraph, ...]]:
    """The first paragraph is paged if need be. The others are added while they fit whole."""
    first, *others = (
        [(line, colour) for line in message_lines(TALL.width, text)] for text, colour in paragraphs
    )
    if len(first) > _ROWS:
        starts = range(0, len(first), _ROWS - 1)
        return [(*first[start : start + _ROWS - 1], _NEXT_PAGE) for start in starts]
    for lines in others:
        if len(first) + len(lines) <= _ROWS:
            first += lines
    return [tuple(first)]


@lru_cache(32)
def _picture(rect: Rect, lines: tuple[Paragraph, ...]) -> Sprite:
    frame = Framebuffer(Mode(rect.inset(-2).size, indexed=True))
    message_box(frame, frame.rect.inset(2), lines)
    return frame.sprite()


class Messages(Widget):
    """A box of text in the panel. A click turns the page of a text that is too long for it."""

    def __init__(
        self, paragraphs: Callable[[], list[Paragraph]], stamped: Callable[[], bool]
    ) -> None:
        super().__init__(SHORT, "messages", self.turn_page)
        self._paragraphs, self._stamped = paragraphs, stamped
        self._page, self._paged = 0, ""

    @property
    def lines(self) -> tuple[Paragraph, ...]:
        """What the box shows now."""
        paragraphs = tuple(each for each in self._paragraphs() if each[0]) or (("", Ink.WHITE),)
        if paragraphs[0][0] != self._paged:
            self._page, self._paged = 0, paragraphs[0][0]
        pages = _pages(paragraphs)
        return pages[self._page % len(pages)]

    @property
    def text(self) -> str:
        return " ".join(line for line, _ in self.lines).replace("\xa0", " ")

    def _room(self, rows: int) -> Rect:
        return SHORT if self._stamped() and rows * NARROW.height <= SHORT.height else TALL

    def note_area(self, note: str) -> Rect:
        return self._room(max(len(self.lines), len(message_lines(TALL.width, note))))

    def turn_page(self) -> None:
        self._page += 1

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        lines = self.lines
        self.rect = self._room(len(lines))
        frame.blit(_picture(self.rect, lines), self.rect.inset(-2).corner)
