"""`retro paths`."""

from argparse import Namespace

from retro.storage.home import FOLDERS, Home, shipped


def show(args: Namespace) -> None:
    print(f"player's folder: {Home(args.home).root}")
    for subfolder in FOLDERS:
        print(f"shipped {subfolder}: {shipped(subfolder)}")
