"""The real window at sizes between whole scales, and on desktops that are too small."""

import numpy as np
import pytest
from PIL import Image

from retro.launcher.screen import Launcher
from retro.machine.events import Motion
from retro.machine.geometry import Rect
from tests.file_kit import put
from tests.host.window_kit import Sitting
from tests.player import Player
from tools.bench.speed.desktop import desktop, until


@pytest.fixture(autouse=True)
def programs(need):
    need("Xvfb", "xdotool", "xwininfo")


@pytest.fixture
def launcher(home):
    return Player(home, lambda desk: desk.push(Launcher(desk)))


def by_area(picture, size):
    """Each pixel is the mean of what it covers, as sharp-bilinear scaling should give."""
    levels = np.asarray(picture, float)
    for axis, count in ((1, size[0]), (0, size[1])):
        edges = np.linspace(0, levels.shape[axis], count + 1)
        first = edges[:-1].astype(int)
        share = np.clip((first + 1 - edges[:-1]) / edges[1], 0, 1)
        share = share.reshape((-1, 1) if axis else (-1, 1, 1))
        second = levels.take(first + 1, axis, mode="clip")
        levels = levels.take(first, axis) * share + second * (1 - share)
    return levels


def shows_fitted(screen, picture, place):
    wanted = by_area(picture, place.size)
    until(lambda: np.abs(np.asarray(screen.picture().crop(place.box)) - wanted).max() < 2.5, 0.1)


def test_the_picture_fills_the_screen_with_even_pixels_and_true_clicks(launcher):
    with desktop((1366, 768)) as screen:
        game = Sitting(screen)
        assert game.place.size == (911, 683)
        game.xdotool("key", "alt+Return")
        place = Rect(171, 0, 1024, 768)
        shows_fitted(screen, launcher.look(), place)
        # Only the rows under the pointer are drawn anew.
        for at, under in (((1, 1), (0, 0)), ((2, 38), (1, 24)), ((1023, 767), (639, 479))):
            game.xdotool("mousemove", place.x + at[0], at[1])
            launcher.send(Motion(under))
            shows_fitted(screen, launcher.look(bare=False), place)


GREY = """
from retro.launcher.screen import Launcher
from retro.machine.palette import Ink
Launcher.draw = lambda self, frame: frame.fill(frame.rect, Ink.FACE)
"""


@pytest.mark.slow
def test_the_crt_filters_lines_are_all_alike_at_any_size():
    with desktop((1500, 1100)) as screen:
        game = Sitting(screen, "--filter", "crt", before=GREY)
        for width, height in ((1440, 1080), (1103, 827), (700, 525)):
            game.resize(width, height)
            game.program.wait_for_rest(0.2)
            grey = screen.picture().convert("L").crop((12, 0, 612, height))
            rows = np.asarray(grey.resize((1, height), Image.Resampling.BOX), int)[:, 0]
            assert np.ptp(rows[::2]) <= 1 and np.ptp(rows[1::2]) <= 1
            assert rows[0] - rows[1] > 10


def test_no_setting_makes_the_window_larger_than_the_desktop(home):
    put(home.path("RETRO.CFG"), "scale = 3\n")
    with desktop((1366, 768)) as screen:
        game = Sitting(screen)
        assert game.place.size == (640, 480)
        game.xdotool("key", "2")
        game.becomes(Rect(0, 0, 800, 600))


@pytest.mark.slow
def test_a_fitted_window_keeps_its_size_for_both_games_but_never_shrinks_one():
    with desktop((1366, 768)) as screen:
        game = Sitting(screen)
        game.resize(1000, 500)
        game.program.wait_for_rest(0.1)
        game.xdotool("key", "2")
        game.becomes(Rect(0, 0, 1000, 600))
