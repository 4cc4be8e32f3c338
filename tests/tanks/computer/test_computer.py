"""How the computer plays a turn."""

import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from retro.play.match import play_match
from retro.play.rng import Rng
from retro.tanks.computer import no_win_possible, plan_turn
from retro.tanks.game import Battle
from retro.tanks.rules import (
    Deploy,
    End,
    Fire,
    Move,
    Position,
    Roll,
    Turn,
    apply,
    empty_reserve,
    scope,
)
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import (
    COLUMNS,
    DIRECTIONS,
    ROWS,
    SIDES,
    TANKS,
    TURRET_COST,
    Direction,
    Kind,
    Piece,
    Terrain,
    can_stand,
    squares_in,
    terrain_at,
)
from retro.tanks.rules.routes import within_reach
from retro.tanks.search.bits import FAR, prices, spot_of
from retro.tanks.search.board import Board, board_of, force_of
from retro.tanks.search.costs import Obstacles, danger, fleets_of
from retro.tanks.search.plans import actions_of, after, kills
from retro.work import finish
from tests.effort import some
from tests.file_kit import ROOT
from tests.tanks.computer_kit import DICE, drawn, turn


def scattered(seed):
    chance = Rng(seed)
    land = "".join(chance.choice(".........FWMMBR=") for _ in range(COLUMNS * ROWS))
    squares, pieces = chance.shuffled(squares_in(range(ROWS))), {}
    for side in SIDES:
        for kind in [*Kind, *(chance.choice(list(Kind)) for _ in range(seed % 20))]:
            square = next(s for s in squares if can_stand(kind, terrain_at(land, s)))
            squares.remove(square)
            pieces[square] = Piece(side, kind, chance.choice(DIRECTIONS) if kind in TANKS else None)
    reserve = {side: {kind: chance.choice((0, 1, 3)) for kind in TANKS} for side in SIDES}
    return Position(land, pieces, reserve)


@pytest.mark.parametrize("level", some(Battle.levels))
def test_every_turn_is_legal_complete_and_free_of_idle_turret_turns(level):
    for seed in some(range(0, 30, 4 if level == "expert" else 1), 8):
        roll = Rng(seed).choice((1, 2, 5, 9, 16, 25))
        end, actions = turn(scattered(seed), roll, level, seed)
        assert {type(action) for action in actions} <= {Move, Turn, Fire, Deploy, End}
        for action, then in pairwise(actions):
            if isinstance(action, Turn) and then not in (action, Fire(action.square)):
                # Only the expert aims ahead, and only a turret that costs points to turn.
                assert level == "expert"
                assert end.pieces[action.square].kind is Kind.FOREST


@pytest.mark.thorough
def test_the_fast_rules_agree_with_the_plain_ones():
    checked = 0
    for seed in range(40):
        start = apply(scattered(seed), Roll(13))[0]
        board = board_of(start)
        for _, tank_plan in kills(board, 12)[::5]:
            position = start
            for action in actions_of(board, [tank_plan]):
                position = apply(position, action)[0]
            sides = (force_of(position, side) for side in SIDES)
            assert after(board, tank_plan) == Board(board_of(position).ground, *sides)
            assert after(board, tank_plan).them.beaten == (position.result == "blue")
            assert position.result or position.points == 13 - tank_plan.cost
            checked += 1
    assert checked > 300


@pytest.mark.parametrize("kind", TANKS)
def test_the_points_that_a_shot_takes_agree_with_the_plain_rules(kind):
    land = scattered(7).land.replace("B", ".").replace("=", ".")
    start = next(s for s in squares_in(range(30, ROWS))[9:] if terrain_at(land, s) is Terrain.PLAIN)
    position = Position(land, {start: Piece("blue", kind, Direction.NE)}, empty_reserve(), points=9)
    expected = {}
    for square, driven in {start: 0, **within_reach(position, start, kind)}.items():
        for eighths in range(-3, 5):
            cost = driven + abs(eighths) * TURRET_COST[kind] + 1
            for hit in scope(
                replace(position, pieces={}), square, Direction.NE.turned(eighths)
            ).path:
                expected[hit] = min(expected.get(hit, FAR), cost if cost <= 9 else FAR)
    board = board_of(position)
    found = prices(
        danger(Obstacles(board, ghosts=board.pieces), fleets_of(board.us.movers()), 0, 9)
    )
    assert {s: found[spot_of(s)] for s in squares_in(range(ROWS))} == (
        dict.fromkeys(squares_in(range(ROWS)), FAR) | expected
    )


@pytest.mark.parametrize("level", Battle.levels)
def test_every_level_shoots_a_capital_through_a_building(level):
    assert turn(drawn("w.B..!c MMMMMM cM!x"), 2, level)[0].result == "blue"


@pytest.mark.parametrize("level", Battle.levels)
def test_a_warehouse_sends_out_the_type_that_can_cross(level):
    position = drawn("hF.M MM.M MM.M MM!cM MMMM cM!x")
    position = replace(position, reserve={**position.reserve, "blue": dict.fromkeys(TANKS, 1)})
    assert turn(position, 4, level)[1][0] == Deploy((0, 0), Kind.FOREST, Direction.E)


@pytest.mark.parametrize("level", [level for level in Battle.levels if level != "camper"])
def test_a_forest_tank_gets_there_even_when_every_roll_is_one(level):
    position = drawn("x....M MMMM.M MMMM.M MMMM!cM MMMMMM cM!x")
    for seed in range(40):
        if not position.result:
            dice = dict.fromkeys(SIDES, Dice(1, 1, 0, 0))
            position = turn(replace(position, to_move="blue"), 1, level, seed, dice)[0]
    assert position.result == "blue"


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_it_shoots_the_tank_that_threatens_its_capital_first(level):
    position = drawn("!xWWwWW!wM MMMMMMWM MMMMMMcM MMMMMMMM wM!cM!w")
    for seed in range(5):
        assert (6, 0) not in turn(position, 1, level, seed)[0].pieces


def test_it_weighs_the_enemys_dice():
    # The corridor opens on a line that the pink tank needs 7 points to fire down.
    position = drawn("w........ MMMMMMMM. MMMMMMMM. MM!w...... MMMMMMMM. MMMMMMMM. cMwMxM!c.M")

    def column(dice):
        moved = [turn(position, 8, seed=seed, dice={**DICE, "pink": dice})[0] for seed in range(9)]
        return sorted(max(x for x, y in now.pieces if y == 0) for now in moved)[4]

    assert column(Dice(1, 2, 0, 0)) == 8
    assert column(Dice(7, 7, 0, 0)) < 8


def test_a_hint_finishes_a_turn_that_a_person_began():
    position = apply(drawn("w.B..!c MMMMMM cM!x"), Roll(3))[0]
    position = apply(position, Move((0, 0), Direction.E))[0]
    assert (
        finish(plan_turn(position, "hard", 1, DICE))
        == [Turn((1, 0), True)] * 2 + [Fire((1, 0))] * 2
    )


@pytest.mark.thorough
def test_the_order_that_pieces_were_placed_in_changes_nothing():
    position = scattered(15)
    backwards = replace(position, pieces=dict(reversed(position.pieces.items())))
    assert turn(position, 12)[1] == turn(backwards, 12)[1]


@pytest.mark.thorough
def test_a_seed_gives_the_same_game_in_another_process():
    script = (
        "from retro.play.match import play_match; from retro.tanks.game import Battle;"
        "print(next(play_match(Battle, ('hard', 'easy'), 1, 4)).game.moves.hex())"
    )
    there = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=ROOT,
        env={**os.environ, "PYTHONHASHSEED": "7"},
        text=True,
    )
    assert there.strip() == next(play_match(Battle, ("hard", "easy"), 1, 4)).game.moves.hex()


@pytest.mark.parametrize("levels", [("normal", "easy"), ("hard", "baseline")])
@pytest.mark.thorough
def test_the_better_level_wins_a_short_match(levels):
    winners = [outcome.winner for outcome in play_match(Battle, levels, 6, 1)]
    assert winners.count(0) >= 4


@pytest.mark.parametrize(
    ("rows", "stuck"),
    [
        pytest.param("cx.M.!x!c", True, id="a mountain between"),
        pytest.param("cxM MM!x MM!c", False, id="a diagonal between mountains"),
        pytest.param("cxWWWM MMMMWM MMMMWM MMMM!xM MMMM!cM", True, id="forest tanks, no bridge"),
        pytest.param("cx===M MMMMWM MMMMWM MMMM!xM MMMM!cM", False, id="a bridge"),
        pytest.param("cwWWWM MMMMWM MMMMWM MMMM!xM MMMM!cM", False, id="a water tank"),
        pytest.param("cxBBBM MMMMWM MMMMWM MMMM!xM MMMM!cM", False, id="buildings to shoot"),
    ],
)
def test_no_win_possible(rows, stuck):
    for side in SIDES:
        assert no_win_possible(replace(drawn(rows), to_move=side)) is stuck
