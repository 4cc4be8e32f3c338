"""Freeing closed screens, in either host."""

import gc
from collections.abc import Iterable

from retro.ui.screen import Screen


class Tidier:
    """A closed screen and its widgets hold one another, and megabytes of pictures with them.

    Python counts objects and not bytes, so it would leave those for many games.
    """

    def __init__(self) -> None:
        self._open: set[Screen] = set()

    def follow(self, stack: Iterable[Screen]) -> None:
        screens = {screen for screen in stack if not screen.overlay}
        closed, self._open = not self._open <= screens, screens
        if closed:
            gc.collect()
