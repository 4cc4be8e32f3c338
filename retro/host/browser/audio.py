"""The sound output of a tab: the mix, sent well ahead for the page's sound.js to play."""

from collections.abc import Sequence

from retro.host.browser.host import BrowserHost
from retro.machine.sound.card_filter import RATE
from retro.machine.sound.mix_ahead import MixAhead
from retro.machine.sound.voice import Voice

_AHEAD_FRAMES = RATE
"""Nothing is mixed while Python is busy, as it is for a moment when a game is first opened."""
_SHORTEST_REST = 0.02


class PageOutput:
    """An output that goes by the clock, since the page's device cannot be asked from here."""

    def __init__(self, host: BrowserHost) -> None:
        self._host = host
        self._mix = MixAhead(_AHEAD_FRAMES)
        self._frame = self._clock()

    def _clock(self) -> int:
        return round(self._host.now() * RATE)

    def open(self) -> None:
        """The page opens its device at the first sound."""

    def serve(self, voices: Sequence[Voice]) -> float | None:
        mix, frame = self._mix, self._clock()
        mix.take(frame - self._frame)
        self._frame, before = frame, mix.made
        mix.update(voices)
        if mix.made is not before and (mix.made or before):
            order = {"kind": "sound", "rate": RATE, "first": frame, "samples": mix.made}
            self._host.orders.append(order)
        if any(voice.sounding for voice in voices):
            return max(mix.frames_until_update / RATE, _SHORTEST_REST)
        return None

    def close(self) -> None:
        """The device goes with the page."""
