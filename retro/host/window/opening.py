"""Opening the window with its icon, or a plain message when the system cannot."""

import gc
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING, Any

import pyglet
from PIL import Image

from retro.errors import Refused
from retro.host.window.desktop import DesktopHost
from retro.storage.home import DATA
from retro.ui.desk import Desk

if TYPE_CHECKING:
    from pyglet.display.base import Screen

    from retro.host.window.loop import WindowLoop

# These must be off before pyglet's window or gl modules are first imported.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
pyglet.options.search_local_libs = False

_NO_DISPLAY = (
    "There is no display to open a window on. Run retro from a desktop, or set DISPLAY. "
    "The file tools, such as 'retro replay FILE --png OUT', work without one."
)
_NO_OPENGL = (
    "The window needs OpenGL 3.3, which this system does not offer ({}). Update the graphics "
    "driver."
)
if sys.platform == "linux":
    _NO_OPENGL += (
        " Or install Mesa (apt install libgl1 libgl1-mesa-dri libxrender1), and if that is not "
        "enough, set LIBGL_ALWAYS_SOFTWARE=1."
    )

_LINUX_ABI = {"X11": 6, "Xext": 6, "Xinerama": 1, "Xrandr": 2, "Xrender": 1, "Xxf86vm": 1, "GL": 1}


def _name_linux_libraries() -> None:
    """pyglet would run ldconfig once for each, which delays the first frame."""
    from pyglet.lib import loader

    search = partial(type(loader).find_library, loader)
    known = {name: f"lib{name}.so.{version}" for name, version in _LINUX_ABI.items()}
    vars(loader)["find_library"] = lambda name: known.get(name) or search(name)


def _find_screen() -> "Screen":
    """The one to open on, if the system has a display and OpenGL's libraries."""
    if sys.platform == "linux":
        _name_linux_libraries()
    try:
        screen = pyglet.display.get_display().get_default_screen()
    except Exception as error:  # each platform has its own class for it
        raise Refused(_NO_DISPLAY) from error
    try:
        import_module("pyglet.gl")
    except (ImportError, AttributeError) as error:  # the second, when libXrender is missing
        raise Refused(_NO_OPENGL.format(error)) from error
    return screen


@contextmanager
def _loading_driver(display: Any) -> Iterator[None]:
    """X11 loads the graphics driver at the first question to it, so a thread asks one meanwhile.

    The body must leave the display and OpenGL alone: Xlib serves one thread at a time.
    """
    if sys.platform == "linux":
        from pyglet.gl import glx

        ask = glx.glXQueryExtensionsString  # type: ignore[has-type]
        asker = Thread(target=ask, args=[display._display, display.x_screen], name="driver")
        asker.start()
        try:
            yield
        finally:
            asker.join()
    else:
        yield


def _open_loop(desk: Desk, host: DesktopHost, screen: "Screen") -> "WindowLoop":
    from retro.host.window.loop import WindowLoop

    gl = pyglet.gl
    try:
        return WindowLoop(desk, host, screen)
    except (gl.ContextException, gl.ConfigException, pyglet.window.NoSuchConfigException) as error:
        raise Refused(_NO_OPENGL.format(error)) from error


def run(desk: Desk, host: DesktopHost) -> None:
    """Show the desk until its last screen closes."""
    with ExitStack() as closing:
        closing.callback(host.sound.close)
        with host.holding_jobs():
            screen = _find_screen()
            with _loading_driver(screen.display):
                # Only drawn: what has come due may need the window, as a paste does.
                frame = desk.render()
                import_module("pyglet.window")  # last, since its libraries wait for the driver's
            loop = _open_loop(desk, host, screen)
            closing.callback(loop.close)
            loop.show(frame)
            loop.refresh()
            loop.window.set_icon(*icon_pictures())
        gc.freeze()  # what lasts to the end need not be searched for cycles
        if desk.stack:
            host.sound.start(desk.sound)
            loop.run()


class _Picture:
    """What `Window.set_icon` asks of a picture. Importing pyglet's own class takes too long."""

    def __init__(self, image: Image.Image) -> None:
        self._image = image
        self.width, self.height = image.size

    def get_image_data(self) -> "_Picture":
        return self

    def get_data(self, channels: str, pitch: int) -> bytes:
        """The channels in an order such as "BGRA". A negative `pitch` puts the top row first."""
        image = self._image if pitch < 0 else self._image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        data = bytearray(abs(pitch) * self.height)
        for place, channel in enumerate(channels):
            data[place :: len(channels)] = image.getchannel(channel).tobytes()
        return bytes(data)


def icon_pictures() -> list[Any]:
    with Image.open(DATA / "icon.png", formats=["PNG"]) as image:
        return [
            _Picture(image.resize((side, side), Image.Resampling.NEAREST)) for side in (32, 128)
        ]
