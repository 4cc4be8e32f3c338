"""The clipboard on X11, where text is asked of the program that copied it."""

import select
import time
from ctypes import byref, string_at
from typing import Any

from pyglet.libs.x11 import xlib

from retro.errors import Refused
from retro.host.window.x11_window import X11Window

_PATIENCE = 2.0
_ANY_TYPE = 0


class X11Clipboard:
    """pyglet's own cuts foreign text short, cannot paste a long text, and may wait for ever."""

    def __init__(self, window: X11Window, limit: int) -> None:
        self._window, self._limit = window, limit
        self._display, self._id = window._x_display, window._window
        self._name, self._utf8 = window.atom("CLIPBOARD"), window.atom("UTF8_STRING")

    def write(self, text: str) -> None:
        # pyglet answers with as many bytes of the UTF-8 as `len` says that the text has.
        self._window._clipboard_str = _SizedInBytes(text)
        xlib.XSetSelectionOwner(self._display, self._name, self._id, xlib.CurrentTime)

    def read(self) -> str:
        """Its text, or as much as goes past the limit."""
        if xlib.XGetSelectionOwner(self._display, self._name) == self._id:
            return str(self._window._clipboard_str or "")
        # A window for this one answer keeps a late answer, and the game's own events, out of it.
        inbox = xlib.XCreateSimpleWindow(self._display, self._id, 0, 0, 1, 1, 0, 0, 0)
        try:
            return self._receive(inbox).decode(errors="replace")
        finally:
            xlib.XDestroyWindow(self._display, inbox)

    def _receive(self, inbox: int) -> bytes:
        display, name = self._display, self._name
        xlib.XSelectInput(display, inbox, xlib.PropertyChangeMask)
        xlib.XConvertSelection(display, name, self._utf8, name, inbox, xlib.CurrentTime)
        if not self._await(inbox, xlib.SelectionNotify).xselection.property:
            return b""
        text, kind = self._take(inbox)
        if kind != self._window.atom("INCR"):
            return text
        text = b""  # a long text comes in parts, the last of them empty
        while len(text) <= 4 * self._limit:
            self._await(inbox, xlib.PropertyNotify)
            part, kind = self._take(inbox)
            if kind and not part:
                break
            text += part
        return text

    def _take(self, inbox: Any) -> tuple[bytes, int]:
        """What has arrived, and its type. Deleting it asks for the next part."""
        data, size, kind = self._window.get_single_property(inbox, self._name, _ANY_TYPE)
        part = string_at(data, size)
        xlib.XFree(data)
        if kind:
            xlib.XDeleteProperty(self._display, inbox, self._name)
        return part, kind

    def _await(self, inbox: int, kind: int) -> Any:
        event, deadline = xlib.XEvent(), time.monotonic() + _PATIENCE
        while not xlib.XCheckTypedWindowEvent(self._display, inbox, kind, byref(event)):
            if (left := deadline - time.monotonic()) <= 0:
                raise Refused("The program that holds the clipboard does not answer. Copy again.")
            select.select([xlib.XConnectionNumber(self._display)], [], [], left)
        return event


class _SizedInBytes(str):
    """A text whose length is that of its UTF-8."""

    def __len__(self) -> int:
        return len(self.encode())
