"""Measures the product beside its peers: `python -m tools.bench.speed`. docs/performance.md.

Every program is the real one, in a process of its own, and is measured from outside.
"""

import argparse
import itertools
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

from retro.host.viewport import Viewport, scaled
from retro.machine.framebuffer import HIGH_COLOUR, SVGA
from retro.machine.geometry import Point
from retro.storage.home import shipped
from retro.tanks.rules.land import COLUMNS, REGION_ROWS
from retro.tanks.screens.field.drawing import square_rect
from tools.bench.speed.desktop import Desktop, Program, desktop, megabytes, until
from tools.bench.speed.rig import Rig, first_frame, lit, tell
from tools.sounds.recorder import recording

CLICKS: dict[str, tuple[Point, Point]] = {
    "select a tank": ((60, 228), (372, 228)),
    "scroll half a screen": ((618, 305), (618, 280)),
}
STILL_SCREENS = {
    "launcher": ("", ""),
    "Tank Regime: title": ("tanks", ""),
    # Escape declines the first lesson.
    "main menu": ("tanks", "Return Escape"),
    "help": ("tanks", "Return Escape Up Return"),
    "map editor": ("tanks", "Return Escape Down Return"),
    "list of maps": ("tanks", "Return Escape Return Return"),
    "battle": ("tanks --load BATTLE", "Tab"),
    "BLUE vs RED: title": ("bluered", ""),
    "board": ("bluered", "Escape 1 Return"),
}
IDLE_SECONDS = 10
FRAME_MS = 1000 / 60
FULL_HD = 1920, 1080


def _row(name: str, value: float, unit: str, base: float, most: float | None = None) -> None:
    verdict = f"at most {most}: {'holds' if value / base <= most else 'MISSED'}" if most else ""
    print(f"  {name:42}{value:8.2f} {unit:3}{value / base:6.2f} x  {verdict}")


def _frame_cost(screen: Desktop, program: Program, cause: Callable[[], object]) -> float:
    """Milliseconds of CPU from a cause until its frame is on the screen and all is quiet again."""
    program.wait_for_rest()
    before, used = screen.rows(0, screen.rect.height // 2), program.cpu
    cause()
    until(lambda: screen.rows(0, screen.rect.height // 2) != before)
    program.wait_for_rest()
    return 1000 * (program.cpu - used)


def clicks(rig: Rig, rounds: int) -> None:
    """Each program has a desktop to itself, so that none covers another."""
    size = rig.desktop.rect.size
    with desktop(size) as second, desktop(size) as third:
        for other in (second, third):
            other.environment = rig.desktop.environment | {"DISPLAY": other.environment["DISPLAY"]}
        product = rig.retro("tanks", "--load", rig.battle, "--audio", "none")
        peers = {
            "pygame-ce, 300 tiles": (second, rig.pygame(second)),
            "bare pyglet, 300 tiles": (third, rig.pyglet(SVGA.size, third)),
        }
        for screen, program in [(rig.desktop, product), *peers.values()]:
            first_frame(screen)
            program.wait_for_rest(0.5)
        costs = defaultdict(list)
        for _ in range(5 * rounds):
            for name, places in CLICKS.items():
                for x, y in places:
                    rig.desktop.xdotool("mousemove", x * rig.scale, y * rig.scale)
                    costs[name].append(_click_cost(rig.desktop, product))
            for name, (screen, peer) in [*peers.items()] * 2:
                costs[name].append(_frame_cost(screen, peer, partial(tell, peer)))
        rig.end(product)
    print("CPU for a frame, against pygame-ce")
    base = median(costs["pygame-ce, 300 tiles"])
    for name, most in zip([*peers, *CLICKS], (None, None, 0.5, 0.75), strict=True):
        _row(name, median(costs[name]), "ms", base, most)


def pointing(rig: Rig, _rounds: int) -> None:
    """With default armies, each of three tanks points at every square of the view's upper half."""
    screen, costs = rig.desktop, []
    product = rig.retro("tanks", "--load", shipped("saves") / "RIVER.SAV", "--audio", "none")
    first_frame(screen)
    product.wait_for_rest(0.5)
    for _ in range(3):
        screen.xdotool("key", "shift+Tab")
        for row, column in itertools.product(range(REGION_ROWS // 2), range(COLUMNS)):
            x, y = scaled(square_rect((column, row), 0).centre, rig.scale)
            costs.append(_frame_cost(screen, product, partial(screen.xdotool, "mousemove", x, y)))
    rig.end(product)
    print("CPU from the pointer's move to its preview, against a frame at 60 Hz")
    _row(f"median of {len(costs)}", median(costs), "ms", FRAME_MS, 1.0)
    _row("worst", max(costs), "ms", FRAME_MS, 1.0)


def full(rig: Rig, rounds: int) -> None:
    """The same clicks in full screen at 1920x1080, where a fitted picture is at 2.25x."""
    styles = {"whole scale": ("--scale", 2), "fitted": (), "fitted, CRT": ("--filter", "crt")}
    costs = defaultdict(list)
    with desktop(FULL_HD) as screen:
        screen.environment = rig.desktop.environment | {"DISPLAY": screen.environment["DISPLAY"]}
        click = partial(screen.xdotool, "click", 1)  # held through a slow frame, it would repeat
        for style, options in styles.items():
            words = "tanks", "--load", rig.battle, "--audio", "none", "--home", rig.home()
            product = screen.python("retro", *words, "--fullscreen", *options)
            first_frame(screen)
            product.wait_for_rest(0.5)
            view = Viewport(SVGA.size, FULL_HD, FULL_HD, fit="--scale" not in options)
            for _ in range(rounds):
                for name, places in CLICKS.items():
                    for x, y in (scaled(place, view.zoom) for place in places):
                        screen.xdotool("mousemove", view.rect.x + x, view.rect.y + y)
                        costs[name, style].append(_frame_cost(screen, product, click))
            product.end()
            until(lambda: not lit(screen))
    print("CPU for a frame at 1920x1080, against a whole scale")
    for name in CLICKS:
        for style in styles:
            base = median(costs[name, "whole scale"])
            _row(f"{name}, {style}", median(costs[name, style]), "ms", base)


def _click_cost(screen: Desktop, product: Program) -> float:
    """The press and the release come apart, as they do from a hand, and both are counted."""
    press = _frame_cost(screen, product, partial(screen.xdotool, "mousedown", 1))
    used = product.cpu
    screen.xdotool("mouseup", 1)
    product.wait_for_rest()
    return press + 1000 * (product.cpu - used)


def start(rig: Rig, rounds: int) -> None:
    small, large = "bare pyglet, 640x480", "bare pyglet, 800x600"
    programs: dict[str, tuple[Callable[[], Program], str]] = {
        small: (partial(rig.pyglet, SVGA.size, rig.desktop), small),
        "pygame-ce": (partial(rig.pygame, rig.desktop), small),
        "retro": (rig.retro, small),
        "retro --audio none": (partial(rig.retro, "--audio", "none"), small),
        "retro tanks": (partial(rig.retro, "tanks"), small),
        large: (partial(rig.pyglet, HIGH_COLOUR.size, rig.desktop), large),
        "retro bluered": (partial(rig.retro, "bluered"), large),
    }
    waits, work, peaks = defaultdict(list), defaultdict(list), defaultdict(list)
    for number in range(-1, rounds):  # the first only compiles, and fills the caches
        for name, (run, _) in programs.items():
            began = time.perf_counter()
            program = run()
            waits[name].append(1000 * (first_frame(rig.desktop) - began))
            work[name].append(1000 * program.cpu)
            if number == 0:
                time.sleep(3)  # by when the sound is open and the title's music plays
                peaks[name].append(megabytes(program.pid, "HWM"))
            rig.end(program)
    for title, unit, figures in (
        ("Start to first frame", "ms", {name: median(waits[name][1:]) for name in programs}),
        ("CPU until then", "ms", {name: median(work[name][1:]) for name in programs}),
        ("Peak memory", "MB", {name: median(peaks[name]) for name in programs}),
    ):
        print(f"{title}, against bare pyglet")
        for name, (_, peer) in programs.items():
            target = 1.4 if unit == "MB" else 1.1
            _row(name, figures[name], unit, figures[peer], target if "retro" in name else None)


def idle(rig: Rig, _rounds: int) -> None:
    """All at once, each window over the last, and after any music has played to its end."""
    programs = {}
    for name, (command, keys) in STILL_SCREENS.items():
        before = rig.desktop.xdotool("getwindowfocus")
        words = [rig.battle if word == "BATTLE" else word for word in command.split()]
        programs[name] = rig.retro(*words)
        until(lambda: rig.desktop.xdotool("getwindowfocus") != before)  # noqa: B023
        rig.desktop.xdotool("key", "--delay", 300, "shift", *keys.split())
    for program in programs.values():
        program.wait_for_rest(1.5)
    used = {name: program.cpu for name, program in programs.items()}
    time.sleep(IDLE_SECONDS)
    print("Idle with sound on, at most 0.3% of a core")
    for name, program in programs.items():
        print(f"  {name:42}{100 * (program.cpu - used[name]) / IDLE_SECONDS:8.3f} %")
    for program in programs.values():
        program.kill()
        assert not (complaint := program.communicate()[1]), complaint  # such as no sound
    until(lambda: not lit(rig.desktop))


def games(rig: Rig, _rounds: int) -> None:
    program = rig.desktop.python("tools.bench.speed.games", XDG_DATA_HOME=str(rig.home()))
    lines, errors = program.communicate()
    assert not program.returncode, errors
    actions, memory, peak = zip(
        *(map(float, line.split()) for line in lines.splitlines()), strict=True
    )
    print(f"Memory over {len(memory)} games, {sum(actions):.0f} actions in all")
    _row("after 5", memory[4], "MB", memory[4])
    _row("after 50", memory[-1], "MB", memory[4], 1.05)
    _row("at its peak", peak[-1], "MB", memory[4])


def main() -> None:
    parts = {part.__name__: part for part in (clicks, pointing, full, start, idle, games)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--scale", type=int, default=1, help="of every window")
    args = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sound = stack.enter_context(recording()).environment
        screen = stack.enter_context(desktop((1024 * args.scale, 768 * args.scale)))
        rig = Rig(screen, folder, sound, args.scale)
        for name in [args.only] if args.only else parts:
            parts[name](rig, args.rounds)
            print(f"  load average {os.getloadavg()[0]:.1f}", flush=True)


if __name__ == "__main__":
    main()
