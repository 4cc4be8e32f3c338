"""Sounds that were joined, cut or wrapped by other programs."""

import struct

import pytest

from retro.errors import Refused
from retro.formats.voc import read_voc
from retro.machine.sound.importer import plain_voc
from tests.sound_kit import TONES

MP3, OGG = ((TONES / name).read_bytes() for name in ("tone.mp3", "tone.ogg"))
# The tag holds what looks like frames, as a cover picture may.
TAG = b"ID3\3\0\0\0\0\x08\0" + (b"\xff\xfb\x10\xc0" + bytes(100)) * 9 + bytes(88)


def seconds(data):
    return read_voc(plain_voc(data)).seconds


def silence(frames, head=b"\xff\xfb\x10\xc0", length=104, counted=False):
    """By default mono at 44.1 kHz. `counted` puts a frame first that says how many follow."""
    opening = head + bytes(17) + b"Info" + struct.pack(">II", 1, frames)
    return (opening.ljust(length, b"\0") if counted else b"") + head.ljust(length, b"\0") * frames


def page(serial, body, begins=True):
    flags = 2 if begins else 0
    return struct.pack("<4sBBqIIIBB", b"OggS", 0, flags, 0, serial, 0, 0, 1, len(body)) + body


STEREO_48K = silence(25, b"\xff\xfb\x14\x00", 96)
FREE_RATE = b"\xff\xfb\x00\xc0"


@pytest.mark.parametrize("between", [b"", b"TAG" + bytes(125) + TAG], ids=["bare", "tags"])
@pytest.mark.parametrize(
    "parts",
    [
        [MP3] * 3,
        [silence(20, counted=True)] * 2,
        [silence(20, counted=True), silence(30)],
        [MP3, STEREO_48K],
        [silence(20, FREE_RATE, 300, counted=True)] * 2,
        [silence(20, FREE_RATE, length, counted=True) for length in (300, 150, 211)],
        [MP3, silence(20, FREE_RATE, 300), MP3],
    ],
    ids=["tones", "counted", "one counted", "two forms", "free rate", "free rates", "free and not"],
)
def test_joined_mp3s_give_all_their_sound(parts, between):
    assert seconds(between.join(parts)) == pytest.approx(sum(map(seconds, parts)), abs=0.002)


@pytest.mark.parametrize("cut", [2, 50, 103])
def test_an_mp3_that_begins_in_a_frame_gives_the_rest(cut):
    assert seconds(silence(40)[cut:]) == seconds(silence(39))


def test_free_frames_may_be_padded_and_cut():
    frames = (silence(1, b"\xff\xfb\x02\xc0", 301) + silence(2, FREE_RATE, 300)) * 10
    assert seconds(frames[50:]) == seconds(silence(29))


def test_a_free_bit_rate_is_read_as_far_as_the_decoder_goes_and_then_named():
    assert seconds(silence(20, FREE_RATE, 2303)) == seconds(silence(20))
    with pytest.raises(Refused, match="too high a free bit rate"):
        plain_voc(MP3 + silence(20, FREE_RATE, 2304))


def test_an_mp3_that_was_given_a_second_opening_frame_is_one_sound():
    whole = silence(20, counted=True)
    assert seconds(whole[:104] + whole) == seconds(whole)


def test_joined_oggs_give_all_their_sound():
    assert seconds(OGG * 3) == pytest.approx(3 * seconds(OGG))


def test_a_join_that_is_cut_short_keeps_what_is_there():
    assert plain_voc(OGG + OGG[:200]) == plain_voc(OGG)


@pytest.mark.parametrize("other", [b"fishead\0", b"\x80theora"])
def test_the_other_streams_of_an_ogg_are_passed_over(other):
    second = OGG.index(b"OggS", 1)
    mixed = page(1, other) + OGG[:second] + page(1, b"OggS\0", begins=False) + OGG[second:]
    assert plain_voc(mixed) == plain_voc(OGG)


@pytest.mark.parametrize(("mark", "name"), [(b"OpusHead", "Opus"), (b"Speex   ", "Speex")])
def test_a_codec_is_named_behind_a_skeleton(mark, name):
    with pytest.raises(Refused, match=f"in {name} format.*Save it as"):
        plain_voc(page(1, b"fishead\0") + page(2, mark))


@pytest.mark.parametrize("at", range(100, 160, 3))
def test_a_damaged_ogg_header_never_reaches_the_decoder(at):
    with pytest.raises(Refused, match="damaged"):
        plain_voc(OGG[:at] + bytes([OGG[at] ^ 4]) + OGG[at + 1 :])


def sealed(page):
    """With its checksum mended."""
    checksum = 0
    for byte in page[:22] + bytes(4) + page[26:]:
        checksum ^= byte << 24
        for _ in range(8):
            checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
    return page[:22] + struct.pack("<I", checksum) + page[26:]


def with_comments(count, *, cut=False):
    first, second, rest = (b"OggS" + part for part in OGG.split(b"OggS", 3)[1:])
    name = second.index(b"\3vorbis") + 7
    at = name + 4 + second[name]
    second = second[:at] + struct.pack("<I", count) + second[at + 4 :]
    if cut:  # and with a position in the sound, which no header has
        return first + second[:6] + struct.pack("<q", 1) + second[14:200]
    return first + sealed(second) + rest


@pytest.mark.parametrize("cut", [False, True])
@pytest.mark.parametrize("count", [5000, 0x7FFFFFF0, 0xFFFFFFFF])
def test_an_ogg_that_claims_more_comments_than_it_has_is_refused(count, cut):
    assert plain_voc(with_comments(0)) == plain_voc(OGG)
    with pytest.raises(Refused, match="damaged"):
        plain_voc(with_comments(count, cut=cut))


def test_too_many_parts_are_refused():
    with pytest.raises(Refused, match="limit of 256 sounds"):
        plain_voc(silence(4, counted=True) * 257)
