import struct
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.errors import Refused
from retro.formats.voc import Pcm, read_voc, write_voc
from retro.machine.sound import render
from retro.machine.sound.cards import CARDS
from tests.effort import some
from tests.sound_kit import (
    amplitude,
    block,
    decoded,
    marker,
    new_sound,
    repeat,
    samples,
    silence,
    sine,
    sound,
    voc,
    voc_bytes,
    wide,
)


def eight_bit(*blocks, **options):
    return [sample // 256 + 128 for sample in decoded(voc_bytes(*blocks, **options))]


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ([sound([0, 128, 255])], [0, 128, 255]),
        ([sound([1]), block(2, b"\2\3")], [1, 2, 3]),
        ([sound([1]), silence(3), block(2, b"\2")], [1, 128, 128, 128, 2]),
        ([block(5, b"hello\0"), sound([1]), marker(7), sound([2])], [1, 2]),
        ([sound([1]), repeat(2, sound([2, 3])), sound([4])], [1, 2, 3, 2, 3, 2, 3, 4]),
        ([repeat(0, sound([1]), marker(1), sound([2]))], [1, 2]),
        ([repeat(1, sound([1]), repeat(2, sound([2]), marker(1)))], [1, 2, 2, 2] * 2),
        ([repeat(0xFFFF, sound([1, 2])), sound([3])], [1, 2, 3]),
        ([repeat(0xFFFE, repeat(0xFFFF, marker(1))), sound([1])], [1]),
        ([sound([n % 256]) for n in range(5000)], [n % 256 for n in range(5000)]),
    ],
)
def test_blocks_play_in_order(blocks, expected):
    assert eight_bit(*blocks) == expected
    assert not voc(*blocks).warnings


def test_the_header_may_be_longer_and_of_version_1_00():
    data = bytearray(voc_bytes(b"\xff\xff", sound([9]), version=0x0100))
    data[20] = 28
    assert (decoded(bytes(data)), read_voc(bytes(data)).warnings) == ([(9 - 128) * 256], [])


def test_an_extended_block_overrides_the_next_sound_alone():
    stereo_at_20_khz = block(8, struct.pack("<HBB", 65536 - 6400, 0, 1))
    both = voc(stereo_at_20_khz, sound([1, 2, 3, 4], codec=99), sound([5]))
    assert [(part.rate, part.channels, part.frames) for part in both.parts] == [
        (20_000, 2, 2),
        (10_000, 1, 1),
    ]


def test_a_frame_may_be_split_between_blocks():
    data = struct.pack("<4h", 1, -2, 300, -32768)
    split = voc_bytes(new_sound(data[:3], 8000, 2, codec=4), block(2, data[3:]))
    assert decoded(split) == [1, -2, 300, -32768]


@pytest.mark.parametrize(
    ("codec", "data", "expected"),
    [
        (1, [100, 0x77, 0x77, 0xF0], [100, 107, 122, 152, 212, 152, 156]),
        (1, [250, 0x77, 0x88], [250, 255, 255, 253, 252]),
        (2, [100, 0b011_011_11, 0b000_111_01], [100, 103, 110, 104, 106, 99, 105]),
        (3, [100, 0b01_01_01_01, 0b01_01_11_10], [100, 101, 104, 110, 122, 146, 194, 146, 130]),
        (3, [1, 0b11_11_00_00], [1, 0, 0, 2, 3]),
    ],
)
def test_adpcm_follows_the_firmware(codec, data, expected):
    assert eight_bit(sound(data, codec)) == expected
    assert eight_bit(sound(data[:2], codec), block(2, bytes(data[2:]))) == expected
    assert eight_bit(sound(data, codec) * 70) == expected * 70


def test_the_telephone_codecs_reach_the_ends_of_g711():
    assert decoded(voc_bytes(new_sound(b"\xd5\x55\xaa\x2a", 8000, codec=6))) == [
        8,
        -8,
        32256,
        -32256,
    ]
    assert decoded(voc_bytes(new_sound(b"\xff\xfe\x80\x00", 8000, codec=7))) == [
        0,
        8,
        32124,
        -32124,
    ]


@pytest.mark.parametrize(("codec", "kind"), [(0, "u8"), (6, "al"), (7, "ul")])
def test_every_byte_decodes_as_in_sox(need, codec, kind):
    need("sox")
    command = ["sox", "-t", kind, "-r", "8000", "-c", "1", "-", "-t", "s16", "-"]
    theirs = subprocess.run(command, input=bytes(range(256)), capture_output=True, check=True)
    assert decoded(voc_bytes(new_sound(bytes(range(256)), 8000, codec=codec))) == samples(
        theirs.stdout
    )


@pytest.mark.parametrize("second_rate", [8000, 44_100])
def test_a_change_of_rate_keeps_pitch_and_length(second_rate):
    first = sine(500, 0.1, 22_050)
    heard = decoded(voc_bytes(wide(first, 22_050), wide(sine(1000, 0.2, second_rate), second_rate)))
    assert heard[:2205] == [round(sample) for sample in first]
    assert len(heard) == 2205 + 4410
    assert amplitude(heard[2205:], 1000, 22_050) == pytest.approx(16000, rel=0.01)


def test_mono_goes_to_both_sides_of_a_file_with_stereo():
    assert decoded(voc_bytes(wide([5]), wide([6, 7], channels=2))) == [5, 5, 6, 7]


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (voc_bytes(sound([1, 2]), end=b""), "no terminator"),
        (voc_bytes(sound([1, 2]), end=b"\x80"), "junk"),
        (voc_bytes(sound([1, 2]), end=b"\1junk and more"), "junk"),
        (voc_bytes(sound([1, 2]), end=b"\0\x1a\x1a"), "2 bytes after"),
        (voc_bytes(sound([1, 2, 3, 4]))[:-3], "cut short"),
        (voc_bytes(sound([1]), block(77, b"new"), sound([2])), "unknown type"),
        (voc_bytes(sound([1]), block(3, b"\0"), sound([2])), "wrong length"),
        (voc_bytes(block(2, b"\7"), sound([1, 2])), "no sound before"),
        (voc_bytes(block(6, b"\5\0"), sound([1, 2])), "has no end"),
        (voc_bytes(sound([1, 2]), block(7)), "never began"),
        (voc_bytes(sound([1, 2])).replace(b"\x29\x11", b"\0\0"), "check word"),
        (voc_bytes(sound([1, 2])).replace(b"\x1a\x1a\0", b"\x1a\xff\xff"), "offset"),
    ],
)
def test_a_damaged_file_plays_what_is_there(data, warning):
    assert decoded(data) == [-127 * 256, -126 * 256]
    (said,) = read_voc(data).warnings
    assert warning in said


def test_the_samples_that_sox_leaves_outside_a_block_are_not_taken_for_one():
    data = voc_bytes(wide([1, 2, 3]), struct.pack("<4h", 0x0103, 0x0104, -1, 5))
    assert decoded(data) == [1, 2, 3]
    assert read_voc(data).warnings


def test_a_file_without_sound_is_silent():
    assert (decoded(voc_bytes()), voc().warnings) == ([], ["holds no sound"])


TEN_MINUTES = repeat(599, silence(10_000))


@pytest.mark.parametrize(
    ("make", "cause"),
    some(
        [
            (lambda: b"", "not a VOC"),
            (lambda: b"RIFF" + bytes(40), "not a VOC"),
            (lambda: voc_bytes()[:23], "truncated"),
            (lambda: voc_bytes(sound([1], codec=5)), "codec 5"),
            (lambda: voc_bytes(new_sound(b"a", 8000, codec=512)), "codec 512"),
            (lambda: voc_bytes(new_sound(b"a", 8000, channels=6)), "6 channels"),
            (lambda: voc_bytes(new_sound(b"a", 0)), "rate of 0 Hz"),
            (lambda: voc_bytes(new_sound(b"a", 2**32 - 1)), "rate of 4294967295 Hz"),
            (lambda: voc_bytes(end=bytes(32 << 20)), "32 MiB"),
            (lambda: voc_bytes(TEN_MINUTES, sound([1])), "10 minutes"),
            (lambda: voc_bytes(new_sound(bytes(601), 1)), "10 minutes"),
            (lambda: voc_bytes(repeat(0xFFFE, repeat(0xFFFE, sound([1])))), "10 minutes"),
            (lambda: voc_bytes(sound([1], constant=0), block(2, b"a") * 2_400_000), "10 minutes"),
            (lambda: voc_bytes(repeat(999, repeat(999, sound([1]), marker(1)))), "250000 blocks"),
            (lambda: voc_bytes(repeat(1) * 30_000), "50000 separate blocks"),
        ]
    ),
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        read_voc(make())


def test_files_at_the_limits_load_without_being_unrolled():
    assert (voc(TEN_MINUTES).seconds, voc(TEN_MINUTES).size) == (600, 20_000)
    assert voc(sound([]), block(2, b"a") * 1_000_000).seconds == pytest.approx(100)


LIKELY_BLOCKS = st.one_of(
    st.builds(block, st.integers(0, 11), st.binary(max_size=20)),
    st.builds(sound, st.binary(max_size=40), st.integers(0, 7), st.integers(0, 255)),
    st.builds(
        new_sound,
        st.binary(max_size=40),
        st.integers(900, 110_000),
        st.integers(1, 2),
        st.integers(0, 7),
    ),
    st.builds(lambda count: block(6, struct.pack("<H", count)), st.sampled_from([0, 1, 3, 0xFFFF])),
    st.sampled_from([block(7), marker(3), silence(5), silence(9, 255), block(2, b"abc") * 70]),
    st.binary(max_size=6),
)


@given(st.binary(max_size=60) | st.lists(LIKELY_BLOCKS, max_size=12).map(lambda b: voc_bytes(*b)))
def test_any_bytes_play_or_are_refused_by_cause(data):
    try:
        loaded = read_voc(data)
    except Refused as refusal:
        assert str(refusal).startswith(("is ", "has ", "uses codec "))
        return
    assert loaded.seconds <= 600
    if loaded.seconds < 0.2:
        for rate, channels, frames in (
            render.plain(loaded),
            render.through_card(loaded, CARDS["sb1"]),
            render.through_card(loaded, CARDS["sb16"]),
        ):
            assert len(b"".join(frames)) / (2 * channels * rate) <= loaded.seconds + 0.05


@given(
    st.integers(1000, 100_000),
    st.integers(1, 2),
    st.sampled_from([8, 16]),
    st.binary(min_size=8, max_size=8),
)
def test_what_is_written_reads_back(rate, channels, bits, data):
    written = write_voc(Pcm(rate, channels, bits, data))
    loaded = read_voc(written)
    assert (loaded.rate, loaded.channels, loaded.warnings) == (rate, channels, [])
    assert decoded(written) == (samples(data) if bits == 16 else [(b - 128) * 256 for b in data])


def test_plain_samples_are_written_in_the_oldest_form():
    assert write_voc(Pcm(10_000, 1, 8, b"\1\2")) == voc_bytes(sound([1, 2]))


def test_more_than_a_block_holds_is_continued():
    data = bytes(range(256)) * 66_000
    (stretch,) = read_voc(write_voc(Pcm(44_100, 2, 16, data))).parts
    assert stretch.samples == data
