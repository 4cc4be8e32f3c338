"""Where the page's worker.js starts the program."""

import gc
import sys
from collections.abc import Callable
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from pathlib import Path
from typing import TYPE_CHECKING

from retro.errors import Refused

if TYPE_CHECKING:
    from retro.host.browser.tab import Tab


class _LateNumpy:
    """numpy arrives after the first frame. An import that comes sooner waits for it."""

    def __init__(self, fetch: Callable[[], object]) -> None:
        self._fetch = fetch

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name != "numpy":
            return
        invalidate_caches()
        if not PathFinder.find_spec(name):
            try:
                self._fetch()
            except Exception as error:  # JavaScript's errors have a class of their own
                raise Refused("Part of the game has not arrived. Check the connection.") from error
            invalidate_caches()


def start(root: str, fetch_numpy: Callable[[], object]) -> "Tab":
    gc.set_threshold(200_000)  # at the usual 700, looking for cycles slows the start
    sys.meta_path.insert(0, _LateNumpy(fetch_numpy))
    from retro.host.browser.tab import Tab

    tab = Tab(Path(root))
    gc.freeze()  # what lasts to the end need not be searched for cycles
    return tab
