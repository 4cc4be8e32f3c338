"""The fields of a skirmish."""

import pytest

from retro.play.rng import Rng
from retro.play.turn_loop import TurnLoop
from retro.tanks.game import Battle
from retro.tanks.rules import Position, empty_reserve
from retro.tanks.rules.land import (
    ENEMY,
    TANKS,
    Direction,
    Kind,
    Piece,
    Terrain,
    terrain_at,
    with_terrain,
)
from retro.tanks.rules.routes import firing_squares, reachable
from retro.tanks.search.board import board_of
from retro.tanks.search.plans import kills
from retro.tanks.skirmish import family, first_turn_may_kill, laid_out, skirmish_opening
from retro.tanks.skirmish.drawings import CAMPS, COUNTRIES
from tests.effort import tries

SEEDS = range(tries(40))


def test_every_drawing_is_five_whole_rows():
    for drawing in (*CAMPS, *sum(COUNTRIES.values(), ())):
        assert [len(row) for row in drawing.split()] == [20] * 5
    assert {(camp.count("T"), camp.count("C")) for camp in CAMPS} == {(5, 1)}


@pytest.mark.thorough
def test_every_camp_is_safe_behind_every_country_as_drawn():
    for camp in CAMPS:
        for country in sum(COUNTRIES.values(), ()):
            half = "".join((camp + country).split())
            bare = "".join("." if letter.islower() else letter for letter in half)
            assert not first_turn_may_kill(laid_out(bare, Rng(0))), camp + country


@pytest.mark.parametrize("seed", SEEDS)
def test_the_field_is_the_same_from_either_side(seed):
    start = skirmish_opening(seed)
    assert start.land == start.land[::-1]
    for (x, y), piece in start.pieces.items():
        twin = ENEMY[piece.side], piece.kind, piece.turret and piece.turret.turned(4)
        assert start.pieces[19 - x, 59 - y] == twin
        assert terrain_at(start.land, (x, y)) is Terrain.PLAIN


@pytest.mark.parametrize("seed", SEEDS)
def test_every_tank_stays_in_view_and_can_get_at_the_capital_without_a_bridge(seed):
    start = skirmish_opening(seed)
    land = start.land.replace("=", "W")
    capital = next(at for at, it in start.pieces.items() if it[:2] == ("pink", Kind.CAPITAL))
    for square, piece in start.pieces.items():
        if piece.side == "blue" and piece.kind in TANKS:
            reach = reachable(land, piece.kind, [square])
            assert {y for _, y in reach} <= set(range(20, 40))
            assert reach & set(firing_squares(land, capital))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_computers_search_finds_no_kill_with_the_highest_first_roll(seed):
    board = board_of(skirmish_opening(seed))
    assert not kills(board, 16)
    assert kills(board, 40)


def test_a_kill_that_takes_the_highest_roll_is_noticed():
    def may_kill(column, land="." * 1200):
        pieces = {
            (0, 20): Piece("blue", Kind.WATER, Direction.S),
            (column, 39): Piece("pink", Kind.CAPITAL),
        }
        for square in (column - 1, 39), (column - 1, 38), (column + 1, 38):
            land = with_terrain(land, square, Terrain.MOUNTAIN)
        return first_turn_may_kill(Position(land, pieces, empty_reserve()))

    assert may_kill(15)
    assert not may_kill(16)
    assert not may_kill(15, with_terrain("." * 1200, (15, 38), Terrain.BUILDING))


def test_fields_vary_and_a_seed_gives_one_field():
    assert {family(seed) for seed in range(40)} == set(COUNTRIES)
    assert len({skirmish_opening(seed).land for seed in SEEDS}) == len(SEEDS)
    assert skirmish_opening(3) == skirmish_opening(3)


@pytest.mark.thorough
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_computer_fights_it_to_the_end(level):
    game = Battle(skirmish_opening(len(level)), 5)
    game.players = {"blue": level, "pink": "normal"}
    TurnLoop(game).run(100)
    assert game.position.result
