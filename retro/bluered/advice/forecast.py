"""Where a game is heading: what follows if nobody buys again."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from retro.bluered.rules import ENEMY, SIDES, SQUARES, Position, Side, passed

LEAST_PIECES = 24
"""With fewer on the board, a forecast is little better than a toss."""


class Forecast(NamedTuple):
    """The score when the gold limit is passed, or else when the board could first be full."""

    by_gold: bool
    moves: int
    """Both sides' are counted."""
    points: dict[Side, int]

    @property
    def leader(self) -> Side | None:
        if self.points["blue"] == self.points["red"]:
            return None
        return max(SIDES, key=self.points.__getitem__)


def _pay(position: Position) -> Iterator[tuple[int, int]]:
    """The points and gold of each pass in turn. The board soon repeats, and then so do they."""
    boards: list[object] = []
    paid: list[tuple[int, int]] = []
    while (board := (position.to_move, position.pieces)) not in boards:
        boards.append(board)
        side, after = position.to_move, passed(position)
        points = after.points[side] - position.points[side]
        paid.append((points, after.gold[side] - position.gold[side]))
        yield paid[-1]
        position = after
    yield from cycle(paid[boards.index(board) :])


def forecast(position: Position) -> Forecast | None:
    """None once the game is over, and while it is too early to tell."""
    room = len(SQUARES) - len(position.pieces)
    if position.result or not room or len(position.pieces) < LEAST_PIECES:
        return None
    side, points, gold = position.to_move, dict(position.points), dict(position.gold)
    for moves, (more_points, more_gold) in enumerate(islice(_pay(position), room), 1):
        points[side] += more_points
        gold[side] += more_gold
        if abs(gold["blue"] - gold["red"]) > position.limit:
            return Forecast(True, moves, points)
        side = ENEMY[side]
    return Forecast(False, room, points)
