"""`retro gif check` and `retro gif convert`."""

from argparse import Namespace
from pathlib import Path

from retro.cli.options import judge_each, warn, warn_of, write_output
from retro.errors import Problem, Refused
from retro.formats.gif import MAX_BYTES
from retro.formats.pictures import read_frames
from retro.storage.files import is_folder, read_file
from retro.storage.home import listing
from retro.tiles.contest import load_gif, size_words
from retro.tiles.convert.survey import misnamed, nearest_tile, renaming_advice, tile_named
from retro.tiles.names import TILES


def check(args: Namespace) -> None:
    in_sets: set[Path] = set()
    paths = []
    for path in args.paths:
        files = _set_files(path) if is_folder(path) else []
        in_sets.update(files)
        paths += files or [path]

    def verdict(path: Path) -> str:
        if is_folder(path):
            raise Refused("holds no GIF files", path)
        name = tile_named(path.name)
        near = nearest_tile(path.name, 0) if path in in_sets else nearest_tile(path.name)
        if near and not name:
            advice = renaming_advice(path, near)
            if path in in_sets:
                raise Refused(advice, path)
            warn(Problem(advice, path))  # by itself, it may not be meant for a set
        image, warnings = load_gif(path, TILES[name].size if name else None)
        for warning in warnings:
            warn(warning)
        return f"ok, {size_words(image.size)}"

    judge_each(paths, verdict)


def _set_files(folder: Path) -> list[Path]:
    """Its GIFs, and any other picture that stands, or nearly, where a tile's GIF should."""
    files, near = listing(folder), misnamed(folder)
    return [
        path
        for name, path in sorted(files.items())
        if name.endswith(".GIF")
        or path in near
        or ((tile := tile_named(name)) and f"{tile}.GIF" not in files)
    ]


def convert(args: Namespace) -> None:
    """The output's name says which tile it is, or failing that the input's and `--size`."""
    # These load numpy, which checking does without.
    from retro.tiles.convert.editing import ground
    from retro.tiles.convert.fitting import picture_gif, tile_gif

    frames, warnings = read_file(args.source, MAX_BYTES, read_frames)
    name = tile_named(args.target.name) or (args.size and tile_named(args.source.name))
    if name and args.size in (None, TILES[name].size):
        # A lone file is a whole square, as the contest wants its terrain.
        tile = TILES[name]._replace(planted="")
        data = tile_gif(frames, tile, ground(args.target.parent, name))
    else:
        data = picture_gif(frames, args.size)
    warn_of(args.source, warnings)
    write_output(args.source, args.target, data)
    print(f"wrote {args.target}")
