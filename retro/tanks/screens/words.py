"""What Tank Regime says about squares, shots and hints."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from retro.play.words import square_name
from retro.plurals import counted, percent
from retro.tanks.land import (
    AFTER_SHOT,
    ENEMY,
    ENTRY_COST,
    RULER,
    SIDES,
    TANKS,
    Direction,
    Kind,
    Land,
    Piece,
    Side,
    Square,
    Terrain,
    terrain_at,
)
from retro.tanks.rules import Action, Deploy, Drive, Event, Fire, Move, Position, Shot, Turn

if TYPE_CHECKING:
    from retro.tanks.danger import Threat

COMPASS = {Direction.N: "north", Direction.E: "east", Direction.S: "south", Direction.W: "west"}


def piece_words(piece: Piece) -> str:
    return f"{piece.side} {piece.kind.word}"


def terrain_tip(terrain: Terrain) -> str:
    costs = {kind: ENTRY_COST[kind][terrain] for kind in TANKS if terrain in ENTRY_COST[kind]}
    entry = "No tank enters."
    for kind, cost in costs.items():
        who = "Any tank" if len(costs) == len(TANKS) else f"Only a {kind.word}"
        entry = f"{who} enters, for {counted(cost, 'point')}."
    left = AFTER_SHOT.get(terrain)
    shot = (
        "Shots pass."
        if not left
        else "Shots stop."
        if left is terrain
        else f"A shot leaves {left.word}."
    )
    return f"{entry}\n{shot}"


def piece_tip(position: Position, piece: Piece) -> str:
    if piece.kind is Kind.WAREHOUSE:
        return reserve_words(position, piece.side) or "No tanks are in reserve."
    return {
        Kind.WATER: "Crosses water. Turning is free.",
        Kind.FOREST: "Crosses forest. Turning costs 1 point.",
        Kind.CAPITAL: "A side with no capital loses.",
    }[piece.kind]


def reserve_words(position: Position, side: Side) -> str:
    waiting = sum(position.reserve[side].values())
    return f"{counted(waiting, 'tank')} in the warehouse." if waiting else ""


def square_tip(land: Land, pieces: Mapping[Square, Piece], square: Square) -> str:
    terrain = terrain_at(land, square)
    what = f"{piece_words(pieces[square])} on " if square in pieces else ""
    return f"{square_name(square)}: {what}{terrain.word}\n{terrain_tip(terrain)}"


def target_words(shot: Shot) -> str:
    if shot.hit is None:
        return "nothing"
    return shot.hit.word if isinstance(shot.hit, Terrain) else piece_words(shot.hit)


def field_count(position: Position, side: Side) -> str:
    water, forest = (counted(position.count(side, kind), kind.word) for kind in TANKS)
    return f"The {RULER[side]} has {water} and {forest} in the field."


def armies_words(position: Position) -> str:
    return "\n".join(
        f"{field_count(position, side)} {sum(position.reserve[side].values())} more in reserve."
        for side in SIDES
    )


def highlighted_words(position: Position, piece: Piece, chosen: Kind) -> str:
    """Two lines about a highlighted piece. `chosen` is the type that a warehouse will send out."""
    if piece.kind is Kind.WAREHOUSE:
        stock = position.reserve[piece.side]
        marks = {kind: "\u25ba " if kind is chosen else "  " for kind in TANKS}
        return "\n".join(marks[kind] + counted(stock[kind], kind.word) for kind in TANKS)
    turning = {Kind.WATER: "\nTurning is free", Kind.FOREST: "\nTurning costs 1 point"}
    return piece_words(piece).capitalize() + turning.get(piece.kind, "")


def losses_words(destroyed: list[Piece]) -> str:
    tally = Counter(map(piece_words, destroyed))
    return f"Destroyed: {', '.join(counted(count, what) for what, count in tally.items())}."


def _action_words(action: Action) -> str:
    match action:
        case Move(_, direction):
            return COMPASS[direction]
        case Deploy(_, kind, direction):
            return f"{kind.word} out {COMPASS[direction]}"
        case Turn(_, clockwise):
            return f"turret {'right' if clockwise else 'left'}"
        case Fire():
            return "fire"
    return "end the turn"


def steps_words(actions: list[Action]) -> str:
    runs = ((words, len(list(run))) for words, run in groupby(map(_action_words, actions)))
    return ", ".join(words + f" \u00d7{n}" * (n > 1) for words, n in runs)


def hint_words(actions: list[Action]) -> str:
    return f"Hint: {steps_words(actions)}"


def listed(things: list[str], most: int = 3) -> str:
    """Such as "a, b and c", or "a, b and 4 more"."""
    if len(things) > most:
        things = [*things[: most - 1], f"{len(things) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(things[:-1]), things[-1])))


def hits_on(events: Iterable[Event], side: Side) -> list[Shot]:
    shots = (event for event in events if isinstance(event, Shot))
    return [shot for shot in shots if isinstance(shot.hit, Piece) and shot.hit.side == side]


def _hit_words(shot: Shot) -> str:
    thing = shot.hit.kind.word if isinstance(shot.hit, Piece) else target_words(shot)
    return f"a {thing} at {square_name(shot.path[-1])}"


def victims(events: Iterable[Event], side: Side) -> list[str]:
    """Each piece of a side that was shot, as "a water tank at f23"."""
    return [_hit_words(shot) for shot in hits_on(events, side)]


def drive_ends(events: Iterable[Event]) -> list[Square]:
    """Where each tank that drove came to rest."""
    ends: list[Square] = []
    for drive in (event for event in events if isinstance(event, Drive)):
        ends = [*(end for end in ends if end != drive.start), drive.end]
    return ends


def drives_and_hits(events: Sequence[Event], drove: str, shot: str) -> str:
    """Where tanks went and what fell, with the verbs given. Empty if nothing did."""
    ends = drive_ends(events)
    shots = (event for event in events if isinstance(event, Shot))
    hit = [_hit_words(each) for each in shots if each.hit not in (None, Terrain.MOUNTAIN)]
    done = [f"{drove} to {listed([square_name(end) for end in ends])}"] if ends else []
    done += [f"{shot} {listed(hit, 2)}"] if hit else []
    return " and ".join(done)


def turn_words(side: Side, events: tuple[Event, ...]) -> str:
    """What a turn did, as told to the other side."""
    if lost := victims(events, ENEMY[side]):
        return f"Lost {listed(lost)}."
    idle = "hit nothing" if events else "did not move"
    return f"The {RULER[side]} {drives_and_hits(events, 'drove', 'shot') or idle}."


def threat_words(points: int, chance: float) -> str:
    return f"needs {counted(points, 'point')}, {percent(chance)}"


def dangers_words(threats: "Mapping[Square, Threat]") -> str:
    worst_first = sorted(threats.items(), key=lambda item: item[1].points)
    # A no-break space keeps each chance on the same line as its square.
    pieces = [f"{square_name(at)}\xa0{percent(threat.chance)}" for at, threat in worst_first]
    return f"In danger: {listed(pieces, 4)}." if pieces else ""
