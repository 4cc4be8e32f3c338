import math

import pytest

from retro.machine.sound.card_filter import RATE
from retro.machine.sound.cards import CARDS
from retro.machine.sound.driver import Driver
from tests.effort import some
from tests.sound_kit import (
    Speaker,
    amplitude,
    decibels,
    marker,
    repeat,
    silence,
    sine,
    steepest,
    through,
    voc,
    wide,
)

# A step that a low hum stays under, and that a cut through it is far over.
CLICK = 700


class Rig(Driver):
    def __init__(self, card="sb16"):
        self.output = Speaker()
        super().__init__(CARDS[card], self.output)
        self.initialise()

    def listen(self, seconds):
        self.serve()
        return self.output.listen(seconds)


def steady(level, seconds):
    return wide([level] * int(seconds * 44_100))


def hum(seconds):
    """Starts at its crest."""
    return voc(wide(sine(100, seconds, 11_025, phase=math.pi / 2), 11_025))


def test_the_status_word_follows_the_sound():
    rig = Rig()
    assert rig.status == 0
    rig.play(voc(steady(9, 0.1), marker(7), steady(9, 0.1), marker(8), steady(9, 0.1)))
    seen = []
    for _ in range(4):
        rig.listen(0.05)
        seen.append(rig.status)
        rig.listen(0.05)
    assert seen == [0xFFFF, 7, 8, 0]


def test_an_endless_loop_lasts_until_it_is_broken():
    rig = Rig()
    rig.play(voc(repeat(0xFFFF, steady(1000, 0.1)), steady(2000, 0.1)))
    assert rig.listen(0.55)[-1] == 1000
    rig.break_loop()
    assert [rig.listen(seconds)[-1] for seconds in (0.04, 0.05, 0.1)] == [1000, 2000, 0]
    assert rig.status == 0


def test_a_pause_keeps_the_place_and_the_speaker_switch_does_not():
    rig = Rig()
    rig.play(voc(wide(range(30_000))))
    rig.listen(0.1)
    rig.pause()
    assert not any(rig.listen(0.2)[441:])
    assert rig.status == 0xFFFF
    rig.resume()
    assert rig.listen(0.1)[-1] == 21 * 441 - 1
    rig.speaker(False)
    assert not any(rig.listen(0.2)[441:])
    rig.speaker(True)
    assert rig.listen(0.1)[-1] == 51 * 441 - 1
    rig.stop()
    assert not any(rig.listen(0.1)[441:])
    assert rig.status == 0


@pytest.mark.parametrize(("card", "music_db", "effect_db"), [("sbpro", -10, -3), ("sb16", -24, -8)])
def test_six_effects_mix_over_music_at_their_volumes(card, music_db, effect_db):
    rig = Rig(card)
    rig.set_volumes(master=27, voice=31, music=23)
    pitches = [200, 300, 400, 500, 600, 700, 800]
    tones = [voc(wide(sine(pitch, 0.1, peak=4000))) for pitch in pitches]
    rig.play_music(tones[0])
    for tone in tones[1:]:
        rig.play(tone)
    heard = rig.listen(0.1)
    levels = [decibels(amplitude(heard, pitch) / 4000) for pitch in pitches]
    assert levels == pytest.approx([music_db] + [effect_db] * 6, abs=0.2)


def test_a_flood_of_effects_keeps_the_newest():
    rig = Rig()
    for level in range(1, 101):
        rig.play(voc(steady(level, 0.05)))
    assert rig.listen(0.03)[-1] == sum(range(95, 101))


@pytest.mark.parametrize(("level", "clipped"), [(30_000, 32767), (-30_000, -32768)])
def test_too_much_clips_rather_than_wraps(level, clipped):
    rig = Rig()
    rig.play(voc(steady(level, 0.1)))
    rig.play_music(voc(steady(level, 0.1)))
    assert set(rig.listen(0.05)[441:]) == {clipped}


@pytest.mark.parametrize("card", ["sbpro", "sb16"])
@pytest.mark.parametrize(
    "act",
    [
        lambda rig: None,
        Driver.stop,
        Driver.stop_music,
        Driver.pause,
        lambda rig: rig.speaker(False),
        lambda rig: rig.set_volumes(8, 8, 8),
        lambda rig: rig.set_card(CARDS["sb1"]),
        lambda rig: rig.play_music(hum(0.1)),
    ],
)
def test_nothing_clicks(card, act):
    rig = Rig(card)
    rig.play_music(hum(0.2))
    heard = rig.listen(0.05)
    act(rig)
    heard += rig.listen(0.3)
    assert max(heard) > 15_000
    assert steepest(heard) < CLICK


@pytest.mark.parametrize("card", ["sbpro", "sb16"])
def test_a_loop_that_does_not_meet_itself_does_not_click(card):
    rig = Rig(card)
    rig.play_music(hum(0.105).looped())
    heard = rig.listen(0.4)
    assert max(heard[-441:]) > 15_000
    rig.stop()
    assert steepest(heard + rig.listen(0.02)) < CLICK


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("rate", [10_000, 22_050], ids=["its own rate", "another"])
@pytest.mark.parametrize("channels", [1, 2])
@pytest.mark.parametrize("frames", some([30, 1000]))
def test_a_silence_block_is_entered_and_left_without_a_click(card, rate, channels, frames):
    level = wide([16_000] * (rate // 10 * channels), rate, channels)
    heard = through(card, level, silence(frames), level, repeat(1, silence(frames), level))
    assert min(heard[900:-900]) < (100 if frames == 1000 else 9000)
    assert steepest(heard) < CLICK


@pytest.mark.parametrize("cycle", [[0, 9000, -9000], sine(440, 0.1)])
def test_a_loop_that_meets_itself_is_left_alone(cycle):
    rig = Rig()
    rig.play(voc(wide(cycle)).looped())
    assert rig.listen(0.3) == [round(sample) for sample in cycle] * (13_230 // len(cycle))


def test_working_ahead_changes_neither_the_sound_nor_the_status_word():
    def played(ahead):
        rig, heard = Rig("sb16"), []
        voice = rig.play(voc(wide(sine(500, 0.1)), marker(3), wide(sine(700, 0.1, 8000), 8000)))
        for step in range(12):
            voice.rendered.peek(round(ahead * RATE))
            rig.set_card(CARDS["sb16" if step < 3 else "sb1"])
            heard.append((rig.listen(0.02), rig.status))
        return heard

    assert played(0.4) == played(0)


def test_a_new_card_is_heard_in_the_playing_music():
    rig = Rig("sb16")
    rig.play_music(voc(wide(sine(3200, 0.3))))
    before = amplitude(rig.listen(0.05), 3200)
    rig.set_card(CARDS["sbpro"])
    assert decibels(amplitude(rig.listen(0.1)[1323:], 3200) / before) == pytest.approx(-3, abs=0.1)
