"""Showing each square's chance of being shot, by one, two or three red dots."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.land import Square
from retro.tanks.screens.field import SIDE

BANDS = (0.0, 0.25, 0.75)
"""A square has a dot for each of these that its chance of being shot exceeds."""
_DOT = (Ink.RED, Ink.MAROON, Ink.PARCHMENT)
"""Its rows. The dark one shows on light ground and the pale one on dark, in greyscale too."""
_WIDTH, _PITCH, _DOWN = 2, 4, 15


def mark_danger(frame: Framebuffer, chances: Mapping[Square, float], slight: bool = True) -> None:
    """Without `slight`, the lowest band is left out."""
    bands = {chance: bisect_left(BANDS, chance) for chance in {*chances.values()}}
    if not slight:
        bands = {chance: band * (band > 1) for chance, band in bands.items()}
    width, height = frame.rect.size
    rows = [bytearray(width // SIDE) for _ in range(height // SIDE)]
    for (x, y), chance in chances.items():
        rows[y][x] = bands[chance]
    for y, row in enumerate(rows):
        if any(row):
            frame.blit(_row(bytes(row)), (0, y * SIDE + _DOWN))


@lru_cache(256)
def _row(bands: bytes) -> Sprite:
    """Most rows stay the same from one move or highlighted tank to the next."""
    frame = Framebuffer(Mode((len(bands) * SIDE, len(_DOT)), indexed=True))
    for y, colour in enumerate(_DOT):
        frame.fill(Rect(0, y, frame.rect.width, 1), colour)
    line = b"".join(_dots(band) for band in bands)
    return Sprite(
        frame.image, Image.frombytes("1", frame.rect.size, line * len(_DOT), "raw", "1;8")
    )


def _dots(count: int) -> bytes:
    """One row of pixels across a square, with 1 on a dot."""
    return (count * (b"\1" * _WIDTH).center(_PITCH, b"\0")).center(SIDE, b"\0")
