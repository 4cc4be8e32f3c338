"""Dialogs that ask for a line of text."""

from collections.abc import Callable

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect, Size
from retro.storage.home import check_letters, dos_name
from retro.ui.dialogs.dialog import Answers, Dialog, KeepOpen
from retro.ui.screen import ARROWS, DeskServices
from retro.ui.widgets import Widget
from retro.ui.widgets.text_box import TextBox


class Prompt(Dialog):
    """A request, and a text with an offer in it. While it is edited, Enter is the first answer."""

    request, longest, box_width = "", 32, 270

    def __init__(
        self, desk: DeskServices, title: str, body: Size, offered: str, answers: Answers
    ) -> None:
        super().__init__(desk, title, body, answers)
        x, height = self.body.centre[0] - self.box_width // 2, self.look.font.height
        rect = Rect(x, self.body.y + height + 10, self.box_width, height + 6)
        self.box = TextBox(rect, "text", self.look, self.longest)
        self.box.set(offered, selected=True)
        self.widgets.insert(0, self.box)

    @property
    def focusable(self) -> list[Widget]:
        return [widget for widget in super().focusable if widget is not self.box]

    def key(self, name: str) -> None:
        editing = self.focused is self.focusable[0]
        if not (editing and name in ARROWS and self.box.arrow(*ARROWS[name])):
            super().key(name)

    def typed(self, text: str) -> None:
        if not (self.box.selected and text.isspace()):
            self.focus = 0
            super().typed(text)

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        frame.paragraph(self.look.font, body, self.request, self.look.text, "centre")


class NameBox(Prompt):
    """Asks for a DOS name. One is offered, so that the mouse alone can save."""

    key_help = (("Letters, digits", "type the name"), ("Enter", "save"), ("Esc", "save nothing"))
    request, longest, box_width = "Type a name, or keep this one:", 8, 96

    def __init__(
        self,
        desk: DeskServices,
        title: str,
        offered: str,
        others: Answers,
        save: Callable[[str], object],
        check: Callable[[str], object] = lambda name: None,
    ) -> None:
        def accept() -> None:
            check(name := dos_name(self.box.text))  # a refused name leaves the box open
            desk.pop()
            save(name)

        body = 300, 2 * desk.top.look.font.height + 20
        super().__init__(desk, title, body, offered, {"Save": KeepOpen(accept), **others})
        self.box.when_full = f"A name has {self.longest} letters at most."

    def typed(self, text: str) -> None:
        if not text.isspace():
            check_letters(text)
            super().typed(text.upper())
