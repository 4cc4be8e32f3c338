"""The one timer that the window needs."""

from collections.abc import Callable

from pyglet.clock import Clock


class Alarm(Clock):
    """A clock for pyglet's loop, with one time on it that can be moved.

    pyglet's own keeps a cancelled timer, and wakes the process for it.
    """

    def __init__(self, now: Callable[[], float], ring: Callable[[], object]) -> None:
        super().__init__(now)
        self.due: float | None = None
        self._ring = ring

    def update_time(self) -> float:
        return 0  # nothing here asks how long a frame took

    def call_scheduled_functions(self, dt: float) -> bool:
        if self.due is None or self.time() < self.due:
            return False
        self.due = None
        self._ring()
        return True

    def get_sleep_time(self, sleep_idle: bool) -> float | None:
        return None if self.due is None else max(self.due - self.time(), 0)
