"""What the games call. A call only leaves a request, which the host's next step carries out."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from retro.machine.sound.output import Output
from retro.machine.sound.requests import Requests, SoundSettings
from retro.machine.sound.slots import MUSIC
from retro.storage.home import Home

if TYPE_CHECKING:
    from retro.machine.sound.worker import SoundWorker


class GameSound:
    """Plays sounds by name. No call waits or raises.

    `wake` tells the host that a step is due. `notify` is called from a step, so on any thread.
    """

    def __init__(self, home: Home, wake: Callable[[], None], notify: Callable[[str], None]) -> None:
        self._home, self._wake, self._notify = home, wake, notify
        self._requests = Requests()
        self._worker: SoundWorker | None = None

    def configure(self, card: str, master: int, voice: int, music: int, muted: bool) -> None:
        """Heard at once. Muting pauses the music."""
        self._requests.setup = SoundSettings(card, master, voice, music, muted)
        self._wake()

    def effect(self, name: str) -> None:
        if not self._requests.setup.muted:
            self._requests.effects.append(name)
            self._wake()

    def music(self, name: str, loop: bool = False) -> None:
        """Play music in place of any other. If it is playing already, it goes on."""
        self._requests.music.append((name, loop))
        self._wake()

    def stop_music(self) -> None:
        self._requests.music.append(None)
        self._wake()

    def forget(self, name: str) -> None:
        """Its file has changed: stop it if it is playing, and read it afresh next time."""
        self._requests.changed.append(name)
        self._wake()

    def replay(self, name: str) -> None:
        """Play an effect or music from its start, as its file is now."""
        self.forget(name)
        if name in MUSIC:
            self.music(name)
        else:
            self.effect(name)

    def step(self, output: Output) -> float | None:
        """For the host: carry out what has been asked. The first step opens the device.

        Returns the seconds until the next is due, or None if only a request can bring one.
        """
        if not self._worker:
            # It loads numpy, which must not delay the first frame.
            from retro.machine.sound.worker import SoundWorker

            self._worker = SoundWorker(self._home, output, self._notify)
        return self._worker.step(self._requests)

    def close(self) -> None:
        """For the host, after its last step: give the device back."""
        if self._worker:
            self._worker.close()
