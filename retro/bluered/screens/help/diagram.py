"""A rule's diagram: a corner of a real position, and what the rules make of it, move by move."""

from typing import NamedTuple

from retro.bluered.game import BlueRed
from retro.bluered.rules import NEIGHBOURS, SIDES, SIZE, Position, Side, Square, pressure
from retro.bluered.screens.board import COLOUR, SIDE, draw_board
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.fonts import WINDOWS_BOLD as BOLD
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.play.record import read_record
from retro.tiles.active import Tiles
from retro.ui.looks.windows import BLACK, NAVY, WHITE

_WHOLE_BOARD, _ARROW, _WIDEST = 144, 28, 190


class Diagram(NamedTuple):
    """A picture of the opening, and one after each move."""

    record: str
    """The lines of a record, parted by semicolons. The gold limit is 30,000."""
    captions: tuple[str, ...]
    size: tuple[int, int] = (3, 3)
    """The columns and rows that are shown, from a1."""
    judged: Square | None = None
    """The piece round which the points of the sides in `by` are added up."""
    by: tuple[Side, ...] = ("blue",)
    scores: bool = False

    def positions(self) -> list[Position]:
        record = f"game bluered;limit 30000;{self.record}".replace(";", "\n")
        game = read_record(record.encode(), [BlueRed], 0)
        return [game.position_at(length) for length in range(game.length + 1)]


def _tag(frame: Framebuffer, at: Point, text: str, side: Side) -> None:
    rect = Rect(*at, BOLD.width(text) + 6, 14)
    frame.fill(rect, COLOUR[side])
    frame.outline(rect, WHITE)
    frame.text(BOLD, (rect.x + 3, rect.y), text, WHITE)


def _paint_sum(frame: Framebuffer, board: Rect, position: Position, at: Square, side: Side) -> None:
    """The points of each neighbour of that side."""
    for x, y in NEIGHBOURS[at]:
        if (piece := position.pieces.get((x, y))) and piece.side == side:
            corner = board.x + x * SIDE, board.y + y * SIDE
            _tag(frame, corner, f"+{piece.rank.points}", side)


def _figures(diagram: Diagram, position: Position) -> list[str]:
    lines = []
    if (at := diagram.judged) and at in position.pieces:
        rank = position.pieces[at].rank
        for side in diagram.by:
            around = pressure(position.pieces, at, side)
            lines.append(f"{side.upper()} round the {rank.word}: {around} of {rank.lost_at}")
    if diagram.scores:
        lines += [
            f"{side.upper()}: {position.points[side]:,} points, {position.gold[side]:,} gold"
            for side in SIDES
        ]
    return lines


def paint_diagram(frame: Framebuffer, area: Rect, diagram: Diagram, tiles: Tiles) -> None:
    positions = diagram.positions()
    width = min(_WIDEST, (area.width + _ARROW) // len(positions) - _ARROW)
    x = area.centre[0] - ((width + _ARROW) * len(positions) - _ARROW) // 2
    for number, (position, caption) in enumerate(zip(positions, diagram.captions, strict=True)):
        picture = draw_board(tiles, position.pieces)
        if diagram.size == (SIZE, SIZE):
            picture = picture.shrunk((_WHOLE_BOARD, _WHOLE_BOARD))
        else:
            picture = picture.part(Rect(0, 0, diagram.size[0] * SIDE, diagram.size[1] * SIDE))
        board = Rect(x + (width - picture.size[0]) // 2, area.y, *picture.size)
        frame.blit(picture, board.corner)
        frame.outline(board.inset(-1), BLACK)
        if (at := diagram.judged) and at in position.pieces:
            for side in diagram.by:
                _paint_sum(frame, board, position, at, side)
        if number:
            _paint_arrow(frame, (x - _ARROW // 2, board.centre[1]))
        y = board.bottom + 6
        for line in _figures(diagram, position):
            frame.text(FONT, (board.centre[0], y), line, NAVY, "centre")
            y += FONT.height
        frame.paragraph(FONT, Rect(x, y + 3, width, area.bottom - y), caption, BLACK, "centre")
        x += width + _ARROW


def _paint_arrow(frame: Framebuffer, middle: Point) -> None:
    x, y = middle
    frame.fill(Rect(x - 9, y - 2, 10, 5), NAVY)
    for step in range(8):
        frame.fill(Rect(x + 1 + step, y - 7 + step, 1, 15 - 2 * step), NAVY)
