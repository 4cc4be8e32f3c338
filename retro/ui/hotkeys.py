"""The keys that work on every screen."""

from collections.abc import Callable

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.storage.settings import AIDS, CHOICES
from retro.ui.dialogs import Dialog
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices, KeyHelp

_MENU_KEYS: KeyHelp = (
    ("Arrows, Tab", "move the focus mark"),
    ("Enter", "click what is marked"),
    ("Esc", "go back"),
)
_EVERYWHERE: KeyHelp = (
    ("F2, F3", "save, load"),
    ("F4", "aids: Light, Full or 1995"),
    ("F5", "reload the tile set"),
    ("F6", "animation speed"),
    ("F11, Alt+Enter", "display filter, full screen"),
    ("F12", "screenshot"),
    ("Ctrl+M", "sound off or on"),
)


class KeyList(Dialog):
    """The keys of the screen beneath, and those that work everywhere."""

    def __init__(self, desk: DeskServices) -> None:
        self._rows = (*(desk.top.key_help or _MENU_KEYS), ("", ""), *_EVERYWHERE)
        self._hides_page = desk.top.look is DOS and desk.top.dialog_area is None
        """A menu has no room for so large a box, which would cut through its buttons."""
        font = desk.top.look.font
        self._indent = max(font.width(keys) for keys, _ in self._rows) + 20
        width = self._indent + max(font.width(does) for _, does in self._rows)
        super().__init__(desk, "Keys", (width, len(self._rows) * (font.height + 1)), {"OK": None})

    def paint(self, frame: Framebuffer) -> None:
        if self._hides_page:
            DOS.panel(frame, frame.rect)
        super().paint(frame)

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        font = self.look.font
        for number, (keys, does) in enumerate(self._rows):
            y = body.y + number * (font.height + 1)
            frame.text(font, (body.x, y), keys, self.look.strong_text)
            frame.text(font, (body.x + self._indent, y), does, self.look.text)


def _show_keys(desk: DeskServices) -> None:
    if isinstance(desk.top, KeyList):
        desk.pop()
    else:
        desk.push(KeyList(desk))


def _next_choice(desk: DeskServices, name: str, words: str) -> None:
    options = CHOICES[name]
    choice = options[(options.index(getattr(desk.settings, name)) + 1) % len(options)]
    desk.say(f"{words}: {choice}")
    desk.change(name, choice)


def _mute(desk: DeskServices) -> None:
    desk.say("Sound on" if desk.settings.muted else "Sound off")
    desk.change("muted", not desk.settings.muted)


def switch_aids(desk: DeskServices) -> None:
    level = {"yes": "full", "full": "no", "no": "yes"}[desk.settings.aids]
    desk.say(f"Aids: {AIDS[level]}. F4 steps to the next level.")
    desk.change("aids", level)


def _reload_tiles(desk: DeskServices) -> None:
    desk.tiles.reload()
    desk.say(f"Tile set reloaded: {desk.settings.gifset}")


def _screenshot(desk: DeskServices) -> None:
    name = desk.home.unused_name("shots", "SHOT", ".PNG")
    desk.say(f"Saved {desk.home.write('shots', name, desk.render(bare=True).png())}")


HOTKEYS: dict[str, Callable[[DeskServices], object]] = {
    "f1": _show_keys,
    "f2": lambda desk: desk.top.save(),
    "f3": lambda desk: desk.top.load(),
    "f4": switch_aids,
    "f5": _reload_tiles,
    "f6": lambda desk: _next_choice(desk, "speed", "Animation speed"),
    "f11": lambda desk: _next_choice(desk, "filter", "Display filter"),
    "f12": _screenshot,
    "alt+enter": lambda desk: desk.change("fullscreen", not desk.settings.fullscreen),
    "ctrl+m": _mute,
}
