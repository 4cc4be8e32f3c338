"""The simpleaudio output. It cannot stream, so each sound is one buffer, mixed by the system.

simpleaudio reads a buffer as it plays. Each is filled a little ahead of that, so a long piece
starts at once, and a change of volume or a stop is heard without a click.
"""

import sys
import time
from collections.abc import Sequence
from importlib import metadata

from retro.host.audio.alsa import hush_alsa
from retro.machine.sound.card_filter import RATE
from retro.machine.sound.mix_ahead import FRAME_BYTES
from retro.machine.sound.output import NoDevice
from retro.machine.sound.voice import Voice, mix

_SLICE_FRAMES = 4096
_AHEAD_SECONDS = 0.35
_POLL_SECONDS = 0.04
# Room for the filters to ring out. It also keeps a buffer from being empty, which crashes.
_TAIL_SECONDS = 0.05
_ENDLESS_SECONDS = 120
_CLOSE_SECONDS = 2


class _Buffer:
    """A buffer that is playing. Without a voice it is a moment of silence."""

    def __init__(self, voice: Voice | None) -> None:
        import simpleaudio

        self.voice = voice
        seconds = 0 if not voice else _ENDLESS_SECONDS if voice.seconds is None else voice.seconds
        self._data = bytearray(FRAME_BYTES * int(RATE * (seconds + _TAIL_SECONDS)))
        self._frames = 0
        self._fill(_AHEAD_SECONDS)
        try:
            self._playback = simpleaudio.play_buffer(self._data, 2, 2, RATE)
        except Exception as error:  # simpleaudio does not export its class of error
            raise NoDevice("no sound device was found") from error
        self._began = time.monotonic()

    def serve(self) -> bool:
        """Keep ahead of the device. False once the buffer has been let go."""
        played = time.monotonic() - self._began
        self._fill(played + _AHEAD_SECONDS)
        if self.voice and not self.voice.sounding:
            self.voice = None  # if it is only paused, it goes on in a new buffer
        if not self.voice and played > self._frames / RATE + _AHEAD_SECONDS:
            self._playback.stop()
        return bool(self._playback.is_playing())

    def _fill(self, seconds: float) -> None:
        end = min(int(seconds * RATE), len(self._data) // FRAME_BYTES)
        while self._frames < end and self.voice and self.voice.sounding:
            at, frames = FRAME_BYTES * self._frames, min(_SLICE_FRAMES, end - self._frames)
            self._data[at : at + FRAME_BYTES * frames] = mix([self.voice], frames)
            self._frames += frames


class Buffers:
    """An output that gives simpleaudio a buffer for each voice."""

    def __init__(self) -> None:
        self._playing: list[_Buffer] = []

    def open(self) -> None:
        # The original package crashes Python 3.12 when a sound ends.
        package = "simpleaudio" if sys.version_info < (3, 12) else "simpleaudio-patched"
        hush_alsa()
        try:
            if package != "simpleaudio":
                metadata.version(package)
            self._playing.append(_Buffer(None))
        except ImportError as error:
            raise NoDevice(f"{package} is not installed") from error

    def serve(self, voices: Sequence[Voice]) -> float | None:
        self._playing = [buffer for buffer in self._playing if buffer.serve()]
        started = [buffer.voice for buffer in self._playing]
        for voice in voices:
            if voice.sounding and voice not in started:
                self._playing.append(_Buffer(voice))
        return _POLL_SECONDS if self._playing else None

    def close(self) -> None:
        # simpleaudio's threads call into Python as they end, so they must end first.
        deadline = time.monotonic() + _CLOSE_SECONDS
        while self.serve(()) and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
