"""The monkey on a failing disk with a second copy, and proof that its checks notice a loss."""

from random import Random

import pytest

from retro.play.hall.database import Fame, Hall
from retro.storage.changes import Changes
from retro.workshop.importing.plan import Plan
from tests.bluered.screens.test_school import LESSONS, attempt, follow_the_card
from tools.monkey import events, mishaps
from tools.monkey.disk import FailingDisk
from tools.monkey.events import visit
from tools.monkey.kept_games import KeptGames
from tools.monkey.kept_medals import KeptMedals


@pytest.fixture
def short(monkeypatch):
    """One start, with an update at every third gesture."""
    monkeypatch.setattr(events, "_STARTS_A_VISIT", 1)
    monkeypatch.setattr(events, "_EVENTS_A_START", 60)
    monkeypatch.setattr(mishaps, "_UPDATE_A_GESTURE", 0.3)


def test_nothing_is_lost_in_a_short_visit(tmp_path, short):
    assert visit(tmp_path, 1, mishaps=True).total() >= 60


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_lost_in_a_whole_visit(tmp_path, seed):
    assert visit(tmp_path, seed, mishaps=True).total() >= events.EVENTS_A_VISIT


def test_the_monkey_notices_a_lost_tile_or_sound(tmp_path, short, monkeypatch):
    monkeypatch.setattr(Changes, "add", Changes.update)  # it forgets which files to keep
    monkeypatch.setattr(mishaps, "_FAULT_A_STEP", 0)
    with pytest.raises(AssertionError, match=r"own \w+\.(GIF|VOC) was lost"):
        visit(tmp_path, 0, mishaps=True)


@pytest.mark.thorough
def test_the_monkey_notices_a_replaced_save(tmp_path, short, monkeypatch):
    monkeypatch.setattr(Plan, "_place", lambda plan, *at: plan._home.path(at[0], at[1] + at[2]))
    monkeypatch.setattr(Plan, "_step_aside", lambda plan, game: ())
    monkeypatch.setattr(mishaps, "_FAULT_A_STEP", 0)
    with pytest.raises(AssertionError, match=r"MYWAR\.SAV was lost"):
        visit(tmp_path, 0, mishaps=True)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("puzzle", "stem"), [(mishaps._tank_puzzle, "PUZZLE"), (mishaps._board_puzzle, "BRPUZZ")]
)
def test_the_monkey_notices_a_lost_medal(tmp_path, short, monkeypatch, puzzle, stem):
    monkeypatch.setattr(mishaps, "_PUZZLES", [puzzle])
    monkeypatch.setattr(Hall, "read", lambda hall: Fame([], []))
    monkeypatch.setattr(mishaps, "_FAULT_A_STEP", 0)
    with pytest.raises(AssertionError, match=rf"the medal for {stem}\w+ was lost"):
        visit(tmp_path, 0, mishaps=True)


def test_the_monkey_notices_a_lost_medal_of_a_lesson_on_the_board(home, monkeypatch):
    lesson = LESSONS[2]
    player = attempt(home, lesson)
    desks, disk = [player.desk], FailingDisk(home.root)
    medals = KeptMedals(desks, disk, KeptGames(desks, disk))
    with medals.watching():
        follow_the_card(player, Random(1))
    medals.check()
    monkeypatch.setattr(Hall, "read", lambda hall: Fame([], []))
    with pytest.raises(AssertionError, match=f"the medal for {lesson.name} was lost"):
        medals.check()
