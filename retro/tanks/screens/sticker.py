"""The starburst on the menus that leads to the new ways to play."""

from collections.abc import Callable
from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.ui.look import Look, State
from retro.ui.widgets import Widget

_RECT = Rect(462, 262, 148, 132)
_POINTS = 18


@cache
def _star(shrunk_by: int) -> Image.Image:
    mask = Image.new("1", _RECT.size)
    x, y = _RECT.width / 2, _RECT.height / 2
    corners = []
    for number in range(2 * _POINTS):
        angle, less = number * pi / _POINTS, shrunk_by + 12 * (number % 2)
        corners.append((round(x + (x - less) * cos(angle)), round(y + (y - less) * sin(angle))))
    ImageDraw.Draw(mask).polygon(corners, 1)
    return mask


class Sticker(Widget):
    """A starburst, as on the box of a new version."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__(
            _RECT, "sticker", action, "Quick battle, lessons, campaign, puzzles and friends"
        )

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        rect, lit = self.rect.moved(state.pressed, state.pressed), state.hovered or state.focused
        frame.stencil(_star(1), self.rect.moved(4, 4).corner, Ink.COAL)
        rings = (
            {1: Ink.BLACK, 3: Ink.WHITE, 6: Ink.AMBER, 9: Ink.CREAM}
            if lit
            else {1: Ink.BLACK, 3: Ink.RED, 6: Ink.ORANGE, 9: Ink.YELLOW}
        )
        for shrunk_by, colour in rings.items():
            frame.stencil(_star(shrunk_by), rect.corner, colour)
        x, y = rect.centre
        frame.text(FONT, (x + 3, y - 41), "NEW!", Ink.RED, "centre", Ink.MAROON, scale=2)
        frame.text(FONT, (x, y - 12), "Play the", Ink.NAVY, "centre")
        frame.text(FONT, (x, y + 1), "computer", Ink.NAVY, "centre")
        frame.text(NARROW, (x, y + 18), "or a friend", Ink.MAROON, "centre")
        frame.text(NARROW, (x, y + 28), "+ campaign", Ink.MAROON, "centre")
