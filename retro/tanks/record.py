"""Tank Regime in a game record."""

from collections.abc import Iterable

from retro.errors import Refused
from retro.play.record_line import Line, square_name
from retro.tanks.maps.typed import read_row
from retro.tanks.rules import (
    ROLLS,
    Action,
    Deploy,
    Draw,
    End,
    Fire,
    Move,
    Position,
    Resign,
    Roll,
    Turn,
    Undo,
    empty_reserve,
)
from retro.tanks.rules.army import MOST
from retro.tanks.rules.land import (
    COLUMNS,
    FACING_ENEMY,
    ROWS,
    SIDES,
    TANKS,
    Direction,
    Kind,
    Piece,
    Side,
    Square,
    Terrain,
    can_stand,
    rows_of,
    terrain_at,
)

_PLAIN_ROW = Terrain.PLAIN.value * COLUMNS
_SIDES: dict[str, Side] = {side: side for side in SIDES}
_KINDS = {kind.value: kind for kind in Kind}
_TANKS = {kind.value: kind for kind in TANKS}
_DIRECTIONS = {direction.name.lower(): direction for direction in Direction}
_ONE_WORD: dict[str, Action] = {"undo": Undo(), "end": End(), "resign": Resign(), "draw": Draw()}


def misplaced(position: Position, square: Square) -> str | None:
    """Why a piece could never be where it is."""
    kind, terrain = position.pieces[square].kind, terrain_at(position.land, square)
    if can_stand(kind, terrain):
        return None
    return f"a {kind.word} cannot stand on the {terrain.word} at {square_name(square)}"


def unfit_to_start(position: Position) -> str | None:
    """Why no battle could begin from a position."""
    for side in SIDES:
        if any(position.reserve[side].values()) and not position.count(side, Kind.WAREHOUSE):
            return f"{side} has a reserve but no warehouse"
        if lack := position.lacks(side):
            return f"{side} has no {lack}"
    return None


def read_position(lines: Iterable[Line]) -> Position:
    rows = [_PLAIN_ROW] * ROWS
    pieces: dict[Square, Piece] = {}
    placed_by: dict[Square, Line] = {}
    reserve = empty_reserve()
    start: Side = "blue"
    stated: set[str] = set()
    for line in lines:
        match what := line.keyword:
            case "row":
                number = line.count(range(1, ROWS + 1))
                rows[number - 1] = read_row(line.number, line.rest())
                what += f" {number}"
            case "piece":
                side, kind, square = line.choice(_SIDES), line.choice(_KINDS), _square(line)
                turret = None
                if kind in TANKS:
                    turret = line.choice(_DIRECTIONS) if line.has_more else FACING_ENEMY[side]
                pieces[square], placed_by[square] = Piece(side, kind, turret), line
                what = f"a piece on {square_name(square)}"
            case "reserve":
                side, kind = line.choice(_SIDES), line.choice(_TANKS)
                reserve[side][kind] = line.count(range(MOST + 1))
                what += f" {side} {kind.value}"
            case "start":
                start = line.choice(_SIDES)
            case _:
                raise line.unknown("row, piece, reserve, start or moves")
        line.finish()
        line.once(stated, what)
    position = Position("".join(rows), pieces, reserve, start)
    for square, line in placed_by.items():
        if reason := misplaced(position, square):
            raise line.refuse(reason)
    if reason := unfit_to_start(position):
        raise Refused(f"{reason}. Add a 'piece' line for one above 'moves'")
    return position


def position_lines(position: Position) -> list[str]:
    rows = enumerate(rows_of(position.land), 1)
    return [
        *(f"row {number} {row}" for number, row in rows if row != _PLAIN_ROW),
        *(
            " ".join(["piece", side, kind.value, square_name(square), *_turret(turret)])
            for square, (side, kind, turret) in sorted(position.pieces.items())
        ),
        *(
            f"reserve {side} {kind.value} {count}"
            for side in SIDES
            for kind in TANKS
            if (count := position.reserve[side][kind])
        ),
        *(["start pink"] if position.to_move == "pink" else []),
    ]


def read_action(line: Line) -> Action:
    match line.keyword:
        case "roll":
            return Roll(line.count(ROLLS))
        case "move":
            return Move(_square(line), line.choice(_DIRECTIONS))
        case "turn":
            return Turn(_square(line), line.choice({"cw": True, "ccw": False}))
        case "fire":
            return Fire(_square(line))
        case "deploy":
            return Deploy(_square(line), line.choice(_TANKS), line.choice(_DIRECTIONS))
        case word if word in _ONE_WORD:
            return _ONE_WORD[word]
    raise line.unknown("roll, move, turn, fire, deploy, undo, end, resign or draw")


def action_line(action: Action) -> str:
    match action:
        case Roll(points):
            return f"roll {points}"
        case Move(square, direction):
            return f"move {square_name(square)} {direction.name.lower()}"
        case Turn(square, clockwise):
            return f"turn {square_name(square)} {'cw' if clockwise else 'ccw'}"
        case Fire(square):
            return f"fire {square_name(square)}"
        case Deploy(square, kind, direction):
            return f"deploy {square_name(square)} {kind.value} {direction.name.lower()}"
    return type(action).__name__.lower()


def describe(position: Position) -> dict[str, object]:
    return {
        "points": position.points,
        "rows": rows_of(position.land),
        "pieces": {
            square_name(square): " ".join([side, kind.value, *_turret(turret)])
            for square, (side, kind, turret) in sorted(position.pieces.items())
        },
        "reserve": {
            side: {kind.value: position.reserve[side][kind] for kind in TANKS} for side in SIDES
        },
    }


def _square(line: Line) -> Square:
    return line.square(COLUMNS, ROWS)


def _turret(turret: Direction | None) -> list[str]:
    return [turret.name.lower()] if turret else []
