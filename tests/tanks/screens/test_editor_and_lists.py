import pytest

from retro.machine.events import Close, Motion
from retro.tanks import mapfile
from retro.tanks.mapfile import load_map
from retro.tanks.maps.binary import pack_map
from retro.tanks.maps.region import Map
from retro.tanks.screens import lists
from retro.tanks.screens.editor.map_editor import Editor
from retro.tanks.screens.help import PAGES
from retro.tanks.screens.menus.main_menu import MainMenu
from retro.tanks.screens.register import Registration
from tests.file_kit import put, sample


@pytest.fixture
def player(tanks):
    player = tanks()
    player.click("Map Editor")
    return player


def usable(player):
    return [entry.path.name for entry in player.screen.entries if not player.screen.locked(entry)]


def test_seven_terrains_in_the_manuals_order(player):
    names = [widget.name for widget in player.screen.widgets[1:8]]
    assert names == ["Plain", "Forest", "Water", "Mountain", "Building", "Rubble", "Bridge"]
    for x, name in enumerate(names):
        player.click(name)
        player.click_cell((x, 0))
    assert player.screen.land[:8] == ".FWMBR=."


def test_drag_fill_and_undo(player):
    editor, verdict = player.screen, (488, 340, 632, 374)
    open_land = player.look().crop(verdict)
    player.click("Water")
    player.drag_cells((0, 2), (19, 2))
    assert player.look().crop(verdict) != open_land
    player.click("Forest")
    player.click("Fill")
    player.click_cell((4, 0))
    assert editor.land == "F" * 40 + "W" * 20 + "." * 340
    player.click("Undo")
    assert editor.land == "." * 40 + "W" * 20 + "." * 340
    player.click("Undo")
    assert editor.land == "." * 400


def test_saving_is_unlocked_without_losing_the_map(player, home):
    player.click_cell((0, 0))
    player.click("Save (locked)")
    player.click("Register now, free")
    player.press("escape")
    assert isinstance(player.screen, Editor) and not home.path("saves").exists()
    player.click("Save")
    player.type("glade")
    player.press("enter")
    assert load_map(home.path("saves", "GLADE.MAP")) == Map("Glade", "F" + "." * 399)
    player.click("Quit")
    assert isinstance(player.screen, MainMenu)


def test_another_map_is_replaced_only_after_a_question(player, home):
    path = home.write("saves", "mine.map", pack_map(Map("Mine", "R" * 400)))
    player.desk.change("edition", "registered")
    for answer, land in (("Cancel", "R" * 400), ("Replace it", "." * 400)):
        player.press("f2")
        player.type("MINE")
        player.press("enter")
        player.click(answer)
        assert load_map(path).land == land


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.click("Quit"),
        lambda player: player.send(Close()),
        lambda player: (player.click("Load"), player.choose("LAKE.MAP")),
    ],
)
def test_unsaved_work_is_never_lost_without_a_question(player, leave):
    editor = player.screen
    player.click_cell((0, 0))
    work = editor.land
    leave(player)
    player.click("Keep editing")
    assert (player.screen, editor.land) == (editor, work)
    leave(player)
    player.click("Lose it")
    assert editor not in player.desk.stack or editor.land != work


def test_registering_unlocks_twelve_maps_and_three_games(tanks):
    player = tanks()
    player.press("f3")
    assert len(usable(player)) == 1
    player.choose("SIEGE.SAV")
    assert isinstance(player.screen, Registration)
    player.click("Register now, free")
    assert len(usable(player)) == 4
    player.click("Cancel")
    player.click("Map Editor")
    player.click("Load")
    assert len(usable(player)) == 18
    player.desk.change("edition", "shareware")
    assert len(usable(player)) == 6


def test_a_game_saved_while_registered_loads_whole_in_shareware(tanks):
    player = tanks(edition="registered")
    player.press("f3")
    player.choose("GRAND.SAV")
    game = player.screen.game
    player.press("f2", "enter")
    player.desk.change("edition", "shareware")
    player.press("f3")
    player.choose("TANK.SAV")
    assert (player.screen.game.state(), player.screen.game.dice) == (game.state(), game.dice)


def test_a_bad_file_is_listed_with_its_reason_and_hides_no_other(player, home):
    home.write("saves", "Aber ß.txt", ("." * 20 + "\n" + "." * 19 + "X\n").encode())
    player.click("Load")
    assert player.screen.remark(player.screen.entries[0]) == (
        "line 2: 'X' is no terrain. Use . F W M B R =",
        True,
    )
    player.choose("Aber ß.txt")
    assert player.note.startswith("Aber ß.txt:2:")
    player.choose("LAKE.MAP")
    assert player.screen.name == "LAKE"


def test_the_preview_follows_the_pointer(player):
    player.click("Load")
    pane, first = player.screen.pane.box, player.look()
    player.send(Motion(player.widget("list").row_rect(1).centre))
    assert player.look().crop(pane) != first.crop(pane)


def test_the_list_has_tileds_maps_and_says_why_another_file_is_no_use(player, home):
    files = {
        "0.tmx": sample("FORD.TMX"),
        "1.xlsx": b"PK\3\4" + bytes(26) + b"[Content_Types].xml",
        "2.dat": bytes(range(200)),
        "3/inside.map": sample("FORD.MAP"),
    }
    for name, data in (files | dict.fromkeys(["4.MAP.BAK", "4.SAV", "4.scn"], b"")).items():
        put(home.path("saves") / name, data)
    player.click("Load")
    player.look()
    remarks = [player.screen.remark(entry)[0] for entry in player.screen.entries[:5]]
    wanted = ["Café Ford", "plain text or CSV", "Tiled's .TMX", "Take the maps out", "Two Bridges"]
    assert all(words in remark for words, remark in zip(wanted, remarks, strict=True)), remarks


def test_a_title_that_lost_letters_is_told_of_when_its_map_is_chosen(player, home):
    put(home.path("saves", "0.txt"), sample("FORD.TXT").decode().encode("cp1252"))
    player.click("Load")
    player.press("enter")
    assert "not UTF-8" in player.note


@pytest.mark.thorough
def test_a_list_of_2000_reads_only_the_page_on_show(player, home, monkeypatch):
    home.path("saves").mkdir(parents=True)
    for number in range(2000):
        (home.root / "saves" / f"Z{number:04}.MAP").write_bytes(pack_map(Map(str(number))))
    read = []
    monkeypatch.setattr(lists, "load_map", lambda path: read.append(path) or mapfile.load_map(path))
    player.click("Load")
    player.look()
    player.click("go down list")
    player.look()
    assert len(read) == 2 * player.widget("list").page
    player.press("end")
    player.type("z")
    player.press("enter")
    assert player.screen.saved.title == "0"


def test_help_turns_by_the_space_bar_back_to_the_menu(tanks):
    player = tanks()
    player.click("Help")
    pages = set()
    for _ in PAGES:
        pages.add(player.look().tobytes())
        player.press("space")
    assert len(pages) == len(PAGES)
    assert isinstance(player.screen, MainMenu)


@pytest.mark.parametrize(
    ("edition", "sounds"), [("shareware", ["BUZZER", "TITLE"]), ("registered", ["TITLE"])]
)
def test_only_shareware_buzzes(tanks, edition, sounds):
    assert tanks(edition=edition).heard == sounds


def test_paging_past_a_lists_end_says_so(tanks):
    player = tanks()
    player.click("Map Editor")
    player.click("Load")
    player.click("go down list")
    assert player.note == "The list ends here."


def test_letters_typed_together_spell_a_name_in_a_list(tanks):
    player = tanks(edition="registered")
    player.click("Map Editor")
    player.click("Load")
    reached = []
    for letters in ("cro", "d", "dd", "la"):
        player.wait(2)
        player.type(letters)
        reached.append(player.screen.entries[player.widget("list").current].path.stem)
    assert reached == ["CROSS", "DAM", "DAM", "LAKE"]


def test_a_lists_buttons_are_grey_where_there_is_no_more(tanks, home):
    def live():
        labels = (player.widget(f"go {way} list").rect.inset(4) for way in ("up", "down"))
        return [player.look().crop(at.box).convert("L").getextrema()[0] == 0 for at in labels]

    player = tanks()
    player.click("Map Editor")
    player.click("Load")
    assert live() == [False, False]
    player.click("Cancel")
    for number in range(9):
        home.write("saves", f"Z{number}.MAP", pack_map(Map(str(number))))
    player.click("Load")
    assert live() == [False, True]
    player.click("go down list")
    assert live() == [True, False]
