"""The hall of fame catches up with the history."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.screens import main_window
from retro.errors import Refused
from retro.play import keeper
from retro.play.hall import backlog, database
from retro.play.hall.database import FILE, Hall
from retro.play.hall.honours import Award, Result
from retro.play.marks import Marks
from retro.play.record import read_record
from retro.play.savefile import load_game, pack_game, save_as
from retro.storage.history import History
from retro.storage.home import Home
from retro.tanks.game import Battle
from retro.tanks.maps.region import Map
from retro.tanks.quick_battle import trial_battle
from retro.tanks.rules import Resign, Roll
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.campaign.lists import BattleHall
from retro.tanks.screens.menus import main_menu
from tests.effort import some
from tests.file_kit import SAMPLES
from tests.player import Player

FIELD = """piece blue capital a1
piece blue water c4 s
piece pink capital c9
piece pink water t40
"""
MEDAL = Award("SHOT", 0, 1, 0, "blue")


def duel(moves="", seed=1):
    game = read_record(f"game tanks\n{FIELD}moves\nroll 3\n{moves}".encode(), [Battle], seed)
    game.players["pink"] = "easy"
    return game


def opened(home, way):
    def start(desk):
        main_menu.start(desk)
        desk.pop()
        way(desk)

    return Player(home, start, speed="instant", confirm_turn=False, aids="no", edition="registered")


def play(home, kind):
    """Opens a one-shot scenario at the player's first choice."""
    text = f"scenario {kind}\ntitle One Shot\nenemy idle\nrolls 3\n{FIELD}"
    path = home.write("saves", "SHOT.SCN", text.encode())
    assert read_scenario(path.read_bytes()).kind == kind
    player = opened(home, flow.open_own_scenarios)
    player.choose(path.name)
    if kind != "puzzle":
        player.click("To battle!")
    return player


def fame(home):
    """As the hall's screen has it after a restart."""
    return opened(Home(home.root), flow.open_hall).screen.fame


def in_history(home, game):
    return home.write("history", History(home, game.word).new_path().name, pack_game(game))


@contextmanager
def locked(home, monkeypatch):
    monkeypatch.setattr(database, "_WAIT", 0)
    with closing(sqlite3.connect(home.path(FILE), isolation_level=None)) as base:
        base.execute("BEGIN EXCLUSIVE")
        yield


def test_a_medal_that_met_a_locked_hall_is_entered_after_a_restart(home, monkeypatch):
    player = play(home, "mission")
    with locked(home, monkeypatch):
        player.press("tab", "f")
    assert "not in the hall of fame yet" in player.screen._score()
    assert "You have earned" not in player.screen._score()
    for _ in range(2):
        found = fame(home)
        assert found.awards == [MEDAL]
        assert [(each.opponent, each.outcome) for each in found.results] == [("One Shot", "won")]


def test_a_medal_that_reached_no_file_is_entered_once_there_is_room(home, monkeypatch):
    def full(path, data):
        raise Refused("No space left on device")

    player = play(home, "mission")
    with monkeypatch.context() as patch, locked(home, patch):
        patch.setattr(keeper, "write_file", full)
        player.press("tab", "f")
        player.click("Scenarios")
        player.click("Leave anyway")
    assert not home.listing("history")
    assert opened(home, flow.open_hall).screen.fame.awards == [MEDAL]


@pytest.mark.parametrize(
    "damage",
    some(
        [lambda data: b"", lambda data: data[:5000], lambda data: data[:47] + b"\x09" + data[48:]]
    ),
)
def test_a_bad_hall_is_rebuilt_with_endings_that_were_played_on_from(home, damage):
    player = play(home, "puzzle")
    player.press("tab", "f")
    player.click("Try again")
    player = opened(home, lambda desk: desk.open_game(duel()))
    player.press("tab", "f")
    player.click("Take back")
    player.press("t")
    player.click("Resign")
    before = fame(home)
    assert before.awards == [MEDAL]
    assert [(each.outcome, each.taken_back) for each in before.results] == [("won", 0), ("lost", 1)]
    home.path(FILE).write_bytes(damage(home.path(FILE).read_bytes()))
    assert fame(home) == before


@pytest.mark.parametrize("sample", [FILE, "HALL2.DB"])
@pytest.mark.parametrize("upkeep", ["ANALYZE", "VACUUM", "CREATE INDEX mine ON results (date)"])
def test_a_sound_hall_of_either_version_is_kept_and_added_to(home, sample, upkeep):
    in_history(home, duel("fire c4"))
    shutil.copy(SAMPLES / sample, home.path(FILE))
    with closing(sqlite3.connect(home.path(FILE), isolation_level=None)) as base:
        base.execute(upkeep)
    found = fame(home)
    assert found.results[0] == Result("tanks", "hard", "won", 23, 0, "1995-08-01")
    assert len(found.results) == 6 and found.best("RAIDERS").medal == 3
    assert not home.path(f"{FILE}.BAK").exists()


def test_a_late_result_bears_its_own_date_and_the_first_of_a_game_stands(home):
    noon = time.mktime((1995, 8, 1, 12, 0, 0, 0, 0, -1))
    in_history(home, duel("turn c4 cw\nresign", seed=2))
    assert len(fame(home).results) == 1
    for days, moves in ((1, "fire c4"), (0, "resign")):
        os.utime(in_history(home, duel(moves)), (noon + days * 86400,) * 2)
    first, _ = fame(home).results
    assert (first.outcome, first.date) == ("lost", "1995-08-01")


def test_a_file_is_read_again_only_once_it_has_changed(home, monkeypatch):
    path = in_history(home, duel())
    home.write("history", "TANKS-DAMAGED.SAV", b"notes")
    assert not fame(home).results
    with monkeypatch.context() as patch:
        patch.setattr(backlog, "read_file", lambda *_: pytest.fail("read again"))
        fame(home)
    path.write_bytes(pack_game(duel("fire c4")))
    assert len(fame(home).results) == 1


@pytest.mark.thorough
def test_a_long_history_is_read_behind_a_progress_box(home):
    for seed in range(45):
        in_history(home, duel("turn c4 cw\n" * seed + "resign", seed))
    seen = []
    player = opened(home, lambda desk: (flow.open_hall(desk), seen.extend(desk.top.fame.results)))
    assert not seen and isinstance(player.screen, BattleHall)
    assert player.screen.rows["easy"][:2] == ["0", "45"]


def test_a_game_that_somebody_sent_is_never_counted(home):
    sent = home.write("saves", "THEIRS.SAV", pack_game(duel("fire c4")))
    player = opened(home, lambda desk: desk.open_game(load_game(sent, [Battle])))
    player.click("Take back")
    save_as(home, "THEIRS", duel(seed=2))
    assert home.listing("history") and not fame(home).results


def test_a_sent_game_that_the_computer_finishes_is_not_counted(home):
    game = read_record(b"game bluered\nlimit 30000\ngold blue 90000\nmoves", [BlueRed], 1)
    game.players = {"blue": "easy", "red": "human"}
    Player(home, lambda desk: main_window.start(desk, loaded=game), speed="instant")
    assert game.position.result and not Hall(home, pytest.fail).read().results


@pytest.mark.parametrize("save_says", some([True, False]))
def test_the_test_of_a_map_is_no_result(home, save_says):
    game = trial_battle(Map().land, "easy", 3)
    if not save_says:
        game.marks = Marks(trial=None)
    game.play(Roll(5))
    game.play(Resign())
    in_history(home, game)
    assert not fame(home).results
    if save_says:  # now it is an ordinary battle on such a field
        game.marks = Marks()
    else:
        game.seed += 1
    in_history(home, game)
    assert len(fame(home).results) == 1


def test_a_sent_mission_is_not_called_the_players_medal(home, tmp_path):
    play(theirs := Home(tmp_path / "theirs"), "mission").press("tab", "f")
    game = load_game(theirs.path("saves", Battle.autosave), [Battle])
    player = opened(home, lambda desk: desk.open_game(game))
    assert "This battle earned the bronze" in player.screen._score() and not fame(home).awards
