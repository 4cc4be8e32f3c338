"""The mix, made before a device asks for it, so that the device's thread has only to copy.

numpy gives up the interpreter at each call. On the device's thread, waiting to get it back from a
busy game would leave gaps.
"""

from collections.abc import Sequence
from typing import NamedTuple

from retro.machine.sound.card_filter import RATE
from retro.machine.sound.voice import Fade, Voice, add_up

FRAME_BYTES = 4
AHEAD_FRAMES = RATE // 2
# Once so much has been taken it is mixed again. The rest is for when the sound thread is late.
_STALE_FRAMES = RATE // 5
_TRIES = 4


class _Track(NamedTuple):
    """A voice's part in the mix."""

    voice: Voice
    fade: Fade
    # The frame of the mix at which it ends or halts, or at which the mix ends.
    end: int


class MixAhead:
    """So many frames of 16-bit stereo. One thread calls `update`, and the device's calls `take`."""

    def __init__(self, frames: int = AHEAD_FRAMES) -> None:
        self._frames = frames
        # Frames are counted from the first ever taken.
        self._taken = 0
        # The mix's first frame, and its bytes: one value, so that it is replaced in one step.
        self._mix = (0, b"")
        self._tracks: list[_Track] = []
        # The frame that the voices have been advanced to.
        self._voices_at = 0

    @property
    def voices(self) -> list[Voice]:
        return [track.voice for track in self._tracks]

    @property
    def made(self) -> bytes:
        """All of the mix, from where the device had got to when it was last mixed."""
        return self._mix[1]

    @property
    def frames_until_update(self) -> int:
        """How many more can be taken before the mix is stale, or a voice has ended or halted."""
        due = min([self._mix[0] + _STALE_FRAMES, *(track.end for track in self._tracks)])
        return max(due - self._taken, 0)

    def take(self, frames: int) -> bytes:
        """The next frames, or as many as there are."""
        first, data = self._mix
        at = FRAME_BYTES * (self._taken - first)
        data = data[at : at + FRAME_BYTES * frames]
        self._taken += len(data) // FRAME_BYTES
        return data

    def update(self, voices: Sequence[Voice]) -> None:
        """Mix again from where the device has got to, so that a change is heard at once."""
        # If the device takes more of the old mix meanwhile, the new would lose its start.
        for _ in range(_TRIES):
            first = self._taken
            self._advance(first)
            tracks = [_track(voice, first, self._frames) for voice in voices if voice.sounding]
            if self._still_good(tracks):
                return
            sounds = [voice.peek(end - first, fade) for voice, fade, end in tracks]
            data = add_up(sounds, self._frames if sounds else 0)
            if self._taken == first:
                break
        self._mix = first, data
        self._tracks = [
            track._replace(end=first + len(signals[0]))
            for track, signals in zip(tracks, sounds, strict=True)
        ]

    def _advance(self, frame: int) -> None:
        for voice, fade, end in self._tracks:
            voice.advance(max(min(frame, end) - self._voices_at, 0), fade)
        self._voices_at = frame

    def _still_good(self, tracks: list[_Track]) -> bool:
        unchanged = [track[:2] for track in tracks] == [track[:2] for track in self._tracks]
        return unchanged and self._voices_at - self._mix[0] < _STALE_FRAMES


def _track(voice: Voice, first: int, ahead: int) -> _Track:
    fade = voice.next_fade()
    frames = fade.frames_from(voice.level) + 1 if fade.halts else ahead
    return _Track(voice, fade, first + min(frames, ahead))
