"""What the game has asked of its sound. However much is asked, little is kept."""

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
    """What the next step has to do."""

    def __init__(self) -> None:
        self.setup = SoundSettings()
        self.effects: deque[str] = deque(maxlen=8)
        # A name and whether it loops, or None to stop. Two, so that a stop and a start restart.
        self.music: deque[tuple[str, bool] | None] = deque(maxlen=2)
        # Sounds whose files have changed.
        self.changed: deque[str] = deque(maxlen=32)
