"""The rules of the battle. A position never changes; an action gives a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from retro.tanks.rules.land import (
    AFTER_SHOT,
    ENEMY,
    ENTRY_COST,
    FACING_ENEMY,
    FIRE_COST,
    RULER,
    SIDES,
    STRAIGHT,
    TANKS,
    TURRET_COST,
    Direction,
    Kind,
    Land,
    Piece,
    Side,
    Square,
    Terrain,
    on_land,
    ray,
    step,
    terrain_at,
    with_terrain,
)

ROLLS = range(1, 59)


class IllegalAction(Exception):
    """The rules forbid an action. The message says why."""


@dataclass(frozen=True)
class Roll:
    """The dice open a turn with so many points."""

    points: int


@dataclass(frozen=True)
class Move:
    """Drive a tank one square."""

    square: Square
    direction: Direction


@dataclass(frozen=True)
class Turn:
    """Turn a tank's turret by 45 degrees."""

    square: Square
    clockwise: bool


@dataclass(frozen=True)
class Fire:
    """Fire a tank's gun along its turret."""

    square: Square


@dataclass(frozen=True)
class Deploy:
    """Drive a reserve tank out of the warehouse on a square."""

    square: Square
    kind: Kind
    direction: Direction


@dataclass(frozen=True)
class Undo:
    """Go back to the start of this turn, with the same roll."""


@dataclass(frozen=True)
class End:
    """End the turn with points left."""


@dataclass(frozen=True)
class Resign:
    """The side to move gives up."""


@dataclass(frozen=True)
class Draw:
    """Both sides agree to a draw."""


Action = Roll | Move | Turn | Fire | Deploy | Undo | End | Resign | Draw


def actor(action: Action) -> Square | None:
    """The square of the tank or warehouse that acts."""
    return action.square if isinstance(action, Move | Turn | Fire | Deploy) else None


@dataclass(frozen=True)
class Drive:
    """A tank went from a square, or from the warehouse on it, to the next."""

    tank: Piece
    start: Square
    end: Square


@dataclass(frozen=True)
class Shot:
    """Where a shell flies and what it meets on the last square: the piece, else the terrain."""

    start: Square
    direction: Direction
    path: tuple[Square, ...]
    hit: Piece | Terrain | None


Event = Drive | Shot


@dataclass(frozen=True)
class Position:
    """The land, the pieces, the reserves, and how far the turn has got."""

    land: Land
    pieces: Mapping[Square, Piece]
    reserve: Mapping[Side, Mapping[Kind, int]]
    to_move: Side = "blue"
    points: int = 0
    """What is left of the roll; 0 while a roll is awaited."""
    result: Side | Literal["draw"] | None = None
    turn_start: "Position | None" = None
    """Where Undo leads: the position just after this turn's roll."""

    def count(self, side: Side, kind: Kind) -> int:
        return sum(piece.kind is kind and piece.side == side for piece in self.pieces.values())

    def tanks_left(self, side: Side) -> int:
        """In the field and in reserve."""
        return sum(self.count(side, kind) + self.reserve[side][kind] for kind in TANKS)

    def lacks(self, side: Side) -> Literal["capital", "tank"] | None:
        """What a beaten side has none of."""
        if not self.count(side, Kind.CAPITAL):
            return "capital"
        if not any(self.reserve[side][kind] or self.count(side, kind) for kind in TANKS):
            return "tank"
        return None


def scope(position: Position, square: Square, direction: Direction) -> Shot:
    """What a shot from a square would do. It spares nobody."""
    path = []
    hit: Piece | Terrain | None = None
    for target in ray(position.land, square, direction):
        path.append(target)
        terrain = terrain_at(position.land, target)
        hit = position.pieces.get(target) or (terrain if terrain in AFTER_SHOT else None)
        if hit:
            break
    return Shot(square, direction, tuple(path), hit)


def apply(position: Position, action: Action) -> tuple[Position, list[Event]]:
    if position.result:
        raise IllegalAction("The game is over.")
    if isinstance(action, Roll):
        return _roll(position, action.points), []
    if position.turn_start is None:
        raise IllegalAction(f"The {RULER[position.to_move]}'s turn must start with a roll.")
    match action:
        case Move(square, direction):
            tank, _ = _own_tank(position, square)
            pieces = dict(position.pieces)
            del pieces[square]
            return _drive(replace(position, pieces=pieces), tank, square, direction)
        case Deploy():
            return _deploy(position, action)
        case Turn(square, clockwise):
            tank, turret = _own_tank(position, square)
            turned = tank._replace(turret=turret.turned(1 if clockwise else -1))
            after = replace(position, pieces={**position.pieces, square: turned})
            return _spend(after, TURRET_COST[tank.kind]), []
        case Fire(square):
            shot = scope(position, square, _own_tank(position, square)[1])
            return _spend(_strike(position, shot), FIRE_COST), [shot]
        case Undo():
            return replace(position.turn_start, turn_start=position.turn_start), []
        case End():
            return _spend(position, position.points), []
        case Resign():
            return replace(position, result=ENEMY[position.to_move], points=0), []
        case Draw():
            return replace(position, result="draw", points=0), []


def _roll(position: Position, points: int) -> Position:
    if position.points:
        raise IllegalAction("The dice have been rolled: use the points or end the turn.")
    if points not in ROLLS:
        raise IllegalAction(f"A roll is from {ROLLS[0]} to {ROLLS[-1]}.")
    start = replace(position, points=points)
    return replace(start, turn_start=start)


def _spend(position: Position, cost: int) -> Position:
    if cost > position.points:
        raise IllegalAction(f"That takes {cost} points, and only {position.points} is left.")
    if position.result or cost == position.points:
        return replace(position, to_move=ENEMY[position.to_move], points=0, turn_start=None)
    return replace(position, points=position.points - cost)


def _own_piece(position: Position, square: Square, wanted: str) -> Piece:
    piece = position.pieces.get(square)
    if piece is None:
        raise IllegalAction(f"There is no {wanted} on that square.")
    if piece.side != position.to_move:
        raise IllegalAction(f"That {piece.kind.word} belongs to the {RULER[piece.side]}.")
    return piece


def _own_tank(position: Position, square: Square) -> tuple[Piece, Direction]:
    piece = _own_piece(position, square, "tank")
    if piece.turret is None:
        raise IllegalAction(f"A {piece.kind.word} is not a tank.")
    return piece, piece.turret


def _drive(
    position: Position, tank: Piece, start: Square, direction: Direction
) -> tuple[Position, list[Event]]:
    if direction not in STRAIGHT:
        raise IllegalAction("Tanks move north, east, south or west, never diagonally.")
    end = step(start, direction)
    if not on_land(position.land, end):
        raise IllegalAction("That is the edge of the map.")
    if end in position.pieces:
        raise IllegalAction(f"That square is occupied by a {position.pieces[end].kind.word}.")
    terrain = terrain_at(position.land, end)
    if terrain not in ENTRY_COST[tank.kind]:
        raise IllegalAction(f"A {tank.kind.word} cannot enter a {terrain.word} square.")
    after = replace(position, pieces={**position.pieces, end: tank})
    return _spend(after, ENTRY_COST[tank.kind][terrain]), [Drive(tank, start, end)]


def _deploy(position: Position, action: Deploy) -> tuple[Position, list[Event]]:
    side, kind = position.to_move, action.kind
    if _own_piece(position, action.square, "warehouse").kind is not Kind.WAREHOUSE:
        raise IllegalAction("Reserve tanks come only from a warehouse.")
    stock = position.reserve[side]
    if not stock.get(kind):
        raise IllegalAction(f"There is no {kind.word} in reserve.")
    after = replace(position, reserve={**position.reserve, side: {**stock, kind: stock[kind] - 1}})
    return _drive(after, Piece(side, kind, FACING_ENEMY[side]), action.square, action.direction)


def _strike(position: Position, shot: Shot) -> Position:
    if shot.hit is None:
        return position
    target = shot.path[-1]
    if isinstance(shot.hit, Terrain):
        return replace(position, land=with_terrain(position.land, target, AFTER_SHOT[shot.hit]))
    victim = shot.hit
    pieces = dict(position.pieces)
    del pieces[target]
    after = replace(position, pieces=pieces)
    if victim.kind not in TANKS:
        after = replace(after, land=with_terrain(after.land, target, Terrain.RUBBLE))
    if victim.kind is Kind.WAREHOUSE and not after.count(victim.side, Kind.WAREHOUSE):
        after = replace(after, reserve={**after.reserve, victim.side: dict.fromkeys(TANKS, 0)})
    return replace(after, result=ENEMY[victim.side]) if after.lacks(victim.side) else after


def empty_reserve() -> dict[Side, dict[Kind, int]]:
    return {side: dict.fromkeys(TANKS, 0) for side in SIDES}
