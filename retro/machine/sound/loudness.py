"""How loud a sound seems through the default card, and making it as loud as another."""

import numpy as np
from numpy.typing import ArrayLike

from retro.formats.sound_decoder import FULL_SCALE, Frames
from retro.machine.sound.cards import CARDS
from retro.machine.sound.filters import HighPass, LowPass
from retro.work import Work

# The ear sums a short sound over about this long. Music is judged by its fullest passage.
EFFECT_SECONDS = 0.2
MUSIC_SECONDS = 3.0

_BASS_CORNER = 120
_BLOCK = 1 << 18
# 1 dB is left for the cards' filters, which overshoot.
_CEILING = 0.89 * FULL_SCALE
_LIMITER_SECONDS = 0.005
# Peaks are held down by at most 6 dB. Past that, the sound is left quieter instead.
_MOST_LIMITING = 2


def loudness(signal: ArrayLike, rate: int, seconds: float) -> Work[float]:
    """The RMS of the loudest passage so long, through the Pro's filter and with less bass."""
    samples, span = np.asarray(signal), max(int(seconds * rate), 1)
    high_pass = HighPass(_BASS_CORNER, rate)
    low_pass = LowPass(CARDS["sbpro"].corner or rate, rate)
    energy = np.zeros(span + len(samples))
    for at in range(0, len(samples), _BLOCK):
        yield None
        energy[span + at :][:_BLOCK] = low_pass.feed(high_pass.feed(samples[at : at + _BLOCK]))
    np.cumsum(np.square(energy, out=energy), out=energy)
    return float(np.sqrt((energy[span:] - energy[:-span]).max() / span))


def mono(frames: Frames) -> Frames:
    return (frames[:, :1] + frames[:, -1:]) / np.float32(2)


def heights(frames: Frames) -> Frames:
    """How far from silence each frame is, on its louder side."""
    return np.asarray(np.maximum(abs(frames[:, 0]), abs(frames[:, -1])))


def matched(frames: Frames, rate: int, wanted: float, seconds: float) -> Work[Frames]:
    """At the `wanted` loudness, or as near as it can be brought without clipping."""
    level = yield from loudness(mono(frames)[:, 0], rate, seconds)
    if not level:
        return frames
    yield None
    peaks = heights(frames)
    gain = min(wanted / level, _MOST_LIMITING * _CEILING / float(peaks.max()))
    # A limiter: the gain slides between marks, each low enough for the spans on both its sides.
    span = int(rate * _LIMITER_SECONDS) + 1
    highest = np.maximum.reduceat(peaks, np.arange(0, len(peaks), span))
    allowed = np.pad(_CEILING / np.maximum(highest, _CEILING / gain), 1, "edge")
    marks = np.minimum(allowed[:-1], allowed[1:])
    yield None
    gains = np.linspace(marks[:-1], marks[1:], span, axis=1, dtype=np.float32)
    return frames * gains.reshape(-1, 1)[: len(frames)]
