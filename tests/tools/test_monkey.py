import shutil
from functools import partial
from random import Random

import pytest

from retro.launcher.screen import Launcher
from retro.machine.events import Key
from retro.machine.geometry import Rect
from retro.ui.dialogs.menu import MenuEntry, MoreMenu
from retro.ui.screen import Screen
from retro.ui.widgets import Widget
from tests.effort import some
from tests.player import Player
from tools.monkey import events
from tools.monkey.curiosity import Curiosity
from tools.monkey.disk import FailingDisk
from tools.monkey.events import visit
from tools.monkey.games import check_game
from tools.monkey.kept_games import KeptGames
from tools.monkey.screens import screen_names


def unreached(screens, folder, seeds, curiosity=None):
    for seed in seeds:
        screens = screens - visit(folder / str(seed), seed, curiosity=curiosity).keys()
        if not screens:
            break
    return screens


@pytest.mark.parametrize(
    ("seed", "screens"),
    [
        (0, {"ScenarioScreen", "Workshop"}),
        (1, {"BattleScreen", "FriendSetup"}),
        (2, {"FriendBoard"}),
    ],
)
@pytest.mark.thorough
def test_random_input_finds_no_crash_no_dead_end_and_no_lost_game(tmp_path, seed, screens):
    """It goes on from seed to seed until it has been to these screens."""
    assert unreached(screens, tmp_path, range(seed, 1000, 100)) == set()


@pytest.mark.slow
def test_the_monkey_reaches_every_screen(tmp_path, monkeypatch):
    """In short visits that mostly explore, and remember what they have tried."""
    monkeypatch.setattr(events, "_EVENTS_A_START", 100)
    assert unreached(screen_names(), tmp_path, range(2, 42), Curiosity(share=0.8)) == set()


def test_curiosity_goes_back_through_a_menu_until_it_has_tried_all_behind_it(home):
    player = Player(home, lambda desk: desk.push(Screen(desk)))
    desk, curiosity, random, done = player.desk, Curiosity(), Random(0), []
    entries = [MenuEntry("", name, partial(done.append, name), "") for name in "abcde"]
    more = Widget(Rect(0, 0, 9, 9), "More", lambda: desk.push(MoreMenu(desk, lambda: entries)))
    desk.top.widgets += [more, *(Widget(Rect(9 * n, 20, 9, 9), str(n)) for n in range(9))]
    for _ in range(9 + 2 * len(entries)):
        player.click(curiosity.pick(desk.top, random).name)
        curiosity.see(desk.top)
    assert sorted(done) == [*"abcde"]


def test_the_monkey_notices_a_dead_end(tmp_path, monkeypatch):
    monkeypatch.setattr(Launcher, "back", Launcher.resume)
    monkeypatch.setattr(events, "_EVENTS_A_START", 1)
    with pytest.raises(AssertionError, match="no way out"):
        visit(tmp_path, 0)


def test_the_monkey_notices_a_lost_game(board, home):
    desk = board().desk
    games = KeptGames([desk], FailingDisk(home.root))
    with games.watching():
        desk.handle(Key("p"))
    games.check()
    shutil.rmtree(home.path("history"))
    with pytest.raises(AssertionError, match="was lost"):
        games.check()


@pytest.mark.parametrize("seed", some(range(8), 7))
def test_a_game_saved_at_random_points_ends_as_it_does_unsaved(seed):
    assert check_game(seed) > 0
