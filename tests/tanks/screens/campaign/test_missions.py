"""Missions through their screens: beginning, losing, leaving and resuming them."""

import pytest

from retro.play.game import REMOTE
from retro.play.hall.honours import Award
from retro.play.savefile import load_game, pack_game
from retro.tanks.game import Battle
from retro.tanks.rules import Fire
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.library import shipped_scenario
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.campaign.ending import MissionEnding
from retro.tanks.screens.campaign.playing import ScenarioScreen
from retro.tanks.screens.menus import main_menu
from retro.tanks.screens.register import Registration
from tests.file_kit import SAMPLES
from tests.player import Player
from tests.tanks.screens.campaign.kit import awards, give


def test_shareware_shows_the_later_episodes_and_offers_them(opened):
    player = opened(flow.open_campaign)
    player.click("RELIEF")
    player.click("Back")
    player.click("THRONE")
    assert player.screen.scenario.title == "The Throne"
    player.click("To battle!")
    assert isinstance(player.screen, Registration)
    player.click("Register now, free")
    assert isinstance(player.screen, ScenarioScreen)


def test_a_lost_mission_can_be_tried_again(opened, home):
    player = opened(flow.open_campaign)
    player.click("RAIDERS")
    player.click("To battle!")
    player.press("t")
    player.click("Resign")
    assert "retreat" in player.screen.text and not awards(home)
    player.click("Try again")
    assert player.screen.game.turns == 0


def test_a_players_own_mission_goes_on_from_its_save_alone(opened, home):
    path = home.write("saves", "ford.scn", (SAMPLES / "FORD.SCN").read_bytes())
    player = opened(flow.open_own_scenarios)
    player.choose("ford.scn")
    player.click("To battle!")
    player.press("tab", "right", "right", "f")
    path.unlink()
    player = Player(home, main_menu.start, speed="instant")
    player.click_at((5, 5))
    player.click("Continue")
    assert player.screen.status().startswith("1 target left")
    give(player, [Fire((4, 3))])
    assert player.screen.outcome.medal == 3
    game = load_game(home.path("saves", "TANKAUTO.SAV"), [Battle])
    assert game.standing == "blue won"
    assert isinstance(Player(home, lambda d: main_menu.start(d, loaded=game)).screen, MissionEnding)
    assert awards(home) == [Award("FORD", 0, 3, 0, "blue")]
    hall = opened(flow.open_hall).screen
    assert [line[13:] for line in hall.latest] == ["Won: The Ford"]
    assert {row[0] for row in hall.rows.values()} == {"0"}


@pytest.mark.thorough
def test_an_unfinished_mission_is_named_and_resumed(opened, home, compare):
    player = opened(flow.open_campaign)
    player.click("RAIDERS")
    player.click("To battle!")
    player.wait(1)
    player.press("space")
    moves = player.screen.game.moves
    assert "Turn 3" in player.screen.status()
    player = Player(home, main_menu.start, speed="instant")
    player.click_at((5, 5))
    assert "Raiders at Dawn, turn 3" in player.screen.text
    player.click("Not now")
    player.screen.load()
    player.settle()
    assert player.screen.remark(player.screen.entries[0])[0] == "Raiders at Dawn, turn 3"
    player = opened(lambda desk: flow.open_campaign(desk, "pink"))
    assert "resume" not in player.screen.standing(STAGES[3])
    player.click("Play as the prince")
    assert "turn 3" in player.screen.standing(STAGES[3])
    player.click("RAIDERS")
    compare("briefing-resume", player)
    player.click("Resume")
    assert player.screen.game.moves == moves
    player.press("t")
    player.click("Resign")
    player.click("Campaign")
    player.click("RAIDERS")
    assert player.widget("To battle!") and len(home.listing("history")) == 1


def test_continue_says_when_the_game_is_with_a_friend(home):
    game = Battle(shipped_scenario("RAIDERS").opening, 1)
    game.players["pink"] = REMOTE
    home.write("saves", Battle.autosave, pack_game(game))
    player = Player(home, main_menu.start, speed="instant")
    player.click_at((5, 5))
    assert "with a friend" in player.screen.text


def test_a_defeat_says_what_fell_and_play_on_warns_of_the_goal(opened):
    scenario = read_scenario(
        b"scenario mission\nenemy sentry\npiece blue capital a1\npiece blue water t2\n"
        b"piece pink capital k60\npiece pink water a10 n"
    )
    player = opened(lambda desk: flow.open_scenario(desk, scenario))
    player.click("To battle!")
    player.wait(1)
    player.press("space", "space")
    assert player.screen.text == "The princess destroyed your last capital, at a1."
    player.click("Debrief")
    assert "The princess needs" in player.screen.review.moments[0].played.comment
    player.press("1", "p")
    assert "ordinary battle" in player.screen.text
    player.click("Play on")
    assert player.screen.status() == ""
