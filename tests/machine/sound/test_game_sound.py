import os
import subprocess
import sys

import pytest

from retro.host.audio.thread import SoundThread
from retro.machine.sound.game_sound import GameSound
from tests.sound_kit import Speaker, repeat, sound, voc_bytes, wait_for, wide


class Rig:
    """A GameSound that is stepped after each call, as a host with no threads would."""

    def __init__(self, home):
        self.home, self.speaker, self.said = home, Speaker(), []
        self.due = False
        self.game_sound = GameSound(home, lambda: setattr(self, "due", True), self.said.append)
        self.game_sound.configure("sb16", 31, 31, 31, muted=False)

    def __call__(self, call, *args, **named):
        self.due = False
        getattr(self.game_sound, call)(*args, **named)
        assert self.due
        self.step()

    def step(self):
        self.game_sound.step(self.speaker)

    def give(self, name, *blocks):
        self.home.write("voc", name, voc_bytes(*blocks))

    def level(self, seconds=0.03):
        return self.speaker.listen(seconds)[-1]


@pytest.fixture
def cold(home):
    rig = Rig(home)
    yield rig
    rig.game_sound.close()
    assert not rig.speaker.is_open


@pytest.fixture
def rig(cold):
    cold.step()
    return cold


def test_what_is_asked_before_the_first_step_plays_after_it(cold):
    cold.give("TITLE.VOC", wide([100] * 4410))
    cold.give("CLICK.VOC", wide([20] * 4410))
    cold.game_sound.music("TITLE")
    for _ in range(1000):
        cold.game_sound.effect("CLICK")
    assert not cold.speaker.is_open
    cold.step()
    assert cold.level() == 120


def test_a_players_file_replaces_the_shipped_one_without_a_restart(rig):
    rig("effect", "CLICK")
    shipped = rig.speaker.listen(0.1)
    assert max(shipped) > 3000
    for level in (100, 200):
        rig.give("click.voc", wide([level] * (3000 + level)))
        rig("effect", "CLICK")
        assert max(rig.speaker.listen(0.1)) == level
    rig.home.path("voc", "click.voc").unlink()
    rig("effect", "CLICK")
    assert (rig.speaker.listen(0.1), rig.said) == (shipped, [])


def test_a_refused_file_is_named_once_and_the_shipped_one_plays(rig):
    rig.give("CLICK.VOC", sound([1], codec=9))
    for _ in range(2):
        rig("effect", "CLICK")
        assert max(rig.speaker.listen(0.1)) > 3000
    (line,) = rig.said
    assert line.startswith("CLICK.VOC: uses codec 9")


def test_a_damaged_file_plays_with_a_warning(rig):
    rig.home.write("voc", "CLICK.VOC", voc_bytes(wide([100] * 4410))[:-101])
    rig("effect", "CLICK")
    assert rig.level() == 100
    assert rig.said == ["CLICK.VOC: is cut short: its last block is truncated"]


def test_an_endless_loop_goes_on_in_music_but_not_in_an_effect(rig):
    rig.give("HUM.VOC", repeat(0xFFFF, wide([100] * 441)))
    rig("effect", "HUM")
    assert rig.level(0.1) == 0
    rig("music", "HUM")
    assert rig.level(0.1) == 100


def test_music_goes_on_when_asked_for_again_and_restarts_once_over(rig):
    rig.give("TITLE.VOC", wide(range(4410)))
    rig("music", "TITLE")
    assert rig.level() == 1322
    rig("music", "TITLE")
    assert [rig.level(), rig.level(0.1)] == [2645, 0]
    rig("music", "TITLE", loop=True)
    assert rig.level(0.33) == 1322
    rig("stop_music")
    assert rig.level(0.3) == 0


def test_settings_are_heard_in_the_playing_music(rig):
    rig.give("TITLE.VOC", wide([10_240] * 44_100))
    rig("music", "TITLE")
    rig("configure", "sb16", 31, 0, 21, muted=False)
    assert rig.level() == 1024
    rig("configure", "sbpro", 31, 0, 21, muted=False)
    assert rig.level(0.05) == round(10_240 * 10 ** (-7 / 20))
    rig("configure", "sbpro", 31, 31, 31, muted=True)
    rig.game_sound.effect("EXPLODE")
    assert rig.level() == 0
    assert not any(voice.sounding for voice in rig.speaker.voices)
    rig("configure", "sbpro", 31, 31, 31, muted=False)
    assert rig.level() == 10_240


def test_without_a_device_it_says_so_once_and_a_later_sound_finds_one(cold):
    cold.give("CLICK.VOC", wide([20] * 4410))
    cold.speaker.unplugged = True
    cold.step()
    cold("effect", "EXPLODE")
    cold("music", "TITLE")
    cold.speaker.unplugged = False
    cold("effect", "CLICK")
    assert cold.level() == 20
    assert cold.said == ["Error initializing driver: no sound device was found."]


@pytest.mark.parametrize("name", ["FIRE", "TITLE"])
def test_a_replay_starts_again_with_a_file_whose_time_and_size_are_the_same(rig, name):
    for level in (100, 200):
        rig.give(f"{name}.VOC", wide([level] * 44_100))
        os.utime(rig.home.path("voc", f"{name}.VOC"), (1e9, 1e9))
        rig("replay", name)
        assert rig.level() == level
    rig("forget", name)
    assert rig.level() == 0


def test_the_desktops_thread_opens_the_device_plays_what_is_asked_and_closes_it(home):
    thread = SoundThread(speaker := Speaker())
    thread.start(game_sound := GameSound(home, thread.wake, print))
    wait_for(lambda: speaker.served)
    game_sound.effect("CLICK")
    wait_for(lambda: speaker.voices)
    thread.close(patience=30)
    assert not speaker.is_open


def test_nothing_is_loaded_or_started_before_the_first_step_or_without_an_output():
    program = """
import sys, threading
from retro.host.audio import open_output
from retro.host.audio.thread import SoundThread
from retro.machine.sound.game_sound import GameSound
from retro.storage.home import Home
GameSound(Home(), SoundThread(open_output("miniaudio")).wake, print).music("TITLE")
thread = SoundThread(open_output("none"))
silent = GameSound(Home(), thread.wake, print)
thread.start(silent); silent.effect("CLICK"); silent.stop_music(); thread.close()
print(threading.active_count(), {"miniaudio", "numpy", "retro.formats.voc"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1 set()\n"
