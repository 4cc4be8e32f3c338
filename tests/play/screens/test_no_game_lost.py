"""Whatever the player or the disk does, a game that a person has played in can be found again."""

import os
from functools import partial

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.screens import main_window
from retro.errors import Refused
from retro.formats.sealed import seal
from retro.machine.events import Close
from retro.play import keeper
from retro.play.savefile import load_game, pack_game
from retro.storage import history
from retro.tanks.game import Battle
from retro.tanks.rules.army import Item
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.menus import main_menu
from retro.tanks.screens.setup.game_setup import GameSetup
from retro.tanks.screens.setup.map_setup import MapSetup
from retro.ui.dialogs import NameBox
from tests.file_kit import put, retro, sample
from tests.player import Player


def kept(home):
    return sorted(path.read_bytes() for path in home.listing("history").values())


def rows(player):
    """What the list says of each game in the history, the latest first."""
    screen = player.screen
    return [screen.remark(e)[0] for e in screen.entries if e.path.parent.name == "history"]


def load(player, name):
    player.press("f3")
    player.choose(name)


def latest(home):
    return history.History(home, "tanks").files()[0].name


def test_loading_two_other_battles_keeps_an_unfinished_one(battle, home):
    player = battle(level="hard", edition="registered")
    player.press("tab", "tab", "right")
    unfinished = pack_game(player.screen.game)
    load(player, "RIVER.SAV")
    load(player, "SIEGE.SAV")
    assert kept(home) == [unfinished]  # and no battle that was only looked at
    player.press("f3")
    assert rows(player) == ["you v hard, turn 1"]
    player.choose(latest(home))
    assert pack_game(player.screen.game) == unfinished


@pytest.mark.parametrize(
    "old", [sample("TANKS.SAV"), seal(b"REGISAV\x1a", 99, b"to come"), b"REGISAV\x1a\x01", b""]
)
def test_an_autosave_from_elsewhere_is_kept_byte_for_byte_with_its_date(battle, home, old):
    os.utime(home.write("saves", "TANKAUTO.SAV", old), (8e8, 8e8))
    load(battle(), "RIVER.SAV")
    assert kept(home) == [old]
    assert home.path("history", latest(home)).stat().st_mtime == 8e8


def test_an_autosave_that_cannot_be_read_is_set_aside(battle, home, monkeypatch):
    monkeypatch.setattr(history, "_MAX_BYTES", 5)
    home.write("saves", "TANKAUTO.SAV", b"too much to read")
    battle().press("tab", "tab", "q")
    assert b"too much to read" in kept(home)


def test_a_game_has_one_file_however_often_it_is_continued(battle, tanks, home):
    battle().press("space")
    for _ in range(3):
        player = tanks()
        player.click("Continue")
        player.press("space")
    assert kept(home) == [pack_game(player.screen.game)]


def test_two_copies_that_go_on_from_one_game_keep_both(battle, tanks, home):
    battle().press("space")
    one, other = tanks(), tanks()
    for player in (one, other):
        player.click("Continue")
    for _ in range(2):
        one.press("space")
        other.press("tab", "q")
    assert kept(home) == sorted(pack_game(player.screen.game) for player in (one, other))


def test_a_finished_game_outlives_the_next(board, home):
    player = board("gold blue 60000\nmoves\n")
    player.press("p")
    player.click("Rematch")
    player.press("p", "f3")
    assert sorted(rows(player)) == ["you v baseline, a draw", "you v normal, turn 3"]


def test_saving_over_a_name_keeps_the_old_game_in_the_history(battle, home):
    path = home.write("saves", "MINE.SAV", sample("TANKS.SAV"))
    player = battle()
    player.press("f2")
    player.type("mine")
    player.press("enter")
    assert path.read_bytes() == pack_game(player.screen.game)
    assert kept(home) == [sample("TANKS.SAV")]


@pytest.mark.parametrize(
    ("name", "words"), [("tankauto", "autosave"), ("blueauto", "autosave"), ("con", "DOS device")]
)
def test_a_name_that_cannot_be_used_is_refused(battle, home, name, words):
    player = battle()
    player.press("f2")
    player.type(name)
    player.press("enter")
    assert isinstance(player.screen, NameBox) and player.screen.box.text == name.upper()
    assert words in player.note and not home.listing("saves")


def labels(player):
    return [player.screen.label(e) for e in player.screen.entries if not player.screen.locked(e)]


def save_as(player, name):
    player.press("f2")
    player.type(name)
    player.press("enter")


def test_a_saved_game_has_one_row_and_the_list_opens_on_the_latest(battle, home):
    os.utime(home.write("saves", "ALAMO.SAV", sample("TANKS.SAV")), (8e8, 8e8))
    player = battle()
    player.press("tab", "tab", "q")
    save_as(player, "zama")
    saved = pack_game(player.screen.game)
    player.press("f3")
    assert labels(player) == ["ALAMO.SAV", "ZAMA.SAV", "RIVER.SAV"]
    player.press("enter")
    assert pack_game(player.screen.game) == saved
    player.press("space")
    os.utime(home.path("saves", "ZAMA.SAV"), (9e8, 9e8))
    later = pack_game(player.screen.game)
    player.press("f3")
    assert len(labels(player)) == 4
    player.press("enter")
    assert pack_game(player.screen.game) == later != saved


def test_two_names_for_a_game_keep_their_rows_and_it_outlives_them(battle, home):
    player = battle()
    player.press("tab", "tab", "q")
    for name in ("one", "two"):
        save_as(player, name)
    player.press("f3")
    assert labels(player) == ["ONE.SAV", "TWO.SAV", "RIVER.SAV"]
    for _ in range(2):
        player.press("home", "delete")
        assert "stays in the list" in player.screen.text
        player.click("Delete it")
    assert rows(player) == ["two people, turn 1"] and len(labels(player)) == 2


def test_an_autosave_that_is_nowhere_else_keeps_its_row(tanks, home):
    player = tanks()
    home.write("saves", "TANKAUTO.SAV", sample("TANKS.SAV"))
    player.press("f3")
    assert labels(player) == ["TANKAUTO.SAV", "RIVER.SAV"]


def test_only_the_player_deletes_a_game_and_only_after_a_question(battle, tanks, home):
    battle().press("space")
    player = tanks()
    player.click("Not now")
    player.press("f3")
    player.type("r")
    player.press("delete")
    assert player.note == "RIVER.SAV comes with the game, and stays."
    player.press("home", "delete", "enter")
    assert len(kept(home)) == 1
    player.click("Delete")
    player.choose(latest(home))
    assert "TANKAUTO.SAV is the same game" in player.screen.text
    player.click("Delete it")
    assert kept(home) == [] and not home.listing("saves") and rows(player) == []


@pytest.fixture
def setting_up(tanks):
    player = tanks(edition="registered")
    player.click("Game Menu")
    player.click("Begin game")
    for _ in range(3):
        player.choose("FARMS.MAP")
    return player


@pytest.mark.thorough
def test_closing_the_window_keeps_a_setup_at_each_point(setting_up, tanks, home):
    def reopened(player):
        player.send(Close())
        assert not player.desk.stack
        player = tanks(edition="registered")
        player.click("Continue")
        return player

    setting_up.click("+")
    player = reopened(setting_up)
    assert isinstance(player.screen, GameSetup) and player.screen.army.counts[Item.CAPITAL] == 2
    player.click("Done")
    player.click("Auto place")
    player.click("Auto place")
    setup = player.screen.setup
    player = reopened(player)
    assert isinstance(player.screen, MapSetup) and player.screen.setup == setup
    player.click("Done")
    player = reopened(player)
    assert player.screen.side == "blue"
    for name in ("Done", "Auto place", "Done", "Ready"):
        player.click(name)
    assert isinstance(player.screen, BattleScreen)
    assert setup.pieces.items() <= player.screen.game.opening.pieces.items()
    assert kept(home) == [pack_game(player.screen.game)]


def test_a_setup_is_listed_until_it_is_abandoned(setting_up, home):
    setting_up.click("Cancel")
    setting_up.click("Keep for later")
    setting_up.press("f3")
    assert rows(setting_up) == ["two people, setup"]
    assert "still being set up" in retro("replay", home.path("history", latest(home))).err
    setting_up.choose(latest(home))
    setting_up.click("Cancel")
    setting_up.click("Abandon")
    assert kept(home) == []


@pytest.fixture
def full_disk(monkeypatch):
    def fail(path, data):
        raise Refused(f"{path.name}: not written: No space left on device")

    monkeypatch.setattr(keeper, "write_file", fail)
    return monkeypatch


@pytest.mark.parametrize("way", ["QUIT GAME", "\u00d7", "Load", "close"])
def test_quit_promises_no_save_that_failed(board, full_disk, home, way):
    player = board()
    player.press("p")
    assert "No autosave" in player.note
    player.press("escape")
    assert player.screen.text == "Quit?"
    player.click("Keep playing")
    leave = partial(player.send, Close()) if way == "close" else partial(player.click, way)
    leave()
    assert "could not be saved" in player.screen.text and "No space" in player.screen.text
    player.press("enter")
    game = player.screen.game
    full_disk.undo()
    leave()
    assert kept(home) == [pack_game(game)]


def test_a_battle_and_a_setup_ask_before_they_are_lost(battle, setting_up, full_disk):
    player = battle()
    player.press("space", "escape")
    player.click("Just leave")
    setting_up.click("Done")
    setting_up.send(Close())
    assert all("will be lost" in each.screen.text for each in (player, setting_up))


def test_a_record_from_the_list_takes_the_chosen_level(home):
    put(home.path("saves", "B.REC"), sample("BLUERED.REC"))
    put(home.path("saves", "T.REC"), sample("TANKS.REC"))
    board = Player(home, partial(main_window.start, loaded=BlueRed.new(1)), level="expert")
    load(board, "B.REC")
    saved = load_game(put(home.root / "x.SAV", sample("TANKS.SAV")), [Battle])
    tanks = Player(home, partial(main_menu.start, level="easy", loaded=saved))
    load(tanks, "T.REC")
    assert (board.screen.game.players["red"], tanks.screen.game.players["pink"]) == (
        "expert",
        "easy",
    )
