"""A browser tab as a `Host`. What it cannot do itself, it leaves as an order for the page."""

import io
import time
import zipfile
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from retro.storage.home import listing

Order = dict[str, object]
"""Its "kind" is one of those in page.js."""
OUTGOING = ("letters", "logs", "share", "shots")
"""The folders for files that are made to be taken elsewhere. Each is downloaded when written."""

_STINT = 0.008
"""How long jobs run before the player's events have their turn."""


def download(name: str, data: bytes) -> Order:
    return {"kind": "download", "name": name, "data": data}


class BrowserHost:
    """It has no threads: the tab steps the jobs and the sound between events."""

    live_games = shares_folder = False

    def __init__(self, root: Path) -> None:
        self._root = root
        self.jobs: deque[Callable[[], bool]] = deque()
        self.orders: list[Order] = []
        self.sent_out: list[Order] = []
        """Copies and downloads. They leave only if the player's folder has been stored."""
        self.sound_due: float | None = 0
        self.key_paste: str | None = None
        """The clipboard's text, while the Ctrl+V that brought it is handled."""
        self.take_paste: Callable[[str], object] | None = None
        self.take_files: Callable[[Sequence[Path]], object] | None = None

    def now(self) -> float:
        return time.monotonic()

    def wake(self) -> None:
        """The tab asks what is due after every turn."""

    def work(self, step: Callable[[], bool]) -> None:
        self.jobs.append(step)

    def step_jobs(self) -> None:
        end = self.now() + _STINT
        while self.jobs and self.now() < end:
            if (step := self.jobs.popleft())():
                self.jobs.append(step)

    def wake_sound(self) -> None:
        self.sound_due = 0

    def copy(self, text: str) -> None:
        self.sent_out.append({"kind": "copy", "text": text})

    def paste(self, take: Callable[[str], object]) -> None:
        if self.key_paste is not None:
            take(self.key_paste)
        else:
            self.take_paste = take
            self.orders.append({"kind": "paste"})

    def pick_files(
        self, take: Callable[[Sequence[Path]], object], browse: Callable[[], object]
    ) -> None:
        self.take_files = take
        self.orders.append({"kind": "pick"})

    def hand_out(self, path: Path) -> None:
        if path.is_file():
            self.sent_out.append(download(path.name, path.read_bytes()))
        elif not (path.parent == self._root and path.name in OUTGOING):
            self.sent_out.append(download(f"{path.name}.zip", _zipped(path)))


def _zipped(folder: Path) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in filter(Path.is_file, listing(folder).values()):
            archive.writestr(f"{folder.name}/{path.name}", path.read_bytes())
    return data.getvalue()
