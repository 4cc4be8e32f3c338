"""The shipped sets' ground and pieces, as the battlefield shows them. Greys run from 0 to 255."""

from functools import cache, partial
from itertools import combinations, pairwise, product
from pathlib import Path
from random import Random

import numpy as np
import pytest

from retro.machine.framebuffer import SVGA
from retro.storage.home import Home, shipped
from retro.tanks.advice.battle_log import Mark
from retro.tanks.rules.land import (
    COLUMNS,
    DIRECTIONS,
    SIDES,
    TANKS,
    Kind,
    Piece,
    Terrain,
    can_stand,
    squares_in,
    terrain_at,
)
from retro.tanks.screens.field.corners import VARIANTS
from retro.tanks.screens.field.drawing import piece_sprite, square_sprite, terrain_dot
from retro.tanks.screens.field.ground import HOUSE_VARIANTS, GroundArt
from retro.tiles import cycle
from retro.tiles.tileset import load_set
from tests.effort import some
from tools.art.ground.styles import STYLES
from tools.art.kit import SETS

pytestmark = pytest.mark.parametrize("gifset", some(SETS))


@cache
def tiles_of(gifset):
    loaded = load_set(Home(Path("no such home")), shipped("gifsets") / gifset, SVGA)
    assert loaded.problems == []
    return loaded.sprites


def colours(sprite):
    return np.asarray(sprite.rgb(), float)


def greys(sprite):
    return np.asarray(sprite.rgb().convert("L"), float)


def unlike(one, other):
    """How many of a square's 576 pixels are a quarter of the grey scale apart, or more."""
    return (abs(greys(one) - greys(other)) >= 64).sum()


def squares(gifset, terrain, mark=None, grid=False):
    """A row of squares in the midst of one terrain."""
    ground, land = GroundArt(tiles_of(gifset)), terrain.value * 3 * COLUMNS
    return [ground.square(land, (x, 1), mark, grid) for x in range(COLUMNS)]


def grey_of(gifset, terrain):
    return np.mean([greys(square) for square in squares(gifset, terrain)])


@pytest.mark.parametrize("kind", TANKS)
def test_in_greyscale_pinks_tanks_are_lighter_and_marked_otherwise(gifset, kind):
    for turret in DIRECTIONS:
        blue, pink = (piece_sprite(tiles_of(gifset), Piece(s, kind, turret)) for s in SIDES)
        middle = np.s_[6:18, 6:18]
        assert greys(pink)[middle].mean() - greys(blue)[middle].mean() >= 32
        assert unlike(blue, pink) >= 96


@pytest.mark.parametrize("kind", [Kind.CAPITAL, Kind.WAREHOUSE])
def test_in_greyscale_the_sides_build_differently(gifset, kind):
    blue, pink = (square_sprite(tiles_of(gifset), Terrain.PLAIN, Piece(s, kind)) for s in SIDES)
    assert unlike(blue, pink) >= 144


def test_in_greyscale_a_piece_shows_on_all_ground_it_can_stand_on(gifset):
    tiles = tiles_of(gifset)
    for side, kind, terrain in product(SIDES, Kind, Terrain):
        if can_stand(kind, terrain):
            piece = Piece(side, kind, DIRECTIONS[1] if kind in TANKS else None)
            shown, bare = square_sprite(tiles, terrain, piece), square_sprite(tiles, terrain)
            assert unlike(shown, bare) >= 120, (piece, terrain)


@pytest.mark.parametrize(("terrain", "least"), [(Terrain.PLAIN, 6), (Terrain.WATER, 4)])
def test_open_squares_are_parted_by_a_line_or_a_change_of_shade(gifset, terrain, least):
    row = [greys(square) for square in squares(gifset, terrain, grid=True)]
    steps = [abs(left[:, -1].mean() - right[:, 0].mean()) for left, right in pairwise(row)]
    assert min(steps) >= least


@pytest.mark.parametrize("terrain", [t for t in Terrain if t is not Terrain.BRIDGE])
def test_no_square_repeats_its_neighbour(gifset, terrain):
    row = [square.pixels.tobytes() for square in squares(gifset, terrain)]
    assert len(set(row)) >= VARIANTS
    assert all(left != right for left, right in pairwise(row))


@pytest.mark.thorough
def test_whatever_the_coast_the_middle_of_a_square_looks_like_its_own_terrain(gifset):
    ground, middle = GroundArt(tiles_of(gifset)), np.s_[8:16, 8:16]
    land = "".join(Random(1).choices(".W", k=20 * COLUMNS))
    usual = {t: colours(tiles_of(gifset)[t.name]).mean((0, 1)) for t in Terrain}
    for square in squares_in(range(20)):
        seen = colours(ground.square(land, square))[middle].mean((0, 1))
        own, other = Terrain.PLAIN, Terrain.WATER
        if terrain_at(land, square) is other:
            own, other = other, own
        assert np.linalg.norm(seen - usual[own]) < np.linalg.norm(seen - usual[other]), square


def test_what_stands_beside_a_plain_square_leaves_its_middle_alone(gifset):
    ground, middle = GroundArt(tiles_of(gifset)), np.s_[9:15, 9:15]
    for x, other in product(range(1, 9), "WFMB"):
        among = other * (COLUMNS + x) + "." + other * (2 * COLUMNS - x - 1)
        lone, open_ = (ground.square(land, (x, 1)) for land in (among, "." * 3 * COLUMNS))
        gap = colours(lone)[middle].mean((0, 1)) - colours(open_)[middle].mean((0, 1))
        assert np.linalg.norm(gap) < 10, (x, other)


@pytest.mark.parametrize("mark", Mark)
def test_a_mark_is_fainter_than_any_obstacle(gifset, mark):
    def change(terrain, mark=None):
        ruled = partial(squares, gifset, grid=True)  # a mark shows only with the aids
        pairs = zip(ruled(terrain, mark), ruled(Terrain.PLAIN), strict=True)
        return [abs(colours(one) - colours(bare)).mean() for one, bare in pairs]

    marked = change(Terrain.PLAIN, mark)
    assert min(marked) > 0
    assert max(marked) < 0.6 * min(change(Terrain.RUBBLE) + change(Terrain.BUILDING))


def test_in_greyscale_water_is_far_darker_than_open_ground(gifset):
    assert grey_of(gifset, Terrain.PLAIN) - grey_of(gifset, Terrain.WATER) >= 64


def test_no_ruin_is_another_one_again_or_its_mirror_image(gifset):
    sheet = greys(tiles_of(gifset)["RUINS"])
    for one, other in combinations(np.hsplit(sheet, HOUSE_VARIANTS), 2):
        assert min((abs(one - way) >= 32).sum() for way in (other, other[:, ::-1])) >= 96


def test_rubble_is_dark_and_has_no_lit_wall(gifset):
    middle = np.s_[4:20, 4:20]
    plain = grey_of(gifset, Terrain.PLAIN)
    for square in squares(gifset, Terrain.RUBBLE):
        seen = greys(square)[middle]
        assert seen.mean() < 0.6 * plain and seen.std() < 40


@pytest.mark.parametrize("kind", TANKS)
def test_on_a_diagonal_the_gun_alone_reaches_into_its_corner(gifset, kind):
    for side, turret in product(SIDES, DIRECTIONS[1::2]):
        piece = Piece(side, kind, turret)
        east, south = turret.value
        solid = np.asarray(piece_sprite(tiles_of(gifset), piece).mask.convert("L")) > 0
        corner = solid[::-south, ::-east][:7, :7]
        assert corner.diagonal()[2:].all(), piece
        assert not corner[0, 5:].any() and not corner[5:, 0].any(), piece


@pytest.mark.parametrize("way", ["across", "down"])
def test_a_bridge_keeps_its_stones_to_its_own_square(gifset, way):
    sheet = colours(tiles_of(gifset)["BRIDGES"])[72 * (way == "down") :][:72]
    for picture in np.hsplit(sheet, 5):
        picture[21:51, 21:51] = -1
        for stone in STYLES[gifset].arches[:4]:
            assert not (picture == stone).all(2).any()


def test_the_overview_has_a_still_colour_for_each_terrain(gifset):
    tiles = tiles_of(gifset)
    dots = [terrain_dot(tiles, terrain) for terrain in Terrain]
    for one, other in combinations(dots, 2):
        assert np.linalg.norm(colours(one) - colours(other)) >= 55
    for sprite in (*dots, tiles["WAVES"].shrunk((200, 200))):
        assert sprite.pixels.getextrema()[1] < cycle.ENTRIES.start


def test_every_cycling_colour_is_on_the_water(gifset):
    used = {n for name in ("WAVES", "SHORE") for n in tiles_of(gifset)[name].pixels.tobytes()}
    assert used >= set(cycle.ENTRIES)
