"""Made-up maps."""

import pytest

from retro.tanks.maps.random import random_map
from retro.tanks.rules.land import ENTRY_COST, TANKS, Terrain, squares_in
from retro.tanks.rules.routes import spread

SEEDS = range(30)


@pytest.fixture(scope="module")
def lands():
    return [random_map(seed).land for seed in SEEDS]


@pytest.mark.thorough
def test_both_types_cross_any_three_without_a_shot(lands):
    for stack in map("".join, zip(lands[::3], lands[1::3], lands[2::3], strict=True)):
        for kind in TANKS:
            assert (10, 59) in spread(stack, squares_in(range(1)), set(ENTRY_COST[kind]))


@pytest.mark.thorough
def test_each_has_water_woods_ranges_houses_and_room(lands):
    for land in lands:
        assert min(map(land.count, "WFM")) >= 12 and "B" in land and land.count(".") >= 180


def test_a_seed_gives_one_map_of_its_own(lands):
    assert random_map(0).land == lands[0] and len(set(lands)) == len(SEEDS)


def test_no_bridge_leads_into_a_mountain_or_a_house(lands):
    bridges = 0
    for seed, land in enumerate(lands):
        for at in (at for at, letter in enumerate(land) if letter == Terrain.BRIDGE.value):
            bridges += 1
            near = (at - 40, at - 20, at - 1, at + 1, at + 20, at + 40)
            around = {Terrain(land[each]) for each in near if 0 <= each < len(land)}
            assert not around & {Terrain.MOUNTAIN, Terrain.BUILDING}, seed
    assert bridges
