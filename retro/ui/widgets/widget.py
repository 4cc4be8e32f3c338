"""What every widget has: a place, a name, a tip, and hooks for the mouse and keyboard."""

from collections.abc import Callable

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.ui.looks.look import Look, State

Words = str | Callable[[], str]


def _said(words: Words) -> str:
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
        return _said(self._name)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        """A plain widget is painted by its screen, and adds only the focus mark."""
        if state.focused:
            cursor_mark(frame, self.rect)

    def tip(self, at: Point) -> str:
        return _said(self._tip)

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

    def spot(self, at: Point) -> object:
        """The part that a first tap there only previews, or None if a tap acts at once."""
        return None

    def arrow(self, dx: int, dy: int) -> bool:
        """Whether it uses an arrow key itself. If not, the focus moves on."""
        return False


def cursor_mark(frame: Framebuffer, rect: Rect) -> None:
    frame.outline(rect, Ink.BLACK)
    frame.outline(rect.inset(1), Ink.YELLOW)
    frame.outline(rect.inset(2), Ink.BLACK)
