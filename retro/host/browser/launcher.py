"""The launcher in a tab, which has no folder to show and cannot quit. It offers a backup."""

from collections.abc import Callable
from functools import partial

from retro.launcher.screen import Launcher
from retro.machine.geometry import Rect
from retro.storage.backup import backup_file_name, packed_backup
from retro.ui.dialogs import Answers, ask
from retro.ui.dialogs.loading import work_then
from retro.ui.hotkeys import HOTKEYS
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button

_BACKUP = (
    "Your games, maps, tiles and sounds are kept by this browser. They go if its data is "
    "cleared.\n\nA backup is one file with all of them, for any browser or the desktop program. "
    "Keep it private: whoever has it can play as you against your friends."
)
Download = Callable[[str, bytes], object]


def offer_backup(desk: DeskServices, title: str, text: str, download: Download) -> None:
    def packed(data: bytes) -> None:
        download(name, data)
        desk.say(f"Downloaded {name}. Keep it private.")

    def restore() -> None:
        desk.host.pick_files(lambda paths: desk.openers.drop(desk, paths), lambda: None)

    name = backup_file_name()
    answers: Answers = {
        "Save a backup": lambda: work_then(desk, name, packed_backup(desk.home), packed),
        "Restore": restore,
        "Close": None,
    }
    ask(desk, title, text, answers, focus_last=True)


class TabLauncher(Launcher):
    """It is always at the bottom of the stack."""

    key_help = (*Launcher.key_help[:-1], ("B", "save or restore a backup"))
    prompt = "Choose a game.  F1=Keys"

    def __init__(self, desk: DeskServices, download: Download) -> None:
        self._download = download
        super().__init__(desk)
        self.keys["b"] = self._backup
        # A tablet has no Alt+Enter.
        fill = partial(HOTKEYS["alt+enter"], desk)
        self.widgets.append(Button(Rect(516, 456, 112, 22), "Full screen", fill, "Or Alt+Enter"))

    def last_button(self, rect: Rect) -> Button:
        return Button(rect, "Backup", self._backup, "All your games and files, as one file")

    @property
    def folder_words(self) -> str:
        return "Kept in this browser. Drop files on this page to add them."

    def back(self) -> None:
        self.desk.say("To quit, close the tab.")

    def _backup(self) -> None:
        offer_backup(self.desk, "Backup", _BACKUP, self._download)
