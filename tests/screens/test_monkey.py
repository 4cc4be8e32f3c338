import shutil

import pytest

from retro.launcher.screen import Launcher
from retro.machine.events import Key
from tools.monkey import events
from tools.monkey.events import visit
from tools.monkey.games import check_game
from tools.monkey.kept_games import KeptGames
from tools.monkey.screens import screen_names


@pytest.mark.parametrize(
    ("seed", "screens"),
    [(0, {"ScenarioScreen", "Workshop", "FriendSetup"}), (1, {"BattleScreen", "FriendBoard"})],
)
def test_random_input_finds_no_crash_no_dead_end_and_no_lost_game(tmp_path, seed, screens):
    assert screens <= visit(tmp_path, seed).keys()


@pytest.mark.slow
def test_the_monkey_reaches_every_screen(tmp_path):
    unseen = screen_names()
    for seed in range(2, 42):
        unseen -= visit(tmp_path / str(seed), seed).keys()
        if not unseen:
            break
    assert unseen == set()


def test_the_monkey_notices_a_dead_end(tmp_path, monkeypatch):
    monkeypatch.setattr(Launcher, "back", Launcher.resume)
    monkeypatch.setattr(events, "_EVENTS_A_START", 1)
    with pytest.raises(AssertionError, match="no way out"):
        visit(tmp_path, 0)


def test_the_monkey_notices_a_lost_game(board, home):
    games = KeptGames(board().desk)
    games.handle(Key("p"))
    games.check()
    shutil.rmtree(home.path("history"))
    with pytest.raises(AssertionError, match="was lost"):
        games.check()


@pytest.mark.parametrize("seed", range(8))
def test_a_game_saved_at_random_points_ends_as_it_does_unsaved(seed):
    assert check_game(seed) > 0
