"""What the game has asked of the sound thread. However much is asked, little is kept."""

import threading
from collections import deque
from typing import NamedTuple

from retro.machine.sound.cards import LOUDEST


class SoundSettings(NamedTuple):
    """The player's sound settings."""

    card: str = "auto"
    master: int = LOUDEST
    voice: int = LOUDEST
    music: int = LOUDEST
    muted: bool = False


class Requests:
    """What the sound thread has yet to do."""

    def __init__(self) -> None:
        self.setup = SoundSettings()
        self.effects: deque[str] = deque(maxlen=8)
        # A name and whether it loops, or None to stop. Two, so that a stop and a start restart.
        self.music: deque[tuple[str, bool] | None] = deque(maxlen=2)
        # Sounds whose files have changed.
        self.changed: deque[str] = deque(maxlen=32)
        self.closing = False
        self.arrived = threading.Event()

    def take_up(self) -> bool:
        """Begin a round of work, unless it is time to close. A later request starts another."""
        self.arrived.clear()
        return not self.closing
