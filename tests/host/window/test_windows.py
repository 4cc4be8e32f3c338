"""The window on Windows itself, or under Wine."""

import subprocess
import sys

import pytest

from tools.bench.speed.desktop import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

# Runs the launcher, and as soon as may be the test's own lines, with `desk` at hand.
PROGRAM = """
import sys
from retro.cli.main import main
from retro.host.window import opening as window

def run(desk, host, usual=window.run):
    desk.scheduler.after("test", 0, lambda: exec(sys.argv[1], {"desk": desk}))
    usual(desk, host)

window.run = run
sys.exit(main(["--audio", "none"]))
"""


def in_window(lines):
    command = [sys.executable, "-c", PROGRAM, lines]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=60)
    if run.stderr.startswith(("The window needs OpenGL", "There is no display")):
        pytest.skip("needs a desktop with OpenGL 3.3")
    return run.returncode, run.stdout + run.stderr


def test_the_clipboard_keeps_emoji_and_line_ends():
    copy = "desk.host.copy('é\\n🎲🎲 end'); desk.host.paste(print); desk.quit()"
    assert in_window(copy) == (0, "é\n🎲🎲 end\n")


def test_ctrl_c_needs_no_window_event():
    later = "import signal, threading; threading.Timer(1, signal.raise_signal, [2]).start()"
    assert in_window(later) == (130, "")
