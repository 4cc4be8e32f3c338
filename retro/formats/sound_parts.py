"""Taking an MP3 or Ogg file apart into the single recordings that a decoder reads whole.

Left alone, it stops at the end of the first, at a tag, or at a stream that is not sound.
"""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from retro.errors import Refused
from retro.storage.kinds import sound_start

MOST_PARTS = 256
_MOST_PIECES = 200_000
"""Frames, pages and false starts. Ten minutes of sound have far fewer."""

_SYNC = re.compile(rb"ID3[\2-\4]..[\0-\x7f]{4}|\xff[\xe2-\xe5\xf2-\xf5\xfa-\xfd]", re.DOTALL)
_COUNT = re.compile(rb".{13,38}?(?:Xing|Info)\0\0\0(.)(.{4})", re.DOTALL)
_KILOBITS = {  # by MPEG-1 or not, and by layer
    (True, 3): (32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320),
    (True, 2): (32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384),
    (False, 3): (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160),
    (False, 2): (8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160),
}
_IN_A_ROW = 4
"""So many frames end to end are no accident."""
_SHORTEST_FREE, _LONGEST_FREE = 21, 5760
"""The bytes in a frame of free bit rate, whose header does not give them."""
_LONGEST_DECODED = 2303
"""The decoder finds no longer frame."""
_PAGE_HEAD, _FULL_SEGMENT = 27, 255
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_CODECS = {b"\1vorbis": "Ogg", b"\x7fFLAC": "FLAC", b"OpusHead": "Opus", b"Speex": "Speex"}


class _Frame(NamedTuple):
    """One frame of an MP3."""

    start: int
    end: int
    form: tuple[int, int, int, bool]
    """Its rate, its layer, its unpadded length if its bit rate is free, and whether it is mono."""


def _pieces() -> Iterator[int]:
    yield from range(_MOST_PIECES)
    raise Refused(f"has more than the limit of {_MOST_PIECES:,} frames. Make it shorter")


def _check_parts(count: int) -> None:
    if count > MOST_PARTS:
        raise Refused(f"joins more than the limit of {MOST_PARTS} sounds. Save it again as one")


def _frame_at(data: bytes, at: int, free_length: int) -> _Frame | None:
    """A frame of free bit rate if it is given a length, and otherwise one of a stated rate."""
    if len(head := data[at : at + 4]) < 4 or head[0] != 0xFF or not _SYNC.match(head):
        return None
    version, layer = head[1] >> 3 & 3, 4 - (head[1] >> 1 & 3)
    speed, rate, padding = head[2] >> 4, head[2] >> 2 & 3, head[2] >> 1 & 1
    if speed == 15 or rate == 3 or bool(speed) == bool(free_length):
        return None
    rate = (44100, 48000, 32000)[rate] // {3: 1, 2: 2, 0: 4}[version]
    samples = 1152 if version == 3 or layer == 2 else 576
    length = free_length or samples * 125 * _KILOBITS[version == 3, layer][speed - 1] // rate
    return _Frame(at, at + length + padding, (rate, layer, free_length, head[3] >> 6 == 3))


@cache
def _like(head: bytes) -> re.Pattern[bytes]:
    """The same header, with or without padding."""
    return re.compile(re.escape(head[:2]) + rb"[\x%02x\x%02x]" % (head[2] & ~2, head[2] | 2))


def _free_length(data: bytes, at: int) -> int:
    """The way to the next header like this one, less any padding. 0 for a stated bit rate."""
    if len(head := data[at : at + 3]) < 3 or head[2] >> 4:
        return 0
    start = at + (head[2] >> 1 & 1)
    found = _like(head).search(data, start + _SHORTEST_FREE, start + _LONGEST_FREE + len(head))
    return found.start() - start if found else 0


def _first_of_run(data: bytes, at: int) -> _Frame | None:
    free_length = _free_length(data, at)
    first = frame = _frame_at(data, at, free_length)
    for _ in range(_IN_A_ROW - 1):
        frame = _frame_at(data, frame.end, free_length) if frame else None
        if not (first and frame and frame.form[:2] == first.form[:2]):
            return None
    return first


def _frame_after(data: bytes, at: int, last: _Frame | None) -> _Frame | None:
    """One that goes on from the last, or else begins a run."""
    frame = _frame_at(data, at, last.form[2]) if last and last.end == at else None
    if not (last and frame and frame.form == last.form):
        return _first_of_run(data, at)
    # A change of free bit rate shows in no header.
    return (_first_of_run(data, at) or frame) if frame.form[2] else frame


def _frames(data: bytes) -> Iterator[_Frame]:
    """Stepping over tags, and whatever else lies between them."""
    at, last = 0, None
    for _ in _pieces():
        if not (found := _SYNC.search(data, at)):
            return
        if frame := _frame_after(data, found.start(), last):
            yield (last := frame)
            at = frame.end
        else:
            at = max(sound_start(data, found.start()), found.start() + 1)


def is_cut_mp3(data: bytes) -> bool:
    """Whether it is an MP3 that begins in the middle of a frame, as a recorded stream does."""
    return any(islice(_frames(data[:16_384]), 1))


def mp3_parts(data: bytes) -> list[bytes]:
    """A part ends where another's opening frame comes, where its own said, or its form changes."""
    parts: list[list[bytes]] = []
    form, left = None, -1
    for frame in _frames(data):
        if frame.form[2] > _LONGEST_DECODED:
            raise Refused("is an MP3 of too high a free bit rate. Save it as WAV")
        opening = _COUNT.match(data, frame.start, frame.end)
        if opening or frame.form != form or left == 0:
            parts.append([])
            _check_parts(len(parts))
            counted = int.from_bytes(opening[2], "big") if opening and opening[1][0] & 1 else 0
            form, left = frame.form, counted or -1
        else:
            left -= 1
        parts[-1].append(data[frame.start : frame.end])
    # An opening frame alone holds no sound. A file with no parts is left to the decoder.
    return [b"".join(frames) for frames in parts if frames[1:]] or [data]


def _is_intact(page: bytes) -> bool:
    """Ogg's checksum is zlib's with the bits in the other order, and not inverted."""
    blanked = (page[:22] + bytes(4) + page[26:]).translate(_MIRRORED)
    checksum = zlib.crc32(blanked, 0xFFFFFFFF) ^ 0xFFFFFFFF
    return checksum.to_bytes(4, "big").translate(_MIRRORED) == page[22:26]


def ogg_parts(data: bytes) -> list[tuple[str, bytes]]:
    """Each one's codec and pages. Of streams that play together, the first sound is taken."""
    parts: list[tuple[str, list[bytes]]] = []
    at, serial, opening = 0, None, False
    for _ in _pieces():
        if (at := data.find(b"OggS\0", at)) < 0 or len(data) < at + _PAGE_HEAD:
            break
        head = data[at : at + _PAGE_HEAD]
        body = at + _PAGE_HEAD + head[-1]
        end = body + sum(data[at + _PAGE_HEAD : body])
        if begins := bool(head[5] & 2):
            serial = serial if opening else None
            codec = next(
                (name for mark, name in _CODECS.items() if data.startswith(mark, body)), ""
            )
            if codec and serial is None:
                serial = head[14:18]
                parts.append((codec, []))
                _check_parts(len(parts))
        # The decoder checks no page. The last may be cut short.
        if head[14:18] == serial and (end > len(data) or _is_intact(data[at:end])):
            parts[-1][1].append(data[at:end])
        at, opening = end, begins
    return [
        (codec, b"".join(pages) if codec != "Ogg" or _has_whole_headers(pages) else b"")
        for codec, pages in parts
    ]


def _has_whole_headers(pages: list[bytes]) -> bool:
    """Whether Vorbis's three headers are whole. The decoder trusts them, and crashes if not."""
    packets = [bytearray()]
    for number, page in enumerate(pages, _number(pages[0], 18) if pages else 0):
        if _number(page, 18) != number or not _is_intact(page):
            return False
        at = _PAGE_HEAD + page[_PAGE_HEAD - 1]
        for length in page[_PAGE_HEAD:at]:
            packets[-1] += page[at : (at := at + length)]
            if length < _FULL_SEGMENT:
                packets.append(bytearray())
        if len(packets) > 3:
            return _holds_its_comments(bytes(packets[1]))
    return False


def _holds_its_comments(packet: bytes) -> bool:
    """A signature, the encoder's name and a count of texts. Each text follows its length."""
    at = 11 + _number(packet, 7)
    count, at = _number(packet, at), at + 4
    if count > _MOST_PIECES:
        return False
    for _ in range(count):
        at += 4 + _number(packet, at)
    return at < len(packet)


def _number(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + 4], "little")
