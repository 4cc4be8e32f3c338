"""The page's pointer and keyboard messages, as events of the period PC."""

import os
import re
from collections.abc import Iterator
from typing import Any

from retro.machine.events import Event, Finger, Key, Motion, Press, Release, Typed
from retro.machine.geometry import Point

Message = dict[str, Any]

_LEFT, _RIGHT = 0, 2
_BUTTON_BITS = {_LEFT: 1, _RIGHT: 2}
_REPEATING = ("up", "down", "left", "right", "backspace", "pageup", "pagedown")
_NAMED = re.compile(r"enter|escape|tab|home|end|insert|delete|f\d+|" + "|".join(_REPEATING))
_SIGNS = {
    " ": "space",
    "+": "plus",
    "-": "minus",
    "=": "equal",
    ",": "comma",
    ".": "period",
    "/": "slash",
    "[": "bracketleft",
    "]": "bracketright",
}
_INSTEAD = {"alt+t": "ctrl+t"}
"""A browser keeps Ctrl+T for itself."""


def pointer_events(message: Message, at: Point | None) -> Iterator[Event]:
    """`at` is where it is on the framebuffer. A pen acts as a mouse."""
    kind, button = message["type"], message["button"]
    if message["device"] == "touch":
        if kind != "pointerleave":  # it follows every lift, and the preview must stay
            yield Finger(kind.removeprefix("pointer"), at)
        return
    if kind == "pointercancel":
        yield Release(None)
    if kind in ("pointerleave", "pointercancel"):
        yield Motion(None)
        return
    if button not in _BUTTON_BITS:
        yield Motion(at)
    # While one button is down, the other's press and release come as moves.
    elif kind == "pointerdown" or message["buttons"] & _BUTTON_BITS[button]:
        if at:
            yield from (Motion(at), Press(at, right=button == _RIGHT))
    elif button == _LEFT:
        yield Release(at)


def key_events(message: Message) -> Iterator[Event]:
    key, name = message["key"], _key_name(message)
    if name and (name in _REPEATING or not message["repeat"]):
        yield Key(name)
    # On a Mac, Option types letters too.
    commands = message["ctrl"] or (message["alt"] and not message["mac"])
    if len(key) == 1 and key.isprintable() and not commands and name not in _INSTEAD.values():
        yield Typed(key)


def edit_events(message: Message) -> Iterator[Event]:
    """A tablet's keyboard edits a text, and may rewrite a whole word in it."""
    before, after = message["before"], message["after"]
    kept = len(os.path.commonprefix([before, after]))  # noqa: RUF071 (they are no paths)
    yield from [Key("backspace")] * (len(before) - kept)
    if typed := "".join(filter(str.isprintable, after[kept:])):
        yield Typed(typed)


def _key_name(message: Message) -> str | None:
    if message["graph"] or not (name := _bare_name(message["key"], message["code"])):
        return None
    if message["ctrl"]:
        return "ctrl+shift+z" if message["shift"] and name == "z" else f"ctrl+{name}"
    if message["alt"]:
        return _INSTEAD.get(f"alt+{name}", f"alt+{name}")
    return f"shift+{name}" if message["shift"] and name in ("tab", "enter") else name


def _bare_name(key: str, code: str) -> str | None:
    """A key's digit, even if that needs Shift. With no Latin letter, its letter in the US."""
    name = key.lower().removeprefix("arrow")
    if re.fullmatch("[a-z0-9]", name) or _NAMED.fullmatch(name):
        return name
    if code.startswith("Digit") or (code.startswith("Key") and not key.isascii()):
        return code[-1].lower()
    return _SIGNS.get(key)
