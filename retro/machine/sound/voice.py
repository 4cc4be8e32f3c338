"""One sound on its way out, and the mixing of several."""

from collections import deque
from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from retro.formats.voc import Voc
from retro.machine.sound.card_filter import RATE, CardFilter
from retro.machine.sound.cards import Card
from retro.machine.sound.filters import Signal, silence
from retro.machine.sound.voc_cursor import Chunk, VocCursor


class Rendered(NamedTuple):
    """A chunk, the last marker before it, and what the card makes of it."""

    # None for the last, which is the filters ringing out.
    chunk: Chunk | None
    marker: int | None
    signals: list[Signal]


class RenderAhead:
    """The rendered chunks of a sound, from the place that it has been played to."""

    def __init__(self, cursor: VocCursor, card: Card, channels: int) -> None:
        self.card_filter = CardFilter(card, channels)
        # The last marker that has been played past.
        self.marker: int | None = None
        self._channels = channels
        self._cursor = cursor
        self._chunks = self._cursor.chunks()
        self._ahead: deque[Rendered] = deque()
        # The frames in `_ahead`, and how many of them have been played.
        self._frames = self._played = 0
        self._all_rendered = False

    @property
    def ended(self) -> bool:
        return self._all_rendered and not self._ahead

    def peek(self, frames: int) -> list[Signal]:
        """Each channel's next frames, or as many as are left."""
        self._render(frames)
        return [
            np.concatenate([silence(0), *(rendered.signals[n] for rendered in self._ahead)])[
                self._played : self._played + frames
            ]
            for n in range(self.card_filter.channels)
        ]

    def advance(self, frames: int) -> None:
        """Move past frames that have been peeked at."""
        self._played += frames
        while self._ahead and self._played > 0:
            self.marker, length = self._ahead[0].marker, len(self._ahead[0].signals[0])
            if self._played < length:
                break
            self._ahead.popleft()
            self._frames, self._played = self._frames - length, self._played - length

    def change_card(self, card: Card) -> None:
        self.card_filter = CardFilter(card, self._channels)
        stale, self._ahead, self._frames = self._ahead, deque(), 0
        for chunk, marker, _ in stale:
            self._add(chunk, marker)

    def _render(self, frames: int) -> None:
        while self._frames - self._played < frames and not self._all_rendered:
            self._add(next(self._chunks, None), self._cursor.marker)

    def _add(self, chunk: Chunk | None, marker: int | None) -> None:
        signals = self.card_filter.feed(chunk) if chunk else self.card_filter.drain()
        self._ahead.append(Rendered(chunk, marker, signals))
        self._frames += len(signals[0])
        self._all_rendered = chunk is None


PLAYING, DONE = 0xFFFF, 0
QUICK_FADE = 0.008


class Fade(NamedTuple):
    """The level that a voice is moving to, and by how much with each frame."""

    target: float
    step: float
    # The voice stops or waits once it is silent, rather than running on unheard.
    halts: bool

    def frames_from(self, level: float) -> int:
        return ceil(abs(self.target - level) / self.step)

    def level_after(self, level: float, frames: int) -> float:
        change = frames * self.step
        return min(max(self.target, level - change), level + change)


class Voice:
    """A sound that is playing. The driver sets its `card`, `gain` and `paused`."""

    def __init__(self, voc: Voc, card: Card, gain: float, endless: bool = False) -> None:
        self.card = card
        self.gain = gain
        self.paused = False
        self.cursor = VocCursor(voc, endless)
        # None if it goes on until it is stopped.
        self.seconds = None if endless and voc.endless else voc.seconds
        self.rendered = RenderAhead(self.cursor, card, voc.channels)
        self.level = gain
        # The seconds that its fade takes, once it has been stopped.
        self._stopping: float | None = None
        self._begun = False

    @property
    def channels(self) -> int:
        return self.rendered.card_filter.channels

    @property
    def status(self) -> int:
        """The driver's status word: 0xFFFF, then the last marker passed, then 0."""
        if self.ending:
            return DONE
        return PLAYING if self.rendered.marker is None else self.rendered.marker

    @property
    def ending(self) -> bool:
        return self._stopping is not None or self.done

    @property
    def done(self) -> bool:
        return self.rendered.ended or (self._stopping is not None and not self.level)

    @property
    def sounding(self) -> bool:
        return not self.done and not (self.paused and not self.level)

    def stop(self, fade: float = QUICK_FADE) -> None:
        self._stopping = min(fade, self._stopping or fade)
        if not self._begun:
            self.level = 0

    def next_fade(self) -> Fade:
        """Every change of level is a fade. For a change of card, it fades out and in again."""
        self._begun = True
        new_card = self.card is not self.rendered.card_filter.card
        if new_card and not self.level:
            self.rendered.change_card(self.card)
            new_card = False
        halts = self.paused or self._stopping is not None or new_card
        return Fade(0 if halts else self.gain, 1 / ((self._stopping or QUICK_FADE) * RATE), halts)

    def peek(self, frames: int, fade: Fade) -> list[Signal]:
        """Each channel's next frames, or as many as are left, without moving past them."""
        signals = self.rendered.peek(frames)
        levels = np.full(len(signals[0]), fade.target, np.float32)
        if moving := min(fade.frames_from(self.level), len(levels)):
            change = np.arange(1, moving + 1) * fade.step
            levels[:moving] = np.clip(fade.target, self.level - change, self.level + change)
        return [signal * levels for signal in signals]

    def advance(self, frames: int, fade: Fade) -> None:
        self.rendered.advance(frames)
        self.level = fade.level_after(self.level, frames)

    def read(self, frames: int) -> list[Signal]:
        """The same as `peek`, moving past them."""
        fade = self.next_fade()
        signals = self.peek(frames, fade)
        self.advance(frames, fade)
        return signals


def mix(voices: Iterable[Voice], frames: int) -> bytes:
    """The next frames of these voices together, as 16-bit stereo."""
    return add_up([voice.read(frames) for voice in voices if voice.sounding], frames)


def add_up(sounds: Sequence[list[Signal]], frames: int) -> bytes:
    """Mono and stereo sounds of at most so many frames, as one of 16-bit stereo."""
    sides = np.zeros((max(map(len, sounds), default=1), frames), np.float32)
    for signals in sounds:
        for n, side in enumerate(sides):
            side[: len(signals[0])] += signals[n % len(signals)]
    return interleave(list(sides), 2)


def interleave(signals: list[Signal], channels: int) -> bytes:
    """16-bit frames. A single signal goes to every channel, and what is too loud is clipped."""
    rounded = [np.rint(signal).clip(-32768, 32767) for signal in signals]
    frames = np.empty((len(signals[0]), channels), "<i2")
    for channel in range(channels):
        frames[:, channel] = rounded[channel % len(rounded)]
    return frames.tobytes()
