"""The computer's move and Ctrl-C need no further input, whichever system runs the event loop."""

import signal
import sys

import pytest

from retro.bluered.game import BlueRed
from retro.play.savefile import load_game
from tests.host.window_kit import Sitting
from tools.bench.speed.desktop import desktop, until

# The order of pyglet's app/win32.py and app/cocoa.py: posted events first, then the whole sleep.
# The move is held back until the window has nothing else left to wake for.
AS_ON_WINDOWS = """
import time
import pyglet
from retro.bluered import computer

loop = pyglet.app.platform_event_loop
posted, sleep = loop.dispatch_posted_events, loop.step
loop.dispatch_posted_events = lambda: None
loop.step = lambda timeout=None: (posted(), sleep(timeout))[1]
choose = computer.choose
computer.choose = lambda *question: time.sleep(1.5) or choose(*question)
import retro.__main__
"""


def test_the_computer_answers_with_no_input_on_a_loop_like_that_of_windows(need, home, tmp_path):
    need("Xvfb")
    record = tmp_path / "red.rec"
    record.write_text("game bluered\nlimit 30000\nmoves\npass\n")
    autosave = home.path("saves", BlueRed.autosave)
    with desktop((1024, 768)) as screen:
        words = "bluered", "--load", record, "--audio", "none"
        screen.start(sys.executable, "-c", AS_ON_WINDOWS, *words)
        until(autosave.exists)
    assert load_game(autosave, [BlueRed]).length == 2


@pytest.mark.skipif(sys.platform != "linux", reason="imitates Windows on X11")
def test_ctrl_c_ends_a_sleep_that_signals_do_not_interrupt(need):
    need("Xvfb", "xdotool", "xwininfo")
    # As on Windows, the signal goes to a thread other than the one that sleeps.
    elsewhere = (
        "import signal, threading\n"
        "threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
        "signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])"
    )
    with desktop((700, 600)) as screen:
        game = Sitting(screen, before=elsewhere)
        game.program.wait_for_rest(0.2)
        game.program.send_signal(signal.SIGINT)
        assert game.ended() == (130, "")
