"""The cards sound as in release 1.0.0, whose output is kept in as_released.npz."""

from pathlib import Path

import numpy as np
import pytest

from retro.machine.sound.cards import CARDS
from tests.sound_kit import repeat, through, wide

RELEASED = Path(__file__).with_name("as_released.npz")


def rasp(count):
    """A rising saw in whole numbers, so that it is the same on every system."""
    return [n * n * 7 % 40_000 - 20_000 for n in range(count)]


# Each with the samples that are kept: the long one's lie on both sides of a chunk's end.
SOUNDS = {
    "long": ([wide(rasp(12_000), 22_222)], slice(20_000, None)),
    "fast stereo": ([wide(rasp(3000), 48_000, channels=2)], slice(None)),
    "looped": ([repeat(1, wide(range(0, 20_000, 40), 8000)), wide(rasp(99), 11_025)], slice(None)),
}


def heard(card, name):
    blocks, kept = SOUNDS[name]
    return np.array(through(card, *blocks)[kept])


def spectrogram(signal):
    """In dB of full scale, down to -60."""
    frames = signal[: len(signal) // 256 * 256].reshape(-1, 256) * np.hanning(256)
    return 20 * np.log10(np.maximum(abs(np.fft.rfft(frames)) / 64 / 32768, 1e-3))


@pytest.mark.parametrize("name", SOUNDS)
@pytest.mark.parametrize("card", CARDS)
def test_sample_by_sample_and_by_spectrogram(card, name):
    with np.load(RELEASED) as kept:
        released, now = kept[f"{card} {name}"], heard(card, name)
    assert len(now) == len(released)
    # A value that lies just between two of a card's steps may be rounded the other way.
    errors = abs(now - released)
    assert np.mean(errors > 1) < 0.01 and errors.max() <= 256
    assert abs(spectrogram(now) - spectrogram(released)).max() < 1
