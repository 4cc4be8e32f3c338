"""What each turn of a battle did, and the wrecks that it left, as far as the screen has got."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from retro.play.game import Game
from retro.tanks.rules import Action, Event, Position, Roll, Shot, Undo
from retro.tanks.rules.land import TANKS, Piece, Side, Square, Terrain


class Mark(Enum):
    """What a battle has left on a square. Its value is its row in MARKS.GIF."""

    WRECK = 0
    SCORCH = 1


Marks = Mapping[Square, Mark]
_NO_MARKS: Marks = {}


class LoggedTurn(NamedTuple):
    """One turn: how many actions came before its roll, and what has happened since and stands."""

    start: int
    side: Side
    events: tuple[Event, ...]
    marks: Marks
    """On the whole battlefield, after those events."""


class BattleLog:
    """Follows a battle action by action, and can be wound to any point in it."""

    def __init__(self) -> None:
        self.turns: list[LoggedTurn] = []
        self._length = 0

    @property
    def marks(self) -> Marks:
        return self.turns[-1].marks if self.turns else _NO_MARKS

    def last_turn_of(self, side: Side) -> LoggedTurn | None:
        return next((turn for turn in reversed(self.turns) if turn.side == side), None)

    def add(self, side: Side, action: Action, events: list[Event]) -> None:
        if isinstance(action, Roll) or not self.turns:
            self.turns.append(LoggedTurn(self._length, side, (), self.marks))
        if isinstance(action, Undo):
            start = self.turns.pop().start
            self.turns.append(LoggedTurn(start, side, (), self.marks))
        elif events:
            turn, left = self.turns[-1], _left_by(events)
            marks = {**turn.marks, **left} if left else turn.marks
            self.turns[-1] = turn._replace(events=(*turn.events, *events), marks=marks)
        self._length += 1

    def go_to(self, game: Game[Position, Action, Event], length: int) -> None:
        """Stand after so many of the game's actions. Earlier turns are not read again."""
        self._length = 0
        while self.turns:
            self._length = self.turns.pop().start
            if self._length <= length:
                break
        position = game.position_at(self._length)
        for action in map(game.action, range(self._length, length)):
            side = position.to_move
            position, events = game.apply(position, action)
            self.add(side, action, events)


def _left_by(events: list[Event]) -> Marks:
    return {
        shot.path[-1]: Mark.WRECK if getattr(shot.hit, "kind", None) in TANKS else Mark.SCORCH
        for shot in events
        if isinstance(shot, Shot) and (isinstance(shot.hit, Piece) or shot.hit is Terrain.BRIDGE)
    }
