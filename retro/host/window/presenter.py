"""Getting the framebuffer into the window. Only rows that have changed are sent and enlarged."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from pyglet import gl

from retro.host.viewport import Viewport, scaled
from retro.host.window.shaders import ScaleShader
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Size

_BAND = 24
"""Rows that are compared and sent together. It divides the height of both modes."""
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


def _coloured(frame: Framebuffer, top: int) -> bytes:
    """A band as blue, green, red and a solid alpha."""
    band = frame.image.crop((0, top, frame.rect.width, top + _BAND))
    if not frame.mode.indexed:
        return band.convert("RGBA").tobytes("raw", "BGRA")
    band.putpalette(frame.palette, "BGR")
    return band.convert("RGBA").tobytes()


class Presenter:
    """Keeps the framebuffer and its enlargement as textures, and copies one to the window."""

    def __init__(self) -> None:
        self._picture, self._enlarged = _Texture(), _Texture()
        self._pixels = self._palette = b""
        self._stale: set[int] = set()
        """The tops of the bands that are newer than their enlargement."""
        self._style: tuple[Size, float, bool] | None = None
        self._shader = cache(ScaleShader)

    def take(self, frame: Framebuffer) -> bool:
        """Send what differs from the last frame. False if nothing does."""
        width, height = size = frame.mode.size
        alike = (size, frame.palette) == (self._picture.size, self._palette)
        before = self._pixels if alike else b""
        pixels = frame.image.tobytes("raw", "P" if frame.mode.indexed else "RGBX")
        self._pixels, self._palette = pixels, frame.palette
        if pixels == before:
            return False
        if size != self._picture.size:
            self._picture.resize(size)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._picture.texture)
        row, view = len(pixels) // height, memoryview(pixels)
        for top in range(0, height, _BAND):
            if not before.startswith(view[top * row : (top + _BAND) * row], top * row):
                rows = _coloured(frame, top)
                gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, top, width, _BAND, *_BGRA, rows)
                self._stale.add(top)
        return True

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
            self._stale = set(range(0, size[1], _BAND))
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, self._enlarged.buffer)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._picture.texture)
        self._shader(crt).draw(size, scale, list(self._stale_rows()))
        self._stale.clear()
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)

    def _stale_rows(self) -> Iterator[tuple[int, int]]:
        """The top and bottom of each run of stale bands."""
        bands = range(0, self._picture.size[1], _BAND)
        for stale, run in groupby(bands, self._stale.__contains__):
            if stale:
                tops = list(run)
                yield tops[0], tops[-1] + _BAND
