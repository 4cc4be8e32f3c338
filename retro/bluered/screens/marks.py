"""The marks on the board. Each has its own shape, and is dark beside light, so that it shows on
any board and in greyscale."""

from enum import Enum
from functools import cache

from PIL import Image, ImageChops

from retro.bluered.advice.outlook import Sum
from retro.bluered.rules import Piece, Rank
from retro.bluered.screens.board import COLOUR, figure, square_rect
from retro.machine.fonts import WINDOWS_BOLD as BOLD
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import RGB
from retro.machine.sprites import Sprite
from retro.tiles.active import Tiles
from retro.ui.looks.windows import BLACK, WHITE

GREEN = (0, 232, 0)
YELLOW = (255, 224, 0)
_STONE = [64 + level * 5 // 8 & 0xF8 for level in range(256)]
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
    """What has happened to a piece, or would: its badge's colour and shape."""

    WON = (
        GREEN,
        "......X...... .....XoX..... ....XoooX.... ...XoooooX... ..XoooooooX.. .XoooooooooX. "
        "XXXXoooooXXXX ...XoooooX... ...XoooooX... ...XoooooX... ...XXXXXXX...",
    )
    LOST = (
        WHITE,
        ".XX.......XX. XooX.....XooX XoooX...XoooX .XoooX.XoooX. ..XoooXoooX.. ...XoooooX... "
        "..XoooXoooX.. .XoooX.XoooX. XoooX...XoooX XooX.....XooX .XX.......XX.",
    )
    AT_RISK = (
        YELLOW,
        "......X...... .....XoX..... ....XoooX.... ....XoXoX.... ...XooXooX... ...XooXooX... "
        "..XoooXoooX.. ..XoooooooX.. .XooooXooooX. XoooooooooooX XXXXXXXXXXXXX",
    )

    def __init__(self, colour: RGB, rows: str) -> None:
        self.colour, self.rows = colour, tuple(rows.split())


@cache
def _stencil(rows: tuple[str, ...], letters: str) -> Image.Image:
    pixels = bytes(letter in letters for row in rows for letter in row)
    return Image.frombytes("1", (len(rows[0]), len(rows)), pixels, "raw", "1;8")


def _badge(frame: Framebuffer, rows: tuple[str, ...], colour: RGB, at: Point) -> None:
    frame.stencil(_stencil(rows, "Xo"), at, BLACK)
    frame.stencil(_stencil(rows, "o"), at, colour)


def paint_badge(frame: Framebuffer, mark: Badge, at: Point) -> None:
    _badge(frame, mark.rows, mark.colour, at)


def paint_mark(frame: Framebuffer, mark: Badge, square: Rect) -> None:
    paint_badge(frame, mark, (square.right - 14, square.bottom - 1 - len(mark.rows)))


def paint_danger(frame: Framebuffer, square: Rect, small: bool) -> None:
    """At the top of a square, since the piece may have just been won too."""
    rows = _SMALL_TRIANGLE if small else Badge.AT_RISK.rows
    _badge(frame, rows, YELLOW, (square.right - 1 - len(rows[0]), square.y + 1))


def paint_frame(frame: Framebuffer, square: Rect, colour: RGB) -> None:
    for inset, line in enumerate((WHITE, colour, colour, colour, WHITE)):
        frame.outline(square.inset(inset - 2), line)


def paint_sum(frame: Framebuffer, total: Sum) -> None:
    """Each neighbour's points, on a tag that points from it at the piece."""
    (x, y), (column, row) = square_rect(total.square).centre, total.square
    for (from_column, from_row), points in total.parts.items():
        dx, dy = from_column - column, from_row - row
        tag = Rect(x + 30 * dx - 6, y + 30 * dy - 7, 13, 15)
        reach = 17 if dx and dy else 15
        stem = [(x + 30 * dx, y + 30 * dy), (x + reach * dx, y + reach * dy)]
        frame.line(stem, BLACK, 5)
        frame.fill(tag.inset(-1), BLACK)
        frame.fill(tag, WHITE)
        frame.line(stem, WHITE, 3)
        frame.text(BOLD, (tag.centre[0] + 1, tag.y + 1), str(points), COLOUR[total.side], "centre")


def paint_total(frame: Framebuffer, total: Sum, lost_at: int) -> None:
    """The sum so far, across the piece that it is taking."""
    words, square = f"{sum(total.parts.values())} of {lost_at}", square_rect(total.square)
    tag = square.middle((BOLD.width(words) + 4, 15))
    frame.fill(tag.inset(-1), WHITE)
    frame.fill(tag, COLOUR[total.side])
    frame.text(BOLD, (tag.centre[0] + 1, tag.y + 1), words, WHITE, "centre")


def _grey(sprite: Sprite) -> Sprite:
    grey = sprite.pixels.convert("L").point(_STONE)
    return Sprite(grey.convert("RGB"), sprite.mask)


def paint_contested(frame: Framebuffer, tiles: Tiles, rank: Rank, square: Rect) -> None:
    """A statue on a plinth of both colours, the same whichever side holds it."""
    frame.blit(_grey(figure(tiles, Piece("blue", rank))), square.corner)
    paint_plinth(frame, Rect(square.x + 9, square.bottom - 7, square.width - 18, 5))


def paint_plinth(frame: Framebuffer, rect: Rect) -> None:
    frame.fill(rect, COLOUR["red"])
    frame.fill(rect._replace(width=rect.width // 2), COLOUR["blue"])
    frame.outline(rect, BLACK)


def see_through(sprite: Sprite) -> Sprite:
    """With every other pixel left out, which is how the period let a background show."""
    width, height = sprite.size
    kept = bytes((x + y) % 2 for y in range(height) for x in range(width))
    screen = Image.frombytes("1", sprite.size, kept, "raw", "1;8")
    mask = ImageChops.logical_and(screen, sprite.mask.convert("1")) if sprite.mask else screen
    return Sprite(sprite.pixels, mask)
