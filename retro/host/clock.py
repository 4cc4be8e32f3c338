"""Real time, and real threads."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# How long a thread waits for the interpreter before it is given it. The sound thread waits after
# each call to numpy, so Python's usual 5 ms would make a shot late while the computer thinks. On
# Windows, a wait of 1 ms or more may last until the timer's next tick, which is up to 16 ms away.
_SWITCH_DRAWING, _SWITCH = 0.00002, 0.0002


class WallClock:
    """The real clock, and the only code that sets Python's thread switch interval."""

    def __init__(self) -> None:
        self.on_wake: Callable[[], object] = lambda: None
        self._workers: list[threading.Thread] = []

    def now(self) -> float:
        return time.monotonic()

    def in_background(self, job: Callable[[], None]) -> None:
        # A daemon, so that quitting never waits for a move.
        worker = threading.Thread(target=job, name="computer", daemon=True)
        self._workers.append(worker)
        worker.start()

    def wake(self) -> None:
        self.on_wake()

    @contextmanager
    def drawing_first(self) -> Iterator[None]:
        """Switch threads more often while a frame is drawn.

        Drawing gives up the interpreter at each call to Pillow or OpenGL. At the usual 5 ms to
        get it back from a thinking computer, a frame would take a second.
        """
        self._workers = [worker for worker in self._workers if worker.is_alive()]
        if self._workers:
            sys.setswitchinterval(_SWITCH_DRAWING)
        try:
            yield
        finally:
            sys.setswitchinterval(_SWITCH)
