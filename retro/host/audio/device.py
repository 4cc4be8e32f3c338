"""miniaudio's playback device, set up for a short lag."""

from typing import Any

import miniaudio

from retro.host.audio.alsa import hush_alsa
from retro.machine.sound.card_filter import RATE

# At 10 ms or less WASAPI may be opened in its low-latency mode, which has a queue of its own size.
_PERIOD_MS = 20
_PERIODS = 3
# PulseAudio is given one period as its whole buffer.
_PULSE_PERIOD_MS = 40
# The null backend would pass for a device, and JACK prints when it has no server.
_UNWANTED = {miniaudio.Backend.NULL, miniaudio.Backend.CUSTOM, miniaudio.Backend.JACK}

DeviceError = miniaudio.MiniaudioError


class Device(miniaudio.PlaybackDevice):  # type: ignore[misc]
    """The default playback device, taking 16-bit stereo at RATE."""

    def __init__(self) -> None:
        hush_alsa()
        super().__init__(
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            callback_periods=_PERIODS,
            backends=[backend for backend in miniaudio.Backend if backend not in _UNWANTED],
            app_name="Retro Regime",
        )

    @property
    def keeps_queue(self) -> bool:
        """Whether what was queued when it stopped is played first when it starts again."""
        return bool(self._context.backend == miniaudio.Backend.PULSEAUDIO.value)

    def _make_context(self, *args: Any, **named: Any) -> Any:
        """The one moment at which the backend is known and the device can still be shaped."""
        context = super()._make_context(*args, **named)
        # Fixed-size calls cost a buffer of their own, which adds lag and guards against no gap.
        # The releases for Python 3.10, up to 1.71, cannot turn them off.
        if hasattr(self._devconfig, "noFixedSizedCallback"):
            self._devconfig.noFixedSizedCallback = True
            if context.backend == miniaudio.Backend.PULSEAUDIO.value:
                self._devconfig.periodSizeInMilliseconds = _PULSE_PERIOD_MS
        return context
