"""Small positions for the computer's tests, and a turn played on them."""

from retro.tanks.computer import plan_turn
from retro.tanks.rules import Position, Roll, apply, empty_reserve
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import COLUMNS, ROWS, SIDES, TANKS, Direction, Kind, Piece
from retro.work import finish

DICE = dict.fromkeys(SIDES, Dice())
LETTERS = {"w": Kind.WATER, "x": Kind.FOREST, "c": Kind.CAPITAL, "h": Kind.WAREHOUSE}


def drawn(rows):
    """Rows from the top, among mountains. Each piece stands on plain: blue's are w, x, c and h,
    and pink's the same after a `!`. Tanks face north."""
    land, pieces = "", {}
    for y, row in enumerate(rows.split()):
        side, line = "blue", ""
        for letter in row:
            if letter == "!":
                side = "pink"
                continue
            if kind := LETTERS.get(letter):
                pieces[len(line), y] = Piece(side, kind, Direction.N if kind in TANKS else None)
            side, line = "blue", line + ("." if kind else letter)
        land += line.ljust(COLUMNS, "M")
    return Position(land.ljust(COLUMNS * ROWS, "M"), pieces, empty_reserve())


def turn(position, roll, level="hard", seed=1, dice=DICE):
    position = apply(position, Roll(roll))[0]
    actions = finish(plan_turn(position, level, seed, dice))
    for action in actions:
        position = apply(position, action)[0]
    assert position.points == 0
    return position, actions
