"""Figures, names and labels say what is so, and every new game has chance of its own."""

import shutil

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.screens import main_window
from retro.play.hall.database import Hall
from retro.play.record import read_record
from retro.play.savefile import load_game, pack_game
from retro.storage import home as home_module
from retro.storage.home import Home, shipped
from retro.tanks.game import Battle
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.menus import main_menu
from tests.play.hall.test_backlog import duel, opened, play
from tests.player import Player

QUICK = {"speed": "instant", "confirm_turn": False, "aids": "no"}


def board_new_game(home, seed):
    game = BlueRed.new(7)
    player = Player(home, lambda desk: main_window.start(desk, seed, game), **QUICK)
    player.click("NEW GAME")
    return player


def battle_rematch(home, seed):
    player = Player(
        home, lambda desk: main_menu.start(desk, seed, None, duel("resign", 7)), **QUICK
    )
    player.click("Rematch")
    return player


def puzzle(home, seed):
    player = Player(
        home, lambda desk: (main_menu.start(desk, seed), flow.open_puzzles(desk)), **QUICK
    )
    player.click("PUZZLE01")
    return player


@pytest.mark.parametrize("begin", [board_new_game, battle_rematch, puzzle])
def test_chance_is_fresh_unless_a_seed_is_given(home, begin):
    first, second = (begin(home, None).screen.game.seed for _ in range(2))
    assert first != second
    first, second = (begin(home, 7).screen.game.seed for _ in range(2))
    assert first == second and (first != 7 or begin is puzzle)


def test_two_rematches_from_one_ending_both_count(home):
    for keys in ("t", "tab e t"):
        player = battle_rematch(home, None)
        player.press(*keys.split())
        player.click("Resign")
    assert len(Hall(home, pytest.fail).read().results) == 2


def load_list(home):
    return opened(home, lambda desk: desk.top.load())


def offered(player):
    player.press("f2")
    return player.screen.box.text


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("MYWAR.SAV", "MYWAR"),
        ("mywar.sav", "MYWAR"),
        ("TANKAUTO.SAV", "TANK"),
        ("a long name.sav", "TANK"),
        ("RIVER.SAV", "RIVER"),
    ],
)
def test_f2_offers_the_name_that_was_loaded(home, file, name):
    home.write("saves", file, pack_game(duel()))
    player = load_list(home)
    player.choose(file)
    assert offered(player) == name


def test_f2_never_offers_another_games_name(home):
    home.write("saves", "MYWAR.SAV", pack_game(duel(seed=2)))
    for path in (
        home.write("sent", "MYWAR.SAV", pack_game(duel())),
        shipped("saves") / "RIVER.SAV",
    ):
        game = load_game(path, [Battle])
        assert offered(opened(home, lambda desk, g=game: desk.open_game(g))) == "TANK"


def test_just_leave_keeps_the_battle_and_names_nothing(home):
    player = opened(home, lambda desk: desk.open_game(duel()))
    player.press("tab", "e", "escape", "escape")
    player.click("Just leave")
    assert "kept" in player.note and len(home.listing("history")) == 1
    assert list(home.listing("saves")) == [Battle.autosave]


@pytest.mark.parametrize("program", ["", "program/data"])
def test_delete_never_offers_a_shipped_file(tmp_path, monkeypatch, program):
    """The shipped saves lie in the player's folder, or are its own saves folder."""
    folder = tmp_path / program / "saves"
    folder.mkdir(parents=True)
    shutil.copy(shipped("saves") / "RIVER.SAV", folder)
    real = home_module.shipped
    monkeypatch.setattr(home_module, "shipped", lambda s: folder if s == "saves" else real(s))
    home = Home(tmp_path)
    home.write("saves", "MINE.SAV", pack_game(duel()))
    player = load_list(home)
    player.press("end", "delete")
    assert player.note == "RIVER.SAV comes with the game, and stays."
    player.press("home", "delete")
    assert player.screen.text.startswith("Delete MINE.SAV")


def test_every_shipped_save_is_known_as_one():
    names = {path.name for path in shipped("saves").iterdir() if path.suffix in (".SAV", ".REC")}
    assert names == {*Battle.shipped_saves, *BlueRed.shipped_saves}


def test_lessons_and_puzzles_share_one_row_of_the_load_list(home):
    play(home, "puzzle").press("space")
    play(home, "lesson").press("tab", "e")
    play(home, "mission").press("tab", "f")
    player = load_list(home)
    screen = player.screen

    def rows():
        dated = (entry for entry in screen.entries if "history" in entry.path.parts)
        return [screen.remark(entry)[0] for entry in dated]

    assert rows() == ["One Shot, won", "show 2"]
    player.press("end", "delete")
    assert player.screen is screen
    player.press("enter")
    assert rows()[1] == "hide 2" and set(rows()[2:]) == {"One Shot, turn 1", "One Shot, not won"}
    lesson = screen.entries[rows().index("One Shot, turn 1") - len(rows())].path
    assert "easy" not in screen.preview(load_game(lesson, [Battle]))[1]
    player.choose(lesson.name)
    assert player.screen.scenario.kind == "lesson"


def test_the_banner_names_an_enemy_that_is_no_level(home):
    screen = play(home, "lesson").screen
    assert screen.display.players == {"blue": "human", "pink": "idle"}


def test_start_again_promises_only_an_attempt_that_is_kept(home):
    player = play(home, "mission")
    player.press("y")
    assert "Load old game" not in player.screen.text
    player.click("Fight on")
    player.press("tab", "e", "y")
    assert "Load old game" in player.screen.text


def test_an_own_puzzle_whose_solution_was_seen_has_no_medal(home):
    player = play(home, "puzzle")
    player.press("l")
    player.click("Scenarios")
    assert player.screen.remark(player.screen.entries[0])[0] == "puzzle, solution seen"


def test_the_level_button_leaves_a_finished_game_as_it_was_played(home):
    game = read_record(b"game bluered\nlimit 30000\ngold blue 90000\nmoves", [BlueRed], 1)
    game.players["red"] = "expert"
    player = Player(home, lambda desk: main_window.start(desk, loaded=game), level="easy", **QUICK)
    player.press("p")
    player.click("See the board")
    player.click("Next game's level: easy")
    (kept,) = home.listing("history").values()
    assert load_game(kept, [BlueRed]).players["red"] == "expert"
    player.click("NEW GAME")
    assert player.widget("RED's level: normal")
