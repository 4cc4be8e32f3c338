"""A battle on one screen: both armies stand in the neutral zone, with mountains before and behind.

The princess's half is the prince's, turned about the middle.
"""

from retro.play.rng import Rng, side_seed
from retro.tanks.rules import Position, empty_reserve
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import (
    COLUMNS,
    FACING_ENEMY,
    REGION_ROWS,
    ROWS,
    SIDES,
    TANKS,
    Kind,
    Piece,
    Square,
    Terrain,
)
from retro.tanks.rules.routes import attacks, within_reach
from retro.tanks.skirmish.drawings import CAMPS, COUNTRIES, HIGHLANDS

_CAPITAL, _TANK = "C", "T"


def family(seed: int) -> str:
    """The name of the country that a seed's skirmish is fought over."""
    return Rng(side_seed(seed, -7)).choice(list(COUNTRIES))


def skirmish_opening(seed: int) -> Position:
    """A field is drawn again if the prince could kill at once, which a redrawn part might allow."""
    rng = Rng(side_seed(seed, -3))
    while True:
        parts = rng.choice(CAMPS), rng.choice(COUNTRIES[family(seed)])
        start = laid_out("".join(_varied(part, rng) for part in parts), rng)
        if not first_turn_may_kill(start):
            return start


def _varied(drawing: str, rng: Rng) -> str:
    """Perhaps with left and right exchanged, and with each small letter decided."""
    way = rng.choice((1, -1))
    letters = "".join(row[::way] for row in drawing.split())
    plain = Terrain.PLAIN.value
    return "".join(rng.choice((it.upper(), plain)) if it.islower() else it for it in letters)


def laid_out(half: str, rng: Rng) -> Position:
    """The opening that a half field stands for. Which tank is of which type is drawn by lot."""

    def marked(letter: str) -> list[Square]:
        found = (at for at, it in enumerate(half) if it == letter)
        return [(at % COLUMNS, REGION_ROWS + at // COLUMNS) for at in found]

    kinds = dict.fromkeys(marked(_CAPITAL), Kind.CAPITAL)
    for number, square in enumerate(rng.shuffled(marked(_TANK))):
        kinds[square] = TANKS[number % 2]
    pieces = {}
    for (x, y), kind in kinds.items():
        for side, square in zip(SIDES, [(x, y), (COLUMNS - 1 - x, ROWS - 1 - y)], strict=True):
            pieces[square] = Piece(side, kind, FACING_ENEMY[side] if kind in TANKS else None)
    plain = Terrain.PLAIN.value
    north = "".join(HIGHLANDS.split()) + half.replace(_CAPITAL, plain).replace(_TANK, plain)
    return Position(north + north[::-1], pieces, empty_reserve())


def first_turn_may_kill(start: Position) -> bool:
    """False only if no roll lets the prince shoot a piece, however his tanks help one another.

    Each tank is tried as if its comrades had made way, and had shot the buildings on its road.
    """
    best = Dice().rolls[-1]
    enemies = {at: piece for at, piece in start.pieces.items() if piece.side != start.to_move}
    alone = Position(start.land, enemies, start.reserve, points=best)
    razed = start.land.replace(Terrain.BUILDING.value, Terrain.RUBBLE.value)
    roads = Position(razed, enemies, start.reserve, points=best)
    return any(
        attacks(alone, tank, {square: 0, **within_reach(roads, square, tank.kind)})
        for square, tank in start.pieces.items()
        if tank.turret and tank.side == start.to_move
    )
