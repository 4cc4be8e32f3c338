"""The search's fast rules against the plain ones."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.bluered.computer.board import PASS, board_of, play, purchases
from retro.bluered.computer.features import LARGEST, NAMES, features
from retro.bluered.rules import (
    GOLD_LIMITS,
    SIDES,
    SQUARES,
    Piece,
    Position,
    Rank,
    apply,
    legal_actions,
)
from retro.play.rng import Rng
from tests.effort import tries

PURSES = st.sampled_from([0, 4, 5, 499, 500, 4_999, 5_000, 14_999, 15_000]) | st.integers(0, 10**9)


@st.composite
def positions(draw):
    chance = Rng(draw(st.integers(0, 2**32)))
    ranks = draw(st.lists(st.sampled_from(Rank), min_size=1, max_size=4))
    squares = chance.shuffled(SQUARES)[: draw(st.sampled_from([0, 2, 20, 60, 100, 135, 143]))]
    pieces = {square: Piece(chance.choice(SIDES), chance.choice(ranks)) for square in squares}
    blue = draw(PURSES)
    gold = {"blue": blue, "red": draw(PURSES | st.integers(max(0, blue - 60_000), blue + 60_000))}
    points = {side: draw(st.integers(0, 50) | st.integers(0, 10**9)) for side in SIDES}
    return Position(chance.choice(GOLD_LIMITS), pieces, gold, points, chance.choice(SIDES))


@settings(max_examples=tries(40))
@given(positions())
def test_every_move_has_the_same_effect_under_both_rules(position):
    board = board_of(position)
    moves = [*purchases(board), PASS]
    assert sorted(repr(move.action) for move in moves) == sorted(map(repr, legal_actions(position)))
    for move in moves:
        assert play(board, move) == board_of(apply(position, move.action)[0])


@pytest.mark.thorough
@settings(max_examples=20)
@given(st.integers(0, 2**32))
def test_both_rules_agree_through_a_whole_game(seed):
    chance = Rng(seed)
    position = Position(chance.choice(GOLD_LIMITS))
    board = board_of(position)
    while not position.result:
        move = chance.choice([*purchases(board), PASS])
        position, board = apply(position, move.action)[0], play(board, move)
        assert board == board_of(position)


@given(positions())
def test_features_stay_within_their_bound(position):
    assert max(map(abs, features(board_of(position)))) <= LARGEST


def test_features_see_a_king_that_a_duke_would_take():
    kings = {(0, 0): Piece("blue", Rank.KING), (1, 0): Piece("red", Rank.KING)}
    position = Position(40_000, kings, {"blue": 5_000, "red": 2_000})
    seen = dict(zip(NAMES, features(board_of(position)), strict=True))
    assert (seen["my_kings_a_duke_takes"], seen["their_kings_a_duke_takes"]) == (1, 1)
    assert (seen["my_threatened_kings"], seen["their_threatened_kings"]) == (0, 1)
    assert (seen["my_urgency"], seen["their_urgency"], seen["strikes_first"]) == (5, 8, 1)
    assert (seen["my_land_beside_weak_kings"], seen["their_land_beside_weak_kings"]) == (2, 4)
