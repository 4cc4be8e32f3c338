"""Woods, ranges, houses and ruins that the game makes from a set's own tiles."""

from random import Random

import pytest
from PIL import ImageDraw

from retro.machine.geometry import Rect
from retro.machine.palette import VGA, shown
from retro.tanks.rules.land import (
    COLUMNS,
    Terrain,
    squares_in,
    terrain_at,
    with_terrain,
)
from retro.tanks.screens.field.drawing import Field
from retro.tiles.colours import light
from retro.tiles.names import KEY, PLANTED, VARIANTS
from tests.effort import some, tries
from tests.file_kit import put, tile
from tests.tiles.kit import (
    COAST,
    MUD,
    PINK,
    RAISED_LAND,
    RED,
    SAND,
    SEA,
    colours,
    drawn,
    flat,
    part,
    rows,
)


@pytest.mark.parametrize("terrain", some(RAISED_LAND))
def test_a_flat_tile_gets_an_outline_in_its_own_shades_and_keeps_its_middle(made, terrain):
    tiles = made(PLAIN=flat(SAND), **{terrain.name: flat(RED)})
    land = COAST.replace("W", terrain.value)
    picture = drawn(tiles, land)
    for square in squares_in(range(5)):
        own = RED if terrain_at(land, square) is terrain else SAND
        assert colours(part(picture, square).crop((10, 10, 14, 14))) == {own}, square
    alone = part(drawn(tiles, rows("", f".{terrain.value}", "")), (1, 1))
    assert len({each for each in colours(alone) if each[0] > 2 * each[2]}) >= 4


@pytest.mark.parametrize("terrain", RAISED_LAND)
def test_a_figure_on_the_plain_stays_whole_with_its_shadow(made, terrain):
    figure = flat(SAND)
    ImageDraw.Draw(figure).rectangle((6, 6, 17, 17), SAND, RED)
    tiles = made(PLAIN=flat(SAND), **{terrain.name: figure})
    picture = drawn(tiles, rows("", *[f".{terrain.value * 3}"] * 3, ""))
    edge = part(picture, (1, 2))
    assert edge.crop((6, 6, 18, 18)) == figure.crop((6, 6, 18, 18))
    assert light(edge.getpixel((18, 12))) < light(SAND) - 20
    assert part(picture, (2, 2)) == figure


@pytest.mark.parametrize("terrain", [Terrain.FOREST, Terrain.MOUNTAIN])
def test_a_tree_or_a_rock_gets_none_of_the_games_own_and_lends_the_overview_its_colour(
    made, terrain
):
    figure = flat(SAND)
    ImageDraw.Draw(figure).rectangle((8, 8, 15, 15), RED)
    tiles = made(PLAIN=flat(SAND), **{terrain.name: figure})
    picture = drawn(tiles, rows("", *[f".{terrain.value * 2}"] * 2, ""))
    assert len(colours(picture) - {SAND, RED}) == 1  # its shadow
    assert colours(tiles[f"{terrain.word} dot"].rgb()) == {RED}


def test_a_building_that_fills_its_square_with_a_picture_gets_no_walls(made):
    tiles = made(PLAIN=flat(SAND), BUILDING=tile((24, 24), [RED, MUD, PINK]))
    assert part(drawn(tiles, rows("", ".B", "")), (1, 1)) == tiles["BUILDING"].rgb()


def test_a_flat_variant_shows_beside_a_picture(made):
    picture = tile((24, 24), [RED, MUD, PINK])
    tiles = made(
        BUILDING=picture, BUILDVAR=flat(SEA, (144, 24)), BRIDGE=picture, BRIDGENS=flat(SEA)
    )
    seen = drawn(tiles, rows("B.B.B.B.B.B.B.B", "", "W=W", ""))
    assert colours(part(seen, (1, 2))) == {SEA}
    assert {SEA} in [colours(part(seen, (x, 0))) for x in range(0, 16, 2)]


def figure(*paints, box=(6, 6, 17, 17)):
    """A block of each colour on magenta, side by side."""
    row = flat(KEY, (24 * len(paints), 24))
    for number, paint in enumerate(paints):
        ImageDraw.Draw(row).rectangle(
            [v + 24 * number * (1 - n % 2) for n, v in enumerate(box)], paint
        )
    return row


def count(picture, colour):
    return {each: number for number, each in picture.getcolors(65536)}.get(colour, 0)


@pytest.mark.parametrize("terrain", some(RAISED_LAND))
def test_deep_amid_its_own_kind_a_flat_tile_is_bare(made, terrain):
    tiles = made(PLAIN=flat(SAND), **{terrain.name: flat(RED)})
    picture = drawn(tiles, rows("", *[f".{terrain.value * 6}"] * 5, ""))
    assert colours(picture.crop((72, 72, 120, 96))) == {RED}
    assert len(colours(part(picture, (2, 2)))) > 3


@pytest.mark.parametrize("terrain", RAISED_LAND)
def test_a_tile_with_one_painted_pixel_is_exact_wherever_no_other_terrain_touches_it(made, terrain):
    dotted = flat(RED)
    dotted.putpixel((3, 5), MUD)
    picture = drawn(made(**{terrain.name: dotted}), rows("", *[f".{terrain.value * 3}"] * 3, ""))
    assert part(picture, (2, 2)) == dotted


def test_changing_one_square_opens_and_closes_a_glade_two_squares_off(made):
    tiles, field = made(FOREST=flat(RED), MOUNTAIN=flat(MUD)), Field()
    land = rows("", *[".FFFFFFF.MMMMMMM"] * 7, "")
    for square in (1, 1), (7, 4), (9, 7), (15, 4):
        for each in (land, with_terrain(land, square, Terrain.PLAIN)):
            assert field.picture(tiles, each, {}).rgb() == drawn(tiles, each)


@pytest.mark.parametrize("name", PLANTED)
def test_a_see_through_figure_is_outlined_on_every_square_and_its_magenta_never_shows(made, name):
    tiles, land = (
        made(PLAIN=flat(SAND), **{name: figure(PINK)}),
        COAST.replace("W", Terrain[name].value),
    )
    picture = drawn(tiles, land)
    assert KEY not in colours(picture) | colours(tiles[name].rgb())
    for square in squares_in(range(5)):
        seen = colours(part(picture, square))
        assert (PINK in seen) == (terrain_at(land, square) is Terrain[name]), square
        assert (min(map(light, seen)) < 60) == (PINK in seen), square


@pytest.mark.parametrize("name", ["FOREST", "MOUNTAIN"])
def test_trees_and_rocks_close_up_right_through_a_mass(made, name):
    tiles = made(PLAIN=flat(SAND), **{name: figure(PINK, box=(4, 4, 19, 19))})
    midst = drawn(tiles, rows("", *[f".{Terrain[name].value * 6}"] * 6, "")).crop(
        (48, 48, 144, 144)
    )
    assert SAND not in colours(midst)
    figures = sum(n for n, (red, green, _) in midst.getcolors() if red > green + 10)
    assert figures > 0.75 * 96 * 96


@pytest.mark.parametrize("name", some(PLANTED))
def test_every_see_through_variant_is_planted(made, name):
    paints = [shown((250, 100 + 24 * n, 200), VGA) for n in range(6)]
    tiles = made(PLAIN=flat(SAND), **{VARIANTS[name]: figure(*paints)})
    assert colours(drawn(tiles, rows(*[f"{Terrain[name].value}." * 10, ""] * 5))) >= {*paints}


def test_a_figure_with_a_dark_edge_stays_as_it_was_painted(made):
    house = figure((0, 0, 0))
    house.paste(RED, (7, 7, 17, 17))
    seen = part(drawn(made(PLAIN=flat(SAND), BUILDING=house), rows("", ".B", "")), (1, 1))
    assert (count(seen, RED), count(seen, (0, 0, 0))) == (100, 44)


def test_a_see_through_tree_lies_on_the_plain_among_whole_squares(made, tmp_path):
    tree = flat(SAND)
    tree.paste(RED, (6, 6, 18, 18))
    tiles = made(PLAIN=flat(SAND), FOREST=figure(RED), FORSTVAR=flat(SEA, (144, 24)))
    picture = drawn(tiles, "F" * 3 * COLUMNS)
    assert {part(picture, (x, 1)).tobytes() for x in range(COLUMNS)} == {
        tree.tobytes(),
        flat(SEA).tobytes(),
    }
    put(tmp_path / "SET" / "SET.TXT", "joining = no")
    assert part(drawn(made(), rows(".F")), (1, 0)) == tree


@pytest.mark.parametrize("corner", [KEY, RED])
def test_magenta_is_a_colour_unless_it_is_behind_something(made, corner):
    square = flat(KEY)
    square.putpixel((0, 0), corner)
    assert part(drawn(made(FOREST=square), "F" * 3 * COLUMNS), (1, 1)) == square


def test_any_figure_is_planted_and_any_part_is_drawn_as_in_the_whole(made):
    chance = Random(4)
    land = "".join("".join(chance.choices("W=FFMMBR.", k=12)) + "FFFFMMMM" for _ in range(5))
    for _ in range(tries(20)):
        xs, ys = (sorted(chance.choices(range(least, 24), k=2)) for least in (0, 1))
        block = figure(tuple(chance.choices(range(250), k=3)), box=(xs[0], ys[0], xs[1], ys[1]))
        tiles = made(**dict.fromkeys(PLANTED, block), RUBBLE=flat(MUD))
        place = Rect(chance.randrange(400), chance.randrange(70), chance.randint(1, 80), 50)
        whole, alone = (Field().picture(tiles, land, {}, part=p, grid=True) for p in (None, place))
        assert KEY not in colours(whole.rgb())
        assert alone.part(place).pixels.tobytes() == whole.part(place).pixels.tobytes()
