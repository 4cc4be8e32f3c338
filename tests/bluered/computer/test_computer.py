"""The computer as its opponent meets it."""

from dataclasses import replace

import pytest

from retro.bluered.advice.news import turn_news
from retro.bluered.advice.outlook import changes
from retro.bluered.computer import LEVELS, STYLES, choose
from retro.bluered.computer.baseline import judge
from retro.bluered.computer.board import board_of
from retro.bluered.game import BlueRed
from retro.bluered.rules import (
    NEIGHBOURS,
    SQUARES,
    Pass,
    Piece,
    Place,
    Position,
    Promote,
    Rank,
    apply,
    legal_actions,
)
from retro.errors import Refused
from retro.play.match import play_match
from retro.play.rng import Rng
from retro.work import finish
from tests.bluered.advice.positions import position_after
from tests.effort import some, tries
from tools.bench.bluered_levels import greedy

SOLDIER, EARL, DUKE, KING = Rank


def position(blue=(), red=(), gold=(0, 0), points=(0, 0)):
    """RED is to move. Each side is a mapping from square to rank."""
    pieces = {at: Piece("blue", rank) for at, rank in dict(blue).items()}
    pieces |= {at: Piece("red", rank) for at, rank in dict(red).items()}
    purses, scores = (dict(zip(("blue", "red"), pair, strict=True)) for pair in (gold, points))
    return Position(40_000, pieces, purses, scores, "red")


def last_square(blue_rows, gold, points):
    """Soldiers everywhere but a1, with BLUE's in the top rows."""
    blue = {at: SOLDIER for at in SQUARES[1:] if at[1] < blue_rows}
    return position(blue, {at: SOLDIER for at in SQUARES if at[1] >= blue_rows}, gold, points)


def after(start, level, seed=1):
    return apply(start, finish(choose(start, level, seed)))[0]


def test_the_game_offers_every_level():
    assert BlueRed.levels == LEVELS


def test_an_unknown_level_and_a_finished_game_are_refused():
    with pytest.raises(Refused, match="no level 'grand'"):
        finish(choose(Position(40_000), "grand", 1))
    with pytest.raises(Refused, match="game is over"):
        finish(choose(Position(40_000, result="draw"), "easy", 1))


@pytest.mark.parametrize("level", some(LEVELS))
def test_a_seed_decides_the_move(level):
    moves = [finish(choose(Position(40_000), level, seed)) for seed in (1, 1, 2, 3, 4)]
    assert moves[0] == moves[1]
    assert len(set(moves)) > 1


@pytest.mark.parametrize("level", some(LEVELS))
@pytest.mark.parametrize(
    "start",
    [
        position(),
        position(gold=(999_999_999, 999_999_999), points=(999_999_999, 0)),
        position({(5, 5): KING}, gold=(0, 999_999_999)),
        position(dict.fromkeys(SQUARES[1:], KING), gold=(4, 4)),
        position(red=dict.fromkeys(SQUARES, DUKE), gold=(20_000, 20_000)),
        last_square(6, (5_000_000, 5_000_000), (0, 0)),
    ],
    ids=["penniless", "rich", "past the limit", "no move", "full", "one square"],
)
def test_an_odd_position_gets_a_legal_action(level, start):
    assert finish(choose(start, level, 1)) in set(legal_actions(start))


@pytest.mark.parametrize("level", ["normal", "hard", "expert", "baseline", "twomove"])
def test_a_king_left_open_is_taken(level):
    start = position({(5, 5): KING}, {(6, 5): KING}, gold=(3_000, 5_000))
    assert after(start, level).pieces[5, 5].side == "red"


@pytest.mark.parametrize("level", some(["normal", "hard", "expert"]))
def test_the_first_king_keeps_away_from_one_that_will_afford_a_duke_first(level):
    for seed, square in enumerate([(0, 0), (5, 0), (1, 1), (6, 6)]):
        move = finish(
            choose(position({square: KING}, gold=(1_000, 15_000), points=(8, 0)), level, seed)
        )
        assert move.rank == KING
        assert move.square not in NEIGHBOURS[square]


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize(
    "start",
    [
        last_square(6, (9_000, 9_000), (100, 101)),
        # A soldier's price would keep the gap within the limit, so only the pass wins.
        position({(0, 0): SOLDIER}, {(9, 9): KING}, gold=(0, 39_001)),
        # Only the conquest brings enough points and enough gold at once.
        position({(0, 0): KING}, {(1, 0): KING}, gold=(0, 43_000), points=(15, 0)),
    ],
    ids=["filling the board", "passing", "conquering"],
)
def test_a_win_at_once_is_taken(level, start):
    assert after(start, level).result == "red"


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_gold_is_spent_to_keep_a_losing_game_going(level):
    start = position({(0, 0): SOLDIER}, {(9, 9): KING}, gold=(0, 39_900), points=(200, 0))
    assert after(start, level).result is None


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_the_last_square_is_left_empty_while_catching_up(level):
    now = last_square(2, (0, 100), (1_000, 0))
    assert finish(choose(now, level, 1)) == Pass()
    while not now.result:
        now = apply(now, Pass())[0] if now.to_move == "blue" else after(now, level)
    assert now.result == "red"


@pytest.mark.parametrize("level", LEVELS)
def test_a_hopeless_game_is_not_dragged_out_by_passing(level):
    corners = {(0, 0): SOLDIER}, {(11, 11): SOLDIER}
    assert (
        finish(choose(position(*corners, gold=(100, 100), points=(10**6, 0)), level, 1)) != Pass()
    )
    dead_heat = last_square(6, (0, 100), (10**6, 0))
    assert isinstance(finish(choose(dead_heat, level, 1)), Place | Promote)


@pytest.mark.parametrize("level", some(["easy", "normal", "baseline"]))
def test_a_player_who_always_passes_is_beaten(level):
    now = Position(50_000)
    for turn in range(144):
        now = after(apply(now, Pass())[0], level, turn)
        if now.result or apply(now, Pass())[0].result:
            break
    assert (now.result or apply(now, Pass())[0].result) == "red"


@pytest.mark.thorough
def test_a_beginner_who_only_grabs_beats_easy():
    results = []
    for seed in range(10):
        now, chance = Position(40_000), Rng(seed)
        while not now.result:
            blue = now.to_move == "blue"
            now = apply(now, greedy(now, chance))[0] if blue else after(now, "easy", chance.next())
        results.append(now.result)
    assert results.count("blue") >= 7


@pytest.mark.parametrize("level", some(STYLES, 3))
@pytest.mark.parametrize("seed", range(tries(10)))
def test_a_piece_is_given_up_only_for_a_gain_that_the_news_tells(level, seed):
    now = position_after(seed, 60 + 3 * seed)
    now.gold[now.to_move] = 400  # for soldiers, which are the easiest to give away
    action = finish(choose(now, level, seed))
    news = turn_news(now.to_move, action, changes(now, action), apply(now, action)[0])
    assert "lost it" not in news


def test_with_only_gifts_left_the_board_is_still_filled():
    blue = dict.fromkeys(SQUARES[2:], SOLDIER)
    now = position(blue, gold=(100, 100), points=(1_000, 0))
    action = finish(choose(now, "easy", 1))
    news = turn_news("red", action, changes(now, action), apply(now, action)[0])
    assert news.endswith("lost it at once and left only 1 square to fill.")


def test_the_baseline_counts_as_its_definition_says():
    start = position({(0, 0): EARL}, {(5, 5): KING}, gold=(40_000, 5_000))
    rate = 0.15 * 142 / 144
    earl, king = 2 + 10 * rate, 8 + 1_000 * rate
    red, blue = king + 0.8 * king / 3, 0.1 * earl + 0.8 * king * 31 / 15
    assert judge(board_of(start)) == pytest.approx(red - blue)
    blue += (0.9 - 0.27) * earl
    assert judge(board_of(replace(start, to_move="blue"))) == pytest.approx(blue - red)


@pytest.mark.thorough
def test_a_short_match_goes_the_same_way_everywhere():
    """A reference, for comparing systems. Renew it when the computer is meant to change."""
    games = [outcome.game for outcome in play_match(BlueRed, ("normal", "easy"), 2, 1)]
    assert [(game.position.result, game.turns) for game in games] == [("blue", 111), ("red", 98)]
