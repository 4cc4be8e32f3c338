"""`python -m tools.pictures` redraws docs/pictures. The pages' other pictures are the tests'."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from retro.cli.main import main as retro
from retro.launcher.desk import new_desk
from retro.launcher.screen import Launcher
from retro.machine.events import Key, Motion, Press, Release
from retro.machine.host import MemoryHost
from retro.play.game import HUMAN
from retro.play.record import write_record
from retro.storage.home import Home, shipped
from retro.storage.settings import Settings
from retro.tanks.game import Battle
from retro.tanks.rules import Roll
from retro.tanks.screens.menus import main_menu
from retro.ui.desk import Desk
from tools import ROOT
from tools.bench.quick import played

FOLDER = ROOT / "docs" / "pictures"
SEED = 29
"""Of a skirmish on a river, which has early shots and gives the debrief a loss to explain."""
ANIMATED_TURNS, POINTED_TURN = 13, 5


def _run(home: Path, *words: str | Path) -> None:
    if status := retro(["--home", str(home), *map(str, words)]):
        raise SystemExit(status)


def _screen(home: Path, start: Callable[[Desk], object], *steps: str | Key) -> bytes:
    """The screen after these steps, each of which is a key or the name of a button to click."""
    host = MemoryHost()
    desk = new_desk(Home(home), Settings(Home(home)), host)

    def settle() -> None:
        desk.render(bare=True)  # a screen starts its background work as it is drawn
        while (due := desk.next_due()) is not None:
            host.time = max(host.time, due)
            desk.tick()

    start(desk)
    settle()
    for step in steps:
        if isinstance(step, Key):
            desk.handle(step)
        else:
            at = {widget.name: widget for widget in desk.top.widgets}[step].rect.centre
            for event in (Motion(at), Press(at), Release(at)):
                desk.handle(event)
        settle()
    return desk.render(bare=True).png()


def _before_roll(game: Battle, turn: int) -> int:
    return [n for n, action in enumerate(game.actions()) if isinstance(action, Roll)][turn - 1]


def _launcher(desk: Desk) -> None:
    desk.push(Launcher(desk))


def redraw(folder: Path, home: Path) -> None:
    """`home` is an empty folder, which stands in for the player's."""
    game = played(Settings.quick_length, ("normal", Settings.quick_level), SEED)
    game.players["blue"] = HUMAN
    record = home / "OPENING.REC"
    record.write_bytes(write_record(game.branch(_before_roll(game, ANIMATED_TURNS + 1))))
    _run(home, "replay", record, "--gif", folder / "battle.gif")
    _run(home, "gifset", "preview", "CLASSIC", home / "tiles.png")
    aiming = partial(main_menu.start, loaded=game.branch(_before_roll(game, POINTED_TURN) + 1))
    pictures = {
        "tiles": (home / "tiles.png").read_bytes(),
        "pointing": _screen(home, aiming, *[Key("tab")] * 4, Key("x")),
        "debrief": _screen(home, partial(main_menu.start, loaded=game), "Debrief"),
        "sounds": _screen(home, _launcher, "Workshop", "Sounds", "EXPLODE"),
    }
    _run(home, "gifset", "new", "MYSET")
    _run(home, "map", "convert", shipped("saves") / "LAKE.MAP", home / "MYMAP.MAP")
    _run(home, "import", home / "MYMAP.MAP", shipped("voc") / "EXPLODE.VOC")
    Settings(Home(home)).change("gifset", "MYSET")
    pictures["share"] = _screen(home, _launcher, "Workshop", "Share")
    for name, data in pictures.items():
        (folder / f"{name}.png").write_bytes(data)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        redraw(FOLDER, Path(scratch))
