"""Two fixed levels to measure the others by: the baseline, and a two-move search on top of it."""

from math import inf

from retro.bluered.computer.board import (
    FLAGS,
    PASS,
    Board,
    Move,
    beside,
    empty_squares,
    flagged,
    pay,
    play,
    purchases,
    reach,
    wait,
)
from retro.bluered.rules import SQUARES, Rank
from retro.play.rng import Rng

WON = 1e9
BREADTH = 24
_SPARE_GOLD = 30_000
_KING_POINTS, _KING_GOLD, _KING_COST = Rank.KING.points, Rank.KING.gold, Rank.KING.cost


def judge(board: Board) -> float:
    """How good a board is for the side to move."""
    if board.over:
        return WON * ((board.lead > 0) - (board.lead < 0))
    gold_rate = 0.15 * max(board.room / len(SQUARES), 0.15)
    king = _KING_POINTS + gold_rate * _KING_GOLD
    exposed = beside(empty_squares(board))

    def standing(army: int, gold: int, pressure: int, enemy_gold: int, risk: float) -> float:
        points, income = pay(army)
        worth = points + gold_rate * income
        if enemy_gold >= Rank.SOLDIER.cost:
            falling = board.brink + pressure + reach(exposed, enemy_gold) & FLAGS
            points, income = pay(flagged(army, falling))
            worth -= risk * (points + gold_rate * income)
        held = gold if gold <= _SPARE_GOLD else _SPARE_GOLD + (gold - _SPARE_GOLD) / 10
        return worth + 0.8 * king * held / _KING_COST

    mine = standing(board.mine, board.my_gold, board.their_pressure, board.their_gold, 0.27)
    return mine - standing(board.theirs, board.their_gold, board.my_pressure, board.my_gold, 0.9)


def _ranked(board: Board, rng: Rng) -> list[Move]:
    """Every move, best first and equals by lot, except a pass that would stall the game."""
    moves = purchases(board)
    if not moves or wait(board) is not None:
        moves.append(PASS)
    return sorted(rng.shuffled(moves), key=lambda move: judge(play(board, move)))


def baseline(board: Board, rng: Rng) -> Move:
    return _ranked(board, rng)[0]


def twomove(board: Board, rng: Rng) -> Move:
    """Of the baseline's best moves, the one that stands best after any reply."""
    moves = _ranked(board, rng)[:BREADTH]
    best, best_value, refutation = moves[0], -inf, PASS
    for move in moves:
        after = play(board, move)
        if after.over:
            value = -judge(after)
        else:
            value = inf
            # Trying the last refutation first changes no result, and drops most moves at once.
            replies = [PASS, *purchases(after)]
            for reply in sorted(replies, key=lambda reply: reply is not refutation):
                outcome = judge(play(after, reply))
                if outcome < value:
                    value, strongest = outcome, reply
                    if value <= best_value:
                        break
            refutation = strongest
        if value > best_value:
            best, best_value = move, value
    return best
