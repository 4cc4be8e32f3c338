"""A battle's hints: the reason, the plan, and following it."""

import pytest

from retro.play.record import read_record
from retro.tanks.game import Battle
from tests.effort import some
from tests.tanks.screens.battle_kit import (
    ARMIES,
    ENEMY_TANK,
    GAP,
    H10,
    WAR,
    moves,
    point,
    said,
)


def test_a_hint_gives_its_reason_and_stays_up_while_it_is_followed(battle):
    player = battle()
    player.press("h")
    player.wait(60)
    assert said(player) == "This wins the war. Click the green frame."
    assert player.screen.game.length == 1
    player.press("f")
    assert "green frame" in said(player)
    player.press("left")
    assert "green frame" not in said(player)


PLAN = "move c3 e\nmove d3 s\nfire h10\nfire h10\nmove h10 e\nend"


def hinted(battle, plan=PLAN, record=WAR):
    player = battle(record)
    player.screen.show_hint(
        [*read_record(f"game tanks\n{record}{plan}".encode(), [Battle], 7).actions(1)]
    )
    player.settle()
    return player, plan.splitlines()


@pytest.mark.parametrize("by_key", some([False, True]))
def test_a_hint_is_followed_frame_by_frame_shots_included(battle, by_key):
    player, plan = hinted(battle)
    assert said(player).startswith("This destroys a tank.")
    assert said(player).endswith("Click the frame: 1 of 3.")
    for frame in (3, 3), (0, 9), (8, 9):
        assert player.screen.view.hint.step.square == frame
        if by_key:
            player.press("enter")
        else:
            player.click_cell(frame)
    assert moves(player.screen.game)[1:] == plan[:-1]
    player.click("overview")
    assert said(player) == "Click the die. Turn ends."


def test_a_click_out_of_reach_only_puts_the_hint_away(battle):
    player, _ = hinted(battle)
    player.click_cell((15, 15))
    assert (player.screen.view.hint, player.screen.game.length) == (None, 1)


def test_the_tank_that_a_hint_highlights_takes_other_orders_too(battle):
    player, _ = hinted(battle, "move h10 e\nend")
    assert point(player, ENEMY_TANK).startswith("Shoot the forest tank")
    player.click_cell(ENEMY_TANK)
    assert moves(player.screen.game)[1:] == ["fire h10", "fire h10"]
    assert player.screen.view.hint is None


def test_a_step_tells_no_risk_that_the_next_step_takes_away(battle):
    player, _ = hinted(battle, "move h10 w\nfire g10\nfire g10\nmove g10 e\nend")
    assert "Nothing is left in danger." in point(player, ENEMY_TANK)
    player.click_cell(ENEMY_TANK)
    assert point(player, H10) == "Drive there for 1 point. Click the green frame."


def test_a_hint_takes_the_same_kill_from_a_much_safer_square(battle):
    pieces = "blue water c7 s", "pink forest c14", "pink water t12 w"
    wall = "row 10 MM.MMMMMMMMMMMMMMMMM\n"
    record = ARMIES + wall + "".join(f"piece {each}\n" for each in pieces) + "moves\nroll 9\n"
    drive = "".join(f"move c{row} s\n" for row in range(7, 12))
    player, _ = hinted(battle, f"{drive}fire c12\nend", record)
    assert said(player).startswith("This destroys a tank. Nothing is left in danger.")
    player.press("enter")
    assert moves(player.screen.game)[1:] == ["fire c7"]


def test_a_hint_never_advises_what_the_debrief_would_call_a_blunder(battle):
    player, _ = hinted(battle, "move h25 e\nmove i25 e\nend", f"{GAP}moves\nroll 5\n")
    assert "Nothing is left in danger." in said(player)
    player.press("enter")
    assert moves(player.screen.game)[1:] == ["move h25 e"]
