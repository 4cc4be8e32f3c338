"""The shipped saved games. In each, a person is to move against the computer."""

from collections.abc import Mapping

from retro.play.game import HUMAN
from retro.play.record_line import Line
from retro.tanks.computer_setup import computer_setup
from retro.tanks.game import Battle
from retro.tanks.rules import Position
from retro.tanks.rules.army import Army, Dice, Item
from retro.tanks.rules.land import (
    COLUMNS,
    ENEMY,
    FACING_ENEMY,
    ROWS,
    SIDES,
    TANKS,
    Kind,
    Land,
    Piece,
    Side,
    Square,
    Terrain,
    with_terrain,
)
from retro.tanks.rules.setup import Setup, opening
from retro.work import finish
from tools.maps.regions import regions


def _squares(names: str) -> list[Square]:
    return [Line(1, ["square", name]).square(COLUMNS, ROWS) for name in names.split()]


def _land(maps: str, **changes: str) -> Land:
    """Three maps, and the squares that have become each kind of terrain."""
    drawn = regions()
    land = "".join(drawn[name].land for name in maps.split())
    for terrain, names in changes.items():
        for square in _squares(names):
            land = with_terrain(land, square, Terrain[terrain.upper()])
    return land


def _army(side: Side, **kinds: str) -> dict[Square, Piece]:
    return {
        square: Piece(side, Kind(kind), FACING_ENEMY[side] if Kind(kind) in TANKS else None)
        for kind, names in kinds.items()
        for square in _squares(names)
    }


def _reserve(blue: int, pink: int) -> Mapping[Side, Mapping[Kind, int]]:
    """So many of each type."""
    return {"blue": dict.fromkeys(TANKS, blue), "pink": dict.fromkeys(TANKS, pink)}


def _against(level: str, position: Position, seed: int, **dice: Dice) -> Battle:
    game = Battle(position, seed)
    game.players[ENEMY[position.to_move]] = level
    game.dice = {side: dice.get(side, Dice()) for side in SIDES}
    return game


def between_equals(land: Land, army: Army, level: str, seed: int) -> Battle:
    """One level sets up and plays both sides."""
    blue, pink = (
        finish(computer_setup(Setup(side, land, army.counts), level, seed)) for side in SIDES
    )
    game = Battle(opening(blue, pink), seed)
    game.players, game.dice = dict.fromkeys(SIDES, level), dict.fromkeys(SIDES, army.dice)
    return game


def river() -> Battle:
    """Equal armies have met at the Two Bridges, and the prince has the first shot."""
    land = _land(
        "FARMS BRIDGES RUINS",
        mountain="m2 i59 j59 k59",
        building="n1 o1 h60 i60 k60 l60",
        rubble="o27 c33",
    )
    pieces = _army(
        "blue", capital="l1", warehouse="c4 r5", water="c22 k20 s22", forest="g25 n25 f18"
    ) | _army("pink", capital="j60", warehouse="e60 o60", water="c35 g40 r36", forest="h39 p40 m41")
    return _against("normal", Position(land, pieces, _reserve(2, 2)), 1)


def siege() -> Battle:
    """The princess holds the castle against twice her number, who roll smaller dice."""
    land = _land("PASS CROSS CASTLE", mountain="i2 j2 k2 j53", building="h1 l1 i52 k52")
    pieces = _army(
        "blue",
        capital="j1",
        warehouse="f3 n3",
        water="e28 h27 m27 s29 h31 k24",
        forest="b28 j27 p29 m31 g23 l18",
    ) | _army("pink", capital="j52", warehouse="h53 m53", water="e48 p48", forest="i48 l48")
    position = Position(land, pieces, _reserve(2, 2), to_move="pink")
    return _against("normal", position, 2, blue=Dice(2, 5, 4, 3))


def grand() -> Battle:
    """Forty tanks and three capitals a side, with dice to match."""
    army = Army(dict(zip(Item, (3, 4, 20, 6, 12, 20, 20), strict=True)), Dice(6, 10, 8, 6))
    game = between_equals(_land("CROSS CRATER DAM"), army, "normal", 3)
    game.players["blue"] = HUMAN
    return game


def endgame() -> Battle:
    """The warehouses are gone, and the raiders have slipped past each other: four tanks a side."""
    land = _land(
        "GARDENS RUINS WOOD",
        plain="i60 j60 k60 l60",
        mountain="i59 j59 k59",
        building="i60 k60",
        rubble="b5 s5 h2 h3 c26 d26 n27 o29 g32 h35 l35 j50 b56 r56",
    )
    pieces = _army("blue", capital="j1", water="f40 g7", forest="o40 n7") | _army(
        "pink", capital="j60", water="j25 g54", forest="s26 m55"
    )
    return _against("hard", Position(land, pieces, _reserve(0, 0)), 4)


def battles() -> dict[str, Battle]:
    return {"RIVER": river(), "SIEGE": siege(), "GRAND": grand(), "ENDGAME": endgame()}
