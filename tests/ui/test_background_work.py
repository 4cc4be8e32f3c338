"""Slow work never holds up the window. Here each background job waits until the test runs it."""

import os

import pytest

from retro.bluered.screens.main_window import BoardWindow
from retro.play.screens import game_list
from retro.ui.dialogs.loading import LoadingBox
from tests.file_kit import put, sample

LONG = "game bluered\nlimit 30000\nmoves\n" + "pass\n" * 200 + "# and so on\n" * 9000


def held(player):
    player.patient = False
    return player.hold_jobs()


def finish(player, jobs):
    while jobs:
        jobs.pop(0)()
        player.wait(0.01)


@pytest.fixture
def reads(monkeypatch):
    names, real = [], game_list.loading_game
    monkeypatch.setattr(
        game_list, "loading_game", lambda path, *rest: names.append(path.name) or real(path, *rest)
    )
    return names


def test_the_list_opens_before_any_game_is_read_and_reads_each_once(board, home, reads):
    for number in range(25):
        os.utime(put(home.path("saves", f"G{number:02}.SAV"), sample("BLUERED.SAV")), (8e8, 8e8))
    player = board()
    jobs = held(player)
    player.press("f3")
    player.look()
    screen = player.screen
    assert (reads, len(jobs), screen.remark(screen.entries[0])) == ([], 1, ("...", False))
    finish(player, jobs)
    assert screen.remark(screen.entries[0]) == ("turn 6, blue to move", False)
    player.press("f1", "f1", "enter")
    assert isinstance(player.screen, BoardWindow) and player.screen.game.length == 5
    assert reads == [f"G{number:02}.SAV" for number in range(screen.rows.page)]


def test_a_long_load_shows_its_progress_and_happens_once(board, home, reads, monkeypatch):
    put(home.path("saves", "LONG.REC"), LONG)
    player = board()
    jobs = held(player)
    player.press("f3", "enter")
    assert isinstance(player.screen, LoadingBox)
    player.wait(0.3)
    bar = player.screen.body.right - 30, player.screen.body.bottom - 10
    empty = player.look().getpixel(bar)
    jobs.pop()()
    assert player.look().getpixel(bar) != empty
    player.wait(0.01)
    assert player.screen.game.length == 200 and reads == ["LONG.REC"]


def test_a_long_load_can_be_cancelled_and_begun_again(board, home):
    put(home.path("saves", "LONG.REC"), LONG)
    player = board()
    jobs = held(player)
    player.press("f3", "enter")
    loading = player.screen._job
    player.press("escape")
    finish(player, jobs)
    assert loading.share < 0.01 and player.screen.title == "Load old game"
    player.press("enter")
    finish(player, jobs)
    assert player.screen.game.length == 200


def test_a_hint_asked_while_a_stale_one_is_thinking_comes_and_the_stale_one_does_not(battle):
    player = battle()
    shown = []
    player.screen.show_hint = shown.append
    jobs = held(player)
    player.press("h", "h", "tab", "tab", "right", "h")
    assert len(jobs) == 4  # the danger and a hint, before the move and after it
    jobs.pop(1)()
    player.wait(1)
    assert shown == []
    finish(player, jobs)
    assert shown == [player.screen.game.advice("hard")()]
