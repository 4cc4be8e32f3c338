"""The command among terminals, pipes and full disks, and with no terminal at all."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import retro as package
from retro.cli import main, parser, terminal
from retro.host.system import message_box
from tests.effort import some
from tests.file_kit import ROOT, SAMPLES, put, retro, sample

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and its names")


class Failing(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.error, self.tries = OSError(number, os.strerror(number)), 0

    def write(self, text):
        self.tries += 1
        raise self.error


@pytest.fixture
def windows(monkeypatch):
    """The command's own modules take this for Windows. Gives the boxes that it shows."""

    class Windows:
        platform = "win32"

        def __getattr__(self, name):
            return getattr(sys, name)

    for module in (main, parser, terminal):
        monkeypatch.setattr(module, "sys", Windows())
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(message_box, "show_message", (boxes := []).append)
    return boxes


def test_the_version():
    assert retro("--version") == (0, f"retro {package.__version__}\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a POSIX shell")
@pytest.mark.parametrize(
    ("words", "complaint"),
    some(
        [
            ("paths >/dev/full", "The output could not be written: No space left on device\n"),
            ("--help >/dev/full", "The output could not be written: No space left on device\n"),
            ("paths >&-", ""),
            ("hint missing.sav 2>/dev/full", ""),
            ("hint missing.sav 2>&-", ""),
        ]
    ),
)
def test_output_that_cannot_be_written_is_status_1_with_no_traceback(words, complaint):
    command = f'"{sys.executable}" -m retro {words}'
    run = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout, run.stderr) == (1, "", complaint)


@pytest.mark.thorough
@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL], ids=["POSIX", "Windows"])
def test_a_match_stops_quietly_when_its_reader_leaves(monkeypatch, capsys, number):
    monkeypatch.setattr(sys, "stdout", pipe := Failing(number))
    assert main.main(["match", "bluered", "easy", "easy", "--games", "3"]) == 1
    assert (pipe.tries, capsys.readouterr().err) == (1, "")


@pytest.mark.parametrize("stream", [None, Failing(errno.ENOSPC)], ids=["closed", "full"])
def test_a_game_goes_on_though_its_warnings_cannot_be_printed(monkeypatch, home, stream):
    put(home.path("RETRO.CFG"), "volume = 11\n")
    monkeypatch.setattr(sys, "stderr", stream)
    shown = []
    window = SimpleNamespace(run=lambda desk, clock: shown.append(desk.caption))
    monkeypatch.setitem(sys.modules, "retro.host.window.opening", window)
    assert (main.main(["--audio", "none"]), shown) == (0, ["Retro Setup"])


def test_a_windowed_exe_shows_only_fatal_messages_in_a_box(monkeypatch, windows):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main.main(["paths"]), windows) == (0, [])
    assert main.main(["игра.sav"]) == 1
    assert [box[:10] for box in windows] == ["игра.sav: "]
    with pytest.raises(SystemExit, match="2"):
        main.main(["--scale", "99"])
    assert windows[1].endswith("takes 1 to 8")


def test_on_windows_a_pipe_gets_names_in_any_script(monkeypatch, windows, home):
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main.main(["paths"]) == 0
    assert str(home.root) in pipe.buffer.getvalue().decode()


def test_on_windows_wildcards_are_expanded(monkeypatch, windows, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("b.map", "a.map", "c.old"):
        put(tmp_path / "maps [1]" / name, sample("FORD.MAP"))
    run = retro("map", "check", "maps [1]/*.map", "none?.map")
    assert [Path(line.split(":")[0]).name for line in run.out.splitlines() if ".map:" in line] == [
        "a.map",
        "b.map",
    ]
    assert (run.status, run.err[:10]) == (1, "none?.map:")


@posix
@pytest.mark.parametrize("mark", ["\x1b[2J", "\r", "\n", "\x07", "\x9b", "\u202e"])
def test_control_characters_in_names_are_escaped(tmp_path, mark):
    name, shown = f"a{mark}b", f"a{ascii(mark)[1:-1]}b"
    target = tmp_path / f"{name}.map"
    assert retro("map", "convert", SAMPLES / "FORD.TXT", target).out == (
        f"wrote {tmp_path}/{shown}.map\n"
    )
    put(tmp_path / "set" / f"{name}.GIF", b"junk")
    assert retro("gif", "check", tmp_path / "set").err.startswith(f"{tmp_path}/set/{shown}.GIF: ")


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="the dialog is a Linux program")
def test_a_download_opened_from_a_linux_desktop_shows_a_box(tmp_path):
    told = tmp_path / "told"
    os.mkfifo(told)
    put(tmp_path / "zenity", f'#!/bin/sh\necho "$@" > "{told}"\n').chmod(0o755)
    command = [
        sys.executable,
        "-c",
        "import sys; sys.frozen = True; import retro.__main__",
        "x.sav",
    ]
    run = subprocess.run(command, cwd=ROOT, env={"PATH": tmp_path}, stderr=subprocess.DEVNULL)
    assert run.returncode == 1
    assert (
        "--text=x.sav: No such file" in subprocess.check_output(["cat", told], timeout=60).decode()
    )
