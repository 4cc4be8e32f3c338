"""VOC files built byte by byte, and ways to measure what comes out."""

import cmath
import math
import struct
import time
from array import array
from functools import cache
from itertools import pairwise
from operator import mul
from pathlib import Path

from retro.formats.voc import read_voc
from retro.machine.sound import render
from retro.machine.sound.cards import CARDS
from retro.machine.sound.output import NoDevice
from retro.machine.sound.voice import mix

RATE = 44_100
TONES = Path(__file__).parent / "machine" / "sound" / "tones"


def block(kind, data=b""):
    return bytes([kind]) + len(data).to_bytes(3, "little") + data


def sound(samples, codec=0, constant=156):
    """At 10,000 Hz, unless the time constant says otherwise."""
    return block(1, bytes([constant, codec, *samples]))


def new_sound(data, rate, channels=1, codec=0):
    return block(9, struct.pack("<IBBH4x", rate, 16 if codec == 4 else 8, channels, codec) + data)


def wide(values, rate=RATE, channels=1):
    return new_sound(array("h", map(round, values)).tobytes(), rate, channels, codec=4)


def silence(frames, constant=156):
    return block(3, struct.pack("<HB", frames - 1, constant))


def marker(value):
    return block(4, struct.pack("<H", value))


def repeat(count, *blocks):
    return block(6, struct.pack("<H", count)) + b"".join(blocks) + block(7)


def voc_bytes(*blocks, end=b"\0", version=0x010A):
    header = struct.pack("<3H", 26, version, (0x1233 - version) & 0xFFFF)
    return b"Creative Voice File\x1a" + header + b"".join(blocks) + end


def voc(*blocks):
    return read_voc(voc_bytes(*blocks))


def sine(pitch, seconds, rate=RATE, peak=16000, phase=0):
    return [
        peak * math.sin(phase + math.tau * pitch * n / rate) for n in range(int(seconds * rate))
    ]


def samples(data):
    return list(array("h", data))


def decoded(data):
    return samples(b"".join(render.plain(read_voc(data))[2]))


def through(card, *blocks):
    return samples(b"".join(render.through_card(voc(*blocks), CARDS[card])[2]))


@cache
def _probe(turn, size):
    return [(1 - math.cos(math.tau * n / size)) * cmath.exp(1j * turn * n) for n in range(size)]


def amplitude(signal, pitch, rate=RATE):
    """Of the sine at this pitch within the signal."""
    probe = _probe(round(math.tau * pitch / rate, 7), len(signal))
    return 2 * abs(sum(map(mul, signal, probe))) / len(signal)


def decibels(ratio):
    return 20 * math.log10(ratio)


def steepest(signal):
    """The largest step from one sample to the next, with silence before and after."""
    return max(abs(b - a) for a, b in pairwise([0, *signal, 0]))


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


class Speaker:
    """An output that plays only when a test listens."""

    def __init__(self):
        self.voices = ()
        self.served = 0
        self.is_open = self.unplugged = False

    def open(self):
        if self.unplugged:
            raise NoDevice("no sound device was found")
        self.is_open = True

    def serve(self, voices):
        try:
            self.open()
            self.voices = voices
        finally:
            self.served += 1

    def close(self):
        self.is_open = False

    def listen(self, seconds):
        """The left channel, taken 10 ms at a time."""
        return samples(b"".join(mix(self.voices, 441) for _ in range(round(seconds * 100))))[::2]
