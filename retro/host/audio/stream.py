"""The miniaudio output: one stream, which is stopped in silence and opened again if it is lost."""

import time
from collections.abc import Generator, Sequence
from contextlib import suppress

from retro.host.audio.device import Device, DeviceError
from retro.machine.sound.card_filter import RATE
from retro.machine.sound.mix_ahead import FRAME_BYTES, MixAhead
from retro.machine.sound.output import NoDevice
from retro.machine.sound.voice import Voice

# The device takes its frames a period at a time, so it may be this far behind the clock.
_BEHIND_SECONDS = 0.03
# Long enough for the last of a sound to have left the speaker.
_LINGER_FRAMES = RATE // 2
_FADE_SECONDS = 0.08
# A sleeping Bluetooth speaker can take seconds to ask for its first frames.
_WAKING_SECONDS = 6
_STALL_SECONDS = 1.5
# A stall is counted in steps of at most this, so that a computer's sleep is not taken for one.
_STALL_STEP_SECONDS = 0.25
# A device that has been started this often without asking for sound is given up.
_MOST_STARTS = 2


class Stream:
    """An output that feeds the default device from a mix made ahead."""

    def __init__(self) -> None:
        self._device: Device | None = None
        self._mix = MixAhead()
        self._running = False
        self._silent_frames = 0
        # Since the device last asked for sound: the seconds, and the times it has been started.
        self._stalled = 0.0
        self._starts = 0
        self._served_at = 0.0

    def open(self) -> None:
        self._opened()

    def serve(self, voices: Sequence[Voice]) -> float | None:
        self._mix.update(voices)
        now = time.monotonic()
        self._stalled += min(now - self._served_at, _STALL_STEP_SECONDS)
        self._served_at = now
        if self._running and self._lost():
            self._release()
        if any(voice.sounding for voice in voices):
            self._silent_frames = 0
            self._start()
            frames = self._mix.frames_until_update
        else:
            frames = _LINGER_FRAMES - self._silent_frames
            if self._running and frames <= 0:
                self._stop()
        return frames / RATE + _BEHIND_SECONDS if self._running else None

    def close(self) -> None:
        if self._running:
            self._mix.update(self._mix.voices)
            time.sleep(_FADE_SECONDS)
        self._release()

    def _opened(self) -> Device:
        try:
            self._device = self._device or Device()
        except DeviceError as error:
            raise NoDevice("no sound device was found") from error
        return self._device

    def _lost(self) -> bool:
        """miniaudio clears `running` when a speaker goes, but says nothing if PulseAudio ends."""
        patience = _WAKING_SECONDS if self._starts else _STALL_SECONDS
        return not self._opened().running or self._stalled > patience

    def _start(self) -> None:
        while not self._running:
            if self._starts == _MOST_STARTS:
                self._starts = 0
                raise NoDevice("the sound device does not start")
            device, feed = self._opened(), self._feed()
            self._stalled, self._starts = 0, self._starts + 1
            next(feed)
            try:
                device.start(feed)
                self._running = True
            except DeviceError:
                # It went while it was stopped. Another may be the default by now.
                self._release()

    def _stop(self) -> None:
        device, self._running = self._opened(), False
        if device.keeps_queue:
            # The next sound would wait behind the silence in it. A new device's queue is empty.
            self._release()
            with suppress(NoDevice):  # the next sound looks again, and reports it
                self._opened()
            return
        try:
            device.stop()
        except DeviceError:
            self._release()

    def _release(self) -> None:
        if self._device:
            self._device.close()
        self._device, self._running = None, False

    def _feed(self) -> Generator[bytes, int, None]:
        """Runs on the device's thread."""
        frames = yield b""
        while True:
            self._stalled = self._starts = 0
            data = self._mix.take(frames)
            self._silent_frames += frames - len(data) // FRAME_BYTES
            frames = yield data.ljust(FRAME_BYTES * frames, b"\0")
