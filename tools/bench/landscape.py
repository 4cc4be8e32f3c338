"""`python -m tools.bench.landscape`: what joining a set's tiles costs, beside CLASSIC.

Times are milliseconds of the processor, the median of several runs. A player waits for the first
picture as for the files, so both count as loading, and each run has a new process with no caches.
"""

import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from statistics import median

from PIL import Image, ImageDraw

from retro.formats import gif
from retro.machine.framebuffer import SVGA, Framebuffer
from retro.play.savefile import load_game
from retro.storage.home import Home, shipped
from retro.tanks.game import Battle
from retro.tanks.rules import Position
from retro.tanks.rules.land import COLUMNS, Terrain, with_terrain
from retro.tanks.screens.field.drawing import Field
from retro.tanks.skirmish import skirmish_opening
from retro.tiles.names import FALLBACK, KEY, POND, TERRAINS, TILES, VARIANTS
from retro.tiles.tileset import load_set

_RUNS = 7
_SEE_THROUGH = "those, see-through"
_SETS = {
    "one tank": (["BWTANK"], 7),
    "a plain": (["PLAIN"], 7),
    "seven flat tiles": (TERRAINS, 0),
    "seven pictures": (TERRAINS, 7),
    "a pond and variants": ([*TERRAINS, *VARIANTS.values(), POND], 7),
    _SEE_THROUGH: ([*TERRAINS, *VARIANTS.values(), POND], 7),
}
"""The files of each, and how many rings are painted on them."""


def _painted(name: str, rings: int, planted: bool) -> bytes:
    dice, (width, height) = Random(name), TILES[name].size
    colours = [(dice.randrange(256), dice.randrange(256), dice.randrange(256)) for _ in range(8)]
    picture = Image.new("RGB", (width, height), KEY if planted else colours[0])
    for inset, colour in enumerate(colours[1 : 1 + rings], 1):
        ImageDraw.Draw(picture).ellipse((inset, inset, width - inset, height - inset), colour)
    return gif.encode(picture)


def _timed(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return 1000 * (time.process_time() - start)


def _run(root: Path, folder: Path, start: Position) -> tuple[float, float, float]:
    """Loading with the first picture, a later frame, and a frame after a square is changed."""
    field, frame, began = Field(), Framebuffer(SVGA), time.process_time()
    tiles = load_set(Home(root), folder, SVGA).sprites

    def draw(land: str) -> None:
        frame.blit(field.picture(tiles, land, start.pieces, grid=True), (0, 0))

    draw(land := start.land)
    loading = 1000 * (time.process_time() - began)
    later = median(_timed(partial(draw, land)) for _ in range(_RUNS))
    strokes = []
    for column in range(COLUMNS):
        land = with_terrain(land, (column, 30), Terrain.FOREST)
        strokes.append(_timed(partial(draw, land)))
    return loading, later, median(strokes)


def _report(root: Path, folders: Mapping[str, Path], start: Position) -> None:
    # The sets take turns, so that a busy spell falls on all of them.
    with Pool(1, maxtasksperchild=1) as pool:
        runs = [
            {name: pool.apply(_run, (root, folder, start)) for name, folder in folders.items()}
            for _ in range(_RUNS)
        ]
    medians = {
        name: [median(times) for times in zip(*(run[name] for run in runs), strict=True)]
        for name in folders
    }
    for name, (loading, later, stroke) in medians.items():
        print(
            f"  {name:20} load and first picture {loading:4.0f}"
            f" ({loading - medians[FALLBACK][0]:+3.0f})"
            f"   each frame {later:4.2f}   a changed square {stroke:3.1f}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as root:
        home, folders = Home(Path(root)), {FALLBACK: shipped("gifsets") / FALLBACK}
        for name, (files, rings) in _SETS.items():
            for file in files:
                planted = name == _SEE_THROUGH and bool(TILES[file].planted)
                home.write(f"gifsets/{name}", f"{file}.GIF", _painted(file, rings, planted))
            folders[name] = home.path("gifsets", name)
        for title, start in {
            "RIVER.SAV": load_game(shipped("saves") / "RIVER.SAV", [Battle]).position,
            "A skirmish": skirmish_opening(7),
        }.items():
            print(title)
            _report(Path(root), folders, start)
