"""What the page shows of a desk. It is told only what has changed."""

from collections.abc import Iterator

from retro.host.browser.host import Order
from retro.host.crt import CRT_SHADER
from retro.host.viewport import Viewport
from retro.machine.geometry import Point, Size
from retro.storage.settings import FIT
from retro.ui.desk import Desk

_WEB_SHADER = CRT_SHADER.replace("330 core", "300 es\nprecision highp float;", 1)
# A mouse can report a thousand times a second, which no display could show.
_SHORTEST_FRAME = 1 / 90


class Display:
    """The picture, its place in the tab, the caption and the system's pointer."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.room: Size = desk.mode.size
        """The tab, in the display's own pixels."""
        self.told: dict[object, Order] = {}
        """The last order of each kind."""
        self.frame_due = 0.0
        self._shown: tuple[bytes, bytes] | None = None

    @property
    def viewport(self) -> Viewport:
        desk = self._desk
        return Viewport(desk.mode.size, self.room, self.room, desk.settings.scale == FIT)

    def point(self, x: float, y: float) -> Point | None:
        return self.viewport.point(x, self.room[1] - 1 - y // 1)

    def orders(self) -> Iterator[Order]:
        desk = self._desk
        if desk.changed:
            if desk.host.now() < self.frame_due:
                return
            self.frame_due = desk.host.now() + _SHORTEST_FRAME
            yield from self._frame()
        shader = _WEB_SHADER if desk.settings.filter == "crt" else None
        # With the room, since the page must place it again when only the density has changed.
        place = {"rect": [*self.viewport.rect], "shader": shader, "room": [*self.room]}
        states: list[Order] = [
            {"kind": "place", **place},
            {"kind": "caption", "text": desk.caption},
            {"kind": "cursor", "style": "none" if desk.controls.pointer else "auto"},
            {"kind": "keyboard", "on": desk.controls.by_finger and desk.top.takes_text},
            {"kind": "fullscreen", "on": desk.settings.fullscreen},
        ]
        for order in states:
            if self.told.get(order["kind"]) != order:
                self.told[order["kind"]] = order
                yield order

    def _frame(self) -> Iterator[Order]:
        frame = self._desk.render()
        indexed = frame.mode.indexed
        # Not "RGBX", whose spare byte Pillow may leave at 0: the page takes that as see-through.
        pixels = (frame.image if indexed else frame.image.convert("RGBA")).tobytes()
        if (pixels, frame.palette) != self._shown:
            self._shown = pixels, frame.palette
            if indexed:
                picture = frame.image.copy()
                picture.putpalette(frame.palette)
                pixels = picture.convert("RGBA").tobytes()
            yield {"kind": "frame", "width": frame.rect.width, "pixels": pixels}
