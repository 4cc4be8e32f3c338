import zipfile
from pathlib import Path

import pytest
from PIL import Image

from retro.machine.framebuffer import SVGA
from retro.storage.home import Entry, shipped
from retro.storage.settings import Settings
from retro.tiles.contest import load_gif
from retro.tiles.convert.paint_sheet import PLACES
from retro.tiles.names import KEY
from retro.tiles.tileset import find_set
from retro.workshop.screens.workshop import Workshop
from tests.effort import some
from tests.file_kit import SAMPLES, put, retro, saved_as, snapshot, tile
from tests.player import Player, launcher
from tests.tiles.convert.test_fitting import HEADINGS, frames, heading
from tests.workshop.kit import CELLS, GRASS, MAP, downloads, sprites, tank

RED = (255, 0, 0)


@pytest.fixture
def player(home):
    player = launcher(home)
    player.click("Workshop")
    return player


@pytest.fixture
def png(tmp_path):
    return lambda picture, name="art.png": put(tmp_path / "dl" / name, saved_as(picture, "PNG"))


def own(home, name, folder="MYCLASSIC"):
    return load_gif(home.path("gifsets", folder, f"{name}.GIF"))[0].convert("RGB")


def go_by_keys(player, name):
    while player.screen.focused.name != name:
        player.press("tab")
    player.press("enter")


def test_a_first_change_makes_the_players_own_set_and_undo_takes_all_back(player, home, png):
    before, originals = player.look().crop((0, 0, 640, 300)), snapshot(shipped("gifsets"))
    player.drop(png(sprites()["PLAIN"]), on="PLAIN")
    assert max(own(home, "PLAIN").getcolors())[1] == GRASS[:3]
    assert player.screen.view.status("PLAIN").words == "art.png"
    assert snapshot(shipped("gifsets")) == originals
    player.click("Undo")
    assert player.look().crop((0, 0, 640, 300)) == before
    assert not home.path("gifsets").exists()


def test_see_through_terrain_follows_a_new_plain(player, home, png):
    for name in ("FOREST", "RUBBLE"):
        player.drop(png(sprites()[name]), on=name)
    player.drop(png(Image.new("RGB", (50, 30), RED)), on="PLAIN")
    assert own(home, "RUBBLE").getpixel((0, 0)) == RED
    assert player.desk.tiles.for_mode(SVGA)["FOREST"].rgb().getpixel((0, 0)) == RED


def test_a_small_tree_keeps_its_own_pixels_and_is_planted(player, home, png):
    player.drop(png(sprites()["FOREST"]), on="FOREST")
    expected = Image.new("RGB", (24, 24), KEY)
    expected.paste(sprites()["FOREST"], (4, 4), sprites()["FOREST"])
    assert own(home, "FOREST") == expected
    assert "forest scenery" in player.desk.tiles.for_mode(SVGA)


def test_a_forest_with_only_a_few_clear_pixels_is_laid_on_the_plain(player, home, png):
    leaves = Image.new("RGBA", (24, 24), "green")
    leaves.paste(0, (0, 0, 5, 5))
    player.drop(png(Image.new("RGB", (24, 24), RED)), on="PLAIN")
    player.drop(png(leaves), on="FOREST")
    assert own(home, "FOREST").getpixel((0, 0)) == RED


def test_the_player_says_which_way_a_tank_points(player, home, png):
    player.drop(png(tank().rotate(180)), on="BWTANK")
    for _ in range(2):
        player.click("Turn")
    assert "points down" in player.note
    player.click("Copy to pink")
    for name in ("BWTANK", "PWTANK"):
        assert [heading(frame) for frame in frames(own(home, name))] == HEADINGS


@pytest.mark.thorough
def test_painted_work_is_never_lost_to_a_drop_a_removal_or_an_undo(player, home, png):
    player.click("More")
    player.click("Copy set")
    player.click("Save")
    folder, works = home.path("gifsets", "MYSET"), [tile((24, 24), [(n, 1, 1)]) for n in range(3)]
    put(folder / "PLAIN.GIF", works[0])
    player.drop(png(sprites()["PLAIN"]), on="PLAIN")
    put(folder / "PLAIN.GIF", works[1])
    player.press("ctrl+z")
    put(folder / "PLAIN.GIF", works[2])
    player.click("Remove")
    assert not (folder / "PLAIN.GIF").exists()
    assert set(works[1:]) <= set(snapshot(folder).values())


def test_the_keyboard_alone_finds_a_sheet_in_a_zip_and_picks_a_cell(
    player, home, tmp_path, monkeypatch
):
    monkeypatch.setattr("retro.workshop.screens.browser._downloads_or_home", lambda: tmp_path)
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as archive:
        archive.write(downloads(tmp_path / "dl")[0], "Tiles/sheet.png")
    player.press("n", "n")
    go_by_keys(player, "More")
    go_by_keys(player, "Sprite sheet")
    for letter in "ps":
        player.type(letter)
        player.look()
        player.press("enter")
    player.press("right", "enter")
    assert player.screen.view.status("WATER").words == "sheet.png 2,1"
    assert own(home, "WATER").getpixel((0, 0)) == sprites()["WATER"].getpixel((0, 0))[:3]


def test_a_grid_is_set_by_the_player_and_a_row_of_cells_gives_a_tanks_frames(player, home, png):
    picture = Image.new("RGBA", (2 + 4 * 16, 16))
    for quarter in range(4):
        picture.paste(tank().rotate(-90 * quarter), (2 + 16 * quarter, 0))
    player.drop(png(picture))
    for number, clicks in ((0, -50), (2, 3), (4, 2)):  # width, cells across, left margin
        for _ in range(abs(clicks)):
            player.click("+" if clicks > 0 else "-", number)
    player.click("PFTANK")
    player.click_at(player.widget("sheet").cell_rect((0, 0)).centre)
    assert [heading(frame) for frame in frames(own(home, "PFTANK"))] == HEADINGS


def test_a_sound_dropped_on_the_launcher_asks_for_its_slot(home, tmp_path):
    player = launcher(home)
    player.drop(downloads(tmp_path)[1])
    player.click("EXPLODE")
    assert snapshot(home.root).keys() == {"voc/EXPLODE.VOC"} and player.heard[-1] == "EXPLODE"
    player.click("Undo")
    assert snapshot(home.root) == {}


def test_a_file_that_is_no_picture_is_refused_and_changes_nothing(player, home, tmp_path):
    player.drop(put(tmp_path / "a.png", b"junk"), on="PLAIN")
    assert player.note.startswith("a.png: is not a picture") and not home.root.exists()


def test_faults_show_on_their_slots_and_convert_mends_them_all(home):
    folder = home.path("gifsets", "MINE")
    put(folder / "PLAIN.GIF", tile((24, 24), [RED], version=b"89a"))
    put(folder / "BKING.GIF", tile((9, 9), [RED]))
    put(folder / "forrest.gif", tile((24, 24), [RED]))
    put(home.path("voc", "FIRE.VOC"), b"junk")
    player = launcher(home, gifset="MINE")
    player.click("preview")
    status = player.screen.view.status
    assert "GIF89a" in status("PLAIN").words and "forrest.gif" in status("FOREST").words
    assert "VOC" in status("FIRE").words
    listed = [status(slot).brief for slot in ("PLAIN", "FOREST", "FIRE")]
    assert listed == ["refused", "misnamed", "refused"]
    player.click("Convert them all")
    assert not player.screen.view.faults and own(home, "BKING", "MINE").size == (44, 44)


@pytest.mark.parametrize("name", ["WATER", "BKING", "SHORE"])
def test_a_click_to_see_the_faults_opens_on_the_refused_tile(home, name):
    put(home.path("gifsets", "MINE") / f"{name}.GIF", b"junk")
    player = launcher(home, gifset="MINE")
    player.click("preview")
    assert player.screen.editor.slot == name
    assert player.screen.view.status(name).brief == "refused"


@pytest.mark.parametrize("times", some([1, 3]))
def test_the_previews_sheet_is_painted_over_and_dropped_back(home, tmp_path, times):
    retro("gifset", "preview", "contrast", tmp_path / "a.png")
    with Image.open(tmp_path / "a-paint.png") as picture:
        picture.paste(RED, PLACES["BKING"].inset(4).box)
        picture.resize((picture.width * times, picture.height * times), 0).save(tmp_path / "x.bmp")
    assert retro("import", tmp_path / "x.bmp").status == 0
    mine, theirs = (
        snapshot(home.path("gifsets", "MYCONTRAST")),
        snapshot(shipped("gifsets") / "CONTRAST"),
    )
    assert [name for name in theirs if mine[name] != theirs[name]] == ["BKING.GIF"]
    assert own(home, "BKING", "MYCONTRAST").getpixel((20, 20)) == RED


def test_a_faulty_or_unticked_file_stays_out_of_the_zip(player, home):
    for name, text in {"a.txt": MAP, "b.txt": MAP, "broken.txt": MAP[:-30]}.items():
        put(home.path("saves", name), text)
    player.click("Share")
    player.choose("b.txt")
    player.click("Write ZIP")
    with zipfile.ZipFile(home.path("share", "a.ZIP")) as archive:
        assert archive.namelist() == ["saves/a.txt"]


def test_the_browser_goes_up_to_the_drives_and_into_one(player, tmp_path):
    player.click("Add files")
    player.screen.go(tmp_path)
    player.press(*["backspace"] * len(tmp_path.parts))
    drive = Path(tmp_path.anchor)
    assert drive in [entry.path for entry in player.screen.entries]
    player.screen.pick(Entry(drive))
    assert drive / tmp_path.parts[1] in [entry.path for entry in player.screen.entries]


def test_its_look(compare, player, tmp_path):
    sheet = downloads(tmp_path)[0]
    compare("workshop", player)
    player.drop(sheet)
    for slot in ("PLAIN", "WATER", "FOREST", "BFTANK"):
        player.click(slot)
        player.click_at(player.widget("sheet").cell_rect(CELLS[slot]).centre)
    player.press("tab")
    compare("workshop-sheet", player)


def test_a_name_box_ignores_spaces(player):
    player.click("More")
    player.click("Copy set")
    player.type(" my art")
    assert (player.screen.box.text, player.note) == ("MYART", "")


def test_the_experts_page_says_why_a_file_is_off(player, png, compare):
    player.screen.editor.copy_as("MINE")
    player.drop(png(sprites()["PLAIN"]), on="PLAIN")
    for name in ("Ground", "Expert files"):
        player.click(name)
    assert player.screen.view.status("GROUND").words == "off: your tile shows"
    compare("workshop-expert", player)


def test_the_browser_has_a_way_home(player, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    player.click("More")
    player.click("Sprite sheet")
    player.click("Drives")
    player.click("Home")
    assert player.screen.folder == tmp_path


def test_the_buttons_for_a_sound_are_in_one_row(player):
    player.click("Sounds")
    names = ("Find a sound", "Play it", "Stop", "Remove")
    assert len({player.widget(name).rect.y for name in names}) == 1


def test_a_letter_dropped_on_the_workshop_opens_its_game(player, home, tmp_path):
    friend = "--bot", "easy", "--home", tmp_path / "friend"
    retro("mail", "start", "bluered", tmp_path / "letter.txt", *friend)
    player.drop(tmp_path / "letter.txt")
    player.click("Accept")
    game = player.screen
    player.drop(put(tmp_path / "ford.txt", MAP))
    assert player.screen is game and home.path("saves", "ford.txt").exists()


def test_a_letter_jumps_to_a_name_in_the_list_to_share(player, home):
    for name in ("alps", "brook", "cove"):
        put(home.path("saves", f"{name}.txt"), MAP)
    player.click("Share")
    player.type("c")
    player.press("enter")
    assert {path.stem for path in player.screen.ticked} == {"alps", "brook"}


@pytest.mark.thorough
def test_a_jpeg_under_a_tiles_name_is_refused_with_its_cure_not_ignored(home, tmp_path):
    put(home.path("gifsets", "MINE", "plain.jpg"), saved_as(Image.new("RGB", (24, 24)), "JPEG"))
    assert "plain.jpg: is not a GIF" in retro("gifset", "preview", "mine", tmp_path / "a.png").err


def test_a_set_given_by_a_relative_path_is_found_at_the_next_start(
    player, home, png, tmp_path, monkeypatch
):
    (tmp_path / "art").mkdir()
    monkeypatch.chdir(tmp_path)
    player.desk.settings.override("gifset", "art")
    player.drop(png(Image.new("RGB", (24, 24), RED), "plain.png"))
    player.click("Update")
    monkeypatch.chdir(tmp_path / "dl")
    assert (find_set(home, Settings(home).gifset).path / "PLAIN.GIF").exists()


def test_a_second_sound_for_a_slot_is_not_said_to_play(player, home, tmp_path):
    home.write("voc", "FIRE.VOC", (shipped("voc") / "DICE.VOC").read_bytes())
    player.drop(put(tmp_path / "dl" / "FIRE.VOC", (shipped("voc") / "CLICK.VOC").read_bytes()))
    player.click("Keep both")
    assert player.note.startswith("Added FIRE-2.VOC. A numbered sound is not played")


def test_converting_a_wholly_see_through_picture_warns(home):
    put(home.path("gifsets", "MINE", "FOREST.GIF"), saved_as(Image.new("RGBA", (9, 9)), "PNG"))
    player = Player(home, lambda desk: desk.push(Workshop(desk)), gifset="MINE")
    player.click("Convert them all")
    assert "wholly see-through" in player.note


@pytest.mark.parametrize(
    "name", some(["FORD.SCN", "CORNER.SCN", "FORD.TXT", "TANKS.SAV", "BLUERED.REC"])
)
def test_the_share_page_pictures_the_file_that_is_pointed_at(player, home, name):
    put(home.path("saves", name), (SAMPLES / name).read_bytes())
    player.click("Share")
    middle = player.screen.pane.moved(0, 20)._replace(height=150).inset(10)
    assert len(player.look().crop(middle.box).getcolors()) > 20


def test_with_no_folder_to_watch_the_tiles_are_offered_as_a_download(player):
    player.host.shares_folder = False
    player.click("More")
    assert "Open the tiles" not in [widget.name for widget in player.screen.widgets]
    player.click("Download tiles")
    assert str(player.home.root) not in player.note


def test_the_workshop_offers_one_way_to_paint_and_keeps_the_rest_under_more(player, home):
    names = [widget.name for widget in player.screen.widgets]
    assert [name for name in names if "Paint" in name] == ["Paint box"]
    player.click("More")
    player.click("One picture")
    assert [*home.root.rglob("CLASSIC-paint.png")]
    player.click("More")
    player.click("Open the tiles")
    assert player.note == f"In {home.path('gifsets', 'MYCLASSIC')}"


def test_only_a_tile_that_was_changed_says_where_it_is_from(player, png):
    def has_small_print(slot):
        row = player.look().crop(player.widget(slot).rect.moved(30, 0)._replace(width=140).box)
        return len(row.getcolors()) > 2

    player.drop(png(sprites()["WATER"]), on="WATER")
    player.click("PLAIN")
    assert [slot for slot in ("FOREST", "WATER", "BWTANK") if has_small_print(slot)] == ["WATER"]
