"""A tile as frames of pixels, to and from its GIF."""

from collections.abc import Sequence
from itertools import chain
from math import dist

from PIL import Image

from retro.formats import gif
from retro.machine.palette import RGB
from retro.machine.sprites import Art
from retro.tiles.convert.fitting import HEADINGS, picture_gif
from retro.tiles.convert.pixel_art import resampled
from retro.ui.painting.cells import Cells

Pixel = tuple[int, ...]
"""Red, green, blue and alpha."""
Frame = Cells[Pixel]
Frames = tuple[Frame, ...]
CLEAR: Pixel = (0, 0, 0, 0)


def solid(colour: RGB) -> Pixel:
    return *colour, 255


def frames_of(art: Art) -> Frames:
    colours = {number: solid(colour) for number, colour in art.entries().items()}
    width, side = art.image.size
    squares = (art.image.crop((x, 0, x + side, side)) for x in range(0, width, side))
    return tuple(
        Cells(side, tuple(colours.get(number, CLEAR) for number in square.tobytes()))
        for square in squares
    )


def colours_in(frames: Sequence[Frame]) -> set[Pixel]:
    return set().union(*(frame.values for frame in frames))


def picture_of(frames: Sequence[Frame]) -> Image.Image:
    """Side by side, in RGBA."""
    width, height = frames[0].size
    strip = Image.new("RGBA", (width * len(frames), height))
    for number, frame in enumerate(frames):
        levels = bytes(chain.from_iterable(frame.values))
        strip.paste(Image.frombytes("RGBA", frame.size, levels), (number * width, 0))
    return strip


def gif_of(frames: Frames) -> bytes:
    return picture_gif([picture_of(frames)], None)


def art_of(frames: Frames, see_through: bool) -> Art:
    """As the game would read it from that GIF."""
    return Art(gif.decode(gif.read_headers(gif_of(frames)))[0], see_through)


def turned_every_way(frames: Frames, number: int) -> Frames:
    """A tank's frames made from one of them.

    A slanted frame gives only the other slanted ones, so that it can be touched up last.
    """
    made, frame = list(frames), frames[number]
    if number % 2 == 0:
        # It keeps its size, and loses any corner that sticks out, or the tank would pulse.
        levels = resampled(picture_of([frame]), frame.size, 1, 45).tobytes()
        own = list(colours_in([frame]) - {CLEAR})
        pixels = (_nearest(tuple(levels[at : at + 4]), own) for at in range(0, len(levels), 4))
        made[number + 1] = Cells(frame.width, tuple(pixels))
        made = list(turned_every_way(tuple(made), number + 1))
    for quarter in range(4):
        made[(number + 2 * quarter) % HEADINGS] = frame
        frame = frame.turned()
    return tuple(made)


def _nearest(pixel: Pixel, colours: Sequence[Pixel]) -> Pixel:
    """Turning blends colours, and the artist wants only their own."""
    if pixel[3] < 128 or not colours:
        return CLEAR
    return min(colours, key=lambda own: (dist(own, pixel), own))
