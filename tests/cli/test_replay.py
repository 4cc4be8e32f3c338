"""`retro replay --watch` on a game that takes long to read."""

import sys
from types import SimpleNamespace

import pytest

from retro.play.screens.replay_screen import ReplayScreen
from retro.ui.dialogs.loading import LoadingBox
from tests.file_kit import put, retro
from tools.bench.speed.desktop import until

LONG = "game bluered\nlimit 30000\nmoves\n" + "pass\n" * 200 + "# and so on\n" * 9000


@pytest.fixture
def shown(monkeypatch):
    """The kinds of screen on top as the window opens, and once the reading has ended."""
    kinds = []

    def run(desk, host):
        kinds.append(type(desk.top))
        until(lambda: desk.tick() or not desk.stack or not isinstance(desk.top, LoadingBox))
        kinds.extend(map(type, desk.stack))

    monkeypatch.setitem(sys.modules, "retro.host.window.opening", SimpleNamespace(run=run))
    return kinds


def test_the_window_opens_first_and_shows_the_progress(shown, tmp_path):
    run = retro("replay", put(tmp_path / "LONG.REC", LONG), "--watch", "--audio", "none")
    assert (run.status, shown) == (0, [LoadingBox, ReplayScreen])
    assert run.out.startswith("BLUE vs RED, after 200 actions")


def test_a_wrong_line_closes_the_window_and_is_named(shown, tmp_path):
    run = retro("replay", put(tmp_path / "LONG.REC", LONG + "jump"), "--watch", "--audio", "none")
    assert (run.status, shown) == (1, [LoadingBox])
    assert "LONG.REC:9204: 'jump' is not understood" in run.err
