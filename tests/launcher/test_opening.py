"""Every route opens a game as what it is, and opening it changes no file."""

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.screens import main_window
from retro.friends.store import Store
from retro.play.savefile import load_game, pack_game
from retro.play.screens.replay_screen import ReplayScreen
from retro.storage.home import shipped
from retro.tanks.game import Battle
from retro.tanks.scenarios.library import shipped_scenario
from retro.tanks.screens.menus import main_menu
from retro.tanks.setup_phase import BattleSetup, SetupPosition
from tests.effort import some
from tests.file_kit import as_written, retro
from tests.friends.pair_kit import PLAIN, begun
from tests.player import Player, launcher

SCREENS = {
    "battle": "BattleScreen",
    "setup": "GameSetup",
    "lesson": "ScenarioScreen",
    "puzzle": "PuzzleScreen",
    "friend's battle": "FriendBattle",
    "board": "BoardWindow",
    "friend's board": "FriendBoard",
}


def rolled(game):
    if game.roll_due:
        game.play(game.roll())
    return game


def river():
    return rolled(load_game(shipped("saves") / "RIVER.SAV", [Battle]))


def kept(home, kind):
    """A game of that kind that waits for the player, and its file in the history."""
    if kind.startswith("friend"):
        friend, _ = begun("tanks" if "battle" in kind else "bluered", by_mail=True)
        Store(home).write(friend)
        return friend.game, Store(home).path(friend)
    game = {
        "battle": river,
        "setup": lambda: BattleSetup(SetupPosition(PLAIN), 1),
        "lesson": lambda: rolled(Battle.of_scenario(shipped_scenario("LESSON1"), 1)),
        "puzzle": lambda: rolled(Battle.of_scenario(shipped_scenario("PUZZLE01"), 1)),
        "board": lambda: BlueRed.new(1),
    }[kind]()
    if game.autosave:
        home.write("saves", game.autosave, pack_game(game))
    home.write("history", name := f"{game.word.upper()}-1.SAV", pack_game(game))
    return game, home.path("history", name)


def files(home):
    return as_written(home.root.rglob("*.SAV"))


def at_title(home, game):
    start = main_menu.start if game.word == "tanks" else main_window.start
    player = Player(home, start, speed="instant")
    player.press("enter")
    return player


def by_continue(home, game, path):
    player = at_title(home, game)
    player.click("Continue")
    return player.desk


def choose(player, path):
    if path not in [entry.path for entry in player.screen.entries]:
        player.choose("history")  # the row of lessons and puzzles
    player.choose(path.name)


def by_the_list(home, game, path):
    player = at_title(home, game)
    player.click("Not now")
    player.press("f3")
    choose(player, path)
    return player.desk


def after_a_replay(home, game, path):
    watched = river() if game.word == "tanks" else BlueRed.new(2)
    player = Player(home, lambda desk: desk.push(ReplayScreen(desk.openers.display(desk, watched))))
    player.click("Play on")
    player.press("f3")
    choose(player, path)
    return player.desk


@pytest.mark.parametrize("kind", SCREENS)
@pytest.mark.parametrize("route", some([by_continue, by_the_list, after_a_replay]))
def test_from_the_screens(home, kind, route):
    game, path = kept(home, kind)
    before = files(home)
    assert type(route(home, game, path).top).__name__ == SCREENS[kind]
    assert files(home) == before


@pytest.mark.parametrize("kind", some(SCREENS))
def test_from_the_command_line(home, opened, kind):
    game, path = kept(home, kind)
    before = files(home)
    for command in ([path], [game.word, "--load", path]):
        assert retro(*command, "--home", home.root, "--audio", "none")[0] == 0
        opened[-1].tick()
        assert type(opened[-1].top).__name__ == SCREENS[kind]
    assert files(home) == before


def test_each_game_takes_the_place_of_the_last_and_leads_back_to_the_launcher(home):
    player = launcher(home, speed="instant")
    for kind in [*SCREENS, *reversed(SCREENS)]:
        game, _ = kept(home, kind)
        player.desk.open_game(game)
        menu = ["MainMenu"] if game.word == "tanks" else []
        names = [type(screen).__name__ for screen in player.desk.stack]
        assert names == ["Launcher", *menu, SCREENS[kind]]
