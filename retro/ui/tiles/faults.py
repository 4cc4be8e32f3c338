"""Telling the player what is wrong with a tile set, with an offer to mend it."""

import sys
from collections.abc import Sequence
from pathlib import Path

from retro.errors import Problem, Refused
from retro.tiles.convert.survey import is_shipped, refused_tiles
from retro.tiles.names import FALLBACK
from retro.ui.dialogs import Question
from retro.ui.dialogs.loading import load_then
from retro.ui.screen import DeskServices
from retro.work import Work


class TileFaults(Question):
    """The box that lists a set's faults. There is never more than one."""


def report_faults(desk: DeskServices, folder: Path, problems: Sequence[Problem]) -> None:
    if problems:
        print(*problems, sep="\n", file=sys.stderr)
        desk.scheduler.post(lambda: _show(desk, folder, problems))


def close_faults(desk: DeskServices) -> None:
    desk.stack[:-1] = [screen for screen in desk.stack[:-1] if not isinstance(screen, TileFaults)]
    if any(isinstance(screen, TileFaults) for screen in desk.stack):
        desk.pop()


def _show(desk: DeskServices, folder: Path, problems: Sequence[Problem]) -> None:
    """A refused file or a missing set gets a box. A warning, or a fault just saved, gets a line."""
    faults = refused_tiles(folder)
    if not faults and (faults := refused_tiles(own := desk.home.path("gifsets", FALLBACK))):
        folder = own
    lines = [*faults.values()] or [each.within(folder) or str(each) for each in problems]
    if desk.tiles.repainted or not (faults or is_shipped(folder)):
        desk.say(f"{lines[0]} (and more)" if lines[1:] else lines[0])
        return
    close_faults(desk)
    if faults:
        text = "\n".join([f"In {folder}", f"A refused tile is shown as in {FALLBACK}.", "", *lines])
        answers = {"Convert them": lambda: _convert(desk, folder), "Not now": None}
        desk.push(TileFaults(desk, "Tile set", text, answers))
    else:
        desk.push(TileFaults(desk, "Tile set", "\n\n".join(lines), {"OK": None}))


def _convert(desk: DeskServices, folder: Path) -> None:
    def work() -> Work[list[str]]:
        from retro.tiles.convert.editing import mended_tiles  # it loads numpy

        changes, warnings = yield from mended_tiles(folder)
        yield from changes.applying()
        if changes and warnings:
            desk.scheduler.post(lambda: desk.warn(warnings[0]))
        return [*refused_tiles(folder).values()]

    def done(left: list[str] | Refused) -> None:
        desk.tiles.refresh()
        if isinstance(left, Refused):
            raise left
        desk.report("Not pictures that can be read", left)

    load_then(desk, f"Converting {folder.name}", work(), done)
