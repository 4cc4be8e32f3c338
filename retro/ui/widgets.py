"""The things on a screen that can be clicked."""

from collections.abc import Callable, Iterable, Mapping

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.ui.look import Look, State

Words = str | Callable[[], str]
Cell = tuple[int, int]
_GAP = 10


def text_of(words: Words) -> str:
    return words if isinstance(words, str) else words()


class Widget:
    """A part of the screen with a name and a tip. It takes the focus only if it has an action."""

    on_press = False
    """Acts as the mouse button goes down, rather than when it comes up."""
    shows_press = True
    """Looks different while the button is held on it."""
    repeats = False
    rapid = False
    """Meant for quick clicks in a row. On any other widget a double click is one click."""
    sound: str | None = "CLICK"

    def __init__(
        self, rect: Rect, name: Words, action: Callable[[], object] | None = None, tip: Words = ""
    ) -> None:
        self.rect = rect
        self._name = name
        self._action = action
        self._tip = tip
        self.takes_focus = action is not None

    @property
    def name(self) -> str:
        return text_of(self._name)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        """A plain widget is painted by its screen, and adds only the focus mark."""
        if state.focused:
            cursor_mark(frame, self.rect)

    def tip(self, at: Point) -> str:
        return text_of(self._tip)

    def click(self, at: Point | None) -> None:
        """`at` is None when Enter stands for the click."""
        if self._action:
            self._action()

    def right_click(self, at: Point | None) -> None:
        """`at` is None when Shift+Enter stands for the click."""

    def drag(self, at: Point) -> None:
        """The pointer moved with the button down."""

    def hover(self, at: Point) -> None:
        """The pointer moved over it."""

    def arrow(self, dx: int, dy: int) -> bool:
        """Whether it uses an arrow key itself. If not, the focus moves on."""
        return False


def cursor_mark(frame: Framebuffer, rect: Rect) -> None:
    frame.outline(rect, Ink.BLACK)
    frame.outline(rect.inset(1), Ink.YELLOW)
    frame.outline(rect.inset(2), Ink.BLACK)


class Button(Widget):
    """A labelled button, which acts when the click ends on it."""

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.button(frame, self.rect, self.name, state)


class Stepper(Button):
    """A button for quick clicks in a row, such as an arrow beside a value."""

    rapid = True


class Toggle(Button):
    """A button that stays down while something is switched on."""

    def __init__(
        self, rect: Rect, name: str, action: Callable[[], object], tip: str, on: Callable[[], bool]
    ) -> None:
        super().__init__(rect, name, action, tip)
        self._on = on

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        super().draw(
            frame, look, state._replace(pressed=True, hovered=True) if self._on() else state
        )


class Repeater(Stepper):
    """A button that goes on acting while it is held."""

    on_press = repeats = True


class IconButton(Widget):
    """A button with a picture, which acts as the mouse goes down."""

    on_press = rapid = True
    sound = None

    def __init__(
        self,
        rect: Rect,
        name: str,
        icon: Sprite,
        action: Callable[[], object],
        tip: Words,
        repeats: bool = False,
    ) -> None:
        super().__init__(rect, name, action, tip)
        self.icon = icon
        self.repeats = repeats

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.button(frame, self.rect, "", state)
        frame.blit_centred(self.icon, self.rect.moved(state.pressed, state.pressed).centre)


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
        tip: Callable[[Cell], str],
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

    def click(self, at: Point | None) -> None:
        self.cursor = self.cell_at(at) if at else self.cursor
        self._click(self.cursor)

    def right_click(self, at: Point | None) -> None:
        if self._right_click:
            self._right_click(self.cell_at(at) if at else self.cursor)

    def drag(self, at: Point) -> None:
        # A quick hand jumps several squares between two reports: visit those between too.
        (x, y), (to_x, to_y) = self.cursor, self.cell_at(at)
        steps = max(abs(to_x - x), abs(to_y - y))
        for step in range(1, steps + 1):
            if self._drag:
                self.cursor = (
                    round(x + (to_x - x) * step / steps),
                    round(y + (to_y - y) * step / steps),
                )
                self._drag(self.cursor)

    def arrow(self, dx: int, dy: int) -> bool:
        cell = self.cursor[0] + dx, self.cursor[1] + dy
        inside = self.rect.holds(self.cell_rect(cell).corner)
        if inside:
            self.cursor = cell
        return inside


def _button_width(look: Look, label: str) -> int:
    return max(look.font.width(label) + 24, 76)


def row_width(look: Look, labels: Iterable[str]) -> int:
    return sum(_button_width(look, label) + _GAP for label in labels) - _GAP


def button_row(look: Look, area: Rect, buttons: Mapping[str, Callable[[], object]]) -> list[Widget]:
    """Buttons side by side, centred at the bottom of an area."""
    x, y = area.centre[0] - row_width(look, buttons) // 2, area.bottom - look.button_height
    row: list[Widget] = []
    for label, action in buttons.items():
        row.append(
            Button(Rect(x, y, _button_width(look, label), look.button_height), label, action)
        )
        x = row[-1].rect.right + _GAP
    return row
