"""The maps and saved games that come with Tank Regime."""

from itertools import product

import pytest

from retro.play.game import HUMAN
from retro.play.savefile import unpack_game
from retro.storage.home import dos_name, shipped
from retro.tanks.computer import plan_turn
from retro.tanks.game import Battle
from retro.tanks.mapfile import load_map
from retro.tanks.rules import End, Roll, apply
from retro.tanks.rules.land import COLUMNS, ENEMY, ENTRY_COST, REGION_ROWS, TANKS, Terrain
from retro.tanks.rules.routes import closed_to_fire, spread
from retro.work import finish
from tests.effort import some
from tools.maps.__main__ import files

FOLDER = shipped("saves")
MAPS = {path.stem: load_map(path) for path in sorted(FOLDER.glob("*.MAP"))}
SAVES = sorted(path.name for path in FOLDER.glob("*.SAV"))


@pytest.mark.thorough
def test_the_files_are_what_their_sources_make():
    made = (path for path in FOLDER.glob("[A-Z]*.[A-Z]*") if path.suffix != ".SCN")
    assert {path.name: path.read_bytes() for path in made} == files()


def test_each_edition_has_its_share(home):
    entries = home.entries("saves")
    for suffix, counts in {".MAP": (6, 12), ".SAV": (1, 3)}.items():
        locked = [entry.registered_only for name, entry in entries.items() if name.endswith(suffix)]
        assert (locked.count(False), locked.count(True)) == counts


def test_every_map_has_a_dos_name_and_a_title_of_its_own():
    assert [dos_name(name) for name in MAPS] == list(MAPS)
    assert len({region.title for region in MAPS.values()} - {""}) == 18


@pytest.mark.parametrize("kind", TANKS)
def test_a_tank_crosses_any_three_maps_in_any_order_without_a_shot(kind):
    tops, bottoms = {}, {}
    for name, region in MAPS.items():
        road = spread(region.land, [(5, 0)], set(ENTRY_COST[kind]))
        tops[name], bottoms[name] = ({x for x, y in road if y == e} for e in (0, REGION_ROWS - 1))
    # One joined road crosses each map, so it is enough that every two maps' roads meet.
    for upper, lower in product(MAPS, repeat=2):
        assert len(bottoms[upper] & tops[lower]) >= 4, (upper, lower)


@pytest.mark.parametrize("name", MAPS)
def test_as_the_neutral_zone_a_map_stops_every_shot_from_home_to_home(name):
    # A diagonal leaves by the side before it has crossed 20 rows.
    land = MAPS[name].land
    assert all(Terrain.MOUNTAIN.value in land[column::COLUMNS] for column in range(COLUMNS))
    assert 0.12 <= land.count(Terrain.MOUNTAIN.value) / len(land) <= 0.20


@pytest.mark.parametrize("name", some(SAVES))
def test_a_saved_game_waits_for_the_person_and_hands_nobody_a_win(name):
    game = unpack_game((FOLDER / name).read_bytes(), [Battle])
    start = game.position
    assert game.mover == HUMAN
    assert game.players[ENEMY[start.to_move]] in ("normal", "hard")
    for square, piece in start.pieces.items():
        assert piece.kind in TANKS or not closed_to_fire(start.land, piece.side, [square])
    passed = apply(apply(start, Roll(1))[0], End())[0]
    for position in (start, passed):
        position = apply(position, Roll(game.dice[position.to_move].rolls[-1]))[0]
        for action in finish(plan_turn(position, "hard", 1, game.dice)):
            position = apply(position, action)[0]
        assert position.result is None
