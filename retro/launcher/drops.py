"""Files dropped on the window. Each is copied to the player's folder, and left as it was."""

from collections.abc import Sequence
from pathlib import Path

from retro.errors import Refused
from retro.launcher.restoring import offer_restoring
from retro.storage.kinds import BACKUP
from retro.storage.members import one_file
from retro.storage.text import is_text
from retro.ui.dialogs.loading import work_then
from retro.ui.screen import DeskServices
from retro.workshop.importing.plan import Plan
from retro.workshop.screens.intake import Intake, drop_title, offer_plan
from retro.workshop.screens.workshop import Workshop


def take_drop(desk: DeskServices, paths: Sequence[Path]) -> None:
    if len(paths) == 1 and one_file(paths[0]).kind is BACKUP:
        offer_restoring(desk, paths[0])
        return
    if not paths or (len(paths) == 1 and _opens_as_letter(desk, paths[0])):
        return
    for screen in reversed(desk.stack):
        if screen.root:  # a letter may have opened a game above the workshop
            break
        if isinstance(screen, Workshop):
            above = desk.stack[desk.stack.index(screen) + 1 :]
            if any(each.has_unsaved_work for each in above):
                raise Refused("Save or close your painting, then drop that on the workshop.")
            for each in reversed(above):  # its file browser or a question was open
                each.back()
            screen.intake.add(paths)
            return

    def open_workshop() -> Intake:
        desk.push(workshop := Workshop(desk))
        return workshop.intake

    def planned(plan: Plan) -> None:
        offer_plan(desk, paths, plan, open_workshop, lambda undo: None)

    work_then(desk, drop_title(paths), Plan(desk.home).add(paths), planned)


def _opens_as_letter(desk: DeskServices, path: Path) -> bool:
    head = one_file(path).head
    if not head or not is_text(head):  # only text is worth loading both games' screens for
        return False
    from retro.friends.screens.entry import take_letter_file

    return take_letter_file(desk, path)
