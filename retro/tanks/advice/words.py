"""What Tank Regime says about squares, shots and hints."""

from collections import Counter
from collections.abc import Iterable, Mapping

from retro.play.record_line import square_name
from retro.plurals import counted, percent
from retro.tanks.advice.plan import Plan
from retro.tanks.rules import Deploy, Drive, Event, Position, Shot
from retro.tanks.rules.land import (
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

COMPASS = {Direction.N: "north", Direction.E: "east", Direction.S: "south", Direction.W: "west"}


def piece_words(piece: Piece) -> str:
    return f"{piece.side} {piece.kind.word}"


def entry_words(terrain: Terrain) -> str:
    costs = {kind: ENTRY_COST[kind][terrain] for kind in TANKS if terrain in ENTRY_COST[kind]}
    entry = "No tank enters."
    for kind, cost in costs.items():
        who = "Any tank" if len(costs) == len(TANKS) else f"Only a {kind.word}"
        entry = f"{who} enters, for {counted(cost, 'point')}."
    return entry


def terrain_tip(terrain: Terrain) -> str:
    left = AFTER_SHOT.get(terrain)
    shot = (
        "Shots pass."
        if not left
        else "Shots stop."
        if left is terrain
        else f"A shot leaves {left.word}."
    )
    return f"{entry_words(terrain)}\n{shot}"


def piece_tip(position: Position, piece: Piece) -> str:
    if piece.kind is Kind.WAREHOUSE:
        return f"{counted(sum(position.reserve[piece.side].values()), 'tank')} in reserve."
    return {
        Kind.WATER: "Crosses water. Turning is free.",
        Kind.FOREST: "Crosses forest. Turning costs 1 point.",
        Kind.CAPITAL: "A side with no capital loses.",
    }[piece.kind]


def square_tip(land: Land, pieces: Mapping[Square, Piece], square: Square) -> str:
    terrain = terrain_at(land, square)
    what = f"{piece_words(pieces[square])} on " if square in pieces else ""
    return f"{square_name(square)}: {what}{terrain.word}\n{terrain_tip(terrain)}"


def target_words(shot: Shot) -> str:
    return piece_words(shot.hit) if isinstance(shot.hit, Piece) else sort_of(shot.hit)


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


def listed(things: list[str]) -> str:
    """Such as "a, b and c", or "a, b and 4 more"."""
    if len(things) > 3:
        things = [*things[:2], f"{len(things) - 2} more"]
    return " and ".join(filter(None, (", ".join(things[:-1]), things[-1])))


def some(count: int, thing: str) -> str:
    """Such as "a tank" or "2 tanks"."""
    return f"a {thing}" if count == 1 else counted(count, thing)


def hits_on(events: Iterable[Event], side: Side) -> list[Shot]:
    shots = (event for event in events if isinstance(event, Shot))
    return [shot for shot in shots if isinstance(shot.hit, Piece) and shot.hit.side == side]


def _thing(shot: Shot) -> str:
    return shot.hit.kind.word if isinstance(shot.hit, Piece) else sort_of(shot.hit)


def sort_of(thing: Piece | Terrain | None) -> str:
    """A word for what is shot, in which a tank of either type is a tank."""
    if isinstance(thing, Piece):
        return "tank" if thing.turret else thing.kind.word
    return thing.word if thing else "nothing"


def tally(shots: list[Shot]) -> str:
    """What they hit: "a water tank", "2 tanks and a building". Empty if they hit nothing."""
    hits = [shot for shot in shots if shot.hit not in (None, Terrain.MOUNTAIN)]
    things = Counter(sort_of(shot.hit) if hits[1:] else _thing(shot) for shot in hits)
    return listed([some(count, thing) for thing, count in things.items()]) if hits else ""


def drive_ends(events: Iterable[Event]) -> list[Square]:
    """Where each tank that drove came to rest."""
    ends: list[Square] = []
    for drive in (event for event in events if isinstance(event, Drive)):
        ends = [*(end for end in ends if end != drive.start), drive.end]
    return ends


def turn_words(side: Side, events: tuple[Event, ...]) -> str:
    """What a turn did, as told to the other side."""
    if lost := hits_on(events, ENEMY[side]):
        return f"Lost {tally(lost)}."
    deed = "hit nothing" if events else "did not move"
    if wrecked := tally([event for event in events if isinstance(event, Shot)]):
        deed = f"shot {wrecked}"
    elif ends := drive_ends(events):
        deed = f"moved {some(len(ends), 'tank')}"
    return f"The {RULER[side]} {deed}."


def goal_words(position: Position) -> str:
    enemy = ENEMY[position.to_move]
    capitals = "the" if position.count(enemy, Kind.CAPITAL) == 1 else "every"
    return f"To win, shoot {capitals} {enemy} capital or every {enemy} tank."


def risk_words(chance: float) -> str:
    return f"{percent(chance)} risk of being shot."


def threat_words(points: int, chance: float) -> str:
    return f"needs {counted(points, 'point')}, {percent(chance)}"


def plan_words(plan: Plan) -> str:
    """Two lines: what a click does, and what it costs. Whatever else it wrecks is named too."""
    first, price = plan.actions[0], counted(plan.points, "point")
    out = f"{first.kind.word.capitalize()} out" if isinstance(first, Deploy) else ""
    if not plan.shots:
        deed = (out or "Drive there") if plan.events else "Take aim"
        return f"{deed}\nfor {price}."
    *others, last = plan.shots
    deed = f"{out} to shoot it" if out else f"Shoot the {_thing(last)}"
    if not others:
        return f"{deed}\nfor {price}."
    sort, *mixed = {sort_of(shot.hit) for shot in others}
    more = f"{len(others)} in the way" if mixed else some(len(others), sort)
    if bridges := sum(shot.hit is Terrain.BRIDGE for shot in others):
        more = counted(bridges, "bridge").upper()
        if mixed:  # the line has no room for more
            return f"{deed}\n+ {more}, {len(others) - bridges} more: {counted(plan.points, 'pt')}"
    return f"{deed}\nand {more}: {price}."
