"""A player's whole folder as release 2.0.0 left it, with the friend's letter that is due next."""

import os
import time
import zipfile

import pytest

from retro.bluered.screens import main_window
from retro.play.hall.database import Hall
from retro.play.hall.honours import Award, moves_id
from retro.play.keeper import GameKeeper
from retro.play.savefile import load_game, unpack_game
from retro.play.turn_loop import TurnLoop
from retro.storage.home import Home
from retro.tanks.game import Battle
from retro.tanks.rules import End, Resign
from retro.tanks.screens.menus import main_menu
from retro.tanks.setup_phase import BattleSetup
from tests.file_kit import SAMPLES, retro, snapshot
from tests.player import Player, launcher


@pytest.fixture
def home(tmp_path, monkeypatch):
    with zipfile.ZipFile(SAMPLES / "FOLDER.ZIP") as archive:
        for member in archive.infolist():
            written = time.mktime((*member.date_time, 0, 0, -1))
            os.utime(archive.extract(member, tmp_path), (written, written))
    monkeypatch.setenv("RETRO_HOME", str(tmp_path / "home"))
    return Home()


def loaded(home, name):
    """Tank Regime, after the file whose name ends so has been dropped on its icon."""
    (path,) = home.path("history").glob(f"*{name}.SAV")
    game = load_game(path, [Battle, BattleSetup])
    return Player(home, lambda desk: main_menu.start(desk, loaded=game), speed="instant")


def test_the_settings_and_the_workshops_set(home):
    before, player = snapshot(home.root), launcher(home, speed="instant")
    chosen = player.desk.settings
    assert (chosen.gifset, chosen.level, chosen.problems) == ("MYCLASSIC", "hard", [])
    player.click("Workshop")
    player.look()
    assert max(player.screen.tiles["PLAIN"].rgb().getcolors())[1] == pytest.approx(
        (200, 192, 112), abs=3
    )
    assert not player.screen.overlay and not player.note
    assert snapshot(home.root) == before


def test_the_pack_gives_another_player_the_set_the_sound_and_the_map(home, tmp_path):
    assert (
        retro("import", home.path("share", "MYCLASSIC.ZIP"), "--home", tmp_path / "b").status == 0
    )
    mine, theirs = snapshot(home.root), snapshot(tmp_path / "b")
    for name in ("voc/FIRE.VOC", "saves/ford.txt", "gifsets/MYCLASSIC/PFTANK.GIF"):
        assert theirs[name] == mine[name]


def test_the_hall(home):
    fame = Hall(home, pytest.fail).read()
    assert [result[:4] for result in fame.results] == [
        ("tanks scenario", "Drive and Fire", "won", 3),
        ("tanks scenario", "The Ford", "won", 1),
        ("tanks", "hard", "won", 1),
    ]
    assert fame.awards == [
        Award("LESSON1", 1, 3, 0, "blue"),
        Award("PUZZLE03", 1, 1, 1, "blue"),
        Award("FORD", 0, 3, 0, "blue"),
    ]


def test_the_mission_in_progress_is_offered_and_goes_on(home):
    player = launcher(home, speed="instant")
    player.click("Tank Regime")
    player.click_at((5, 5))
    assert "Raiders at Dawn, turn 3" in player.screen.text
    player.click("Continue")
    assert player.screen.scenario.name == "RAIDERS"
    player.wait(1)
    player.press("space")
    assert player.screen.game.turns == 4


@pytest.mark.parametrize(("name", "medal"), [("B2BC6F", 3), ("A9033D", 3)])
def test_a_mission_that_was_won_shows_its_medal(home, name, medal):
    assert loaded(home, name).screen.outcome.medal == medal


@pytest.mark.parametrize(
    ("name", "title"), [("4BDD25", "Not solved"), ("C243CD", "Solved, with help")]
)
def test_a_puzzle_keeps_its_ending(home, name, title):
    assert loaded(home, name).screen.title == title


def test_a_goal_that_was_saved_as_a_resignation_keeps_its_moves_and_its_hall_id(home):
    (path,) = home.path("history").glob("*A9033D.SAV")
    game = load_game(path, [Battle])
    assert game.action(game.length - 1) == Resign() and not game.concession()
    stored_id = moves_id(game)
    while not game.concession():
        game.go_back(game.length - 1)
    assert (game.standing, moves_id(game)) == ("blue won", stored_id)


def test_an_older_save_that_goes_on_is_still_one_game_in_the_history(home):
    game = unpack_game(data := (SAMPLES / "TANKS.SAV").read_bytes(), [Battle])
    earlier = home.write("history", "TANKS-19950801-120000-ABCDEF.SAV", data)
    keeper = GameKeeper(home, TurnLoop(game))
    game.play(game.roll() if game.roll_due else End())
    keeper.write()
    assert keeper.path.exists() and not earlier.exists()


def test_the_setup_goes_on(home):
    player = loaded(home, "1D110C")
    assert (player.screen.setup.side, len(player.screen.setup.pieces)) == ("pink", 11)


def test_the_due_letter_brings_the_players_turn(home, tmp_path):
    player = launcher(home, speed="instant")
    player.drop(tmp_path / "DUE.TXT")
    game = player.screen.game
    assert (game.standing, game.players) == (
        "turn 3, blue to move",
        {"blue": "human", "pink": "remote"},
    )
    assert game.position.points


def test_the_game_of_blue_vs_red_goes_on(home):
    player = Player(home, main_window.start, speed="instant")
    player.click_at((5, 5))
    player.click("Continue")
    assert player.screen.game.standing == "turn 5, blue to move"
    assert "turn 5" in retro("replay", home.path("saves", "MYWAR.SAV")).out
