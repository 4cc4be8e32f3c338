"""The switches in a battle's More menu."""

from functools import partial

from retro.storage.settings import AIDS
from retro.tanks.screens.help import show_marks
from retro.ui.dialogs.menu import MenuEntry
from retro.ui.hotkeys import switch_aids
from retro.ui.screen import DeskServices


def _switch(desk: DeskServices, key: str, label: str, setting: str, about: str) -> MenuEntry:
    on = getattr(desk.settings, setting)

    def flip() -> None:
        desk.say(f"{label} is {'off' if on else 'on'}.")
        desk.change(setting, not on)

    return MenuEntry(key, label, flip, about, on)


def option_entries(desk: DeskServices) -> list[MenuEntry]:
    """The rows that every battle's menu ends with."""
    aids, level = partial(switch_aids, desk), AIDS[desk.settings.aids]
    reach = _switch(desk, "o", "Reach", "overlay", "Show where a tank can go and shoot")
    return [
        MenuEntry("f4", "Aids", aids, f"1995, Light or Full. Now: {level}"),
        *([reach] if desk.settings.aided else []),
        _switch(desk, "p", "Confirm turn", "confirm_turn", "Wait after the last point is spent"),
        MenuEntry("f7", "The marks", partial(show_marks, desk), "What the marks on the land mean"),
    ]
