"""Hard never misses a win that one tank can reach with the roll in hand."""

from contextlib import suppress
from dataclasses import replace

import pytest

from retro.play.rng import Rng
from retro.tanks.computer import plan_turn
from retro.tanks.rules import Deploy, Fire, IllegalAction, Move, Position, Roll, Turn, apply
from retro.tanks.rules.land import (
    COLUMNS,
    DIRECTIONS,
    ROWS,
    SIDES,
    STRAIGHT,
    TANKS,
    Direction,
    Kind,
    Piece,
    Terrain,
    can_stand,
    step,
    terrain_at,
    with_terrain,
)
from retro.tanks.search.board import board_of
from retro.tanks.search.plans import actions_of
from retro.tanks.search.wins import winning_turn
from retro.work import finish
from tests.tanks.computer_kit import DICE


def arena(chance, width=5, height=4):
    """A small crowded field, walled in by mountains or the edge of the map."""
    left, top = chance.choice((0, 7, COLUMNS - width)), chance.choice((0, 30, ROWS - height))
    squares = chance.shuffled([(left + x, top + y) for x in range(width) for y in range(height)])
    land = "M" * COLUMNS * ROWS
    for square in squares:
        land = with_terrain(land, square, Terrain(chance.choice(".......FWMMBBBR==")))
    kinds = [
        ("blue", Kind.CAPITAL),
        ("blue", chance.choice(TANKS)),
        ("blue", chance.choice((Kind.FOREST, Kind.WAREHOUSE, Kind.CAPITAL))),
        *[("pink", Kind.CAPITAL)] * chance.choice((1, 2, 3)),
        *[
            ("pink", chance.choice((*TANKS, Kind.WAREHOUSE)))
            for _ in range(chance.choice((1, 2, 3)))
        ],
    ]
    pieces = {}
    for (side, kind), square in zip(kinds, squares, strict=False):
        if not can_stand(kind, terrain_at(land, square)):
            land = with_terrain(land, square, Terrain.PLAIN)
        pieces[square] = Piece(side, kind, chance.choice(DIRECTIONS) if kind in TANKS else None)
    position = Position(land, pieces, {})
    reserve = {side: dict.fromkeys(TANKS, 0) for side in SIDES}
    for side in SIDES:
        reserve[side][chance.choice(TANKS)] = position.count(side, Kind.WAREHOUSE)
    return replace(position, reserve=reserve)


def choices(position, square):
    if position.pieces[square].kind is Kind.WAREHOUSE:
        return [
            (Deploy(square, kind, way), step(square, way)) for kind in TANKS for way in STRAIGHT
        ]
    stay = [Fire(square), Turn(square, True), Turn(square, False)]
    return [(Move(square, way), step(square, way)) for way in STRAIGHT] + [
        (a, square) for a in stay
    ]


def cheapest_win(position, most):
    """Every action of every single tank, through the plain rules, in order of cost."""
    start = apply(position, Roll(most + 1))[0]
    by_cost = [[] for _ in range(most + 2)]
    by_cost[0] = [
        (start, square)
        for square, piece in position.pieces.items()
        if piece.side == "blue" and piece.kind is not Kind.CAPITAL
    ]
    seen = set()
    for spent in range(most):
        for now, square in by_cost[spent]:
            key = (now.land, frozenset(now.pieces.items()), square)
            if key in seen:
                continue
            seen.add(key)
            for action, then in choices(now, square):
                with suppress(IllegalAction):
                    after = apply(now, action)[0]
                    if after.result == "blue":
                        return spent + 1
                    by_cost[most + 1 - after.points].append((after, then))
    return None


def played(position, actions):
    for action in actions:
        position = apply(position, action)[0]
    return position


def hard_wins(position, roll):
    rolled = apply(position, Roll(roll))[0]
    return played(rolled, finish(plan_turn(rolled, "hard", 1, DICE))).result == "blue"


@pytest.mark.thorough
def test_hard_finds_every_win_that_brute_force_finds():
    costs = []
    for seed in range(120):
        position = arena(Rng(seed))
        if cost := cheapest_win(position, 7):
            assert hard_wins(position, cost), seed
            # The search alone, so that a lucky ordinary turn hides nothing.
            board = board_of(position)
            rolled = apply(position, Roll(cost))[0]
            assert (
                played(rolled, actions_of(board, finish(winning_turn(board, cost)))).result
                == "blue"
            ), seed
            assert finish(winning_turn(board, cost - 1)) is None, seed
            costs.append(cost)
    assert len(costs) > 60
    assert set(costs) == {1, 2, 3, 4, 5, 6, 7}


LETTERS = {
    "w": Piece("blue", Kind.WATER, Direction.N),
    "f": Piece("blue", Kind.FOREST, Direction.E),
    "h": Piece("blue", Kind.WAREHOUSE),
    "C": Piece("pink", Kind.CAPITAL),
    "T": Piece("pink", Kind.FOREST, Direction.N),
}


def drawn(rows):
    """Beyond the drawing are mountains, and in them blue's capital and a pink tank."""
    text = "".join(row.ljust(COLUMNS, "M") for row in rows.split()).ljust(COLUMNS * ROWS - 3, "M")
    pieces = {
        (at % COLUMNS, at // COLUMNS): LETTERS[c] for at, c in enumerate(text) if c in LETTERS
    }
    pieces |= {(17, 59): Piece("blue", Kind.CAPITAL), (19, 59): LETTERS["T"]}
    reserve = {"blue": dict.fromkeys(TANKS, int("h" in text)), "pink": dict.fromkeys(TANKS, 0)}
    return Position("".join("." if c in LETTERS else c for c in text) + ".M.", pieces, reserve)


@pytest.mark.parametrize(
    ("rows", "cost"),
    [
        pytest.param("fB=.TB.C", 5, id="through buildings, a bridge and a tank"),
        pytest.param("wB..M MMM.M MMM.M MMMCM", 6, id="over rubble"),
        pytest.param("f...B..... MMMMMMMMM. MMMMMMMMM. MMMMMMMMMC", 14, id="a forest tank's road"),
        pytest.param("w....... .MMMMMM. CMMMMMMC", 9, id="two capitals from two squares"),
        pytest.param("hW..B..C", 4, id="from a warehouse"),
    ],
)
def test_hard_wins_with_just_enough_points(rows, cost):
    assert hard_wins(drawn(rows), cost)
    assert not hard_wins(drawn(rows), cost - 1)
