"""The ground's optional files: when they show, how they are laid out, and what is redrawn."""

import shutil
from itertools import product
from random import Random

import pytest
from PIL import Image

from retro.formats import gif
from retro.machine.framebuffer import SVGA
from retro.machine.geometry import Rect
from retro.tanks.advice.battle_log import Mark
from retro.tanks.rules.land import (
    COLUMNS,
    Kind,
    Piece,
    Terrain,
    squares_in,
    with_terrain,
)
from retro.tanks.screens.field.bridges import bridge_cells
from retro.tanks.screens.field.corners import BORDERS, WET, Course, Plot
from retro.tanks.screens.field.drawing import Field, square_rect
from retro.tiles import cycle
from retro.tiles.names import GROUND_TILES, TILES
from retro.tiles.tileset import load_set
from tests.effort import tries
from tests.file_kit import put, retro, tile
from tests.tiles.kit import CLASSIC, rows

PAINT = [(200, 40, 40), (40, 40, 200), (8, 8, 8), (248, 248, 8), (120, 120, 120)]


def loaded(home, folder):
    tiles = load_set(home, folder, SVGA)
    assert tiles.problems == []
    return tiles.sprites


def numbered(name, high=3):
    """A file with each cell in a flat colour, from which `cell_at` reads its place in a block."""
    picture = Image.new("RGB", GROUND_TILES[name].size)
    for x, y in product(range(picture.width // 24), range(picture.height // 24)):
        picture.paste((16 * (x % 5), 16 * (y % high), 128), square_rect((x, y)).box)
    picture.putpixel((0, 0), (255, 0, 255))
    return gif.encode(picture)


def cell_at(picture, x, y):
    red, green, _ = picture.rgb().getpixel((x, y))
    return red // 16, green // 16


def test_a_repainted_optional_file_stays_beside_a_repainted_tile(home):
    retro("gifset", "new", "mine")
    folder = home.path("gifsets", "MINE")
    put(folder / "WATER.GIF", tile((24, 24), PAINT))
    put(folder / "SHORE.GIF", numbered("SHORE"))
    assert GROUND_TILES.keys() - loaded(home, folder).keys() == {
        "WAVES",
        "SHOALS",
        "CYCLE",
    }


def test_a_refused_one_is_named_and_classics_stands_in(home, tmp_path):
    put(tmp_path / "woods.gif", tile((24, 24), PAINT))
    tiles = load_set(home, tmp_path, SVGA)
    assert tiles.sprites["WOODS"].rgb() == loaded(home, CLASSIC)["WOODS"].rgb()
    assert "woods.gif: is 24x24 but must be 288x216" in str(tiles.problems[0])


def test_a_dropped_set_brings_them(home, tmp_path):
    assert retro("import", shutil.copytree(CLASSIC, tmp_path / "MINE")).status == 0
    assert loaded(home, home.path("gifsets", "MINE")).keys() >= GROUND_TILES.keys()


def test_a_pond_and_an_island_are_laid_as_the_file_pictures_them(home, tmp_path):
    put(tmp_path / "SHORE.GIF", numbered("SHORE"))
    put(tmp_path / "WATER.GIF", tile((24, 24), PAINT))
    land = rows("", ".WW..WWW", ".WW..W.W", ".....WWW", "")
    tiles = loaded(home, tmp_path)
    picture = Field().picture(tiles, land, {})

    def at_corner(x, y):
        return cell_at(picture, 24 * x, 24 * y)

    banks = {*product(range(3), repeat=2)} - {(1, 1)}
    assert all(at_corner(1 + x, 1 + y) == (x, y) for x, y in banks)
    # The pond's middle gives the colour that stands for open water.
    assert picture.rgb().getpixel((48, 48)) == tiles["WATER"].rgb().getpixel((0, 0))
    assert all(at_corner(6 + x, 2 + y) == (3 + x, y) for x, y in product(range(2), repeat=2))


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("lines", "row"),
    [
        (("..W..", "..=..", "..W.."), 0),
        (("W.WWW", "W=WWW", "W.WWW"), 1),
        (("WWWWW", ".=W=.", "WWWWW"), 0),
        ((".==W", ".==W", "WWWW"), 0),
    ],
)
def test_a_bridge_runs_from_bank_to_bank(home, tmp_path, lines, row):
    put(tmp_path / "BRIDGES.GIF", numbered("BRIDGES", high=6))
    picture = Field().picture(loaded(home, tmp_path), rows(*lines), {})
    assert cell_at(picture, 24 * lines[1].index("=") + 12, 36)[1] == 3 * row + 1


def test_a_bridge_has_lanes_on_the_land_and_a_shadow_on_the_water(home):
    tiles = loaded(home, CLASSIC)
    bare, bridged = (Field().picture(tiles, rows("", f"WW{c}WW", ""), {}) for c in "W=")
    for x, y in ((60, 18), (60, 53), (73, 36)):
        assert bare.rgb().getpixel((x, y)) != bridged.rgb().getpixel((x, y))
    assert bridge_cells(rows("", "WW=WW", "")).keys() == {(2, 0), (1, 1), (2, 1), (3, 1), (2, 2)}


@pytest.mark.parametrize("massif", [False, True])
def test_a_painted_massif_stands_in_place_of_its_small_peaks(home, tmp_path, massif):
    sheet = Image.new("RGB", GROUND_TILES["RANGES"].size, (255, 0, 255))
    for x, y in product(range(0, sheet.width, 72), range(0, sheet.height, 72)):
        sheet.paste(PAINT[0], (x + 4, y + 4, x + 8, y + 8))
        if massif:
            sheet.paste(PAINT[1], (x + 46, y + 46, x + 50, y + 50))
    put(tmp_path / "RANGES.GIF", gif.encode(sheet))
    picture = Field().picture(loaded(home, tmp_path), rows("", ".MM..M", ".MM", ""), {}).rgb()
    peak = picture.getpixel((5 * 24 + 5, 29))
    assert (picture.getpixel((29, 29)) != peak) is massif


def test_only_water_turns_with_the_palette(home, tmp_path):
    for name in ("CYCLE", "WATER", "BCAPITAL"):
        put(tmp_path / f"{name}.GIF", tile((64, 24) if name == "CYCLE" else (24, 24), PAINT))
    tiles = loaded(home, tmp_path)

    def moves(sprite):
        return sprite._replace(palette=cycle.turned(sprite.palette, 1)).rgb() != sprite.rgb()

    assert [name for name, sprite in tiles.items() if name in TILES and moves(sprite)] == ["WATER"]


@pytest.mark.thorough
def test_redrawing_what_changed_gives_the_picture_drawn_afresh(home):
    tiles, chance, field = loaded(home, CLASSIC), Random(2), Field()
    land, pieces, marks = "".join(chance.choices("WW==FFMM.", k=4 * COLUMNS)), {}, {}
    for _ in range(tries(60)):
        one, two, three = chance.sample(squares_in(range(4)), 3)
        land = with_terrain(land, one, chance.choice(list(Terrain)))
        pieces = {two: Piece("pink", Kind.CAPITAL)}
        marks[three] = chance.choice(list(Mark))
        kept, fresh = (f.picture(tiles, land, pieces, marks) for f in (field, Field()))
        assert kept.pixels.tobytes() == fresh.pixels.tobytes()


def plot_of(land):
    return Plot(land, Rect(0, 0, COLUMNS, len(land) // COLUMNS))


def shore_blocks(land, corners):
    """The row and column of the shore that lies on each corner."""
    cells = map(dict(plot_of(land).outline(WET)).get, corners)
    return [(Course(row // 3), Course(column // 5)) for column, row in cells]


@pytest.mark.parametrize("seed", range(5))
def test_a_bank_leaves_one_cell_as_it_enters_the_next(seed):
    land, crossings = "".join(Random(seed).choices("..WW=", k=20 * COLUMNS)), {}
    shapes = dict(plot_of(land).shapes(WET))
    for ((x, y), wet), pair in zip(shapes.items(), shore_blocks(land, shapes), strict=True):
        crossed = [(one, other) for one, other in BORDERS if wet[one] != wet[other]]
        for (one, other), course in zip(crossed, pair * 2, strict=False):
            border = x + one % 2, y + one // 2, other - one
            assert crossings.setdefault(border, course) is course, border
    assert {*crossings.values()} == {*Course}


def test_a_staircase_of_water_has_a_slanting_bank():
    land = rows(*("W" * (y + 2) for y in range(16)))
    courses = [
        way for pair in shore_blocks(land, [(y + 1, y) for y in range(1, 14)]) for way in pair
    ]
    assert courses.count(Course.FALLING) > len(courses) / 2 and Course.RISING not in courses
