"""Each output plays to a private PulseAudio, and the card's samples are found in the recording."""

import importlib.metadata
import importlib.util
import os
import random
import subprocess
import sys
import time

import pytest

from retro.errors import Refused
from retro.formats.voc import read_voc
from retro.host.audio import open_output
from retro.machine.sound.cards import CARDS
from retro.machine.sound.voice import Voice, mix
from tests.sound_kit import repeat, samples, sound, voc_bytes, wait_for, wide
from tools.sounds.recorder import recording

# Runs each line of its input.
GAME = """
import sys
from retro.host.audio import open_output
from retro.host.audio.thread import SoundThread
from retro.machine.sound.game_sound import GameSound
from retro.storage.home import Home
thread = SoundThread(open_output(sys.argv[1]))
game_sound = GameSound(Home(), thread.wake, lambda line: print(line, flush=True))
thread.start(game_sound)
for line in sys.stdin:
    exec(line)
"""
HISS = voc_bytes(sound(random.Random(1).randbytes(600)))


@pytest.fixture(params=["miniaudio", "simpleaudio"])
def audio(request):
    if not importlib.util.find_spec(request.param):
        required = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if required else pytest.skip)(f"needs {request.param}")
    return request.param


@pytest.fixture
def recorder(need, monkeypatch):
    need("pulseaudio", "parec")
    with recording() as recorder:
        for name, value in recorder.environment.items():
            monkeypatch.setenv(name, value)
        yield recorder


@pytest.fixture
def start():
    games = []

    def start(audio):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        games.append(subprocess.Popen([sys.executable, "-c", GAME, audio], text=True, **pipes))
        return games[-1]

    yield start
    for game in games:
        with game:
            game.kill()


def tell(game, line):
    print(line, file=game.stdin, flush=True)


def quit_quietly(game):
    assert (*game.communicate(timeout=30), game.returncode) == ("", "", 0)


def as_the_pro_sounds(data):
    return mix([Voice(read_voc(data), CARDS["sbpro"], gain=1)], 4410).rstrip(b"\0")


def hear_whole(recorder, expected, play):
    """A busy machine may break a sound with a gap, so it is played until it comes in one piece."""
    began, patience = time.monotonic(), 0.3
    while True:
        play()
        # Ever longer, or on a slow machine each try would be mixed into the one before.
        time.sleep(patience)
        if expected in recorder.since(began):
            return
        patience = min(1.3 * patience, 2)
        assert time.monotonic() < began + 90, "it was never heard whole"


def test_an_effect_is_recorded_exactly_also_after_a_silence(audio, recorder, start, home):
    home.write("voc", "HISS.VOC", HISS)
    game = start(audio)
    for rest in (0, 0.8):
        time.sleep(rest)
        hear_whole(
            recorder, as_the_pro_sounds(HISS), lambda: tell(game, "game_sound.effect('HISS')")
        )
    tell(game, "thread.close()")
    quit_quietly(game)


def test_music_follows_the_volume_and_the_game_may_quit_during_it(audio, recorder, start, home):
    def hear(level):
        moment = time.monotonic()
        wait_for(lambda: samples(recorder.since(moment)[-4000:]).count(level) == 2000)

    home.write("voc", "HUM.VOC", voc_bytes(repeat(0xFFFF, wide([10_000] * 4410))))
    game = start(audio)
    tell(game, "game_sound.configure('sb16', 31, 31, 31, False); game_sound.music('HUM')")
    hear(10_000)
    tell(game, "game_sound.configure('sb16', 31, 31, 21, False)")
    hear(1000)
    quit_quietly(game)


def test_voc_play_is_recorded_exactly(audio, recorder, home):
    (path := home.write("voc", "HISS.VOC", HISS)).parent.with_name("RETRO.CFG").write_text(
        "voice=31"
    )
    command = [sys.executable, "-m", "retro", "voc", "play", path, "--audio", audio]
    hear_whole(
        recorder, as_the_pro_sounds(HISS), lambda: subprocess.run(command, check=True, timeout=30)
    )


def test_without_a_device_the_message_is_all_that_is_printed(audio, recorder, start):
    recorder.stop()
    game = start(audio)
    tell(game, "game_sound.effect('CLICK')")
    assert game.stdout.readline() == "Error initializing driver: no sound device was found.\n"
    tell(game, "game_sound.effect('CLICK'); game_sound.music('TITLE')")
    quit_quietly(game)


def test_sound_comes_back_with_the_device(audio, recorder, start, home):
    home.write("voc", "HISS.VOC", HISS)
    recorder.stop()
    game = start(audio)
    tell(game, "game_sound.effect('CLICK')")
    assert game.stdout.readline().startswith("Error initializing driver")
    recorder.start()
    hear_whole(recorder, as_the_pro_sounds(HISS), lambda: tell(game, "game_sound.effect('HISS')"))
    quit_quietly(game)


def test_a_device_that_goes_away_is_reported_once(recorder, start):
    game = start("miniaudio")
    tell(game, "game_sound.music('TITLE', loop=True)")
    wait_for(lambda: any(recorder.since(0)))
    recorder.stop()
    assert game.stdout.readline().startswith("Error initializing driver")
    tell(game, "game_sound.music('PRINCE')")
    quit_quietly(game)


@pytest.mark.skipif(sys.version_info < (3, 12), reason="the original package is safe here")
def test_the_simpleaudio_that_would_crash_is_not_used(monkeypatch):
    installed = importlib.metadata.version
    monkeypatch.setattr(importlib.metadata, "version", lambda name: installed(f"no-{name}"))
    with pytest.raises(Refused, match="simpleaudio-patched is not installed"):
        open_output("simpleaudio").open()


def test_a_missing_package_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "simpleaudio", None)
    with pytest.raises(
        Refused, match=r"Error initializing driver: simpleaudio\S* is not installed"
    ):
        open_output("simpleaudio").open()


def test_an_unknown_output_is_refused():
    with pytest.raises(Refused, match="no audio output oss"):
        open_output("oss")
