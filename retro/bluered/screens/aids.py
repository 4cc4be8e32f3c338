"""Advice on the board: the pieces in danger, what a move would do, and where the game is going."""

from functools import partial
from typing import NamedTuple

from retro.bluered import rules
from retro.bluered.advice import outlook, words
from retro.bluered.advice.forecast import Forecast, forecast
from retro.bluered.rules import (
    ENEMY,
    PROMOTION,
    SIDES,
    Place,
    Position,
    Promote,
    Rank,
    Side,
    Square,
)
from retro.bluered.screens.board import COLOUR, square_rect
from retro.bluered.screens.marks import YELLOW, Badge, paint_danger, paint_frame
from retro.bluered.screens.panel import LOGO, paint_income
from retro.bluered.screens.status_bar import Pane, threat_pane
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.fonts import WINDOWS_BOLD as BOLD
from retro.machine.framebuffer import Framebuffer
from retro.machine.palette import RGB
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.windows import BLACK, MAROON, WHITE
from retro.ui.scheduler import LatestJob, Scheduler

_PAPER, _WARNING = (255, 255, 224), (255, 232, 96)


class SquareAdvice(NamedTuple):
    """What to tell of the square under the pointer."""

    lines: list[str]
    marks: dict[Square, Badge] | None = None
    """None if a click there would play nothing."""
    warning: bool = False
    """Whether the last line is one."""
    total: outlook.Sum | None = None
    """The sum to show on the board."""


def _intended(position: Position, square: Square, in_hand: Rank | None) -> Place | Promote | None:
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
        total = outlook.sum_round(position.pieces, square)
        return SquareAdvice(words.pressure_lines(position, square), total=total)
    after, changed = rules.apply(position, action)[0], outlook.changes(position, action)
    marks = {
        **dict.fromkeys(changed.conquered, Badge.WON),
        **dict.fromkeys(changed.lost, Badge.LOST),
    }
    enemy, safe = ENEMY[position.to_move].upper(), False
    if after.result:
        fate = f"The game would end: {words.outcome_words({after.result})}."
    elif square in outlook.contested(after):
        fate = "It would be contested."
    elif square in changed.lost:
        fate = "It would be lost at once!"
    elif outlook.can_conquer(after, square):
        marks[square], fate = Badge.AT_RISK, f"{enemy} could take it next turn."
    else:
        fate, safe = f"{enemy} cannot take it next turn.", True
    heading = words.move_heading(position.to_move, action, after)
    lines = [heading, words.changes_preview(changed), fate]
    return SquareAdvice(lines, marks, not safe, changed.sums[0] if changed.sums else None)


def _paint_box(
    frame: Framebuffer, lines: list[str], paper: RGB, first: RGB = BLACK, last: RGB = BLACK
) -> None:
    frame.fill(LOGO, paper)
    for row, line in enumerate(lines):
        font, colour = (BOLD, first) if row == 0 else (FONT, BLACK)
        at = LOGO.x + 5, LOGO.y + 3 + 14 * row
        frame.text(font, at, line, last if row == len(lines) - 1 else colour)


class BoardAids:
    """Works out the advice for what is on the screen, and paints it over the logo."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.just_played: Square | None = None
        """The pointer rests there after a move, and asks about nothing until it leaves."""
        self._square: Square | None = None
        self._preview: SquareAdvice | None = None
        self._ending: outlook.GoldEnding | None = None
        self._may_act = False
        self._dangers = IdentityCache[list[Square]]()
        self._threats = IdentityCache[outlook.Threat | None]()
        self._forecasts = IdentityCache[Forecast | None]()
        self._incomes = IdentityCache[dict[Side, tuple[int, int]]]()
        self._previews = IdentityCache[SquareAdvice | None]()
        self._endings = LatestJob[outlook.GoldEnding | None](scheduler)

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
            self._ending = self._endings.answer(position, outlook.gold_ending(position))
        if square and at_rest and (in_hand or not self.just_played):
            work = partial(preview, position, square, in_hand, may_act)
            self._preview = self._previews.get(work, position, self._square, in_hand, may_act)

    @property
    def marks(self) -> dict[Square, Badge] | None:
        return self._preview.marks if self._preview else None

    def asked_sum(self, last_turn: tuple[outlook.Sum, ...]) -> outlook.Sum | None:
        """For a piece that has just been taken, it is the sum that took it."""
        if not self._preview:
            return None
        taken = (each for each in last_turn if each.square == self._square and self.marks is None)
        return next(taken, self._preview.total)

    def _threat(self, position: Position) -> outlook.Threat | None:
        work = partial(outlook.worst_threat, position)
        return self._threats.get(work, position) if self._may_act else None

    def panes(self, position: Position) -> list[Pane]:
        threat = self._threat(position)
        return [threat_pane(words.threat_wordings(position, threat))] if threat else []

    def paint_dangers(self, frame: Framebuffer, position: Position, every_one: bool) -> None:
        threat = self._threat(position)
        if not threat or self.marks is not None:
            return
        squares = self._dangers.get(partial(outlook.in_danger, position), position)
        for square in squares if every_one else threat.squares:
            paint_danger(frame, square_rect(square), small=square not in threat.squares)

    def paint(self, frame: Framebuffer, position: Position, foretell: bool) -> None:
        def incomes() -> dict[Side, tuple[int, int]]:
            return {side: outlook.income(position, side) for side in SIDES}

        if not position.result:
            paint_income(frame, self._incomes.get(incomes, position))
        if shown := self._preview:
            _paint_box(frame, shown.lines, _PAPER, last=MAROON if shown.warning else BLACK)
        elif self._ending:
            _paint_box(frame, words.gold_warning(self._ending), _WARNING, last=MAROON)
        elif foretell and (course := self._forecasts.get(partial(forecast, position), position)):
            colour = COLOUR[course.leader] if course.leader else BLACK
            _paint_box(frame, words.forecast_lines(position, course), WHITE, first=colour)
        if self._square and self.marks is not None:
            paint_frame(frame, square_rect(self._square).inset(1), YELLOW)
