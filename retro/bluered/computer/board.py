"""The rules again, made for searching. The tests hold them equal to `retro.bluered.rules`.

A *plane* is one big integer with a byte for each square, so one addition works on all 144. A row
has a spare byte at its end, where sums spill instead of reaching the next row. A square is
*flagged* when the top bit of its byte is set.
"""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from retro.bluered.rules import (
    ENEMY,
    PROMOTION,
    SIZE,
    SQUARES,
    Action,
    Pass,
    Place,
    Position,
    Promote,
    Rank,
    Square,
)

PATIENCE = 40
"""The most turns of its own that the computer will wait."""
ROW = SIZE + 1
BYTES = ROW * SIZE
FLAG = 0x80


def cell(square: Square) -> int:
    """Which byte of a plane belongs to a square."""
    return square[1] * ROW + square[0]


ONES = sum(1 << 8 * cell(square) for square in SQUARES)
FLAGS = ONES * FLAG
POINTS = ONES * 0x0F
# The ranks are worth 1, 2, 4 and 8 points, so each has a bit of the byte to itself.
SOLDIERS, EARLS, DUKES, KINGS = (ONES * rank.points for rank in Rank)
_EARL_GOLD, _DUKE_GOLD, _KING_GOLD = Rank.EARL.gold, Rank.DUKE.gold, Rank.KING.gold
_COSTLIEST_FIRST = [(rank.cost, rank.points) for rank in reversed(Rank)]
_ALL_BUT_ONE = FLAGS - ONES
_ON_BOARD = ONES * 0xFF
_CENTRE = 8 * (ROW + 1)
_RING = sum(1 << 8 * cell((x, y)) for x in range(3) for y in range(3)) - (1 << _CENTRE)


def around(plane: int) -> int:
    """Each square's sum over its eight neighbours."""
    return plane * _RING >> _CENTRE & _ON_BOARD


def flagged(army: int, flags: int) -> int:
    """The points of those of an army's pieces that stand on flagged squares."""
    return army & flags - (flags >> 7)


def pay(army: int) -> tuple[int, int]:
    """The points and the gold that an army earns in a turn."""
    soldiers, earls = (army & SOLDIERS).bit_count(), (army & EARLS).bit_count()
    dukes, kings = (army & DUKES).bit_count(), (army & KINGS).bit_count()
    return (
        soldiers + 2 * earls + 4 * dukes + 8 * kings,
        soldiers + _EARL_GOLD * earls + _DUKE_GOLD * dukes + _KING_GOLD * kings,
    )


class Board(NamedTuple):
    """A position as the side to move sees it."""

    mine: int
    """Each own piece's points, flagged."""
    theirs: int
    my_pressure: int
    their_pressure: int
    brink: int
    """128 less each piece's "lost at" figure: adding enough pressure flags the piece."""
    my_gold: int
    their_gold: int
    lead: int
    """Own points less the enemy's."""
    room: int
    """How many squares are empty."""
    limit: int
    over: bool


class Move(NamedTuple):
    """An action, with what it adds to a board."""

    action: Action
    flag: int
    cost: int
    army: int
    pressure: int
    brink: int
    filled: int


def _placement(rank: Rank, square: Square) -> Move:
    one = 1 << 8 * cell(square)
    army, brink = one * (FLAG + rank.points), one * (FLAG - rank.lost_at)
    pressure = around(one * rank.points)
    return Move(Place(rank, square), one * FLAG, rank.cost, army, pressure, brink, 1)


def _promotion(rank: Rank, square: Square) -> Move:
    old, new = _placement(rank, square), _placement(PROMOTION[rank], square)
    army, pressure = new.army - old.army, new.pressure - old.pressure
    return Move(Promote(square), new.flag, new.cost, army, pressure, new.brink - old.brink, 0)


PASS = Move(Pass(), 0, 0, 0, 0, 0, 0)
PLACEMENTS = {rank: {cell(at): _placement(rank, at) for at in SQUARES} for rank in Rank}
PROMOTIONS = {
    higher: {cell(at): _promotion(rank, at) for at in SQUARES} for rank, higher in PROMOTION.items()
}


def board_of(position: Position) -> Board:
    me, enemy = position.to_move, ENEMY[position.to_move]
    armies, brink = {me: 0, enemy: 0}, 0
    for square, piece in position.pieces.items():
        placed = PLACEMENTS[piece.rank][cell(square)]
        armies[piece.side] += placed.army
        brink += placed.brink
    return Board(
        armies[me],
        armies[enemy],
        around(armies[me] & POINTS),
        around(armies[enemy] & POINTS),
        brink,
        position.gold[me],
        position.gold[enemy],
        position.points[me] - position.points[enemy],
        len(SQUARES) - len(position.pieces),
        position.limit,
        position.result is not None,
    )


def empty_squares(board: Board) -> int:
    """Flags on the squares that hold no piece."""
    return (board.mine | board.theirs) & FLAGS ^ FLAGS


def beside(flags: int) -> int:
    """Flags on the squares that have a flagged neighbour."""
    return around(flags >> 7) + _ALL_BUT_ONE & FLAGS


def reach(exposed: int, gold: int) -> int:
    """The most pressure that one placement, paid from `gold`, adds to each `exposed` square."""
    for cost, points in _COSTLIEST_FIRST:
        if cost <= gold:
            return (exposed >> 7) * points
    return 0


def _cells(plane: int) -> Iterator[int]:
    return compress(range(BYTES), plane.to_bytes(BYTES, "little"))


def purchases_of(board: Board, rank: Rank, where: int = FLAGS) -> list[Move]:
    """The legal ways to buy a piece of one rank on the flagged squares."""
    if rank.cost > board.my_gold:
        return []
    moves = [PLACEMENTS[rank][at] for at in _cells(empty_squares(board) & where)]
    if rank in PROMOTIONS:
        lower = flagged(board.mine, where) & ONES * (rank.points // 2)
        moves += (PROMOTIONS[rank][at] for at in _cells(lower))
    return moves


def purchases(board: Board) -> list[Move]:
    """Every legal move but the pass."""
    return [move for rank in Rank for move in purchases_of(board, rank)]


def play(board: Board, move: Move) -> Board:
    """A whole turn. The board that results is seen from the other side."""
    mine, theirs, my_pressure, their_pressure, brink, gold, their_gold, lead, room, limit, _ = board
    _, _, cost, army, pressure, weakness, filled = move
    mine += army
    my_pressure += pressure
    brink += weakness
    room -= filled

    won = my_pressure + brink & theirs & FLAGS
    if won:
        points = flagged(theirs, won)
        pressure = around(points)
        my_pressure += pressure
        their_pressure -= pressure
        won |= points
        theirs ^= won
    # The pieces just won have not joined `mine` yet, so they are not lost again.
    lost = their_pressure + brink & mine & FLAGS
    if lost:
        points = flagged(mine, lost)
        pressure = around(points)
        my_pressure -= pressure
        their_pressure += pressure
        lost |= points
        mine ^= lost
        theirs |= lost
    mine |= won

    points, income = pay(mine)
    gold += income - cost
    over = not room or abs(gold - their_gold) > limit
    lead += points
    return Board(
        theirs, mine, their_pressure, my_pressure, brink, their_gold, gold, -lead, room, limit, over
    )


def wait(board: Board) -> int | None:
    """The mover's lead once passing on both sides has ended the game or put the mover ahead.

    None if that takes too long. A side that is ahead already may wait only for the end, so a run
    of passes always stops: at the end, or at a purchase by the side that has caught up.
    """
    behind = board.lead <= 0
    for _ in range(PATIENCE):
        board = play(board, PASS)
        if board.over:
            return -board.lead
        board = play(board, PASS)
        if board.over or (behind and board.lead > 0):
            return board.lead
    return None
