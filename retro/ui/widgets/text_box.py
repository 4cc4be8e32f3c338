"""A line, or several, to type in. The `Window` that holds it hands it the keys."""

import unicodedata

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.palette import Ink
from retro.ui.looks.look import Look, State
from retro.ui.widgets.widget import Widget


class TextBox(Widget):
    """Up to `longest` letters of any script, with a caret. A long text scrolls sideways."""

    on_press = rapid = True
    sound = None
    when_full = "No more letters fit here."

    def __init__(self, rect: Rect, name: str, look: Look, longest: int, scale: int = 1) -> None:
        super().__init__(rect, name)
        self.takes_focus, self.active = True, False
        self._font, self._longest, self._scale, self._first = look.font, longest, scale, 0
        self.set("")

    def set(self, text: str, selected: bool = False) -> None:
        """A `selected` text is only an offer, which the first letter typed replaces."""
        self.text, self.caret, self.selected = text, len(text), selected

    def insert(self, typed: str) -> None:
        typed = unicodedata.normalize("NFC", "".join(filter(str.isprintable, typed)))
        room = max(self._longest - (0 if self.selected else len(self.text)), 0)
        self._replace(self.caret, self.caret, typed[:room])
        if len(typed) > room:
            raise Refused(self.when_full)

    def _replace(self, start: int, end: int, letters: str) -> None:
        start, end = (0, len(self.text)) if self.selected else (max(start, 0), end)
        self.text = self.text[:start] + letters + self.text[end:]
        self._go_to(start + len(letters))

    def _go_to(self, place: int) -> None:
        self.caret, self.selected = clamp(place, 0, len(self.text)), False

    def key(self, name: str) -> bool:
        """Whether it uses the key. A space comes again as a letter, and must press no button."""
        if name in ("backspace", "delete"):
            start = self.caret - 1 if name == "backspace" else self.caret
            self._replace(start, start + 1, "")
        elif name in ("home", "end"):
            self._go_to(0 if name == "home" else len(self.text))
        else:
            return name == "space"
        return True

    def arrow(self, dx: int, dy: int) -> bool:
        before = self.caret
        if dx:
            self._go_to(before + dx)
        return self.caret != before

    def click(self, at: Point | None) -> None:
        if at:
            x = (at[0] - self.rect.x - 2) // self._scale
            self._go_to(self._first + self._font.fitting(self.text[self._first :], x))

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        font, scale, rect, text, caret = self._font, self._scale, self.rect, self.text, self.caret
        room = (rect.width - 14) // scale
        least, most = (end - font.fitting(text[:end][::-1], room) for end in (caret, len(text)))
        self._first = first = clamp(self._first, least, min(most, caret))
        shown = text[first : first + font.fitting(text[first:], room)]
        x, y = rect.x + 5, rect.centre[1] - font.height * scale // 2 + 1
        look.well(frame, rect)
        if marked := self.selected and self.active:
            frame.fill(Rect(x, y - 1, font.width(shown) * scale, font.height * scale), look.chosen)
        frame.text(font, (x, y), shown, Ink.WHITE if marked else look.typed_text, scale=scale)
        if self.active:
            x += font.width(text[first:caret]) * scale + (1 if caret == len(text) else -1)
            frame.fill(look.caret((x, y), scale), look.typed_text)


class WrappedBox(TextBox):
    """A text box of several lines, which wrap at spaces and scroll to follow the caret."""

    def break_line(self) -> None:
        if len(self.text) >= self._longest and not self.selected:
            raise Refused(self.when_full)
        self._replace(self.caret, self.caret, "\n")

    def _lines(self) -> list[range]:
        """The places for the caret in each line, with the space or break that ends it."""
        lines, start = [], 0
        for paragraph in self.text.split("\n"):
            end = start + len(paragraph)
            while start + (count := self._fitting(start, end)) < end:
                space = self.text.rfind(" ", start, start + count + 1)
                cut = space + 1 if space >= 0 else start + count
                lines.append(range(start, cut))
                start = cut
            lines.append(range(start, end + 1))
            start = end + 1
        return lines

    def _fitting(self, start: int, end: int) -> int:
        return self._font.fitting(self.text[start:end], self.rect.width - 18)

    def _row(self, lines: list[range]) -> int:
        return next(row for row, line in enumerate(lines) if self.caret in line)

    def _go_along(self, line: range, x: int) -> None:
        self._go_to(line.start + self._font.fitting(self.text[line.start : line[-1]], x))

    def key(self, name: str) -> bool:
        if name not in ("home", "end"):
            return super().key(name)
        lines = self._lines()
        self._go_to(lines[self._row(lines)][0 if name == "home" else -1])
        return True

    def arrow(self, dx: int, dy: int) -> bool:
        lines = self._lines()
        row = self._row(lines)
        if not (dy and 0 <= row + dy < len(lines)):
            return super().arrow(dx, dy)
        self._go_along(lines[row + dy], self._font.width(self.text[lines[row].start : self.caret]))
        return True

    def click(self, at: Point | None) -> None:
        if at:
            lines, row = self._lines(), (at[1] - self.rect.y - 3) // self._font.height
            line = lines[clamp(self._first + row, 0, len(lines) - 1)]
            self._go_along(line, at[0] - self.rect.x - 2)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        font, rect, lines = self._font, self.rect, self._lines()
        row, page = self._row(lines), (rect.height - 4) // font.height
        self._first = first = clamp(
            self._first, max(row - page + 1, 0), min(row, len(lines) - page)
        )
        look.well(frame, rect)
        for number, line in enumerate(lines[first : first + page]):
            x, y = rect.x + 5, rect.y + 3 + number * font.height
            frame.text(font, (x, y), self.text[line.start : line.stop].rstrip(), look.typed_text)
            if self.active and self.caret in line:
                x += font.width(self.text[line.start : self.caret])
                frame.fill(look.caret((x, y), 1), look.typed_text)
        more = (("\u25b2", rect.y, first > 0), ("\u25bc", rect.bottom - 11, lines[first + page :]))
        for arrow, y, hidden in more:
            if hidden:
                frame.text(look.narrow_font, (rect.right - 2, y), arrow, look.faint_text, "right")
