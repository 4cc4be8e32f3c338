"""Modal boxes, in the look of the screen beneath: a message, a question, a name to type."""

from collections.abc import Callable, Mapping
from functools import partial

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect, Size
from retro.machine.palette import Ink
from retro.storage.home import DOS_NAME, check_letters, dos_name
from retro.ui.look import Look
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import button_row, row_width

Answers = Mapping[str, Callable[[], object] | None]
_MARGIN = 16
_LONGEST_SHOWN = 16


class Dialog(Screen):
    """A modal box that any answer closes. The first has the focus, and Esc gives the last."""

    overlay = True

    def __init__(self, desk: DeskServices, title: str, body: Size, answers: Answers) -> None:
        super().__init__(desk)
        self.look = look = desk.top.look
        self.title = title
        self._answers = answers
        width = max(body[0], row_width(look, answers), look.font.width(title) + 24)
        height = look.title_height + body[1] + look.button_height + 36
        area = desk.top.dialog_area
        if area is None or area.width < width + 2 * _MARGIN:
            area = look.mode.rect
        self.rect = area.middle((width + 2 * _MARGIN, height))
        self.body = Rect(
            self.rect.x + _MARGIN, self.rect.y + look.title_height + 12, width, body[1]
        )
        actions = {label: partial(self.answer, label) for label in answers}
        self.widgets += button_row(look, self.rect.inset(12), actions)

    def answer(self, label: str) -> None:
        self.desk.pop()
        if action := self._answers[label]:
            action()

    def back(self) -> None:
        self.answer([*self._answers][-1])

    def paint(self, frame: Framebuffer) -> None:
        self.look.window(frame, self.rect, self.title)
        self.paint_body(frame, self.body)

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        """Draw what lies between the title and the buttons."""


class Question(Dialog):
    """Some text, and a button for each answer."""

    def __init__(self, desk: DeskServices, title: str, text: str, answers: Answers) -> None:
        look = desk.top.look
        long = len(text) > 400
        self._font = font = look.tip_font if long else look.font
        lines = font.wrap(text, 560 if long else 432)
        room = 340 // font.height
        self._lines = lines if len(lines) <= room else [*lines[: room - 1], "(and more)"]
        size = max(map(font.width, self._lines)), len(self._lines) * font.height
        super().__init__(desk, title, size, answers)

    @property
    def text(self) -> str:
        return "\n".join(self._lines)

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        frame.paragraph(self._font, body, self.text, self.look.text)


def ask(
    desk: DeskServices, title: str, text: str, answers: Answers, focus_last: bool = False
) -> None:
    """With `focus_last`, Enter gives the same answer as Esc, so that a stray key loses nothing."""
    question = Question(desk, title, text, answers)
    question.focus = -1 if focus_last else 0
    desk.push(question)


def tell(desk: DeskServices, title: str, text: str) -> None:
    ask(desk, title, text, {"OK": None})


def paint_field(frame: Framebuffer, look: Look, field: Rect, text: str, selected: bool) -> None:
    """A line being typed, with its caret."""
    look.well(frame, field)
    letters = Rect(field.x + 5, field.y + 3, look.font.width(text), look.font.height)
    if selected:
        frame.fill(letters, look.chosen)
    frame.text(look.font, letters.corner, text, Ink.WHITE if selected else look.well_text)
    frame.fill(Rect(letters.right + 1, letters.y, 1, letters.height), look.well_text)


class NameBox(Dialog):
    """Asks for a DOS name. One is offered, so that the mouse alone can save."""

    key_help = (("Letters, digits", "type the name"), ("Enter", "save"), ("Esc", "save nothing"))

    def __init__(
        self,
        desk: DeskServices,
        title: str,
        offered: str,
        others: Answers,
        save: Callable[[str], object],
        check: Callable[[str], object] = lambda name: None,
    ) -> None:
        answers: Answers = {"Save": self._accept, **others}
        super().__init__(desk, title, (300, 3 * desk.top.look.font.height + 22), answers)
        self.name = offered
        self._untouched = True
        self._save, self._check = save, check
        self.keys["backspace"] = self._backspace

    def answer(self, label: str) -> None:
        if self._answers[label] == self._accept:  # a refused name leaves the box open
            self._accept()
        else:
            super().answer(label)

    def _accept(self) -> None:
        name = dos_name(self.name)
        self._check(name)
        self.desk.pop()
        self._save(name)

    def key(self, name: str) -> None:
        if name != "space":
            super().key(name)

    def typed(self, text: str) -> None:
        if text.isspace():
            return
        name = text if self._untouched else self.name + text
        check_letters(text)
        # A name that is too long is taken and shown as wrong, rather than cut short.
        self.name, self._untouched, self.focus = name.upper()[:_LONGEST_SHOWN], False, 0

    def _backspace(self) -> None:
        self.name, self._untouched = "" if self._untouched else self.name[:-1], False

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        look, font = self.look, self.look.font
        frame.text(
            font, (body.centre[0], body.y), "Type a name, or keep this one:", look.text, "centre"
        )
        field = Rect(body.centre[0] - 96, body.y + font.height + 10, 192, font.height + 6)
        paint_field(frame, look, field, self.name, selected=self._untouched)
        if self.name and not DOS_NAME.fullmatch(self.name):
            at = body.centre[0], field.bottom + 6
            frame.text(font, at, "Too long: 8 letters at most.", look.bad_text, "centre")
