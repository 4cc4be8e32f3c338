from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.tanks.rules import End, Fire, Move, Roll, Undo, scope
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import SIDES, TANKS, Direction, Kind, Terrain, can_stand, terrain_at
from retro.tanks.rules.routes import way_to, within_reach
from tests.effort import tries
from tests.file_kit import check_illegal, played, random_play

# Each side has a capital and a tank far from where the tests fight.
START = (
    "game tanks; piece blue capital t1; piece blue water s1;"
    "piece pink capital t60; piece pink water s60;"
)
DEPOT = "piece blue warehouse c2; reserve blue water 1; reserve blue forest 2;"


def after(lines):
    return played(START + lines).state()


def row(number, letters):
    return f"row {number} {letters.ljust(20, '.')};"


def test_the_prince_rolls_first_and_points_do_not_carry_over():
    for lines, expected in {
        "moves": ("blue", 0),
        "moves; roll 9": ("blue", 9),
        "moves; roll 9; end": ("pink", 0),
        "moves; roll 9; end; roll 58; end; roll 1": ("blue", 1),
        "moves; roll 2; move s1 s; move s2 s": ("pink", 0),
    }.items():
        state = after(lines)
        assert (state["to_move"], state["points"]) == expected


@pytest.mark.parametrize(
    ("letter", "water", "forest"),
    [(".", 1, 1), ("F", 0, 2), ("W", 2, 0), ("M", 0, 0), ("B", 0, 0), ("R", 2, 2), ("=", 1, 1)],
)
def test_what_each_terrain_costs_to_drive_or_deploy_onto(letter, water, forest):
    for kind, cost in (("water", water), ("forest", forest)):
        start = f"{row(3, '..' + letter)} {DEPOT} piece blue {kind} b3; moves; roll 9;"
        for action in ("move b3 e", f"deploy c2 {kind} s"):
            if cost:
                state = after(start + action)
                assert (state["pieces"]["c3"], state["points"]) == (f"blue {kind} s", 9 - cost)
            else:
                check_illegal(START + start + action, f"{kind} tank cannot enter")


@pytest.mark.parametrize(("way", "end"), [("n", "e4"), ("e", "f5"), ("s", "e6"), ("w", "d5")])
def test_a_move_keeps_the_turret(way, end):
    pieces = after(f"piece blue forest e5 nw; moves; roll 5; move e5 {way}")["pieces"]
    assert (pieces[end], pieces.get("e5")) == ("blue forest nw", None)


@pytest.mark.parametrize(("kind", "points"), [("water", 9), ("forest", 6)])
@pytest.mark.parametrize(("way", "turret"), [("cw", "se"), ("ccw", "sw")])
def test_turrets_turn_45_degrees_and_only_forest_tanks_pay(kind, points, way, turret):
    state = after(f"piece blue {kind} e5 n; moves; roll 9" + f"; turn e5 {way}" * 3)
    assert (state["pieces"]["e5"], state["points"]) == (f"blue {kind} {turret}", points)


@pytest.mark.parametrize(("letter", "left"), [*zip(".FWRMB=", ".FWRMRW", strict=True)])
def test_what_a_shot_does_to_each_terrain(letter, left):
    lines = f"{row(30, letter)} piece blue water a1 s; piece pink water a60; moves; roll 3; fire a1"
    state = after(lines)
    assert (state["rows"][29][0], state["points"]) == (left, 2)
    assert ("a60" in state["pieces"]) == (letter in "MB=")


@pytest.mark.parametrize("way", Direction)
def test_a_shot_takes_only_the_first_piece_in_its_line(way):
    near, far = (f"{chr(ord('j') + n * way.dx)}{30 + n * way.dy}" for n in (3, 5))
    tanks = f"piece blue water j30 {way.name}; piece pink water {near}; piece pink forest {far};"
    pieces = after(tanks + "moves; roll 2; fire j30")["pieces"]
    assert (near in pieces, far in pieces) == (False, True)


def test_a_shot_at_the_edge_costs_a_point_and_does_not_wrap():
    start = "piece blue water t5 e; piece pink water a5; piece pink water a6; moves; roll 3"
    assert after(start + "; fire t5") == {**after(start), "points": 2}


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(
    ("kind", "ground", "left"),
    [("water", "=", "="), ("forest", "F", "F"), ("capital", ".", "R"), ("warehouse", ".", "R")],
)
def test_what_a_hit_leaves_whoever_owned_it(side, kind, ground, left):
    target = f"{row(9, ground)} piece {side} {kind} a9;"
    state = after(target + "piece blue water a1; moves; roll 3; fire a1")
    assert (state["pieces"].get("a9"), state["rows"][8][0], state["result"]) == (None, left, None)


def test_a_shot_from_a_bridge_spares_that_bridge():
    assert after(f"{row(5, '=')} piece blue water a5; moves; roll 3; fire a5")["rows"][4][0] == "="


def test_a_diagonal_shot_passes_between_mountains():
    tanks = "piece blue water a1 se; piece pink water c3;"
    assert "c3" not in after(f"{row(1, '.M')}{row(2, 'M')}{tanks} moves; roll 2; fire a1")["pieces"]


def test_the_scope_tells_what_a_shot_would_hit():
    position = played(START + row(4, "B") + "moves").position
    shot = scope(position, (0, 0), Direction.S)
    assert (shot.path, shot.hit) == (((0, 1), (0, 2), (0, 3)), Terrain.BUILDING)
    assert scope(position, (18, 0), Direction.S).hit == position.pieces[18, 59]
    assert scope(position, (5, 5), Direction.N).hit is None


def test_warehouses_share_a_reserve_and_its_tanks_face_the_enemy():
    depots = "piece pink warehouse c50; piece pink warehouse h50; reserve pink forest 2;"
    state = after(depots + "start pink; moves; roll 5; deploy c50 forest s; deploy h50 forest w")
    assert (state["pieces"]["c51"], state["pieces"]["g50"]) == ("pink forest n", "pink forest n")
    assert state["reserve"]["pink"] == {"water": 0, "forest": 0}


def test_the_reserve_is_lost_with_the_last_warehouse():
    start = "piece pink warehouse s50; piece pink warehouse s51; reserve pink water 7;"
    for shots, left in ((1, 7), (2, 0)):
        state = after(start + "moves; roll 5" + "; fire s1" * shots)
        assert (state["reserve"]["pink"]["water"], state["result"]) == (left, None)


@pytest.mark.parametrize(
    ("lines", "result"),
    [
        ("piece blue water t9 s; moves; roll 5; fire t9", "blue"),
        ("piece blue water t9 n; moves; roll 5; fire t9", "pink"),
        ("piece blue water t9 s; piece pink capital a60; moves; roll 5; fire t9", None),
        ("moves; roll 1; fire s1", "blue"),
        ("piece pink warehouse a60; moves; roll 5; fire s1", "blue"),
        ("piece pink warehouse a60; reserve pink forest 1; moves; roll 5; fire s1", None),
        ("piece pink warehouse s50; reserve pink water 1; moves; roll 5; fire s1; fire s1", "blue"),
        ("moves; roll 5; resign", "pink"),
        ("start pink; moves; roll 5; resign", "blue"),
        ("moves; roll 5; draw", "draw"),
    ],
)
def test_the_endings(lines, result):
    state = after(lines)
    assert state["result"] == result
    assert not result or (state["to_move"], state["points"]) == (None, 0)


def test_undo_returns_to_this_turns_roll_and_never_further():
    start = (
        f"{row(9, 'B')}{DEPOT} piece blue forest a1; moves; roll 1; move s1 s; roll 4; end; roll 9"
    )
    deeds = "; fire a1; deploy c2 water e; turn a1 cw; move a1 e"
    for undone in ("; undo", deeds + "; undo", deeds + "; undo; undo" + deeds + "; undo"):
        assert after(start + undone) == after(start)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        *((f"moves; {word}", "start with a roll") for word in ("fire s1", "end", "resign", "draw")),
        ("moves; roll 1; move s1 s; undo", "princess's turn must start with a roll"),
        ("moves; roll 5; roll 5", "have been rolled"),
        ("moves; roll 0", "from 1 to 58"),
        ("moves; roll 59", "from 1 to 58"),
        ("moves; roll 5; move s1 sw", "never diagonally"),
        ("moves; roll 5; move s1 n", "edge"),
        ("piece blue water t5; moves; roll 5; move t5 e", "edge"),
        ("moves; roll 5; move s1 e", "occupied by a capital"),
        ("piece pink forest s2; moves; roll 5; move s1 s", "occupied by a forest tank"),
        (DEPOT + "moves; roll 5; deploy c2 water e; move d2 w", "occupied by a warehouse"),
        (row(2, "R") + "piece blue water a1; moves; roll 1; move a1 s", "takes 2 points"),
        (row(3, "..R") + DEPOT + "moves; roll 1; deploy c2 water s", "takes 2 points"),
        ("moves; roll 5; fire a1", "no tank"),
        ("moves; roll 5; fire t1", "capital is not a tank"),
        ("moves; roll 5; turn s60 cw", "belongs to the princess"),
        ("moves; roll 5; fire u1", "not a square from a1 to t60"),
        ("moves; roll 5; fire a61", "not a square from a1 to t60"),
        (DEPOT + "moves; roll 5; deploy t1 water s", "only from a warehouse"),
        (DEPOT + "moves; roll 5; deploy c2 water se", "never diagonally"),
        (DEPOT + "start pink; moves; roll 5; deploy c2 water s", "belongs to the prince"),
        (DEPOT + "moves; roll 5; deploy c2 water s; deploy c2 water e", "no water tank in reserve"),
        ("moves; roll 5; fire s1; undo", "game is over"),
    ],
)
def test_an_illegal_action(lines, reason):
    check_illegal(START + lines, reason)


def test_each_side_rolls_the_sum_of_its_own_three_uniform_dice():
    game = played(START + "moves")
    game.dice["pink"] = Dice(20, 20, 0, 0)
    rolls = Counter(game.roll().points for _ in range(17_500))
    ways = Counter(a + b + c for a in range(2, 7) for b in range(7) for c in range(5))
    assert rolls.keys() == ways.keys()
    assert all(abs(rolls[total] - 100 * n) < 40 * n**0.5 for total, n in ways.items())
    game.play(Roll(1))
    game.play(End())
    assert game.roll() == Roll(20)


def test_undo_does_not_change_a_later_roll():
    def rolls(*deeds):
        game = played(START + "moves", seed=7)
        for action in (game.roll(), *deeds, End()):
            game.play(action)
        return [game.roll() for _ in range(9)]

    assert rolls() == rolls(Move((18, 0), Direction.S), Undo(), Undo())


def test_the_way_to_each_square_within_reach_costs_what_it_says():
    record = f"{START}{row(1, '.RW')}{row(2, '.M.')} piece blue water a1; moves; roll 5"
    costs = within_reach(played(record).position, (0, 0), Kind.WATER)
    assert (costs[1, 0], costs[2, 0], costs[2, 1], costs.get((1, 1))) == (2, 4, 5, None)
    for end, cost in costs.items():
        game = played(record)
        for square, way in way_to((0, 0), end, costs):
            game.play(Move(square, way))
        assert (end in game.position.pieces, game.position.points) == (True, 5 - cost)


@settings(max_examples=tries(20))
@given(st.integers(0, 2**32), st.text(".FWMBR=", min_size=20, max_size=20))
def test_in_any_battle_only_a_shot_changes_the_land_or_the_armies(seed, letters):
    def tanks(position):
        return [position.count(s, k) + position.reserve[s][k] for s in SIDES for k in TANKS]

    enemy = "piece pink warehouse c6; reserve pink water 4; reserve pink forest 4;"
    game = played(f"{START}{row(4, letters)}{DEPOT}{enemy} moves", seed)
    for before, action in random_play(game, seed, 300):
        now = game.position
        assert all(can_stand(p.kind, terrain_at(now.land, at)) for at, p in now.pieces.items())
        assert bool(now.result) == any(now.lacks(side) for side in SIDES)
        assert (now.points == 0) == (now.to_move != before.to_move)
        if isinstance(action, Fire):
            assert now.points == before.points - 1 or now.result
            assert len(before.pieces) - len(now.pieces) in (0, 1)
            assert sum(map(str.__ne__, now.land, before.land)) <= 1
        elif action != Undo():
            assert (now.land, tanks(now)) == (before.land, tanks(before))
