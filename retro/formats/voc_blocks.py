"""The header and the blocks of a Creative Voice File, as they lie in it."""

import re
import struct
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from retro.errors import Refused
from retro.formats.voc_codecs import CODECS, HIGHEST_RATE, UNSIGNED_8, Format, checked_format

SIGNATURE = b"Creative Voice File\x1a"
HEADER = struct.Struct("<20sHHH")


class BlockType(IntEnum):
    """The type of a block."""

    END = 0
    SOUND = 1
    CONTINUATION = 2
    SILENCE = 3
    MARKER = 4
    TEXT = 5
    REPEAT = 6
    END_REPEAT = 7
    EXTENDED = 8
    NEW_SOUND = 9
    # Any other type, and a block too short for its fields.
    SKIPPED = 10


# What stands between a block's length and its body.
FIELDS = {kind.value: struct.Struct("") for kind in BlockType if kind is not BlockType.SKIPPED} | {
    BlockType.SOUND: struct.Struct("<BB"),
    BlockType.SILENCE: struct.Struct("<HB"),
    BlockType.REPEAT: struct.Struct("<H"),
    BlockType.EXTENDED: struct.Struct("<HBB"),
    BlockType.NEW_SOUND: struct.Struct("<IBBH4x"),
}
STARTS = frozenset({BlockType.SOUND, BlockType.NEW_SOUND})
_KINDS = tuple(BlockType)
_PREFIX = 4
_SMALL = 1024
_SHORTEST_RUN, _LONGEST_RUN = 64, 4096
_SOX_SHORTFALL = 8


class Block(NamedTuple):
    """One block, or a run of `copies` small ones that differ only in their bodies."""

    offset: int
    kind: BlockType
    copies: int
    format: Format | None
    frames: float
    # A marker's value, or a repeat's count.
    value: int
    body: bytes

    @property
    def seconds(self) -> float:
        return self.frames / self.format.rate if self.format else 0


def check_word(version: int) -> int:
    return ~version + 0x1234 & 0xFFFF


def rate_of(time_constant: int) -> int:
    return round(1_000_000 / (256 - time_constant))


@cache
def _run_of(head: int, body: int) -> re.Pattern[bytes]:
    """Blocks of these sizes that all begin alike."""
    more = (_SHORTEST_RUN - 1, _LONGEST_RUN - 1)
    return re.compile(rb"(.{%d}).{%d}(?:\1.{%d}){%d,%d}" % (head, body, body, *more), re.DOTALL)


class Blocks:
    """A file's blocks in order. Damage ends the list or is skipped, and leaves a warning."""

    def __init__(self, data: bytes) -> None:
        if not data or not SIGNATURE.startswith(data[: len(SIGNATURE)]):
            raise Refused('is not a VOC file: it does not begin with "Creative Voice File"')
        if len(data) < HEADER.size:
            raise Refused("is truncated: it ends inside the VOC header")
        self._data = data
        self._format: Format | None = None
        self._extended: tuple[int, int, int] | None = None
        self.warnings: list[str] = []
        _, self._at, self.version, check = HEADER.unpack_from(data)
        if check != check_word(self.version):
            self.warn("has a wrong check word in its header")
        if not HEADER.size <= self._at <= len(data):
            self.warn("has a wrong offset in its header")
            self._at = HEADER.size

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def __iter__(self) -> Iterator[Block]:
        data = self._data
        while self._at < len(data):
            at, kind = self._at, data[self._at]
            if kind == BlockType.END:
                if at + 1 < len(data):
                    self.warn(f"has {len(data) - at - 1} bytes after its terminator")
                yield Block(at, BlockType.END, 1, None, 0, 0, b"")
                return
            end = at + _PREFIX + int.from_bytes(data[at + 1 : at + _PREFIX], "little")
            if end > len(data):
                yield from self._cut_short(at, kind)
                return
            yield self._block(at, kind, end)
        self.warn("has no terminator")

    def _cut_short(self, at: int, kind: int) -> Iterator[Block]:
        # sox gives a 16-bit block too small a length, which leaves its last samples here.
        wide = self._format and self._format.codec.sample_bytes == 2
        by_sox = wide and self._data[at + _SOX_SHORTFALL :] == b"\0"
        junk = "is damaged: it has junk in place of its terminator"
        if kind not in FIELDS or by_sox:
            self.warn(junk)
            return
        heard_before = self._format is not None
        try:
            yield self._block(at, kind, len(self._data))
            self.warn("is cut short: its last block is truncated")
        except Refused:
            if not heard_before:
                raise
            self.warn(junk)

    def _block(self, at: int, number: int, end: int) -> Block:
        self._at = end
        layout = FIELDS.get(number)
        needed = 2 if number == BlockType.MARKER else layout.size if layout else 0
        if layout is None or end - at < _PREFIX + needed:
            self.warn("is damaged: a block of an unknown type or a wrong length is skipped")
            return Block(at, BlockType.SKIPPED, 1, None, 0, 0, b"")
        kind, head = _KINDS[number], _PREFIX + layout.size
        fields = layout.unpack_from(self._data, at + _PREFIX)
        size = end - at - head
        alone = self._extended is not None or kind in (BlockType.REPEAT, BlockType.END_REPEAT)
        form = self._format_of(kind, fields)
        if form and kind in STARTS:
            # Each of these starts afresh, so they join only if nothing would carry over.
            alone = alone or bool(form.codec.adpcm or form.frames(size, True) % 1)
        copies, body = 1, self._data[at + head : end]
        if not alone and size < _SMALL and (run := self._run(at, head, size)):
            copies, body = len(run) // (end - at), _bodies(run, head, size)
            self._at = at + len(run)
        frames, value = 0.0, 0
        if kind is BlockType.SILENCE:
            # Only its length matters, so a silence may have any rate.
            frames = (fields[0] + 1) * copies * min(HIGHEST_RATE / rate_of(fields[1]), 1)
        elif kind is BlockType.MARKER:
            value = int.from_bytes(body[-size:][:2], "little")
        elif kind is BlockType.REPEAT:
            value = fields[0]
        elif form:
            frames = form.frames(len(body), kind in STARTS)
        return Block(at, kind, copies, form, frames, value, body)

    def _run(self, at: int, head: int, size: int) -> bytes | None:
        """Small blocks are taken a run at a time, since a file has room for millions."""
        last = at + (head + size) * (_SHORTEST_RUN - 1)
        likely = self._data.startswith(self._data[at : at + head], last)
        run = _run_of(head, size).match(self._data, at) if likely else None
        return run[0] if run else None

    def _format_of(self, kind: BlockType, fields: tuple[int, ...]) -> Format | None:
        if kind is BlockType.SOUND:
            self._format = checked_format(*self._extended or (rate_of(fields[0]), 1, fields[1]))
            self._extended = None
        elif kind is BlockType.NEW_SOUND:
            rate, _, channels, codec = fields
            self._format, self._extended = checked_format(rate, channels, codec), None
        elif kind is BlockType.SILENCE:
            return Format(min(rate_of(fields[1]), HIGHEST_RATE), 1, CODECS[UNSIGNED_8])
        elif kind is BlockType.EXTENDED:
            constant, codec, stereo = fields
            rate = round(256_000_000 / ((stereo + 1) * (65536 - constant)))
            self._extended = rate, stereo + 1, codec
            return None
        elif kind is not BlockType.CONTINUATION:
            return None
        elif not self._format:
            self.warn("is damaged: a continuation with no sound before it is skipped")
        return self._format


def _bodies(run: bytes, head: int, size: int) -> bytes:
    """Strike out the heads of a run of blocks, a column at a time, which is quick."""
    bodies = bytearray(run)
    for stride in range(head + size, size, -1):
        del bodies[::stride]
    return bytes(bodies)
