"""A private X desktop, and programs on it seen from outside. For tests and benchmark; Linux."""

import mmap
import os
import re
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from PIL import Image

from retro.machine.geometry import Rect, Size
from tools import ROOT

T = TypeVar("T")

PATIENCE = 60


def until(condition: Callable[[], T | None], pause: float = 0.02) -> T:
    """The first true value of a condition."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE} s in vain")
        time.sleep(pause)
    return value


def megabytes(pid: int, kind: str) -> float:
    """A process's resident memory: "RSS" now, or "HWM" at its peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"Vm{kind}:\s*(\d+)", status)[0]) / 1024


class Program(subprocess.Popen[str]):
    @property
    def cpu(self) -> float:
        """Seconds on a core, over all its threads."""
        return time.clock_gettime(~self.pid << 3 | 2)  # what clock_getcpuclockid returns

    def _rests(self, seconds: float) -> bool:
        before = self.cpu
        time.sleep(seconds)
        threads = Path(f"/proc/{self.pid}/task").glob("*/stat")
        return self.cpu == before and not any(") R " in stat.read_text() for stat in threads)

    def wait_for_rest(self, seconds: float = 0.02) -> None:
        """Until no thread has run, or wanted to, for so long."""
        until(lambda: self._rests(seconds), pause=0)

    def end(self) -> None:
        with self:  # which closes the pipes and waits
            self.kill()


class Desktop:
    def __init__(self, stack: ExitStack, size: Size, options: tuple[str, ...]) -> None:
        self.rect = Rect(0, 0, *size)
        self.environment = dict(os.environ)
        self._stack = stack
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        screen = "-screen", "0", "{}x{}x24".format(*size), "-fbdir", folder
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", *screen, *options)
        stack.callback(server.wait)
        stack.callback(server.terminate)  # killed outright, it would leave its socket behind
        assert server.stdout
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", self._memory)  # XWD: its size, ..., its colours
        self._pixels = header[0] + 12 * header[19]

    def start(self, *command: object, **variables: str) -> Program:
        pipe = subprocess.PIPE
        program = Program(
            [str(word) for word in command],
            env=self.environment | variables,
            cwd=ROOT,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            text=True,
        )
        self._stack.callback(program.end)
        return program

    def python(self, module: str, *words: object, **variables: str) -> Program:
        return self.start(sys.executable, "-m", module, *words, **variables)

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        ).stdout.strip()

    def rows(self, top: int, bottom: int) -> bytes:
        row = 4 * self.rect.width
        return self._memory[self._pixels + top * row : self._pixels + bottom * row]

    def picture(self) -> Image.Image:
        """The screen as it is now, with the system's pointer if that shows."""
        return Image.frombytes("RGB", self.rect.size, self.rows(0, self.rect.height), "raw", "BGRX")


@contextmanager
def desktop(size: Size, *options: str) -> Iterator[Desktop]:
    """`options` go to Xvfb. All that was started on it ends with it."""
    with ExitStack() as stack:
        yield Desktop(stack, size, options)
