"""The panes at the right of the status bar. Each says what one kind of mark on the board means."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from retro.bluered.screens.marks import Badge, paint_badge, paint_plinth
from retro.bluered.screens.panel import STATUS
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.ui.looks.windows import BLACK, FACE, SHADOW, WHITE

_SIGN, _MARGINS = 20, 8


class Pane(NamedTuple):
    """A mark, and ways to explain it, the longest first."""

    paint_sign: Callable[[Framebuffer, Rect], None]
    wordings: tuple[str, ...]


def threat_pane(wordings: tuple[str, ...]) -> Pane:
    def sign(frame: Framebuffer, rect: Rect) -> None:
        paint_badge(frame, Badge.AT_RISK, (rect.x + 4, rect.y + 3))

    return Pane(sign, wordings)


def contested_pane(count: int) -> Pane:
    def sign(frame: Framebuffer, rect: Rect) -> None:
        paint_plinth(frame, Rect(rect.x + 3, rect.y + 6, 14, 6))

    short = f"{count} contested"
    why = "it changes" if count == 1 else "they change"
    return Pane(sign, (f"{short}: {why} hands every turn", short))


def paint_panes(frame: Framebuffer, status: str, panes: Sequence[Pane]) -> None:
    """In the room that the status line leaves. The last pane is the first to be shortened."""
    room = STATUS.width - FONT.width(status) - _MARGINS
    for wordings in product(*(pane.wordings for pane in panes)):
        widths = [_SIGN + FONT.width(words) + _MARGINS for words in wordings]
        if sum(widths) <= room:
            break
    else:
        return
    x = STATUS.right - sum(widths)
    for pane, words, width in zip(panes, wordings, widths, strict=True):
        frame.fill(STATUS._replace(x=x, width=width), FACE)
        frame.bevel(rect := STATUS._replace(x=x + 2, width=width - 2), SHADOW, WHITE)
        pane.paint_sign(frame, rect)
        frame.text(FONT, (rect.x + _SIGN, rect.y + 2), words, BLACK)
        x += width
