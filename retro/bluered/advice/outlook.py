"""What a move does and what may follow it, for telling the player. It changes no rule."""

from collections.abc import Iterable, Iterator, Mapping, Set
from math import inf
from typing import NamedTuple

from retro.bluered.rules import (
    ENEMY,
    NEIGHBOURS,
    PROMOTION,
    Action,
    Pass,
    Piece,
    Place,
    Position,
    Promote,
    Rank,
    Side,
    Square,
    apply,
    legal_actions,
    passed,
    past_limit,
    pressure,
)
from retro.work import Work


class Sum(NamedTuple):
    """The neighbours of one colour that count against a piece, each with its points."""

    square: Square
    side: Side
    parts: dict[Square, int]


class ColourChanges(NamedTuple):
    """What one turn did to the pieces, as its mover sees it. The dearest piece comes first."""

    conquered: tuple[Square, ...] = ()
    lost: tuple[Square, ...] = ()
    unsettled: tuple[Square, ...] = ()
    """Those that are contested now, and were not."""
    sums: tuple[Sum, ...] = ()
    """What took each of `conquered` and `lost`."""


class Threat(NamedTuple):
    """A move, and the pieces that it would take, the dearest first."""

    action: Action
    squares: tuple[Square, ...]


class GoldEnding(NamedTuple):
    """How the gold limit could end the game."""

    turns: int
    """0 for this turn, 1 for the next."""
    results: frozenset[str]


def contested(position: Position) -> frozenset[Square]:
    """The pieces that go over and come back if both sides pass."""
    once = passed(position)
    twice = passed(once)
    return frozenset(
        square
        for square, piece in position.pieces.items()
        if once.pieces[square] != piece == twice.pieces[square]
    )


def dearest_first(pieces: Mapping[Square, Piece], squares: Iterable[Square]) -> tuple[Square, ...]:
    return tuple(sorted(squares, key=lambda square: (-pieces[square].rank.cost, square)))


def price(position: Position, squares: Iterable[Square]) -> int:
    return sum(position.pieces[square].rank.cost for square in squares)


def sum_round(pieces: Mapping[Square, Piece], square: Square) -> Sum:
    enemy = ENEMY[pieces[square].side]
    near = (at for at in NEIGHBOURS[square] if at in pieces and pieces[at].side == enemy)
    return Sum(square, enemy, {at: pieces[at].rank.points for at in dearest_first(pieces, near)})


def changes(before: Position, action: Action) -> ColourChanges:
    """A contested piece is nobody's, so it is neither conquered nor lost."""
    mover, (after, conquests) = before.to_move, apply(before, action)
    flipping, pieces = contested(after), dict(before.pieces)
    if not isinstance(action, Pass):
        pieces[action.square] = Piece(mover, after.pieces[action.square].rank)
    sums: list[Sum] = []
    for conquest in conquests:
        real = dearest_first(pieces, set(conquest.squares) - flipping)
        sums += [sum_round(pieces, square) for square in real]
        pieces |= {square: after.pieces[square] for square in conquest.squares}
    return ColourChanges(
        tuple(each.square for each in sums if each.side == mover),
        tuple(each.square for each in sums if each.side != mover),
        dearest_first(pieces, flipping - contested(before)),
        tuple(sums),
    )


def income(position: Position, side: Side) -> tuple[int, int]:
    """The points and the gold that a side's next turn pays it, if both sides only pass."""
    after = passed(position)
    if side != position.to_move:
        after = passed(after)
    return after.points[side] - position.points[side], after.gold[side] - position.gold[side]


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


def _held(position: Position, side: Side) -> set[Square]:
    own = {square for square, piece in position.pieces.items() if piece.side == side}
    return own - contested(position)


def in_danger(position: Position) -> list[Square]:
    """The pieces that the side to move could lose by the end of the next turn, if it passed."""
    side, after = position.to_move, apply(position, Pass())[0]
    own = dearest_first(position.pieces, _held(position, side))
    return [at for at in own if after.pieces[at].side != side or can_conquer(after, at)]


def greatest_haul(position: Position, among: Set[Square] | None = None) -> Threat | None:
    """The mover's action that takes the most, by price, and of equals the cheapest.

    Contested pieces do not count, and with `among` only those that it names.
    """
    side, pieces = position.to_move, position.pieces
    short = {
        square: pieces[square].rank.lost_at - pressure(pieces, square, side)
        for square in _held(position, ENEMY[side])
        if among is None or square in among
    }
    falling = {square for square, lack in short.items() if lack <= 0}
    best, most = None, (0, 0)
    for action in legal_actions(position):
        taken, rank = set(falling), bought(position, action)
        if rank and not isinstance(action, Pass):
            old = pieces.get(action.square)
            added = rank.points - (old.rank.points if old else 0)
            taken.update(at for at in NEIGHBOURS[action.square] if short.get(at, inf) <= added)
        if (worth := (price(position, taken), -rank.cost if rank else 0)) > most:
            best, most = Threat(action, dearest_first(pieces, taken)), worth
    return best


def worst_threat(position: Position) -> Threat | None:
    """The most that the side to move could lose by the end of the next turn, if it passed."""
    if position.result:
        return None
    own, after = _held(position, position.to_move), passed(position)
    doomed = tuple(at for at in own if after.pieces[at].side != position.to_move)
    action, taken = greatest_haul(after, own) or Threat(Pass(), ())
    return Threat(action, dearest_first(after.pieces, taken + doomed)) if taken or doomed else None


def bought(position: Position, action: Action) -> Rank | None:
    if isinstance(action, Promote):
        return PROMOTION[position.pieces[action.square].rank]
    return action.rank if isinstance(action, Place) else None


def _gold_results(position: Position) -> Iterator[str]:
    """The result of each action that ends the game by the gold limit."""
    side = position.to_move
    lead = position.gold[side] - position.gold[ENEMY[side]]
    most_pay = sum(piece.rank.gold for piece in position.pieces.values())
    for action in legal_actions(position):
        rank = bought(position, action)
        least = lead - (rank.cost if rank else 0)
        if max(-least, least + most_pay + (rank.gold if rank else 0)) > position.limit:
            after = apply(position, action)[0]
            if after.result and past_limit(after):
                yield after.result


def gold_ending(position: Position) -> Work[GoldEnding | None]:
    """Every action of this turn is tried. For the next, each reply to one purchase of each rank
    and to a pass is, since it is the price that moves the gold."""
    if results := frozenset(_gold_results(position)):
        return GoldEnding(0, results)
    by_price = {bought(position, action): action for action in legal_actions(position)}
    afters = (apply(position, action)[0] for action in by_price.values())
    for after in afters:
        yield None
        results |= frozenset(_gold_results(after))
    return GoldEnding(1, results) if results else None
