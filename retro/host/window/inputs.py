"""pyglet's mouse and keyboard events, as events of the period PC."""

import sys
from collections.abc import Callable
from pathlib import Path

from pyglet.event import EVENT_HANDLED
from pyglet.window import key, mouse

from retro.machine.events import Close, Drop, Event, Key, Motion, Press, Release, Typed, Wheel
from retro.machine.geometry import Point

# These keys repeat while held, which pyglet reports only as text motions.
_MOTIONS = {
    key.MOTION_UP: "up",
    key.MOTION_DOWN: "down",
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_PREVIOUS_PAGE: "pageup",
    key.MOTION_NEXT_PAGE: "pagedown",
}
_NAMES = {
    key.RETURN: "enter",
    key.NUM_ENTER: "enter",
    key.NUM_PAGE_UP: "pageup",
    key.NUM_PAGE_DOWN: "pagedown",
    key.user_key(23): "tab",  # X11's Shift+Tab, which pyglet knows only by its key code
}
_SILENT = {
    *_MOTIONS,  # a motion's number is that of its key
    *(key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LALT, key.RALT, key.LMETA, key.RMETA),
    *(key.LCOMMAND, key.RCOMMAND, key.LOPTION, key.ROPTION, key.LWINDOWS, key.RWINDOWS),
    *(key.CAPSLOCK, key.NUMLOCK, key.FUNCTION),
}
_ALT_GR = key.MOD_CTRL | key.MOD_ALT  # as Windows reports it


def key_name(symbol: int | None, modifiers: int) -> str | None:
    if symbol is None or symbol in _SILENT or modifiers & _ALT_GR == _ALT_GR:
        return None
    name = _NAMES.get(symbol) or key.symbol_string(symbol).lower().removeprefix("num_").lstrip("_")
    if modifiers & (key.MOD_CTRL | key.MOD_COMMAND):
        return "ctrl+shift+z" if modifiers & key.MOD_SHIFT and name == "z" else f"ctrl+{name}"
    if modifiers & (key.MOD_ALT | key.MOD_OPTION):
        return f"alt+{name}"
    return f"shift+{name}" if modifiers & key.MOD_SHIFT and name in ("tab", "enter") else name


class Inputs:
    """The handlers to push on a window."""

    def __init__(
        self, point: Callable[[float, float], Point | None], send: Callable[[Event], None]
    ) -> None:
        self._under, self._send = point, send
        self._wheel = 0.0

    def _point(self, x: float, y: float) -> Point | None:
        return self._under(x, y - (sys.platform == "win32"))  # there, the bottom row is 1

    def on_mouse_motion(self, x: float, y: float, *_: object) -> None:
        self._send(Motion(self._point(x, y)))

    on_mouse_drag = on_mouse_enter = on_mouse_motion

    def on_mouse_leave(self, *_: object) -> None:
        self._send(Motion(None))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if sys.platform == "darwin" and modifiers & key.MOD_CTRL:
            button = mouse.RIGHT  # as in every program there
        if (at := self._point(x, y)) and button in (mouse.LEFT, mouse.RIGHT):
            self._send(Press(at, right=button == mouse.RIGHT))

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        if button == mouse.LEFT:
            self._send(Release(self._point(x, y)))

    def on_mouse_scroll(self, _x: float, _y: float, _across: float, up: float) -> None:
        # A touchpad sends fractions. On macOS, pyglet turns the direction round.
        self._wheel += up if sys.platform == "darwin" else -up
        if notches := int(self._wheel):
            self._wheel -= notches
            self._send(Wheel(notches))

    def on_deactivate(self) -> None:
        self._send(Release(None))

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        if name := key_name(symbol, modifiers):
            self._send(Key(name))
        return EVENT_HANDLED  # or pyglet would close the window on Esc

    def on_text_motion(self, motion: int) -> None:
        if motion in _MOTIONS:
            self._send(Key(_MOTIONS[motion]))

    on_text_motion_select = on_text_motion  # the same keys, with Shift down

    def on_text(self, text: str) -> None:
        if text and text.isprintable():
            self._send(Typed(text))

    def on_file_drop(self, x: float, y: float, paths: list[str]) -> None:
        at = self._point(x, y - (sys.platform == "linux"))  # for a drop, X11's bottom row is 1
        self._send(Drop(tuple(map(Path, paths)), at))

    def on_close(self) -> bool:
        self._send(Close())
        return EVENT_HANDLED
