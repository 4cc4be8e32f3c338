"""The main window round the board: caption, scores, the ORDER box and the table of ranks."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import pairwise

from retro.bluered.rules import SIDES, SIZE, Piece, Position, Rank, Side
from retro.bluered.screens.board import BOARD, COLOUR, SIDE, figure
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.fonts import WINDOWS_BOLD as BOLD
from retro.machine.fonts import Font
from retro.machine.framebuffer import HIGH_COLOUR, Framebuffer
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.sprites import Sprite
from retro.ui.looks.look import Look, State
from retro.ui.looks.windows import (
    BLACK,
    FACE,
    LIGHT,
    NAVY,
    SHADOW,
    WHITE,
    WINDOWS,
    Windows,
    group_box,
    sunken,
)
from retro.ui.pictures import high_colour_picture
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, Widget

LOGO = Rect(566, 29, 216, 48)
SCORES = Rect(562, 86, 224, 54)
GAP = Rect(562, 162, 224, 10)
ORDER = Rect(558, 186, 232, 120)
RANKS = Rect(562, 314, 224, 88)
PLAYING = Rect(558, 416, 232, 40)
PASS = Rect(558, 462, 232, 30)
NEW_GAME, QUIT = Rect(558, 496, 114, 28), Rect(676, 496, 114, 28)
HINT, SAVE, LOAD, HELP, LESSONS, PUZZLES = (
    Rect(left, 528, right - left - 1, 21)
    for left, right in pairwise((558, 590, 626, 661, 694, 744, 791))
)
LEVEL, MORE = Rect(558, 552, 173, 21), Rect(734, 552, 56, 21)
CLOSE = Rect(779, 5, 16, 14)
STATUS = Rect(4, 579, 792, 17)
_ROW_FONT = Font("windows", FONT.height, trimmed=True)
"""Two digits of the usual width would fill the margin beside the board."""
_BESIDE_INCOME, _ALONE = (82, 172), (128, 216)
"""Where the points and the gold end, from the left of their box."""
_HEADINGS = (("Points/turn", 80), ("Gold/turn", 136), ("Cost", 178), ("Lost at", 220))


class BoardLook(Windows):
    """The usual look, except that a tip about the panel covers no square."""

    def _tip_area(self, at: Point) -> Rect:
        screen = self.mode.rect
        beside = Rect(BOARD.right, 0, screen.width - BOARD.right, screen.height)
        return beside if beside.holds(at) else screen


def explained_areas() -> list[Widget]:
    """The parts that cannot be clicked, each with its tip."""
    lost_at = "A piece is lost when the enemy points round it reach its figure"
    return [
        Widget(SCORES, "scores", tip="The side with more points wins"),
        Widget(GAP, "gap", tip="The game ends when the gold difference passes the limit"),
        Widget(RANKS, "ranks", tip=lost_at),
    ]


@lru_cache(1)
def window(caption: str) -> Sprite:
    """All that stays the same through a game."""
    frame = Framebuffer(HIGH_COLOUR)
    WINDOWS.window(frame, frame.rect, caption, indent=17)
    frame.blit(high_colour_picture("BRICON", see_through=True), (5, 4))
    sunken(frame, BOARD)
    for number in range(SIZE):
        middle = number * SIDE + SIDE // 2
        frame.text(FONT, (BOARD.x + middle, 27), chr(ord("A") + number), BLACK, "centre")
        frame.text(_ROW_FONT, (9, BOARD.y + middle - 7), str(number + 1), BLACK, "centre")
    frame.blit(high_colour_picture("BRLOGO"), LOGO.corner)
    sunken(frame, LOGO)
    WINDOWS.well(frame, SCORES)
    group_box(frame, ORDER, "ORDER")
    group_box(frame, PLAYING, "PLAYING")
    _paint_ranks(frame)
    return frame.sprite()


def _paint_ranks(frame: Framebuffer) -> None:
    WINDOWS.well(frame, RANKS)
    frame.fill(RANKS._replace(height=17), FACE)
    frame.bevel(RANKS._replace(height=17), WHITE, SHADOW)
    for words, x in _HEADINGS:
        frame.text(FONT, (RANKS.x + x, RANKS.y + 2), words, BLACK, "right")
    for row, rank in enumerate(Rank):
        y = RANKS.y + 20 + 17 * row
        if row:
            frame.fill(Rect(RANKS.x, y - 2, RANKS.width, 1), LIGHT)
        frame.text(BOLD, (RANKS.x + 4, y), rank.word.title(), BLACK)
        for (_, x), number in zip(_HEADINGS, rank.value, strict=True):
            frame.text(FONT, (RANKS.x + x, y), f"{number:,}", BLACK, "right")


def paint_scores(frame: Framebuffer, position: Position, room_for_income: bool) -> None:
    points_at, gold_at = _BESIDE_INCOME if room_for_income else _ALONE
    for words, x in (("Points", points_at), ("Gold", gold_at)):
        frame.text(FONT, (SCORES.x + x, SCORES.y + 1), words, BLACK, "right")
    for row, side in enumerate(SIDES):
        bar = Rect(SCORES.x + 1, SCORES.y + 15 + 19 * row, SCORES.width - 2, 18)
        frame.fill(bar, COLOUR[side])
        frame.text(BOLD, (bar.x + 4, bar.y + 2), side.upper(), WHITE)
        frame.text(
            BOLD, (SCORES.x + points_at, bar.y + 2), f"{position.points[side]:,}", WHITE, "right"
        )
        frame.text(
            BOLD,
            (SCORES.x + gold_at, bar.y + 2),
            f"{position.gold[side]:,}",
            (255, 232, 96),
            "right",
        )
    lead = position.gold["blue"] - position.gold["red"]
    frame.text(FONT, (GAP.x, GAP.y - 17), "Gold difference", BLACK)
    frame.text(
        FONT, (GAP.right, GAP.y - 17), f"{abs(lead):,} of {position.limit:,}", BLACK, "right"
    )
    WINDOWS.well(frame, GAP)
    width = clamp(GAP.width * abs(lead) // position.limit, 0, GAP.width)
    for x in range(1, width, 8):
        block = Rect(GAP.x + x, GAP.y + 1, 6, GAP.height - 2)
        frame.fill(block, COLOUR["blue" if lead > 0 else "red"])


def paint_income(frame: Framebuffer, incomes: Mapping[Side, tuple[int, int]]) -> None:
    for column, x in enumerate(_BESIDE_INCOME):
        frame.text(FONT, (SCORES.x + x + 5, SCORES.y + 1), "income", SHADOW)
        for row, side in enumerate(SIDES):
            at = SCORES.x + x + 5, SCORES.y + 17 + 19 * row
            frame.text(FONT, at, f"+{incomes[side][column]:,}", WHITE)


def paint_playing(frame: Framebuffer, words: str, side: Side | None) -> None:
    field = Rect(PLAYING.x + 10, PLAYING.y + 11, PLAYING.width - 20, 20)
    frame.fill(field, COLOUR[side] if side else SHADOW)
    sunken(frame, field)
    frame.text(BOLD, (field.centre[0], field.y + 3), words, WHITE, "centre")


class OrderButton(Button):
    """One of the four pieces for sale."""

    on_press = rapid = True

    def __init__(
        self,
        desk: DeskServices,
        rank: Rank,
        pick_up: Callable[[Rank], object],
        inform: Callable[[Rank], object],
    ) -> None:
        row, column = divmod(list(Rank).index(rank), 2)
        rect = Rect(ORDER.x + 7 + 110 * column, ORDER.y + 10 + 53 * row, 108, 51)
        tip = f"Pick up a new {rank.word} for {rank.cost:,} gold. A right click tells more."
        super().__init__(rect, rank.name, lambda: pick_up(rank), tip)
        self._desk, self._inform = desk, inform
        self.rank = rank
        self.side: Side = "blue"
        self.affordable, self.in_hand = True, False

    def right_click(self, at: Point | None) -> None:
        self._inform(self.rank)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.button(frame, self.rect, "", state._replace(pressed=self.in_hand))
        if self.in_hand:
            frame.shade(self.rect.inset(2), WHITE)
        x, y = self.rect.moved(self.in_hand, self.in_hand).corner
        tiles = self._desk.tiles.for_mode(look.mode)
        frame.blit(figure(tiles, Piece(self.side, self.rank)), (x + 3, y + 3))
        if not self.affordable:
            frame.shade(Rect(x + 3, y + 3, SIDE, SIDE), FACE)
        name, price, etched = (BLACK, NAVY, None) if self.affordable else (SHADOW, SHADOW, WHITE)
        frame.text(BOLD, (x + 76, y + 10), self.rank.name, name, "centre", etched)
        frame.text(FONT, (x + 76, y + 26), f"{self.rank.cost:,}", price, "centre", etched)
