import pytest

from retro.play.screens.replay_screen import ReplayScreen
from retro.tanks.screens.battle.ending import Ending


@pytest.fixture
def player(battle):
    """Watching a won battle, long enough to pass several kept positions, paused at its start."""
    player = battle()
    player.press("tab", "tab", *["q", "e"] * 69, "right", "left")
    player.press("f", "f")
    assert isinstance(player.screen, Ending)
    player.patient = False
    player.click("Watch replay")
    player.press("home")
    player.patient = True
    return player


def test_a_replay_plays_to_the_final_position_and_saves_nothing(player, home):
    watch, autosave = player.screen, home.path("saves", "TANKAUTO.SAV")
    autosave.unlink()
    player.click("Play")
    assert isinstance(watch, ReplayScreen) and not watch.playing
    assert watch.display.shown == watch.game.position
    assert not autosave.exists()
    player.click("Close")
    assert isinstance(player.screen, Ending)


@pytest.mark.thorough
def test_stepping_back_shows_what_stepping_on_showed(player):
    watch, seen = player.screen, []
    for _ in range(watch.game.length):
        seen.append(watch.display.shown)
        player.press("right")
    for position in reversed(seen):
        player.press("left")
        assert watch.display.shown == position


@pytest.mark.thorough
def test_pause_holds_and_speed_hastens(player):
    watch, played = player.screen, []
    player.patient = False
    for keys in ([], ["up", "up"]):
        player.press("home", *keys, "space")
        player.wait(4)
        player.press("space")
        played.append(watch.played)
        player.wait(4)
        assert watch.played == played[-1]
    assert played[1] > 3 * played[0] > 0


def test_a_click_on_the_bar_goes_there(player):
    player.click("progress")
    assert abs(player.screen.played - player.screen.game.length / 2) <= 1
