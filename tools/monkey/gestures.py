"""Random clicks, keys, drags and drops, and the inputs that lead out of any screen."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from retro.host.browser.launcher import TabLauncher
from retro.machine.events import (
    Close,
    Drop,
    Event,
    Finger,
    Key,
    Motion,
    Press,
    Release,
    Typed,
    Wheel,
)
from retro.machine.geometry import Point, Rect
from retro.ui.desk import Desk
from retro.ui.dialogs import Dialog
from retro.ui.hotkeys import HOTKEYS
from tools.monkey.curiosity import WAYS_OUT, Curiosity, staying

_KEYS = [
    *"1234567qefuchotxpnradzwsvmbgylijk",
    *["up", "down", "left", "right", "tab", "enter"] * 4,
    *["space", "shift+tab", "shift+enter", "pageup", "pagedown", "home", "end", "backspace"],
    *["delete", "f7", "ctrl+z", "ctrl+t", "ctrl+c", "ctrl+v", "ctrl+y", "ctrl+a", "ctrl+s"],
]
_WAYS_ON = (
    *("Main Menu", "Main menu", "Ready", "Back", "Hang up", "Leave", "Editor"),
    *("Campaign", "Scenarios", "Decline", "Done"),
)


def _click(at: Point, right: bool = False) -> list[Event]:
    return [Motion(at), Press(at, right), Release(at)]


def _point_in(rect: Rect, random: Random) -> Point:
    return random.randrange(rect.x, rect.right), random.randrange(rect.y, rect.bottom)


def gesture(desk: Desk, random: Random, drops: list[Path], curiosity: Curiosity) -> list[Event]:
    widgets, within = desk.top.widgets, staying(desk.top)
    largest = sorted(within, key=lambda widget: widget.rect.width * widget.rect.height)[-1:]

    def somewhere() -> Point:
        """Mostly on a widget, and often on the largest, which is a board, a canvas or a list."""
        pool = random.choice([largest, largest, within, within, widgets, []])
        return _point_in(random.choice(pool).rect if pool else desk.mode.rect, random)

    if within and random.random() < curiosity.share:
        return _click(_point_in(curiosity.pick(desk.top, random).rect, random))
    luck = random.random()
    if luck < 0.04:
        at = somewhere()
        tap = [Finger("down", at), Finger("up", at)]
        slide = [tap[0], Finger("move", end := somewhere()), Finger("up", end)]
        cancelled = [*slide[:2], Finger("cancel", None)]
        return [*random.choice([tap, tap * 2, tap[:1], slide, cancelled])]
    if luck < 0.40:
        return _click(somewhere(), right=random.random() < 0.1)
    if luck < 0.45:
        return [Press(somewhere()), Motion(somewhere()), Motion(somewhere()), Release(somewhere())]
    if luck < 0.90:
        key = random.choice([*_KEYS, *desk.top.keys])
        text = " " if key == "space" else key
        return [Key(key), Typed(text)] if len(text) == 1 else [Key(key)]
    if luck < 0.98:
        loose: list[Event] = [Wheel(random.randint(-3, 3)), Motion(None), Motion(somewhere())]
        loose += [Press(somewhere()), Release(None), Typed(random.choice("ж/.%")), Key("escape")]
        return [random.choice(loose)]
    if luck < 0.994:
        return [Key(random.choice([*HOTKEYS]))]
    if luck > 0.9995:
        return [Close()]
    return [Drop(tuple(random.sample(drops, random.randint(1, 2))), somewhere())]


def ways_out(desk: Desk, by_mouse: bool) -> Iterator[Event]:
    for _ in range(60):
        if not desk.stack:
            return
        if isinstance(desk.top, TabLauncher):  # it has no way out but closing the tab
            yield Close()
            continue
        widgets = {widget.name: widget for widget in desk.top.widgets}
        way = next((widgets[name] for name in (*WAYS_OUT, *_WAYS_ON) if name in widgets), None)
        if way is None and isinstance(desk.top, Dialog):
            way = desk.top.widgets[-1]
        if by_mouse:
            yield from _click(way.rect.centre if way else (1, 1))
        elif way and desk.top.overlay:
            yield Key("enter" if way is desk.top.focused else "tab")
        else:
            yield Key("escape")
    raise AssertionError(f"no way out of {[type(screen).__name__ for screen in desk.stack]}")
