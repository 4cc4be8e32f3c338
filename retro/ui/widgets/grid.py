"""A board of squares."""

from collections.abc import Callable

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect, clamp
from retro.ui.looks.look import Look, State
from retro.ui.widgets.widget import Widget, cursor_mark

Cell = tuple[int, int]


class Grid(Widget):
    """A board of equal squares, with a cursor for the keyboard."""

    on_press = True
    shows_press = False
    sound = None

    def __init__(
        self,
        rect: Rect,
        side: int,
        click: Callable[[Cell], object],
        tip: Callable[[Cell], str] = lambda cell: "",
        drag: Callable[[Cell], object] | None = None,
        right_click: Callable[[Cell], object] | None = None,
    ) -> None:
        super().__init__(rect, "board")
        self.takes_focus = True
        self.side = side
        self.cursor: Cell = (rect.width // side // 2, rect.height // side // 2)
        self._click, self._cell_tip, self._drag, self._right_click = click, tip, drag, right_click

    def cell_at(self, at: Point) -> Cell:
        x = clamp(at[0] - self.rect.x, 0, self.rect.width - 1)
        y = clamp(at[1] - self.rect.y, 0, self.rect.height - 1)
        return x // self.side, y // self.side

    def cell_rect(self, cell: Cell) -> Rect:
        side = self.side
        return Rect(self.rect.x + cell[0] * side, self.rect.y + cell[1] * side, side, side)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        if state.focused:
            cursor_mark(frame, self.cell_rect(self.cursor))

    def tip(self, at: Point) -> str:
        return self._cell_tip(self.cell_at(at))

    def spot(self, at: Point) -> object:
        paints = self._drag or self.rapid
        return None if paints else self.cell_at(at)

    def click(self, at: Point | None) -> None:
        self.cursor = self.cell_at(at) if at else self.cursor
        self._click(self.cursor)

    def right_click(self, at: Point | None) -> None:
        if self._right_click:
            self._right_click(self.cell_at(at) if at else self.cursor)

    def drag(self, at: Point) -> None:
        if not self._drag:
            return
        # A quick hand jumps several squares between two reports: visit those between too.
        (x, y), (to_x, to_y) = self.cursor, self.cell_at(at)
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(1, steps + 1):
            self.cursor = round(x + (to_x - x) * step / steps), round(y + (to_y - y) * step / steps)
            self._drag(self.cursor)

    def arrow(self, dx: int, dy: int) -> bool:
        cell = self.cursor[0] + dx, self.cursor[1] + dy
        inside = self.rect.holds(self.cell_rect(cell).corner)
        if inside:
            self.cursor = cell
        return inside
