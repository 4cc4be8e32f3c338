"""How large the window is, and where the framebuffer lies in it."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from retro.machine.geometry import Point, Rect, Size, clamp

_DESKTOP_SPARE = (16, 80)
"""The least room for the window's frame and a task bar."""
_NEARLY = 0.95


def largest_scale(mode: Size, room: Size) -> int:
    return max(min(room[0] // mode[0], room[1] // mode[1]), 1)


def _zoom(mode: Size, room: Size) -> float:
    return min(room[0] / mode[0], room[1] / mode[1])


def scaled(size: Size, zoom: float) -> Size:
    return max(round(size[0] * zoom), 1), max(round(size[1] * zoom), 1)


def _room(desktop: Size) -> Size:
    return desktop[0] - _DESKTOP_SPARE[0], desktop[1] - _DESKTOP_SPARE[1]


def _bars(desktop: Size) -> int:
    """The height of a title bar and a task bar, which grow with the desktop's resolution."""
    return max(_DESKTOP_SPARE[1], desktop[1] // 9)


def fitted_size(mode: Size, desktop: Size) -> Size:
    """The largest window that the desktop has room for, or a whole scale if that is nearly it."""
    zoom = _zoom(mode, (_room(desktop)[0], desktop[1] - _bars(desktop)))
    return scaled(mode, floor(zoom) if floor(zoom) >= _NEARLY * zoom else zoom)


def starting_size(mode: Size, desktop: Size, scale: int, density: float = 1) -> Size:
    """At the scale asked for, or for 0 at the largest that fits.

    `density` is the pixels in each of the desktop's units: 2 on a Retina display.
    """
    if scale:
        return scaled(mode, scale)
    return scaled(mode, largest_scale(mode, scaled(_room(desktop), density)) / density)


def bounded_size(mode: Size, desktop: Size, scale: int, density: float = 1) -> Size:
    """As `starting_size`, but never larger than the desktop."""
    under_title = desktop[0], desktop[1] - _DESKTOP_SPARE[1] // 2
    size = starting_size(mode, desktop, min(scale, largest_scale(mode, under_title)), density)
    return size if _zoom(size, under_title) >= 1 else fitted_size(mode, desktop)


def kept_on(desktop: Rect, corner: Point, size: Size) -> Point:
    """The nearest place for a window at which it is all on the desktop, under its title bar."""
    x, y = corner
    if x + size[0] > desktop.right:
        x = clamp(x, desktop.x, desktop.right - size[0] - _DESKTOP_SPARE[0] // 2)
    if y + size[1] > desktop.bottom:
        bar = _DESKTOP_SPARE[1] // 2
        y = clamp(y, desktop.y + bar, desktop.bottom - size[1] - bar)
    return x, y


def centred_on(desktop: Rect, size: Size) -> Point:
    """The place for a first window: in the middle, between its title bar and the task bar."""
    bars = _bars(desktop.size)
    x, y = desktop.middle((size[0], size[1] + bars)).corner
    return max(x, desktop.x), max(y, desktop.y) + bars * 2 // 5


class Viewport(NamedTuple):
    """The framebuffer's place in the window, and the way back from the mouse to its pixels."""

    mode: Size
    pixels: Size
    """The window in real pixels."""
    units: Size
    """The window as the mouse counts it: smaller, on a high-density display."""
    fit: bool = False
    """Whether the picture fills the window, and does not keep to whole scales."""

    @property
    def scale(self) -> int:
        """The largest whole scale that the window has room for."""
        return largest_scale(self.mode, self.pixels)

    @property
    def zoom(self) -> float:
        """The picture's scale. In a window smaller than the mode, it shrinks even if not `fit`."""
        filling = _zoom(self.mode, self.pixels)
        return filling if self.fit else min(self.scale, filling)

    @property
    @lru_cache(1)  # noqa: B019 - every event and frame asks
    def rect(self) -> Rect:
        return Rect(0, 0, *self.pixels).middle(scaled(self.mode, self.zoom))

    def point(self, x: float, y_from_bottom: float) -> Point | None:
        """The framebuffer pixel under the mouse, or None on the bars."""
        (width, height), rect = self.pixels, self.rect
        across = floor(x * width / self.units[0])
        down = height - 1 - floor(y_from_bottom * height / self.units[1])
        if not rect.holds((across, down)):
            return None
        # A window's pixel that lies across two of the picture's is the one under its middle.
        middle = 0.5 if self.zoom > 1 else 0
        x, y = across - rect.x + middle, down - rect.y + middle
        return floor(x * self.mode[0] / rect.width), floor(y * self.mode[1] / rect.height)
