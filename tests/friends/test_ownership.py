"""A game with a friend is its owner's alone: no save, invitation or other window takes it over."""

import shutil

import pytest

from retro.bluered.rules import Pass
from retro.bluered.terms import BoardTerms
from retro.errors import Refused
from retro.friends import bot
from retro.friends.protocol.chain import digest
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.protocol.inbox import invited
from retro.friends.screens.flow import GameOpener
from retro.friends.store import Store
from retro.friends.transport.letter import write_letter
from retro.storage.home import Home
from retro.tanks.rules import End
from tests.file_kit import SAMPLES, as_written, retro
from tests.friends.desk_kit import both_games, end_turn, game_of, join, window
from tests.friends.pair_kit import begun, deliver, reloaded


def games(home):
    return as_written(Store(home).files())


def hand(player, letter):
    GameOpener(player.desk).letter(letter)
    player.settle()


@both_games
def test_a_save_of_your_seat_with_another_key_is_refused(home, tmp_path, opened, word):
    mine, _ = begun(word, by_mail=True)
    Store(home).write(mine)
    forged = reloaded(mine)
    forged.state.private_key, forged.state.revision = bytes(32), 1000
    (theirs := Store(Home(tmp_path / "theirs"))).write(forged)
    before, gift = games(home), theirs.path(forged)
    for command in ([gift], [word, "--load", gift], ["resume", gift]):
        status, _, complaint = retro(*command, "--home", home.root, "--audio", "none")
        assert status == 1 and "is not yours" in complaint
    shutil.copy(gift, home.path("saves", "GIFT.SAV"))
    player = window(home, mine)
    player.press("f3")
    player.choose("GIFT.SAV")
    assert "is not yours" in player.note
    assert games(home) == before


def test_your_later_save_is_taken_only_if_it_unsays_nothing(home):
    mine, theirs = begun("bluered", by_mail=True)
    fork = reloaded(mine)
    mine.play(Pass())
    Store(home).write(mine)
    bot.take_step(fork, "easy")
    fork.state.revision = 1000
    assert Store(home).latest(fork).game.moves == mine.game.moves != fork.game.moves
    deliver(mine, theirs)
    theirs.play(Pass())
    deliver(theirs, mine)
    mine.play(Pass())
    (laptop := Store(Home(home.root / "laptop"))).write(mine)
    window(home).desk.open_game(laptop.read(laptop.path(mine)).game)
    assert Store(home).find(mine.state.game_id, True).turn == 4


@both_games
def test_a_live_invitation_with_a_used_id_touches_nothing(two, line, word):
    ann, bob = two("bluered")
    _, guest = begun(word)
    Store(bob.home).write(guest)
    before = games(bob.home)
    again = FriendGame.host(BoardTerms(), False, guest.state.game_id)
    GameOpener(ann.desk).game(Store(ann.home), again)
    join(bob, line)
    assert "a game that you already have" in bob.screen.text
    assert games(bob.home) == before


def test_declining_spares_the_game_that_another_window_has_accepted(home):
    letter = write_letter(FriendGame.host(BoardTerms(), True))
    first, second, third = players = [window(home) for _ in range(3)]
    for player in players:
        hand(player, letter)
    first.click("Accept")
    before = games(home)
    second.click("Decline")
    third.click("Accept")
    third.click("Copy letter")
    assert "another window" in third.note and not third.desk.host.clipboard
    assert before and games(home) == before


def test_a_letter_that_declines_deletes_nothing(home):
    host = FriendGame.host(BoardTerms(), True)
    Store(home).write(host)
    before, guest = games(home), invited(host.packet(), True)
    guest.decline()
    with pytest.raises(Refused, match="has declined"):
        hand(window(home), write_letter(guest))
    assert games(home) == before


def test_declining_under_the_command_writes_no_letter(opened, tmp_path):
    (tmp_path / "in").write_text(write_letter(FriendGame.host(BoardTerms(), True)))
    retro("mail", "answer", tmp_path / "in", tmp_path / "out", "--audio", "none")
    next(each for each in opened[-1].top.widgets if each.name == "Decline").click(None)
    assert not (tmp_path / "out").exists()


@pytest.fixture
def unheard(two, line):
    """A host whose link went down just before the guest accepted, and a later window of theirs."""
    ann, bob = two("bluered")
    ann.click("Host")
    ann.click("Get a code")
    join(bob, line)
    line.ends[0].close()
    bob.click("Accept")
    return ann, lambda: window(ann.home, Store(ann.home).read(*Store(ann.home).files()))


def test_leaving_a_reopened_invitation_keeps_it(unheard, line):
    ann, reopen = unheard
    line.ends.clear()
    reopen().click("Hang up")
    assert Store(ann.home).files()


def test_a_stale_call_does_not_delete_the_game_that_it_became(unheard, line):
    ann, reopen = unheard
    line.players.append(later := reopen())
    line.settle()
    assert game_of(later).friend.state.begun
    ann.click("Hang up")
    assert Store(ann.home).files()


@both_games
def test_a_second_window_that_only_looks_stops_nothing(home, word):
    theirs, mine = begun(word, by_mail=True)
    Store(home).write(mine)
    theirs.play(End() if word == "tanks" else Pass())
    first, second = window(home), window(home)
    hand(first, letter := write_letter(theirs))
    before = games(home)
    with pytest.raises(Refused, match="read that letter before"):
        hand(second, letter)
    second.settle()
    window(home, mine)
    assert games(home) == before
    end_turn(first)
    first.click("Copy letter")
    assert Store(home).find(mine.state.game_id, False).turn == 3
    assert "turn 3" in first.desk.host.clipboard


def test_a_game_that_an_older_release_saved_is_not_rewritten(home):
    shutil.copytree(SAMPLES / "friend", home.path("history"))
    before = games(home)
    for path in before:
        window(home, Store(home).read(path))
    assert before and games(home) == before


def test_a_letter_read_in_another_window_brings_this_one_up_to_date(home):
    theirs, mine = begun("bluered", by_mail=True)
    Store(home).write(mine)
    first = window(home, mine)
    theirs.play(Pass())
    hand(window(home), write_letter(theirs))
    first.desk.host.copy(write_letter(theirs))
    first.press("ctrl+v")
    assert game_of(first).friend.my_turn


def test_a_rematch_cannot_take_over_a_game_with_someone_else(playing, line):
    ann, bob = playing("bluered")
    game_of(ann).do(game_of(ann).friend.resign)
    line.settle()
    rematch_id = digest("rematch", game_of(ann).friend.state.game_id)[:8]
    stranger = FriendGame.host(BoardTerms(), True, rematch_id)
    (other := invited(stranger.packet(), True)).accept()
    Store(bob.home).write(other)
    before = games(bob.home)[Store(bob.home).path(other)]
    for player in (ann, bob):
        game_of(player).rematch()
    line.settle()
    assert "someone else" in game_of(bob).session.refusal
    assert games(bob.home)[Store(bob.home).path(other)] == before
