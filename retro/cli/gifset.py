"""`retro gifset new` and `retro gifset preview`."""

import os
from argparse import Namespace

from retro.cli.options import check_outputs, warn
from retro.errors import Refused, naming
from retro.formats.gif import MAX_BYTES
from retro.formats.png import png
from retro.launcher.sheet import tile_sheet
from retro.storage.files import read_file, write_folder
from retro.storage.home import Home, dos_name, listing, shipped
from retro.tiles.convert.paint_sheet import put_sheet
from retro.tiles.names import FALLBACK
from retro.tiles.tileset import find_set


def new(args: Namespace) -> None:
    home = Home(args.home)
    with naming(args.name):
        name = dos_name(args.name)
    folder = home.path("gifsets", name)
    if os.path.lexists(folder):
        raise Refused("already exists, and was left as it is. Choose another name", folder)
    originals = listing(shipped("gifsets") / FALLBACK).values()
    write_folder(folder, {path.name: read_file(path, MAX_BYTES, bytes) for path in originals})
    print(f"{folder}\nPaint over these tiles, then play: retro tanks --gifset {name}")


def preview(args: Namespace) -> None:
    check_outputs(args.target)
    home = Home(args.home)
    folder = find_set(home, args.name).path
    sheet, problems = tile_sheet(home, folder)
    for problem in problems:
        warn(problem)
    to_paint = args.target.with_name(f"{args.target.stem}-paint.png")
    changes = put_sheet(home, folder, to_paint)
    changes[args.target] = png(sheet)
    changes.apply()
    print(f"wrote {args.target}")
    print(f"wrote {to_paint}, to paint over and drop on the game")
