"""What is wrong with a set's files, in words for the window, which name no command."""

import os
from pathlib import Path

from retro.errors import Refused
from retro.formats.gif import MAX_BYTES
from retro.storage.files import read_file
from retro.storage.home import listing, shipped
from retro.tiles import about
from retro.tiles.contest import NeedsConverting, judge
from retro.tiles.names import SUFFIXES, TILES
from retro.tiles.tileset import tile_file


def is_shipped(folder: Path) -> bool:
    return os.path.realpath(folder.parent) == os.path.realpath(shipped("gifsets"))


def fault_in(data: bytes, name: str) -> str:
    """Why the game would refuse these bytes as that tile. Empty if it would not."""
    try:
        judge(data, Path(name), TILES[name].size)
    except NeedsConverting as error:
        return error.cause
    except Refused as error:
        return error.reason
    return ""


def refused_tiles(folder: Path) -> dict[str, str]:
    """For each tile whose file the game refuses: the file's name and the cause."""
    files, faults = listing(folder), {}
    for name in TILES:
        if path := tile_file(files, name):
            try:
                fault = fault_in(read_file(path, MAX_BYTES, bytes), name)
            except Refused as error:
                fault = error.reason
            if fault:
                faults[name] = f"{path.name} {fault}"
    return faults


def tile_named(file_name: str) -> str | None:
    """The tile that a picture file is named for. Windows may hide a second suffix."""
    stem, *suffixes = file_name.upper().split(".")
    known = suffixes and all(f".{suffix}" in SUFFIXES for suffix in suffixes)
    return stem if known and stem in TILES else None


def part_named(file_name: str) -> str | None:
    """The tile that a file is, or SET.TXT."""
    return about.FILE if file_name.upper() == about.FILE else tile_named(file_name)


def nearest_tile(file_name: str, likeness: float = 0.75) -> str | None:
    from difflib import get_close_matches  # most sets have no stray name

    letters = "".join(filter(str.isalpha, file_name.upper().partition(".")[0]))
    for long, short in (("BLUE", "B"), ("PINK", "P"), ("RED", "R")):
        letters = short + letters.removeprefix(long) if letters.startswith(long) else letters
    # The optional files have everyday names, which many a picture resembles by chance.
    needed = [name for name, tile in TILES.items() if not tile.covers]
    near = get_close_matches(letters, TILES, 1, 0.85) + get_close_matches(
        letters, needed, 1, likeness
    )
    return next(iter([*near, *filter(letters.startswith, needed)]), None)


def misnamed(folder: Path) -> dict[Path, str]:
    """The pictures whose names are nearly a tile's, each with that tile."""
    pictures = [path for name, path in listing(folder).items() if name.endswith(SUFFIXES)]
    near = {path: nearest_tile(path.name) for path in pictures if not tile_named(path.name)}
    return {path: name for path, name in sorted(near.items()) if name}


def renaming_advice(path: Path, tile: str) -> str:
    better = f"{tile}{path.suffix.upper()}"
    return f"no tile has this name, so it is not used. Rename it, say to {better}"
