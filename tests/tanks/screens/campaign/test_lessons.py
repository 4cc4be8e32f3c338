"""The lessons and their prompts, as a newcomer follows them."""

import pytest

from retro.tanks.screens.campaign import flow
from retro.tanks.screens.campaign.ending import MissionEnding
from retro.tanks.screens.campaign.playing import ScenarioScreen
from tests.effort import some
from tests.tanks.screens.campaign.kit import awards, click_square, obey


@pytest.mark.parametrize(("lesson", "side"), some([("LESSON1", "pink"), ("LESSON2", "blue")]))
def test_following_the_prompts_passes_a_lesson(opened, home, lesson, side):
    player = opened(lambda desk: flow.open_campaign(desk, side), aids="no")
    player.click(lesson)
    player.click("To battle!")
    for _ in range(40):
        if isinstance(player.screen, ScenarioScreen):
            obey(player)
    assert isinstance(player.screen, MissionEnding)
    assert [(award.name, award.side) for award in awards(home)] == [(lesson, side)]
    assert "MEDAL" in player.heard
    player.click("Next mission")
    assert (player.screen.scenario.name, player.screen.scenario.player) != (lesson, side)
    assert player.screen.scenario.player == side


def obey_by_pointing(player):
    """Click whatever is framed."""
    player.wait(1)
    player.look()
    framed = next(iter(player.screen.pointed), None)
    if framed is None:
        player.press("tab")
    elif framed == "die":
        player.click("die")
    else:
        click_square(player, framed)


@pytest.mark.thorough
@pytest.mark.parametrize("side", ["blue", "pink"])
@pytest.mark.parametrize(
    ("lesson", "astray"),
    [("LESSON1", ()), ("LESSON2", ()), ("LESSON1", ("tab", "left", "left"))],
)
def test_clicking_each_frame_passes_a_lesson(opened, lesson, astray, side):
    player = opened(lambda desk: flow.open_campaign(desk, side))
    player.click(lesson)
    player.click("To battle!")
    player.press(*astray)
    for _ in range(20):
        if isinstance(player.screen, ScenarioScreen):
            obey_by_pointing(player)
    assert player.screen.outcome.verdict.won


@pytest.mark.thorough
def test_the_prompts_survive_a_player_who_does_something_else(opened):
    player = opened(flow.open_campaign, aids="no")
    player.press("enter", "enter", "tab", "left", "up", "e", "e", "f", "left")
    player.wait(1)
    player.press("space")
    for _ in range(40):
        if isinstance(player.screen, ScenarioScreen):
            obey(player)
    assert player.screen.outcome.verdict.won


@pytest.mark.thorough
def test_the_third_lesson_counts_the_danger(opened):
    player = opened(flow.open_campaign)
    player.click("LESSON3")
    player.click("To battle!")
    player.look()
    assert "needs 4 points, 50%" in player.screen.status()
    click_square(player, (9, 5))
    player.press("right", "right", "right")
    player.look()
    assert "Out of reach" in player.screen.status()
    player.wait(1)
    player.click("die")
    player.look()
    assert "see the risk" in player.screen.status() and not player.screen.pointed


def test_the_first_lesson_offers_undo_after_a_slip_and_hints_its_own_advice(opened):
    player = opened(flow.open_campaign, aids="no")
    player.press("enter", "enter", "tab", "f", "down")
    player.look()
    assert "Undo" in player.screen.pointed and "too far" in (advice := player.screen.status())
    player.press("h")
    assert player.screen.text.split() == advice.split()


def test_a_lessons_step_is_put_away_when_the_turn_passes(opened):
    player = opened(flow.open_campaign, speed="normal", aids="no")
    player.press("enter", "enter", "tab")
    player.look()
    assert "FIRE" in player.screen.pointed
    player.patient = False
    player.press("space")
    assert any(player.wait(0.05) or player.screen.view.banner for _ in range(100))
    player.look()
    assert not player.screen.pointed and "FIRE" not in player.screen.status()
