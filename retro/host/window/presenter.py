"""Getting the framebuffer into the window. Only rows that have changed are sent and enlarged."""

from ctypes import byref, c_char
from functools import cache

from pyglet import gl

from retro.host.viewport import Viewport, scaled
from retro.host.window.changes import Changes
from retro.host.window.shaders import ScaleShader
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Size

# The window's own order. With it and an unsized GL_RGBA, a software driver has only to copy.
_BGRA = gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
_Box = tuple[int, int, int, int]


class _Texture:
    """A texture that can be drawn on and copied from. Its top row comes first."""

    def __init__(self) -> None:
        self.size: Size = (0, 0)
        self.texture, self.buffer = gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, self.texture)
        gl.glGenFramebuffers(1, self.buffer)

    def resize(self, size: Size) -> None:
        self.size, flat = size, gl.GL_TEXTURE_2D
        gl.glBindTexture(flat, self.texture)
        gl.glTexParameteri(flat, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(flat, axis, gl.GL_CLAMP_TO_EDGE)
        gl.glTexImage2D(flat, 0, gl.GL_RGBA, *size, 0, *_BGRA, None)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.buffer)
        gl.glFramebufferTexture2D(
            gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, flat, self.texture, 0
        )

    def copy(self, part: _Box, to: _Box, smooth: bool) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.buffer)
        sampling = gl.GL_LINEAR if smooth else gl.GL_NEAREST
        gl.glBlitFramebuffer(*part, *to, gl.GL_COLOR_BUFFER_BIT, sampling)


class Presenter:
    """Keeps the framebuffer and its enlargement as textures, and copies one to the window."""

    def __init__(self) -> None:
        self._picture, self._enlarged = _Texture(), _Texture()
        self._changes: Changes | None = None
        self._stale: set[tuple[int, int]] = set()
        """The top and bottom of each strip that is newer than its enlargement."""
        self._style: tuple[Size, float, bool] | None = None
        self._shader = cache(ScaleShader)

    def take(self, frame: Framebuffer) -> bool:
        """Send what differs from the last frame. False if nothing does."""
        if not self._changes or self._changes.mode != frame.mode:
            self._changes = Changes(frame.mode)
            self._picture.resize(frame.mode.size)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._picture.texture)
        width, fresh = frame.rect.width, False
        for top, bottom, colours in self._changes.take(frame):
            start = byref(c_char.from_buffer(colours))
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, top, width, bottom - top, *_BGRA, start)
            self._stale.add((top, bottom))
            fresh = True
        return fresh

    def draw(self, viewport: Viewport, crt: bool) -> None:
        rect, sheet = viewport.rect, self._picture
        shrunk = rect.width < sheet.size[0]
        if not shrunk and (crt or rect.size != sheet.size):
            self._enlarge(viewport.zoom, crt)
            sheet = self._enlarged
        if rect.size != viewport.pixels:
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        top = viewport.pixels[1] - rect.y  # the window counts from the bottom
        sheet.copy((0, 0, *sheet.size), (rect.x, top, rect.right, top - rect.height), shrunk)

    def _enlarge(self, scale: float, crt: bool) -> None:
        size = self._picture.size
        if self._style != (size, scale, crt):
            self._style = size, scale, crt
            self._enlarged.resize(scaled(size, scale))
            self._stale = {(0, size[1])}
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, self._enlarged.buffer)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._picture.texture)
        self._shader(crt).draw(size, scale, list(self._stale))
        self._stale.clear()
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
