"""tones/ holds 0.2 s of 440 Hz at half of full scale, from sox, lame, oggenc, flac and ffmpeg."""

import struct
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.errors import Refused
from retro.formats.voc import read_voc
from retro.machine.sound import importer
from retro.machine.sound.cards import CARDS
from retro.machine.sound.importer import plain_voc, slot_voc
from retro.machine.sound.loudness import loudness
from retro.machine.sound.slots import MUSIC, SLOTS
from retro.storage.home import shipped
from retro.storage.kinds import Family, is_named_as, kind_of
from retro.work import finish
from tests.effort import some, tries
from tests.sound_kit import (
    amplitude,
    decibels,
    decoded,
    silence,
    sine,
    steepest,
    voc_bytes,
    wide,
)

TONES = {path.name: path.read_bytes() for path in Path(__file__).with_name("tones").iterdir()}


def wav(values, rate=8000, channels=1, kind="<f4", codec=3):
    data, width = np.asarray(values, kind).tobytes(), np.dtype(kind).itemsize
    frame = channels * width
    form = struct.pack("<IHHIIHH", 16, codec, channels, rate, rate * frame, frame, 8 * width)
    body = b"WAVEfmt " + form + b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


def level(made, slot):
    voc, seconds = read_voc(made), 3 if slot in MUSIC else 0.2
    return decibels(finish(loudness(decoded(made)[:: voc.channels], voc.rate, seconds)))


def shipped_level(slot):
    return level((shipped("voc") / f"{slot}.VOC").read_bytes(), slot)


@pytest.mark.parametrize("name", sorted(TONES))
def test_every_kind_of_file_gives_its_tone(name):
    assert is_named_as(Family.SOUND, name) and kind_of(TONES[name][:64]).family is Family.SOUND
    made = plain_voc(TONES[name])
    voc = read_voc(made)
    middle = decoded(made)[int(0.08 * voc.rate) : int(0.18 * voc.rate)]
    assert amplitude(middle, 440, voc.rate) == pytest.approx(16384, rel=0.06)
    # An MP3 smears the tone's ends.
    assert read_voc(finish(slot_voc(TONES[name], "fire"))).seconds == pytest.approx(0.2, abs=0.04)
    assert not voc.warnings


@pytest.mark.parametrize("kind", ["<f4", "<f8"])
def test_floats_over_full_scale_are_turned_down_and_nonsense_is_silent(kind):
    assert decoded(plain_voc(wav([0.5, -2, np.nan, 1], kind=kind))) == [8192, -32768, 0, 16384]


def test_every_channel_of_many_is_heard():
    assert decoded(plain_voc(wav(np.eye(8).ravel() / 4, channels=8))) == [1024] * 8


def test_a_card_colours_a_converted_sound():
    made = plain_voc(wav(sine(3200, 0.1, peak=0.5), 44_100), CARDS["sbpro"])
    assert amplitude(decoded(made), 3200) == pytest.approx(16384 * 0.707, rel=0.01)


@pytest.mark.parametrize("slot", some(s for s in SLOTS if s not in ("PRINCE", "PRINCESS")))
def test_a_whisper_and_a_shout_are_both_as_loud_as_the_shipped_sound(slot):
    wanted = shipped_level(slot)
    for peak in (0.002, 1):
        made = finish(slot_voc(wav(sine(500, 3.1, 8000, peak)), slot))
        assert level(made, slot) == pytest.approx(wanted, abs=0.2)


@pytest.mark.parametrize(("decay", "shortfall"), [(0.15, 1), (0.002, 30)])
def test_a_sharp_bang_is_brought_as_near_as_it_can_be_without_clipping(decay, shortfall):
    bang = np.random.default_rng(1).normal(size=4000) * np.exp(-np.arange(4000) / 8000 / decay)
    made = finish(slot_voc(wav(bang / 50), "FIRE"))
    assert 27_000 < max(map(abs, decoded(made))) < 29_200
    assert 0 <= shipped_level("FIRE") - level(made, "FIRE") < shortfall


def test_a_shot_does_not_wait_for_the_silence_before_it():
    made = finish(slot_voc(wav([0] * 8000 + sine(500, 0.1, 8000, 0.5) + [0] * 8000), "FIRE"))
    assert read_voc(made).seconds == pytest.approx(0.1, abs=0.001)


def test_a_silent_file_is_a_way_to_silence_a_slot():
    assert decoded(finish(slot_voc(wav([0] * 99), "CLICK"))) == [0] * 99


def test_a_voc_keeps_its_silence_blocks_and_gains_no_click():
    hum = wide(sine(100, 0.1, 10_000, phase=np.pi / 2), 10_000)
    made = finish(slot_voc(voc_bytes(hum, silence(1000), hum), "MOVE"))
    assert read_voc(made).seconds == pytest.approx(0.305, abs=0.002)
    assert steepest(decoded(made)) < 300


@pytest.mark.parametrize(
    ("minutes", "form"), [(2, (48_000, 2)), (3, (44_100, 2)), (5, (22_050, 2)), (10, (22_050, 1))]
)
def test_a_long_song_takes_the_best_form_that_fits(monkeypatch, minutes, form):
    # A thousandth of the song, in a thousandth of the room.
    monkeypatch.setattr(importer, "_MOST_SAMPLES", importer._MOST_SAMPLES // 1000)
    song = np.repeat(sine(1000, minutes * 0.06, 48_000, 0.5), 2)
    made = plain_voc(wav(song, 48_000, channels=2))
    voc = read_voc(made)
    assert (voc.rate, voc.channels) == form
    assert voc.seconds == pytest.approx(minutes * 0.06, abs=0.001)
    assert amplitude(decoded(made)[:: form[1]], 1000, form[0]) == pytest.approx(16384, rel=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("minutes", [5, 10])
def test_a_whole_song_fits(minutes):
    song = np.tile(np.repeat(sine(441, 1), 2).astype("<i2"), 60 * minutes)
    voc = read_voc(finish(slot_voc(wav(song, 44_100, 2, "<i2", codec=1), "TITLE")))
    assert voc.seconds == pytest.approx(60 * minutes, abs=0.01)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (wav([0.5] * 601, rate=1), "longer than the limit of 10 minutes"),
        (wav([]), "holds no sound"),
        (voc_bytes(), "holds no sound"),
        (wav([1], codec=49), "codec 49.*16-bit PCM"),
        (TONES["tone.ogg"][:99], "an Ogg file: it is damaged"),
        (TONES["tone.flac"][:20], "a FLAC file: it is damaged"),
        (TONES["tone.mp3"][:30], "an MP3 file: it is damaged"),
        (b"OggS" + bytes(24) + b"OpusHead", "Opus format.*Save it as WAV"),
        (b"MThd\0\0\0\6", "MIDI format"),
        ("text".encode("utf-16"), "not a sound file"),
        (b"", "not a sound file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        finish(slot_voc(data, "FIRE"))


def test_a_wav_past_the_highest_rate_is_not_called_damaged():
    with pytest.raises(Refused, match="768000 Hz, outside the limit"):
        plain_voc(wav([0.5], rate=768_000))


def test_a_slot_must_be_one_of_the_games():
    with pytest.raises(Refused, match=r"no sound '\.\./FIRE'"):
        finish(slot_voc(TONES["tone.mp3"], "../fire"))


@settings(max_examples=tries(150), derandomize=True, deadline=None)
@given(
    st.sampled_from(sorted(TONES)),
    st.dictionaries(st.integers(0, 120), st.integers(0, 255), max_size=3),
    st.integers(0, 2000),
)
def test_a_damaged_file_converts_or_is_refused(name, damage, lost):
    data = bytes(damage.get(at, byte) for at, byte in enumerate(TONES[name]))
    with suppress(Refused):
        assert read_voc(plain_voc(data[: len(data) - lost])).size


def test_a_screen_can_list_slots_and_tell_a_sound_without_loading_numpy():
    program = """
import sys, retro.storage.kinds, retro.machine.sound.slots
print({"numpy", "miniaudio"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
