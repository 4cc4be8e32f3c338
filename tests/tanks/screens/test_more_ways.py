"""The More Ways menu, and the offer of the first lesson."""

import pytest

from retro.storage.settings import Settings
from retro.tanks.screens.campaign.briefing import Briefing
from retro.tanks.screens.menus import main_menu
from retro.tanks.screens.menus.main_menu import MainMenu
from tests.effort import some
from tests.player import Player

WAYS = ("Quick battle", "Campaign", "Puzzles", "Your scenarios", "Play a friend", "Hall of fame")


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("clicks", some([(), ("Game Menu",)]))
def test_every_way_opens_and_leads_back(tanks, clicks, way):
    player = tanks(speed="instant")
    for name in clicks:
        player.click(name)
    menu = player.screen
    player.click(way)
    player.look()
    assert player.screen is not menu
    player.press("escape")
    assert player.screen is menu


def test_leaving_a_puzzle_leads_through_its_list_to_the_menu(tanks):
    player = tanks(speed="instant")
    player.click("Puzzles")
    player.click("PUZZLE01")
    player.press("escape")
    player.click("Back")
    assert set(WAYS) <= {widget.name for widget in player.screen.widgets}


def test_the_keyboard_reaches_the_ways(tanks):
    player = tanks(speed="instant")
    player.press("tab", "tab", "tab", "tab", "enter")
    assert player.widget("TO BATTLE!")


def past_the_title(home):
    """With the offer as the player's folder has it."""
    player = Player(home, main_menu.start, offer_tank_lesson=Settings(home).offer_tank_lesson)
    player.click_at((5, 5))
    return player


def test_a_newcomer_can_take_the_first_lesson(home, compare):
    player = past_the_title(home)
    compare("welcome", player)
    player.click("Take the lesson")
    assert [type(screen) for screen in player.desk.stack] == [MainMenu, Briefing]
    player.press("enter")
    assert player.screen.scenario.name == "LESSON1"


def test_the_lesson_is_offered_once(home):
    player = past_the_title(home)
    assert player.widget("No, thanks")
    player.press("escape")
    assert isinstance(player.screen, MainMenu)
    assert isinstance(past_the_title(home).screen, MainMenu)


def test_no_lesson_is_offered_to_one_who_has_played(home, battle):
    battle(speed="instant").press("space")
    assert past_the_title(home).widget("Continue")
