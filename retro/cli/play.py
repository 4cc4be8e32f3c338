"""`retro`, `retro tanks` and `retro bluered`: the commands that open the window."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from retro.catalogue import TANK_REGIME
from retro.cli.options import run_settings
from retro.errors import Refused
from retro.games import DESCRIPTIONS
from retro.host.audio import open_output
from retro.host.window.desktop import DesktopHost
from retro.launcher.desk import new_desk
from retro.play.game import AnyGame
from retro.play.rng import fresh_seed
from retro.tiles.tileset import find_set
from retro.ui.desk import Desk
from retro.ui.tiles.watcher import TileWatcher
from retro.work import Work, finish


def launcher(args: Namespace) -> None:
    from retro.launcher.screen import Launcher

    open_window(args, lambda desk: desk.push(Launcher(desk)))


def tanks(args: Namespace) -> None:
    from retro.tanks.screens.menus.main_menu import start

    if not args.load:  # the title does without the rules
        open_window(args, lambda desk: start(desk, args.seed, args.level))
        return
    kinds = DESCRIPTIONS[TANK_REGIME.word].phases()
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
    from retro.play.savefile import loading_game

    seed = fresh_seed() if args.seed is None else args.seed

    def load() -> Work[AnyGame]:
        game = yield from loading_game(args.load, kinds, seed)
        if args.level:
            game.set_level(args.level)
        return game

    open_with_game(args, args.load, load(), begin)


def open_with_game(
    args: Namespace,
    path: Path,
    load: Work[AnyGame],
    begin: Callable[[Desk, Any], object],
) -> None:
    """A short game is read before the window opens, and a long one in it, with its progress."""
    from retro.ui.dialogs.loading import LoadingScreen, is_slow_to_read

    refusals: list[Refused] = []

    def loaded(desk: Desk, game: AnyGame | Refused) -> None:
        try:
            if isinstance(game, Refused):
                raise game
            begin(desk, game)
        except Refused as error:
            refusals.append(error)
            desk.quit()

    if is_slow_to_read(path):
        name = path.name
        open_window(args, lambda desk: LoadingScreen(desk).show(name, load, partial(loaded, desk)))
    else:
        game = finish(load)
        open_window(args, lambda desk: begin(desk, game))
    if refusals:
        raise refusals[0]


def open_window(args: Namespace, begin: Callable[[Desk], object]) -> None:
    home, settings = run_settings(args)
    if args.gifset:
        find_set(home, args.gifset)
    home.make_folders()
    host = DesktopHost(open_output(args.audio))
    desk = new_desk(home, settings, host)
    desk.watcher = TileWatcher(desk)
    try:
        begin(desk)
        desk.report("Settings", settings.problems)
        from retro.host.window.opening import run

        run(desk, host)
    except Refused:
        raise
    except Exception as error:
        from retro.storage.crash import log_crash

        raise Refused(log_crash(home, error)) from error
