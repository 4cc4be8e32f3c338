"""Leaving a live game, and coming back to it."""

import time

from retro.bluered.screens import main_window
from retro.errors import Refused
from retro.friends import store, words
from retro.friends.store import Store
from retro.machine.events import Close
from retro.play.savefile import load_game
from retro.tanks.game import Battle
from retro.tanks.screens.menus import main_menu
from tests.friends.desk_kit import both_games, end_turn, game_of
from tests.player import Player


@both_games
def test_moves_made_while_the_link_is_down_arrive_on_another_day(playing, line, tmp_path, word):
    ann, bob = playing(word)
    bob.send(Close())
    line.settle()
    assert game_of(ann).standing == "Your move. Not connected."
    end_turn(ann)
    bob = line.player(tmp_path / "bob", word)
    bob.click("Your games")
    assert bob.screen.remark(bob.screen.entries[0])[0] == "friend's move"
    bob.press("enter")
    line.settle()
    assert game_of(bob).standing == "Your move. Connected."


@both_games
def test_continue_and_load_old_game_lead_back_to_the_friend(playing, line, word):
    ann, bob = playing(word)
    bob.send(Close())
    start = main_menu.start if word == "tanks" else main_window.start
    for keys in (["enter", "enter"], ["enter", "escape", "f3", "enter"]):
        line.players.append(bob := Player(bob.home, start, speed="instant", edition="registered"))
        bob.press(*keys)
        line.settle()
        assert game_of(bob).standing == "Friend's move. Connected."
        bob.send(Close())
        line.settle()
        assert game_of(ann).standing == "Your move. Not connected."


@both_games
def test_the_game_itself_says_that_the_friend_is_away(playing, line, tmp_path, word):
    def top_strip():
        return ann.look().crop((20, 0, 480, 44))

    ann, bob = playing(word)
    before = top_strip()
    bob.send(Close())
    line.settle()
    assert words.absence(game_of(ann).session).startswith("Waiting for your friend to come back.")
    assert top_strip() != before
    bob = line.player(tmp_path / "bob", word)
    bob.click("Your games")
    entry = bob.screen.entries[0]
    saved = time.localtime(entry.path.stat().st_mtime)
    assert bob.screen.label(entry).endswith(time.strftime(", %d %b", saved))
    bob.press("enter")
    line.settle()
    assert top_strip() == before


def test_a_failed_save_is_told_and_asked_about_on_leaving(playing, monkeypatch):
    def full(*file):
        raise Refused("No space left on device")

    ann, _ = playing("bluered")
    monkeypatch.setattr(store, "write_file", full)
    end_turn(ann)
    assert "No space left" in ann.note
    ann.press("escape")
    assert ann.screen.text == "Quit?"
    ann.click("Keep playing")
    ann.send(Close())
    assert ann.widget("Leave anyway")


def test_an_older_save_cannot_take_a_sent_turn_back(playing, line, tmp_path):
    ann, _ = playing("tanks")
    old = tmp_path / "OLD.SAV"
    old.write_bytes(Store(ann.home).files()[0].read_bytes())
    end_turn(ann)
    ann.desk.open_game(load_game(old, [Battle]))
    line.settle()
    assert game_of(ann).standing == "Friend's move. Connected."
