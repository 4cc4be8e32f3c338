"""Noticing that a paint program has saved a tile of the set in use."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from retro.errors import Refused
from retro.storage.changes import Changes
from retro.tiles.about import FILE as ABOUT_FILE
from retro.tiles.contest import load_gif
from retro.tiles.convert.survey import is_shipped, tile_named
from retro.tiles.names import SUFFIXES
from retro.tiles.tileset import find_set
from retro.ui.screen import DeskServices
from retro.ui.tiles.faults import close_faults
from retro.work import Work, finish

PERIOD = 0.45
SETTLE = 0.1
"""A file is read once it has stayed the same for so long, since it may be half written."""
GRACE = 2.0
"""A file that cannot be read has so much longer to be finished before it is reported."""

_Stamps = Mapping[str, tuple[int, int]]
"""By file name: when it was written, and its size."""


class _Converted(NamedTuple):
    """What came of the files that were saved."""

    changes: Changes
    failures: list[str]
    cut_short: bool


class TileWatcher:
    """Lists the set's folder twice a second, which draws nothing. A shipped set is left alone."""

    def __init__(self, desk: DeskServices) -> None:
        self._desk = desk
        self._choice: str | None = None
        self._folder: Path | None = None
        self._shown: _Stamps = {}
        self._last: _Stamps = {}
        self._busy = self._warmed = False
        self._unfinished: _Stamps | None = None
        """The folder as it was when a file in it last seemed half written."""
        self._grace_ends = 0.0
        self._warning = ""
        self._reloads = 0
        self.due: float | None = None
        """When `look` next has work."""

    def look(self) -> None:
        desk, now = self._desk, self._desk.host.now()
        if (desk.settings.gifset, desk.tiles.reloads) != (self._choice, self._reloads):
            self._choice, self._reloads = desk.settings.gifset, desk.tiles.reloads
            self._follow_choice()
        if self._folder is None or (due := self.due) is None or now < due:
            return
        if not self._warmed:
            self._warmed = True
            desk.host.work(_load_converter)
        before, self._last = self._last, _stamps(self._folder)
        self.due = now + (PERIOD if self._last == before == self._shown else SETTLE)
        waiting = self._last == self._unfinished and now < self._grace_ends
        if self._last == before != self._shown and not (self._busy or waiting):
            folder, stamps = self._folder, self._last
            changed = [name for name in stamps if stamps[name] != self._shown.get(name)]
            self._busy = True
            work = _convert(folder, changed, stamps)
            desk.scheduler.start(work, partial(self._converted, folder, stamps))

    def _converted(self, folder: Path, read: _Stamps, made: _Converted) -> None:
        self._busy = False
        if (made.failures or made.cut_short) and read != self._unfinished:
            self._unfinished, self._grace_ends = read, self._desk.host.now() + GRACE
        else:
            self._finish(folder, read, made.changes, made.failures)

    def _follow_choice(self) -> None:
        folder = None
        with suppress(Refused):
            folder = find_set(self._desk.home, self._desk.settings.gifset).path
        folder = None if folder is None or is_shipped(folder) else folder
        if folder == self._folder:
            return
        self._folder, self.due = folder, None
        if folder:
            self._shown = self._last = stamps = _stamps(folder)
            self.due = self._desk.host.now() + PERIOD
            # What was saved while the game was closed is converted before anything is drawn.
            newest = _newest([*stamps], stamps).items()
            if waiting := [name for tile, name in newest if name.upper() != f"{tile}.GIF"]:
                made = finish(_convert(folder, waiting, stamps))
                self._finish(folder, stamps, made.changes, made.failures)

    def _finish(self, folder: Path, read: _Stamps, changes: Changes, failures: list[str]) -> None:
        desk = self._desk
        if folder != self._folder or _stamps(folder) != read:
            return  # saved again meanwhile, so the next look starts afresh
        try:
            changes.apply()
        except Refused as error:
            failures.append(str(error))
        written = {path.name for path in changes if path.parent == folder}
        ours = {name: stamp for name, stamp in _stamps(folder).items() if name in written}
        self._shown = self._last = {**read, **ours}
        if failures:
            self._warning = failures[0]
            desk.warn(self._warning)
        elif desk.note == self._warning:
            desk.note = ""
        if changes or not failures:
            close_faults(desk)
            desk.tiles.refresh()
            desk.changed = True


def _stamps(folder: Path) -> _Stamps:
    stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.upper().endswith((*SUFFIXES, ABOUT_FILE)):
                with suppress(OSError):
                    facts = entry.stat()
                    stamps[entry.name] = facts.st_mtime_ns, facts.st_size
    return stamps


def _newest(names: list[str], stamps: _Stamps) -> dict[str, str]:
    """For each tile, the one of these files that was written last, and in a tie its GIF."""
    in_order = sorted(names, key=lambda name: (stamps[name][0], name.upper().endswith(".GIF")))
    return {tile: name for name in in_order if (tile := tile_named(name))}


def _any_cut_short(folder: Path, names: list[str]) -> bool:
    """Whether a GIF loads only with a warning, as the first half of one does."""
    for name in filter(tile_named, names):
        with suppress(Refused):
            if load_gif(folder / name)[1]:
                return True
    return False


def _load_converter() -> bool:
    """Ahead of the first save, which would otherwise wait for numpy and Pillow's readers."""
    import retro.tiles.convert.editing  # noqa: F401

    Image.init()
    return False  # there is no second step


def _convert(folder: Path, names: list[str], stamps: _Stamps) -> Work[_Converted]:
    from retro.tiles.convert.editing import take_in  # it loads numpy

    saved = {tile: folder / name for tile, name in _newest(names, stamps).items()}
    changes, failures = yield from take_in(folder, saved)
    return _Converted(changes, failures, _any_cut_short(folder, names))
