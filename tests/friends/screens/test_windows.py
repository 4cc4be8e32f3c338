"""Whole games between two real windows, through both real servers on loopback."""

import time

import pytest

from tests.friends.live_kit import until

pytestmark = pytest.mark.slow


@pytest.fixture
def windows(need, servers):
    need("Xvfb", "xdotool")
    from tools.bench.friends import two_windows

    return lambda word: two_windows(word, servers, "instant")


def take_turn(window, turn, *keys):
    """Keys that come while the friend's turn is still being shown are refused, and come again."""

    def played():
        window.program.wait_for_rest()
        again = time.monotonic() + 1.5
        if window.game.turn > turn or window.game.result:
            return True
        window.press(*keys)
        until(lambda: window.game.turn > turn or time.monotonic() > again)
        return False

    until(lambda: window.game.turn >= turn)
    until(played)


def results(*windows):
    until(lambda: all(window.game.result for window in windows))
    return [window.program.stdout.readline() for window in windows]


def test_blue_vs_red_is_played_to_its_end(windows):
    with windows("bluered") as (host, guest):
        while not (game := host.game).result and not guest.game.result:
            turn = max(game.turn, guest.game.turn)
            if turn % 2 == 0:
                take_turn(guest, turn, "p")
            elif game.game.position.gold["blue"] >= 15_000 and len(game.game.position.pieces) < 4:
                take_turn(host, turn, "4", "Left", "Return")
            else:
                take_turn(host, turn, "p")
        assert results(host, guest) == ["result: blue\n"] * 2
        assert host.game.game.moves == guest.game.game.moves


def test_a_battle_is_set_up_fought_and_resigned(windows):
    with windows("tanks") as (host, guest):
        for turn in range(1, 5):
            window = (guest, host)[turn % 2]
            until(lambda window=window: window.game.my_turn)
            window.program.wait_for_rest(0.15)
            window.press("Tab", "e", "Up")
            take_turn(window, turn, "space")
        until(lambda: host.game.my_turn)
        host.press("t", "Left", "Return")
        assert results(host, guest) == ["result: pink\n"] * 2
        assert host.game.game.moves == guest.game.game.moves


def test_the_mail_commands_write_their_letters_from_a_window(need, servers, tmp_path):
    need("Xvfb", "xdotool")
    from tools.bench.friends import Window
    from tools.bench.speed.desktop import desktop

    first, second = tmp_path / "1.txt", tmp_path / "2.txt"
    with desktop((800, 600)) as screen:
        ann = Window(screen, tmp_path / "ann", servers, "mail", "start", "bluered", first)
        until(first.exists)
        ann.program.end()
        bob = Window(screen, tmp_path / "bob", servers, "mail", "answer", first, second)
        bob.press_until("Return", "accepted")
        until(second.exists)
    assert "blue to answer" in second.read_text()
