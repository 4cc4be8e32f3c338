"""The marks on the board. Each has its own shape, and is dark beside light, so that it shows on
any board and in greyscale."""

from enum import Enum
from functools import cache

from PIL import Image, ImageChops

from retro.machine.fonts import WINDOWS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import RGB
from retro.machine.sprites import Sprite
from retro.ui.windows import BLACK, FACE, SHADOW, WHITE

GREEN = (0, 232, 0)
YELLOW = (255, 224, 0)
_ORANGE = (255, 112, 0)
_SMALL_TRIANGLE = (
    "....X....",
    "...XoX...",
    "..XoooX..",
    "..XoXoX..",
    ".XooXooX.",
    "XoooooooX",
    "XXXXXXXXX",
)


class Badge(Enum):
    """What has happened to a piece, or would: its word in the legend, and its badge."""

    WON = (
        "won",
        GREEN,
        "......X...... .....XoX..... ....XoooX.... ...XoooooX... ..XoooooooX.. .XoooooooooX. "
        "XXXXoooooXXXX ...XoooooX... ...XoooooX... ...XoooooX... ...XXXXXXX...",
    )
    LOST = (
        "lost",
        _ORANGE,
        ".XX.......XX. XooX.....XooX XoooX...XoooX .XoooX.XoooX. ..XoooXoooX.. ...XoooooX... "
        "..XoooXoooX.. .XoooX.XoooX. XoooX...XoooX XooX.....XooX .XX.......XX.",
    )
    FLIPS = (
        "flips",
        WHITE,
        ".XXXXXXXXXXX. XXXXXXXXoXXXX XXXXXXXXooXXX XXoooooooooXX XXXXXXXXooXXX XXXXoXXXoXXXX "
        "XXXooXXXXXXXX XXoooooooooXX XXXooXXXXXXXX XXXXoXXXXXXXX .XXXXXXXXXXX.",
    )
    AT_RISK = (
        "in danger",
        YELLOW,
        "......X...... .....XoX..... ....XoooX.... ....XoXoX.... ...XooXooX... ...XooXooX... "
        "..XoooXoooX.. ..XoooooooX.. .XooooXooooX. XoooooooooooX XXXXXXXXXXXXX",
    )

    def __init__(self, word: str, colour: RGB, rows: str) -> None:
        self.word, self.colour, self.rows = word, colour, tuple(rows.split())


@cache
def _stencil(rows: tuple[str, ...], letters: str) -> Image.Image:
    pixels = bytes(letter in letters for row in rows for letter in row)
    return Image.frombytes("1", (len(rows[0]), len(rows)), pixels, "raw", "1;8")


def _badge(frame: Framebuffer, rows: tuple[str, ...], colour: RGB, at: Point) -> None:
    frame.stencil(_stencil(rows, "Xo"), at, BLACK)
    frame.stencil(_stencil(rows, "o"), at, colour)


def paint_mark(frame: Framebuffer, mark: Badge, square: Rect) -> None:
    """A real change also gets corners, so that it stands out among the pieces that only flip."""
    if mark in (Badge.WON, Badge.LOST):
        frame.corners(square, 10, 4, BLACK)
        frame.corners(square.inset(1), 8, 2, mark.colour)
    _badge(frame, mark.rows, mark.colour, (square.right - 15, square.bottom - 2 - len(mark.rows)))


def paint_danger(frame: Framebuffer, square: Rect, small: bool) -> None:
    """At the top of a square, since the piece may have just been won too."""
    rows = _SMALL_TRIANGLE if small else Badge.AT_RISK.rows
    _badge(frame, rows, YELLOW, (square.right - 1 - len(rows[0]), square.y + 1))


def paint_frame(frame: Framebuffer, square: Rect, colour: RGB) -> None:
    for inset, line in enumerate((colour, colour, WHITE)):
        frame.outline(square.inset(inset - 1), line)


def paint_legend(frame: Framebuffer, pane: Rect) -> None:
    frame.fill(pane.moved(-2, 0), FACE)
    frame.fill(pane, FACE)
    frame.bevel(pane, SHADOW, WHITE)
    x = pane.x + 4
    for mark in Badge:
        _badge(frame, mark.rows, mark.colour, (x, pane.centre[1] - len(mark.rows) // 2))
        frame.text(FONT, (x + 16, pane.y + 2), mark.word, BLACK)
        x += FONT.width(mark.word) + 21


def see_through(sprite: Sprite) -> Sprite:
    """With every other pixel left out, which is how the period let a background show."""
    width, height = sprite.size
    kept = bytes((x + y) % 2 for y in range(height) for x in range(width))
    screen = Image.frombytes("1", sprite.size, kept, "raw", "1;8")
    mask = ImageChops.logical_and(screen, sprite.mask.convert("1")) if sprite.mask else screen
    return Sprite(sprite.pixels, mask)
