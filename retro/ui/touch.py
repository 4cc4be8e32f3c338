"""A finger as a mouse: a tap previews, a second tap acts, and a long press is the right button."""

from collections.abc import Callable

from retro.machine.events import Event, Finger, Motion, Press, Release
from retro.machine.geometry import Point, Rect
from retro.ui.screen import DeskServices, Screen

LONG_PRESS = 0.5
_BEATS = 5
"""A long press is counted in beats, so that a stall of the program does not make one of a tap."""
_WOBBLE = 8
"""The pixels that a finger may stray before it drags."""


class Touch:
    """Follows one finger, and sends on what a mouse would have done."""

    def __init__(self, desk: DeskServices, send: Callable[[Event], object]) -> None:
        self._desk, self._send = desk, send
        self._screen: Screen | None = None
        """Where the finger came down, until it lifts or its press is spent."""
        self._start: Point = (0, 0)
        self._pressed = self._sliding = False
        self._previewed: object = None

    def handle(self, finger: Finger) -> None:
        if finger.does == "down":
            self._end(None)
            if finger.at:
                self._down(finger.at)
        elif finger.does == "cancel" or self._screen is not self._desk.top:
            self._end(None)  # a window that opens under a finger must not get its tap
        elif finger.does == "move":
            self._move(finger.at)
        else:
            self._lift(finger.at)

    def _spot(self, at: Point | None) -> object:
        """What a tap there would preview, if anything."""
        widget = self._desk.top.widget_at(at)
        spot = widget.spot(at) if widget and at else None
        return None if spot is None else (widget, spot)

    def _down(self, at: Point) -> None:
        self._screen, self._start = self._desk.top, at
        self._send(Motion(at))
        widget = self._screen.widget_at(at)
        if widget and widget.repeats:
            self._press()
        else:
            self._hold(_BEATS)

    def _hold(self, beats: int) -> None:
        if beats:
            self._desk.scheduler.after("hold", LONG_PRESS / _BEATS, lambda: self._hold(beats - 1))
        elif self._screen is self._desk.top:
            self._screen = self._previewed = None
            self._send(Press(self._start, right=True))
            if self._desk.stack:
                self._send(Motion(self._start))  # which brings its tip

    def _press(self) -> None:
        self._pressed, self._previewed = True, None
        self._send(Press(self._start))

    def _move(self, at: Point | None) -> None:
        if not (self._pressed or self._sliding):
            if at and Rect(*self._start, 1, 1).inset(-_WOBBLE).holds(at):
                return
            self._desk.scheduler.cancel("hold")
            if self._spot(self._start) is None:
                self._press()
            else:
                self._sliding = True
        self._send(Motion(at))

    def _lift(self, at: Point | None) -> None:
        self._desk.scheduler.cancel("hold")
        if self._sliding:
            self._previewed = self._spot(at)
        elif not self._pressed:
            at = self._start
            if (spot := self._spot(at)) in (None, self._previewed):
                self._press()
            else:
                self._previewed = spot
        self._end(at)

    def _end(self, at: Point | None) -> None:
        self._desk.scheduler.cancel("hold")
        pressed = self._pressed
        self._screen, self._pressed, self._sliding = None, False, False
        if pressed:
            self._send(Release(at))
