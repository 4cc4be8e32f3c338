"""Creative Voice Files: bytes to a sound that can be played, and samples to bytes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from retro.errors import Refused
from retro.formats.voc_blocks import (
    FIELDS,
    HEADER,
    SIGNATURE,
    STARTS,
    Block,
    Blocks,
    BlockType,
    check_word,
    rate_of,
)
from retro.formats.voc_codecs import SIGNED_16, UNSIGNED_8, Decoder, checked_format
from retro.storage.files import MIB, check_size

SIZE_LIMIT = 32 * MIB
# Of a file to be converted. Five minutes of 24-bit stereo at 96 kHz are 165 MiB.
SOURCE_LIMIT = 256 * MIB
MINUTES_LIMIT = 10
# A run of like blocks counts as one, so only a file made to be slow comes near these.
BLOCKS_LIMIT = 50_000
UNROLLED_LIMIT = 250_000
ENDLESS = 0x10000

_LONGEST_BODY = 0xFFFFF0
_TINY_BYTES = 256
# A shorter silence is part of a waveform.
_SILENCE_SECONDS = 0.001
_RATE_OF_NO_SOUND = 11_025


class Stretch(NamedTuple):
    """Signed 16-bit samples, left before right."""

    rate: int
    channels: int
    samples: bytearray

    @property
    def frames(self) -> int:
        return len(self.samples) // (2 * self.channels)


class Silence(Stretch):
    """A silence block, kept apart from the sound round it so that its edges can be smoothed."""


class StatusMarker(NamedTuple):
    """A value for the driver's status word, from here on."""

    value: int


class Repeat(NamedTuple):
    """The parts up to the matching `EndRepeat` play so many times, or are ENDLESS."""

    times: int


class EndRepeat:
    """The end of the innermost repeat. Every repeat has one, and holds some sound."""


Part = Stretch | StatusMarker | Repeat | EndRepeat


@dataclass(frozen=True)
class Voc:
    """A decoded file, ready to play."""

    parts: Sequence[Part]
    # Of the first sound.
    rate: int
    # 2 if any of it is stereo.
    channels: int
    # With finite repeats unrolled, and endless ones played once.
    seconds: float
    warnings: Sequence[str]

    @property
    def endless(self) -> bool:
        return any(isinstance(part, Repeat) and part.times == ENDLESS for part in self.parts)

    @property
    def size(self) -> int:
        """The bytes that its samples take in memory."""
        return sum(len(part.samples) for part in self.parts if isinstance(part, Stretch))

    def looped(self) -> "Voc":
        """The whole of it, over and over."""
        parts = [Repeat(ENDLESS), *self.parts, EndRepeat()]
        return replace(self, parts=parts) if self.size else self


def read_voc(data: bytes) -> Voc:
    check_size(len(data), SIZE_LIMIT)
    reader = Blocks(data)
    # Measured before anything is decoded, so that a refusal is quick.
    blocks, seconds = _survey(reader)
    parts = _decode(blocks)
    stretches = [part for part in parts if isinstance(part, Stretch)]
    if not stretches:
        reader.warn("holds no sound")
    rates = [block.format.rate for block in blocks if block.format and block.kind in STARTS]
    rate = rates[0] if rates else stretches[0].rate if stretches else _RATE_OF_NO_SOUND
    channels = max((stretch.channels for stretch in stretches), default=1)
    return Voc(parts, rate, channels, seconds, reader.warnings)


@dataclass
class _Span:
    """The whole file, or the inside of a repeat: where it starts, and what it unrolls to."""

    start: int = 0
    seconds: float = 0
    blocks: int = 0

    def add(self, seconds: float, blocks: int) -> None:
        self.seconds += seconds
        self.blocks += blocks
        check_length(self.seconds, self.blocks)


def check_length(seconds: float, blocks: int = 1) -> None:
    # The microsecond allows for the rounding of a sum.
    if seconds > MINUTES_LIMIT * 60 + 1e-6:
        raise Refused(f"is longer than the limit of {MINUTES_LIMIT} minutes")
    if blocks > UNROLLED_LIMIT:
        raise Refused(f"has repeats that unroll past the limit of {UNROLLED_LIMIT} blocks")


def _survey(reader: Blocks) -> tuple[list[Block], float]:
    """The blocks that matter to playing, with every repeat paired, and their length in time."""
    blocks: list[Block] = []
    spans = [_Span()]
    for number, block in enumerate(reader):
        if number > BLOCKS_LIMIT:
            raise Refused(f"has more than the limit of {BLOCKS_LIMIT} separate blocks")
        if block.kind is BlockType.REPEAT:
            spans.append(_Span(len(blocks)))
        elif block.kind is BlockType.END_REPEAT:
            if len(spans) == 1:
                reader.warn("is damaged: it ends a repeat that never began")
                continue
            inside = spans.pop()
            count = blocks[inside.start].value + 1
            times = count if count != ENDLESS and inside.seconds else 1
            # A single block repeated is joined up into one.
            unrolled = 1 if inside.blocks == 1 and count != ENDLESS else inside.blocks * times + 1
            spans[-1].add(inside.seconds * times, unrolled)
        elif block.format or block.kind is BlockType.MARKER:
            spans[-1].add(block.seconds, 1)
        else:
            continue
        blocks.append(block)
    whole, *unended = spans
    for inside in unended:
        reader.warn("is damaged: a repeat has no end, and plays once")
        whole.add(inside.seconds, inside.blocks)
    unpaired = {inside.start for inside in unended}
    return [block for at, block in enumerate(blocks) if at not in unpaired], whole.seconds


@dataclass
class _Parts:
    """Parts as they are gathered: neighbours of one format join, and idle repeats go."""

    parts: list[Part | None] = field(default_factory=list)
    repeats: list[tuple[int, int]] = field(default_factory=list)
    last_sound: int = -1

    def add(self, stretch: Stretch) -> None:
        if not stretch.samples:
            return
        last = self.parts[-1] if self.parts else None
        if isinstance(last, Stretch) and type(last) is type(stretch) and last[:2] == stretch[:2]:
            last.samples.extend(stretch.samples)
        else:
            self.parts.append(stretch)
        self.last_sound = len(self.parts) - 1

    def begin_repeat(self, times: int) -> None:
        self.repeats.append((len(self.parts), times))
        self.parts.append(Repeat(times))

    def end_repeat(self) -> None:
        start, times = self.repeats.pop()
        only = self.parts[-1] if start == len(self.parts) - 2 and times != ENDLESS else None
        if isinstance(only, Stretch) and len(only.samples) < _TINY_BYTES:
            del self.parts[start:]
            self.add(only._replace(samples=only.samples * times))
        elif self.last_sound < start or times == 1:
            self.parts[start] = None  # deleting it would move all the parts after it
        else:
            self.parts.append(EndRepeat())


def _decode(blocks: Iterable[Block]) -> list[Part]:
    gathered = _Parts()
    decoder = None
    for block in blocks:
        if block.kind is BlockType.REPEAT:
            gathered.begin_repeat(block.value + 1)
        elif block.kind is BlockType.END_REPEAT:
            gathered.end_repeat()
        elif not block.format:
            gathered.parts.append(StatusMarker(block.value))
        elif block.kind is BlockType.SILENCE:
            kind = Silence if block.seconds >= _SILENCE_SECONDS else Stretch
            gathered.add(kind(block.format.rate, 1, bytearray(2 * round(block.frames))))
        else:
            if decoder is None or block.kind in STARTS:
                decoder = Decoder(block.format)
            rate, channels, _ = block.format
            gathered.add(Stretch(rate, channels, decoder.decode(block.body)))
    return [part for part in gathered.parts if part is not None]


class Pcm(NamedTuple):
    """Plain samples, left before right: unsigned of 8 bits, or signed of 16."""

    rate: int
    channels: int
    bits: int
    data: bytes


def write_voc(pcm: Pcm) -> bytes:
    """A file in the oldest form that holds these samples and their rate exactly."""
    codec = UNSIGNED_8 if pcm.bits == 8 else SIGNED_16
    form = checked_format(pcm.rate, pcm.channels, codec)
    check_length(form.frames(len(pcm.data), True) / pcm.rate)
    constant = 256 - round(1_000_000 / pcm.rate)
    if (pcm.bits, pcm.channels) == (8, 1) and constant >= 0 and rate_of(constant) == pcm.rate:
        version, kind, fields = 0x010A, BlockType.SOUND, [constant, codec]
    else:
        version, kind, fields = (
            0x0114,
            BlockType.NEW_SOUND,
            [pcm.rate, pcm.bits, pcm.channels, codec],
        )
    data = HEADER.pack(SIGNATURE, HEADER.size, version, check_word(version))
    for at in range(0, len(pcm.data) or 1, _LONGEST_BODY):
        body = FIELDS[kind].pack(*fields) + pcm.data[at : at + _LONGEST_BODY]
        data += bytes([kind]) + len(body).to_bytes(3, "little") + body
        kind, fields = BlockType.CONTINUATION, []
    check_size(len(data) + 1, SIZE_LIMIT)
    return data + bytes([BlockType.END])
