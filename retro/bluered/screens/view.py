"""The board as the player sees it: marks, the news line, and pieces changing sides."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from retro.bluered.advice import outlook
from retro.bluered.advice.news import turn_news
from retro.bluered.advice.outlook import ColourChanges, Sum
from retro.bluered.rules import (
    Action,
    Conquest,
    Pass,
    Piece,
    Place,
    Position,
    Promote,
    Side,
    Square,
)
from retro.bluered.screens import marks
from retro.bluered.screens.board import BOARD, COLOUR, draw_board, edge_on, figure, square_rect
from retro.bluered.screens.marks import Badge
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.sound.game_sound import GameSound
from retro.machine.sprites import Sprite
from retro.tiles.active import Tiles
from retro.ui.identity_cache import IdentityCache
from retro.ui.screen import Script

_TURN_WIDTHS = (38, 28, 16, 6)
_TWO_TURNS_WIDTH, _WITH_A_PASS_WIDTH = 460, 640
"""The turn before the last is told only if both are this short, to leave room for the aids."""


class _Told(NamedTuple):
    """A turn that has been shown."""

    side: Side
    action: Action
    changes: ColourChanges
    news: str


class BoardView:
    """The position on the screen, with the marks and the line that tell of the last turn."""

    def __init__(self, position: Position, sound: GameSound) -> None:
        self.position = self.settled = position
        """`settled` stays as the turn began until all of the turn has been shown."""
        self.contested = outlook.contested(position)
        self.news = ""
        self.aids = True
        self.viewer: Side = "blue"
        """The side whose gains are marked as won."""
        self.preview: Mapping[Square, Badge] | None = None
        """What a move would do, which is marked in place of what the last turn did."""
        self.asked_sum: Sum | None = None
        """What the pointer asks about. A sum's tags cover pieces, so none shows unasked."""
        self.hinted: Place | Promote | None = None
        """The move whose square is framed."""
        self._sound = sound
        self._turns: list[_Told] = []
        self._adding: Sum | None = None
        """The neighbours counted so far, while a conquest is added up."""
        self._turning: dict[Square, int] = {}
        """How wide each figure is that is turning round."""
        self._board = IdentityCache[Sprite]()

    def jump(self, position: Position, turns: list[tuple[Position, Action, Position]]) -> None:
        """`turns` led to it, and are told of: each a position, an action and its result."""
        self._turns, self.hinted, self.news = [], None, ""
        self._settle(position)
        for before, action, after in turns:
            self._tell(before.to_move, action, outlook.changes(before, action), after)

    def _settle(self, position: Position) -> None:
        self.position = self.settled = position
        self.contested = outlook.contested(position)

    def hint(self, action: Action) -> None:
        self.hinted = None if isinstance(action, Pass) else action

    def _tell(self, side: Side, action: Action, changes: ColourChanges, after: Position) -> None:
        told = _Told(side, action, changes, turn_news(side, action, changes, after))
        self._turns = [*(turn for turn in self._turns if turn.side != side), told]
        both = "   ".join(turn.news for turn in self._turns)
        room = _WITH_A_PASS_WIDTH if isinstance(action, Pass) else _TWO_TURNS_WIDTH
        self.news = both if FONT.width(both) <= room else told.news

    def show(self, action: Action, after: Position, conquests: list[Conquest]) -> Script:
        side, changes = self.position.to_move, outlook.changes(self.position, action)
        self.hinted = None
        if isinstance(action, Pass):
            self._sound.effect("CLICK")
        else:
            self._sound.effect("PLACE" if isinstance(action, Place) else "PROMOTE")
            self._put({action.square: Piece(side, after.pieces[action.square].rank)})
        self._tell(side, action, ColourChanges(), self.position)
        yield 0.25
        for conquest in conquests:
            if sums := [each for each in changes.sums if each.side == conquest.side]:
                yield from self._conquer(sums, after)
        self._settle(after)
        self._tell(side, action, changes, after)
        if after.result:
            yield 0.8
        elif changes.sums and self.aids:
            yield 0.5

    def _conquer(self, sums: list[Sum], after: Position) -> Script:
        """The dearest piece's neighbours are added up one by one, and then all turn round."""
        if self.aids:
            parts = [*sums[0].parts.items()]
            for count in range(1, len(parts) + 1):
                self._adding = sums[0]._replace(parts=dict(parts[:count]))
                yield 0.16
            yield 0.3
            self._adding = None
        self._sound.effect("CONQUER")
        squares = [each.square for each in sums]
        yield from self._turn_round(squares, _TURN_WIDTHS)
        self._put({square: after.pieces[square] for square in squares})
        yield from self._turn_round(squares, _TURN_WIDTHS[::-1])

    def _put(self, pieces: dict[Square, Piece]) -> None:
        self.position = replace(self.position, pieces={**self.position.pieces, **pieces})
        self.contested -= frozenset(pieces)

    def _turn_round(self, squares: list[Square], widths: tuple[int, ...]) -> Script:
        for width in widths:
            self._turning = dict.fromkeys(squares, width)
            yield 0.04
        self._turning = {}

    @property
    def sums(self) -> tuple[Sum, ...]:
        """What took each piece that changed sides in the last turn."""
        return self._turns[-1].changes.sums if self._turns else ()

    @property
    def marks(self) -> Mapping[Square, Badge]:
        if self.preview is not None:
            return self.preview
        return {
            each.square: Badge.WON if each.side == self.viewer else Badge.LOST for each in self.sums
        }

    def paint(self, frame: Framebuffer, tiles: Tiles) -> None:
        pieces, contested = self.position.pieces, self.contested
        apart = {*self._turning, *(contested if self.aids else ())}
        standing = {square: piece for square, piece in pieces.items() if square not in apart}
        sources = tiles, pieces, contested, self.aids, bool(self._turning)
        frame.blit(self._board.get(lambda: draw_board(tiles, standing), *sources), BOARD.corner)
        for square in apart:
            rect, piece = square_rect(square), pieces[square]
            if width := self._turning.get(square):
                frame.blit_centred(edge_on(figure(tiles, piece), width), rect.centre)
            else:
                marks.paint_contested(frame, tiles, piece.rank, rect)
        if self.aids:
            self._paint_marks(frame)
        if self.hinted:
            marks.paint_frame(frame, square_rect(self.hinted.square), marks.GREEN)

    def _paint_marks(self, frame: Framebuffer) -> None:
        for side, action, *_ in self._turns[-1:]:
            if not isinstance(action, Pass):
                marks.paint_frame(frame, square_rect(action.square), COLOUR[side])
        for square, mark in self.marks.items():
            marks.paint_mark(frame, mark, square_rect(square))
        if total := self._adding or self.asked_sum:
            marks.paint_sum(frame, total)
        if total and total is self._adding:
            marks.paint_total(frame, total, self.position.pieces[total.square].rank.lost_at)
