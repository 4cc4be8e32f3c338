"""Mixing ahead must sound as mixing on demand does, whenever the device takes its frames."""

from random import Random

import numpy as np
import pytest

from retro.machine.sound import mix_ahead
from retro.machine.sound.cards import CARDS
from retro.machine.sound.mix_ahead import MixAhead
from retro.machine.sound.voice import Voice, mix
from tests.effort import some
from tests.sound_kit import samples, sine, steepest, voc, wide

HUM = voc(wide(sine(100, 1.5, 11_025), 11_025))
PIP = voc(wide(sine(700, 0.1, 8000, peak=5000), 8000, channels=2))


@pytest.mark.parametrize("seed", some(range(5)))
def test_new_sounds_volumes_and_stops_are_heard_from_the_very_next_frame(seed):
    chance, mixer, ahead, on_demand = Random(seed), MixAhead(), [], []
    for _ in range(40):
        act, gain, sound = chance.randrange(6), chance.random(), chance.choice([HUM, PIP])
        silent = not any(voice.sounding for voice in on_demand)
        for voices in (ahead, on_demand):
            if act == 0 or silent:
                voices.append(Voice(sound, CARDS["sbpro"], gain))
            elif act == 1:
                voices[-1].gain = gain
            elif act == 2:
                voices[-1].stop(0.1)
        mixer.update(ahead)
        frames = chance.randint(1, 6000)
        heard = samples(mixer.take(frames).ljust(4 * frames, b"\0"))
        assert abs(np.subtract(heard, samples(mix(on_demand, frames)))).max() <= 1


@pytest.mark.parametrize("interruptions", [1, 3, 99])
def test_a_device_that_reads_during_a_change_gets_no_gap(monkeypatch, interruptions):
    mixer, heard, add_up = MixAhead(), [], mix_ahead.add_up
    music = Voice(voc(wide(range(20_000))), CARDS["sb16"], 1)
    mixer.update([music])

    def interrupted(*args):
        if len(heard) < 441 * interruptions:
            heard.extend(samples(mixer.take(441))[::2])
        return add_up(*args)

    monkeypatch.setattr(mix_ahead, "add_up", interrupted)
    mixer.update([music, Voice(voc(wide([0, 900, -900] * 100)), CARDS["sb16"], 1)])
    heard += samples(mixer.take(4410))[::2]
    effect = np.subtract(heard, range(len(heard)))
    assert not effect[-3000:].any()
    assert (effect == 900).sum() == 100 or interruptions == 99


def test_a_pause_and_a_new_card_keep_the_place_and_do_not_click():
    mixer, voice, heard = MixAhead(), Voice(voc(wide(range(30_000))), CARDS["sb16"], 1), []

    def listen():
        mixer.update([voice])
        heard.extend(samples(mixer.take(2000).ljust(8000, b"\0"))[::2])
        return heard[-1]

    assert listen() == 1999
    voice.paused = True
    assert [listen(), listen()] == [0, 0]
    voice.paused = False
    assert listen() == pytest.approx(4000 + 353, abs=2)
    voice.card = CARDS["sb2"]
    assert [listen(), listen()] == pytest.approx([0, 6000 + 2 * 353], abs=130)
    assert steepest(heard[:10_000]) < 20
