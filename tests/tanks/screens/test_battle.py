import pytest

from retro.machine.events import Key, Press, Release, Wheel
from retro.play.savefile import load_game
from retro.tanks.game import Battle
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.battle.ending import Ending
from retro.tanks.screens.menus.main_menu import MainMenu
from tests.effort import some
from tests.screen_kit import SKIRMISH
from tests.tanks.screens.battle_kit import moves

TANK, FOREST_TANK, WAREHOUSE = (2, 2), (7, 4), (5, 1)
WALLED = """
row 30 MMMMMMMMMMMMMMMMMMMM
row 31 MMMMMMMMMMMMMMMMMMMM
piece blue capital a1
piece blue water c3
piece pink capital c58
piece pink forest t60
moves
roll 3
"""


def test_the_controls_move_turn_and_fire_each_with_its_sound(battle):
    player = battle()
    player.click_cell(TANK)
    for control in ("south", "south", "turret left", "turret right", "FIRE"):
        player.click(control)
    assert moves(player.screen.game)[1:] == [
        "move c3 s",
        "move c4 s",
        "turn c5 ccw",
        "turn c5 cw",
        "fire c5",
    ]
    assert player.heard == ["CLICK", "SPLASH", "MOVE", "TURRET", "TURRET", "FIRE", "EXPLODE"]


def test_a_shot_at_a_mountain_ricochets(battle):
    player = battle(WALLED)
    player.press("tab", "f")
    assert player.heard[-2:] == ["FIRE", "RICOCHET"]


def test_a_refused_action_says_why_and_changes_nothing(battle):
    player = battle()
    player.click("FIRE")
    assert player.note == "First click a tank to highlight it."
    player.click_cell(FOREST_TANK)
    player.press(*["left"] * 5, "up")
    assert player.note == "A forest tank cannot enter a water square."
    assert (player.heard[-1], player.screen.game.position.points) == ("REFUSE", 4)


def test_the_scope_shows_what_would_be_hit(battle):
    player = battle()
    scope = player.widget("scope").rect.box
    empty = player.look().crop(scope)
    player.click_cell(TANK)
    building = player.look().crop(scope)
    player.click("FIRE")
    assert player.screen.view.aim.hit.kind.value == "capital"
    assert len({picture.tobytes() for picture in (empty, building, player.look().crop(scope))}) == 3


def test_a_warehouse_sends_out_the_type_chosen_with_the_turret_arrows(battle):
    player = battle()
    player.click_cell(WAREHOUSE)
    player.click("turret right")
    player.click("east")
    player.click("east")
    assert moves(player.screen.game)[1:] == ["deploy f2 forest e", "move g2 e"]


def test_a_capital_counts_the_tanks_in_the_field(battle):
    player = battle()
    player.click_cell((0, 0))
    assert player.note == "The prince has 1 water tank and 1 forest tank in the field."


def test_undo_returns_to_the_roll_and_the_die_ends_the_turn(battle):
    player = battle()
    game, start = player.screen.game, player.screen.game.state()
    player.click_cell(TANK)
    player.click("FIRE")
    player.click("Undo")
    assert game.state() == start
    player.click("die")
    assert (game.position.to_move, player.heard[-1], player.screen.view.top) == ("pink", "DICE", 40)
    assert 2 <= game.position.points <= 16


def test_scrolling(battle):
    player = battle()
    view = player.screen.view
    player.click("Scroll down 10 rows")
    player.click("Scroll up 1 row")
    assert view.top == 9
    player.send(Wheel(1), Key("pagedown"))
    assert view.top == 21
    player.send(Press(player.widget("Scroll down 10 rows").rect.centre))
    player.wait(1)
    assert view.top == 40
    player.click("overview")
    assert view.top == 20


def test_the_view_follows_a_shell(battle):
    player = battle()
    view = player.screen.view
    player.click_cell(TANK)
    player.click("FIRE")
    player.patient = False
    player.click("FIRE")
    while "EXPLODE" not in player.heard[-1:]:
        player.wait(0.02)
    assert view.sees((2, 57))


def test_quick_keys_hurry_the_animation_and_none_is_lost(battle):
    player = battle()
    player.patient = False
    player.press("tab", "tab", "right", "right", "q", "down")
    assert moves(player.screen.game)[1:] == ["move c3 e", "move d3 e", "turn e3 ccw", "move e3 s"]


def test_hurrying_the_computer_never_ends_the_players_own_turn(battle):
    player = battle(level="normal")
    game = player.screen.game
    player.patient = False
    player.press("space")
    for _ in range(80):
        player.press("space")
        player.wait(0.25)
    player.settle()
    assert (game.turns, game.position.to_move) == (2, "blue")


@pytest.mark.parametrize(
    ("speed", "least", "most"), [("instant", 0, 0), ("normal", 0.4, 1), ("slow", 1, 2)]
)
def test_the_speed_setting_paces_a_shot(battle, speed, least, most):
    player = battle(speed=speed)
    player.click_cell(TANK)
    before = player.host.time
    player.press("f")
    assert least <= player.host.time - before <= most


def test_a_button_released_elsewhere_does_nothing(battle):
    player = battle()
    player.send(Press(player.widget("die").rect.centre), Release((5, 5)))
    assert player.screen.game.position.to_move == "blue"


@pytest.mark.parametrize(
    ("answers", "result", "music"),
    [(["Resign"], "pink", "PRINCESS"), (["Offer a draw", "Accept"], "draw", "TITLE")],
)
def test_a_truce(battle, answers, result, music):
    player = battle()
    game = player.screen.game
    for name in ["More", "Draw or resign", *answers]:
        player.click(name)
    assert isinstance(player.screen, Ending)
    assert (game.position.result, player.heard[-1]) == (result, music)
    player.click_at((5, 5))
    assert isinstance(player.screen, MainMenu)


def test_the_computer_offers_a_draw_when_nobody_can_win(battle):
    player = battle(WALLED, level="hard")
    game = player.screen.game
    player.click("die")
    assert "offers a draw" in player.screen.text
    player.click("Fight on")
    player.click("die")
    assert isinstance(player.screen, BattleScreen)
    player.click("More")
    player.click("Draw or resign")
    player.click("Offer a draw")
    assert game.position.result == "draw"


def test_main_menu_saves_under_a_typed_name_and_overwrites(battle, home):
    for turns in (0, 1):
        player = battle()
        player.press(*["space"] * turns)
        game = player.screen.game
        player.click("Main Menu")
        player.type("war/_1")
        player.press("enter")
        assert isinstance(player.screen, MainMenu)
        assert load_game(home.path("saves", "WAR_1.SAV"), [Battle]).state() == game.state()


def test_esc_saves_nothing_and_a_device_name_is_refused(battle, home):
    player = battle()
    player.click("Main Menu")
    player.type("con")
    player.press("enter")
    assert "DOS device" in player.note
    player.press("escape")
    assert isinstance(player.screen, MainMenu)
    assert not home.path("saves").exists()


def test_a_failed_save_keeps_the_battle(battle, home):
    player = battle()
    home.root.mkdir()
    home.path("saves").write_text("in the way")
    player.press("tab", "tab", "right")
    assert player.note.startswith("No autosave.")
    player.click("Main Menu")
    player.click("Save")
    assert "not written" in player.note
    assert player.screen.game.length == 2


def test_a_loaded_battle_goes_on_with_the_same_undo_and_dice(battle):
    player = battle()
    player.press("tab", "tab", "right", "f2")
    player.click("Save")
    player.press("u", "space", "space", "space")
    straight = moves(player.screen.game)
    player.press("f3")
    player.choose("TANK.SAV")
    player.press("u", "space", "space", "space")
    assert moves(player.screen.game) == straight


def test_the_next_start_offers_an_unfinished_battle_only(battle, tanks):
    first = battle()
    first.press("tab", "tab", "right")
    player = tanks()
    player.click("Continue")
    assert player.screen.game.state() == first.screen.game.state()
    player.click("More")
    player.click("Draw or resign")
    player.click("Resign")
    assert isinstance(tanks().screen, MainMenu)


def test_a_damaged_autosave_is_reported(tanks, home):
    home.write("saves", "TANKAUTO.SAV", b"REGISAV\x1a\x01\x00 rubbish")
    assert "checksum" in tanks().screen.text


def test_a_turn_opens_on_the_foremost_tank_abroad(battle):
    assert battle(WALLED.replace("water c3", "water c28")).screen.view.top == 17


@pytest.mark.parametrize(
    ("terrain", "kind"),
    some([*zip(".FWR=", ["water", "forest", "water", "water", "water"], strict=True)]),
)
def test_the_highlight_stands_out_in_greyscale_on_any_ground(battle, terrain, kind):
    rows = "".join(f"row {row} {terrain * 20}\n" for row in (2, 3, 4))
    player = battle(rows + WALLED.replace("water c3", f"{kind} c3"), gifset="CONTRAST")
    around = player.widget("board").cell_rect(TANK).inset(-2).box
    before = player.look().crop(around).convert("L").tobytes()
    player.click_cell(TANK)
    after = player.look().crop(around).convert("L").tobytes()
    assert sum(abs(old - new) > 80 for old, new in zip(before, after, strict=True)) > 60


def test_a_take_back_refused_in_the_computers_first_turn_does_not_stall_it(battle):
    player = battle(SKIRMISH.replace("moves\nroll 9", "start pink"), level="easy")
    screen, player.patient = player.screen, False
    screen.loop.go_back(0)
    screen.show_latest()
    screen.script_ended()
    player.press("b")
    assert player.note == "There is no move to take back."
    player.settle()
    assert screen.game.turns == 1
