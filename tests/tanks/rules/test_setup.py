import pytest

from retro.tanks.rules import IllegalAction
from retro.tanks.rules.army import DEFAULT_COUNTS, Army, Dice, Item
from retro.tanks.rules.land import Direction, Kind, terrain_at
from retro.tanks.rules.routes import crossing_words
from retro.tanks.rules.setup import Setup, opening

CAPITAL, WAREHOUSE, BUILDING, BRIDGE, BULLDOZER, WATER, FOREST = Item


def land(*rows, height=60):
    return "".join(row.ljust(20, ".") for row in rows).ljust(20 * height, ".")


def placed(*items, side="blue", ground=None):
    """The items in a line, from the first square of the side's region."""
    setup = Setup(side, ground or land(), DEFAULT_COUNTS)
    for x, item in enumerate(items):
        setup = setup.place(item, (x, 0 if side == "blue" else 40))
    return setup


def test_the_defaults():
    assert [Army().counts[item] for item in Item] == [1, 2, 10, 4, 8, 5, 5]
    assert Army().dice.faces == (range(2, 7), range(7), range(5))


def test_the_ranges_of_game_setup():
    def allowed(changes):
        return Army({**DEFAULT_COUNTS, **changes}).allowed

    assert allowed(dict.fromkeys(Item, 99))
    assert allowed({**dict.fromkeys(Item, 0), CAPITAL: 1, FOREST: 1})
    assert not any(allowed({item: count}) for item in Item for count in (-1, 100))
    assert not allowed({CAPITAL: 0})
    assert not allowed({WATER: 0, FOREST: 0})


def test_the_ranges_of_the_dice():
    assert all(Dice(*dice).allowed for dice in [(1, 1, 0, 0), (20, 20, 19, 19)])
    assert Dice(1, 20, 19, 19).rolls == range(1, 59)
    for dice in [(0, 6, 6, 4), (7, 6, 6, 4), (2, 21, 6, 4), (2, 6, 20, 4), (2, 6, 6, 20)]:
        assert not Army(dice=Dice(*dice)).allowed


@pytest.mark.parametrize(
    ("item", "becomes"),
    [
        (CAPITAL, ".xxxxxx"),
        (WAREHOUSE, ".xxxxxx"),
        (BUILDING, "Bxxxxxx"),
        (BRIDGE, "xx=xxxx"),
        (BULLDOZER, "M.x...W"),
        (WATER, ".xWxxR="),
        (FOREST, ".FxxxR="),
    ],
)
def test_what_goes_on_which_terrain(item, becomes):
    setup = placed(ground=land(".FWMBR="))
    for x, letter in enumerate(becomes):
        if letter == "x":
            with pytest.raises(IllegalAction, match="cannot go on"):
                setup.place(item, (x, 0))
        else:
            done = setup.place(item, (x, 0))
            assert terrain_at(done.land, (x, 0)).value == letter
            assert done.left == {**DEFAULT_COUNTS, item: DEFAULT_COUNTS[item] - 1}
    assert setup == placed(ground=land(".FWMBR="))


@pytest.mark.parametrize(
    ("side", "inside", "outside", "turret"),
    [("blue", 19, 20, Direction.S), ("pink", 40, 39, Direction.N)],
)
def test_a_side_builds_at_home_and_its_tanks_face_the_enemy(side, inside, outside, turret):
    setup = placed(side=side)
    assert setup.place(WATER, (19, inside)).pieces[19, inside].turret is turret
    for square in [(0, outside), (20, inside), (-1, inside)]:
        with pytest.raises(IllegalAction, match="outside your own region"):
            setup.place(BULLDOZER, square)


@pytest.mark.parametrize("item", Item)
def test_nothing_goes_on_a_piece(item):
    with pytest.raises(IllegalAction, match="occupied by a water tank"):
        placed(WATER).place(item, (0, 0))


def test_no_more_is_placed_than_was_chosen():
    with pytest.raises(IllegalAction, match="No capitals are left"):
        placed(CAPITAL, CAPITAL)


def test_undo_takes_back_pieces_and_nothing_else():
    for item in (CAPITAL, WAREHOUSE, WATER, FOREST):
        assert placed(item).take_back((0, 0)) == placed()
    for item, letter in ((BUILDING, "."), (BULLDOZER, "."), (BRIDGE, "W")):
        with pytest.raises(IllegalAction, match="Only a tank, capital or warehouse"):
            placed(item, ground=land(letter)).take_back((0, 0))


def test_done_needs_a_capital_and_a_tank_or_a_warehouse():
    with pytest.raises(IllegalAction, match="capital"):
        placed(WATER, WAREHOUSE).check_done()
    with pytest.raises(IllegalAction, match="tank or a warehouse"):
        placed(CAPITAL, BUILDING).check_done()


def test_the_battle_joins_both_setups_and_tanks_with_no_warehouse_are_forfeited():
    blue = placed(CAPITAL, WAREHOUSE, BUILDING)
    pink = placed(CAPITAL, FOREST, BULLDOZER, side="pink")
    assert (blue.forfeited, pink.forfeited) == (0, 9)
    start = opening(blue, pink)
    assert (start.to_move, start.points, len(start.pieces)) == ("blue", 0, 4)
    assert start.land == land("..B", *[""] * 39, "..M")
    assert [list(stock.values()) for stock in start.reserve.values()] == [[5, 5], [0, 0]]


def test_tanks_not_placed_are_the_reserve_and_capitals_not_placed_do_not_count():
    setup = Setup("blue", land(), {**DEFAULT_COUNTS, CAPITAL: 9})
    for x, item in enumerate([CAPITAL, WAREHOUSE, WATER, WATER]):
        setup = setup.place(item, (x, 0))
    start = opening(setup, placed(CAPITAL, WATER, side="pink"))
    assert start.reserve["blue"] == {Kind.WATER: 3, Kind.FOREST: 5}
    assert start.count("blue", Kind.CAPITAL) == 1


@pytest.mark.parametrize(
    ("rows", "closed"),
    [
        ((".M", "MM"), True),
        ((".B", "BB"), False),
        ((".M", "M."), False),  # a diagonal shot gets in
        (("", "W" * 20), False),  # forest tanks fire across the river
        ((".M", ".M", "..M", "MFM"), True),  # only forest tanks get into the pocket
        ((".M", ".M", "..M", "MBM"), False),  # a building at its mouth can be shot away
    ],
)
def test_a_building_must_be_open_to_both_tank_types(rows, closed):
    setup = placed(CAPITAL, ground=land(*rows))
    assert setup.closed_buildings() == ([(0, 0)] if closed else [])


@pytest.mark.parametrize(
    ("wall", "words"),
    [
        ("M" * 20, "No tank"),
        ("W" * 20, "Only water"),
        ("F" * 20, "Only forest"),
        ("W" * 19 + "=", "Both"),
        ("M" * 19 + "B", "Both"),
    ],
)
def test_who_can_cross(wall, words):
    assert crossing_words(land("", wall, height=20)).startswith(words)
