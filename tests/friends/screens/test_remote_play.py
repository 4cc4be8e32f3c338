"""The screen plays on the protocol's own game, which may be ahead of what has been shown."""

from retro.play.savefile import load_game
from tests.friends.desk_kit import both_games, end_turn, game_of, post


@both_games
def test_a_game_is_saved_by_name_only_once_over_and_without_its_secrets(playing, line, word):
    ann, _ = playing(word)
    game = game_of(ann).friend.game
    assert ann.screen.game is game
    ann.press("f2")
    assert "saved after every move" in ann.note
    game_of(ann).propose_truce()
    ann.click("Resign")
    if word == "bluered":
        ann.click("See the board")
    ann.press("f2", "enter")
    (path,) = ann.home.listing("saves").values()
    saved = load_game(path, [type(game)])
    assert saved.position.result == game.position.result is not None
    assert game.marks.friend and not saved.marks.friend


def test_the_last_turn_is_found_after_a_letter_has_left_out_what_was_undone(playing, line):
    ann, bob = playing("tanks")
    end_turn(ann)
    line.settle()
    game_of(bob).set_by_mail(True)
    end_turn(bob)
    post(bob, ann)
    length = ann.screen.game.length
    ann.press("tab", "tab", "e", "u")
    assert ann.screen.game.length == length
    end_turn(ann)
    for player in (ann, bob):
        player.click("Go on live")
    line.settle()
    assert [turn.start for turn in ann.screen.view.log.turns] == [0, 2, 4, 6]


def test_a_replay_of_the_last_turn_does_not_grow_as_the_friend_plays_on(playing, line):
    ann, bob = playing("tanks")
    end_turn(ann)
    line.settle()
    ann.patient = False
    ann.press("r", "space")
    length = ann.screen.game.length
    end_turn(bob)
    line.settle()
    assert ann.screen.game.length == length < game_of(ann).friend.game.length
