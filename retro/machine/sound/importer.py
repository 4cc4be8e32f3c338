"""Any sound file made into a VOC. It loads numpy, so a screen imports it only when it is used."""

from collections.abc import Iterator

import numpy as np

from retro.errors import Refused, quoted
from retro.formats.sound_decoder import Frames, Recording, decode, joined, to_pcm
from retro.formats.voc import SIZE_LIMIT, Voc, read_voc, write_voc
from retro.formats.voc_codecs import HIGHEST_RATE
from retro.machine.sound import render
from retro.machine.sound.card_filter import RATE
from retro.machine.sound.cards import CARDS, Card
from retro.machine.sound.filters import TAPS, Smooth
from retro.machine.sound.loudness import (
    EFFECT_SECONDS,
    MUSIC_SECONDS,
    heights,
    loudness,
    matched,
    mono,
)
from retro.machine.sound.slots import MUSIC, SLOTS
from retro.storage.files import KIB, read_file
from retro.storage.home import shipped
from retro.storage.kinds import VOC, kind_of
from retro.work import Work, finish

_MOST_SAMPLES = (SIZE_LIMIT - KIB) // 2
# Before a sound begins and after it ends, this share of its peak counts as silence.
_QUIET = 0.003


def slot_voc(data: bytes, slot: str) -> Work[bytes]:
    """A sound file of any kind as a VOC for this slot: trimmed, and as loud as the shipped one."""
    if (slot := slot.upper()) not in SLOTS:
        raise Refused(f"There is no sound {quoted(slot)}. Choose from {', '.join(SLOTS)}.")
    recording = _unrolled(read_voc(data)) if kind_of(data) is VOC else decode(data)
    rate, frames = yield from _fitted(recording, RATE)
    yield None
    frames = _trimmed(frames)
    yield None
    seconds = MUSIC_SECONDS if slot in MUSIC else EFFECT_SECONDS
    model = _unrolled(read_file(shipped("voc") / f"{slot}.VOC", SIZE_LIMIT, read_voc))
    wanted = yield from loudness(joined(model.blocks)[:, 0], model.rate, seconds)
    # A jingle shorter than the passage is judged by what there is of it.
    seconds = min(seconds, max(len(frames) / rate, EFFECT_SECONDS))
    frames = yield from matched(frames, rate, wanted, seconds)
    yield None
    return write_voc(to_pcm(rate, frames))


def plain_voc(data: bytes, card: Card | None = None) -> bytes:
    """A WAV, MP3, Ogg or FLAC file as a VOC, at its own loudness, or as a card sounds it."""
    made = _written(decode(data), HIGHEST_RATE)
    return _written(_through(read_voc(made), card), RATE) if card else made


def _written(recording: Recording, top_rate: int) -> bytes:
    return write_voc(to_pcm(*finish(_fitted(recording, top_rate))))


def _unrolled(voc: Voc) -> Recording:
    # The seams between parts would click, and the SB16 smooths them without colouring the rest.
    return _through(voc, CARDS["sb16"] if len(voc.parts) > 1 else None)


def _through(voc: Voc, card: Card | None) -> Recording:
    rate, channels, chunks = render.through_card(voc, card) if card else render.plain(voc)
    blocks = (np.frombuffer(c, "<i2").reshape(-1, channels).astype(np.float32) for c in chunks)
    return Recording(rate, channels, round(voc.seconds * rate), blocks)


def _fitted(recording: Recording, top_rate: int) -> Work[tuple[int, Frames]]:
    """In the best form that a VOC has room for: a long sound loses its top, then its stereo."""
    own_rate, own_channels, frames, blocks = recording
    forms = [(own_rate if own_rate <= top_rate else RATE, own_channels)]
    forms += [(min(own_rate, rate), own_channels) for rate in (RATE, RATE // 2)]
    rate, channels = next(
        (form for form in forms if frames / own_rate * form[0] * form[1] <= _MOST_SAMPLES),
        (min(own_rate, RATE // 2), 1),
    )
    if channels < own_channels:
        blocks = map(mono, blocks)
    made = []
    for block in blocks if rate == own_rate else _slower(blocks, channels, own_rate / rate):
        made.append(block)
        yield None
    return rate, joined(iter(made))


def _slower(blocks: Iterator[Frames], channels: int, step: float) -> Iterator[Frames]:
    resamplers = [Smooth() for _ in range(channels)]

    def resampled(block: Frames) -> Frames:
        return np.column_stack([r.feed(block[:, n], step) for n, r in enumerate(resamplers)])

    yield from map(resampled, blocks)
    yield resampled(np.zeros((TAPS // 2, channels), np.float32))


def _trimmed(frames: Frames) -> Frames:
    """Without the silence round it. An MP3 always starts with some, and a shot would come late."""
    peaks = heights(frames)
    heard = peaks >= _QUIET * peaks.max()
    return frames[max(heard.argmax() - 1, 0) : len(frames) - heard[::-1].argmax() + 1]
