"""The titled window that dialogs, lists and forms are built on."""

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.ui.looks.look import Look
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets.buttons import Buttons, button_row
from retro.ui.widgets.rows import Rows
from retro.ui.widgets.text_box import TextBox

_LONGEST_PASTE = 10_000


class Window(Screen):
    """It may have a row of buttons at its foot. It hands typing and the wheel to its widgets."""

    def __init__(self, desk: DeskServices, look: Look, title: str, rect: Rect) -> None:
        super().__init__(desk)
        self.look, self.title, self.rect = look, title, rect
        self.overlay = rect != look.mode.rect

    def add_buttons(self, buttons: Buttons) -> None:
        self.widgets += button_row(self.look, self.rect.inset(12), buttons)

    @property
    def text_box(self) -> TextBox | None:
        """The one with the focus, or else the first."""
        return next((w for w in (self.focused, *self.widgets) if isinstance(w, TextBox)), None)

    @property
    def takes_text(self) -> bool:
        return self.text_box is not None

    def submit(self) -> None:
        """Enter was pressed in a text box."""

    def paste(self) -> None:
        self.desk.host.paste(self.pasted)

    def pasted(self, text: str) -> None:
        if words := text[:_LONGEST_PASTE].split():
            self.typed(" ".join(words))

    def typed(self, text: str) -> None:
        if box := self.text_box:
            self.focus_on(box)
            box.insert(text)

    def key(self, name: str) -> None:
        box = self.text_box
        if box and name == "ctrl+v":
            self.paste()
        elif box and name == "enter" and self.focused is box:
            self.submit()
        elif not (box and box.key(name)):
            super().key(name)

    def wheel(self, down: int) -> None:
        for widget in self.widgets:
            if isinstance(widget, Rows):
                widget.scroll(3 * down)

    def paint(self, frame: Framebuffer) -> None:
        self.look.window(frame, self.rect, self.title)
        for widget in self.widgets:
            if isinstance(widget, TextBox):
                widget.active = widget is self.text_box
