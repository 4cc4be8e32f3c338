"""What the games call. A call only leaves a request, and the sound thread does the work."""

import atexit
import threading
from collections.abc import Callable

from retro.machine.sound.output import Output
from retro.machine.sound.requests import Requests, SoundSettings
from retro.machine.sound.slots import MUSIC
from retro.storage.home import Home

_CLOSE_SECONDS = 0.2
_EXIT_SECONDS = 5


class GameSound:
    """Plays sounds by name. No call waits or raises. `notify` is called on the sound thread."""

    def __init__(self, home: Home, output: Output | None, notify: Callable[[str], None]) -> None:
        self._home = home
        self._output = output
        self._notify = notify
        self._requests = Requests()
        self._thread: threading.Thread | None = None

    def configure(self, card: str, master: int, voice: int, music: int, muted: bool) -> None:
        """Heard at once. Muting pauses the music."""
        self._requests.setup = SoundSettings(card, master, voice, music, muted)
        self._requests.arrived.set()

    def effect(self, name: str) -> None:
        if not self._requests.setup.muted:
            self._requests.effects.append(name)
            self._requests.arrived.set()

    def music(self, name: str, loop: bool = False) -> None:
        """Play music in place of any other. If it is playing already, it goes on."""
        self._requests.music.append((name, loop))
        self._requests.arrived.set()

    def stop_music(self) -> None:
        self._requests.music.append(None)
        self._requests.arrived.set()

    def forget(self, name: str) -> None:
        """Its file has changed: stop it if it is playing, and read it afresh next time."""
        self._requests.changed.append(name)
        self._requests.arrived.set()

    def replay(self, name: str) -> None:
        """Play an effect or music from its start, as its file is now."""
        self.forget(name)
        if name in MUSIC:
            self.music(name)
        else:
            self.effect(name)

    def warm_up(self) -> None:
        """Open the device, and play what has been asked for so far."""
        if self._output and not self._thread and not self._requests.closing:
            self._thread = threading.Thread(
                target=self._work, args=[self._output], name="sound", daemon=True
            )
            self._thread.start()
            # A device that is still open when Python exits hangs the process.
            atexit.register(self.close, _EXIT_SECONDS)

    def close(self, patience: float = _CLOSE_SECONDS) -> None:
        self._requests.closing = True
        self._requests.arrived.set()
        if self._thread:
            self._thread.join(patience)

    def _work(self, output: Output) -> None:
        # It loads numpy, which must not delay the first frame.
        from retro.machine.sound.worker import SoundWorker

        SoundWorker(self._home, output, self._notify).run(self._requests)
