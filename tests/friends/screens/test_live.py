"""The turns and the chat of a live game, as two players meet them, in both games."""

from retro.friends.store import Store
from tests.friends.desk_kit import both_games, end_turn, game_of, join, set_up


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


def test_a_friends_note_leaves_their_move_in_the_status_line(playing, line):
    ann, bob = playing("bluered")
    end_turn(ann)
    line.settle()
    move = bob.screen.view.news
    ann.type("ynice try")
    ann.press("enter")
    line.settle()
    assert move and bob.screen.status() == f"{move}   Friend: nice try"


def test_a_refused_key_while_the_friends_move_is_shown_holds_nothing_up(playing, line):
    ann, bob = playing("bluered")
    bob.patient, bob.desk.settings.speed = False, "normal"
    ann.press("1", "enter")
    bob.wait(0.01)
    assert bob.screen.script
    bob.press("b")
    line.settle()
    assert bob.note and "YOURTURN" in bob.heard
