"""A dropped backup: what it would add is shown first."""

from pathlib import Path

from retro.plurals import counted
from retro.storage.backup import Restoring, read_backup
from retro.ui.dialogs import Answers
from retro.ui.dialogs.loading import work_then
from retro.ui.screen import DeskServices
from retro.work import Work
from retro.workshop.screens.contents import Contents


def offer_restoring(desk: DeskServices, path: Path) -> None:
    def plan() -> Work[Restoring]:
        return (yield from Restoring(desk.home).add((yield from read_backup(path))))

    work_then(desk, path.name, plan(), lambda restoring: _offer(desk, path.name, restoring))


def _offer(desk: DeskServices, title: str, restoring: Restoring) -> None:
    look, root = desk.top.look, desk.home.root

    def install() -> None:
        work_then(desk, title, restoring.install(), installed)

    def installed(_: None) -> None:
        desk.say(f"Restored {counted(len(restoring.added), 'item')}.")
        if desk.settings.path in restoring.added:
            desk.settings.read()
            desk.change("muted", desk.settings.muted)  # which makes the volumes heard
        desk.tiles.reload()
        desk.top.resume()

    heading = "Nothing of yours is replaced." if restoring.added else "It has nothing to add."
    lines = [(heading, look.strong_text)]
    for paths, fate, colour in (
        (restoring.left, "differs, and yours stays", look.bad_text),
        (restoring.added, "new", look.well_text),
    ):
        lines += [(f"{path.relative_to(root).as_posix()}: {fate}", colour) for path in paths]
    answers: Answers = {"Restore": install, "Cancel": None} if restoring.added else {"Close": None}
    desk.push(Contents(desk, title, lines, answers))
