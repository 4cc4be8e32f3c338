"""Playing a friend live, as two players meet it, in both games."""

import subprocess
import sys
import time

import pytest
from PIL import Image, ImageChops

from retro.bluered.screens import main_window
from retro.errors import Refused
from retro.friends import store, words
from retro.friends.store import Store
from retro.friends.transport import link
from retro.machine.events import Close
from retro.play.hall.database import Hall
from retro.play.review import Cause
from retro.play.savefile import load_game
from retro.storage.settings import Settings
from retro.tanks.game import Battle
from retro.tanks.rules.army import Item
from retro.tanks.screens.menus import main_menu
from tests.effort import some
from tests.friends.desk_kit import CODE, Exchange, both_games, end_turn, game_of, join, set_up
from tests.friends.live_kit import ROOT
from tests.player import Player


def test_the_guest_sees_the_terms_that_the_host_chose_and_may_decline(two, line):
    ann, bob = two("tanks", edition="registered")
    ann.click("Host")
    ann.click("Change", 1)
    ann.choose("FARMS.MAP")
    ann.click("Army", 1)
    ann.click("+")
    ann.click("Done")
    ann.click("Swap sides")
    terms = ann.screen.terms
    assert (terms.armies["pink"].counts[Item.CAPITAL], terms.host_is_blue) == (2, False)
    ann.click("Get a code")
    ann.click("Copy the code")
    assert ann.desk.host.clipboard == CODE
    assert "MODEM" in ann.heard
    join(bob, line)
    assert bob.screen.terms == terms
    bob.click("Decline")
    line.settle()
    assert "declined" in ann.screen.text
    assert not line.ends
    assert Store(ann.home).files() == Store(bob.home).files() == []


def test_a_wrong_code_is_named_and_stays_there_to_be_mended(two, line):
    ann, bob = two("bluered")
    ann.click("Host")
    ann.click("Get a code")
    join(bob, line, CODE + "s")
    assert "code is wrong" in bob.screen.text
    bob.press("enter", "backspace", "enter")
    line.settle()
    assert bob.widget("Accept")


def test_a_code_opens_the_game_that_the_host_chose(line, tmp_path):
    ann, bob = line.player(tmp_path / "a", "bluered"), line.player(tmp_path / "b", "tanks")
    ann.click("Host")
    ann.click("Get a code")
    join(bob, line)
    bob.click("Accept")
    line.settle()
    assert bob.desk.caption == ann.desk.caption
    assert len(bob.desk.stack) == 1


@both_games
def test_each_sees_the_others_moves_and_is_told_of_the_turn(playing, line, word):
    ann, bob = playing(word)
    assert game_of(bob).standing == "Friend's move. Connected."
    end_turn(bob)
    assert bob.note == "It is your friend's turn."
    assert "YOURTURN" not in bob.heard
    if word == "tanks":
        ann.press("tab", "tab", "e", "u", "tab", "e")
        line.settle()
        assert bob.screen.shown == ann.screen.shown
        assert bob.screen.game.length == ann.screen.game.length > 1
    end_turn(ann)
    line.settle()
    assert bob.heard.count("YOURTURN") == 1
    assert game_of(bob).standing == "Your move. Connected."
    assert bob.screen.shown.pieces == ann.screen.shown.pieces
    bob.press("h")
    assert "no hints" in bob.note


@both_games
def test_chat_then_a_draw_refused_and_a_draw_agreed(playing, line, word):
    ann, bob = playing(word)
    bob.type("yhi there")
    bob.press("enter")
    line.settle()
    assert "Friend: hi there" in ann.screen.status()
    for answer in ("Fight on", "Accept"):
        bob.click("Truce")
        bob.click("Offer a draw")
        line.settle()
        ann.click(answer)
        line.settle()
        if answer != "Accept":
            assert "fights on" in bob.screen.status()
            bob.click("Chat")
    for player in (ann, bob):
        (path,) = Store(player.home).files()
        assert Store(player.home).read(path).game.standing == "a draw"
        assert player.widget("Rematch")


@both_games
def test_a_rematch_swaps_the_sides(playing, line, word):
    ann, bob = playing(word)
    game_of(bob).propose_truce()
    bob.click("Resign")
    end_turn(ann)
    line.settle()
    for look_back in some(["Watch replay", "Debrief"]):
        bob.click(look_back)
        bob.look()
        bob.press("escape")
    for player in (bob, ann):
        player.click("Rematch")
        line.settle()
    if word == "tanks":
        set_up(ann)
        set_up(bob)
        line.settle()
    assert (game_of(bob).friend.side, game_of(bob).standing) == ("blue", "Your move. Connected.")
    assert len(Store(ann.home).files()) == 2


@pytest.mark.thorough
def test_a_rematch_begins_beneath_the_scenario_editor(playing, line):
    ann, bob = playing("tanks")
    game_of(bob).propose_truce()
    bob.click("Resign")
    end_turn(ann)
    line.settle()
    bob.click("Rematch")
    bob.click("Watch replay")
    bob.click("Edit")
    editor = bob.screen
    line.settle()
    ann.click("Rematch")
    line.settle()
    assert bob.screen is editor
    bob.click("Quit")
    set_up(ann)
    set_up(bob)
    line.settle()
    assert game_of(bob).standing == "Your move. Connected."


def begin_painting(player, folder):
    """A dropped picture opens the workshop above any screen."""
    Image.new("RGB", (16, 16), "teal").save(folder / "sketch.png")
    player.drop(folder / "sketch.png")
    player.click("Close")
    player.click("Paint box")
    player.click_cell((0, 0))
    return player.screen


@both_games
def test_a_rematch_begins_beneath_an_unsaved_painting(playing, line, tmp_path, word):
    ann, bob = playing(word)
    game_of(bob).propose_truce()
    bob.click("Resign")
    end_turn(ann)
    line.settle()
    bob.click("Rematch")
    line.settle()
    paint_box = begin_painting(bob, tmp_path)
    ann.click("Rematch")
    line.settle()
    assert bob.screen is paint_box and paint_box.has_unsaved_work


def test_a_call_ends_beneath_an_unsaved_painting(two, line, tmp_path):
    ann, bob = two("bluered")
    ann.click("Host")
    ann.click("Get a code")
    join(bob, line)
    paint_box = begin_painting(ann, tmp_path)
    bob.click("Decline")
    line.settle()
    assert ann.screen is paint_box
    ann.press("escape")
    ann.click("Lose it")
    ann.press("escape")
    assert "declined" in ann.screen.text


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


def test_a_guest_who_leaves_at_the_terms_has_declined(two, line):
    ann, bob = two("bluered")
    ann.click("Host")
    ann.click("Get a code")
    join(bob, line)
    bob.send(Close())
    line.settle()
    assert "declined" in ann.screen.text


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


def test_a_line_being_typed_goes_on_when_the_battle_begins(two, line):
    ann, bob = two("tanks")
    ann.click("Host")
    ann.click("Get a code")
    join(bob, line)
    bob.click("Accept")
    line.settle()
    set_up(ann)
    ann.type("are you")
    ann.look()
    set_up(bob)
    line.settle()
    ann.type(" there")
    ann.press("enter", "enter")
    line.settle()
    assert "Friend: are you there" in bob.screen.status()
    assert ann.screen.game.position.to_move == "blue" and ann.screen.game.position.points


def test_the_servers_are_remembered(two):
    ann, _ = two("tanks")
    ann.click("Servers")
    ann.type("127.0.0.1")
    ann.press("enter")
    assert "ws://HOST:PORT/v1" in ann.note
    ann.desk.host.copy("ws://127.0.0.1:4000/v1\n")
    ann.press("ctrl+v", "enter")
    assert (Settings(ann.home).mailbox, Settings(ann.home).relay) == (
        "ws://127.0.0.1:4000/v1",
        "public",
    )


def test_the_servers_window_tells_when_a_variable_replaces_a_public_one(two, monkeypatch):
    ann, _ = two("tanks")
    ann.click("Servers")
    replaced = ann.look()
    monkeypatch.delenv("RETRO_RELAY")
    _, top, _, _ = ImageChops.difference(replaced, ann.look()).getbbox()
    assert top > ann.widget("relay").rect.bottom


def test_without_the_extra_live_games_say_so(tmp_path, monkeypatch):
    monkeypatch.setattr(link, "find_spec", lambda name: None)
    ann = Exchange().player(tmp_path, "bluered")
    ann.click("Host")
    ann.click("Get a code")
    assert "retro-regime[online]" in ann.note


@pytest.mark.thorough
def test_a_local_game_loads_none_of_this():
    code = (
        "import sys, retro.cli.play, retro.launcher.screen, retro.tanks.screens.setup.flow,"
        " retro.bluered.screens.main_window;"
        "print([m for m in sys.modules if m.startswith(('retro.friends', 'twisted', 'wormhole'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"[]"


def test_a_code_may_be_typed_with_spaces(two, line):
    ann, bob = two("tanks")
    ann.click("Host")
    ann.click("Get a code")
    bob.press("tab", "space")
    assert bob.widget("code").text == ""
    bob.type(CODE.replace("-", " "))
    bob.press("enter")
    line.settle()
    assert bob.widget("Accept")


@both_games
def test_a_turn_that_ends_behind_the_chat_is_told_and_then_shown(playing, line, word):
    ann, bob = playing(word)
    bob.click("Chat")
    end_turn(ann)
    line.settle()
    assert bob.screen.headline() == "Your friend has moved. Close this window to watch."
    assert game_of(bob).standing == "Friend has moved. Connected."
    bob.look()
    assert word != "tanks" or bob.desk.stack[-2].display.messages.text == "Friend has moved."
    bob.click("Close")
    assert game_of(bob).standing == "Your move. Connected."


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
    assert bob.screen.label(bob.screen.entries[0]).endswith(time.strftime(", %d %b"))
    bob.press("enter")
    line.settle()
    assert top_strip() == before


def test_a_friends_note_leaves_their_move_in_the_status_line(playing, line):
    ann, bob = playing("bluered")
    end_turn(ann)
    line.settle()
    move = bob.screen.view.news
    ann.type("ynice try")
    ann.press("enter")
    line.settle()
    assert move and bob.screen.status() == f"{move}   Friend: nice try"


@both_games
@pytest.mark.thorough
def test_a_resignation_is_in_both_halls_of_fame_and_in_the_debrief(playing, line, word):
    ann, bob = playing(word)
    end_turn(ann)
    line.settle()
    game_of(bob).propose_truce()
    bob.click("Resign")
    line.settle()
    for player, outcome in ((ann, "won"), (bob, "lost")):
        assert [each.outcome for each in Hall(player.home, pytest.fail).read().results] == [outcome]
    ann.click("Debrief")
    assert ann.screen.review.moments[-1].cause is Cause.LAST


@both_games
def test_an_ending_that_was_left_unseen_counts_when_the_game_is_opened(playing, line, word):
    ann, bob = playing(word)
    bob.click("Chat")
    game_of(ann).propose_truce()
    ann.click("Resign")
    line.settle()
    bob.send(Close())
    bob = line.player(bob.home.root, word)
    bob.click("Your games")
    bob.press("enter")
    assert [each.outcome for each in Hall(bob.home, pytest.fail).read().results] == ["won"]


def test_a_refused_key_while_the_friends_move_is_shown_holds_nothing_up(playing, line):
    ann, bob = playing("bluered")
    bob.patient, bob.desk.settings.speed = False, "normal"
    ann.press("1", "enter")
    bob.wait(0.01)
    assert bob.screen.script
    bob.press("b")
    line.settle()
    assert bob.note and "YOURTURN" in bob.heard


def test_a_squares_tip_is_for_the_player_in_the_friends_turn_too(playing, line):
    ann, bob = playing("bluered")
    for player, square in ((ann, (0, 0)), (bob, (5, 5))):
        player.press("2")
        player.click_cell(square)
        line.settle()
    assert "Click to promote" in ann.screen.display._tip((0, 0))
    assert "Click to promote" not in bob.screen.display._tip((0, 0))
    assert bob.screen.display._tip((1, 1)) == "B2: empty. Enemy points round it: 2"
