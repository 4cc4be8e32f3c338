"""The commands open straight on their game, with no menu beneath them yet."""

import pytest

from retro.bluered.rules import Pass
from retro.friends.store import Store
from retro.friends.transport.letter import write_letter
from retro.machine.events import Key
from tests.file_kit import retro
from tests.friends.desk_kit import CODE, both_games
from tests.friends.pair_kit import begun


@pytest.fixture
def shown(opened):
    def run(*words):
        status, _, complaint = retro(*words, "--audio", "none")
        assert (status, complaint) == (0, "")
        desk = opened[-1]
        desk.tick()
        desk.render()
        return type(desk.top).__name__

    return run


@both_games
def test_a_live_game_is_hosted_joined_and_resumed(shown, opened, line, tmp_path, word):
    ann, bob = ("--home", tmp_path / "ann"), ("--home", tmp_path / "bob")
    assert shown("host", word, *ann) == "CallWindow"
    shown("join", CODE, *bob)
    for desk in opened * 4:
        desk.tick()
    assert opened[-1].top.title.startswith("Your friend invites you")
    opened[-1].handle(Key("enter"))
    playing = type(opened[-1].top).__name__
    line.ends.clear()
    assert "Terms" not in playing
    assert shown("resume", *bob) == playing


def test_joining_keeps_no_record_of_another_game_opened_in_its_window(
    shown, opened, line, home, tmp_path
):
    theirs, mine = begun("bluered", by_mail=True)
    Store(home).write(mine)
    theirs.play(Pass())
    shown("join", "8-wrong-code", "--rec", record := tmp_path / "JOINED.REC")
    desk = opened[-1]
    for _ in range(2):
        desk.handle(Key("escape"))
    desk.top.pasted(write_letter(theirs))
    assert desk.top.open_game.friend.my_turn and not record.exists()


def test_a_game_by_mail_is_begun_and_answered(shown, tmp_path):
    letter = tmp_path / "1.txt"
    assert shown("mail", "start", "bluered", letter, "--home", tmp_path / "ann") == "LetterWindow"
    assert shown("mail", "answer", letter, tmp_path / "2.txt") == "BoardTermsWindow"


def test_a_battle_by_mail_begins_with_its_setup(shown, tmp_path):
    assert shown("mail", "start", "tanks", tmp_path / "1.txt") == "FriendSetup"
