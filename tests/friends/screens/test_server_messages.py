"""What the servers say reaches the player in the window."""

import pytest

from retro.friends.screens.sheet import Sheet
from retro.friends.transport import link
from retro.friends.transport.call import Report
from tests.friends.desk_kit import both_games, game_of, join

MOTD = 'The server says: "We move in May."'


@pytest.fixture
def terminal(monkeypatch):
    """Gives the lines that a player's window shows in its terminal."""

    def read(player):
        shown = []
        monkeypatch.setattr(Sheet, "paint_lines", lambda *args: shown.extend(args[-1]))
        player.look()
        return [text for text, _ in shown]

    return read


@both_games
def test_host_and_guest_both_see_the_message_of_the_day(two, line, word, monkeypatch, terminal):
    def greeted(call, listener):
        listener(Report.NOTICE, MOTD.encode())
        return line(call, listener)

    monkeypatch.setattr(link, "Link", greeted)
    ann, bob = two(word)
    ann.click("Host")
    ann.click("Get a code")
    assert MOTD in terminal(ann)
    join(bob, line)
    assert bob.widget("Accept")
    assert bob.note == MOTD


@both_games
def test_a_message_during_a_game_shows_once_and_stays_in_the_chat(playing, line, word, terminal):
    ann, _ = playing(word)
    line.ends[0].hear(Report.NOTICE, MOTD.encode())
    line.settle()
    assert ann.note == MOTD
    assert game_of(ann).session.up
    ann.wait(30)
    game_of(ann).session.commit()
    assert not ann.note
    ann.press("y")
    assert MOTD in terminal(ann)


@both_games
@pytest.mark.parametrize("report", [Report.DOWN, Report.FAILED])
def test_trouble_with_a_server_shows_over_the_game(playing, line, word, report):
    ann, _ = playing(word)
    line.ends[0].hear(report, b"The server is away.")
    line.settle()
    assert ann.note == "The server is away."
    ann.wait(60)
    assert bool(ann.note) == (report is Report.FAILED)
    assert game_of(ann).session.live == (report is Report.DOWN)
