"""Giving the chosen set a title and an author."""

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.tiles.about import FILE, LONGEST, read_about, rewritten
from retro.ui.dialogs.dialog import Dialog
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, Widget
from retro.ui.widgets.text_box import TextBox
from retro.workshop.screens.editor import SetEditor

_ROW = 30


class CreditBox(Dialog):
    """Two lines to type. Keeping them is a step of the workshop's Undo."""

    key_help = (
        ("Letters, Ctrl+V", "type, paste"),
        ("Tab", "the other line"),
        ("Enter, Esc", "go on or keep it, change nothing"),
    )

    def __init__(self, desk: DeskServices, editor: SetEditor) -> None:
        self._editor, self._about = editor, read_about(editor.folder)
        answers = {"OK": self._keep, "Cancel": None}
        super().__init__(desk, f"Credit for {editor.folder.name}", (408, 2 * _ROW + 18), answers)
        self._boxes = []
        for row, (name, text) in enumerate(
            {"Title": self._about.title, "Author": self._about.author}.items()
        ):
            rect = Rect(self.body.x + 64, self.body.y + _ROW * row, self.body.width - 64, 22)
            self._boxes.append(box := TextBox(rect, name, self.look, LONGEST))
            box.set(text, selected=True)
        self.widgets[:0] = self._boxes

    def submit(self) -> None:
        if self.focused is self._boxes[0]:
            self.focus_on(self._boxes[1])
        else:
            self.answer(self._keep)

    def _keep(self) -> None:
        title, author = (box.text.strip() for box in self._boxes)
        if (about := self._about._replace(title=title, author=author)) != self._about:
            self._editor.put({FILE: rewritten(self._editor.folder, about)}, "the credit")

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        look = self.look
        for box in self._boxes:
            frame.text(look.font, (body.x, box.rect.y + 4), box.name, look.text)
        at = body.centre[0], body.y + 2 * _ROW + 2
        words = "The launcher shows them, here and for whoever gets your set."
        frame.text(look.narrow_font, at, words, look.well_text, "centre")


def credit_button(rect: Rect, desk: DeskServices, editor: SetEditor) -> Widget:
    def ask() -> None:
        desk.push(CreditBox(desk, editor))

    return Button(rect, "Credit", ask, "Give the set a title, and sign it")
