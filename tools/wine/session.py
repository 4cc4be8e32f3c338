"""Running Windows programs in a Wine of their own, which ends with them."""

import ctypes
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

CACHE = user_cache_path("retro-regime") / "wine"
PREFIX = CACHE / "prefix"
PYTHON = CACHE / "python"
_ADDR_NO_RANDOMIZE = 0x0040000


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


def wine_variables(prefix: Path) -> dict[str, str]:
    return {
        "WINEPREFIX": str(prefix),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        # No offer of Mono or Gecko, no menu entries, no debugger on a crash, no joystick polling.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winebus.sys=",
        "LC_ALL": "C.UTF-8",  # Wine reads file names in the locale's encoding
    }


def python_variables() -> dict[str, str]:
    """Puts Windows Python on the path, and keeps its bytecode apart from that of Linux."""
    return {
        "WINEPATH": ";".join(map(windows_path, (PYTHON, PYTHON / "Library" / "bin"))),
        "PYTHONPYCACHEPREFIX": windows_path(CACHE / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",  # or each start would compile the whole library again
    }


def stop_wine(environment: Mapping[str, str]) -> None:
    """End every program in that environment's prefix, and wait until the registry is saved."""
    for option in ("--kill", "--wait"):
        subprocess.run(["wineserver", option], env=environment, timeout=60, check=False)


@contextmanager
def wine_session(environment: Mapping[str, str] = os.environ) -> Iterator[dict[str, str]]:
    """The environment in which to run `wine`.

    One Wine can use only one X display, so each session has its own registry and server. All
    share drive C.
    """
    # Debian's Wine has no preloader, so a heap placed at random can take an address that it needs.
    ctypes.CDLL(None).personality(_ADDR_NO_RANDOMIZE)
    with tempfile.TemporaryDirectory(prefix="wine-") as folder:
        prefix = Path(folder)
        for path in PREFIX.iterdir():
            if path.is_dir():
                (prefix / path.name).symlink_to(path)
            else:
                shutil.copy(path, prefix)
        inside = {**environment, **wine_variables(prefix)}
        inside.pop("PYTHONPATH", None)
        try:
            # Started by the first program instead, Wine's services would hold its pipes open.
            for command in (["wineserver", "--persistent=600"], ["wine", "cmd", "/c", "exit"]):
                quiet = subprocess.DEVNULL
                subprocess.run(
                    command, env=inside, stdin=quiet, stdout=quiet, stderr=quiet, timeout=120
                ).check_returncode()
            yield inside
        finally:
            stop_wine(inside)


def run_in_wine(*command: object, cwd: Path | None = None, **variables: str) -> int:
    """Run a Windows program, or `python`, with its output on ours. Returns its exit status."""
    words = [str(word) for word in command]
    if words[0] == "python":
        words[0] = str(PYTHON / "python.exe")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that Wine is ended with us
    with wine_session() as environment:
        # Pipes, because under Wine 8 Python cannot start with a Linux file as a standard stream.
        program = subprocess.Popen(
            ["wine", *words],
            env=environment | python_variables() | variables,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        copier = threading.Thread(target=_copy_output, args=[program])
        copier.start()
        program.wait()
    copier.join(60)
    return program.returncode


def _copy_output(program: "subprocess.Popen[bytes]") -> None:
    assert program.stdout
    with program.stdout:
        while block := program.stdout.read(65536):
            sys.stdout.buffer.write(block)
            sys.stdout.buffer.flush()
