"""Modal boxes, in the look of the screen beneath: a message or a question."""

from collections.abc import Callable, Mapping
from functools import partial

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect, Size
from retro.ui.dialogs.window import Window
from retro.ui.screen import DeskServices
from retro.ui.widgets.buttons import row_width

Answer = Callable[[], object] | None
Answers = Mapping[str, Answer]
_MARGIN = 16


class KeepOpen(partial[object]):
    """Marks an answer that does not close its dialog."""


class Dialog(Window):
    """A modal box that an answer closes. The first has the focus, and Esc gives the last."""

    def __init__(self, desk: DeskServices, title: str, body: Size, answers: Answers) -> None:
        look, area = desk.top.look, desk.top.dialog_area
        width = max(body[0], row_width(look, answers), look.font.width(title) + 24)
        height = look.title_height + body[1] + look.button_height + 36
        if area is None or area.width < width + 2 * _MARGIN:
            area = look.mode.rect
        super().__init__(desk, look, title, rect := area.middle((width + 2 * _MARGIN, height)))
        self.body = Rect(rect.x + _MARGIN, rect.y + look.title_height + 12, width, body[1])
        self._last_answer = [*answers.values()][-1]
        self.add_buttons({label: partial(self.answer, each) for label, each in answers.items()})

    def answer(self, action: Answer) -> None:
        if not isinstance(action, KeepOpen):
            self.desk.pop()
        if action:
            action()

    def back(self) -> None:
        self.answer(self._last_answer)

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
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
        lines = lines if len(lines) <= room else [*lines[: room - 1], "(and more)"]
        self.text = "\n".join(lines)
        size = max(map(font.width, lines)), len(lines) * font.height
        super().__init__(desk, title, size, answers)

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
