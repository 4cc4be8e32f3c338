"""pyglet's X11 window, with its keys, drops and full screen mended."""

from ctypes import byref, c_ulong, sizeof, string_at
from typing import Any
from urllib.parse import unquote, urlsplit

from pyglet.gl.xlib import XlibDisplayConfig
from pyglet.libs.x11 import xlib
from pyglet.window.xlib import XlibWindow

from retro.errors import Refused

# pyglet would read 26 facts about each of some hundred formats, only to take the first.
XlibDisplayConfig.attribute_ids = {
    name: XlibDisplayConfig.attribute_ids[name]
    for name in ("red_size", "green_size", "blue_size", "double_buffer")
}

_US_LETTERS = {
    first + along: ord(letter)
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm"))
    for along, letter in enumerate(row)
}
"""By key code. The symbol of an ASCII character is its number."""
_A_KEY, _LAST_LATIN = 38, 0xFF
_LAYOUT_BITS = 0x6000


def _symbol(event: Any, keycode: int, shift: int = 0) -> int:
    """What a key means in the layout that was in use for this event."""
    asked, symbol = xlib.XKeyEvent.from_buffer_copy(event), xlib.KeySym()
    asked.keycode, asked.state = keycode, event.state & _LAYOUT_BITS | shift
    xlib.XLookupString(asked, None, 0, byref(symbol), None)
    return symbol.value


def _digit_or_letter(event: Any) -> int | None:
    """A key's digit, even if that needs Shift. With no Latin letters, its letter in the US."""
    for shift in (0, xlib.ShiftMask):
        if ord("0") <= (symbol := _symbol(event, event.keycode, shift)) <= ord("9"):
            return symbol
    return _US_LETTERS.get(event.keycode) if _symbol(event, _A_KEY) > _LAST_LATIN else None


class X11Window(XlibWindow):
    """pyglet's window on Linux."""

    def atom(self, name: str) -> Any:
        return xlib.XInternAtom(self._x_display, name.encode(), False)

    def ask_for_full_screen(self, full: bool) -> bool:
        """Leave it to the window manager, which knows the monitors. False if none would hear.

        pyglet would map the window anew. That loses its monitor, and repeats a held Alt+Enter.
        """
        root, state = self._get_root(), self.atom("_NET_WM_STATE_FULLSCREEN")
        data, count, _ = self.get_single_property(root, self.atom("_NET_SUPPORTED"), 0)
        supported = memoryview(string_at(data, count * sizeof(c_ulong))).cast("L")
        xlib.XFree(data)
        if state not in supported:
            return False
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.window, message.format = xlib.ClientMessage, self._window, 32
        message.message_type = self.atom("_NET_WM_STATE")
        message.data.l[:4] = full, state, 0, 1  # the last says that a program asks, not a pager
        mask = xlib.SubstructureRedirectMask | xlib.SubstructureNotifyMask
        xlib.XSendEvent(self._x_display, root, False, mask, byref(event))
        return True

    def _map(self) -> None:
        # X11 makes no true-colour window on such a desktop, and pyglet would wait for it for ever.
        if (depth := xlib.XDefaultDepth(self._x_display, self._x_screen_id)) < 24:
            raise Refused(f"The window needs 24-bit colour, and this desktop has {depth}-bit.")
        super()._map()

    def _event_text_symbol(self, ev: Any) -> tuple[str | None, int]:
        text, symbol = super()._event_text_symbol(ev)
        return text, symbol and (_digit_or_letter(ev.xkey) or symbol)

    def _event_drag_enter(self, ev: Any) -> None:
        # pyglet raises TypeError when a drag offers three types or fewer, as many do.
        source, flags, *types = ev.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(ev)
        else:
            files = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = files if files in types else None

    @staticmethod
    def parse_filenames(decoded_string: str) -> list[str]:
        # pyglet would garble a name that is not UTF-8, as those from old disks often are.
        addresses = (line for line in decoded_string.splitlines() if line[:1] not in ("", "#"))
        return [unquote(urlsplit(line).path, errors="surrogateescape") for line in addresses]
