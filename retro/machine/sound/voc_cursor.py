"""The driver's walk through a VOC: its repeats, its markers, and the seams that could click."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from retro.formats.voc import ENDLESS, Repeat, Silence, StatusMarker, Stretch, Voc
from retro.machine.sound.filters import Signal, silence

# Long, because a call to numpy costs much the same for few samples as for many.
CHUNK_SECONDS = 0.5
# Shorter stretches are gathered into one chunk.
_TINY_SECONDS = 0.008
_RAMP_SECONDS = 0.005
# A shorter loop is heard as a pitch, and its seam is part of the waveform.
_SEAM_SECONDS = 0.05
# The samples on each side of a seam that show how steep the sound itself is.
_NEAR = 16


class Chunk(NamedTuple):
    """A short part of a sound, with a signal for each channel."""

    rate: int
    channels: list[Signal]


def split(samples: bytes | bytearray, channels: int) -> list[Signal]:
    """16-bit frames as a signal for each channel."""
    values = np.frombuffer(samples, "<i2")
    return [values[channel::channels].astype(np.float32) for channel in range(channels)]


class VocCursor:
    """A place in a VOC, which moves through it in the order of play."""

    def __init__(self, voc: Voc, endless: bool) -> None:
        """Without `endless`, an endless repeat plays once."""
        self.marker: int | None = None
        self._parts = voc.parts
        self._endless = endless
        # The innermost is last. Each is [where its inside starts, the passes to go].
        self._repeats: list[list[int]] = []

    def break_loop(self) -> None:
        """Make this the last pass of the innermost repeat."""
        for repeat in self._repeats[-1:]:
            repeat[1] = 1

    def stretches(self) -> Iterator[tuple[Stretch, bool]]:
        """Each stretch in the order of play, and whether the cursor has just jumped to it."""
        at, jumped = 0, True
        while at < len(self._parts):
            part = self._parts[at]
            at += 1
            if isinstance(part, Stretch):
                yield part, jumped
                jumped = False
            elif isinstance(part, StatusMarker):
                self.marker = part.value
            elif isinstance(part, Repeat):
                once = part.times == ENDLESS and not self._endless
                self._repeats.append([at, 1 if once else part.times])
            elif (repeat := self._repeats[-1])[1] <= 1:
                self._repeats.pop()
            else:
                if repeat[1] != ENDLESS:
                    repeat[1] -= 1
                at, jumped = repeat[0], True

    def chunks(self) -> Iterator[Chunk]:
        """The sound in chunks, led in from silence, over each seam, and out again."""
        last = None
        for stretch, seam in self._cuts():
            rate, before = stretch.rate, last.channels if last else [silence(1)]
            channels = split(stretch.samples, stretch.channels)
            if isinstance(stretch, Silence):
                channels = [_bent(channels[0], end[-1], rate) for end in before]
            elif seam or not last:
                channels = [
                    _join(before[n % len(before)], signal, rate)
                    for n, signal in enumerate(channels)
                ]
            last = Chunk(rate, channels)
            yield last
        if last:
            yield Chunk(last.rate, [end[-1] * _ramp(last.rate) for end in last.channels])

    def _cuts(self) -> Iterator[tuple[Stretch, bool]]:
        """Long stretches are cut up and tiny ones gathered. Each says if it follows a seam."""
        gathered, gathered_seam, after_silence = None, False, False
        for stretch, jumped in self.stretches():
            rate, channels, samples = stretch
            seam = after_silence or (jumped and stretch.frames >= rate * _SEAM_SECONDS)
            after_silence = isinstance(stretch, Silence)
            tiny = 2 * channels * (int(rate * _TINY_SECONDS) + 1)
            gathers = len(samples) < tiny and not after_silence
            if gathered and not (
                gathers and len(gathered.samples) < tiny and gathered[:2] == stretch[:2]
            ):
                yield gathered, gathered_seam
                gathered = None
            if gathers:
                if not gathered:
                    gathered, gathered_seam = Stretch(rate, channels, bytearray()), seam
                gathered.samples.extend(samples)
                continue
            size = 2 * channels * (int(rate * CHUNK_SECONDS) + 1)
            for at in range(0, len(samples), size):
                yield stretch._replace(samples=samples[at : at + size]), seam and not at
        if gathered:
            yield gathered, gathered_seam


def _ramp(rate: int) -> Signal:
    """From 1 down towards 0."""
    return np.linspace(1, 0, int(rate * _RAMP_SECONDS), endpoint=False, dtype=np.float32)


def _bent(signal: Signal, offset: float, rate: int) -> Signal:
    """Starting `offset` higher, and sliding back to itself."""
    ramp, bent = _ramp(rate)[: len(signal)], signal.copy()
    bent[: len(ramp)] += offset * ramp
    return bent


def _join(before: Signal, after: Signal, rate: int) -> Signal:
    """Bend the start of `after` to meet `before`, if the jump is more than the sound's own."""
    jump = before[-1] - after[0]
    steepest = max(abs(np.diff(near)).max(initial=0) for near in (before[-_NEAR:], after[:_NEAR]))
    return _bent(after, jump, rate) if abs(jump) > 2 * steepest else after
