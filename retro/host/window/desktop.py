"""The desktop as a `Host`: real time, real threads, and the system's clipboard."""

import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from retro.host.audio.thread import SoundThread
from retro.host.window.clipboard import SystemClipboard
from retro.machine.sound.output import Output

# How long a thread waits for the interpreter before it is given it. The sound thread waits after
# each call to numpy, so Python's usual 5 ms would make a shot late while the computer thinks. On
# Windows, a wait of 1 ms or more may last until the timer's next tick, which is up to 16 ms away.
_SWITCH_DRAWING, _SWITCH = 0.00002, 0.0002


class DesktopHost:
    """Gives each job a thread. It is the only code that sets Python's thread switch interval."""

    live_games = shares_folder = True
    clipboard: SystemClipboard
    """The window sets it, as it does `on_wake`."""

    def __init__(self, output: Output | None) -> None:
        self.on_wake: Callable[[], object] = lambda: None
        self.sound = SoundThread(output)
        self._workers: list[threading.Thread] = []
        self._may_work = threading.Event()
        self._may_work.set()

    def now(self) -> float:
        return time.monotonic()

    def wake(self) -> None:
        self.on_wake()

    def work(self, step: Callable[[], bool]) -> None:
        def run() -> None:
            while self._may_work.wait() and step():
                pass

        # A daemon, so that quitting never waits for a move.
        worker = threading.Thread(target=run, name="job", daemon=True)
        self._workers.append(worker)
        worker.start()

    def wake_sound(self) -> None:
        self.sound.wake()

    def copy(self, text: str) -> None:
        self.clipboard.copy(text)

    def paste(self, take: Callable[[str], object]) -> None:
        take(self.clipboard.paste())

    def pick_files(
        self, take: Callable[[Sequence[Path]], object], browse: Callable[[], object]
    ) -> None:
        browse()

    def hand_out(self, path: Path) -> None:
        folder = path if path.is_dir() else path.parent
        threading.Thread(target=_show_folder, args=[folder], name="folder", daemon=True).start()

    @contextmanager
    def holding_jobs(self) -> Iterator[None]:
        """No job takes another step meanwhile, so none competes for the interpreter."""
        self._may_work.clear()
        try:
            yield
        finally:
            self._may_work.set()

    @contextmanager
    def drawing_first(self) -> Iterator[None]:
        """Switch threads more often while a frame is drawn.

        Drawing gives up the interpreter at each call to Pillow or OpenGL. At the usual 5 ms to
        get it back from a thinking computer, a frame would take a second.
        """
        self._workers = [worker for worker in self._workers if worker.is_alive()]
        if self._workers:
            sys.setswitchinterval(_SWITCH_DRAWING)
        try:
            yield
        finally:
            sys.setswitchinterval(_SWITCH)


def _show_folder(folder: Path) -> None:
    import webbrowser

    # It hands the address to the system, which shows a folder in the file manager.
    webbrowser.open(str(folder) if sys.platform == "win32" else folder.absolute().as_uri())
