"""The help's two tables: the ranks, and the marks of the aids."""

from collections.abc import Callable

from retro.bluered.rules import SIDES, Piece, Rank, Side
from retro.bluered.screens import marks
from retro.bluered.screens.board import COLOUR, SIDE, figure
from retro.bluered.screens.marks import Badge
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.fonts import WINDOWS_BOLD as BOLD
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.tiles.active import Tiles
from retro.ui.looks.windows import BLACK, LIGHT, NAVY

_HEADINGS = ("Points a turn", "Gold a turn", "Cost", "Lost at")


def paint_ranks(frame: Framebuffer, area: Rect, tiles: Tiles) -> None:
    columns = [area.x + 270 + 95 * number for number in range(len(_HEADINGS))]
    for x, heading in zip(columns, _HEADINGS, strict=True):
        frame.text(BOLD, (x, area.y), heading, NAVY, "right")
    for row, rank in enumerate(Rank):
        y = area.y + 22 + (SIDE + 8) * row
        frame.fill(Rect(area.x, y - 4, area.width, 1), LIGHT)
        for number, side in enumerate(SIDES):
            for sprite in (tiles["SQUARE"], figure(tiles, Piece(side, rank))):
                frame.blit(sprite, (area.x + SIDE * number, y))
        frame.text(BOLD, (area.x + 2 * SIDE + 14, y + 15), rank.word.title(), BLACK)
        for x, value in zip(columns, rank.value, strict=True):
            frame.text(FONT, (x, y + 15), f"{value:,}", BLACK, "right")


def paint_marks(frame: Framebuffer, area: Rect, tiles: Tiles) -> None:
    rows: list[tuple[Side | None, Callable[[Rect], object], str]] = [
        ("red", lambda at: marks.paint_frame(frame, at, COLOUR["red"]), "The last move."),
        (
            "blue",
            lambda at: marks.paint_mark(frame, Badge.WON, at),
            "You won it in the last turn. Point at it to see the points that added up.",
        ),
        (
            "red",
            lambda at: marks.paint_mark(frame, Badge.LOST, at),
            "You lost it in the last turn.",
        ),
        (
            "blue",
            lambda at: marks.paint_danger(frame, at, small=False),
            "The enemy's most harmful move would take it. At Full, a small triangle marks every "
            "other piece that some move could take.",
        ),
        (
            None,
            lambda at: marks.paint_contested(frame, tiles, Rank.EARL, at),
            "It is contested: it changes hands every turn, and pays both sides.",
        ),
    ]
    for number, (side, mark, words) in enumerate(rows):
        square = Rect(area.x + 2, area.y + (SIDE + 8) * number, SIDE, SIDE)
        frame.blit(tiles["SQUARE"], square.corner)
        if side:
            frame.blit(figure(tiles, Piece(side, Rank.EARL)), square.corner)
        mark(square)
        beside = Rect(square.right + 14, square.y + 14, area.width - SIDE - 16, SIDE)
        frame.paragraph(FONT, beside, words, BLACK)
