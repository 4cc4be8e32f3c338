"""Tank Regime's own buttons."""

from collections.abc import Callable, Mapping

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.ui.looks.dos import DOS
from retro.ui.looks.look import Look, State
from retro.ui.widgets import Button, Widget


def column(
    first: Rect, gap: int, buttons: Mapping[str, tuple[Callable[[], object], str]]
) -> list[Widget]:
    """Buttons one under another, each with its action and its tip."""
    return [
        Button(first.moved(0, row * (first.height + gap)), label, action, tip)
        for row, (label, (action, tip)) in enumerate(buttons.items())
    ]


class RedButton(Button):
    """The big red button."""

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        DOS.button(frame, self.rect, self.name, state, danger=True)
