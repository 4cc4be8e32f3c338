"""BLUE vs RED in a game record."""

from collections.abc import Iterable

from retro.bluered.rules import (
    GOLD_LIMITS,
    SIDES,
    SIZE,
    STARTING_GOLD,
    Action,
    Pass,
    Piece,
    Place,
    Position,
    Promote,
    Rank,
    Side,
    Square,
)
from retro.errors import Refused
from retro.play.record_line import Line, square_name

AMOUNTS = range(1_000_000_000)
_SIDES: dict[str, Side] = {side: side for side in SIDES}
_RANKS = {rank.word: rank for rank in Rank}


def read_position(lines: Iterable[Line]) -> Position:
    limit = None
    start: Side = "blue"
    amounts = {"gold": dict.fromkeys(SIDES, STARTING_GOLD), "points": dict.fromkeys(SIDES, 0)}
    pieces: dict[Square, Piece] = {}
    stated: set[str] = set()
    for line in lines:
        match what := line.keyword:
            case "limit":
                limit = line.count(GOLD_LIMITS)
            case "start":
                start = line.choice(_SIDES)
            case "gold" | "points":
                side = line.choice(_SIDES)
                amounts[what][side] = line.count(AMOUNTS)
                what += f" {side}"
            case "piece":
                piece = Piece(line.choice(_SIDES), line.choice(_RANKS))
                pieces[square := line.square(SIZE, SIZE)] = piece
                what = f"a piece on {square_name(square)}"
            case _:
                raise line.unknown("limit, gold, points, start, piece or moves")
        line.finish()
        line.once(stated, what)
    if limit is None:
        raise Refused("has no gold limit. Add a line such as 'limit 40000' above 'moves'")
    return Position(limit, pieces, amounts["gold"], amounts["points"], start)


def position_lines(position: Position) -> list[str]:
    return [
        f"limit {position.limit}",
        *(f"gold {side} {gold}" for side, gold in position.gold.items() if gold != STARTING_GOLD),
        *(f"points {side} {points}" for side, points in position.points.items() if points),
        *(["start red"] if position.to_move == "red" else []),
        *(f"piece {words} {square}" for square, words in _pieces(position).items()),
    ]


def read_action(line: Line) -> Action:
    match line.keyword:
        case "place":
            return Place(line.choice(_RANKS), line.square(SIZE, SIZE))
        case "promote":
            return Promote(line.square(SIZE, SIZE))
        case "pass":
            return Pass()
    raise line.unknown("place, promote or pass")


def action_line(action: Action) -> str:
    match action:
        case Place(rank, square):
            return f"place {rank.word} {square_name(square)}"
        case Promote(square):
            return f"promote {square_name(square)}"
        case Pass():
            return "pass"


def describe(position: Position) -> dict[str, object]:
    return {
        "limit": position.limit,
        "gold": dict(position.gold),
        "points": dict(position.points),
        "pieces": _pieces(position),
    }


def _pieces(position: Position) -> dict[str, str]:
    return {
        square_name(square): f"{side} {rank.word}"
        for square, (side, rank) in sorted(position.pieces.items())
    }
