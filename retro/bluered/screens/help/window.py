"""The help's window: a page with links, under Contents, Back and the browse buttons."""

import re
from collections.abc import Callable
from functools import partial

from retro.bluered.screens.help.diagram import paint_diagram
from retro.bluered.screens.help.tables import paint_marks, paint_ranks
from retro.bluered.screens.help.topics import AIDS, CONTENTS, PIECES, TOPICS
from retro.bluered.screens.school.lists import open_list
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.fonts import WINDOWS_BOLD as BOLD
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Point, Rect
from retro.machine.sprites import Sprite
from retro.play.scenario import LESSON, PUZZLE
from retro.ui.dialogs.window import Window
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.look import Look, State
from retro.ui.looks.windows import BLACK, FACE, NAVY, SHADOW, WHITE, WINDOWS, sunken
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, Stepper, Widget

_WINDOW = WINDOWS.mode.rect.middle((660, 470))
_PAGE = Rect(_WINDOW.x + 6, _WINDOW.y + 51, _WINDOW.width - 12, _WINDOW.height - 57)
_HEADING = _PAGE._replace(height=36)
TEXT = Rect(_PAGE.x + 16, _HEADING.bottom + 12, _PAGE.width - 32, _PAGE.height - 56)
_PAPER, _GREEN = (255, 255, 232), (0, 128, 0)
_LINE, _PARAGRAPH = 16, 7
_PIECE = re.compile(r"\[([^|]+)\|(\w+)\]([^\s]*\s*)|\S+\s*")
"""A link with what follows it, or a word."""
_TABLES = {PIECES: paint_ranks, AIDS: paint_marks}
_LISTS = {"lessons": LESSON, "puzzles": PUZZLE}


class Link(Widget):
    """Green, underlined words."""

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        rect = self.rect
        frame.text(FONT, rect.corner, self.name, _GREEN)
        frame.fill(Rect(rect.x, rect.y + 12, rect.width, 1), _GREEN)
        if state.focused or state.hovered:
            frame.dotted(rect.inset(-2), BLACK)


class BarButton(Stepper):
    """A button of the bar, which is grey while it has nowhere to go."""

    def __init__(
        self, rect: Rect, name: str, target: Callable[[], str | None], go: Callable[[], object]
    ) -> None:
        super().__init__(rect, name, lambda: target() and go())
        self._target = target

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        if self._target():
            super().draw(frame, look, state)
            return
        look.button(frame, self.rect, "", state._replace(pressed=False))
        x, y = self.rect.centre
        frame.text(FONT, (x, y - 7), self.name, SHADOW, "centre", WHITE)


class HelpWindow(Window):
    """Shows one topic at a time, and remembers the way there."""

    key_help = (
        ("Tab, Enter", "choose a link, follow it"),
        ("C, B", "contents, back"),
        ("Page Up, Page Down", "the topic before, the next"),
        ("Esc", "close the help"),
    )

    def __init__(self, desk: DeskServices) -> None:
        super().__init__(desk, WINDOWS, "BLUE vs RED Help", _WINDOW)
        self._trail = [CONTENTS]
        self._words: list[tuple[Point, str]] = []
        self._picture = IdentityCache[Sprite]()
        place = Rect(_WINDOW.x + 4, _WINDOW.y + 23, 72, 23)
        before, after = partial(self._neighbour, -1), partial(self._neighbour, 1)
        ways: dict[str, tuple[str, Callable[[], str | None], Callable[[], object]]] = {
            "Contents": ("c", lambda: CONTENTS, lambda: self._go(CONTENTS)),
            "Back": ("b", self._came_from, self._go_back),
            "<<": ("pageup", before, lambda: self._go(before())),
            ">>": ("pagedown", after, lambda: self._go(after())),
        }
        self._bar: list[Widget] = []
        for number, (name, (key, target, go)) in enumerate(ways.items()):
            self._bar.append(button := BarButton(place.moved(72 * number, 0), name, target, go))
            self.keys[key] = partial(button.click, None)
        self._bar += [
            Button(place.moved(72 * len(ways), 0), "Close", self.back),
            Button(Rect(_WINDOW.right - 21, _WINDOW.y + 5, 16, 14), "\u00d7", self.back),
        ]
        self._bar[-1].takes_focus = False
        self._lay_out()

    @property
    def topic(self) -> str:
        return self._trail[-1]

    def _came_from(self) -> str | None:
        return self._trail[-2] if len(self._trail) > 1 else None

    def _neighbour(self, step: int) -> str | None:
        names = [*TOPICS]
        number = names.index(self.topic) + step
        return names[number] if 0 <= number < len(names) else None

    def _go(self, name: str | None) -> None:
        if name in _LISTS:
            self.desk.pop()
            open_list(self.desk, _LISTS[name])
        elif name and name != self.topic:
            self._trail.append(name)
            self._lay_out()

    def _go_back(self) -> None:
        self._trail.pop()
        self._lay_out()

    def _lay_out(self) -> None:
        focused, y = self.focused, TEXT.y
        self.widgets, self._words = [*self._bar], []
        for paragraph in TOPICS[self.topic].text.split("\n"):
            listed = paragraph.startswith("\u2022")
            left = x = TEXT.x + (14 if listed else 0)
            y += 0 if listed or y == TEXT.y else _PARAGRAPH
            for found in _PIECE.finditer(paragraph):
                link, words = found[1] or "", found[3] if found[1] else found[0]
                if x + FONT.width(link + words.rstrip()) > TEXT.right:
                    x, y = left, y + _LINE
                if link:
                    rect = Rect(x, y, FONT.width(link), FONT.height + 1)
                    self.widgets.append(Link(rect, link, partial(self._go, found[2])))
                self._words.append(((x + FONT.width(link), y), words))
                x += FONT.width(link + words)
            y += _LINE
        self.text_bottom = y
        self.focus_on(focused if focused in self._bar and focused else self._bar[3])

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        sunken(frame, _PAGE)
        frame.blit(self._picture.get(self._page, self._words, self.tiles), _PAGE.corner)

    def _page(self) -> Sprite:
        frame, topic = Framebuffer(Mode(WINDOWS.mode.size, indexed=False)), TOPICS[self.topic]
        frame.fill(_PAGE, _PAPER)
        frame.fill(_HEADING, FACE)
        frame.fill(Rect(_PAGE.x, _HEADING.bottom, _PAGE.width, 1), BLACK)
        frame.text(BOLD, (TEXT.x, _HEADING.y + 5), topic.title, NAVY, scale=2)
        for at, words in self._words:
            frame.text(FONT, at, words, BLACK)
        top = self.text_bottom + 16
        below = Rect(TEXT.x, top, TEXT.width, TEXT.bottom - top)
        if topic.diagram:
            paint_diagram(frame, below, topic.diagram, self.tiles)
        elif self.topic in _TABLES:
            _TABLES[self.topic](frame, below, self.tiles)
        return frame.sprite().part(_PAGE)
