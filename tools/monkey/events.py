"""Random clicks, keys, drags and drops. After them, the way out must be open and no game lost."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from unittest import mock

from retro.launcher.drops import take_drop
from retro.launcher.screen import Launcher
from retro.machine.clock import StoppedClock
from retro.machine.events import Close, Drop, Event, Key, Motion, Press, Release, Typed, Wheel
from retro.machine.geometry import Point
from retro.storage.home import Home
from retro.storage.settings import CHOICES, Settings
from retro.ui.desk import Desk
from retro.ui.dialogs import Dialog
from retro.ui.hotkeys import HOTKEYS
from retro.ui.tile_watcher import TileWatcher
from retro.workshop.browser import FileBrowser
from tools.monkey.friend import CODES, Friend
from tools.monkey.kept_games import KeptGames
from tools.monkey.starts import starts, things_to_drop

_STARTS_A_VISIT, _EVENTS_A_START = 5, 400
EVENTS_A_VISIT = _STARTS_A_VISIT * _EVENTS_A_START

_KEYS = [
    *"1234567qefuchotxpnradzwsvmbgyl",
    *["up", "down", "left", "right", "tab", "enter"] * 4,
    *["space", "shift+tab", "shift+enter", "pageup", "pagedown", "home", "end", "backspace"],
    *["delete", "f7", "ctrl+z", "ctrl+t", "ctrl+c", "ctrl+v"],
]
_WAYS_OUT = ("Don't save", "Lose it", "Abandon", "Quit", "QUIT GAME", "Cancel", "Close")
_WAYS_ON = (
    *("Main Menu", "Main menu", "Ready", "Back", "Hang up", "Leave", "Editor"),
    *("Campaign", "Scenarios", "Decline"),
)
_DEEPER = (
    *("Tank Regime", "Game Menu", "Begin game", "Auto place", "Done", "Ready", "Watch replay"),
    *("BLUE vs RED", "SOLDIER", "EARL", "DUKE", "KING", "More", "Workshop", "Map Editor"),
    *("sticker", "TO BATTLE!", "Debrief", "Show", "Better", "graph", "Begin by mail"),
    *("Accept", "Begin", "Truce", "Resign", "Last turn", "Paste", "Dial", "sheet"),
)


def _click(at: Point, right: bool = False) -> list[Event]:
    return [Motion(at), Press(at, right), Release(at)]


def _gesture(desk: Desk, random: Random, drops: list[Path]) -> list[Event]:
    def somewhere() -> Point:
        """Mostly on a widget, since a blind click seldom gets past the menus."""
        rect, widgets = desk.mode.rect, desk.top.widgets
        deeper = [widget for widget in widgets if widget.name in (*_DEEPER, "board", "list")]
        staying = [widget for widget in widgets if widget.name not in _WAYS_OUT]
        if pool := random.choice([deeper, deeper, staying, staying, widgets, []]):
            rect = random.choice(pool).rect
        return random.randrange(rect.x, rect.right), random.randrange(rect.y, rect.bottom)

    luck = random.random()
    if luck < 0.40:
        return _click(somewhere(), right=random.random() < 0.1)
    if luck < 0.45:
        return [Press(somewhere()), Motion(somewhere()), Motion(somewhere()), Release(somewhere())]
    if luck < 0.90:
        key = random.choice(_KEYS)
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


def _ways_out(desk: Desk, by_mouse: bool) -> Iterator[Event]:
    for _ in range(60):
        if not desk.stack:
            return
        widgets = {widget.name: widget for widget in desk.top.widgets}
        way = next((widgets[name] for name in (*_WAYS_OUT, *_WAYS_ON) if name in widgets), None)
        if way is None and isinstance(desk.top, Dialog):
            way = desk.top.widgets[-1]
        if by_mouse:
            yield from _click(way.rect.centre if way else (1, 1))
        elif way and desk.top.overlay:
            yield Key("enter" if way is desk.top.focused else "tab")
        else:
            yield Key("escape")
    raise AssertionError(f"no way out of {[type(screen).__name__ for screen in desk.stack]}")


def visit(folder: Path, seed: int) -> Counter[str]:
    """One player's visit, from an empty folder. Returns how many events each screen had."""
    friend, go = Friend(), FileBrowser.go

    def go_within(browser: FileBrowser, place: Path | None) -> None:
        go(browser, place if place is None or place.is_relative_to(folder) else folder)

    # The monkey touches no other folder and no network, and its seed decides all chance.
    with (
        mock.patch.dict(os.environ, HOME=str(folder), USERPROFILE=str(folder)),
        mock.patch.object(FileBrowser, "go", go_within),
        mock.patch("retro.friends.link.Link", friend.link),
        mock.patch("os.urandom", Random(seed).randbytes),
    ):
        return _visit(folder, seed, friend)


def _visit(folder: Path, seed: int, friend: Friend) -> Counter[str]:
    random, clock, home = Random(seed), StoppedClock(), Home(folder / "home")
    drops = things_to_drop(folder / "Downloads", friend)
    settings = Settings(home)
    settings.edition, settings.level = CHOICES["edition"][seed % 2], "easy"
    desk = Desk(home, settings, clock)
    desk.on_drop, desk.watcher = take_drop, TileWatcher(desk)
    seen: Counter[str] = Counter()
    games, openers = KeptGames(desk), starts(desk, random, folder / "Downloads")
    for number in range(_STARTS_A_VISIT):
        desk.clipboard.copy(random.choice([*CODES, "9-wrong-code"]))
        while seen.total() < (number + 1) * _EVENTS_A_START:
            if not desk.stack:
                desk.push(Launcher(desk))
                openers[(seed * _STARTS_A_VISIT + number) % len(openers)]()
            screen = desk.top
            for event in _gesture(desk, random, drops):
                games.handle(event)
                seen[type(screen).__name__] += 1
            friend.answer_letter(desk.clipboard)
            for _ in range(random.choice([0, 0, 1, 4])):
                clock.time += random.choice([0.03, 0.3, 1])
                desk.tick()
            if desk.stack and (desk.top is not screen or random.random() < 0.4):
                desk.render()
        for event in _ways_out(desk, by_mouse=random.random() < 0.5):
            clock.time += 0.2
            games.handle(event)
        games.check()
    return seen
