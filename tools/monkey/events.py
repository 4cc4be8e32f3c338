"""A visit of random input. After it, the way out must be open and nothing lost."""

import os
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from unittest import mock

from retro.launcher.desk import new_desk
from retro.launcher.screen import Launcher
from retro.machine.host import MemoryHost
from retro.storage.home import Home
from retro.storage.settings import CHOICES, Settings
from retro.ui.desk import Desk
from retro.ui.tiles.watcher import TileWatcher
from retro.workshop.screens.browser import FileBrowser
from tools.monkey.curiosity import Curiosity
from tools.monkey.disk import FailingDisk
from tools.monkey.friend import CODES, Friend
from tools.monkey.gestures import gesture, ways_out
from tools.monkey.kept_files import KeptFiles
from tools.monkey.kept_games import KeptGames
from tools.monkey.kept_medals import KeptMedals
from tools.monkey.mishaps import Errand, Mishaps
from tools.monkey.starts import starts, things_to_drop

_STARTS_A_VISIT, _EVENTS_A_START = 5, 400
EVENTS_A_VISIT = _STARTS_A_VISIT * _EVENTS_A_START


def visit(
    folder: Path, seed: int, mishaps: bool = False, curiosity: Curiosity | None = None
) -> Counter[str]:
    """One player's visit, from an empty folder. Returns how many events each screen had.

    With `mishaps`, the disk fails at random, and two copies of the program share the folder.
    Visits that share a `curiosity` go on exploring where the last left off.
    """
    friend, go = Friend(), FileBrowser.go

    def go_within(browser: FileBrowser, place: Path | None) -> None:
        go(browser, place if place is None or place.is_relative_to(folder) else folder)

    # The monkey touches no other folder and no network, and its seed decides all chance.
    with (
        mock.patch.dict(os.environ, HOME=str(folder), USERPROFILE=str(folder)),
        mock.patch.object(FileBrowser, "go", go_within),
        mock.patch("retro.friends.transport.link.Link", friend.link),
        mock.patch("os.urandom", Random(seed).randbytes),
    ):
        return _Visit(folder, seed, friend, mishaps, curiosity or Curiosity()).run()


class _BusyHost(MemoryHost):
    """While it is `busy`, jobs wait, so that input meets progress boxes and unfinished answers."""

    def __init__(self) -> None:
        super().__init__()
        self.busy = False
        self._waiting: list[Callable[[], bool]] = []

    def work(self, step: Callable[[], bool]) -> None:
        if self.busy:
            self._waiting.append(step)
        else:
            super().work(step)

    def catch_up(self) -> None:
        self.busy = False
        while self._waiting:
            self.work(self._waiting.pop(0))


class _Visit:
    """The monkey goes to and fro between the running copies of the program."""

    def __init__(
        self, folder: Path, seed: int, friend: Friend, mishaps: bool, curiosity: Curiosity
    ) -> None:
        self._seed, self._friend, self._downloads = seed, friend, folder / "Downloads"
        self._random, self._curiosity = Random(seed), curiosity
        self._hosts: dict[Desk, _BusyHost] = {}
        self._drops = things_to_drop(self._downloads, friend)
        self._desks = [self._start_copy(Home(folder / "home")) for _ in range(1 + mishaps)]
        self._disk = FailingDisk(folder / "home")
        self._games = KeptGames(self._desks, self._disk)
        self._files = KeptFiles(self._desks[0].home)
        self._medals = KeptMedals(self._desks, self._disk, self._games)
        self._mishaps = Mishaps(self._disk, self._files, self._downloads, seed) if mishaps else None
        self._seen: Counter[str] = Counter()

    def _start_copy(self, home: Home) -> Desk:
        settings = Settings(home)
        settings.edition, settings.level = CHOICES["edition"][self._seed % 2], "easy"
        desk = new_desk(home, settings, host := _BusyHost())
        self._hosts[desk] = host
        desk.watcher = TileWatcher(desk)
        return desk

    def run(self) -> Counter[str]:
        with self._disk.in_use():
            for number in range(_STARTS_A_VISIT):
                if self._mishaps:
                    self._do_all(self._mishaps.win_a_medal(self._desks[0], partial(self._wait, 1)))
                    self._leave()
                self._play(number)
                self._leave()
                self._disk.fault = None
                with self._disk.spared():
                    for kept in (self._games, self._files, self._medals):
                        kept.check()
        return self._seen

    def _play(self, number: int) -> None:
        code = self._random.choice([*CODES, "9-wrong-code"])
        for desk in self._desks:
            desk.host.copy(code)
        while self._seen.total() < (number + 1) * _EVENTS_A_START:
            desk = self._mishaps.choose_copy(self._desks) if self._mishaps else self._desks[0]
            if not desk.stack:
                desk.host.live_games = desk.host.shares_folder = True  # it may have been a tab
                desk.push(Launcher(desk))
                openers = starts(desk, self._random, self._downloads)
                opener = openers[(self._seed * _STARTS_A_VISIT + number) % len(openers)]
                with self._disk.spared():
                    self._do(opener)
            if self._mishaps:
                self._do_all(self._mishaps.perhaps_update(desk))
            self._hosts[desk].busy = busy = self._random.random() < 0.1
            for _ in range(3 if busy else 1):
                if desk.stack:
                    self._gesture(desk)
            if busy:
                self._do(self._hosts[desk].catch_up)
                self._do(desk.tick)

    def _gesture(self, desk: Desk) -> None:
        screen, random = desk.top, self._random
        for event in gesture(desk, random, self._drops, self._curiosity):
            self._do(partial(desk.handle, event))
            self._seen[type(screen).__name__] += 1
        self._friend.answer_letter(self._hosts[desk])
        for _ in range(random.choice([0, 0, 1, 4])):
            self._do(partial(self._wait, random.choice([0.03, 0.3, 1])))
        if desk.stack:
            self._curiosity.see(desk.top)
            if desk.top is not screen or random.random() < 0.4:
                desk.render()

    def _leave(self) -> None:
        for desk in self._desks:
            for event in ways_out(desk, by_mouse=self._random.random() < 0.5):
                self._pass_time(0.2)
                self._do(partial(desk.handle, event))

    def _pass_time(self, seconds: float) -> None:
        for host in self._hosts.values():
            host.time += seconds

    def _wait(self, seconds: float) -> None:
        self._pass_time(seconds)
        for desk in self._desks:
            desk.tick()

    def _do_all(self, errand: Errand) -> None:
        for action in errand:
            self._do(action)

    def _do(self, action: Callable[[], object]) -> None:
        with self._medals.watching(), self._games.watching():
            action()
