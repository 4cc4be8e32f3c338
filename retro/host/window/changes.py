"""Which rows of a frame differ from the last one's, and their colours.

It calls Pillow's core, `Image.im`, which can paste into memory that is shared. The usual way to
the pixels, `tobytes`, copies them twice, and made this the dearest part of a frame.
"""

from collections.abc import Iterator
from itertools import groupby

from PIL import Image

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Size

_BAND = 24
"""Rows that are compared together. It divides the height of both modes."""
_STRIP = 5 * _BAND
"""The most rows that are coloured together: few enough to stay in the processor's cache."""


def _shared(mode: str, size: Size) -> tuple[Image.Image, memoryview]:
    """An image, and the memory that holds its pixels."""
    pixels = memoryview(bytearray(size[0] * size[1] * Image.getmodebands(mode)))
    return Image.frombuffer(mode, size, pixels), pixels  # type: ignore[arg-type]


class Changes:
    """Follows the frames of one mode."""

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self._image, self._pixels = _shared("P" if mode.indexed else "RGBX", mode.size)
        self._strip, self._colours = _shared("RGBA", (mode.size[0], _STRIP))
        self._before = bytearray(len(self._pixels))
        self._palette: bytes | None = None

    def take(self, frame: Framebuffer) -> Iterator[tuple[int, int, memoryview]]:
        """The top, bottom and colours of each changed strip. The next strip overwrites those."""
        (width, height), pixels, before = self.mode.size, self._pixels, self._before
        row = len(pixels) // height
        alike, self._palette = frame.palette == self._palette, frame.palette
        if self.mode.indexed and not alike:
            self._image.putpalette(frame.palette, "BGR")
        self._image.im.paste(frame.image.im, (0, 0, width, height))

        def strip(top: int) -> int | None:
            same = alike and before.startswith(pixels[top * row : (top + _BAND) * row], top * row)
            return None if same else top // _STRIP

        for number, bands in groupby(range(0, height, _BAND), strip):
            if number is not None:
                tops = list(bands)
                top, bottom = tops[0], tops[-1] + _BAND
                memoryview(before)[top * row : bottom * row] = pixels[top * row : bottom * row]
                yield top, bottom, self._coloured(frame, (0, top, width, bottom))

    def _coloured(self, frame: Framebuffer, box: tuple[int, int, int, int]) -> memoryview:
        """As blue, green, red and a solid alpha."""
        if not self.mode.indexed:
            rows = frame.image.crop(box).convert("RGBA")
            return memoryview(bytearray(rows.tobytes("raw", "BGRA")))
        part = self._image.im.crop(box).convert("RGBA")
        width, height = part.size
        self._strip.im.paste(part, (0, 0, width, height))
        return self._colours[: 4 * width * height]
