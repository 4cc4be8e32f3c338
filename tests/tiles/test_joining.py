"""What the game makes of a few tiles: banks, bridges, variants, the grid and the board."""

import zipfile
from itertools import groupby, pairwise
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw

from retro.bluered.rules import Piece as Figure
from retro.bluered.rules import Rank
from retro.bluered.screens.board import draw_board
from retro.formats import gif
from retro.launcher.preview import preview
from retro.launcher.sheet import tile_sheet
from retro.machine.framebuffer import HIGH_COLOUR, SVGA
from retro.machine.geometry import Rect
from retro.machine.palette import VGA, Ink, shown
from retro.storage.home import shipped
from retro.tanks.rules.land import (
    COLUMNS,
    SIDES,
    Kind,
    Piece,
    Terrain,
    squares_in,
    terrain_at,
    with_terrain,
)
from retro.tanks.screens.field.drawing import Field, square_rect, square_sprite, terrain_dot
from retro.tiles.colours import light
from retro.tiles.copies import shipped_twins
from retro.tiles.names import GROUND_TILES, TERRAINS
from retro.tiles.tileset import load_set
from tests.effort import some, tries
from tests.file_kit import put, retro, tile
from tests.tiles.kit import (
    CLASSIC,
    COAST,
    JUMBLE,
    MUD,
    PINK,
    RED,
    SAND,
    SEA,
    colours,
    drawn,
    flat,
    part,
    pond,
    rows,
)


@pytest.mark.thorough
def test_a_set_of_one_tank_changes_one_tank(made):
    classic = drawn(made(), JUMBLE)
    assert len(colours(classic)) > 100
    shades = [(8 * n, 4, 252) for n in range(24)]
    assert drawn(made(BWTANK=tile((192, 24), shades)), JUMBLE) == classic


def test_a_sets_own_colours_stay_exact_when_classics_must_make_room(made):
    classic, shades = drawn(made(), JUMBLE), [shown((4 * n, 4, 252), VGA) for n in range(60)]
    tiles = made(BWTANK=tile((192, 24), shades))
    assert colours(tiles["BWTANK"].rgb()) >= {*shades[1:]}
    extremes = ImageChops.difference(drawn(tiles, JUMBLE), classic).getextrema()
    assert max(most for _, most in extremes) <= 16


@pytest.mark.parametrize("terrain", some(list(Terrain)))
def test_away_from_a_seam_a_tile_shows_as_painted(made, terrain):
    tiles = made(**{terrain.name: tile((24, 24), [RED, MUD, PINK, SAND, SEA])})
    land = rows("WWW", "...", "WWW") if terrain is Terrain.BRIDGE else terrain.value * 3 * COLUMNS
    seen = part(drawn(tiles, with_terrain(land, (1, 1), terrain)), (1, 1))
    assert tiles[terrain.name].rgb() in (seen, seen.rotate(-90))
    assert colours(seen) == {RED, MUD, PINK, SAND, SEA}


def test_a_repainted_forest_leaves_the_rest_as_classic_and_has_no_patch(made):
    classic = made()
    tiles, land = made(FOREST=flat(RED)), rows("", ".F..MM.BR.WW", "")
    bare, picture = drawn(classic, land.replace("F", ".")), drawn(tiles, land)
    wood = square_rect((1, 1)).inset(-9).box
    bare.paste(picture.crop(wood), wood)
    assert picture == bare
    assert colours(terrain_dot(tiles, Terrain.FOREST).rgb()) == {RED}
    assert terrain_dot(tiles, Terrain.WATER).rgb() == terrain_dot(classic, Terrain.WATER).rgb()


def test_five_pixels_of_plain_keep_the_banks_the_bridges_ends_and_the_grid(home):
    retro("gifset", "new", "mine")
    path = home.path("gifsets", "MINE") / "PLAIN.GIF"
    with Image.open(path) as file:
        plain = file.convert("RGB")
    plain.paste(RED, (9, 9, 14, 10))
    put(path, gif.encode(plain))
    tiles, land = load_set(home, path.parent, SVGA).sprites, rows(".W", ".=", ".W")
    picture, plain = drawn(tiles, land), tiles["PLAIN"].rgb()
    assert part(picture, (5, 1)) == plain
    assert colours(part(picture, (1, 0))) & colours(plain)  # the land comes into the water's square
    assert colours(part(picture, (2, 1))) & colours(tiles["BRIDGES"].rgb()) - colours(plain)
    assert part(drawn(tiles, land, grid=True), (5, 1)) != plain


def test_banks_are_rounded_and_edged_in_the_tiles_own_colours(made):
    picture = drawn(
        made(PLAIN=flat((0, 200, 0)), WATER=flat((200, 0, 0))), rows("", ".WW", ".WW", "")
    )
    assert picture.getpixel((24, 24))[0] < 100 < picture.getpixel((48, 28))[0]
    edges = colours(picture) - {shown(each, VGA) for each in ((0, 200, 0), (200, 0, 0))}
    assert len(edges) >= 5
    assert all(blue <= max(red, green) for red, green, blue in edges)


@pytest.mark.thorough
@pytest.mark.parametrize("more", [{}, {"POND3X3": pond()}, {"POND3X3": pond(12)}])
def test_the_middle_of_a_square_shows_its_own_terrain(made, more):
    picture = drawn(made(PLAIN=flat(SAND), WATER=flat(SEA), **more), COAST)
    for square in squares_in(range(5)):
        own = SEA if terrain_at(COAST, square) is Terrain.WATER else SAND
        assert colours(part(picture, square).crop((9, 9, 15, 15))) == {own}, square


@pytest.mark.thorough
def test_a_ponds_banks_slant_along_a_staircase_of_water(made):
    picture = drawn(
        made(PLAIN=flat(SAND), POND3X3=pond()), rows(*("W" * (y + 2) for y in range(12)))
    )
    lines = ([picture.getpixel((x, y)) for x in range(480)] for y in range(24, 264))
    bank = [line.index(SAND) for line in lines]
    assert max(abs(a - b) for a, b in pairwise(bank)) < 12  # a step of the stairs is 24


def test_each_side_of_a_pond_gives_the_banks_that_face_its_way(made):
    sides, land = pond(), rows("", *[".WWWW"] * 4, "")
    boxes = (24, 3, 48, 6), (24, 66, 48, 69), (3, 24, 6, 48), (66, 24, 69, 48)
    paints = [shown((200, 60 * n, 0), VGA) for n in range(4)]
    for box, paint in zip(boxes, paints, strict=True):
        sides.paste(paint, box)
    picture = drawn(made(PLAIN=flat(SAND), POND3X3=sides), land)
    seen = (60, 12, 84, 36), (60, 108, 84, 132), (12, 60, 36, 84), (108, 60, 132, 84)
    assert [colours(picture.crop(box)) - {SAND, SEA} for box in seen] == [{p} for p in paints]


def test_a_ponds_shallows_stay_though_its_water_has_glints_of_their_colour(made):
    shallow = pond()
    ImageDraw.Draw(shallow).rounded_rectangle((5, 5, 66, 66), 6, None, PINK, 3)
    shallow.putpixel((30, 30), PINK)
    assert PINK in colours(drawn(made(PLAIN=flat(SAND), WATER=flat(SEA), POND3X3=shallow), COAST))


def test_a_pond_lies_on_the_sets_own_plain_and_water(made):
    tiles = made(PLAIN=flat(PINK), WATER=flat(RED), POND3X3=pond())
    assert colours(drawn(tiles, COAST)) == {PINK, RED, MUD}


def test_a_pond_whose_water_is_see_through_holds_the_sets(made):
    ring = pond()
    ImageDraw.floodfill(ring, (36, 36), SAND)
    picture = drawn(
        made(PLAIN=flat(PINK), WATER=flat(RED), POND3X3=ring), rows("", ".WW", ".WW", "")
    )
    inwards = (picture.getpixel((x, 48)) for x in range(12, 48))
    assert [colour for colour, _ in groupby(inwards)] == [PINK, MUD, RED]


def test_a_flat_bridge_is_a_deck_over_the_water_that_runs_on_to_the_land(made):
    tiles = made(PLAIN=flat(SAND), WATER=flat(SEA), BRIDGE=flat(MUD))
    picture = drawn(tiles, rows("", "WW=WW", "WW=WW", ""))
    assert [picture.getpixel((60, y)) for y in (22, 36, 73)] == [MUD] * 3
    sunny, shaded = picture.getpixel((49, 46)), picture.getpixel((71, 46))
    assert sunny == SEA and light(shaded) < light(SEA) and shaded[2] > shaded[0]


def test_a_sets_own_pieces_cast_shadows_and_shipped_ones_get_no_second(made):
    block = flat(PINK, (44, 44))
    block.paste(RED, (6, 6, 18, 18))
    tiles = made(PLAIN=flat(SAND), BCAPITAL=block.crop((0, 0, 24, 24)))
    own, other = (square_sprite(tiles, Terrain.PLAIN, Piece(s, Kind.CAPITAL)) for s in SIDES)
    assert own.rgb().getpixel((5, 12)) == SAND != own.rgb().getpixel((19, 12))
    assert colours(other.rgb()) <= colours(tiles["PCAPITAL"].rgb()) | {SAND}
    tiles = made(HIGH_COLOUR, SQUARE=flat(SAND, (44, 44)), BKING=block)
    board = draw_board(tiles, {(0, 0): Figure("blue", Rank.KING)}).rgb()
    assert light(board.getpixel((19, 12))) < light(board.getpixel((5, 12))) - 20


@pytest.mark.parametrize("turn", [0, 90])
def test_a_bridge_turns_to_its_crossing_whichever_way_it_was_painted(made, turn):
    bridge = flat(SEA)
    bridge.paste(MUD, (0, 6, 24, 18))
    tiles = made(PLAIN=flat(SAND), WATER=flat(SEA), BRIDGE=bridge.rotate(turn))
    picture = drawn(tiles, rows(".W....", ".=.W=W", ".W...."))
    across, down = part(picture, (1, 1)), part(picture, (4, 1))
    assert across.getpixel((0, 12)) == down.getpixel((12, 0)) == MUD
    assert across.getpixel((12, 2)) == down.getpixel((2, 12)) == SEA


def test_a_bridge_each_way_is_never_turned(made):
    across, down = tile((24, 24), [RED, MUD]), tile((24, 24), [PINK, MUD])
    tiles = made(BRIDGEEW=across, BRIDGENS=down)
    picture = drawn(tiles, rows(".W....", ".=.W=W", ".W...."))
    assert part(picture, (1, 1)) == tiles["BRIDGEEW"].rgb()
    assert part(picture, (4, 1)) == tiles["BRIDGENS"].rgb()


def test_variants_are_chosen_by_the_place_in_a_region(made):
    strip = flat(RED, (144, 24))
    strip.paste(PINK, (24, 0, 48, 24))
    picture = drawn(made(PLAIN=flat(SAND), PLAINVAR=strip), "." * 40 * COLUMNS)
    counts = {colour: count for count, colour in picture.getcolors()}
    assert counts.keys() == {SAND, RED, PINK} and max(counts.values()) < 1.5 * min(counts.values())
    assert picture.crop((0, 0, 480, 480)) == picture.crop((0, 480, 480, 960))


@pytest.mark.parametrize("colour", some([SAND, (0, 0, 0), (255, 255, 255), (20, 30, 110), RED]))
def test_the_grid_is_faint_on_any_ground(made, colour):
    tiles, land = made(PLAIN=flat(colour)), "." * 2 * COLUMNS
    bare, ruled = (part(drawn(tiles, land, grid), (1, 1)).convert("L") for grid in (False, True))
    lines = ImageChops.difference(bare, ruled)
    assert len(bare.getcolors()) == 1 and not lines.crop((0, 0, 23, 23)).getbbox()
    assert 6 <= lines.getpixel((12, 23)) == lines.getpixel((23, 12)) <= 32


def test_the_grid_marks_the_corners_inside_a_wood(made):
    tiles, land = made(), "F" * 3 * COLUMNS
    bare, ruled = (drawn(tiles, land, grid).crop((45, 47, 50, 48)) for grid in (False, True))
    assert len(colours(ruled)) == 1 and ruled != bare


@pytest.mark.parametrize("colour", [SAND, (0, 0, 0), (255, 255, 255)])
def test_the_board_shows_its_squares_on_a_flat_floor(made, colour):
    board = draw_board(made(HIGH_COLOUR, SQUARE=flat(colour, (44, 44))), {}).rgb().convert("L")
    for picture in (board, board.transpose(Image.Transpose.TRANSPOSE)):
        darkest, lightest = picture.crop((40, 20, 48, 21)).getextrema()
        assert lightest - darkest >= 48
    assert len(board.crop((1, 1, 43, 43)).getcolors()) == 1


def test_the_launcher_shows_the_boards_squares_too(home, tmp_path):
    put(tmp_path / "SET" / "SQUARE.GIF", tile((44, 44), [SAND]))
    shown_set = preview(home, tmp_path / "SET")
    darkest, lightest = shown_set.picture.rgb().convert("L").crop((0, 184, 8, 192)).getextrema()
    assert shown_set.problems == [] and lightest - darkest >= 48


def test_a_squares_edge_is_stronger_than_its_floors_own_joints(made):
    bricks = flat(SAND, (44, 44))
    for at in range(0, 44, 11):
        bricks.paste(MUD, (0, at, 44, at + 1))
        bricks.paste(MUD, (at, 0, at + 1, 44))
    board = draw_board(made(HIGH_COLOUR, SQUARE=bricks), {}).rgb()
    assert light(board.getpixel((43, 16))) < light(MUD) - 10
    assert light(board.getpixel((42, 16))) < light(SAND) - 40 < light(board.getpixel((40, 16)))


@pytest.mark.parametrize("gifset", ["CLASSIC", "WINTER", "DESERT", "CONTRAST"])
def test_a_square_with_an_edge_of_its_own_is_left_alone(home, gifset):
    folder = shipped("gifsets") / gifset
    with Image.open(folder / "SQUARE.GIF") as file:
        seen = load_set(home, folder, HIGH_COLOUR).sprites["SQUARE"].rgb()
        extremes = ImageChops.difference(seen, file.convert("RGB")).getextrema()
    assert max(most for _, most in extremes) < 8


def test_without_joining_each_square_is_its_tile(made, tmp_path):
    put(tmp_path / "SET" / "set.txt", "joining = no")
    tiles = made(WATER=flat(SEA), POND3X3=pond())
    picture = drawn(tiles, JUMBLE)
    for square in squares_in(range(4)):
        assert part(picture, square) == tiles[terrain_at(JUMBLE, square).name].rgb()


def test_a_faulty_set_txt_is_reported_and_the_set_still_loads(home, tmp_path):
    put(tmp_path / "SET.TXT", "joining = perhaps")
    tiles = load_set(home, tmp_path, SVGA)
    assert "SET.TXT: joining is" in str(*tiles.problems) and "SHORE" in tiles.sprites


def test_copies_of_released_files_never_cover_a_stored_sets_tiles(home, tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "samples" / "FOLDER.ZIP") as archive:
        archive.extractall(tmp_path, [name for name in archive.namelist() if "MYCLASSIC" in name])
    folder = tmp_path / "home" / "gifsets" / "MYCLASSIC"
    assert all("CLASSIC" in shipped_twins(folder / f"{name}.GIF") for name in GROUND_TILES)
    assert (folder / "GROUND.GIF").read_bytes() != (CLASSIC / "GROUND.GIF").read_bytes()
    tiles, problems = load_set(home, folder, SVGA)
    assert problems == [] and tiles.keys() & GROUND_TILES == {"MARKS", "OVERVIEW"}
    for name in TERRAINS:
        with Image.open(folder / f"{name}.GIF") as file:
            assert tiles[name].rgb().tobytes() == file.convert("RGB").point(VGA).tobytes()


@pytest.mark.parametrize("more", some([{}, {"POND3X3": pond()}]))
def test_redrawing_what_changed_gives_the_picture_drawn_afresh(made, more):
    tree = flat(SAND)
    tree.paste(RED, (4, 4, 24, 20))
    more = more | {"FOREST": tree, "MOUNTAIN": flat(MUD), "BUILDING": flat(PINK)}
    tiles = made(PLAIN=flat(SAND), WATER=flat(SEA), BRIDGE=tile((24, 24), [RED, MUD]), **more)
    chance, field = Random(2), Field()
    land = "".join("".join(chance.choices("WWW==F..", k=10)) + "FFFFFMMMMM" for _ in range(4))
    for _ in range(tries(60)):
        land = with_terrain(land, chance.choice(squares_in(range(4))), chance.choice(list(Terrain)))
        kept, fresh = (each.picture(tiles, land, {}, grid=True) for each in (field, Field()))
        assert kept.pixels.tobytes() == fresh.pixels.tobytes()


@pytest.mark.parametrize("painted", [(), ("FOREST", "BRIDGE"), ("PLAIN", "WATER", "MOUNTAIN")])
def test_any_part_of_a_field_is_drawn_as_it_is_in_the_whole(made, painted):
    tiles = made(**{name: tile((24, 24), [RED, (9 * len(name), 90, 40)]) for name in painted})
    chance = Random(3)
    land = "".join("".join(chance.choices("WW=FMBR.", k=12)) + "FFFFMMMM" for _ in range(6))
    whole = Field().picture(tiles, land, {}, grid=True)
    for _ in range(tries(40)):
        place = Rect(chance.randrange(400), chance.randrange(90), chance.randint(1, 80), 50)
        alone = Field().picture(tiles, land, {}, part=place, grid=True)
        assert alone.part(place).pixels.tobytes() == whole.part(place).pixels.tobytes()


def test_the_preview_is_whole_to_its_last_row(home):
    sheet, _ = tile_sheet(home, CLASSIC)
    assert sheet.height > 3000
    assert colours(sheet.crop((0, 0, 1, sheet.height))) == {Ink.SHADOW.rgb}
    assert len(colours(sheet.crop((0, sheet.height - 60, sheet.width, sheet.height)))) > 50


@pytest.mark.thorough
def test_a_battle_from_seven_flat_tiles(compare, home, tanks):
    paints = "699628 18612c 2071ba 828696 cb5914 7d6941 cb9a59"
    for name, paint in zip(TERRAINS, paints.split(), strict=True):
        put(home.path("gifsets", "FLAT", f"{name}.GIF"), gif.encode(flat(f"#{paint}")))
    player = tanks(gifset="FLAT", edition="registered", overlay=False)
    player.press("f3")
    player.choose("RIVER.SAV")
    compare("seven-tiles", player)
