"""The yellow card that holds a lesson's step or a puzzle's task, and the frames that point."""

from collections.abc import Collection

from retro.bluered.rules import SIZE, Square
from retro.bluered.screens.board import BOARD, SIDE
from retro.bluered.screens.panel import RANKS
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.fonts import WINDOWS_BOLD as BOLD
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.ui.looks.windows import BLACK, NAVY, WHITE

IN_PANEL = Rect(RANKS.x - 4, RANKS.y - 5, RANKS.width + 8, RANKS.height + 11)
_PAPER, _POINTING = (255, 255, 192), (0, 255, 255)


def card_place(busy: Collection[Square]) -> Rect:
    """Two rows at the foot or the head of the board if they are free, or else over the ranks."""
    for top in (SIZE - 2, 0):
        if not any(top <= y < top + 2 for _, y in busy):
            return Rect(BOARD.x, BOARD.y + top * SIDE, BOARD.width, 2 * SIDE).inset(10)
    return IN_PANEL


def dialog_place(goal: Collection[Square], pieces: Collection[Square]) -> Rect:
    """The four rows at the foot or the head of the board, whichever hide less."""

    def hidden(top: int) -> list[int]:
        return [sum(top <= y < top + 4 for _, y in squares) for squares in (goal, pieces)]

    return Rect(BOARD.x, BOARD.y + min((SIZE - 4, 0), key=hidden) * SIDE, BOARD.width, 4 * SIDE)


def text_area(card: Rect) -> Rect:
    return Rect(card.x + 5, card.y + 18, card.width - 10, card.height - 19)


def paint_card(frame: Framebuffer, card: Rect, heading: str, aside: str, text: str) -> None:
    frame.fill(card, _PAPER)
    frame.outline(card, BLACK)
    frame.fill(card.inset(1)._replace(height=15), NAVY)
    room = card.width - 16 - FONT.width(aside)
    frame.text(BOLD, (card.x + 5, card.y + 2), BOLD.shortened(heading, room), WHITE)
    frame.text(FONT, (card.right - 5, card.y + 2), aside, WHITE, "right")
    frame.paragraph(FONT, text_area(card), text, BLACK)


def pointing_frame(frame: Framebuffer, rect: Rect) -> None:
    for inset, colour in enumerate((BLACK, _POINTING, _POINTING, BLACK), -1):
        frame.outline(rect.inset(inset), colour)
