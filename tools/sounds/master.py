"""Brings each sound to its loudness, as heard through the default card, and to 8 bits."""

from collections.abc import Callable
from random import Random

from retro.formats.voc import Pcm, write_voc
from retro.machine.sound.loudness import EFFECT_SECONDS, MUSIC_SECONDS, loudness
from retro.work import finish
from tools.sounds.effects import EFFECTS
from tools.sounds.music import PIECES
from tools.sounds.synth import RATE, Signal, high_pass

EFFECT_DB = -17
MUSIC_DB = -16


def _mastered(name: str, make: Callable[[Random], Signal], level: float, seconds: float) -> bytes:
    signal = high_pass(make(Random(name)), 12)
    gain = 10 ** (level / 20) / finish(loudness(signal, RATE, seconds))
    # `bytes` raises on a sample out of range, so nothing that clips is ever shipped.
    return write_voc(Pcm(RATE, 1, 8, bytes(128 + round(128 * gain * sample) for sample in signal)))


def voc_file(name: str) -> bytes:
    if name in PIECES:
        return _mastered(name, PIECES[name], MUSIC_DB, MUSIC_SECONDS)
    make, offset = EFFECTS[name]
    return _mastered(name, make, EFFECT_DB + offset, EFFECT_SECONDS)


NAMES = (*EFFECTS, *PIECES)
