"""Undo and redo, for work that is held as one immutable value."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from retro.errors import Refused

T = TypeVar("T")
MOST_STEPS = 1000


class UndoHistory(Generic[T]):
    """The work as it is `now`, as it was, and as it was before an undo."""

    def __init__(self, start: T) -> None:
        self.restart(start)

    def restart(self, start: T) -> None:
        """Begin again, with nothing to undo or redo."""
        self.now = start
        self._past: deque[T] = deque(maxlen=MOST_STEPS)
        self._future: list[T] = []
        self._stroke: object = None
        self._given_up: list[T] = []
        """What could be redone before the latest step, in case that comes to nothing."""

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, value: T, stroke: object = None) -> None:
        """Changes in a row with the same `stroke`, such as those of one drag, are one step."""
        if stroke is not None and stroke == self._stroke:
            self.now, self._future, self._stroke = self._past.pop(), self._given_up, None
        if value != self.now:
            self._past.append(self.now)
            self.now, self._stroke = value, stroke
            self._given_up, self._future = self._future, []

    def undo(self) -> None:
        if not self._past:
            raise Refused("There is nothing to undo.")
        self._future.append(self.now)
        self.now, self._stroke = self._past.pop(), None

    def redo(self) -> None:
        if not self._future:
            raise Refused("There is nothing to redo.")
        self._past.append(self.now)
        self.now, self._stroke = self._future.pop(), None


def undo_keys(
    undo: Callable[[], object], redo: Callable[[], object]
) -> dict[str, Callable[[], object]]:
    """For a screen's `keys`."""
    return {"ctrl+z": undo, "ctrl+y": redo, "ctrl+shift+z": redo}
