"""The window that shows a desk. It sleeps until an event or a timer, and draws only a change."""

from collections import deque

import pyglet
from pyglet.app.base import EventLoop
from pyglet.display.base import Screen
from pyglet.event import EventDispatcher

from retro.host.tidy import Tidier
from retro.host.viewport import Viewport
from retro.host.window.alarm import Alarm
from retro.host.window.clipboard import SystemClipboard
from retro.host.window.desktop import DesktopHost
from retro.host.window.inputs import Inputs
from retro.host.window.presenter import Presenter
from retro.host.window.pyglet_window import PygletWindow
from retro.host.window.size import WindowSizer, size_on
from retro.machine.events import Event, Motion
from retro.machine.framebuffer import Framebuffer
from retro.storage.settings import FIT
from retro.ui.desk import Desk

# A mouse can report a thousand times a second, which no display could show.
_SHORTEST_FRAME = 1 / 125


class _Waker(EventDispatcher):
    """pyglet's thread-safe way to wake its loop is to post an event."""


_Waker.register_event_type("on_wake")


class WindowLoop:
    """Carries the window's events to a desk, and the desk's frames to the window."""

    def __init__(self, desk: Desk, host: DesktopHost, screen: Screen) -> None:
        self._desk, self._host = desk, host
        self._mode = desk.mode.size
        self._events: deque[Event] = deque()
        self._shown: tuple[Viewport, str] | None = None
        self._shown_at = 0.0
        self._alarm = Alarm(host.now, self._wake)
        self._own_pointer = False
        self._tidier = Tidier()
        self._error: BaseException | None = None
        self.window = window = PygletWindow(size_on(screen, desk), desk.caption, screen)
        self._sizer = WindowSizer(window, desk)
        host.clipboard = SystemClipboard(window)
        self._presenter = Presenter()
        window.push_handlers(inputs := Inputs(lambda x, y: self.viewport.point(x, y), self.send))
        self._inputs = inputs  # pyglet holds its handlers weakly
        window.push_handlers(on_expose=self._uncovered, on_resize=self._moved)
        window.push_handlers(on_full_screen=self._filled)
        waker = _Waker()
        waker.push_handlers(on_wake=self._woken)
        host.on_wake = lambda: pyglet.app.platform_event_loop.post_event(waker, "on_wake")

    @property
    def viewport(self) -> Viewport:
        window, fit = self.window, self._desk.settings.scale == FIT
        return Viewport(self._mode, window.get_framebuffer_size(), window.get_size(), fit)

    def send(self, event: Event) -> None:
        self._events.append(event)
        self._soon()

    def _woken(self) -> None:
        self._soon()
        # Windows and macOS run this handler, then sleep on a timeout worked out before it.
        pyglet.app.platform_event_loop.notify()

    def _uncovered(self) -> None:
        self._shown = None
        self._soon()

    def _moved(self, *_: object) -> None:
        # The picture has moved under the mouse: the system's pointer shows until it next reports.
        self.send(Motion(None))
        self._uncovered()

    def _filled(self, full: bool) -> None:
        """A Mac's green button does it too."""
        if full != self._desk.settings.fullscreen:
            self._desk.change("fullscreen", full)
        self._soon()

    def _soon(self, due: float = 0) -> None:
        self._alarm.due = max(due, self._shown_at + _SHORTEST_FRAME)

    def run(self) -> None:
        """Until the desk's last screen closes."""
        from retro.host.system.interrupt import on_interrupt  # the first frame does without sockets

        pyglet.app.event_loop.clock = self._alarm
        # On Apple's M1, pyglet runs a loop that cannot sleep, and with no interval it would spin.
        sleeps = type(pyglet.app.event_loop) is EventLoop
        wake = pyglet.app.platform_event_loop.notify
        with on_interrupt(lambda: self._stop(KeyboardInterrupt()), wake):
            pyglet.app.run(None if sleeps else _SHORTEST_FRAME)
        if self._error:
            raise self._error

    def _wake(self) -> None:
        # On Windows and macOS this may be a call from the system, which would swallow an error.
        try:
            with self._host.drawing_first():
                self.refresh()
        except BaseException as error:
            self._stop(error)

    def _stop(self, error: BaseException) -> None:
        self._error = error
        pyglet.app.exit()

    def refresh(self) -> None:
        desk = self._desk
        while self._events:
            desk.handle(self._events.popleft())
        desk.tick()
        if not desk.stack:
            pyglet.app.exit()
            return
        self.show(desk.render() if desk.changed else None)
        self._tidier.follow(desk.stack)
        if self._events:
            self._soon()
        elif (due := desk.next_due()) is not None:
            self._soon(due)

    def show(self, frame: Framebuffer | None) -> None:
        """Put a frame in the window, or with None keep the last."""
        self._follow_desk()
        fresh = frame and self._presenter.take(frame)
        viewport, style = showing = self.viewport, self._desk.settings.filter
        if fresh or showing != self._shown:
            self._shown, self._shown_at = showing, self._host.now()
            self._presenter.draw(viewport, crt=style == "crt")
            self.window.flip()  # type: ignore[no-untyped-call]

    def _follow_desk(self) -> None:
        desk, window = self._desk, self.window
        if self._mode != desk.mode.size:
            self._mode = desk.mode.size
            self._moved()
        if window.caption != desk.caption:
            window.set_caption(desk.caption)
        if self._own_pointer != (inside := desk.controls.pointer is not None):
            self._own_pointer = inside
            window.set_mouse_visible(not inside)
        self._sizer.follow()

    def close(self) -> None:
        self._host.on_wake = lambda: None
        self._alarm.due = None
        self.window.close()
