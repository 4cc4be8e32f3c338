"""What the commands that open the window do without, so that it opens soon."""

import subprocess
import sys

import pytest

from retro.cli.parser import parse
from tools.bench.speed.desktop import ROOT

# In the window's place, this draws the first frame and lists what has been imported.
PROGRAM = """
import sys, types

def run(desk, host):
    desk.render()
    print(*sys.modules)

sys.modules["retro.host.window.opening"] = types.SimpleNamespace(run=run)
import retro.__main__
"""
HEAVY = {
    *("numpy", "miniaudio", "sqlite3", "socket", "zipfile", "retro.formats.pictures"),
    *("retro.friends", "retro.workshop", "retro.play.hall", "retro.play.screens.game_list"),
    *("retro.tanks.game", "retro.tanks.computer", "retro.bluered.computer"),
}


@pytest.mark.parametrize(
    ("command", "shown", "unneeded"),
    [
        (
            [],
            "retro.launcher.screen",
            {"retro.tanks.rules", "retro.bluered.rules", "PIL.ImageDraw"},
        ),
        (["tanks"], "retro.tanks.screens.menus.main_menu", {"retro.bluered", "retro.tanks.rules"}),
        (["bluered"], "retro.bluered.screens.main_window", {"retro.tanks", "PIL.ImageDraw"}),
    ],
    ids=["launcher", "tanks", "bluered"],
)
def test_the_first_frame_waits_for_no_heavy_module(home, command, shown, unneeded):
    words = [sys.executable, "-c", PROGRAM, *command]
    imported = set(subprocess.check_output(words, cwd=ROOT, text=True, timeout=60).split())
    assert shown in imported
    assert not imported & (HEAVY | unneeded)


@pytest.mark.parametrize(
    ("words", "run"),
    [
        ("", "play.launcher"),
        ("--gifset map", "play.launcher"),
        ("--scale 2 bluered --level easy", "play.bluered"),
        ("--gifset tanks map check A.MAP", "map.check"),
        ("--fullscreen A.SAV", "open.open_files"),
    ],
)
def test_a_command_is_found_behind_the_options_for_the_run(words, run):
    assert parse(words.split()).run == run


@pytest.mark.parametrize("words", ["--help", "--scale 2 -h", "--help --scale 99"])
def test_the_help_lists_the_commands_that_the_launcher_does_without(words, capsys):
    with pytest.raises(SystemExit):
        parse(words.split())
    assert {"replay", "mail"} <= {*capsys.readouterr().out.split()}
