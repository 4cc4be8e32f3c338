"""The editor's shapes, selection, redo, title, mirrors, random map, grid and Test play."""

import pytest

from retro.machine.events import Close
from retro.tanks.mapfile import load_map
from retro.tanks.maps.picture import draw_land
from retro.tanks.maps.region import Map
from retro.tanks.rules import Resign
from retro.tanks.screens.editor.map_editor import Editor
from retro.tanks.screens.menus.main_menu import MainMenu
from tests.effort import some
from tests.file_kit import put, saved_as

BOARD = (0, 0, 480, 480)
PLAIN = Map().land


@pytest.fixture
def player(tanks):
    player = tanks()
    player.click("Map Editor")
    return player


def test_a_title_in_any_alphabet_is_saved(player, home):
    player.desk.change("edition", "registered")
    player.press("ctrl+t")
    player.type("Тихая")
    player.press("space")
    player.desk.host.copy("ποτάμι!\n")
    player.press("ctrl+v", "backspace", "enter", "escape")
    player.click("Save it")
    player.press("enter")
    assert load_map(home.path("saves", "MYMAP.MAP")) == Map("Тихая ποτάμι", PLAIN)


def test_the_mouse_alone_gives_a_title(player):
    editor = player.screen
    for answer, words in (("Cancel", 0), ("OK", 2)):
        for name in ("Title", "Suggest", answer):
            player.click(name)
        assert (player.screen, len(editor.title.split())) == (editor, words)


def test_random_and_mirror_are_each_one_step_of_undo(player):
    editor = player.screen
    player.click("Random")
    made = editor.region
    player.click("Mirror")
    player.click("Half turn")
    assert editor.land == editor.land[::-1] != made.land
    player.click("Undo")
    assert editor.region == made != Map()
    player.press("u")
    assert editor.region == Map()


def test_random_replaces_its_own_title_but_not_a_typed_one(player):
    editor, titles = player.screen, set()
    for _ in range(6):
        player.press("r")
        titles.add(editor.title)
    assert len(titles) > 1
    player.click("Title")
    player.type("Mine")
    land = editor.land
    player.press("enter", "r")
    assert editor.title == "Mine" and editor.land != land


def test_mirrored_strokes(player):
    editor = player.screen
    player.press("m", "a", "m", "d")
    player.click_cell((1, 0))
    assert [at for at, letter in enumerate(editor.land) if letter == "F"] == [1, 18, 381, 398]
    player.press("u", "m", "a")
    player.click_cell((2, 0))
    assert [at for at, letter in enumerate(editor.land) if letter == "F"] == [2, 382]


def corner(player):
    """The top left of the map, five squares by three."""
    return " ".join(player.screen.land[at : at + 5] for at in (0, 20, 40))


@pytest.mark.parametrize(
    ("tool", "key", "rows"),
    [
        ("Line", "l", "F.... .FF.. ...FF"),
        ("Rectangle", "x", "FFFFF F...F FFFFF"),
        ("Solid rectangle", "o", "FFFFF FFFFF FFFFF"),
    ],
)
def test_shapes_by_mouse_and_by_keyboard(player, tool, key, rows):
    player.click(tool)
    player.drag_cells((4, 2), (9, 9), (0, 0))
    assert corner(player) == rows and player.screen.land.count("F") == rows.count("F")
    player.press("ctrl+z", "b", key, "enter", *["right"] * 4, "down", "down", "enter", "down")
    assert corner(player) == rows and player.screen.land.count("F") == rows.count("F")


def test_escape_gives_up_a_shape_and_then_a_selection_before_it_quits(player):
    editor = player.screen
    player.press("l", "enter", "left", "escape", "ctrl+a", "escape")
    assert (player.screen, editor.land) == (editor, PLAIN)
    player.press("escape")
    assert isinstance(player.screen, MainMenu)


@pytest.mark.parametrize("key", ["ctrl+y", "ctrl+shift+z"])
def test_redo(player, key):
    player.click_cell((0, 0))
    player.click_cell((1, 0))
    player.press("ctrl+z", "ctrl+z", key)
    assert corner(player) == "F.... ..... ....."
    player.click("Redo")
    assert corner(player) == "FF... ..... ....."


def test_a_selection_is_moved_copied_and_flipped(player):
    player.click_cell((0, 0))
    player.click("Water")
    player.click_cell((1, 0))
    player.click("Move")
    player.drag_cells((0, 0), (1, 0))
    player.drag_cells((1, 0), (2, 1))
    assert corner(player) == "..... .FW.. ....."
    player.click("Copy")
    player.drag_cells((1, 1), (3, 2))
    player.click("Mirror")
    player.click("Flip across")
    assert corner(player) == "..... .FW.. ...WF"
    player.press("delete")
    assert corner(player) == "..... .FW.. ....."


def test_another_screen_gets_the_map_back(player):
    below, got = player.screen, []
    player.desk.push(Editor(player.desk, Map("Sea", "W" * 400), got.append))
    player.click_cell((0, 0))
    player.click("Done")
    assert (player.screen, got) == (below, [Map("Sea", "F" + "W" * 399)])


def test_the_grid_has_a_switch_and_follows_the_aids(player):
    ruled = player.look().crop(BOARD)
    player.desk.change("aids", "no")
    bare = player.look().crop(BOARD)
    player.click("Grid")
    assert player.look().crop(BOARD) == ruled != bare
    player.desk.change("aids", "yes")
    player.click("Grid")
    assert player.look().crop(BOARD) == bare


def test_a_note_covers_no_square(player):
    before = player.look().crop(BOARD)
    player.click("Undo")
    assert player.note and player.look(bare=False).crop(BOARD) == before


def test_the_water_moves(player):
    player.press("3", "f", "enter")
    before = player.look(bare=False).crop(BOARD)
    assert player.look(bare=False).crop(BOARD) != before


def resign(player):
    player.screen.act(Resign())
    player.settle()
    player.click("Editor")


@pytest.mark.parametrize(
    "leave",
    some([lambda player: player.click("Editor"), lambda player: player.press("escape"), resign]),
)
def test_test_play_comes_back_to_the_unsaved_map(player, leave):
    editor = player.screen
    player.click_cell((0, 9))
    work = editor.land
    player.click("Test")
    game = player.screen.game
    assert game.opening.land[400:800] == work and game.players == {"blue": "human", "pink": "easy"}
    leave(player)
    assert (player.screen, editor.land) == (editor, work)
    player.press("u", "escape")
    assert isinstance(player.screen, MainMenu) and not editor.root


def test_closing_the_window_in_test_play_asks_about_the_map(player):
    player.click_cell((0, 0))
    player.press("p")
    player.send(Close())
    assert player.screen.title == "Unsaved map"


def test_a_map_with_no_room_for_an_army_is_tested_as_the_neutral_zone(player):
    player.press("3", "f", "enter", "p")
    land = player.screen.game.opening.land
    assert land[400:800] == "W" * 400 and "W" not in land[:400] + land[800:]


def test_a_picture_dropped_on_the_squares_is_laid_on_them(player, tmp_path):
    land = "W=" * 200
    player.drop(put(tmp_path / "a.png", saved_as(draw_land(land), "PNG")), on="board")
    assert player.screen.land == land
    player.press("u")
    assert player.screen.land == PLAIN


def test_the_list_has_pictures_and_every_mistake(player, home):
    home.write("saves", "A.PNG", saved_as(draw_land("R" * 400), "PNG"))
    home.write("saves", "AB.CSV", ("0," * 19 + "7\n").encode() * 2)
    player.click("Load")
    player.choose("AB.CSV")
    assert [line[:9] for line in player.note.splitlines()] == ["AB.CSV:1:", *["AB.CSV:2:"] * 2]
    player.choose("A.PNG")
    assert player.screen.land == "R" * 400
