"""How a live game or call ends, and the rematch that may follow."""

import pytest
from PIL import Image

from retro.friends.store import Store
from retro.machine.events import Close
from retro.play.hall.database import Hall
from retro.play.review import Cause
from tests.effort import some
from tests.friends.desk_kit import both_games, end_turn, game_of, join, set_up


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
