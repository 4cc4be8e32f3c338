"""Fifty games of both kinds in turn, in the real window, from the launcher to the ending.

After each it prints the number of actions and its resident megabytes, now and at their peak.
"""

import os
from collections.abc import Generator, Iterator

from retro.bluered.game import BlueRed
from retro.cli.parser import parse
from retro.cli.play import open_window
from retro.launcher.screen import Launcher
from retro.machine.events import Key
from retro.play.screens.game_screen import GameScreen
from retro.tanks.game import Battle
from retro.tanks.rules import Draw
from retro.ui.desk import Desk
from tools.bench.speed.desktop import megabytes

GAMES = 50
LEVELS = "easy", "baseline"
MOST_TURNS = 60


def _play(desk: Desk, seed: int) -> Generator[None, None, int]:
    """Each yield lets the window run."""
    desk.handle(Key("12"[seed % 2]))
    yield
    game = (BlueRed if seed % 2 else Battle).between(LEVELS, seed)
    desk.open_game(game)
    while isinstance(screen := desk.top, GameScreen):
        too_long = isinstance(game, Battle) and game.turns >= MOST_TURNS
        if too_long and game.position.points and not game.position.result:
            screen.play(Draw())
        yield
    assert game.position.result, "a game stopped short of its ending"
    desk.quit_game()
    yield
    return game.length


def _games(desk: Desk) -> Iterator[None]:
    for seed in range(GAMES):
        actions = yield from _play(desk, seed)
        print(actions, *(megabytes(os.getpid(), kind) for kind in ("RSS", "HWM")), flush=True)
    desk.quit()


def _begin(desk: Desk) -> None:
    desk.settings.speed = "instant"
    desk.push(Launcher(desk))
    games = _games(desk)

    def step() -> None:
        next(games, None)
        desk.scheduler.after("games", 0.05, step)

    step()


if __name__ == "__main__":
    open_window(parse(["--scale", "1", "--audio", "none"]), _begin)
