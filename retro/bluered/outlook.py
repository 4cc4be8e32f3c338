"""What a move does and what may follow it, for telling the player. It changes no rule."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from retro.bluered.rules import (
    ENEMY,
    NEIGHBOURS,
    PROMOTION,
    Action,
    Pass,
    Place,
    Position,
    Promote,
    Rank,
    Side,
    Square,
    apply,
    legal_actions,
    pressure,
)


class ColourChanges(NamedTuple):
    """The pieces that changed colour in one turn, as its mover sees them."""

    conquered: tuple[Square, ...] = ()
    lost: tuple[Square, ...] = ()
    flipping: tuple[Square, ...] = ()
    """Those that change straight back, even if the other side only passes."""


class GoldEnding(NamedTuple):
    """How the gold limit could end the game."""

    turns: int
    """0 for this turn, 1 for the next."""
    results: frozenset[str]


def changes(before: Position, action: Action) -> ColourChanges:
    after, conquests = apply(before, action)
    # A game that has ended has no next turn, but its flipping pieces are still no real conquests.
    _, returns = apply(replace(after, result=None), Pass())
    returning = {square for conquest in returns for square in conquest.squares}
    moved = [(conquest.side, square) for conquest in conquests for square in conquest.squares]
    real = [(side, square) for side, square in moved if square not in returning]
    return ColourChanges(
        tuple(square for side, square in real if side == before.to_move),
        tuple(square for side, square in real if side != before.to_move),
        tuple(square for _, square in moved if square in returning),
    )


def income(position: Position, side: Side) -> tuple[int, int]:
    """The points and the gold that a side's pieces would pay it, as they stand."""
    ranks = [piece.rank for piece in position.pieces.values() if piece.side == side]
    return sum(rank.points for rank in ranks), sum(rank.gold for rank in ranks)


def can_conquer(position: Position, square: Square) -> bool:
    """Whether the side to move has any action that conquers the enemy's piece on a square."""
    side, pieces = position.to_move, position.pieces
    if position.result or pieces[square].side == side:
        return False
    affordable = [rank for rank in Rank if rank.cost <= position.gold[side]]
    gains = [0]
    for piece in map(pieces.get, NEIGHBOURS[square]):
        if piece is None:
            gains += [rank.points for rank in affordable]
        elif piece.side == side and (higher := PROMOTION.get(piece.rank)) in affordable and higher:
            gains.append(higher.points - piece.rank.points)
    return pressure(pieces, square, side) + max(gains) >= pieces[square].rank.lost_at


def in_danger(position: Position) -> list[Square]:
    """The pieces that the side to move could lose by the end of the next turn, if it passed."""
    side, after = position.to_move, apply(position, Pass())[0]
    own = (square for square, piece in position.pieces.items() if piece.side == side)
    return [at for at in own if after.pieces[at].side != side or can_conquer(after, at)]


def _bought(position: Position, action: Action) -> Rank | None:
    if isinstance(action, Promote):
        return PROMOTION[position.pieces[action.square].rank]
    return action.rank if isinstance(action, Place) else None


def _gold_results(position: Position) -> Iterator[str]:
    """The result of each action that ends the game by the gold limit."""
    side = position.to_move
    lead = position.gold[side] - position.gold[ENEMY[side]]
    most_pay = sum(piece.rank.gold for piece in position.pieces.values())
    for action in legal_actions(position):
        rank = _bought(position, action)
        least = lead - (rank.cost if rank else 0)
        if max(-least, least + most_pay + (rank.gold if rank else 0)) > position.limit:
            after = apply(position, action)[0]
            if after.result and abs(after.gold[side] - after.gold[ENEMY[side]]) > position.limit:
                yield after.result


def gold_ending(position: Position) -> GoldEnding | None:
    """Every action of this turn is tried. For the next, each reply to one purchase of each rank
    and to a pass is, since it is the price that moves the gold."""
    if results := frozenset(_gold_results(position)):
        return GoldEnding(0, results)
    by_price = {_bought(position, action): action for action in legal_actions(position)}
    afters = (apply(position, action)[0] for action in by_price.values())
    results = frozenset(result for after in afters for result in _gold_results(after))
    return GoldEnding(1, results) if results else None
