"""Real players in processes of their own."""

import json
import os
import subprocess
import sys
import time

from tests.file_kit import ROOT


def until(condition, seconds=90):
    end = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < end, "it never came to that"
        time.sleep(0.02)
    return found


class Program:
    """`retro` with a folder of its own. `before` is Python to run in its process first."""

    def __init__(self, folder, servers, *words, before=""):
        self.folder, self.record = folder, folder / "GAME.REC"
        python = sys.executable, "-c", f"{before}\nimport retro.__main__"
        command = [*python, *words, "--home", folder, "--rec", self.record]
        self.process = subprocess.Popen(
            command,
            env={**os.environ, **servers.environment},
            cwd=ROOT,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def code(self):
        word, code = self.process.stdout.readline().split()
        assert word == "code:"
        return code

    @property
    def actions(self):
        try:
            return len(self.record.read_text().partition("moves\n")[2].splitlines())
        except OSError:
            return 0

    def finish(self):
        out, err = self.process.communicate(timeout=120)
        assert "Traceback" not in err
        return self.process.returncode, out, err

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Brake:
    """Holds the computer players at a length of the game, so that a fault falls within it."""

    def __init__(self, folder):
        self._folder = folder
        self.code = f"""
import os, time
from retro.friends import bot
def held(friend, level, take_step=bot.take_step):
    while friend.my_turn and friend.game.length >= max(map(int, os.listdir({str(folder)!r}))):
        time.sleep(0.02)
    return take_step(friend, level)
bot.take_step = held
"""
        folder.mkdir()
        self.allow(2)

    def allow(self, length):
        (self._folder / str(length)).touch()


def assert_same_ending(capsys, *players):
    from retro.cli.main import main

    endings = [player.finish() for player in players]
    assert [status for status, _, _ in endings] == [0, 0], endings
    assert len({player.record.read_bytes() for player in players}) == 1
    capsys.readouterr()
    assert main(["replay", str(players[0].record), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)["result"]
    assert result
    assert [out for _, out, _ in endings] == [f"result: {result}\n"] * 2
