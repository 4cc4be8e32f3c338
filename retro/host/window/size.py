"""The window's size, as it follows the mode and the scale setting."""

import sys

from pyglet.display.base import Screen

from retro.host.viewport import bounded_size, fitted_size, kept_on, scaled, starting_size
from retro.host.window.pyglet_window import PygletWindow, bounds
from retro.machine.geometry import Rect, Size
from retro.storage.settings import FIT
from retro.ui.desk import Desk


def size_on(screen: Screen, desk: Desk) -> Size:
    """The size that the settings give the window. Only `--scale` can pass the desktop's."""
    scale, mode, desktop = desk.settings.scale, desk.mode.size, bounds(screen).size
    if isinstance(scale, str):
        return fitted_size(mode, desktop)
    if "scale" in desk.settings.overridden:
        return starting_size(mode, desktop, scale)
    return bounded_size(mode, desktop, scale, screen.get_scale() if sys.platform == "darwin" else 1)


class WindowSizer:
    """Resizes the window when the mode or a setting changes, and keeps the player's own sizes."""

    def __init__(self, window: PygletWindow, desk: Desk) -> None:
        self._window, self._desk = window, desk
        self._mode, self._scale = desk.mode.size, desk.settings.scale
        self._sizes: dict[object, Size] = {}
        self._set_minimum(window.windowed.size)

    def follow(self) -> None:
        window, desk = self._window, self._desk
        if switched := window.fullscreen != desk.settings.fullscreen:
            window.fill_screen(desk.settings.fullscreen)
        if window.fullscreen:
            return
        if (self._mode, self._scale) != (desk.mode.size, desk.settings.scale):
            # A window manager takes its time to end full screen.
            self._reshape(window.windowed if switched else window.place)

    @property
    def _key(self) -> object:
        """Both modes are 4:3, so one fitted window suits either."""
        return FIT if self._scale == FIT else (self._mode, self._scale)

    def _set_minimum(self, usual: Size) -> Size:
        least = min(self._mode, usual)
        self._window.set_minimum_size(*least)
        return least

    def _reshape(self, place: Rect) -> None:
        window, desk, screen = self._window, self._desk, self._window.home_screen
        self._sizes[self._key] = place.size
        chosen = self._scale != desk.settings.scale
        self._mode, self._scale = desk.mode.size, desk.settings.scale
        usual = size_on(screen, desk)
        if chosen and isinstance(self._scale, int) and usual < scaled(self._mode, self._scale):
            desk.say(f"\u00d7{self._scale} is too large for this desktop.")
        least, (width, height) = self._set_minimum(usual), self._sizes.get(self._key, usual)
        size = max(width, least[0]), max(height, least[1])
        if size != place.size:  # a maximised window stays so
            window.set_size(*size)
            if (corner := kept_on(bounds(screen), place.corner, size)) != place.corner:
                window.set_location(*corner)
