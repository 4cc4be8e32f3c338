"""Files dropped on the window. Each is copied to the player's folder, and left as it was."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from retro.sharing.plan import Plan
from retro.storage.members import one_file
from retro.ui.loading import work_then
from retro.ui.screen import DeskServices
from retro.workshop.intake import Intake, drop_title, offer_plan
from retro.workshop.screen import Workshop


def take_drop(desk: DeskServices, paths: Sequence[Path]) -> None:
    if not paths or (len(paths) == 1 and _opens_as_letter(desk, paths[0])):
        return
    for screen in reversed(desk.stack):
        if screen.root:  # a letter may have opened a game above the workshop
            break
        if isinstance(screen, Workshop):
            while desk.top is not screen:  # its file browser or a question was open
                desk.top.back()
            screen.intake.add(paths)
            return

    def open_workshop() -> Intake:
        desk.push(workshop := Workshop(desk))
        return workshop.intake

    def planned(plan: Plan) -> None:
        offer_plan(desk, paths, plan, open_workshop, lambda undo: None)

    work_then(desk, drop_title(paths), partial(Plan(desk.home).add, paths), planned)


def _opens_as_letter(desk: DeskServices, path: Path) -> bool:
    head = one_file(path).head
    if not head or b"\0" in head:  # only text is worth loading both games' screens for
        return False
    from retro.friends.screens.entry import take_letter_file

    return take_letter_file(desk, path)
