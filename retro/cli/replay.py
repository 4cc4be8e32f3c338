"""`retro replay`."""

import json
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from retro.cli.options import check_outputs, is_same_file, run_settings, warn, write_output
from retro.errors import Refused
from retro.launcher.games import GAMES
from retro.play.game import AnyGame
from retro.play.record import write_record
from retro.play.savefile import load_game, loading_game
from retro.plurals import counted
from retro.storage.files import write_file

if TYPE_CHECKING:
    from retro.play.screens.game_display import GameDisplay
    from retro.ui.desk import Desk

_QUIET_SECONDS = 0.5


def replay(args: Namespace) -> None:
    if args.watch and not (args.rec or args.png or args.gif or args.json):
        from retro.cli.play import open_with_game

        open_with_game(args, args.file, loading_game(args.file, GAMES), _tell_and_watch)
        return
    game = load_game(args.file, GAMES)
    check_outputs(args.rec, args.png, args.gif)
    for target in filter(None, (args.png, args.gif)):
        if is_same_file(args.file, target):
            raise Refused(f"{target}: is the game itself, and was left as it is. Name another file")
    if args.rec:
        write_output(args.file, args.rec, write_record(game))
    if args.png:
        write_file(args.png, _still_screen(args, game).desk.render(bare=True).png())
    if args.gif:
        from retro.play.screens.replay_gif import replay_gif

        with _showing_progress(f"drawing {args.gif.name}") as progress:
            animation = replay_gif(_still_screen(args, game), progress)
        write_file(args.gif, animation)
    if args.json:
        print(json.dumps(game.state(), indent=1))
    else:
        _print_standing(game)
    if args.watch:
        from retro.cli.play import open_window

        open_window(args, partial(_watch, game=game))


@contextmanager
def _showing_progress(doing: str) -> Iterator[Callable[[float], None]]:
    """Gives the function to tell the share done, which prints a line for each fifth."""
    start, shown = time.monotonic(), 0

    def tell(share: float) -> None:
        nonlocal shown
        percent = int(100 * share) // 20 * 20
        if percent > shown and time.monotonic() - start > _QUIET_SECONDS:
            shown = percent
            warn(f"{doing}: {percent}%")

    yield tell
    if shown:
        warn(f"{doing}: done")


def _print_standing(game: AnyGame) -> None:
    actions = counted(game.length, "action")
    print(f"{game.title}, after {actions}: {game.standing}", *game.summary(), sep="\n")


def _watch(desk: "Desk", game: AnyGame) -> None:
    from retro.play.screens.replay_screen import ReplayScreen

    desk.push(ReplayScreen(desk.openers.display(desk, game)))


def _tell_and_watch(desk: "Desk", game: AnyGame) -> None:
    _print_standing(game)
    _watch(desk, game)


def _still_screen(args: Namespace, game: AnyGame) -> "GameDisplay[Any]":
    """The game's screen on a desk that is never given time, so nothing plays on."""
    from retro.launcher.desk import new_desk
    from retro.machine.host import MemoryHost
    from retro.tiles.tileset import find_set

    home, settings = run_settings(args)
    for problem in settings.problems:
        warn(problem)
    settings.override("aids", "no")
    desk = new_desk(home, settings, MemoryHost())
    if args.gifset:
        find_set(home, args.gifset)
        desk.tiles.any_edition = True
    screen: GameDisplay[Any] = desk.openers.display(desk, game)
    screen.in_play = True
    screen.jump_to(game.length)
    desk.push(screen)
    return screen
