"""Playing a friend by mail, and the list of games, as two players meet them."""

import shutil

from retro.friends.screens.entry import open_friends
from retro.friends.store import Store
from retro.friends.transport.letter import read_letters
from retro.machine.events import Motion
from retro.tanks.rules import Resign
from tests.friends.desk_kit import both_games, end_turn, game_of, post, set_up


def test_a_setup_is_kept_when_it_is_left(two, line):
    ann, _ = two("tanks")
    ann.click("Begin by mail")
    ann.click("Begin")
    ann.click("Auto place")
    pieces = ann.screen.setup.pieces
    ann.click("Leave")
    ann.click("Your games")
    ann.press("enter")
    assert ann.screen.setup.pieces == pieces != {}


@both_games
def test_a_live_game_goes_on_by_mail_and_live_again(playing, line, word):
    ann, bob = playing(word)
    ann.click("Chat")
    ann.click("Go on by mail")
    ann.click("Close")
    end_turn(ann)
    post(ann, bob)
    end_turn(bob)
    for player in (ann, bob):
        player.click("Go on live")
    line.settle()
    assert game_of(ann).standing == "Your move. Connected."


@both_games
def test_a_game_by_mail_from_the_invitation_to_the_last_letter(two, line, word):
    ann, bob = two(word)
    ann.click("Begin by mail")
    ann.click("Begin")
    if word == "tanks":
        set_up(ann)
    ann.click("Save letter")
    (letter,) = ann.home.path("letters").iterdir()
    bob.drop(letter)
    bob.click("Accept")
    if word == "tanks":
        set_up(bob)
    post(bob, ann)
    end_turn(ann)
    ann.click("Add a note")
    ann.type("gg")
    ann.press("enter", "escape")
    bob.patient, bob.desk.settings.speed = False, "normal"
    post(ann, bob)
    assert bob.screen.game.length < game_of(bob).friend.game.length or bob.screen.script
    bob.patient = True
    bob.settle()
    assert "Friend: gg" in bob.screen.status()
    bob.press("ctrl+v")
    assert "read that letter before" in bob.note
    game_of(bob).propose_truce()
    bob.click("Resign")
    post(bob, ann)
    assert ann.widget("Rematch")
    saved = Store(ann.home).read(Store(ann.home).files()[0])
    assert saved.result == "blue"
    assert word != "tanks" or [*saved.game.actions()][-1] == Resign()
    assert not line.ends
    (invitation,) = read_letters(letter.read_text())
    assert saved.secret(0) in invitation.pack()
    assert saved.state.private_key not in invitation.pack()


def test_the_list_says_whose_move_each_game_is(two):
    ann, bob = two("bluered")
    for steps in range(3):
        ann.click("Begin by mail")
        ann.click("Begin")
        if steps:
            post(ann, bob)
            bob.click("Accept")
        if steps == 2:
            post(bob, ann)
        open_friends(ann.desk, "bluered")
    ann.click("Your games")
    remarks = {ann.screen.remark(entry)[0] for entry in ann.screen.entries}
    assert remarks == {"send your letter", "friend's move", "your move"}


@both_games
def test_why_a_letter_is_refused_shows_in_its_window(playing, word):
    ann, _ = playing(word)
    ann.click("Chat")
    ann.click("Go on by mail")
    before = ann.look().crop(ann.screen.room.box)
    ann.desk.host.copy("Not a letter")
    ann.press("ctrl+v")
    assert ann.note and ann.look().crop(ann.screen.room.box) != before


def test_an_old_letter_leaves_the_letters_window_open(playing):
    ann, bob = playing("bluered")
    for player in (ann, bob):
        player.click("Chat")
        player.click("Go on by mail")
        player.press("escape")
    end_turn(ann)
    post(ann, bob)
    end_turn(bob)
    window = bob.screen
    bob.click("Paste the answer")
    assert bob.screen is window and "read that letter before" in bob.note


def test_delete_takes_the_game_that_is_clicked_after_it(two):
    ann, _ = two("bluered")
    for _ in range(3):
        ann.click("Begin by mail")
        ann.click("Begin")
        open_friends(ann.desk, "bluered")
    ann.click("Your games")
    first, *others = (entry.path for entry in ann.screen.entries)
    ann.send(Motion(ann.widget("list").row_rect(2).centre))  # on the way to the button
    ann.click("Delete")
    ann.choose(first.name)
    ann.click("Delete it")
    assert set(Store(ann.home).files()) == set(others)


def test_a_stray_copy_of_a_games_file_cannot_set_the_game_back(playing):
    ann, _ = playing("bluered")
    (path,) = Store(ann.home).files()
    stray = shutil.copy(path, path.with_stem(f"{path.stem} - Copy"))
    end_turn(ann)
    open_friends(ann.desk, "bluered")
    ann.click("Your games")
    ann.choose(stray.name)
    assert Store(ann.home).read(path).turn == game_of(ann).friend.turn == 2


def test_a_live_game_says_why_it_has_no_letter(playing):
    ann, _ = playing("bluered")
    ann.press("ctrl+c")
    assert "Go on by mail" in ann.note
