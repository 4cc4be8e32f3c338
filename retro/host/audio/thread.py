"""The thread that steps the game's sound."""

import atexit
import threading

from retro.machine.sound.game_sound import GameSound
from retro.machine.sound.output import Output

_CLOSE_SECONDS = 0.2
_EXIT_SECONDS = 5


class SoundThread:
    """Sleeps until a step is due or a sound is asked for. With no output there is no thread."""

    def __init__(self, output: Output | None) -> None:
        self._output = output
        self._asked = threading.Event()
        self._closing = False
        self._thread: threading.Thread | None = None

    def start(self, sound: GameSound) -> None:
        """Open the device, and play what has been asked for so far."""
        if self._output:
            self._thread = threading.Thread(
                target=self._run, args=[sound, self._output], name="sound", daemon=True
            )
            self._thread.start()
            # A device that is still open when Python exits hangs the process.
            atexit.register(self.close, _EXIT_SECONDS)

    def wake(self) -> None:
        self._asked.set()

    def close(self, patience: float = _CLOSE_SECONDS) -> None:
        self._closing = True
        self.wake()
        if self._thread:
            self._thread.join(patience)

    def _run(self, sound: GameSound, output: Output) -> None:
        try:
            while not self._closing:
                self._asked.wait(sound.step(output))
                self._asked.clear()
        finally:
            sound.close()
