"""A pond, variants and bridges from an ordinary sheet, and a tank seen from the side."""

import pytest
from PIL import Image, ImageDraw, ImageOps

from retro.machine.framebuffer import SVGA
from retro.storage.home import DOS_NAME, Home
from retro.tiles.about import read_about
from retro.tiles.contest import load_gif
from retro.tiles.names import EXTRA_TILES, TANK_TILES
from retro.workshop.screens.workshop import Workshop
from tests.effort import some
from tests.file_kit import put, retro, saved_as
from tests.player import Player
from tests.workshop.kit import CELLS, sheet


@pytest.fixture
def player(home):
    return Player(home, lambda desk: desk.push(Workshop(desk)))


@pytest.fixture
def on_sheet(player, tmp_path):
    player.drop(put(tmp_path / "war.png", saved_as(sheet(), "PNG")))
    player.click("Ground")
    return player


def pick(player, slot, *cells):
    player.click(slot)
    for cell in cells:
        player.click_at(player.widget("sheet").cell_rect(cell).centre)


def files(home):
    return {
        path.name: path.read_bytes()
        for path in home.path("gifsets", "MYCLASSIC").glob("*.*")
        if path.is_file()
    }


def variants(player):
    return player.desk.tiles.for_mode(SVGA)["forest"].size[0] // 24


@pytest.mark.parametrize("slot", some(list(EXTRA_TILES)))
def test_a_pick_writes_one_contest_gif_and_it_travels(on_sheet, home, tmp_path, slot):
    pick(on_sheet, slot, (0, 0))
    assert [*files(home)] == [f"{slot}.GIF"] and DOS_NAME.fullmatch(slot)
    assert retro("pack", tmp_path / "a.zip", "--gifset", "MYCLASSIC").status == 0
    friend = Home(tmp_path / "friend")
    assert retro("import", tmp_path / "a.zip", "--home", friend.root).status == 0
    path = friend.path("gifsets", "MYCLASSIC") / f"{slot}.GIF"
    assert load_gif(path, EXTRA_TILES[slot].size)[1] == []
    assert path.read_bytes() == files(home)[path.name]


@pytest.mark.thorough
def test_each_click_adds_a_variant_until_there_is_no_room(on_sheet):
    cells = [*CELLS.values()]
    pick(on_sheet, "FORSTVAR", *cells[:2], cells[0])
    assert variants(on_sheet) == 2
    pick(on_sheet, "FORSTVAR", *cells[2:7])
    assert variants(on_sheet) == 6 and "room for 6 variants" in on_sheet.note
    on_sheet.click("Undo")
    assert variants(on_sheet) == 5


def test_a_pond_is_picked_whole_and_the_next_tile_is_one_cell(on_sheet):
    spans = []
    for slot in ("POND3X3", "BRIDGEEW"):
        on_sheet.click(slot)
        spans.append(on_sheet.widget("sheet").span)
    assert spans == [(3, 3), (1, 1)]


def test_the_sprite_sheet_button_fills_the_chosen_slot(player, home, tmp_path):
    put(home.root / "war.png", saved_as(sheet(), "PNG"))
    for name in ("Ground", "BRIDGENS", "More", "Sprite sheet"):
        player.click(name)
    player.screen.go(home.root)
    player.choose("war.png")
    player.click_at(player.widget("sheet").cell_rect(CELLS["BRIDGE"]).centre)
    assert [*files(home)] == ["BRIDGENS.GIF"]


def test_joining_is_switched_off_and_back(player, home):
    for name in ("Ground", "Joining"):
        player.click(name)
    assert not read_about(home.path("gifsets", "MYCLASSIC")).joining
    assert "SHORE" not in player.desk.tiles.for_mode(SVGA)
    player.click("Joining")
    assert "SHORE" in player.desk.tiles.for_mode(SVGA)


@pytest.mark.thorough
def test_a_set_of_one_file_gets_the_other_tiles_to_paint_over(on_sheet, home):
    pick(on_sheet, "BRIDGEEW", (0, 0))
    on_sheet.click("Close")
    on_sheet.screen.editor.folder_to_paint()
    assert files(home).keys() >= {f"{name}.GIF" for name in TANK_TILES}


@pytest.mark.parametrize("leftward", some([False, True]))
def test_a_tank_seen_from_the_side_keeps_its_tracks_down(player, tmp_path, leftward):
    tank, tracks = Image.new("RGBA", (24, 24)), (0, 0, 0)
    for box, colour in (
        ((2, 11, 19, 14), "green"),
        ((7, 7, 13, 10), "green"),
        ((13, 8, 22, 8), "red"),
        ((2, 15, 19, 17), tracks),
    ):
        ImageDraw.Draw(tank).rectangle(box, colour)
    picture = ImageOps.mirror(tank) if leftward else tank
    player.drop(put(tmp_path / "side.png", saved_as(picture, "PNG")), on="BFTANK")
    frames = player.desk.tiles.for_mode(SVGA)["BFTANK"].frames(8)
    masks = [frame.mask.convert("L") for frame in frames]
    for right, left in ((1, 7), (2, 6), (3, 5)):
        assert masks[left] == ImageOps.mirror(masks[right])
    east = Image.composite(frames[2].rgb(), Image.new("RGB", (24, 24), "white"), frames[2].mask)
    assert east.getpixel((10, 16)) == tracks and east.getpixel((20, 8)) == (255, 0, 0)


def test_its_look(on_sheet, compare):
    pick(on_sheet, "PLAINVAR", CELLS["PLAIN"])
    pick(on_sheet, "BRIDGENS", CELLS["BRIDGE"])
    pick(on_sheet, "BUILDVAR", CELLS["BUILDING"], CELLS["BCAPITAL"], CELLS["BWAREHSE"])
    on_sheet.click("Close")
    compare("workshop-ground", on_sheet)


@pytest.mark.parametrize("ground", some(["PLAIN", "WATER"]))
def test_a_see_through_variant_of_a_ground_lies_on_the_sets_own(on_sheet, home, ground):
    on_sheet.click("Battle")
    pick(on_sheet, "PLAIN", CELLS["PLAIN"])
    pick(on_sheet, "WATER", CELLS["WATER"])
    on_sheet.click("Ground")
    pick(on_sheet, f"{ground}VAR", CELLS["RUBBLE"])
    folder = home.path("gifsets", "MYCLASSIC")
    tile, more = (load_gif(folder / f"{n}.GIF")[0].convert("RGB") for n in (ground, f"{ground}VAR"))
    assert more.crop((0, 0, 24, 3)) == tile.crop((0, 0, 24, 3))
