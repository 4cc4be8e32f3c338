"""Nothing is lost: kills, full disks, read-only folders and two copies at once."""

import errno
import itertools
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from retro.errors import Refused
from retro.storage.files import read_file, write_file, write_folder
from retro.storage.home import Home
from retro.storage.settings import Settings
from tests.file_kit import ROOT, put, retro, sample, snapshot

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")

# Dies without any clearing up, before the Nth line that the module runs.
KILLED = """
import os, sys
from pathlib import Path
from retro.storage import files
def trace(frame, event, _):
    global lines
    if frame.f_code.co_filename == files.__file__:
        lines -= event == "line"
        return trace if lines else os._exit(9)
for lines in range(1, 200):
    place = Path(sys.argv[1], str(lines))
    place.mkdir()
    (place / "A.SAV").write_bytes(b"old")
    if not os.fork():
        sys.settrace(trace)
        files.write_file(place / "A.SAV", b"new" * 9999)
        files.write_folder(place / "SET", {"A": b"a", "B": b"b"})
        os._exit(0)
    if not os.wait()[1]:
        break
"""
COPY = """
import sys
from retro.storage.files import read_file
from retro.storage.home import Home
from retro.storage.settings import Settings
home, letter = Home(), sys.argv[1].encode()
print(flush=True)
input()
for _ in range(40):
    data = read_file(home.write("saves", "TANKAUTO.SAV", letter * 50_000), 50_000, bytes)
    assert data in (b"a" * 50_000, b"b" * 50_000)
    Settings(home).change("gifset", sys.argv[1])
    assert Settings(home).gifset in "ab"
"""


@pytest.mark.thorough
@posix_only
def test_a_kill_at_any_step_leaves_the_old_or_the_new(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED, tmp_path], check=True, cwd=ROOT)
    places = sorted(tmp_path.iterdir(), key=lambda place: int(place.name))
    seen = [{n: data for n, data in snapshot(place).items() if n[0] != "."} for place in places]
    new = {"A.SAV": b"new" * 9999}
    stages = [{"A.SAV": b"old"}, new, {**new, "SET/A": b"a", "SET/B": b"b"}]
    assert [files for files, _ in itertools.groupby(seen)] == stages
    assert len(places) > 30


@pytest.mark.thorough
def test_two_copies_at_once_never_mix_their_files(home):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    with (
        subprocess.Popen([sys.executable, "-c", COPY, "a"], **pipes) as first,
        subprocess.Popen([sys.executable, "-c", COPY, "b"], **pipes) as second,
    ):
        for copy in (first, second):
            copy.stdout.readline()
        for copy in (first, second):
            os.write(copy.stdin.fileno(), b"\n")
        assert (first.wait(), second.wait()) == (0, 0)
    assert snapshot(home.root).keys() == {"RETRO.CFG", "saves/TANKAUTO.SAV"}


@posix_only
def test_a_write_that_the_system_stops_half_way_keeps_the_old_file(tmp_path):
    import resource

    path = put(tmp_path / "A.SAV", b"old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(Refused, match=r"A\.SAV: not written: File too large"):
            write_file(path, bytes(5000))
        with pytest.raises(Refused, match="SET: not written"):
            write_folder(tmp_path / "SET", {"A": b"fits", "B": bytes(5000)})
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_a_full_disk_that_shows_only_on_flushing(home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    put(home.root / "RETRO.CFG", "edition = shareware")
    monkeypatch.setattr(os, "fsync", full)
    for command in (["edition", "registered"], ["gifset", "new", "MINE"]):
        run = retro(*command)
        assert (run.status, run.out) == (1, "")
        assert "not written: No space left on device" in run.err
    assert snapshot(home.root) == {"RETRO.CFG": b"edition = shareware"}


@contextmanager
def without_privilege():
    """Root may write anywhere, so it becomes nobody for a while."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@posix_only
@pytest.mark.parametrize("mode", [0o555, 0o000])
def test_a_folder_that_may_not_be_written(mode):

    with tempfile.TemporaryDirectory() as name:  # unlike tmp_path, others can reach it
        folder = Path(name)
        path = put(folder / "A.SAV", sample("TANKS.SAV"))
        folder.chmod(mode)
        with without_privilege():
            with pytest.raises(Refused, match=r"A\.SAV: not written: Permission denied"):
                write_file(path, b"new")
            settings = Settings(Home(folder))
            with pytest.raises(Refused, match="Permission denied"):
                settings.change("edition", "registered")
        folder.chmod(0o700)
        assert settings.registered
        assert snapshot(folder) == {"A.SAV": sample("TANKS.SAV")}


def test_a_file_that_windows_holds_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(13, "Access is denied")] * 2, Path.replace

    def busy(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", busy)
    write_file(put(tmp_path / "A.SAV", b"old"), b"new")
    assert snapshot(tmp_path) == {"A.SAV": b"new"}


def test_a_file_that_windows_is_just_replacing_is_still_read(tmp_path, monkeypatch):
    path = put(tmp_path / "A.SAV", b"old")
    refusals, usual = [PermissionError(13, "Permission denied")] * 2, Path.open

    def busy(*arguments):
        if refusals:
            raise refusals.pop()
        return usual(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(Path, "open", busy)
        assert read_file(path, 10, bytes) == b"old"


@posix_only
def test_links_are_written_through_and_pipes_are_left_alone(tmp_path):
    (link := tmp_path / "link").symlink_to(real := put(tmp_path / "real", b"old"))
    write_file(link, b"new")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(Refused, match="not an ordinary file"):
        write_file(pipe, b"new")
    with pytest.raises(Refused, match="not an ordinary file"):
        read_file(pipe, 10, bytes)


def test_a_limit_is_exact(tmp_path):
    assert len(read_file(put(tmp_path / "A", bytes(2048)), 2048, bytes)) == 2048
    with pytest.raises(Refused, match="A: is larger than the limit of 2 KiB"):
        read_file(put(tmp_path / "A", bytes(2049)), 2048, bytes)
