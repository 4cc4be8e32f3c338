"""A menu of things that are seldom needed, such as each game's More."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.ui.dialogs.dialog import Dialog
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button

_ROW = 29


class MenuEntry(NamedTuple):
    """A row. `key` may be empty. `on` is the state of a switch, and None for anything else."""

    key: str
    label: str
    action: Callable[[], object]
    about: str
    on: bool | None = None


class MoreMenu(Dialog):
    """A button for each entry, with its key and what it does. Any choice closes it."""

    def __init__(self, desk: DeskServices, entries: Callable[[], Sequence[MenuEntry]]) -> None:
        rows = entries()
        super().__init__(desk, "More", (400, _ROW * len(rows) - 6), {"Close": None})
        self._entries = entries
        """Asked again at each redraw, since F4 works while the menu is open."""
        x = self.body.x + (24 if any(entry.key for entry in rows) else 0)
        self._first = Rect(x, self.body.y, 132, min(self.look.button_height, 25))
        for row, entry in enumerate(rows):
            choose = self.keys[entry.key] = partial(self.answer, entry.action)
            self.widgets.insert(row, Button(self._first.moved(0, _ROW * row), entry.label, choose))

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        look, small = self.look, self.look.narrow_font
        for row, entry in enumerate(self._entries()):
            x, top = self._first.right + 10, body.y + _ROW * row
            y, key = top + (self._first.height - small.height + 1) // 2, entry.key.upper()
            at = body.x + 8, top + 5
            frame.text(look.font, at, key, look.strong_text, "centre", look.shadow)
            if entry.on is not None:
                look.well(frame, lamp := Rect(x, top + 5, 26, 14))
                words, colour = ("ON", Ink.LIME) if entry.on else ("OFF", Ink.STEEL)
                frame.text(small, (lamp.centre[0], y), words, colour, "centre")
                x = lamp.right + 8
            frame.text(small, (x, y), entry.about, look.text, shadow=look.shadow)
