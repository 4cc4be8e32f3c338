"""Mends to pyglet's keys, its full screen and its Quit on macOS."""

import signal
from collections.abc import Callable
from importlib import import_module
from typing import Any

from pyglet.libs.darwin import cocoapy, quartzkey
from pyglet.window import key


def _by_place(characters: str) -> dict[int, int]:
    """The symbols that these keys have in the US, by key code."""
    return {getattr(quartzkey, f"QZ_{character}"): ord(character) for character in characters}


_DIGITS, _LETTERS = _by_place("0123456789"), _by_place("abcdefghijklmnopqrstuvwxyz")
_TERMINATE_CANCEL = 0
_MAY_FILL_SCREEN = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary


def mend_keys() -> None:
    """pyglet knows a key only by its character, so é and Cyrillic or Greek letters by none."""
    view: Any = import_module("pyglet.window.cocoa.pyglet_view")
    by_character = view.getSymbol

    def symbol(event: Any) -> int:
        code, known = event.keyCode(), by_character(event)
        if code == quartzkey.QZ_q and known in (key.SEMICOLON, key.COLON):  # on a Greek keyboard
            known = None
        return _DIGITS.get(code) or known or _LETTERS.get(code) or key.user_key(code)

    view.getSymbol = symbol


def toggle_full_screen(nswindow: Any) -> None:
    """As the green button does. pyglet would capture the display, and Cmd+Tab would not work."""
    nswindow.setCollectionBehavior_(_MAY_FILL_SCREEN)
    # From the event loop, since the program may not have finished launching yet.
    toggle = cocoapy.get_selector("toggleFullScreen:")  # type: ignore[attr-defined]
    nswindow.performSelector_withObject_afterDelay_(toggle, None, 0.0)


def report_full_screen() -> None:
    """Windows made after this get `on_full_screen`, whoever has asked for the change."""
    module = import_module("pyglet.window.cocoa.pyglet_delegate")

    def report(selector: str, full: bool) -> None:
        def heard(delegate: Any, _notification: object) -> None:
            delegate._window.dispatch_event("on_full_screen", full)

        heard.__name__ = selector
        module.PygletDelegate_Implementation.PygletDelegate.method("v@")(heard)

    report("windowWillEnterFullScreen_", True)
    report("windowDidEnterFullScreen_", True)  # macOS ignores a toggle that comes meanwhile
    report("windowDidExitFullScreen_", False)


def on_quit(close: Callable[[], object]) -> None:
    """Cmd+Q and the Dock's Quit call this, where they would end the process unasked."""
    delegate = import_module("pyglet.app.cocoa")._AppDelegate_Implementation._AppDelegate

    def applicationShouldTerminate_(_delegate: object, _sender: object) -> int:
        close()
        return _TERMINATE_CANCEL

    delegate.method("Q@")(applicationShouldTerminate_)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # pyglet makes it a Quit, which would now ask
