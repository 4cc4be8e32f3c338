"""Tank Regime in a saved game. docs/formats.md gives every byte."""

import struct

from retro.errors import Refused
from retro.formats.sealed import Body
from retro.play.savefile import numbered
from retro.tanks.maps.binary import pack_land, unpack_land
from retro.tanks.record import misplaced, unfit_to_start
from retro.tanks.rules import (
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
)
from retro.tanks.rules.army import MOST
from retro.tanks.rules.land import DIRECTIONS, ROWS, SIDES, TANKS, Kind, Piece, squares_in

_SQUARES = squares_in(range(ROWS))
_POSITION = struct.Struct(f"<B4s{len(_SQUARES)}s{len(_SQUARES)}s")
_PIECES = (
    None,
    *(
        Piece(side, kind, turret)
        for side in SIDES
        for kind in Kind
        for turret in (DIRECTIONS if kind in TANKS else [None])
    ),
)
_VERBS = (Roll, Move, Turn, Fire, Deploy, Undo, End, Resign, Draw)
_DEPLOYS = tuple((kind, direction) for kind in TANKS for direction in DIRECTIONS)


def pack_position(position: Position) -> bytes:
    return _POSITION.pack(
        SIDES.index(position.to_move),
        bytes(position.reserve[side][kind] for side in SIDES for kind in TANKS),
        pack_land(position.land),
        bytes(_PIECES.index(position.pieces.get(square)) for square in _SQUARES),
    )


def unpack_position(body: Body) -> Position:
    start, reserves, land, pieces = body.fields(_POSITION)
    if max(reserves) > MOST:
        raise Refused(f"a reserve holds {max(reserves)} tanks of one type")
    squares = zip(_SQUARES, (numbered(_PIECES, number, "piece") for number in pieces), strict=True)
    counts = iter(reserves)
    position = Position(
        unpack_land(land),
        {square: piece for square, piece in squares if piece},
        {side: {kind: next(counts) for kind in TANKS} for side in SIDES},
        numbered(SIDES, start, "side"),
    )
    for reason in [*(misplaced(position, at) for at in position.pieces), unfit_to_start(position)]:
        if reason:
            raise Refused(reason)
    return position


def pack_action(action: Action) -> bytes:
    match action:
        case Roll(points):
            square, detail = (0, 0), points
        case Move(square, direction):
            detail = DIRECTIONS.index(direction)
        case Turn(square, clockwise):
            detail = clockwise
        case Fire(square):
            detail = 0
        case Deploy(square, kind, direction):
            detail = _DEPLOYS.index((kind, direction))
        case _:
            square, detail = (0, 0), 0
    return bytes([_VERBS.index(type(action)), *square, detail])


def unpack_action(data: bytes) -> Action:
    verb, x, y, detail = data
    match verb:
        case 0:
            return Roll(detail)
        case 1:
            return Move((x, y), numbered(DIRECTIONS, detail, "direction"))
        case 2:
            return Turn((x, y), bool(detail))
        case 3:
            return Fire((x, y))
        case 4:
            return Deploy((x, y), *numbered(_DEPLOYS, detail, "deployment"))
        case 5 | 6 | 7 | 8:
            return (Undo(), End(), Resign(), Draw())[verb - 5]
    raise Refused(f"there is no action number {verb}")
