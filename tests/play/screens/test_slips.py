"""What a hurried or careless player does must lose nothing."""

import pytest
from PIL import Image

from retro.bluered.game import BlueRed
from retro.machine.events import Key
from retro.play.savefile import pack_game
from retro.tanks.rules.army import Item
from retro.tanks.screens.menus.main_menu import MainMenu
from retro.tanks.screens.setup.game_setup import GameSetup


def centre(player, name):
    return player.widget(name).rect.centre


@pytest.fixture
def choosing(tanks):
    player = tanks()
    player.click("Game Menu")
    player.click("Begin game")
    return player


@pytest.fixture
def setting_up(choosing):
    for _ in range(3):
        choosing.choose("FARMS.MAP")
    return choosing


def test_a_double_click_on_the_die_ends_one_turn(battle):
    player = battle()
    player.double_click(centre(player, "die"))
    assert player.screen.game.turns == 1


def test_quick_clicks_on_an_arrow_all_count(battle):
    player = battle()
    player.click_cell((2, 2))
    player.double_click(centre(player, "east"))
    assert player.screen.view.selected == (4, 2)


def test_a_double_click_places_a_piece_and_does_not_promote_it(board):
    player = board()
    player.click("EARL")
    player.double_click(player.widget("board").cell_rect((3, 3)).centre)
    assert player.screen.game.length == 2


def test_a_double_click_does_not_fall_through_to_the_next_screen(setting_up):
    setting_up.click("\u25ba")
    setting_up.double_click(centre(setting_up, "Done"))
    assert isinstance(setting_up.screen, GameSetup) and setting_up.screen.side == "blue"


def test_a_double_click_spends_one_bulldozer(setting_up):
    setting_up.click("Done")
    setting_up.click("Bulldozer")
    at = setting_up.screen.setup.land[800:].index(".")
    setting_up.double_click(setting_up.widget("board").cell_rect((at % 20, at // 20)).centre)
    assert setting_up.screen.setup.left[Item.BULLDOZER] == 7


def test_a_piece_is_taken_back_by_choosing_its_type_and_clicking_it(setting_up):
    setting_up.click("Done")
    at = setting_up.screen.setup.land[800:].index(".")
    for left in (0, 1):
        setting_up.click_cell((at % 20, at // 20))
        assert setting_up.screen.setup.left[Item.CAPITAL] == left


def test_cancel_takes_back_one_map(choosing):
    choosing.choose("LAKE.MAP")
    choosing.choose("PASS.MAP")
    choosing.click("Cancel")
    assert choosing.screen.title.startswith("Map 2 of 3")


def test_a_click_on_a_button_with_a_piece_in_hand_only_puts_it_back(board):
    player = board()
    player.click("SOLDIER")
    player.click("PASS YOUR TURN")
    assert (player.screen.display.in_hand, player.screen.game.length) == (None, 0)


def test_the_fade_ends_at_full_brightness_on_a_screen_with_no_picture(tanks, home):
    home.write("saves", "A.SAV", b"REGISAV")
    player = tanks()
    player.patient = False
    player.send(Key("f3"))
    for _ in range(20):
        picture = player.look(bare=False)
        player.wait(0.02)
    assert picture.getpixel(player.widget("Cancel").rect.inset(4).corner) == (170, 174, 186)


def test_a_save_never_replaces_one_of_the_other_game(battle, home):
    path = home.write("saves", "TANK.SAV", before := pack_game(BlueRed.new(1)))
    player = battle()
    player.press("f2")
    player.type("tank")
    player.press("enter")
    assert path.read_bytes() == before and player.note.startswith("Not saved")


def test_save_it_registers_saves_and_then_leaves_the_editor(tanks, home):
    player = tanks()
    player.click("Map Editor")
    player.click_cell((0, 0))
    for name in ("Quit", "Save it", "Register now, free", "Save"):
        player.click(name)
    assert isinstance(player.screen, MainMenu) and home.path("saves", "MYMAP.MAP").exists()


def test_a_tile_saved_as_gif89a_is_converted_at_a_click(battle, home):
    folder = home.path("gifsets", "MINE")
    folder.mkdir(parents=True)
    Image.new("RGB", (24, 24), (255, 0, 255)).save(folder / "plain.gif", comment="by me")
    Image.new("RGB", (99, 99)).save(folder / "water.gif")
    too_large = (folder / "water.gif").read_bytes()
    player = battle(gifset="MINE", aids="no")
    player.look()
    assert "GIF89a" in player.screen.text
    player.click("Convert them")
    assert player.look().getpixel((400, 400)) == (255, 0, 255)
    assert (folder / "water.gif.BAK").read_bytes() == too_large
    assert Image.open(folder / "water.gif").size == (24, 24)
