"""A list of games from which the player can also delete."""

from abc import abstractmethod
from pathlib import Path

from retro.machine.geometry import Rect
from retro.storage.files import delete_file
from retro.storage.home import Entry
from retro.ui.chooser import Chooser, T
from retro.ui.dialogs import ask
from retro.ui.look import Look
from retro.ui.screen import DeskServices
from retro.ui.widgets import Toggle


class DeletingList(Chooser[T]):
    """Deletes a game, after a question, by its Delete button, the Delete key or a right click."""

    key_help = (*Chooser.key_help, ("Delete", "delete a game of your own"))

    def __init__(self, desk: DeskServices, look: Look, title: str) -> None:
        super().__init__(desk, look, title)
        cancel = self.widgets[-1].rect
        # The mark follows the pointer on its way to a button, so the button is clicked first.
        self._deleting = False
        tip = "Click this, and then the game to delete"
        place = Rect(cancel.x - 86, cancel.y, 78, cancel.height)
        delete = Toggle(place, "Delete", self._switch_deleting, tip, lambda: self._deleting)
        self.widgets.insert(-1, delete)
        self.keys["delete"] = self._delete_current

    @abstractmethod
    def deletion(self, entry: Entry) -> tuple[str, list[Path]]:
        """The question to ask, and the files that would go."""

    def _switch_deleting(self) -> None:
        self._deleting = not self._deleting
        if self._deleting:
            self.focus_on(self.rows)
            self.desk.say("Now click the game to delete.", lasting=True)

    def pick(self, entry: Entry) -> None:
        deleting, self._deleting = self._deleting, False
        if deleting:
            self.right_click(entry)
        else:
            super().pick(entry)

    def _delete_current(self) -> None:
        if self.entries:
            self.right_click(self.entries[self.rows.current])

    def right_click(self, entry: Entry) -> None:
        question, paths = self.deletion(entry)

        def delete() -> None:
            for path in paths:
                delete_file(path)

        ask(self.desk, "Delete?", question, {"Delete it": delete, "Keep it": None}, focus_last=True)
