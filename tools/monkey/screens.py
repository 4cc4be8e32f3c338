"""Every kind of screen that a player can meet, to hold against those that the monkey has met."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

import retro
from retro.ui.screen import Screen

# Base classes, displays, and the blank screen behind the first progress box.
_NEVER_ON_TOP = {
    *("ChoiceScreen", "Chooser", "DeletingList", "Dialog", "GameList"),
    *("GameDisplay", "BattleDisplay", "BoardDisplay"),
    *("GameScreen", "GameWindow", "LoadingScreen", "MapScreen", "Sheet", "SlotScreen", "Viewer"),
    *("HallScreen", "Prompt", "ScenarioList", "TermsWindow", "Window"),
}
# These have no screens, and need a device or a package that may be missing.
_LEFT_OUT = (
    "retro.__main__",
    *("retro.host.audio", "retro.host.system", "retro.host.window"),
    "retro.friends.transport.pairing",
    "retro.friends.transport.tunnel",
)


def _subclasses(kind: type[Screen]) -> Iterator[type[Screen]]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def screen_names() -> set[str]:
    for module in pkgutil.walk_packages(retro.__path__, "retro."):
        if not module.name.startswith(_LEFT_OUT):
            import_module(module.name)
    ours = {kind.__name__ for kind in _subclasses(Screen) if kind.__module__.startswith("retro.")}
    return ours - _NEVER_ON_TOP
