"""`retro`, `retro tanks` and `retro bluered`: the commands that open the window."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from retro.cli.options import run_settings
from retro.errors import Refused
from retro.host.audio import open_output
from retro.host.clock import WallClock
from retro.play.chance import fresh_seed
from retro.play.game import AnyGame
from retro.tiles.tileset import find_set
from retro.ui.desk import Desk
from retro.ui.screen import DeskServices
from retro.ui.tile_watcher import TileWatcher


def launcher(args: Namespace) -> None:
    from retro.launcher.screen import Launcher

    open_window(args, lambda desk: desk.push(Launcher(desk)))


def tanks(args: Namespace) -> None:
    from retro.tanks.screens.menus import start

    if not args.load:  # the title does without the rules
        open_window(args, lambda desk: start(desk, args.seed, args.level))
        return
    from retro.tanks.game import Battle
    from retro.tanks.setup_phase import BattleSetup

    kinds = Battle, BattleSetup
    _open_loaded(args, kinds, lambda desk, game: start(desk, args.seed, args.level, game))


def bluered(args: Namespace) -> None:
    from retro.bluered.game import BlueRed
    from retro.bluered.screens.main_window import start

    def begin(desk: Desk, loaded: BlueRed | None = None) -> None:
        desk.settings.level = args.level or desk.settings.level
        if loaded and loaded.from_record:
            loaded.set_level(desk.settings.level)
        start(desk, args.seed, loaded)

    if args.load:
        _open_loaded(args, [BlueRed], begin)
    else:
        open_window(args, begin)


def _open_loaded(
    args: Namespace, kinds: Sequence[type[AnyGame]], begin: Callable[[Desk, Any], object]
) -> None:
    from retro.play.savefile import load_game

    seed = fresh_seed() if args.seed is None else args.seed

    def load(progress: Callable[[float], object] | None) -> AnyGame:
        game = load_game(args.load, kinds, seed, progress)
        if args.level:
            game.set_level(args.level)
        return game

    open_with_game(args, args.load, load, begin)


def open_with_game(
    args: Namespace,
    path: Path,
    load: Callable[[Callable[[float], object] | None], AnyGame],
    begin: Callable[[Desk, Any], object],
) -> None:
    """A short game is read before the window opens, and a long one in it, with its progress."""
    from retro.ui.loading import LoadingScreen, is_slow_to_read

    refusals: list[Refused] = []

    def loaded(desk: Desk, game: AnyGame | Refused) -> None:
        if isinstance(game, Refused):
            refusals.append(game)
        else:
            begin(desk, game)

    if is_slow_to_read(path):
        name = path.name
        open_window(args, lambda desk: LoadingScreen(desk).show(name, load, partial(loaded, desk)))
    else:
        game = load(None)
        open_window(args, lambda desk: begin(desk, game))
    if refusals:
        raise refusals[0]


def _take_drop(desk: DeskServices, paths: Sequence[Path]) -> None:
    from retro.launcher.drops import take_drop

    take_drop(desk, paths)


def _on_next_change(folder: Path, changed: Callable[[], object]) -> bool:
    from retro.host.folder_changes import on_next_change

    return on_next_change(folder, changed)


def _show_folder(folder: Path) -> None:
    import webbrowser

    # It hands the address to the system, which shows a folder in the file manager.
    webbrowser.open(str(folder) if sys.platform == "win32" else folder.absolute().as_uri())


def open_window(args: Namespace, begin: Callable[[Desk], object]) -> None:
    home, settings = run_settings(args)
    if args.gifset:
        find_set(home, args.gifset)
    home.make_folders()
    clock = WallClock()
    desk = Desk(home, settings, clock, open_output(args.audio))
    desk.on_drop, desk.watcher = _take_drop, TileWatcher(desk, _on_next_change)
    desk.show_folder = lambda folder: clock.in_background(partial(_show_folder, folder))
    try:
        begin(desk)
        desk.report("Settings", settings.problems)
        from retro.host.window import run

        run(desk, clock)
    except Refused:
        raise
    except Exception as error:
        from retro.storage.crash import log_crash

        raise Refused(log_crash(home, error)) from error
    finally:
        desk.sound.close()
