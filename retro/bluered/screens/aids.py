"""Advice on the board: the pieces in danger, what a move would do, and the gold warning."""

from functools import partial
from typing import NamedTuple

from retro.bluered import outlook, rules
from retro.bluered.rules import (
    ENEMY,
    PROMOTION,
    Action,
    Pass,
    Place,
    Position,
    Promote,
    Rank,
    Square,
)
from retro.bluered.screens import words
from retro.bluered.screens.board import square_rect
from retro.bluered.screens.marks import YELLOW, Badge, paint_danger, paint_frame
from retro.bluered.screens.panel import LOGO, paint_income
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.fonts import WINDOWS_BOLD as BOLD
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import RGB
from retro.ui.background_result import BackgroundResult
from retro.ui.identity_cache import IdentityCache
from retro.ui.scheduler import Scheduler
from retro.ui.windows import BLACK, MAROON

_PAPER, _WARNING = (255, 255, 224), (255, 232, 96)


class SquareAdvice(NamedTuple):
    """What to tell of the square under the pointer."""

    lines: list[str]
    marks: dict[Square, Badge] | None = None
    """None if a click there would play nothing."""
    warning: bool = False
    """Whether the last line is one."""


def _intended(position: Position, square: Square, in_hand: Rank | None) -> Action | None:
    piece = position.pieces.get(square)
    if in_hand:
        return None if piece else Place(in_hand, square)
    own = piece and piece.side == position.to_move and piece.rank in PROMOTION
    return Promote(square) if own else None


def preview(
    position: Position, square: Square, in_hand: Rank | None, may_act: bool
) -> SquareAdvice | None:
    action = _intended(position, square, in_hand) if may_act else None
    if action is None or action not in rules.legal_actions(position):
        if square not in position.pieces:
            return None
        return SquareAdvice(words.pressure_lines(position, square))
    after, changed = rules.apply(position, action)[0], outlook.changes(position, action)
    marks = {
        **dict.fromkeys(changed.flipping, Badge.FLIPS),
        **dict.fromkeys(changed.conquered, Badge.WON),
        **dict.fromkeys(changed.lost, Badge.LOST),
    }
    enemy, safe = ENEMY[position.to_move].upper(), False
    if after.result:
        fate = f"The game would end: {words.outcome_words({after.result})}."
    elif square in marks:
        fate = (
            "It would flip every turn."
            if marks[square] is Badge.FLIPS
            else "It would be lost at once!"
        )
    elif outlook.can_conquer(after, square):
        marks[square], fate = Badge.AT_RISK, f"{enemy} could take it next turn."
    else:
        fate, safe = f"{enemy} cannot take it next turn.", True
    anyway = outlook.changes(position, Pass()).flipping
    fresh = changed._replace(flipping=tuple(at for at in changed.flipping if at not in anyway))
    lines = [words.move_heading(position, action), words.changes_preview(fresh), fate]
    return SquareAdvice(lines, marks, not safe)


def _paint_box(frame: Framebuffer, box: Rect, lines: list[str], paper: RGB, last: RGB) -> None:
    frame.fill(box, paper)
    for row, line in enumerate(lines):
        font = BOLD if row == 0 else FONT
        colour = last if row == len(lines) - 1 else BLACK
        frame.text(font, (box.x + 5, box.y + 3 + 14 * row), line, colour)


class BoardAids:
    """Works out the advice for what is on the screen, and paints it over the logo."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.just_played: Square | None = None
        """The pointer rests there after a move, so no promotion is previewed until it leaves."""
        self._square: Square | None = None
        self._preview: SquareAdvice | None = None
        self._ending: outlook.GoldEnding | None = None
        self._may_act = False
        self._dangers = IdentityCache[list[Square]]()
        self._previews = IdentityCache[SquareAdvice | None]()
        self._endings = BackgroundResult[outlook.GoldEnding | None](scheduler)

    def update(
        self,
        position: Position,
        square: Square | None,
        in_hand: Rank | None,
        at_rest: bool,
        may_act: bool,
    ) -> None:
        if square != self._square:  # the cache compares by identity, so keep an equal tuple
            self._square = square
        if square != self.just_played:
            self.just_played = None
        self._preview, self._ending, self._may_act = None, None, may_act
        if may_act:
            self._ending = self._endings.get(position, partial(outlook.gold_ending, position))
        if square and at_rest:
            asking = may_act and not self.just_played
            work = partial(preview, position, square, in_hand, asking)
            self._preview = self._previews.get(work, position, self._square, in_hand, asking)

    @property
    def marks(self) -> dict[Square, Badge] | None:
        return self._preview.marks if self._preview else None

    def paint(self, frame: Framebuffer, position: Position) -> None:
        paint_income(frame, position)
        if self._may_act and self.marks is None:
            for square in self._dangers.get(partial(outlook.in_danger, position), position):
                # Most soldiers are in danger most of the time, and they cost next to nothing.
                small = position.pieces[square].rank is Rank.SOLDIER
                paint_danger(frame, square_rect(square), small)
        if shown := self._preview:
            _paint_box(frame, LOGO, shown.lines, _PAPER, MAROON if shown.warning else BLACK)
        elif self._ending:
            _paint_box(frame, LOGO, words.gold_warning(self._ending), _WARNING, MAROON)
        if self._square and self.marks is not None:
            paint_frame(frame, square_rect(self._square).inset(1), YELLOW)
