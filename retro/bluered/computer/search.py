"""A best-first search, which spends its budget on the lines that look best for both sides.

A line is followed for as long as it stays the best, so an exchange of conquests is played out,
while a move that looks poor is searched only once the others have had many visits.
"""

from dataclasses import dataclass, field
from itertools import islice
from math import sqrt
from typing import NamedTuple

from retro.bluered.computer.board import (
    FLAGS,
    KINGS,
    PASS,
    Board,
    Move,
    beside,
    play,
    purchases,
    purchases_of,
    reach,
    wait,
)
from retro.bluered.computer.evaluation import WON, Evaluator
from retro.bluered.rules import SQUARES, Rank
from retro.play.rng import Rng
from retro.work import Work

BRANCHES = 10
"""How many of a board's moves may be searched further."""
SHORTLIST = {Rank.SOLDIER: 4, Rank.EARL: 4, Rank.DUKE: 2, Rank.KING: 4}
"""How many of a side's best squares for each rank are tried again deeper in the search."""
CURIOSITY = 0.3
"""What is added to a line's value for being little searched, in log-odds."""
DOUBT = 0.3
"""What is taken from it for the same reason, when the move is finally chosen."""
INSTINCT = 0.25
"""The share of a line's value that comes from its own board's score, which steadies it."""
CLEAR = 2.5
"""Log-odds beyond which a game is so one-sided that a quarter of the budget will do."""
DECIDED = WON / 10


class Style(NamedTuple):
    """One level's settings."""

    positions: int = 0
    """How many boards to judge after a first look at each move."""
    sight: int = len(SQUARES)
    """How many squares, drawn by lot, are noticed for each rank."""
    whim: float = 0.02
    """The most that chance adds to a first move's value, in log-odds."""
    scruple: float = 0.0
    """What is taken from a move that looks wasted, however well its board scores."""


@dataclass(slots=True)
class Node:
    """A node of the search tree: a move, the board after it, and the replies tried."""

    move: Move
    board: Board
    impression: float
    """The evaluator's score of `board`, for the side that made the move."""
    value: float
    """The same score, corrected by the search of the replies."""
    visits: int = 0
    replies: list["Node"] = field(default_factory=list)


def _value(line: Node) -> float:
    return line.value


class Search:
    """The search for one move."""

    def __init__(self, evaluator: Evaluator, style: Style, rng: Rng) -> None:
        self.evaluator, self.style, self.rng = evaluator, style, rng
        self.judged = 0
        self.shortlists: dict[tuple[int, Rank], int] = {}

    def best(self, board: Board) -> Work[Node]:
        root, budget = Node(PASS, board, 0.0, 0.0), self.style.positions
        yield from self._deepen(root, 0)
        self.judged = 0
        while len(root.replies) > 1:
            value = max(map(_value, root.replies))
            if value > DECIDED or self.judged * (4 if abs(value) > CLEAR else 1) >= budget:
                break
            yield from self._deepen(root, 0)
        return max(root.replies, key=lambda line: line.value - DOUBT / sqrt(1 + line.visits))

    def _deepen(self, line: Node, depth: int) -> Work[None]:
        line.visits += 1
        if line.board.over:
            self.judged += 5  # or a search that has seen every ending would never stop
            return
        if line.replies:
            bonus = CURIOSITY * sqrt(sqrt(line.visits))
            reply = max(line.replies, key=lambda it: it.value + bonus / sqrt(1 + it.visits))
            yield from self._deepen(reply, depth + 1)
        else:
            line.replies = yield from self._replies(line, depth)
        value = max(map(_value, line.replies))
        if abs(value) > DECIDED:
            # A distant result counts for less: prefer the nearest win and the farthest loss.
            line.value = -0.99 * value
        else:
            line.value = INSTINCT * line.impression - (1 - INSTINCT) * value

    def _replies(self, line: Node, depth: int) -> Work[list[Node]]:
        board, nearby = line.board, _active_squares(line)
        replies: list[Node] = []
        for rank in Rank:
            yield None
            shortlist = self.shortlists.get((depth % 2, rank))
            if shortlist is not None:
                replies += self._tried(board, purchases_of(board, rank, shortlist | nearby), depth)
            elif moves := purchases_of(board, rank):
                # The first time that a side can buy a rank, it looks over the whole board.
                if len(moves) > self.style.sight:
                    moves = self.rng.shuffled(moves)
                noticed = (move for move in moves if depth or not _is_gift(board, move))
                tried = self._tried(board, [*islice(noticed, self.style.sight)], depth)
                best = tried[: SHORTLIST[rank]]
                self.shortlists[depth % 2, rank] = sum(reply.move.flag for reply in best)
                replies += tried
        may_pass = depth or _waiting_pays(board)
        if not (replies or may_pass):
            # Only gifts are left. Two sides that both refused them would never finish.
            replies = self._tried(board, purchases(board), depth)
        if may_pass or not replies:
            replies += self._tried(board, [PASS], depth)
        return sorted(replies, key=_value, reverse=True)[:BRANCHES]

    def _tried(self, board: Board, moves: list[Move], depth: int) -> list[Node]:
        """What each move leads to, best first."""
        lines = []
        for move in moves:
            after = play(board, move)
            if _is_wasted(board, move, after) if depth else _exposes_only_king(board, after):
                continue
            whim = 0.0 if depth else self.style.whim * self.rng.fraction()
            impression = whim - self.evaluator(after)
            if self.style.scruple and _is_wasted(board, move, after):
                impression -= self.style.scruple
            lines.append(Node(move, after, impression, impression))
        self.judged += len(lines)
        return sorted(lines, key=_value, reverse=True)


def _active_squares(line: Node) -> int:
    """The squares that matter now: those beside the last move, or beside a king in danger."""
    board = line.board
    mine = board.brink + board.their_pressure + reach(FLAGS, board.their_gold) & board.mine
    theirs = board.brink + board.my_pressure + reach(FLAGS, board.my_gold) & board.theirs
    in_danger = (mine | theirs) & _kings(board.mine | board.theirs)
    return line.move.flag | beside(line.move.flag | in_danger)


def _kings(army: int) -> int:
    return (army & KINGS) << 4


def _is_wasted(before: Board, move: Move, after: Board) -> bool:
    """Whether a move conquers nothing, and either is lost at once or buys a duke."""
    if after.over or not (move.cost == Rank.DUKE.cost or move.flag & after.mine):
        return False
    return not beside(move.flag) & before.theirs & after.theirs


def _is_gift(before: Board, move: Move) -> bool:
    """Whether a piece is lost at once, with nothing that a player could see in return.

    It may fill a square that the enemy wants, but it looks like a fault.
    """
    after = play(before, move)
    if after.over or not move.flag & after.mine:
        return False
    won = before.theirs & after.theirs & ~play(before, PASS).theirs & FLAGS
    return not won & play(after, PASS).mine


def _exposes_only_king(before: Board, after: Board) -> bool:
    """Whether a side has put its only king beside an enemy king, without ending the game.

    The first to afford a duke then takes the other's king. That is the enemy, whose king has been
    earning for longer, but it is too many turns away for the search to see.
    """
    if before.mine & KINGS or after.over or not after.theirs & KINGS:
        return False
    return bool(beside(_kings(after.theirs)) & _kings(after.mine))


def _waiting_pays(board: Board) -> bool:
    lead = wait(board)
    return lead is not None and lead >= 0
