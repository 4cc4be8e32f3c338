"""A sound as it leaves the card, at full volume, worked out before it is needed."""

from collections import deque
from typing import NamedTuple

import numpy as np

from retro.machine.sound.card_filter import RATE, CardFilter
from retro.machine.sound.cards import Card
from retro.machine.sound.filters import Signal, silence
from retro.machine.sound.voc_cursor import Chunk, VocCursor


class Rendered(NamedTuple):
    """A chunk, the last marker before it, and what the card makes of it."""

    # None for the last, which is the filters ringing out.
    piece: Chunk | None
    marker: int | None
    signals: list[Signal]


class RenderAhead:
    """The rendered chunks of a sound, from the place that it has been played to."""

    def __init__(self, tape: VocCursor, card: Card, channels: int) -> None:
        self.card_filter = CardFilter(card, channels)
        # The last marker that has been played past.
        self.marker: int | None = None
        self._channels = channels
        self._cursor = tape  # the parameter keeps its name from 1.0.0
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

    def take(self) -> Rendered:
        """The next chunk whole, moving past it. Only for programs written for 1.0.0."""
        self._render(1)
        rendered = self._ahead.popleft()
        self._frames, self._played = self._frames - len(rendered.signals[0]), 0
        return rendered

    def work_ahead(self, seconds: float, at_most: float) -> None:
        """Get nearer to being so many seconds ahead, by about `at_most` seconds.

        Only for programs written for 1.0.0: `peek` renders what it needs.
        """
        self._render(int(min(seconds * RATE, self._frames - self._played + at_most * RATE)))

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
