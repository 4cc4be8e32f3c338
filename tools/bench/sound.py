"""Measures the sound as a private PulseAudio records it: `python -m tools.bench.sound`. Linux only.

It takes about three minutes. The sound runs in a process of its own, so that its being busy cannot
hold up the recording. A virtual machine's host can hold up everything, so the time that it takes is
printed above each result.
"""

import argparse
import gc
import multiprocessing
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from retro.formats.voc import Pcm, write_voc
from retro.host.audio import open_output
from retro.host.audio.thread import SoundThread
from retro.host.window.desktop import DesktopHost
from retro.machine.framebuffer import SVGA
from retro.machine.sound.card_filter import RATE
from retro.machine.sound.cards import CARDS
from retro.machine.sound.game_sound import GameSound
from retro.play.match import play_match
from retro.storage.home import Home, shipped
from retro.tanks.game import Battle
from tools.bench.speed.desktop import desktop, megabytes, until
from tools.bench.speed.rig import Rig, first_frame
from tools.sounds.recorder import Recorder, recording

T = TypeVar("T")

TRIALS = 10
# Longer than an output stays awake after a sound.
ASLEEP = 0.9
COST_SECONDS = 4
SQUARE = bytes([140] * 25 + [170] * 25)
_GAP = re.compile(rb"\0{16,}")


def _triggers(sound: GameSound, pause: float) -> list[float]:
    moments = []
    for trial in range(TRIALS):
        # The extra spreads the trials over the device's period.
        time.sleep(pause + trial * 0.0027)
        moments.append(time.monotonic())
        sound.effect("PIP")
    time.sleep(0.5)
    return moments


def awake(sound: GameSound) -> list[float]:
    sound.effect("PIP")
    return _triggers(sound, 0.3)


def after_silence(sound: GameSound) -> list[float]:
    """The first of these is the first sound since the device was opened."""
    return _triggers(sound, ASLEEP)


def thinking(seconds: int, sound: GameSound) -> tuple[float, float]:
    """The hard computer plays itself without a break, and a frame is due 30 times a second."""
    sound.music("DRONE", loop=True)
    host, games = DesktopHost(None), play_match(Battle, ("hard", "hard"), 10_000, 1)
    host.work(lambda: next(games, None) is not None)
    time.sleep(0.7)
    start = time.monotonic()
    for frame in range(30 * seconds):
        with host.drawing_first():
            if frame % 20 == 0:
                sound.effect("EXPLODE")
        time.sleep(max(start + (frame + 1) / 30 - time.monotonic(), 0))
    return start, time.monotonic()


def _switches() -> int:
    """How often any thread but the first has been put on a core."""
    others = [task for task in Path("/proc/self/task").iterdir() if int(task.name) != os.getpid()]
    status = "".join((task / "status").read_text() for task in others)
    return sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)", status)))


def _cost(seconds: float) -> tuple[float, int]:
    switches, used = _switches(), time.process_time()
    time.sleep(seconds)
    return 100 * (time.process_time() - used) / seconds, _switches() - switches


def silent(sound: GameSound) -> tuple[float, int]:
    sound.effect("PIP")
    time.sleep(ASLEEP)
    return _cost(COST_SECONDS)


def music(sound: GameSound) -> dict[str, float]:
    shares = {}
    for card in CARDS:
        sound.configure(card, 31, 27, 23, muted=False)
        sound.replay("TITLE")
        shares[card] = _cost(COST_SECONDS)[0]
    return shares


def _play(scene: Callable[[GameSound], T], args: argparse.Namespace, folder: Path) -> T:
    thread = SoundThread(open_output(args.audio))
    sound = GameSound(Home(folder), thread.wake, print)
    sound.configure(args.card, 31, 27, 23, muted=False)
    gc.freeze()  # as the game does
    thread.start(sound)
    time.sleep(1.5)
    try:
        return scene(sound)
    finally:
        thread.close(patience=5)


def _lags(recorder: Recorder, moments: list[float]) -> str:
    sounds = [when for when, piece in recorder.pieces if any(piece)]
    lags = [1000 * (next(when for when in sounds if when > moment) - moment) for moment in moments]
    return f"median {statistics.median(lags):.0f} ms, worst {max(lags):.0f} ms of {len(lags)}"


def _gaps(recorder: Recorder, start: float, end: float) -> str:
    heard = b"".join(piece for when, piece in recorder.pieces if start <= when <= end)
    gaps = _GAP.findall(heard)
    return f"{len(gaps)} in {end - start:.0f} s, {sum(map(len, gaps)) * 250 / RATE:.0f} ms in all"


def _stolen() -> float:
    """The seconds for which a virtual machine's host has kept its cores waiting."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def _best_time(*command: object) -> float:
    times = []
    for _ in range(5):
        began = time.perf_counter()
        subprocess.run([str(word) for word in command], check=True, capture_output=True)
        times.append(time.perf_counter() - began)
    return min(times)


def _converting(folder: Path) -> None:
    """Whole commands, the best of five. sox is given the same change of rate and filter."""
    # As installed, every module is compiled already.
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "compiled")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    source, target = folder / "LONG.VOC", folder / "long.wav"
    title = shipped("voc") / "TITLE.VOC"
    subprocess.run(["sox", "-V1", title, source, "repeat", "12", "trim", "0", "120"], check=True)
    jobs: dict[str, list[object]] = {"": []}
    for name, card in CARDS.items():
        jobs[name] = ["rate", RATE, *(["lowpass", card.corner] if card.corner else [])]
    for name, effects in jobs.items():
        options = ["--card", name] if name else []
        ours = _best_time(sys.executable, "-m", "retro", "voc", "convert", source, target, *options)
        sox = _best_time("sox", source, "-b", 16, target, *effects)
        print(f"converting two minutes, {name or 'no card'}: {ours:.2f} s, {ours / sox:.1f} x sox")


def _heard_since(recorder: Recorder, moment: float) -> bool:
    return any(recorder.since(moment))


def _memory(recorder: Recorder, folder: Path) -> None:
    peaks = {}
    with desktop((1024, 768)) as screen:
        rig = Rig(screen, folder, recorder.environment, scale=1)
        programs = {
            "ours": partial(rig.retro, "tanks"),
            "bare": partial(rig.pyglet, SVGA.size, screen),
        }
        # The first run of each only compiles.
        for name in [*programs, *programs]:
            began, program = time.monotonic(), programs[name]()
            first_frame(screen)
            if name == "ours":
                until(partial(_heard_since, recorder, began))
            time.sleep(2)
            peaks[name] = megabytes(program.pid, "HWM")
            rig.end(program)
    ours, bare = peaks.values()
    print(f"peak memory with the title music: {ours:.0f} MB, {ours / bare:.2f} x the bare window")


def main() -> None:
    parts = ["lag", "gaps", "cost", "convert", "memory"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--audio", default="miniaudio")
    parser.add_argument("--card", default="sb16", help="for the lag and the gaps")
    parser.add_argument("--seconds", type=int, default=60, help="of listening for gaps")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    args = parser.parse_args()
    with recording() as recorder, tempfile.TemporaryDirectory() as folder:
        os.environ.update(recorder.environment)
        home = Home(Path(folder))
        # Neither ever touches zero, so a zero in the recording is silence or a gap.
        for name, cycles in (("PIP", 10), ("DRONE", 500)):
            home.write("voc", f"{name}.VOC", write_voc(Pcm(22_222, 1, 8, SQUARE * cycles)))

        def run(scene: Callable[[GameSound], T]) -> T:
            began, before = time.monotonic(), _stolen()
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                result = process.submit(_play, scene, args, home.root).result()
            if stolen := _stolen() - before:
                seconds = time.monotonic() - began
                print(f"  (the host took {stolen:.2f} s from the cores in these {seconds:.0f} s)")
            return result

        print(f"{args.audio}, {args.card}; load average {os.getloadavg()[0]:.1f}")
        if "lag" in args.only:
            print("trigger to recording:", _lags(recorder, run(awake)))
            print("the same after silence:", _lags(recorder, run(after_silence)))
        if "gaps" in args.only:
            span = run(partial(thinking, args.seconds))
            print("gaps while the computer thinks:", _gaps(recorder, *span))
        if "cost" in args.only:
            print("silence: {:.3f}% of a core, {} wake-ups".format(*run(silent)))
            for card, share in run(music).items():
                print(f"music, {card}: {share:.1f}% of a core")
        if "convert" in args.only:
            _converting(home.root)
        if "memory" in args.only:
            _memory(recorder, home.root)


if __name__ == "__main__":
    main()
