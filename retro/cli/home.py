"""`retro paths` and `retro edition`."""

from argparse import Namespace

from retro.cli.options import run_settings, warn
from retro.storage.home import FOLDERS, Home, shipped


def edition(args: Namespace) -> None:
    _, settings = run_settings(args)
    for problem in settings.problems:
        warn(problem)
    if args.new_edition:
        settings.change("edition", args.new_edition)
    print(settings.edition)


def show_paths(args: Namespace) -> None:
    print(f"player's folder: {Home(args.home).root}")
    for subfolder in FOLDERS:
        print(f"shipped {subfolder}: {shipped(subfolder)}")
