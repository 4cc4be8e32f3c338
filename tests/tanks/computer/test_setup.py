"""The computer's Map Setup, on shipped maps and on awkward ones that a player might draw."""

import pytest

from retro.play.rng import Rng
from retro.storage.home import shipped
from retro.tanks.computer import set_up
from retro.tanks.mapfile import load_map
from retro.tanks.rules import IllegalAction
from retro.tanks.rules.army import DEFAULT_COUNTS, MOST, Item
from retro.tanks.rules.land import (
    DIRECTIONS,
    HOME_ROWS,
    SIDES,
    TANKS,
    Kind,
    Terrain,
    on_land,
    squares_in,
    step,
    terrain_at,
)
from retro.tanks.rules.routes import closed_to_fire, crossers
from retro.tanks.rules.setup import Setup
from retro.work import finish
from tests.effort import some, tries

MAPS = {path.stem: load_map(path).land for path in sorted(shipped("saves").glob("*.MAP"))}
PLAIN = "." * 400
NOTHING = dict.fromkeys(Item, 0) | {Item.CAPITAL: 1}


def camp(home, counts=DEFAULT_COUNTS, level="hard", side="blue", seed=1, neutral=PLAIN):
    land = home + neutral + PLAIN if side == "blue" else PLAIN + neutral + home
    done = finish(set_up(Setup(side, land, counts), level, seed))
    done.check_done()
    return done


def where(setup, *kinds):
    return [square for square, piece in setup.pieces.items() if piece.kind in kinds]


def beside_capital(setup):
    near = (step(where(setup, Kind.CAPITAL)[0], way) for way in DIRECTIONS)
    return [terrain_at(setup.land, square) for square in near if on_land(setup.land, square)]


@pytest.mark.thorough
@pytest.mark.parametrize("name", MAPS)
def test_a_shipped_map_is_left_open_to_fire_and_to_both_tank_types(name):
    for side in SIDES:
        for level in ("easy", "normal", "hard"):
            done = camp(MAPS[name], level=level, side=side, neutral=MAPS["PASS"])
            assert done.closed_buildings() == []
            assert crossers(done.land) == list(TANKS)
            assert len(where(done, Kind.WAREHOUSE)) == 2
            assert len(where(done, *TANKS)) == 8
            assert done.reserve == dict.fromkeys(TANKS, 1)


def test_hard_walls_its_capital_in_at_the_back_and_screens_the_gap():
    done = camp(PLAIN)
    assert where(done, Kind.CAPITAL)[0][1] < 4
    assert [t for t in beside_capital(done) if t is not Terrain.MOUNTAIN] == [Terrain.BUILDING]
    assert done.land.count("B") == 10


def test_bridges_span_a_river_and_no_puddle():
    river = "." * 200 + "W" * 40 + "." * 160
    done = camp(river)
    assert done.land[200:220] == done.land[220:240]
    assert done.land.count("=") == 4
    assert "=" not in camp("." * 210 + "W" + "." * 189).land


def test_a_seed_decides_the_setup():
    assert camp(PLAIN, seed=5) == camp(PLAIN, seed=5) != camp(PLAIN, seed=6)


def test_the_biggest_army_is_open_to_fire_and_loses_no_tank():
    done = camp(MAPS["FARMS"], dict.fromkeys(Item, MOST))
    assert done.closed_buildings() == []
    assert len(where(done, Kind.CAPITAL)) == 99
    assert len(where(done, *TANKS)) + sum(done.reserve.values()) == 198


def test_with_no_warehouse_every_tank_is_placed():
    counts = {**DEFAULT_COUNTS, Item.WAREHOUSE: 0, Item.WATER_TANK: 99, Item.FOREST_TANK: 99}
    assert len(where(camp(MAPS["ISLES"], counts, side="pink"), *TANKS)) == 198


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(
    ("home", "counts"),
    [
        pytest.param("M" * 400, DEFAULT_COUNTS, id="all mountain"),
        pytest.param("F" * 400, DEFAULT_COUNTS, id="all forest"),
        pytest.param("B" * 400, DEFAULT_COUNTS, id="all buildings"),
        pytest.param("R" * 400, DEFAULT_COUNTS, id="all rubble"),
        pytest.param("W" * 210 + "." + "W" * 189, DEFAULT_COUNTS, id="one island"),
        pytest.param(
            "M" * 60 + "." * 280 + "M" * 60,
            NOTHING | {Item.BULLDOZER: 3, Item.WATER_TANK: 1},
            id="just enough bulldozers for a wall",
        ),
        pytest.param(
            "F" * 210 + "..." + "F" * 187,
            NOTHING | {Item.CAPITAL: 99, Item.WATER_TANK: 1},
            id="more capitals than plain squares",
        ),
        pytest.param(
            "W" * 210 + "." + "W" * 189,
            NOTHING | {Item.BRIDGE: 1, Item.FOREST_TANK: 1},
            id="a bridge for the only tank to stand on",
        ),
    ],
)
@pytest.mark.thorough
def test_an_awkward_map_still_gets_an_open_capital(side, home, counts):
    assert camp(home, counts, side=side).closed_buildings() == []


def test_a_capital_that_cannot_be_opened_is_placed_all_the_same():
    done = camp("M" * 60 + "." * 280 + "M" * 60, NOTHING | {Item.WATER_TANK: 1})
    assert done.closed_buildings() == where(done, Kind.CAPITAL)


@pytest.mark.parametrize("home", some(["W" * 400, "=" * 400, "." + "M" * 399]))
def test_a_map_with_no_room_is_refused(home):
    with pytest.raises(IllegalAction, match="prince's map has no room for a capital and a tank"):
        camp(home, NOTHING | {Item.WATER_TANK: 1, Item.BRIDGE: 4})


@pytest.mark.parametrize("seed", range(tries(16)))
def test_any_army_on_any_map_is_open_if_one_plain_square_is(seed):
    chance = Rng(seed)
    letters = "." + chance.choice(("FWMBR=", "MMM.", "WWFFM", "....MM"))
    home = "".join(chance.choice(letters) for _ in range(400))
    counts = {item: chance.choice((0, 1, 3, 30)) for item in Item}
    counts[Item.CAPITAL] += 1
    counts[chance.choice((Item.WATER_TANK, Item.FOREST_TANK))] += 1
    side = chance.choice(SIDES)
    bare = Setup(side, home + PLAIN + home, counts)
    sites = [at for at in squares_in(HOME_ROWS[side]) if terrain_at(bare.land, at) is Terrain.PLAIN]
    assert len(closed_to_fire(bare.land, side, sites)) < len(sites)
    assert camp(home, counts, side=side, seed=seed).closed_buildings() == []
