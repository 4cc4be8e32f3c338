"""What a move takes, saves, earns and allows, by the rules alone."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from retro.bluered.advice import outlook
from retro.bluered.advice.outlook import Threat, price
from retro.bluered.rules import ENEMY, Action, Pass, Position, Rank, Square, apply, passed

_SOON = 10
"""The most turns of saving that are worth telling."""


class Effects(NamedTuple):
    """What a move does. Pieces are listed with the dearest first."""

    action: Action
    after: Position
    cost: int
    taken: tuple[Square, ...]
    """Neither those that a pass would take as well, nor those that go straight back."""
    lost: tuple[Square, ...]
    unsettled: tuple[Square, ...]
    """The enemy's pieces that it makes contested."""
    saved: tuple[Square, ...]
    """Own pieces that the enemy could take after a pass, and cannot after this."""
    earned: tuple[int, int]
    """The points and the gold that the purchase adds to each turn's pay, while it is kept."""
    threatened: tuple[Square, ...]
    """What one more move could take if the enemy passed, and could not without this one."""
    threat_turns: int
    """In which of the mover's next turns. A king may have to wait for the gold to take it."""
    reply: Threat | None
    """The most that the enemy can take at once."""
    delays_end: bool
    """Whether a pass would have lost the game, and this goes on."""

    def beats(self, other: "Effects") -> bool:
        """Whether it costs less, earns more, or unsettles, saves or threatens more."""
        pairs = zip(self._merits(), other._merits(), strict=True)
        return any(own > others for own, others in pairs)

    def _merits(self) -> list[int]:
        thrift = 0 if self.cost == Rank.KING.cost else -self.cost  # a king soon pays for itself
        gains = self.unsettled, self.saved, self.threatened
        return [thrift, *self.earned, *(price(self.after, squares) for squares in gains)]


def _earned(position: Position, action: Action, after: Position) -> tuple[int, int]:
    if isinstance(action, Pass):
        return 0, 0
    boards = after.pieces, passed(after).pieces
    if any(board[action.square].side != position.to_move for board in boards):
        return 0, 0
    rank, old = after.pieces[action.square].rank, position.pieces.get(action.square)
    return rank.points - (old.rank.points if old else 0), rank.gold - (old.rank.gold if old else 0)


def _saved(position: Position, after: Position) -> tuple[Square, ...]:
    kept = (at for at in outlook.in_danger(position) if after.pieces[at].side == position.to_move)
    return tuple(square for square in kept if not outlook.can_conquer(after, square))


def _threatened(position: Position, after: Position) -> tuple[tuple[Square, ...], int]:
    """What can be taken next turn, unless a king can be soon after."""
    with_it, without = passed(after), passed(passed(position))
    at_once: tuple[Square, ...] = ()
    for turns in range(1, _SOON + 1):
        new = {
            square
            for square, piece in without.pieces.items()
            if piece.side == after.pieces[square].side == after.to_move
            and (turns == 1 or piece.rank is Rank.KING)
            and outlook.can_conquer(with_it, square)
            and not outlook.can_conquer(without, square)
        }
        if new and (haul := outlook.greatest_haul(with_it, new)):
            if after.pieces[haul.squares[0]].rank is Rank.KING:
                return haul.squares, turns
            at_once = haul.squares
        if with_it.result or (waited := passed(with_it)).result:
            break
        with_it, without = passed(waited), passed(passed(without))
    return at_once, 1


def effects(position: Position, action: Action) -> Effects:
    after, changes = apply(position, action)[0], outlook.changes(position, action)
    enemy, rank, goes_on = after.to_move, outlook.bought(position, action), not after.result
    theirs = {square for square, piece in position.pieces.items() if piece.side == enemy}
    if not isinstance(action, Pass):
        anyway = outlook.changes(position, Pass())
        theirs -= {*anyway.conquered, *anyway.unsettled}
    later = passed(after).pieces
    return Effects(
        action,
        after,
        rank.cost if rank else 0,
        tuple(at for at in changes.conquered if at in theirs and later[at].side != enemy),
        changes.lost,
        tuple(square for square in changes.unsettled if square in theirs),
        _saved(position, after) if goes_on else (),
        _earned(position, action, after) if goes_on else (0, 0),
        *(_threatened(position, after) if goes_on else ((), 1)),
        outlook.greatest_haul(after),
        goes_on and passed(position).result == enemy,
    )


def turns_to_king(after: Position) -> int | None:
    """In which of its next turns the side that has just moved can buy one, if both only pass."""
    saver, now = ENEMY[after.to_move], after
    for turns in range(1, _SOON + 1):
        if now.result or (now := passed(now)).result:
            break
        if now.gold[saver] >= Rank.KING.cost:
            return turns
        now = passed(now)
    return None


def harm(move: Effects, answer: Effects | None) -> float:
    """The price of what a move lets the enemy take, at once or by way of its best answer."""
    if move.after.to_move in (move.after.result, answer and answer.after.result):
        return inf
    at_once = price(move.after, move.reply.squares) if move.reply else 0
    return max(at_once, price(move.after, answer.threatened) / 2 if answer else 0)


def plainly_better(moves: Sequence[Effects], answers: Sequence[Effects | None]) -> bool:
    """Whether the facts favour the first of two moves, each with the enemy's best answer."""
    first, second = moves
    own, others = (
        price(move.after, move.taken) - price(move.after, move.lost) - harm(move, answer)
        for move, answer in zip(moves, answers, strict=True)
    )
    wins = first.after.result == ENEMY[first.after.to_move] != second.after.result
    return wins or own > others or (own == others and first.beats(second))
