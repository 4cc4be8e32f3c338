"""The shipped shapes that the game fills with a set's own tiles. Each grey is one part."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache

from PIL import Image

from retro.machine.sprites import Art
from retro.storage.home import DATA
from retro.tiles.contest import load_gif


class Tone(IntEnum):
    """The parts of a wood, a crag, a patch or a bridge."""

    OUTSIDE = 0
    SHADOW = 20
    """Whatever lies here is darkened."""
    INSIDE = 40
    BRIGHT = 60
    LIGHT = 80
    DIM = 100
    DARK = 120
    LINE = 140
    WALL = 160
    EARTH = 180


@cache
def model(name: str) -> Art:
    return Art(load_gif(DATA / "pictures" / f"{name}.GIF")[0], see_through=True)


@cache
def stencil(name: str) -> Image.Image:
    return model(name).image.convert("L")


def where(pixels: Image.Image, entries: Iterable[int]) -> Image.Image:
    """A mask of the pixels that have these values."""
    table = bytearray(256)
    for entry in entries:
        table[entry] = 255
    return pixels.point(table, "1")
