"""The battle's aids, as a player meets them."""

import pytest
from PIL import ImageChops

from retro.machine.events import Motion
from retro.machine.palette import Ink
from retro.play.screens.replay_screen import Excerpt
from retro.tanks.advice.battle_log import Mark
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.battle.full_map import FullMap
from tests.effort import some
from tests.tanks.screens.battle_kit import (
    ARMIES,
    C3,
    CORRIDOR,
    ENEMY_TANK,
    H10,
    RAID,
    changed_squares,
    marked_squares,
    point,
    said,
)
from tests.ui.test_background_work import finish, held

MAP = (0, 0, 480, 480)


def test_pointing_at_a_threatened_piece_shows_the_shot(battle):
    player = battle(CORRIDOR)
    player.look()
    before = player.look()
    assert "89% risk of being shot. The enemy needs 6 points." in point(player, H10)
    assert changed_squares(before, player.look()) >= {(x, 9) for x in range(1, 7)}


def test_at_rest_the_light_aids_mark_only_the_piece_at_risk(battle):
    assert marked_squares(battle(CORRIDOR)) - {H10} == {(7, 8)}


@pytest.mark.parametrize(
    ("piece", "aids", "marked"),
    [("water", "yes", False), ("water", "full", True), ("capital", "yes", True)],
)
def test_a_slight_risk_is_marked_only_on_a_capital_or_in_full(battle, piece, aids, marked):
    record = CORRIDOR.replace("water h10 w", f"{piece} p10").replace("..B......", "..BBBBBBB")
    player = battle(record.replace("BBBBBBB..", "BBBBBBBBB"), aids=aids)
    player.look()
    assert 0 < player.screen.aids.threats[15, 9].chance < 0.1
    assert ((15, 9) in player.screen.aids.risks) == marked


@pytest.mark.thorough
@pytest.mark.parametrize("gifset", ["CLASSIC", "WINTER", "DESERT", "CONTRAST"])
def test_the_full_aids_mark_each_square_in_danger_and_it_shows_in_greyscale(battle, gifset):
    player = battle(CORRIDOR, gifset=gifset, edition="registered", aids="full")
    free = {(x, 9) for x in range(20)} - {ENEMY_TANK, (2, 9), H10}
    assert marked_squares(player) - {H10, (7, 8)} == free


@pytest.mark.parametrize(("aids", "marked"), some([("yes", False), ("full", True)]))
def test_only_the_full_aids_write_costs_inside_the_outline(battle, aids, marked):
    player = battle(CORRIDOR, aids=aids)
    player.click_cell(C3)
    assert ((4, 3) in marked_squares(player)) == marked


def test_a_click_on_an_enemy_shows_its_reach_with_the_largest_roll(battle):
    player = battle(RAID)
    player.screen.view.top = 30
    player.click_cell((9, 14))
    reach = player.screen.aids.outlook.reach
    assert (reach[9, 28], (9, 27) in reach) == (16, False)
    assert "largest roll" in said(player)


def test_danger_never_holds_up_input_and_a_stale_answer_is_not_shown(battle):
    player = battle(CORRIDOR)
    player.look()
    jobs = held(player)
    player.press("shift+tab", "right", "right")
    player.wait(1)
    jobs.pop(0)()
    player.look()
    assert not player.screen.aids.threats and (9, 9) in player.screen.shown.pieces
    finish(player, jobs)
    player.look()
    assert {at: threat.points for at, threat in player.screen.aids.threats.items()} == {(9, 9): 6}


def test_a_turn_opens_on_its_loss_with_shooter_and_victim_in_view(battle):
    player = battle(RAID.replace("start pink", "piece blue water a35\nstart pink"))
    view = player.screen.view
    assert "Lost a forest tank." in said(player)
    assert view.sees((9, 39)) and view.sees((9, 44))
    player.press("tab", "right")
    assert "Lost" not in said(player)
    player.press("u")
    player.click_cell((15, 5), right=True)
    assert "Lost" in said(player)


@pytest.mark.parametrize(
    ("played", "words"),
    [
        ("move k45 w\nmove j45 w\nend", "The princess moved a tank."),
        ("fire k45\nend", "The princess hit nothing."),
        ("move k45 w\nundo\nend", "The princess did not move."),
    ],
)
def test_a_turn_without_losses_is_told_too(battle, played, words):
    assert words in said(battle(RAID.replace("move k45 w\nfire j45\nend", played)))


def test_wrecked_buildings_are_counted_by_name(battle):
    houses = "".join(f"row {row} {'B':.>11}.........\n" for row in (41, 42, 43))
    record = houses + RAID.replace("move k45 w\nfire j45\nend", "fire k45\n" * 3)
    assert "The princess shot 3 buildings." in said(battle(record))


@pytest.mark.parametrize("aids", some(["no", "yes"]))
def test_each_side_is_told_the_goal_in_its_first_turn_only(battle, aids):
    player = battle(CORRIDOR, aids=aids, speed="instant")
    for enemy in ("pink", "blue"):
        assert said(player).startswith(f"To win, shoot the {enemy} capital or every {enemy} tank.")
        player.press("space")
    assert "To win" not in said(player)


def test_with_every_tank_in_reserve_the_player_is_sent_to_the_warehouse(battle):
    pieces = "piece blue warehouse c3\nreserve blue water 1\npiece pink water k45"
    assert said(battle(f"{ARMIES}{pieces}\nmoves\nroll 5")).endswith("Click your warehouse.")


def test_the_brackets_of_the_highlight_leave_its_tag_whole(battle):
    player = battle(CORRIDOR, overlay=False)

    def tag_pixels():
        player.look()
        above = player.look().crop((6 * 24, 8 * 24, 9 * 24, 9 * 24))
        return next(n for n, colour in above.getcolors() if bytes(colour) == red)

    red = Ink.RED.value.to_bytes(3, "big")
    whole = tag_pixels()
    player.click_cell(H10)
    assert tag_pixels() == whole


def test_no_risk_is_marked_while_a_shot_is_on_show(battle):
    player, above_tank = battle(CORRIDOR), (7 * 24, 8 * 24, 8 * 24, 9 * 24 - 4)

    def tagged():
        player.look()
        bare = player.screen.view.picture(player.screen.tiles).rgb()
        return player.look().crop(above_tank) != bare.crop(above_tank)

    player.press("shift+tab")
    assert tagged()
    player.patient = False
    player.press("f")
    player.wait(0.3)
    assert not tagged()
    player.settle()
    assert tagged()


def test_the_last_turn_plays_again_and_changes_nothing(battle):
    player = battle(RAID)
    table, state = player.screen, player.screen.game.state()
    player.click("Last turn")
    assert isinstance(player.screen, Excerpt) and "EXPLODE" in player.heard
    player.wait(2)
    assert player.screen is table and table.game.state() == state


def test_wrecks_follow_loading_undo_take_back_and_a_replay(battle):
    assert battle(RAID).screen.view.marks == {(9, 39): Mark.WRECK}
    player = battle(CORRIDOR.replace("moves", "piece pink water k45\nmoves"), level="baseline")
    table, wreck = player.screen, {ENEMY_TANK: Mark.WRECK}
    player.press("shift+tab", "f", "f")
    assert table.view.marks == wreck
    player.press("u")
    assert table.view.marks == {}
    player.press("f", "f", "space")
    player.click("Fight on")
    table.watch_replay()
    player.patient = False
    for keys, marks in [
        (["end"], wreck),
        (["home"], {}),
        (["right"] * 3 + ["up"], wreck),
        (["right", "up"], {}),
    ]:
        player.press(*keys)
        assert player.screen.display.view.marks == marks
    player.patient = True
    player.press("escape", "b", "enter")
    assert (table.view.marks, table.game.length, table.game.taken_back) == ({}, 1, True)


def test_nothing_asks_for_a_click_in_the_computers_turn_or_a_replay(battle):
    player = battle(CORRIDOR, level="baseline")
    assert "Click" in said(player)
    table, jobs = player.screen, held(player)
    player.press("space")
    player.wait(3)
    assert said(player) == "The princess is playing." and jobs
    table.watch_replay()
    player.wait(2)
    assert said(player) == "The princess is playing."


def test_a_banner_opens_each_turn(battle):
    player = battle(CORRIDOR, level="baseline")
    view, banners = player.screen.view, []
    player.patient = False
    player.press("space")
    for _ in range(100):
        player.wait(0.1)
        banners.append(view.banner)
    assert [*dict.fromkeys(filter(None, banners))] == ["THE PRINCESS'S TURN", "YOUR TURN"]
    assert view.banner == ""


def test_the_full_map_goes_to_the_spot_by_mouse_or_key(battle):
    player = battle(CORRIDOR)
    view = player.screen.view
    player.click("Full map")
    assert isinstance(player.screen, FullMap)
    player.look()
    player.click_cell((4, 33))
    assert isinstance(player.screen, BattleScreen) and view.top == 23
    player.press("v", *["down"] * 5, "enter")
    assert view.top == 28


def test_with_aids_off_nothing_lies_over_the_squares(battle):
    player = battle(RAID, speed="instant")
    for _ in range(2):
        player.click("More")
        player.click("Aids")
    table = player.screen
    for key in "hrv":
        player.press(key)
        assert player.screen is table and "aids" in player.note
    bare = player.look().crop(MAP)
    top = table.view.top * 24
    assert bare == table.view.picture(table.tiles).rgb().crop((0, top, 480, top + 480))
    player.send(Motion(player.widget("die").rect.centre))
    player.wait(1)
    assert player.desk.controls.tip and player.look(bare=False).crop(MAP) == bare
    point(player, (9, 9))
    player.wait(1)
    assert not player.desk.controls.tip
    assert not {"Hint", "Last turn", "Full map"} & {widget.name for widget in table.widgets}


@pytest.mark.thorough
def test_a_long_message_covers_no_square_in_the_battle_or_map_setup(battle, tanks):
    setup = tanks(speed="instant")
    for name in ("Game Menu", "Begin game"):
        setup.click(name)
    for _ in range(3):
        setup.choose("WOOD.MAP")
    setup.click("Done")
    for player in (setup, battle(speed="instant")):
        before = player.look(bare=False)
        player.desk.say("A very long message. " * 20)
        assert ImageChops.difference(before, player.look(bare=False)).getbbox()[0] >= 480


def test_pictures_of_the_aids(compare, battle):
    player = battle(RAID.replace("row 20 " + "M" * 20, "piece blue water m37"))
    player.click_cell((12, 36 - player.screen.view.top))
    point(player, (10, 37 - player.screen.view.top))
    compare("aids", player)
    player.press("v")
    compare("full-map", player)
    player.press("v", "m")
    compare("more-menu", player)


def test_pointing_at_a_red_tag_says_what_it_means(battle):
    player = battle(CORRIDOR)
    at_rest, piece = said(player), player.widget("board").cell_rect(H10)
    player.look()
    player.send(Motion((piece.centre[0], piece.y - 4)))
    assert "89% risk of being shot. The enemy needs 6 points." in said(player)
    player.send(Motion((piece.centre[0], piece.y - 20)))
    assert said(player) == at_rest


def test_a_highlighted_tanks_tag_shows_how_it_would_be_shot(battle):
    player = battle(CORRIDOR)
    player.click_cell(H10)
    on_the_tank, piece = player.look(), player.widget("board").cell_rect(H10)
    player.send(Motion((piece.centre[0], piece.y - 4)))
    assert (3, 9) in changed_squares(on_the_tank, player.look())


@pytest.mark.parametrize(("aids", "told"), [("full", True), ("yes", False)])
def test_pointing_at_a_red_corner_says_what_it_means(battle, aids, told):
    player = battle(CORRIDOR, aids=aids)
    player.look()
    assert ("The red corner means 89% risk of being shot." in point(player, (5, 9))) == told
    assert "corner" not in point(player, (5, 15))
