"""Starting the product and its peers in the same way, and the battle that they are judged on."""

import time
from itertools import count
from pathlib import Path

from retro.machine.geometry import Size
from retro.play.savefile import pack_game
from retro.storage.home import shipped
from retro.tanks.game import Battle
from retro.tanks.mapfile import load_map
from retro.tanks.rules import Position, Roll
from retro.tanks.rules.army import MOST
from retro.tanks.rules.land import (
    FACING_ENEMY,
    HOME_ROWS,
    SIDES,
    TANKS,
    Kind,
    Piece,
    Square,
    Terrain,
    squares_in,
)
from tools.bench.speed.desktop import Desktop, Program, until


def crowded_battle() -> Battle:
    """198 tanks a side, which is the most there can be. They fill the top rows of each region."""
    land = load_map(shipped("saves") / "FARMS.MAP").land
    land = "".join(Terrain.PLAIN.value if at < 200 else kind for at, kind in enumerate(land)) * 3
    pieces: dict[Square, Piece] = {}
    for side in SIDES:
        tanks = [Piece(side, kind, FACING_ENEMY[side]) for kind in TANKS] * MOST
        army = [*tanks, Piece(side, Kind.CAPITAL)]
        pieces.update(zip(squares_in(HOME_ROWS[side]), army, strict=False))
    game = Battle(Position(land, pieces, {side: dict.fromkeys(TANKS, 0) for side in SIDES}), 1)
    game.play(Roll(9))
    return game


class Rig:
    def __init__(self, desktop: Desktop, folder: Path, sound: dict[str, str], scale: int) -> None:
        self.desktop, self.scale = desktop, scale
        self.battle = folder / "CROWD.SAV"
        self.battle.write_bytes(pack_game(crowded_battle()))
        self._homes = (folder / f"home{number}" for number in count())
        # As installed, every module is compiled already.
        desktop.environment |= {**sound, "PYTHONPYCACHEPREFIX": str(folder / "compiled")}
        for name in ("PYTHONDONTWRITEBYTECODE", "RETRO_HOME"):
            desktop.environment.pop(name, None)

    def retro(self, *words: object) -> Program:
        return self.desktop.python(
            "retro", *words, "--scale", self.scale, XDG_DATA_HOME=str(self.home())
        )

    def home(self) -> Path:
        return next(self._homes)

    def pygame(self, screen: Desktop) -> Program:
        return screen.python(
            "tools.bench.speed.peer_pygame", self.scale, SDL_VIDEO_WINDOW_POS="0,0"
        )

    def pyglet(self, size: Size, screen: Desktop) -> Program:
        return screen.python("tools.bench.speed.peer_pyglet", *size, self.scale)

    def end(self, program: Program) -> None:
        program.end()
        until(lambda: not lit(self.desktop))


def lit(screen: Desktop) -> bool:
    return bool(screen.rows(240, 241).strip(b"\0\xff"))


def first_frame(screen: Desktop) -> float:
    """The moment at which a window has drawn on the middle of the screen."""
    until(lambda: lit(screen), pause=0.001)
    return time.perf_counter()


def tell(program: Program) -> None:
    print(file=program.stdin, flush=True)
