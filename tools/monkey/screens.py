"""Every kind of screen that a player can meet, to hold against those that the monkey has met."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

import retro
from retro.ui.screen import Screen

# Base classes, and the blank screen behind the first progress box, which takes no input.
_NEVER_ON_TOP = {
    *("Chooser", "DeletingList", "Dialog", "FriendScreen", "GameDisplay", "GameList"),
    *("GameScreen", "GameWindow", "LoadingScreen", "MapScreen", "Sheet", "SlotScreen", "Viewer"),
}
_NO_SCREENS = ("retro.__main__", "retro.host", "retro.friends.pairing")


def _subclasses(kind: type[Screen]) -> Iterator[type[Screen]]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def screen_names() -> set[str]:
    for module in pkgutil.walk_packages(retro.__path__, "retro."):
        if not module.name.startswith(_NO_SCREENS):
            import_module(module.name)
    ours = (kind for kind in _subclasses(Screen) if kind.__module__.startswith("retro."))
    return {kind.__name__ for kind in ours} - _NEVER_ON_TOP
