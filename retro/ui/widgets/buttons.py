"""Buttons, and a row of them."""

from collections.abc import Callable, Iterable, Mapping

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.ui.looks.look import Look, State
from retro.ui.widgets.widget import Widget, Words

Buttons = Mapping[str, Callable[[], object]]
_GAP = 10


class Button(Widget):
    """A labelled button, which acts when the click ends on it."""

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.button(frame, self.rect, self.name, state)


class Stepper(Button):
    """A button for quick clicks in a row, such as an arrow beside a value."""

    rapid = True


class Toggle(Button):
    """A button that stays down while something is switched on."""

    def __init__(
        self, rect: Rect, name: str, action: Callable[[], object], tip: str, on: Callable[[], bool]
    ) -> None:
        super().__init__(rect, name, action, tip)
        self._on = on

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        super().draw(
            frame, look, state._replace(pressed=True, hovered=True) if self._on() else state
        )


class Repeater(Stepper):
    """A button that goes on acting while it is held."""

    on_press = repeats = True


class IconButton(Widget):
    """A button with a picture, which acts as the mouse goes down."""

    on_press = rapid = True
    sound = None

    def __init__(
        self,
        rect: Rect,
        name: str,
        icon: Sprite,
        action: Callable[[], object],
        tip: Words,
        repeats: bool = False,
    ) -> None:
        super().__init__(rect, name, action, tip)
        self.icon = icon
        self.repeats = repeats

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.button(frame, self.rect, "", state)
        frame.blit_centred(self.icon, self.rect.moved(state.pressed, state.pressed).centre)


def _button_width(look: Look, label: str) -> int:
    return max(look.font.width(label) + 24, 76)


def row_width(look: Look, labels: Iterable[str]) -> int:
    return sum(_button_width(look, label) + _GAP for label in labels) - _GAP


def button_row(look: Look, area: Rect, buttons: Buttons) -> list[Widget]:
    """Buttons side by side, centred at the bottom of an area."""
    x, y = area.centre[0] - row_width(look, buttons) // 2, area.bottom - look.button_height
    row: list[Widget] = []
    for label, action in buttons.items():
        row.append(
            Button(Rect(x, y, _button_width(look, label), look.button_height), label, action)
        )
        x = row[-1].rect.right + _GAP
    return row
