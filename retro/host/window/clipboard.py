"""The system's clipboard."""

import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from retro.errors import Refused

if TYPE_CHECKING:
    from retro.host.window.pyglet_window import PygletWindow

MAX_CHARACTERS = 1_000_000
_TRIES = 10


def _check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise Refused(f"That is more than the {MAX_CHARACTERS:,} characters that can be copied.")


def _whole(text: str) -> str:
    """Less what UTF-8 cannot hold, and the nul that would end it for the system."""
    return text.encode(errors="replace").decode().replace("\0", "")


def _utf16_units(text: str) -> str:
    """An emoji as its two halves: pyglet makes room for one UTF-16 unit a character."""
    return "".join(map(chr, memoryview(text.encode("utf-16-le")).cast("H")))


class SystemClipboard:
    """Copies and pastes any text, with line feeds for line ends on every system."""

    def __init__(self, window: "PygletWindow") -> None:
        self._window = window

    def copy(self, text: str) -> None:
        _check_length(text)
        text = _whole(text)
        if sys.platform == "win32":
            self._copy_on_windows(text.replace("\n", "\r\n"))
        else:
            self._access()[1](text)

    def paste(self) -> str:
        text = self._access()[0]().replace("\r\n", "\n")
        _check_length(text)
        return _whole(text)

    def _access(self) -> tuple[Callable[[], str], Callable[[str], None]]:
        """How to read it, and how to write it."""
        if sys.platform == "linux":
            from retro.host.window.x11_clipboard import X11Clipboard

            x11 = X11Clipboard(self._window, MAX_CHARACTERS)
            return x11.read, x11.write
        return self._window.get_clipboard_text, self._window.set_clipboard_text

    def _copy_on_windows(self, text: str) -> None:
        # While another program has the clipboard open, pyglet does nothing and does not say so.
        for _ in range(_TRIES):
            self._window.set_clipboard_text(_utf16_units(text))
            if self._window.get_clipboard_text() == text:
                return
            time.sleep(0.02)
        raise Refused("Another program is using the clipboard. Try again.")
