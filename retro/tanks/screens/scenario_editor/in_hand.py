"""The draft in hand, which the editor's pages and windows share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from retro.errors import Refused
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect, clamp
from retro.machine.palette import Ink
from retro.tanks.scenarios.checking import Checked, checked
from retro.tanks.scenarios.draft import Draft
from retro.tanks.scenarios.scenario import Scenario
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.look import Look, State
from retro.ui.painting.undo import UndoHistory
from retro.ui.widgets import Repeater, Widget

T = TypeVar("T")


class DraftInHand(UndoHistory[Draft]):
    """A draft with its undo history, and what the reader makes of it."""

    def __init__(self, start: Draft) -> None:
        super().__init__(start)
        self.saved = start
        self._checked = IdentityCache[Checked]()

    @property
    def unsaved(self) -> bool:
        return self.now != self.saved

    @property
    def checked(self) -> Checked:
        return self._checked.get(lambda: checked(self.now), self.now)

    def scenario(self) -> Scenario:
        """Refused while it has a mistake."""
        if not (scenario := self.checked.scenario):
            raise Refused(f"Mend this first. {self.checked.mistake}")
        return scenario

    def spinner(
        self,
        rect: Rect,
        name: str,
        choices: Sequence[T],
        value: Callable[[Draft], T],
        changed: Callable[[Draft, T], Draft],
        tip: str = "",
    ) -> list[Widget]:
        """A value of the draft's between two arrows. A run of clicks is one step of Undo."""

        def step(by: int) -> None:
            place = choices.index(value(self.now))
            if (to := clamp(place + by, 0, len(choices) - 1)) != place:
                self.change(changed(self.now, choices[to]), stroke=name)

        def words() -> str:
            return "none" if (shown := value(self.now)) is None else str(shown)

        less = rect._replace(width=rect.height)
        more = less._replace(x=rect.right - rect.height)
        between = Rect(less.right + 1, rect.y + 1, more.x - less.right - 2, rect.height - 2)
        return [
            _Arrow(less, f"{name} -", "\u25c4", lambda: step(-1), tip),
            _Value(between, words, tip=tip),
            _Arrow(more, f"{name} +", "\u25ba", lambda: step(1), tip),
        ]


class _Arrow(Repeater):
    def __init__(
        self, rect: Rect, name: str, sign: str, action: Callable[[], object], tip: str
    ) -> None:
        super().__init__(rect, name, action, tip)
        self._sign = sign

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.button(frame, self.rect, self._sign, state)


class _Value(Widget):
    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        frame.fill(self.rect, Ink.NIGHT)
        font = look.font if look.font.width(self.name) < self.rect.width else NARROW
        x, y = self.rect.centre
        frame.text(font, (x, y - font.height // 2 + 1), self.name, Ink.YELLOW, "centre")
