"""Choosing and mixing the colour to draw with."""

from collections import Counter
from collections.abc import Callable, Sequence
from colorsys import rgb_to_hls
from typing import NamedTuple

from retro.errors import Refused
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.palette import SIX_BITS, Ink
from retro.ui.looks.dos import focus_mark
from retro.ui.looks.look import Look, State
from retro.ui.painting.painter import Painter
from retro.ui.widgets import Cell, Grid, Widget
from retro.workshop.screens.paint_box.artwork import Artwork
from retro.workshop.screens.paint_box.pixels import CLEAR, Frames, Pixel

COLUMNS, SWATCH = 16, 15
_OWN_ROWS = 2
_TOP_LEVEL = 63
"""A VGA card has 64 levels of red, of green and of blue."""
_SHADES = """
000000 828696 690c08 8a3c10 8a6910 456118 0c3818 0c4549 18457d 080c38 38185d 711851 8a4938 412810 7d6941 384128
181820 aaaeba a21814 cb5914 c79a18 699628 18612c 10797d 2071ba 18308a 612c9a b22c79 c37959 754d24 b28e51 59653c
383c49 d3d7df d32018 fb7918 ffba28 9ac73c 208a30 00aaaa 49a6e7 2859e3 9659d3 eb499e f3b28e 9e6d38 e3cb92 828e55
595d6d ffffff ff7561 ffb265 ffff55 d3ef79 59c751 82e7d7 b2e3ff 82b2ff cba2f7 ffaad7 ffdfc3 cb9a59 fff3cb b2ba82
"""  # noqa: E501
PALETTE: tuple[Pixel, ...] = tuple((*bytes.fromhex(code), 255) for code in _SHADES.split())
"""Sixteen hues, each from dark to light."""


class _Mixing(NamedTuple):
    """What a run of slider moves began from, so that no colour passed on the way is swallowed."""

    colour: Pixel
    frames: Frames
    stroke: object


class Mixer:
    """The colour in hand. Mixing also changes the swatch that it came from, if any."""

    def __init__(self, artwork: Artwork, painter: Painter[Pixel]) -> None:
        self._artwork, self._painter = artwork, painter
        self._entry: int | None = 0
        self._own: Pixel | None = None
        self._mixing: _Mixing | None = None
        self._mixed: object = None
        """How the last move left things. Any other change ends the run."""

    @property
    def entry(self) -> int | None:
        """Which of the palette's colours is in hand."""
        entry = self._entry
        return entry if entry is not None and self._artwork.palette[entry] == self.colour else None

    @property
    def recolours(self) -> bool:
        return self._own == self.colour != CLEAR

    @property
    def colour(self) -> Pixel:
        return self._painter.ink

    def take_entry(self, entry: int) -> None:
        self._entry, self._own, self._painter.ink = entry, None, self._artwork.palette[entry]

    def take_own(self, colour: Pixel) -> None:
        self._entry, self._own, self._painter.ink = None, colour, colour

    def stop_recolouring(self) -> None:
        """Whoever draws with a colour and then mixes wants another one."""
        self._own = None

    @property
    def _state(self) -> object:
        return self.colour, self._entry, self._own, self._artwork.tile, self._artwork.history.now

    def set_level(self, channel: int, level: int) -> None:
        if (now := self.colour) == CLEAR:
            raise Refused("See-through cannot be mixed. Choose a colour first.")
        if self._mixing is None or self._mixed != self._state:
            self._mixing = _Mixing(now, self._artwork.frames, object())
        old, frames, stroke = self._mixing
        new = (*now[:channel], SIX_BITS[4 * clamp(level, 0, _TOP_LEVEL)], *now[channel + 1 :])
        if self.entry is not None:
            self._artwork.set_palette(self.entry, new, stroke)
        elif self.recolours:
            self._artwork.set_frames(tuple(each.replaced(old, new) for each in frames), stroke)
            self._own = new
        self._painter.ink = new
        self._mixed = self._state


def own_colours(frames: Frames, see_through: bool) -> list[Pixel]:
    """A tile's commonest colours, as many as there are swatches for, in ramps."""
    counts = Counter(pixel for frame in frames for pixel in frame.values if pixel != CLEAR)
    first = [CLEAR] if see_through else []
    common = (colour for colour, _ in counts.most_common(COLUMNS * _OWN_ROWS - len(first)))
    return first + sorted(common, key=_ramp_order)


def _ramp_order(colour: Pixel) -> tuple[int, float, Pixel]:
    hue, lightness, saturation = rgb_to_hls(*(level / 255 for level in colour[:3]))
    return round(6 * hue) % 6 if saturation > 0.2 else -1, lightness, colour


def colour_words(colour: Pixel) -> str:
    if colour == CLEAR:
        return "See-through: the ground shows here"
    return "Red {}, green {}, blue {}".format(*(level // 4 for level in colour[:3]))


class Swatches(Grid):
    """Rows of colours. The screen paints them, since they need its palette."""

    rapid = True

    def __init__(
        self,
        rect: Rect,
        name: str,
        colours: Callable[[], Sequence[Pixel]],
        take: Callable[[int], object],
    ) -> None:
        super().__init__(rect, SWATCH, self._take_cell, self._cell_words)
        self._name, self.colours, self._take = name, colours, take
        self.cursor = 0, 0

    def _take_cell(self, cell: Cell) -> None:
        if (number := cell[1] * COLUMNS + cell[0]) < len(self.colours()):
            self._take(number)

    def _cell_words(self, cell: Cell) -> str:
        number = cell[1] * COLUMNS + cell[0]
        return colour_words(self.colours()[number]) if number < len(self.colours()) else ""


class Slider(Widget):
    """How much red, green or blue the colour in hand has."""

    on_press = rapid = True
    shows_press = False
    sound = None
    _CHANNELS = (("Red", Ink.RED), ("Green", Ink.GREEN), ("Blue", Ink.BLUE))
    _STEP = 2

    def __init__(self, at: Point, channel: int, mixer: Mixer) -> None:
        name, self._ink = self._CHANNELS[channel]
        super().__init__(Rect(*at, self._STEP * (_TOP_LEVEL + 1) + 4, 11), name)
        self.takes_focus = True
        self._channel, self._mixer = channel, mixer

    @property
    def _level(self) -> int:
        return self._mixer.colour[self._channel] // 4

    def click(self, at: Point | None) -> None:
        if at:
            self.drag(at)

    def drag(self, at: Point) -> None:
        self._mixer.set_level(self._channel, (at[0] - self.rect.x - 2) // self._STEP)

    def arrow(self, dx: int, dy: int) -> bool:
        if dx:
            self._mixer.set_level(self._channel, self._level + dx)
        return bool(dx)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        rect, x = self.rect, self._STEP * self._level
        groove = Rect(rect.x, rect.y + 3, rect.width, 5)
        frame.fill(groove, Ink.COAL)
        frame.fill(groove._replace(width=x + 1), self._ink)
        frame.bevel(groove.inset(-1), Ink.BLACK, Ink.STEEL)
        knob = Rect(rect.x + x, rect.y, 6, rect.height)
        frame.fill(knob, Ink.FACE)
        frame.bevel(knob, Ink.WHITE, Ink.BLACK)
        frame.text(SMALL, (rect.x - 10, rect.y + 1), self.name[0], Ink.WHITE)
        frame.text(SMALL, (rect.right + 17, rect.y + 1), str(self._level), Ink.WHITE, "right")
        if state.focused:
            focus_mark(frame, knob)
