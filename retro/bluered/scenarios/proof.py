"""An exact search for a goal with a limit of turns: can it be met against every defence?

A *ply* is one side's turn. The player moves when an even number of plies is left.
"""

from collections.abc import Iterator

from retro.bluered.computer.board import (
    FLAG,
    FLAGS,
    PASS,
    Board,
    Move,
    beside,
    cell,
    pay,
    play,
    purchases_of,
)
from retro.bluered.rules import Rank
from retro.bluered.scenarios.goals import Goal
from retro.work import Work

MOST_POSITIONS = 1_000_000
_STEP = 1_000
_REMEMBERED = 4
_DEFENCES_COMPARED = 16


class TooLong(Exception):
    """The search has tried as many positions as it may."""


def _is_legal(board: Board, move: Move) -> bool:
    if move.cost > board.my_gold:
        return False
    if move.filled:
        return not (board.mine | board.theirs) & move.flag
    return move is PASS or bool(board.mine & move.army)  # a promotion adds the old rank's points


def _could_end(board: Board) -> bool:
    """Whether the rules could end the game within two plies. It errs towards yes."""
    swing = Rank.KING.cost + pay(board.mine | board.theirs)[1] + 2 * Rank.KING.gold
    return board.room <= 2 or abs(board.my_gold - board.their_gold) + swing > board.limit


def _purchases(board: Board, where: int) -> Iterator[Move]:
    for rank in Rank:
        yield from purchases_of(board, rank, where)


def _worth(board: Board, move: Move) -> tuple[int, int]:
    """How natural a move looks: by the pieces that it leaves its side, and then by its price."""
    after = play(play(board, move), PASS)
    return pay(after.mine)[0] - pay(after.theirs)[0] - move.cost // 1000, -move.cost


class Proof:
    """One search. Moves that have worked are tried first, which is what makes it quick."""

    def __init__(self, goal: Goal, most_positions: int = MOST_POSITIONS) -> None:
        self._goal, self._most_positions = goal, most_positions
        self._targets = sum(FLAG << 8 * cell(square) for square in goal.squares)
        self._within = [self._targets]
        """Flags on the squares that lie within so many steps of a target."""
        for _ in range(4):
            self._within.append(self._within[-1] | beside(self._within[-1]))
        self._worked: dict[int, list[Move]] = {}
        self.positions = 0

    def moves(self, board: Board, where: int = FLAGS) -> Iterator[Move]:
        """The pass, and the purchases on the flagged squares, those nearest the targets first."""
        yield PASS
        for ring in (*self._within[1:3], FLAGS):
            yield from _purchases(board, ring & where)
            where &= ~ring

    def _worth_trying(self, board: Board, plies: int) -> Iterator[Move]:
        yield from [move for move in self._worked.get(plies, ()) if _is_legal(board, move)]
        # A change spreads two squares in a ply. In a side's last turn its gold no longer matters,
        # so a purchase too far off to reach a target is as good as a pass.
        local = plies <= 2 and not _could_end(board)
        yield from self.moves(board, self._within[2 * plies] if local else FLAGS)

    def succeeds(self, board: Board, move: Move, plies: int) -> Work[bool]:
        """Whether a move gets its side what it wants, whatever the other side does."""
        self.positions += 1
        if self.positions % _STEP == 0:
            if self.positions > self._most_positions:
                raise TooLong
            yield None
        after, defending = play(board, move), plies % 2 == 1
        if after.over:
            return after.lead <= 0 if defending else after.lead < 0
        if defending:
            holds_all = after.mine & self._targets == self._targets
            if (won := self._goal.verdict(holds_all, plies == 1)) is not None:
                return not won
        return (yield from self.key(after, plies - 1)) is None

    def key(self, board: Board, plies: int) -> Work[Move | None]:
        """A move that succeeds, if there is one."""
        for move in self._worth_trying(board, plies):
            if (yield from self.succeeds(board, move, plies)):
                others = (other for other in self._worked.get(plies, ()) if other is not move)
                self._worked[plies] = [move, *others][:_REMEMBERED]
                return move
        return None

    def keys(self, board: Board, plies: int, most: int, where: int = FLAGS) -> Work[list[Move]]:
        """Up to `most` moves that succeed."""
        found: list[Move] = []
        for move in self.moves(board, where):
            if len(found) == most:
                break
            if (yield from self.succeeds(board, move, plies)):
                found.append(move)
        return found

    def best_defence(self, board: Board, plies: int) -> Work[Move]:
        """One that defeats the goal, if any does. Or else, of the most natural and those beside
        a target, the one that leaves the player the fewest ways to go on."""
        natural = sorted(self.moves(board), key=lambda move: _worth(board, move), reverse=True)
        for move in natural:
            if (yield from self.succeeds(board, move, plies)):
                return move
        if plies == 1:
            return natural[0]
        near = [move for move in natural if move.flag & self._within[1]]
        best, fewest = natural[0], _DEFENCES_COMPARED
        for move in near[:_DEFENCES_COMPARED] + natural[:_DEFENCES_COMPARED]:
            after = play(board, move)
            holds_all = after.mine & self._targets == self._targets
            if after.over or self._goal.verdict(holds_all, last_turn=False):
                continue
            if (ways := len((yield from self.keys(after, plies - 1, fewest)))) < fewest:
                best, fewest = move, ways
        return best
