"""The puzzles, through their screens."""

import pytest

from retro.play.hall.honours import Award
from retro.tanks.scenarios.library import shipped_scenario
from retro.tanks.screens.campaign import flow
from tests.tanks.screens.campaign.kit import awards, give


def test_a_puzzle_is_failed_tried_again_and_solved(opened, home):
    player = opened(flow.open_puzzles, speed="fast")
    player.click("PUZZLE02")
    player.wait(1)
    assert all(map(player.screen.view.sees, player.screen.shown.pieces))
    player.click("die")
    player.press("space")
    assert player.screen.title == "Not solved"
    shown = player.desk.stack[-2].shown
    assert (shown.result, shown.to_move) == (None, "blue")
    player.click("Try again")
    give(player, shipped_scenario("PUZZLE02").solution[1:])
    assert awards(home) == [Award("PUZZLE02", 1, 1, 0, "blue")]
    assert len(home.listing("history")) == 1
    player.click("Next puzzle")
    player.press("h")
    player.click("Show the solution")
    assert player.screen.title == "The solution"
    player.click("Try again")
    assert "Solution seen" in player.screen.status()
    give(player, shipped_scenario("PUZZLE03").solution[1:])
    assert player.screen.title == "Solved, with help"
    assert awards(home)[1:] == [Award("PUZZLE03", 1, 1, 1, "blue")]


@pytest.mark.parametrize("hurried", [False, True])
@pytest.mark.parametrize("name", ["PUZZLE01", "PUZZLE02"])
def test_a_puzzle_opens_on_its_whole_field(opened, name, hurried):
    player = opened(flow.open_puzzles, speed="normal")
    player.patient = not hurried
    player.click(name)
    player.wait(0.1)
    player.press("n")
    player.settle()
    assert all(map(player.screen.view.sees, player.screen.shown.pieces))


@pytest.mark.thorough
def test_a_puzzle_does_not_point_out_the_way_to_a_shot(opened):
    player = opened(flow.open_puzzles)
    player.click("PUZZLE03")  # its first tank has one shot where it stands, and one after a drive
    player.press("tab")
    player.look()
    aids = player.screen.aids
    shots = [aids.preview_at(square) for square in player.screen.shown.pieces]
    assert aids.reach and not aids.outlook.targets
    assert [len(each.plan.route) for each in shots if each] == [1]
