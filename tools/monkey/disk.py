"""A disk that fails on demand, for the monkey and the tests.

It listens to Python's audit events, so it meets every write, whichever call makes it.
"""

import errno
import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path
from typing import Any
from unittest import mock

_NEED_SPACE = ("open", "os.mkdir", "sqlite3.connect", "os.fsync")
_STEPS = frozenset({*_NEED_SPACE, "os.rename", "os.remove", "os.rmdir"})
_watching: list["FailingDisk"] = []


class Fault(Enum):
    """How a disk goes wrong."""

    ONCE = "one step fails, of any kind"
    FULL = "from then on nothing can be written, but files can be renamed and deleted"
    DEAD = "from then on nothing can be changed"


class FailingDisk:
    """Counts each step that changes anything in a folder, and fails it while there is a `fault`.

    `before_step` may set one, or do what another program would at that moment.
    """

    def __init__(self, folder: Path, before_step: Callable[[], object] = lambda: None) -> None:
        self._folders = tuple(os.fspath(each) for each in (folder, os.path.realpath(folder)))
        self.before_step = before_step
        self.fault: Fault | None = None
        self.steps = self.failures = 0
        self._spared = False

    @classmethod
    def failing_at(cls, folder: Path, step: int, fault: Fault) -> "FailingDisk":
        """Steps count from 0."""

        def begin() -> None:
            if disk.steps == step:
                disk.fault = fault

        disk = cls(folder, begin)
        return disk

    @contextmanager
    def in_use(self) -> Iterator["FailingDisk"]:
        # It has no audit event. Nothing is lost by skipping the real one, which is slow.
        with mock.patch("os.fsync", lambda _: self._step("os.fsync")):
            _watching.append(self)
            try:
                yield self
            finally:
                _watching.remove(self)

    @contextmanager
    def spared(self) -> Iterator[None]:
        """For what a test itself does to the folder."""
        before, self._spared = self._spared, True
        try:
            yield
        finally:
            self._spared = before

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
            return
        path = str(arguments[0])
        if path.startswith(self._folders) and not (event == "os.mkdir" and os.path.lexists(path)):
            self._step(event)

    def _step(self, event: str) -> None:
        if self._spared:
            return
        with self.spared():
            self.before_step()
        self.steps += 1
        if not self.fault or (self.fault is Fault.FULL and event not in _NEED_SPACE):
            return
        self.failures += 1
        if self.fault is Fault.ONCE:
            self.fault = None
        if event == "sqlite3.connect":
            raise sqlite3.OperationalError("database or disk is full")
        raise OSError(errno.ENOSPC, "No space left on device")


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if _watching and event in _STEPS:
        _watching[-1]._hear(event, arguments)


sys.addaudithook(_audit)
