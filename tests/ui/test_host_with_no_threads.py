"""A host like a browser's: work is stepped between events, and a paste or a pick comes later."""

import pytest

from retro.bluered.rules import Pass
from retro.errors import Refused
from retro.machine.host import MemoryHost
from retro.storage.changes import Changes
from retro.tanks.rules import End
from retro.ui.dialogs.loading import LoadingBox, work_then
from retro.ui.scheduler import LatestJob, Scheduler
from retro.work import in_one_step
from tests.effort import some
from tests.file_kit import put, sample, snapshot
from tests.friends.desk_kit import CODE, Exchange
from tests.player import launcher


def stepped(host):
    """From now on, the host's jobs wait in this list for each step."""
    steps = []
    host.work = steps.append
    return steps


def step_all(steps):
    steps[:] = [step for step in steps if step()]


@pytest.mark.parametrize(("game", "ending"), some([("battle", End()), ("board", Pass())]))
def test_the_expert_plays_the_same_turn_in_small_steps_with_frames_between(game, ending, request):
    def passed(player):
        player.screen.loop.set_level("expert")
        player.screen.act(ending)
        player.settle()
        return player.screen.game

    start = request.getfixturevalue(game)
    at_once, player = passed(start()), start()
    steps, rounds = stepped(player.host), 0
    in_steps = passed(player)
    while steps:
        step_all(steps)
        if (rounds := rounds + 1) % 20 == 0:
            player.look()
        player.settle()
    assert rounds > 20 and in_steps.moves == at_once.moves


def test_a_hint_is_no_longer_worked_on_once_the_player_has_moved(board):
    player = board()
    steps = stepped(player.host)
    player.press("h")
    hint = steps[-1]
    assert hint()
    player.press("p")
    assert not hint()


def test_cancelling_half_way_through_writing_leaves_every_file_as_it_was(board, tmp_path):
    player, changes, ends = board(), Changes(), []
    for name in "abc":
        changes[put(tmp_path / "set" / name, b"old")] = b"new"
    before, steps = snapshot(tmp_path / "set"), stepped(player.host)
    work_then(player.desk, "Writing", changes.applying(), ends.append)
    (step,) = steps
    assert step() and step() and snapshot(tmp_path / "set") != before
    player.press("escape")
    assert not step()
    player.wait(1)
    assert (snapshot(tmp_path / "set"), ends) == (before, [])
    assert not isinstance(player.screen, LoadingBox)


def test_a_new_question_stops_the_work_on_the_last_but_keeps_its_answer_if_it_has_one():
    host = MemoryHost()
    steps, latest = stepped(host), LatestJob(Scheduler(host))

    def ask(number):
        return latest.answer(number, in_one_step(str, number))

    assert (ask(1), ask(2), ask(2), len(steps)) == (None, None, None, 2)
    assert not steps[0]()
    while steps:
        step_all(steps)
    assert (ask(3), ask(2), len(steps)) == (None, "2", 1)


def test_a_jobs_refusal_is_shown_and_its_fault_is_not_hidden(board):
    def failing(error):
        yield
        raise error

    player = board()
    player.desk.scheduler.start(failing(Refused("No room.")))
    player.settle()
    assert player.note == "No room."
    player.desk.scheduler.start(failing(KeyError()))
    with pytest.raises(KeyError):
        player.settle()


def test_a_paste_may_be_answered_later(tmp_path):
    player, asked = Exchange().player(tmp_path, "tanks"), []
    player.host.paste = asked.append
    player.click("Join")
    player.click("Paste")
    assert player.screen.text_box.text == ""
    asked.pop()(CODE)
    assert player.screen.text_box.text == CODE


@pytest.mark.parametrize("button", ["Host", "Join"])
def test_a_host_with_no_network_says_that_live_games_need_the_desktop(tmp_path, button):
    player = Exchange().player(tmp_path, "tanks")
    player.host.live_games, hub = False, player.screen
    player.click(button)
    assert player.screen is hub and player.note.startswith("Live games need the desktop")
    player.click("Begin by mail")
    assert player.screen is not hub


def test_the_hosts_own_picker_stands_in_for_the_workshops_browser(home, tmp_path):
    player = launcher(home)
    picked = put(tmp_path / "MINE.SAV", sample("BLUERED.SAV"))
    player.host.pick_files = lambda take, browse: take([picked])
    player.click("Workshop")
    player.click("Add files")
    player.press("enter")
    assert home.path("saves", "MINE.SAV").read_bytes() == picked.read_bytes()
