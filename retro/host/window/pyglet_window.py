"""pyglet's window, less the habits of version 2.1 that would trouble a player."""

import sys
from typing import Any

from pyglet.display.base import Screen
from pyglet.gl import Config, ContextException
from pyglet.window import key

from retro.host.viewport import centred_on
from retro.machine.geometry import Rect, Size

if sys.platform == "linux":
    from retro.host.window.x11_window import X11Window as Window
else:
    from pyglet.window import Window

if sys.platform == "darwin":
    from retro.host.window import macos

    macos.mend_keys()
    macos.report_full_screen()

_CONFIG = {"red_size": 8, "green_size": 8, "blue_size": 8, "double_buffer": True}


def bounds(screen: Screen) -> Rect:
    return Rect(screen.x, screen.y, screen.width, screen.height)


class PygletWindow(Window):
    """The window. Its sizes and places are in the desktop's units: on macOS, points."""

    def __init__(self, size: Size, caption: str, screen: Screen) -> None:
        self.pressed_keys = set()
        self._filling = False
        self.windowed = Rect(0, 0, *size)
        """Its place before it last filled the screen."""
        config = Config(major_version=3, minor_version=3, **_CONFIG)  # type: ignore[abstract]
        super().__init__(
            *size,
            caption,
            resizable=True,
            vsync=False,
            file_drops=True,
            screen=screen,
            config=config,
        )
        # Windows gives whichever version it has, whatever was asked for.
        if not (driver := self.context.get_info()).have_version(3, 3):
            self.close()
            raise ContextException(f"{driver.renderer} has {driver.version}")
        if sys.platform != "linux":  # or a tall window would reach under the task bar or the Dock
            self.set_location(*centred_on(bounds(screen), size))
        if sys.platform == "darwin":
            macos.on_quit(lambda: self.dispatch_event("on_close"))

    @property
    def place(self) -> Rect:
        ratio = self.scale if sys.platform == "darwin" else 1
        return Rect(*self.get_location(), round(self.width / ratio), round(self.height / ratio))

    @property
    def home_screen(self) -> Screen:
        """The one that the window is on."""
        centre = self.place.centre
        screens = self.display.get_screens()
        return next((screen for screen in screens if bounds(screen).holds(centre)), self.screen)

    @property
    def fullscreen(self) -> bool:
        return self._filling

    def fill_screen(self, full: bool) -> None:
        """The OpenGL context and its textures last, though the system's window may not."""
        self.on_full_screen(full)
        if sys.platform == "darwin":
            macos.toggle_full_screen(self._nswindow)
        elif sys.platform == "linux":
            if not self.ask_for_full_screen(full):
                place = bounds(self.home_screen) if full else self.windowed
                self.set_location(*place.corner)
                self.set_size(*place.size)
        else:
            if full:
                self.set_fullscreen(True, self.home_screen)
            else:
                self.set_fullscreen(False, width=self.windowed.width, height=self.windowed.height)
            self.switch_to()
            self.activate()

    if sys.platform == "darwin":

        def dispatch_event(self, *args: Any) -> None:
            if args[0] == "on_file_drop":  # pyglet gives its place in points, the mouse in pixels
                name, x, y, paths = args
                args = name, x * self.scale, y * self.scale, paths
            super().dispatch_event(*args)

    def on_full_screen(self, full: bool) -> None:
        if full and not self._filling:
            self.windowed = self.place
        self._filling = full

    def on_deactivate(self) -> None:
        self.pressed_keys.clear()

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        # On X11, a key that goes down shifted and comes up plain would be taken as held for ever.
        if symbol in (key.LSHIFT, key.RSHIFT):
            self.pressed_keys.clear()

    def draw(self, dt: float) -> None:
        """`WindowLoop` draws, and only when something has changed."""

    def _create_projection(self) -> None:
        """Nothing is drawn through pyglet's own shader, so it is not compiled."""

    def _on_internal_resize(self, *_: object) -> None:
        self.dispatch_event("on_resize", *self.get_size())

    def _on_internal_scale(self, *_: object) -> None:
        self._on_internal_resize()


PygletWindow.register_event_type("on_full_screen")
