"""The paint box, as an artist uses it."""

from random import Random

import pytest
from PIL import Image

from retro.formats import gif
from retro.machine.events import Close, Motion, Press, Release
from retro.machine.framebuffer import SVGA
from retro.machine.palette import VGA, shown
from retro.storage.home import shipped
from retro.tiles.contest import load_gif
from retro.tiles.names import KEY, TILES
from retro.workshop.screens.paint_box import display
from retro.workshop.screens.paint_box.artwork import MAIN_TILES
from retro.workshop.screens.paint_box.colours import PALETTE
from retro.workshop.screens.paint_box.pixels import CLEAR, art_of, frames_of, gif_of
from retro.workshop.screens.workshop import Workshop
from tests.effort import some
from tests.file_kit import put, snapshot
from tests.player import Player

RED = PALETTE[34][:3]


def paint_box(home, **settings):
    player = Player(home, lambda desk: desk.push(Workshop(desk)), **settings)
    player.click("Paint box")
    take(player, "palette", (2, 2))
    return player


@pytest.fixture
def player(home):
    return paint_box(home)


def take(player, swatches, cell):
    player.click_at(player.widget(swatches).cell_rect(cell).centre)


def slide(player, name, *levels):
    rect = player.widget(name).rect
    first, *way = ((rect.x + 2 + 2 * level, rect.centre[1]) for level in levels)
    player.send(Motion(first), Press(first), *map(Motion, way), Release(first))


def saved(home, tile, folder="MYCLASSIC"):
    """Only a file that keeps the contest's rules is loaded."""
    picture, warnings = load_gif(home.path("gifsets", folder, f"{tile}.GIF"), TILES[tile].size)
    assert not warnings
    return picture.convert("RGB")


def classic(tile):
    return load_gif(shipped("gifsets") / "CLASSIC" / f"{tile}.GIF")[0].convert("RGB")


def colours(picture):
    return {colour for _, colour in picture.getcolors(1 << 16)}


@pytest.mark.thorough
def test_a_save_changes_only_what_was_painted_and_the_workshop_can_undo_it(player, home):
    player.drag_cells((0, 3), (23, 3))
    player.click("Save")
    expected = classic("PLAIN")
    expected.paste(RED, (0, 3, 24, 4))
    assert saved(home, "PLAIN") == expected and player.desk.settings.gifset == "MYCLASSIC"
    player.click("Close")
    player.press("ctrl+z", "enter")
    assert saved(home, "PLAIN") == expected
    player.click("Undo")
    player.click("Lose it")
    assert not home.path("gifsets", "MYCLASSIC").exists()


@pytest.mark.thorough
def test_the_canvas_the_repeat_and_the_battlefield_show_a_stroke_unsaved(player, home):
    player.click("Solid rectangle")
    player.drag_cells((8, 8), (15, 15))
    player.look(bare=False)
    player.send(Motion(None))
    screen = player.look(bare=False)
    for place in (display.EASEL, display.REPEAT, display.SCENE):
        assert shown(RED, VGA) in colours(screen.crop(place.box))
    assert not home.path("gifsets").exists()


def test_one_frame_of_a_tank_is_painted_and_rubbed_out(player, home):
    player.click("BFTANK")
    player.click("Facing east")
    player.click_cell((12, 12))
    take(player, "tile's colours", (0, 0))
    player.click_cell((12, 13))
    player.press("ctrl+s")
    tank, before = saved(home, "BFTANK"), classic("BFTANK")
    before.putpixel((60, 12), RED)
    before.putpixel((60, 13), before.getpixel((0, 0)))
    assert tank == before


def test_a_piece_filled_to_its_corner_is_not_lost(player, home):
    player.click("BKING")
    player.click("Solid rectangle")
    player.drag_cells((0, 0), (43, 43))
    player.click("Save")
    assert (44 * 44 - 1, RED) in saved(home, "BKING").getcolors()


def test_a_tree_whose_ground_is_rubbed_out_is_planted_and_comes_back_see_through(player, home):
    player.click("FOREST")
    take(player, "tile's colours", (0, 0))
    player.click("Solid rectangle")
    player.drag_cells((0, 1), (23, 23))
    player.click("Save")
    assert saved(home, "FOREST").getpixel((0, 0)) == saved(home, "FOREST").getpixel((9, 9)) == KEY
    assert "forest scenery" in player.desk.tiles.for_mode(SVGA)
    artwork = player.screen.artwork
    assert not artwork.unsaved and artwork.stored["FOREST"][0][9, 9] == CLEAR


def test_see_through_is_not_carried_to_terrain(player):
    player.click("BKING")
    take(player, "tile's colours", (0, 0))
    player.click("SQUARE")
    player.click_cell((5, 5))
    assert CLEAR not in player.screen.artwork.frame.values


@pytest.mark.parametrize("number", [0, 2, 6])
def test_all_ways_turns_a_frame_into_the_others_in_its_own_colours(player, number):
    artwork = player.screen.artwork
    player.click("BFTANK")
    player.press(*["pagedown"] * number)
    player.click("Solid rectangle")
    player.drag_cells((10, 10), (13, 13))
    drawn = artwork.frame
    player.click("All ways")
    frames = artwork.frames
    assert frames[number] == drawn and frames[(number + 2) % 8] == drawn.turned()
    assert all(frame[12, 12][:3] == RED and {*frame.values} <= {*drawn.values} for frame in frames)


def test_the_sliders_change_a_palette_colour_and_no_pixel(player):
    artwork = player.screen.artwork
    player.click_cell((0, 0))
    slide(player, "Blue", 10, 30, 63)
    player.click_cell((1, 0))
    mixed = (*RED[:2], 255, 255)
    assert (artwork.frame[0, 0][:3], artwork.frame[1, 0], artwork.palette[34]) == (
        RED,
        mixed,
        mixed,
    )
    player.press("ctrl+z", "ctrl+z")
    assert artwork.palette == PALETTE


def test_recolouring_past_another_colour_does_not_swallow_it(player):
    artwork = player.screen.artwork
    player.press("o")
    take(player, "palette", (0, 0))
    player.drag_cells((0, 0), (23, 23))
    slide(player, "Red", 20)
    player.drag_cells((0, 0), (23, 0))
    take(player, "tile's colours", (0, 0))
    slide(player, "Red", 5, 20, 19)
    player.press("right", "right")
    slide(player, "Red", 63)
    assert (artwork.frame[0, 0], artwork.frame[0, 1]) == ((81, 0, 0, 255), (255, 0, 0, 255))


def test_undo_goes_to_the_tile_that_it_changes_even_after_a_save(player, home):
    player.click_cell((4, 4))
    player.click("RKING")
    player.click("Save")
    player.click("Undo")
    assert player.screen.artwork.tile == "PLAIN"
    player.click("Save")
    assert saved(home, "PLAIN") == classic("PLAIN")


def test_a_piece_is_pasted_onto_terrain_without_its_see_through(player, home):
    for name in ("BCAPITAL", "Copy to paste", "PLAIN", "Paste", "Save"):
        player.click(name)
    made = saved(home, "PLAIN")
    assert made.getpixel((0, 0)) == classic("PLAIN").getpixel((0, 0))
    assert made.getpixel((12, 12)) == classic("BCAPITAL").getpixel((12, 12))


def test_mirror_flip_and_shift_by_keyboard_alone(home):
    player = Player(home, lambda desk: desk.push(Workshop(desk)))
    while player.screen.focused.name != "Paint box":
        player.press("tab")
    player.press("enter", "m", "up", "left", "left", "enter", "j", "d", "f2")
    picture = saved(home, "PLAIN")
    assert picture.getpixel((11, 12)) == picture.getpixel((14, 12)) == (0, 0, 0)


@pytest.mark.parametrize("leave", [lambda p: p.press("escape"), lambda p: p.send(Close())])
def test_unsaved_work_is_asked_about(player, home, leave):
    box = player.screen
    player.click_cell((0, 0))
    player.click("WATER")
    leave(player)
    player.click("Keep painting")
    assert player.screen is box
    leave(player)
    player.click("Save it")
    assert box not in player.desk.stack and saved(home, "PLAIN").getpixel((0, 0)) == RED


def test_a_drop_on_the_paint_boxs_question_keeps_the_painting(player, tmp_path):
    box = player.screen
    player.click("board")
    player.press("escape")
    assert box.has_unsaved_work and player.screen is not box
    put(tmp_path / "open.txt", ("." * 20 + "\n") * 20)
    player.drop(tmp_path / "open.txt")
    assert "Save or close your painting" in player.note
    assert box in player.desk.stack and box.has_unsaved_work


def test_a_failed_save_keeps_the_work(player, home):
    box = player.screen
    home.root.mkdir(parents=True, exist_ok=True)
    (home.root / "gifsets").write_text("in the way")
    player.click_cell((0, 0))
    player.click("Close")
    player.click("Save it")
    assert player.screen is box and box.artwork.unsaved == ["PLAIN"] and player.note


def own_set(home, tile, picture):
    home.write("gifsets/MINE", f"{tile}.GIF", gif.encode(picture))
    return paint_box(home, gifset="MINE")


def test_a_hand_painted_file_is_backed_up_once(home):
    player = own_set(home, "PLAIN", Image.new("RGB", (24, 24), "teal"))
    for x in range(3):
        player.click_cell((x, 0))
        player.press("f2")
    assert sorted(path.name for path in home.path("gifsets", "MINE").iterdir()) == [
        "PLAIN.GIF",
        "PLAIN.GIF.BAK",
    ]


def test_a_variant_is_painted_like_a_frame(home):
    player = own_set(home, "PLAINVAR", Image.new("RGB", (144, 24), "teal"))
    player.click("PLAINVAR 2")
    player.click_cell((1, 1))
    player.look()
    player.click("Save")
    assert saved(home, "PLAINVAR", "MINE").getpixel((25, 1)) == RED


@pytest.mark.thorough
def test_a_colour_that_the_gif_could_not_hold_is_refused(home):
    levels = bytes(level for n in range(576) for level in (n % 256, 0, 255 - n % 256))
    player = own_set(home, "PLAIN", Image.frombytes("RGB", (24, 24), levels))
    before = snapshot(home.path("gifsets"))
    player.click_cell((0, 0))
    assert "256 colours" in player.note
    player.look()
    player.click("Save")
    assert snapshot(home.path("gifsets")) == before


def test_any_painting_comes_back_from_its_file_exactly(player):
    artwork, chance = player.screen.artwork, Random(3)
    for tile in some(MAIN_TILES):
        artwork.tile = tile
        inks = [*PALETTE, (255, 0, 255, 255), *([CLEAR] if artwork.see_through else [])]
        cells = [(chance.randrange(24), chance.randrange(24)) for _ in range(200)]
        artwork.set_frame(artwork.frame.painted({at: chance.choice(inks) for at in cells}))
        assert gif_of(artwork.frames).startswith(b"GIF87a")
        assert frames_of(art_of(artwork.frames, artwork.see_through)) == artwork.frames


@pytest.mark.thorough
def test_pictures(player, compare):
    player.click("BWTANK")
    player.click("Fill")
    player.click_cell((12, 14))
    compare("paint-box", player)
    player.click("Credit")
    player.type("Red Dawn")
    compare("credit", player)


def test_saving_one_way_of_a_tank_points_to_the_others(player):
    player.click("BWTANK")
    player.click_cell((12, 12))
    player.click("Save")
    assert "All ways" in player.note
    player.click("All ways")
    player.click("Save")
    assert player.note == "Saved in MYCLASSIC: BWTANK"


def test_all_ways_keeps_a_tank_the_same_size_on_the_slant(player):
    player.click("BWTANK")
    player.click("All ways")
    frames = player.screen.artwork.frames
    straight, slanted = (sum(bool(p[3]) for p in f.values) for f in frames[:2])
    assert 0.85 < slanted / straight < 1.1
