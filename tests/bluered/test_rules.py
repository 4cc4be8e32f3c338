import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.bluered.game import BlueRed
from retro.bluered.rules import (
    SQUARES,
    IllegalAction,
    Pass,
    Place,
    Promote,
    Rank,
    apply,
    legal_actions,
)
from retro.play.record_line import square_name
from tests.effort import tries
from tests.file_kit import check_illegal, played, random_play

START = "game bluered; limit 40000;"
ROUND_F6 = ["e5", "f5", "g5", "e6", "g6", "e7", "f7", "g7"]


def after(lines):
    return played(START + lines).state()


def test_a_new_game():
    state = BlueRed.new(1).state()
    assert (state["to_move"], state["pieces"], state["result"]) == ("blue", {}, None)
    assert state["gold"] == {"blue": 15_000, "red": 15_000}
    assert state["points"] == {"blue": 0, "red": 0}


def test_the_limit_is_drawn_from_30000_to_50000():
    limits = [BlueRed.new(seed).position.limit for seed in range(1000)]
    assert 30_000 <= min(limits) < 30_200
    assert 49_800 < max(limits) <= 50_000


@pytest.mark.parametrize(
    ("rank", "points", "gold", "cost"),
    [("soldier", 1, 1, 5), ("earl", 2, 10, 500), ("duke", 4, 100, 5000), ("king", 8, 1000, 15_000)],
)
def test_a_rank_costs_and_pays_its_owner_on_the_owners_turn(rank, points, gold, cost):
    state = after(f"moves; place {rank} l12; pass; pass")
    assert state["pieces"] == {"l12": f"blue {rank}"}
    assert state["gold"] == {"blue": 15_000 - cost + 2 * gold, "red": 15_000}
    assert state["points"] == {"blue": 2 * points, "red": 0}


@pytest.mark.parametrize(
    ("old", "new", "gold"),
    [("soldier", "earl", 14_510), ("earl", "duke", 10_100), ("duke", "king", 1000)],
)
def test_promotion_is_one_rank_at_the_full_cost(old, new, gold):
    state = after(f"piece blue {old} a1; moves; promote a1")
    assert (state["pieces"], state["gold"]["blue"]) == ({"a1": f"blue {new}"}, gold)


@pytest.mark.parametrize(
    ("mover", "rank", "enough", "too_few"),
    [
        ("blue", "soldier", "soldier soldier", "soldier"),
        ("blue", "earl", "earl earl", "earl soldier"),
        ("blue", "duke", "soldier " * 8, "duke earl soldier"),
        ("blue", "king", "king duke", "king earl soldier"),
        ("red", "soldier", "soldier soldier", "soldier"),
        ("red", "earl", "earl earl", "earl"),
        ("red", "duke", "duke duke", "duke"),
        ("red", "king", "king king", "king"),
    ],
)
def test_a_piece_falls_to_the_points_round_it_on_either_sides_turn(mover, rank, enough, too_few):
    for ranks, owner in ((enough, "blue"), (too_few, "red")):
        ring = "".join(
            f"piece blue {r} {at};" for r, at in zip(ranks.split(), ROUND_F6, strict=False)
        )
        state = after(f"start {mover}; piece red {rank} f6; {ring} moves; pass")
        assert state["pieces"]["f6"] == f"{owner} {rank}"


def test_only_the_eight_neighbours_count_and_the_board_does_not_wrap():
    kings = "".join(f"piece blue king {at};" for at in ("c2", "a4", "l1", "l2"))
    assert after(f"piece red soldier a2; {kings} moves; pass")["pieces"]["a2"] == "red soldier"


def test_own_neighbours_are_no_defence():
    state = after("piece red soldier b1; piece red king c1; moves; place earl a1")
    assert state["pieces"]["b1"] == "blue soldier"


def test_conquest_does_not_cascade_within_a_turn():
    game = "piece red earl b1; piece red soldier c1; moves; place duke a1"
    assert after(game)["pieces"] == {"a1": "blue duke", "b1": "blue earl", "c1": "red soldier"}
    assert after(game + "; pass")["pieces"]["c1"] == "blue soldier"


def test_the_mover_conquers_before_it_can_lose():
    state = after("piece red earl b1; piece blue soldier c1; moves; place duke a1")
    assert state["pieces"]["c1"] == "blue soldier"


def test_a_piece_that_walks_in_is_lost_and_not_paid_for():
    state = after("piece red earl b1; moves; place soldier a1")
    assert state["pieces"]["a1"] == "red soldier"
    assert (state["gold"], state["points"]["blue"]) == ({"blue": 14_995, "red": 15_000}, 0)


def test_losses_do_not_cascade_either():
    state = after("piece red duke a1; piece blue earl b1; piece blue soldier c1; moves; pass")
    assert (state["pieces"]["b1"], state["pieces"]["c1"]) == ("red earl", "blue soldier")


def test_a_piece_between_strong_neighbours_changes_hands_once_every_turn():
    game = "piece blue king a1; piece red soldier b1; piece red king c1; moves"
    owners = [after(game + "; pass" * turns)["pieces"]["b1"] for turns in (1, 2, 3)]
    assert owners == ["blue soldier", "red soldier", "blue soldier"]


def test_a_conquered_piece_pays_at_once():
    state = after("piece red earl b1; moves; place duke a1")
    assert (state["points"]["blue"], state["gold"]["blue"]) == (6, 10_110)


def test_passes_do_not_end_the_game():
    state = after("moves" + "; pass" * 5)
    assert (state["result"], state["to_move"]) == (None, "red")


@pytest.mark.parametrize(("red", "result"), [(143, "blue"), (144, "draw"), (145, "red")])
def test_a_full_board_ends_it_and_points_decide(red, result):
    board = "".join(f"piece blue soldier {square_name(at)};" for at in SQUARES[1:])
    assert after(f"{board} moves; pass")["result"] is None
    state = after(f"points red {red}; {board} moves; place soldier a1")
    assert (state["result"], state["to_move"]) == (result, None)


@pytest.mark.parametrize("rich", ["blue", "red"])
def test_a_gap_of_more_than_the_limit_ends_it_and_the_poorer_can_win(rich):
    poor = "red" if rich == "blue" else "blue"
    for gold, result in ((55_000, None), (55_001, poor)):
        assert after(f"gold {rich} {gold}; points {poor} 1; moves; pass")["result"] == result


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("gold blue 4; moves; place soldier a1", "the soldier costs 5, and you have 4"),
        ("gold blue 499; piece blue soldier a1; moves; promote a1", "the earl costs 500"),
        ("moves; place soldier a1; place earl a1", "occupied"),
        ("piece blue soldier a1; moves; place earl a1", "occupied"),
        ("moves; promote a1", "no piece"),
        ("piece red soldier a1; moves; promote a1", "belongs to RED"),
        ("piece blue king a1; moves; promote a1", "king cannot be promoted"),
        ("moves; place soldier m1", "not a square from a1 to l12"),
        ("moves; place soldier a13", "not a square from a1 to l12"),
        ("moves; place queen a1", "not one of soldier, earl, duke, king"),
        ("gold red 99999; moves; pass; pass", "game is over"),
    ],
)
def test_an_illegal_action(lines, reason):
    check_illegal(START + lines, reason)


@settings(max_examples=tries(5))
@given(st.integers(0, 2**32))
def test_in_any_game_pieces_stay_and_the_books_balance(seed):
    game = BlueRed.new(seed)
    for before, action in random_play(game, seed, 400):
        now, mover = game.position, before.to_move
        touched = set() if action == Pass() else {action.square}
        assert now.pieces.keys() == before.pieces.keys() | touched
        assert all(
            now.pieces[at].rank is before.pieces[at].rank for at in now.pieces.keys() - touched
        )
        own = [piece.rank for piece in now.pieces.values() if piece.side == mover]
        cost = sum(now.pieces[at].rank.cost for at in touched)
        assert cost <= before.gold[mover]
        pay = sum(rank.gold for rank in own) - cost
        assert now.gold == {**before.gold, mover: before.gold[mover] + pay}
        assert now.points[mover] - before.points[mover] == sum(rank.points for rank in own)
    assert game.position.result


def test_the_listed_actions_are_exactly_those_allowed():
    game = BlueRed.new(5)
    every = [Pass(), *map(Promote, SQUARES), *(Place(r, at) for r in Rank for at in SQUARES)]
    for position, _ in list(random_play(game, 5, 60))[::15]:
        listed = set(legal_actions(position))
        for action in every:
            if action in listed:
                apply(position, action)
            else:
                with pytest.raises(IllegalAction):
                    apply(position, action)
