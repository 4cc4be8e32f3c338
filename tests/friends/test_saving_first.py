"""No move leaves for a friend before it is on disk."""

import errno
import os
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from retro.bluered.rules import Pass
from retro.cli import friends as commands
from retro.errors import Refused
from retro.formats.link import read_link
from retro.friends import bot, store
from retro.friends.protocol.inbox import receive
from retro.friends.protocol.packet import read_packet
from retro.friends.session import Session
from retro.friends.store import Store
from retro.friends.transport import link
from retro.friends.transport.call import Report
from retro.games import all_phases
from retro.play.savefile import unpack_game
from retro.storage import files
from tests.effort import tries
from tests.file_kit import retro
from tests.friends.desk_kit import both_games, end_turn, game_of, window
from tests.friends.pair_kit import begun


@pytest.fixture
def full_disk(monkeypatch):
    @contextmanager
    def full(home):
        def write(path, *rest, write_file=store.write_file):
            if path.parent == home.path("history"):
                raise Refused("No space left on device")
            write_file(path, *rest)

        with monkeypatch.context() as patch:
            patch.setattr(store, "write_file", write)
            yield

    return full


@pytest.fixture
def locked(monkeypatch):
    @contextmanager
    def lock(home):
        def refuse(path, *how, open_file=Path.open, **named):
            if path.parent == home.path("history"):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            return open_file(path, *how, **named)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "open", refuse)
            patch.setattr(files, "time", SimpleNamespace(sleep=lambda seconds: None))
            yield

    return lock


@both_games
def test_there_is_no_letter_until_the_move_is_saved(home, full_disk, monkeypatch, word):
    mine, _ = begun(word, by_mail=True)
    Store(home).write(mine)
    player, shown = window(home, mine), []
    monkeypatch.setattr(
        "retro.friends.screens.windows.write_letter", lambda f: shown.append(f) or ""
    )
    with full_disk(home):
        end_turn(player)
        player.look()
        for button in ("Copy letter", "Save letter", "Copy link"):
            player.click(button)
            assert "No space left" in player.note
        assert not (shown or player.desk.host.clipboard or home.listing("letters"))
    player.wait(1)
    assert not Store(home).find(mine.state.game_id, True).my_turn
    player.look()
    player.click("Copy letter")
    assert shown and "turn 2" in player.desk.host.clipboard


@both_games
def test_a_replay_has_no_link_until_its_last_move_is_saved(home, full_disk, word):
    mine, _ = begun(word, by_mail=True)
    Store(home).write(mine)
    player = window(home, mine)
    with full_disk(home):
        end_turn(player)
        player.click("Close")
        player.screen.watch_replay()
        player.press("ctrl+c")
        assert "not saved" in player.note and not player.host.clipboard
    player.wait(1)
    player.press("ctrl+c")
    assert unpack_game(read_link(player.host.clipboard).data, all_phases()).turns == 1


def test_a_move_saved_by_another_window_during_this_one_s_write_stays(home, monkeypatch):
    mine, _ = begun("bluered", by_mail=True)
    (first := Store(home)).write(mine)
    twin = (second := Store(home)).read(first.path(mine))
    mine.play(Pass())
    twin.resign()

    def slow_disk(file, fsync=os.fsync):
        monkeypatch.setattr(os, "fsync", fsync)
        second.write(twin)

    monkeypatch.setattr(os, "fsync", slow_disk)
    with pytest.raises(store.Overtaken):
        first.letter(mine)
    assert not second.overtaken(twin)
    assert list(home.path("history").iterdir()) == [first.path(mine)]


def test_the_window_that_moves_second_has_no_letter(home):
    mine, _ = begun("bluered", by_mail=True)
    Store(home).write(mine)
    first, second = window(home, mine), window(home, mine)
    end_turn(first)
    end_turn(second)
    second.press("ctrl+c")
    assert "another window" in second.note and not second.desk.host.clipboard


@pytest.mark.parametrize("player", [[], ["--bot", "easy"]], ids=["window", "bot"])
def test_a_command_writes_no_letter_for_an_unsaved_game(home, full_disk, opened, tmp_path, player):
    out = tmp_path / "out"
    with full_disk(home):
        words = "mail", "start", "bluered", out, "--home", home.root, "--audio", "none", *player
        assert "No space left" in retro(*words)[2]
    assert not out.exists()


@both_games
def test_a_live_move_waits_for_the_disk(playing, line, full_disk, word):
    ann, bob = playing(word)
    with full_disk(ann.home):
        end_turn(ann)
        line.settle()
        assert not game_of(bob).friend.my_turn
    ann.wait(1)
    line.settle()
    assert game_of(bob).friend.my_turn


def test_a_scanner_only_delays_a_move(playing, line, locked):
    ann, bob = playing("bluered")
    with locked(ann.home):
        end_turn(ann)
        ann.wait(2)
        assert "locked by another program" in ann.note
        assert game_of(ann).session.up
    ann.wait(1)
    line.settle()
    assert game_of(bob).friend.my_turn and not game_of(ann).session.save_failure


def test_the_computer_outwaits_a_scanner(home, locked, monkeypatch):
    (mine, theirs), scanner, hear = begun("bluered"), ExitStack(), []
    mine.state.link_key = b"shared"
    Store(home).write(mine)
    theirs.resign()

    def answer(data):
        receive(theirs, read_packet(data))
        hear[0](Report.DATA, theirs.packet().pack())

    def call(whom, listener):
        hear.append(listener)
        scanner.enter_context(locked(home))
        listener(Report.UP, b"")
        return SimpleNamespace(send=answer, close=lambda: None)

    monkeypatch.setattr(link, "Link", call)
    monkeypatch.setattr(commands.time, "sleep", lambda seconds: scanner.close())
    assert retro("resume", "--bot", "easy", "--home", home.root) == (0, "result: blue\n", "")


@pytest.mark.parametrize("seed", range(tries(4)))
def test_no_packet_says_more_than_the_disk_holds(home, full_disk, monkeypatch, seed):
    random, (mine, theirs), sent, hear = Random(seed), begun("bluered"), [], []

    def send(data):
        packet, kept = read_packet(data), Store(home).find(mine.state.game_id, True).state
        assert packet.end <= kept.sent and packet.received <= kept.received
        receive(theirs, packet)
        sent.append(packet)

    def call(whom, listener):
        hear.append(listener)
        return SimpleNamespace(send=send, close=lambda: None)

    def step():
        match random.randrange(4):
            case 0:
                hear[0](Report.UP, b"")
            case 1:
                bot.take_step(mine, "easy")
                session.commit()
            case _:
                bot.take_step(theirs, "easy")
                hear[0](Report.DATA, theirs.packet().pack())

    monkeypatch.setattr(link, "Link", call)
    session = Session(Store(home), mine, lambda job: job())
    session.dial(None)
    for _ in range(60):
        if random.random() < 0.4:
            with full_disk(home):
                step()
        else:
            step()
    assert mine.turn > 3 and sent
