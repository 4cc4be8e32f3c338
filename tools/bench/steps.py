"""The longest step of each kind of slow work: `python -m tools.bench.steps`.

A host with no threads can do nothing else during a step. Figures are processor time.
"""

import gc
import io
import tempfile
import time
import wave
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TypeVar

from PIL import Image

from retro.bluered.advice.analyst import BoardAnalyst
from retro.bluered.advice.outlook import gold_ending
from retro.bluered.game import BlueRed
from retro.machine.sound.importer import slot_voc
from retro.play.analyst import Analyst
from retro.play.game import AnyGame
from retro.play.record import write_record
from retro.play.review import review
from retro.play.savefile import loading_game, pack_game
from retro.play.screens.replay_screen import landmarks_of
from retro.play.turn_loop import Seat, TurnLoop
from retro.storage.home import Home
from retro.tanks.advice.analyst import BattleAnalyst
from retro.tanks.advice.danger import Danger
from retro.tanks.computer_setup import computer_setup
from retro.tanks.game import Battle, drawn_land
from retro.tanks.quick_battle import edition_regions, mirrored_opening
from retro.tanks.rules.army import DEFAULT_COUNTS
from retro.tanks.rules.land import SIDES
from retro.tanks.rules.setup import Setup
from retro.tiles.names import TILES
from retro.work import Work
from retro.workshop.importing.pack import pack
from retro.workshop.importing.plan import Plan
from tools.bench.largest import LARGEST_ARMY, largest_battle

T = TypeVar("T")
_steps: dict[str, list[float]] = defaultdict(list)


def timed(name: str, work: Work[T]) -> T:
    while True:
        start = time.thread_time()
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            _steps[name].append(time.thread_time() - start)


def play(name: str, game: AnyGame, turns: int) -> None:
    loop = TurnLoop(game)
    while loop.seat is Seat.COMPUTER and game.turns < turns:
        if (action := loop.next_action()) is not None:
            loop.play(action)
            continue
        loop.follow(timed(f"{name}: expert's turn", loop.ask()))
        timed(f"{name}: hint", game.thinking("hard"))
        if isinstance(game, Battle):
            timed(f"{name}: danger", Danger(game.position, game.dice["blue"]).threats())
        else:
            timed(f"{name}: gold warning", gold_ending(game.position))


def go_over(game: AnyGame, analyst: Analyst, folder: Path) -> None:
    timed(f"{game.title}: debrief", review(game, analyst))
    timed("A replay's landmarks", landmarks_of(game, analyst))
    for name, data in (("GAME.SAV", pack_game(game)), ("GAME.REC", write_record(game))):
        (folder / name).write_bytes(data)
        timed("Loading a game", loading_game(folder / name, [type(game)]))


def games(folder: Path) -> None:
    for seed in range(2):
        battle, board = (kind.between(("expert", "expert"), seed) for kind in (Battle, BlueRed))
        play(battle.title, battle, 40)
        play(board.title, board, 40)
        timed("Setup", computer_setup(Setup("blue", drawn_land(seed), DEFAULT_COUNTS), "expert", 1))
        timed("Setup", mirrored_opening(edition_regions(True), "long", seed))
    assert isinstance(battle, Battle)
    go_over(battle, BattleAnalyst(battle.dice), folder)
    go_over(board, BoardAnalyst(), folder)


def largest() -> None:
    name, land = "99 of everything", drawn_land(0)
    for side in SIDES:
        timed(f"{name}: setup", computer_setup(Setup(side, land, LARGEST_ARMY.counts), "expert", 0))
    play(name, largest_battle("expert", 0), 2)


def files(folder: Path) -> None:
    (art := folder / "art").mkdir()
    for name in TILES:
        Image.frombytes("RGB", (256, 256), Random(name).randbytes(3 << 16)).save(
            art / f"{name}.png"
        )
    plan = timed("Importing 256-pixel pictures", Plan(Home(folder / "home")).add([art]))
    timed("Writing a tile set", plan.install())
    timed("Packing a tile set", pack(plan.items[0].path, []))
    for seconds in (2, 120):
        with wave.open(file := io.BytesIO(), "wb") as sound:
            sound.setparams((2, 2, 44_100, 0, "NONE", ""))
            sound.writeframes(Random(0).randbytes(4 * 44_100 * seconds))
        timed(f"Converting {seconds} s of sound", slot_voc(file.getvalue(), "TITLE"))


def main() -> None:
    for module in ("retro.tanks.computer.expert", "retro.bluered.computer"):
        import_module(module)
    Image.init()
    gc.freeze()  # as the game does
    with tempfile.TemporaryDirectory() as folder:
        games(Path(folder))
        largest()
        files(Path(folder))
    for name, steps in sorted(_steps.items()):
        print(f"{name}: {len(steps):,} steps, the longest {1000 * max(steps):.0f} ms")


if __name__ == "__main__":
    main()
