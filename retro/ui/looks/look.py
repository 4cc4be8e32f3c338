"""What a look must be able to draw. Widgets and dialogs use nothing else."""

from abc import ABC, abstractmethod
from functools import cache
from typing import NamedTuple

from PIL import Image

from retro.machine.fonts import Font
from retro.machine.framebuffer import Colour, Framebuffer, Mode
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite

_ARROW = """
X
XX
XoX
XooX
XoooX
XooooX
XoooooX
XooooooX
XoooooooX
XooooooooX
XoooooXXXXX
XooXooX
XoX.XooX
XX..XooX
X....XooX
.....XooX
......XooX
......XooX
.......XX
""".split()  # noqa: SIM905


class State(NamedTuple):
    """How a widget stands with the pointer and the keyboard."""

    hovered: bool = False
    pressed: bool = False
    focused: bool = False
    idle: bool = False
    """It has nothing to do just now, and is greyed."""


class Look(ABC):
    """A period's style: its mode, fonts and colours, and how it draws the common parts."""

    mode: Mode
    font: Font
    tip_font: Font
    narrow_font: Font
    text: Colour
    """On a window."""
    shadow: Colour | None = None
    strong_text: Colour
    well_text: Colour
    typed_text: Colour
    faint_text: Colour
    bad_text: Colour
    chosen: Colour
    """The bar behind a list's current row."""
    title_height: int
    button_height: int

    @abstractmethod
    def panel(self, frame: Framebuffer, rect: Rect) -> None: ...

    @abstractmethod
    def window(self, frame: Framebuffer, rect: Rect, title: str) -> None: ...

    @abstractmethod
    def button(self, frame: Framebuffer, rect: Rect, label: str, state: State) -> None: ...

    @abstractmethod
    def well(self, frame: Framebuffer, rect: Rect) -> None:
        """A sunken field for a list or for typing."""

    def framed(self, frame: Framebuffer, sprite: Sprite, at: Point) -> None:
        self.well(frame, Rect(*at, *sprite.size))
        frame.blit(sprite, at)

    def caret(self, at: Point, scale: int) -> Rect:
        return Rect(*at, 1, self.font.height * scale)

    @abstractmethod
    def note(self, frame: Framebuffer, area: Rect, text: str) -> None:
        """A passing line at the bottom of an area, such as why an action was refused."""

    def tip(self, frame: Framebuffer, at: Point, text: str, about: Rect | None = None) -> None:
        font, area = self.tip_font, self._tip_area(at)
        lines = font.wrap(text, min(264, area.width - 8))
        width, height = max(map(font.width, lines)) + 8, len(lines) * font.height + 6
        x = clamp(at[0] + 4, area.x, area.right - width)
        rect = Rect(x, self._tip_top(at, height, about), width, height)
        frame.fill(rect, Ink.CREAM)
        frame.outline(rect, Ink.BLACK)
        frame.paragraph(font, rect.inset(3).moved(1, 0), "\n".join(lines), Ink.BLACK)

    def _tip_area(self, at: Point) -> Rect:
        """The part of the screen whose sides a tip may not pass."""
        return self.mode.rect

    def _tip_top(self, at: Point, height: int, about: Rect | None) -> int:
        """Below the pointer, or with no room there, above the button that the tip is `about`."""
        if at[1] + 22 + height <= self.mode.rect.height:
            return at[1] + 22
        if about and about.height <= 2 * self.button_height:
            return about.y - height - 2
        return at[1] - height - 4

    def pointer(self, frame: Framebuffer, at: Point) -> None:
        frame.stencil(_arrow("Xo"), at, Ink.BLACK)
        frame.stencil(_arrow("o"), at, Ink.WHITE)


@cache
def _arrow(letters: str) -> Image.Image:
    width = max(map(len, _ARROW))
    pixels = bytes(letter in letters for row in _ARROW for letter in row.ljust(width))
    return Image.frombytes("1", (width, len(_ARROW)), pixels, "raw", "1;8")
