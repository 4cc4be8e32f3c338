"""The rules of BLUE vs RED. A position never changes; an action gives a new one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Literal, NamedTuple

SIZE = 12
STARTING_GOLD = 15_000
GOLD_LIMITS = range(30_000, 50_001)

Square = tuple[int, int]
"""Column and row, from 0 at the top left."""
Side = Literal["blue", "red"]
SIDES: tuple[Side, Side] = ("blue", "red")
ENEMY: Mapping[Side, Side] = {"blue": "red", "red": "blue"}

SQUARES: tuple[Square, ...] = tuple((x, y) for y in range(SIZE) for x in range(SIZE))
NEIGHBOURS: Mapping[Square, tuple[Square, ...]] = {
    (x, y): tuple(
        (column, row)
        for row in range(max(y - 1, 0), min(y + 2, SIZE))
        for column in range(max(x - 1, 0), min(x + 2, SIZE))
        if (column, row) != (x, y)
    )
    for x, y in SQUARES
}


class IllegalAction(Exception):
    """The rules forbid an action. The message says why."""


class Rank(Enum):
    """A kind of piece: its points and gold a turn, its cost, and its "lost at" figure."""

    SOLDIER = (1, 1, 5, 2)
    EARL = (2, 10, 500, 4)
    DUKE = (4, 100, 5_000, 8)
    KING = (8, 1_000, 15_000, 12)

    def __init__(self, points: int, gold: int, cost: int, lost_at: int) -> None:
        self.points = points
        self.gold = gold
        self.cost = cost
        self.lost_at = lost_at

    @property
    def word(self) -> str:
        return self.name.lower()


PROMOTION = {Rank.SOLDIER: Rank.EARL, Rank.EARL: Rank.DUKE, Rank.DUKE: Rank.KING}


class Piece(NamedTuple):
    """What stands on a square."""

    side: Side
    rank: Rank


@dataclass(frozen=True)
class Place:
    """Buy a new piece for an empty square."""

    rank: Rank
    square: Square


@dataclass(frozen=True)
class Promote:
    """Raise a piece by one rank, at the new rank's full cost."""

    square: Square


@dataclass(frozen=True)
class Pass:
    """Buy nothing. The rest of the turn still happens."""


Action = Place | Promote | Pass


@dataclass(frozen=True)
class Conquest:
    """Pieces that went over to `side` together."""

    side: Side
    squares: tuple[Square, ...]


@dataclass(frozen=True)
class Position:
    """The board, the scores and whose turn it is."""

    limit: int
    pieces: Mapping[Square, Piece] = field(default_factory=dict)
    gold: Mapping[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, STARTING_GOLD))
    points: Mapping[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    to_move: Side = "blue"
    result: Side | Literal["draw"] | None = None


def legal_actions(position: Position) -> Iterator[Action]:
    if position.result:
        return
    gold = position.gold[position.to_move]
    for square in SQUARES:
        piece = position.pieces.get(square)
        if piece is None:
            yield from (Place(rank, square) for rank in Rank if rank.cost <= gold)
        elif piece.side == position.to_move:
            higher = PROMOTION.get(piece.rank)
            if higher and higher.cost <= gold:
                yield Promote(square)
    yield Pass()


def pressure(pieces: Mapping[Square, Piece], square: Square, side: Side) -> int:
    """The points of `side`'s pieces round a square."""
    total = 0
    for neighbour in NEIGHBOURS[square]:
        piece = pieces.get(neighbour)
        if piece and piece.side == side:
            total += piece.rank.points
    return total


def check_gold(rank: Rank, gold: int) -> None:
    if rank.cost > gold:
        raise IllegalAction(
            f"Not enough gold: the {rank.word} costs {rank.cost:,}, and you have {gold:,}."
        )


def apply(position: Position, action: Action) -> tuple[Position, list[Conquest]]:
    """Play a whole turn: the action, conquests, losses, pay, and perhaps the end."""
    if position.result:
        raise IllegalAction("The game is over.")
    mover, enemy = position.to_move, ENEMY[position.to_move]
    pieces, gold, points = dict(position.pieces), dict(position.gold), dict(position.points)

    if not isinstance(action, Pass):
        rank = _rank_bought(position, action)
        check_gold(rank, gold[mover])
        gold[mover] -= rank.cost
        pieces[action.square] = Piece(mover, rank)

    # A piece is judged once a turn, so one just conquered cannot be lost again.
    won = _conquer(pieces, mover, spared=())
    lost = _conquer(pieces, enemy, spared=won.squares)

    for piece in pieces.values():
        if piece.side == mover:
            gold[mover] += piece.rank.gold
            points[mover] += piece.rank.points

    after = Position(position.limit, pieces, gold, points, enemy)
    if has_ended(after):
        drawn = points[mover] == points[enemy]
        after = replace(after, result="draw" if drawn else max(SIDES, key=points.__getitem__))
    return after, [conquest for conquest in (won, lost) if conquest.squares]


def passed(position: Position) -> Position:
    """After a pass, even if the game is over."""
    return apply(replace(position, result=None), Pass())[0]


def past_limit(position: Position) -> bool:
    return abs(position.gold["blue"] - position.gold["red"]) > position.limit


def has_ended(position: Position) -> bool:
    """By the rules. A game can also get its result from a goal, or from the players' word."""
    return len(position.pieces) == len(SQUARES) or past_limit(position)


def _rank_bought(position: Position, action: Place | Promote) -> Rank:
    if action.square not in NEIGHBOURS:
        raise IllegalAction("That square is off the board.")
    piece = position.pieces.get(action.square)
    if isinstance(action, Place):
        if piece:
            raise IllegalAction("That square is occupied.")
        return action.rank
    if piece is None:
        raise IllegalAction("There is no piece to promote on that square.")
    if piece.side != position.to_move:
        raise IllegalAction(f"That piece belongs to {piece.side.upper()}.")
    if piece.rank not in PROMOTION:
        raise IllegalAction("A king cannot be promoted.")
    return PROMOTION[piece.rank]


def _conquer(pieces: dict[Square, Piece], side: Side, spared: tuple[Square, ...]) -> Conquest:
    # All are judged on the same board before any changes colour.
    fallen = tuple(
        square
        for square, piece in pieces.items()
        if piece.side != side
        and square not in spared
        and pressure(pieces, square, side) >= piece.rank.lost_at
    )
    for square in fallen:
        pieces[square] = Piece(side, pieces[square].rank)
    return Conquest(side, fallen)
