"""Point, preview, click."""

from itertools import product
from random import Random

import pytest

from retro.machine.events import Motion, Press, Release
from retro.tanks.rules.land import Kind
from retro.tanks.screens.battle.battle_screen import BattleScreen
from tests.effort import some
from tests.tanks.screens.battle_kit import (
    ARMIES,
    C3,
    ENEMY_TANK,
    H10,
    WAR,
    changed_squares,
    moves,
    point,
    said,
)


def melee(seed):
    """A record of mixed ground and pieces in the first view."""
    dice = Random(seed)
    pieces = ["blue water", "blue forest", "blue warehouse", "pink water", "pink forest"] * 2
    places = dice.sample([(x, y) for x in range(3, 12) for y in range(3, 12)], len(pieces))
    lines = [ARMIES, "reserve blue water 1\nreserve blue forest 1"]
    for y in range(3, 12):
        row = ("." if (x, y) in places else dice.choice("......FWMBR=") for x in range(20))
        lines.append(f"row {y + 1} {''.join(row)}")
    for (x, y), piece in zip(places, pieces, strict=True):
        lines.append(f"piece {piece} {chr(97 + x)}{y + 1}")
    return "\n".join([*lines, f"moves\nroll {dice.randint(3, 14)}\n"]), places


@pytest.mark.thorough
def test_a_click_does_exactly_what_was_shown(battle):
    clicks = 0
    for seed in range(20):
        (record, places), dice = melee(seed), Random(seed)
        player = battle(record, speed="instant")
        screen, game = player.screen, player.screen.game
        screen.view.top = 0
        player.click_cell(dice.choice(places[:3]))
        while game.position.to_move == "blue" and screen.aids.pointing:
            outlook, before, length = screen.aids.outlook, game.position, game.length
            squares = [*outlook.targets * 9, *filter(screen.view.sees, outlook.reach)]
            if not squares:
                break
            x, y = dice.choice(squares)
            words = point(player, (x, y - screen.view.top))
            plan = screen.aids.preview_at(screen.aids.pointed).plan
            assert "for more" not in words and f"{plan.points} point" in words
            player.click_cell((x, y - screen.view.top))
            played = [action for action in game.actions(length) if hasattr(action, "square")]
            assert played == plan.actions and game.position.pieces == plan.after.pieces
            assert game.position.tanks_left("blue") == before.tanks_left("blue")
            assert ("ends your turn" in words) == (game.position.to_move == "pink")
            assert plan.ends_turn or game.position.points == before.points - plan.points
            clicks += 1
            player.look()
    assert clicks > 20


def test_pointing_shows_one_route_and_the_risk_once_the_tank_has_left(battle):
    player = battle(WAR)
    player.click_cell(H10)
    assert point(player, (9, 9)) == "Drive there for 2 points. 89% risk of being shot."
    before = player.look()
    point(player, (14, 9))
    assert {(x, 9) for x in range(10, 15)} <= changed_squares(before, player.look())
    assert "This ends your turn." in point(player, (16, 9))


def test_an_enemy_and_a_building_are_shot_by_a_click(battle):
    player = battle(WAR)
    player.click_cell(H10)
    assert point(player, (2, 9)).startswith("Shoot the building for 1 point.")
    assert (
        point(player, ENEMY_TANK) == "Shoot the forest tank and a building: 2 points. Safe there."
    )
    player.click_cell(ENEMY_TANK)
    assert moves(player.screen.game)[1:] == ["fire h10", "fire h10"]


def test_several_buildings_in_the_way_are_named(battle):
    player = battle(WAR.replace("..B.", "..BB"))
    player.click_cell(H10)
    assert "and 2 buildings: 3 points." in point(player, ENEMY_TANK)


def test_a_bridge_that_would_be_sunk_is_named(battle):
    player = battle(WAR.replace("..B.", "..=."))
    player.click_cell(H10)
    assert "BRIDGE" in point(player, ENEMY_TANK)


def test_a_bridge_does_not_hide_what_else_is_in_the_way(battle):
    player = battle(WAR.replace("..B.", "..B="))
    player.click_cell(H10)
    assert "1 BRIDGE, 1 more: 3 pts" in point(player, ENEMY_TANK)


def test_an_enemy_out_of_range_keeps_the_tank_in_hand(battle):
    player = battle(WAR)
    player.click_cell(C3)
    assert "No shot at it with 9 points." in point(player, ENEMY_TANK)
    player.click_cell(ENEMY_TANK)
    assert (player.screen.view.selected, player.screen.game.length) == (C3, 1)
    player.click_cell(H10)
    assert (player.screen.view.selected, player.screen.game.length) == (H10, 1)


def test_a_right_click_or_esc_lets_go(battle):
    player = battle(WAR)
    table = player.screen
    player.click_cell(H10)
    player.click_cell(ENEMY_TANK, right=True)
    assert (table.view.selected, table.game.length) == (None, 1)
    player.press("tab", "escape")
    assert table.view.selected is None and player.screen is table
    player.press("escape")
    assert not isinstance(player.screen, BattleScreen)


def test_esc_in_the_computers_turn_still_leads_out(battle):
    player = battle(WAR, level="baseline")
    player.hold_jobs()
    player.press("space")
    player.click_cell((10, 44 - player.screen.view.top))
    player.press("escape")
    assert not isinstance(player.screen, BattleScreen)


def test_the_keyboard_previews_and_shoots(battle):
    player = battle(WAR)
    player.press("shift+tab", "x")
    assert said(player).startswith("Shoot the forest tank")
    player.press("enter", "escape", "shift+tab", "d", "d")
    assert said(player).startswith("Drive there for 2 points.")
    player.press("enter")
    assert moves(player.screen.game)[1:] == ["fire h10", "fire h10", "move h10 e", "move i10 e"]


def test_a_warehouse_sends_the_chosen_type_unless_only_the_other_can_go(battle):
    player = battle()
    player.click_cell((5, 1))
    player.click("turret right")
    assert point(player, (6, 2)).startswith("Forest tank out for 2 points.")
    assert point(player, (2, 3)).startswith("Water tank out for")
    player.click_cell((2, 3))
    assert player.screen.game.position.pieces[2, 3].kind is Kind.WATER


@pytest.mark.parametrize("pause", [0.15, 0.4])
def test_a_second_click_on_a_victim_does_not_drive_to_its_wreck(battle, pause):
    player = battle(WAR.replace("roll 9", "roll 16"))
    player.click_cell(H10)
    player.patient, at = False, player.widget("board").cell_rect(ENEMY_TANK).centre
    for _ in range(2):
        player.send(Motion(at), Press(at), Release(at))
        player.wait(pause)
    player.settle()
    assert moves(player.screen.game)[1:] == ["fire h10", "fire h10"]


def test_a_click_after_the_last_point_gives_the_other_person_no_order(battle):
    player = battle(WAR.replace("roll 9", "roll 2"))
    player.click_cell(H10)
    player.patient = False
    for _ in range(6):
        player.click_cell((9, 9))
    player.settle()
    assert moves(player.screen.game)[1:-1] == ["move h10 e", "move i10 e"]


@pytest.mark.parametrize("aids", some(["no", "yes", "full"]))
def test_the_box_says_each_thing_in_four_lines_and_two_colours(battle, aids):
    record, places = melee(1)
    player = battle(record, aids=aids, speed="instant")
    player.screen.view.top = 0
    for chosen in some(places[:4], 2):
        player.click_cell(chosen, right=True)
        player.click_cell(chosen)
        for cell in some([*places, *product(range(3, 12), repeat=2)], 13):
            assert "for more" not in point(player, cell)
            lines = player.screen.display.messages.lines
            assert 0 < len(lines) <= 4 and len({colour for _, colour in lines}) <= 2


def test_the_scope_shows_the_very_house_that_is_on_the_square(battle):
    player = battle(WAR)
    player.click_cell(H10)
    picture, (x, y) = player.look(), player.widget("scope").rect.centre
    for dx, dy in product((7, 9, 14, 16), repeat=2):
        in_scope = x - 36 + 3 * dx + 1, y - 36 + 3 * dy + 1
        assert picture.getpixel(in_scope) == picture.getpixel((2 * 24 + dx, 9 * 24 + dy))


def test_a_preview_waits_for_no_job(battle):
    player = battle(WAR)
    player.hold_jobs()
    player.press("shift+tab", "right")
    assert point(player, (9, 9)).endswith("89% risk of being shot.")


@pytest.mark.parametrize("settings", [{"aids": "no"}, {"overlay": False}])
def test_without_pointing_a_click_only_highlights(battle, settings):
    player = battle(WAR, **settings)
    for cell in (H10, (10, 9), H10, ENEMY_TANK):
        player.click_cell(cell)
    assert (player.screen.game.length, player.screen.view.selected) == (1, ENEMY_TANK)
