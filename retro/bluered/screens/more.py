"""The More window: other ways to play, and what the main window has no room for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from retro.bluered.game import BlueRed
from retro.bluered.rules import SIDES
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.play.friend_hooks import open_friends
from retro.ui.dialogs import Dialog
from retro.ui.hotkeys import switch_aids
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button

_ROW, _BUTTON = 29, 120


class MoreEntry(NamedTuple):
    """A row of the More window."""

    label: str
    action: Callable[[], object]
    about: str


def usual_entries(
    desk: DeskServices, new_game: Callable[..., object], take_back: Callable[[], object]
) -> list[MoreEntry]:
    """`new_game` takes the sides that people are to play."""
    as_blue, as_red, both = (partial(new_game, *sides) for sides in (["blue"], ["red"], SIDES))
    friend, aids = partial(open_friends, desk, BlueRed.word), partial(switch_aids, desk)
    aids_label = "Aids off" if desk.settings.aids else "Aids on"
    return [
        MoreEntry("Play as BLUE", as_blue, "A new game against the computer. You start."),
        MoreEntry("Play as RED", as_red, "A new game in which the computer starts."),
        MoreEntry("Two players", both, "A new game for two people at this desk."),
        MoreEntry("Play a friend", friend, "Far apart: live, or by mail."),
        MoreEntry("Hall of fame", partial(_show_hall, desk), "Your results against each level."),
        MoreEntry("Take back", take_back, "Your last move. The game is marked for it."),
        MoreEntry(aids_label, aids, "The marks, the advice and the income."),
    ]


def _show_hall(desk: DeskServices) -> None:
    from retro.play.hall_screen import HallScreen

    desk.push(HallScreen(desk, desk.top.look, BlueRed))


class More(Dialog):
    """A button for each entry, with a line about it. Any of them closes the window."""

    def __init__(self, desk: DeskServices, entries: Sequence[MoreEntry]) -> None:
        super().__init__(desk, "More", (400, _ROW * len(entries)), {"Close": None})
        self._entries = entries
        self.widgets[:0] = [
            Button(self._row(number), entry.label, partial(self._choose, entry))
            for number, entry in enumerate(entries)
        ]

    def _row(self, number: int) -> Rect:
        return Rect(self.body.x, self.body.y + _ROW * number, _BUTTON, self.look.button_height)

    def _choose(self, entry: MoreEntry) -> None:
        self.desk.pop()
        entry.action()

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        for number, entry in enumerate(self._entries):
            row = self._row(number)
            frame.text(self.look.font, (row.right + 12, row.y + 5), entry.about, self.look.text)
