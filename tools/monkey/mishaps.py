"""A disk that fails at random, a second copy of the program, and errands with much to lose."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

from PIL import Image

from retro.bluered.game import BlueRed
from retro.bluered.scenarios import library
from retro.bluered.screens.school.lists import begin
from retro.formats import gif
from retro.launcher.screen import Launcher
from retro.machine.events import Drop, Key, Motion, Press, Release
from retro.play.savefile import pack_game
from retro.play.scenario import PUZZLE
from retro.storage.files import has_bytes
from retro.storage.home import shipped
from retro.tanks.scenarios.library import load_scenario, shipped_puzzles
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.menus import main_menu
from retro.ui.desk import Desk
from tools.monkey.disk import FailingDisk, Fault
from tools.monkey.kept_files import KeptFiles

Errand = Iterator[Callable[[], object]]
"""Each input or tick in turn. The next is chosen once the last has been done."""

_FAULT_A_STEP = 0.025
_RECOVERY_A_GESTURE, _SWITCH_A_GESTURE, _UPDATE_A_GESTURE = 0.2, 0.05, 0.01
_PACK = "PAINTED"
_SAVE = "MYWAR.SAV"


def _tank_puzzle(desk: Desk, random: Random) -> None:
    main_menu.start(desk)
    desk.pop()  # the title
    flow.open_scenario(desk, load_scenario(random.choice(shipped_puzzles()[:4])))


def _board_puzzle(desk: Desk, random: Random) -> None:
    begin(desk, library.load_scenario(random.choice(library.shipped_of(PUZZLE)[:4])))


_PUZZLES = (_tank_puzzle, _board_puzzle)


class Mishaps:
    """It has chance of its own, which the seed decides too."""

    def __init__(self, disk: FailingDisk, files: KeptFiles, downloads: Path, seed: int) -> None:
        self._disk, self._files, self._pack = disk, files, downloads / _PACK
        self._random = Random(f"mishaps {seed}")
        self._copy = 0
        disk.before_step = self._perhaps_fail

    def _perhaps_fail(self) -> None:
        if not self._disk.fault and self._random.random() < _FAULT_A_STEP:
            self._disk.fault = self._random.choice([*Fault])

    def _perhaps_recover(self) -> None:
        if self._random.random() < _RECOVERY_A_GESTURE:
            self._disk.fault = None

    def choose_copy(self, desks: Sequence[Desk]) -> Desk:
        """Between two gestures, the disk may recover, and the monkey may change windows."""
        self._perhaps_recover()
        if self._random.random() < _SWITCH_A_GESTURE:
            self._copy = (self._copy + 1) % len(desks)
        return desks[self._copy]

    def perhaps_update(self, desk: Desk) -> Errand:
        """Drop a pack whose tiles, sound and game all have the names of the player's own."""
        if self._random.random() >= _UPDATE_A_GESTURE:
            return
        own_game, save = self._game(), desk.home.path("saves", _SAVE)
        with self._disk.spared():
            self._pack.mkdir(exist_ok=True)
            for folder, name, make in (
                (f"gifsets/{_PACK}", "PLAIN.GIF", self._tile),
                (f"gifsets/{_PACK}", "WATER.GIF", self._tile),
                ("voc", "FIRE.VOC", self._sound),
            ):
                self._files.put(folder, name, make())
                (self._pack / name).write_bytes(make())
            desk.home.write("saves", _SAVE, own_game)
            (self._pack / _SAVE).write_bytes(self._game())
        yield partial(desk.handle, Drop((self._pack,)))
        yield desk.tick
        for at in [w.rect.centre for s in desk.stack[-1:] for w in s.widgets if w.name == "Update"]:
            yield from (partial(desk.handle, e) for e in (Motion(at), Press(at), Release(at)))
        yield desk.tick
        if not has_bytes(save, own_game):
            raise AssertionError(f"the player's own {_SAVE} was lost")

    def win_a_medal(self, desk: Desk, wait: Callable[[], object]) -> Errand:
        """By watching a puzzle's solution, since random input wins none."""
        desk.push(Launcher(desk))
        yield partial(self._random.choice(_PUZZLES), desk, self._random)
        screen = desk.top
        yield from [wait] * 10
        yield from (partial(desk.handle, Key(key)) for key in ("h", "tab", "enter"))
        for _ in range(200):
            if screen in desk.stack:
                self._perhaps_recover()
                yield wait

    def _tile(self) -> bytes:
        return gif.encode(Image.new("RGB", (24, 24), tuple(self._random.randbytes(3))))

    def _sound(self) -> bytes:
        voc = (shipped("voc") / "CLICK.VOC").read_bytes()
        return voc[:-9] + self._random.randbytes(8) + voc[-1:]  # its last samples

    def _game(self) -> bytes:
        return pack_game(BlueRed.between(("easy", "easy"), self._random.getrandbits(32)))
