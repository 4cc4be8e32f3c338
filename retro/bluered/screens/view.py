"""The board as the player sees it: marks, the news line, and pieces changing sides."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from retro.bluered import outlook
from retro.bluered.rules import ENEMY, Action, Conquest, Pass, Piece, Place, Position, Side, Square
from retro.bluered.screens import words
from retro.bluered.screens.board import BOARD, COLOUR, draw_board, edge_on, figure, square_rect
from retro.bluered.screens.marks import GREEN, Badge, paint_frame, paint_mark
from retro.machine.framebuffer import Framebuffer
from retro.machine.sound.game_sound import GameSound
from retro.machine.sprites import Sprite
from retro.ui.active_tiles import Tiles
from retro.ui.identity_cache import IdentityCache
from retro.ui.screen import Script

_TURN_WIDTHS = (38, 28, 16, 6)


class _Told(NamedTuple):
    """A turn that has been shown."""

    side: Side
    action: Action
    changes: outlook.ColourChanges
    news: str


class BoardView:
    """The position on the screen, with the marks and the line that tell of the last two turns."""

    def __init__(self, position: Position, sound: GameSound) -> None:
        self.position = position
        self.news = ""
        self.aids = True
        self.viewer: Side = "blue"
        """The side whose gains are marked as won."""
        self.preview: Mapping[Square, Badge] | None = None
        """What a move would do, which is marked in place of what the last turns did."""
        self._sound = sound
        self._turns: list[_Told] = []
        self._hinted: Square | None = None
        self._turning: dict[Square, int] = {}
        """How wide each figure is that is turning round."""
        self._board = IdentityCache[Sprite]()

    def jump(self, position: Position, last_action: Action | None) -> None:
        self.position, self._turns, self._hinted, self.news = position, [], None, ""
        if last_action:
            self._tell(ENEMY[position.to_move], last_action, outlook.ColourChanges(), position)

    def recall(self, turns: list[tuple[Position, Action, Position]]) -> None:
        """After a jump, tell in full of the turns before: each a position, action and result."""
        self._turns = []
        for before, action, after in turns:
            self._tell(before.to_move, action, outlook.changes(before, action), after)

    def hint(self, action: Action) -> None:
        self._hinted = None if isinstance(action, Pass) else action.square
        self.news = f"Hint: {words.action_words(action)}."

    def _tell(
        self, side: Side, action: Action, changes: outlook.ColourChanges, after: Position
    ) -> None:
        told = _Told(side, action, changes, words.turn_news(side, action, changes, after))
        self._turns = [*(turn for turn in self._turns if turn.side != side), told]
        self.news = "   ".join(turn.news for turn in self._turns)
        if changes.flipping:
            self.news += f"   {words.flipping_words(len(changes.flipping))}."

    def show(self, action: Action, after: Position, conquests: list[Conquest]) -> Script:
        before, side = self.position, self.position.to_move
        self._hinted = None
        self._tell(side, action, outlook.ColourChanges(), after)
        if isinstance(action, Pass):
            self._sound.effect("CLICK")
        else:
            self._sound.effect("PLACE" if isinstance(action, Place) else "PROMOTE")
            self._put({action.square: Piece(side, after.pieces[action.square].rank)})
        yield 0.25
        changes = outlook.changes(before, action)
        for conquest in conquests:
            if not set(conquest.squares) <= set(changes.flipping):
                self._sound.effect("CONQUER")
            yield from self._turn_round(conquest, _TURN_WIDTHS)
            self._put({square: after.pieces[square] for square in conquest.squares})
            yield from self._turn_round(conquest, _TURN_WIDTHS[::-1])
        self.position = after
        self._tell(side, action, changes, after)
        if after.result:
            yield 0.8

    def _put(self, pieces: dict[Square, Piece]) -> None:
        self.position = replace(self.position, pieces={**self.position.pieces, **pieces})

    def _turn_round(self, conquest: Conquest, widths: tuple[int, ...]) -> Script:
        for width in widths:
            self._turning = dict.fromkeys(conquest.squares, width)
            yield 0.04
        self._turning = {}

    @property
    def marks(self) -> Mapping[Square, Badge]:
        if self.preview is not None:
            return self.preview
        marks: dict[Square, Badge] = {}
        for turn in self._turns:
            gain, loss = (Badge.WON, Badge.LOST)[:: 1 if turn.side == self.viewer else -1]
            marks |= dict.fromkeys(turn.changes.flipping, Badge.FLIPS)
            marks |= dict.fromkeys(turn.changes.conquered, gain)
            marks |= dict.fromkeys(turn.changes.lost, loss)
        return marks

    def paint(self, frame: Framebuffer, tiles: Tiles) -> None:
        pieces = self.position.pieces
        frame.blit(self._board.get(lambda: draw_board(tiles, pieces), tiles, pieces), BOARD.corner)
        for square, width in self._turning.items():
            rect = square_rect(square)
            frame.blit(tiles["SQUARE"], rect.corner)
            frame.blit_centred(edge_on(figure(tiles, pieces[square]), width), rect.centre)
        if self.aids:
            for side, action, *_ in self._turns[-1:]:
                if not isinstance(action, Pass):
                    paint_frame(frame, square_rect(action.square), COLOUR[side])
            for square, mark in self.marks.items():
                paint_mark(frame, mark, square_rect(square))
            if self._hinted:
                paint_frame(frame, square_rect(self._hinted), GREEN)
