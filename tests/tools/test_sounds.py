"""The shipped sounds, measured from their files."""

from fractions import Fraction
from functools import cache

import pytest

from retro.formats.voc import read_voc
from retro.machine.sound.loudness import loudness
from retro.machine.sound.slots import SLOTS
from retro.storage.home import shipped
from retro.work import finish
from tests.effort import some
from tests.sound_kit import amplitude, decibels, decoded
from tools.sounds.fm import hertz
from tools.sounds.master import NAMES, voc_file

RATE = 22_222
EFFECTS = """DICE MOVE SPLASH TURRET FIRE EXPLODE RICOCHET BULLDOZE BUZZER
    CLICK PLACE PROMOTE CONQUER REFUSE YOURTURN MODEM MEDAL"""
MUSIC = ["TITLE", "PRINCE", "PRINCESS"]


def data_of(name):
    return (shipped("voc") / f"{name}.VOC").read_bytes()


@cache
def signal_of(name):
    return [sample / 32768 for sample in decoded(data_of(name))]


def test_every_sound_is_shipped():
    assert {path.stem for path in shipped("voc").glob("*.VOC")} == {*EFFECTS.split(), *MUSIC}
    assert set(SLOTS) == set(NAMES)


@pytest.mark.parametrize("name", some(NAMES))
def test_it_is_a_plain_8_bit_file_that_starts_and_ends_at_rest(name):
    voc, signal = read_voc(data_of(name)), signal_of(name)
    assert (data_of(name)[26], data_of(name)[31], voc.rate, voc.warnings) == (1, 0, RATE, [])
    shortest, longest = (10, 25) if name in MUSIC else (2, 3) if name == "MODEM" else (0.03, 2)
    assert shortest <= voc.seconds <= longest
    assert max(abs(signal[0]), abs(signal[-1])) <= 1 / 128
    assert abs(sum(signal) / len(signal)) < 0.005
    assert max(map(abs, signal)) < 127 / 128


@pytest.mark.parametrize("name", [*EFFECTS.split(), "TITLE"])
@pytest.mark.thorough
def test_the_tools_make_the_shipped_file(name):
    # Another platform's sine may round a sample the other way.
    assert max(abs(a - b) for a, b in zip(voc_file(name), data_of(name), strict=True)) <= 1


@pytest.mark.thorough
def test_the_loudness_is_even():
    levels = {
        name: decibels(finish(loudness(signal_of(name), RATE, 0.2))) for name in EFFECTS.split()
    }
    assert levels.pop("EXPLODE") > levels.pop("FIRE") > max(levels.values())
    assert levels.pop("CLICK") < min(levels.values())
    assert max(levels.values()) - min(levels.values()) < 5.5
    pieces = [decibels(finish(loudness(signal_of(name), RATE, 3))) for name in MUSIC]
    assert max(pieces) - min(pieces) < 0.5


BROOM = "F3 -:2 C4 -:2 C3 D3 E3" + " F3 - Ab3 F3 - Ab3 G3 F3 E3" * 2
AIDA = """Ab4:3 Bb4:1/3 Eb4:1/3 Bb4:1/3 C5 C5 C5 C5:1/3 Db5:1/3 Ab4:1/3 C5:3/2 Bb4:1/2 Ab4 -
    Bb4:1/2 C5:1/2 C5:3/4 Bb4:1/4 Ab4 Bb4:3/4 C5:1/4 C5 Bb4:3/4 C5:1/4 C5"""


@pytest.mark.parametrize(
    ("name", "start", "beat", "tune"),
    [
        (
            "TITLE",
            1.98,
            0.165,
            BROOM
            + """ F3 - Ab3 F3 Ab3 G3 F3 G3 Ab3 G3 Bb3 Ab3 G3 - B3 F3 - Ab3
            G3 Bb3 Ab3 G3 - B3 F3 - Ab3 G3 Ab3 Bb3 C4 C4 C4 C4 C4 C4 C4 Bb3 Ab3 G3 Bb3 Ab3
            G3 F3 Eb3 Eb3 D3 C3 Bb2 Ab2 G2 """
            + BROOM,
        ),
        (
            "PRINCE",
            0,
            0.095,
            """A5 G5 A5:12 -:3 G5 F5 E5 D5 C#5:5 D5:10 -:7
            A4 G4 A4:12 -:3 E4:3 F4:3 C#4:3 D4:10 -:7 A3 G3 A3:12 -:3 G3 F3 E3 D3 C#3:5 D3:10""",
        ),
        (
            "PRINCESS",
            0.97,
            0.48,
            f"""Eb4 {AIDA} Ab4:3/4 Bb4:1/4 Bb4:3 Eb4
            {AIDA} Bb4:1/3 C5:1/3 Bb4:1/3 Ab4:2""",
        ),
        ("YOURTURN", 0, 0.11, "E5 A5 C#6:3"),
        ("MEDAL", 0, 0.085, "F4 F4 F4 Bb4:3 F4:2 Bb4 D5:7"),
    ],
    ids=[*MUSIC, "YOURTURN", "MEDAL"],
)
@pytest.mark.thorough
def test_each_note_of_the_tune_is_the_strongest_within_a_third(name, start, beat, tune):
    wrong = []
    for word in tune.split():
        note, _, beats = word.partition(":")
        length = beat * float(Fraction(beats or 1))
        if note != "-":
            at = int(start * RATE)
            heard = signal_of(name)[at : at + int(min(length, 0.14) * RATE) : 2]

            def strength(semitones, heard=heard, note=note):
                pitch = hertz(note) * 2 ** (semitones / 12)
                return sum(amplitude(heard, pitch * partial, RATE / 2) for partial in (1, 2, 3))

            if off := max(range(-4, 5), key=strength):
                wrong.append((round(start, 2), note, off))
        start += length
    assert not wrong


def test_the_modem_dials_a_number_that_an_exchange_would_read():
    def strongest(start, pitches):
        heard = signal_of("MODEM")[int(start * RATE) :][:1100]
        return max(range(len(pitches)), key=lambda n: amplitude(heard, pitches[n], RATE))

    keypad = ["123", "456", "789", "*0#"]
    dialled = "".join(
        keypad[strongest(at, (697, 770, 852, 941))][strongest(at, (1209, 1336, 1477))]
        for at in (0.33 + 0.085 * n for n in range(7))
    )
    assert dialled == "5550195"
    assert strongest(1.1, (2000, 2100, 2200)) == 1


def test_note_names_are_in_concert_pitch():
    pitches = [hertz(name) for name in ("A4", "C4", "Bb2", "B3", "F#5")]
    assert pitches == pytest.approx([440, 261.63, 116.54, 246.94, 739.99], abs=0.01)
