"""What the aids say is held to trying every action."""

import pytest

from retro.bluered.advice.forecast import forecast
from retro.bluered.advice.outlook import (
    can_conquer,
    changes,
    contested,
    gold_ending,
    in_danger,
    income,
    price,
    worst_threat,
)
from retro.bluered.advice.words import threat_wordings
from retro.bluered.rules import (
    NEIGHBOURS,
    SIDES,
    SQUARES,
    Pass,
    Piece,
    Place,
    Position,
    Rank,
    apply,
    legal_actions,
)
from retro.play.rng import Rng
from retro.work import finish
from tests.bluered.advice.positions import position_after
from tests.effort import some, tries
from tests.file_kit import played


@pytest.mark.parametrize("seed", some(range(5)))
def test_a_piece_can_be_taken_exactly_if_some_action_takes_it(seed):
    position = position_after(seed, 30 + 20 * seed)
    taken = {
        square
        for action in legal_actions(position)
        for conquest in apply(position, action)[1]
        if conquest.side == position.to_move
        for square in conquest.squares
    }
    assert taken and {at for at in position.pieces if can_conquer(position, at)} == taken


def test_real_conquests_real_losses_and_flips_are_told_apart():
    pieces = ["blue king a1", "red soldier b2", "red king l12", "blue soldier k11"]
    pieces += ["blue king e6", "red soldier f6", "red king g6"]
    position = played(
        "game bluered\nlimit 30000\n" + "".join(f"piece {p}\n" for p in pieces)
    ).position
    assert changes(position, Pass())[:3] == (((1, 1),), ((10, 10),), ())
    assert contested(position) == {(5, 5)}


@pytest.mark.parametrize("seed", range(tries(20)))
def test_every_sum_is_of_neighbours_and_reaches_its_figure(seed):
    position, told = position_after(seed, 40 + 3 * seed), 0
    for action in [*legal_actions(position)][::12]:
        after = apply(position, action)[0]
        for square, side, parts in changes(position, action).sums:
            assert after.pieces[square].side == side and set(parts) <= set(NEIGHBOURS[square])
            assert all(after.pieces[at].rank.points == points for at, points in parts.items())
            assert sum(parts.values()) >= after.pieces[square].rank.lost_at
            told += 1
    assert told


@pytest.mark.parametrize("seed", range(tries(20)))
def test_no_reply_to_a_pass_takes_more_than_the_worst_threat(seed):
    position = position_after(seed, 30 + 3 * seed)
    side, waited = position.to_move, apply(position, Pass())[0]
    own = {at for at, piece in position.pieces.items() if piece.side == side} - contested(position)
    hauls = {}
    for action in legal_actions(waited):
        boards = waited.pieces, apply(waited, action)[0].pieces
        hauls[action] = {at for at in own if any(board[at].side != side for board in boards)}
    threat = worst_threat(position)
    assert set(threat.squares) == hauls[threat.action]
    assert price(position, threat.squares) == max(price(position, at) for at in hauls.values())
    assert set(in_danger(position)) == set().union(*hauls.values())


@pytest.mark.parametrize("seed", range(tries(20)))
@pytest.mark.parametrize("more_gold", [0, 28_000])
def test_the_forecast_is_what_passing_brings(seed, more_gold):
    now = position_after(seed, 50 + 3 * seed)
    now.gold["red"] = now.gold["blue"] + more_gold
    told, room, moves = forecast(now), len(SQUARES) - len(now.pieces), 0
    while not now.result and moves < room:
        now, moves = apply(now, Pass())[0], moves + 1
    assert told == (bool(now.result), moves, now.points)
    assert now.result in (None, told.leader)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("", None),
        ("gold red 30000\npoints red 50", None),  # a king leaves the gap 1,000 short of the limit
        ("gold red 31001\npoints red 50", (0, {"red"})),
        ("gold red 31001\npoints red 4", (0, {"blue"})),
        ("gold blue 4\ngold red 29500\npoints red 50\npiece red king a1", (1, {"red"})),
        ("gold blue 45001\npoints blue 3", (0, {"blue"})),
    ],
)
def test_the_gold_warning(lines, expected):
    assert finish(gold_ending(played(f"game bluered\nlimit 30000\n{lines}\n").position)) == expected


def test_income_is_what_passing_pays():
    chance, position, flipped = Rng(1), Position(50_000), 0
    for _ in range(60):
        square = chance.choice([at for at in SQUARES[:72] if at not in position.pieces])
        position = apply(position, Place(Rank.SOLDIER, square))[0]
        after, conquests = apply(position, Pass())
        after = apply(after, Pass())[0]
        flipped += bool(conquests)
        for side in SIDES:
            paid = (
                after.points[side] - position.points[side],
                after.gold[side] - position.gold[side],
            )
            assert income(position, side) == paid
    assert flipped


def test_a_warning_names_a_piece_beside_the_move_before_one_that_falls_anyway():
    blue = {(0, 0): Rank.SOLDIER, (9, 9): Rank.EARL}
    pieces = {at: Piece("blue", rank) for at, rank in blue.items()}
    position = Position(40_000, pieces | {(9, 10): Piece("red", Rank.DUKE)})
    words = threat_wordings(position, worst_threat(position))
    assert words[0].endswith("take the soldier on A1 and an earl")
