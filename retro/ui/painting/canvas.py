"""The widget that is drawn on, by mouse or keyboard."""

from collections.abc import Callable
from typing import Generic

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.ui.looks.look import Look, State
from retro.ui.painting.cells import T
from retro.ui.painting.painter import TWO_ENDED, Painter, Tool
from retro.ui.screen import Screen
from retro.ui.widgets import Cell, Grid


class Canvas(Grid, Generic[T]):
    """Hands strokes to a painter, and outlines its selection. The screen draws the cells.

    By keyboard, Enter sets one end of a shape, the arrows draw it out, and Enter sets the other.
    """

    rapid = True

    def __init__(
        self,
        rect: Rect,
        side: int,
        painter: Painter[T],
        tip: Callable[[Cell], str] = lambda cell: "",
        began: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(rect, side, painter.begin, tip, right_click=painter.pick)
        self._painter, self._began = painter, began
        self._by_keys = False

    @property
    def _drawing_by_keys(self) -> bool:
        return self._by_keys and self._painter.drawing

    def pointed(self, screen: Screen) -> Cell | None:
        """The cell under the pointer, or the keyboard's while that is in use."""
        controls = screen.desk.controls
        if screen is not screen.desk.top:
            return None
        if controls.keyboard:
            return self.cursor if screen.focused is self else None
        at = controls.pointer
        return self.cell_at(at) if at and self.rect.holds(at) else None

    def click(self, at: Point | None) -> None:
        if at is None and self._drawing_by_keys:
            self._painter.end()
            return
        self._by_keys = at is None and self._painter.tool in TWO_ENDED
        self._began()
        super().click(at)

    def drag(self, at: Point) -> None:
        cell = self.cell_at(at)
        moved, self.cursor = cell != self.cursor, cell
        if self._painter.tool is Tool.PENCIL:  # past the edge, it does not draw along the edge
            x, y = at[0] - self.rect.x, at[1] - self.rect.y
            self._painter.extend((x // self.side, y // self.side))
        elif moved:
            self._painter.extend(cell)

    def arrow(self, dx: int, dy: int) -> bool:
        moved = super().arrow(dx, dy)
        if self._drawing_by_keys:
            self._painter.extend(self.cursor)
        return moved or self._drawing_by_keys

    def escape(self, otherwise: Callable[[], object]) -> None:
        """Give up the shape in hand, or drop the selection."""
        if self._drawing_by_keys:
            self._painter.cancel()
        elif self._painter.selection:
            self._painter.deselect()
        else:
            otherwise()

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        if chosen := self._painter.selection:
            left, top = self.cell_rect(chosen.corner).corner
            right, bottom = self.cell_rect((chosen.right, chosen.bottom)).corner
            inside = self.rect.box
            left, top = max(left, inside[0]), max(top, inside[1])
            right, bottom = min(right, inside[2]) - 1, min(bottom, inside[3]) - 1
            corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
            frame.line(corners, Ink.BLACK, 2)
            frame.line(corners, Ink.WHITE, 2, dash=4)
        super().draw(frame, look, state)
