"""The More menu's entries: other ways to play, and what the main window has no room for."""

from collections.abc import Callable
from functools import partial

from retro.bluered.game import BlueRed
from retro.bluered.rules import SIDES
from retro.bluered.screens.school.lists import open_hall
from retro.storage.settings import AIDS
from retro.ui.dialogs.menu import MenuEntry
from retro.ui.hotkeys import switch_aids
from retro.ui.screen import DeskServices


def usual_entries(
    desk: DeskServices, new_game: Callable[..., object], take_back: Callable[[], object]
) -> list[MenuEntry]:
    """`new_game` takes the sides that people are to play."""
    as_blue, as_red, both = (partial(new_game, *sides) for sides in (["blue"], ["red"], SIDES))
    hall = partial(open_hall, desk)
    friend, aids = partial(desk.openers.friends, desk, BlueRed.word), partial(switch_aids, desk)
    aids_label = f"Aids: {AIDS[desk.settings.aids]}"
    return [
        MenuEntry("", "Play as BLUE", as_blue, "A new game against the computer. You start."),
        MenuEntry("", "Play as RED", as_red, "A new game in which the computer starts."),
        MenuEntry("", "Two players", both, "A new game for two people at this desk."),
        MenuEntry("", "Play a friend", friend, "Far apart: live, or by mail."),
        MenuEntry("", "Hall of fame", hall, "Your results, medals and puzzles."),
        MenuEntry("", "Take back", take_back, "Your last move. The game is marked for it."),
        MenuEntry("", aids_label, aids, "The next level: 1995, Light or Full."),
    ]
