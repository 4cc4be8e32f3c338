"""Loading a tile set, with CLASSIC behind it for whatever it lacks."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from retro.errors import Refused
from retro.machine.framebuffer import Mode
from retro.machine.palette import ART_COLOURS
from retro.machine.sprites import Art, Sprite, high_colour, share_palette
from retro.storage.files import is_folder
from retro.storage.home import Entry, Home, folded, listing, shipped
from retro.tiles import cycle
from retro.tiles.contest import load_gif
from retro.tiles.names import COURT_TILES, FALLBACK, GROUND_TILES, TANK_TILES, Tile
from retro.tiles.pictures import SUFFIXES


class TileSet(NamedTuple):
    """A loaded set: its sprites by name, and what was wrong with its files."""

    sprites: Mapping[str, Sprite]
    problems: list[str]


def tile_sets(home: Home) -> dict[str, Entry]:
    return {name: entry for name, entry in home.entries("gifsets").items() if is_folder(entry.path)}


def find_set(home: Home, name: str) -> Entry:
    """A set by its name, or by the path of its folder."""
    sets = tile_sets(home)
    if folded(name) in sets:
        return sets[folded(name)]
    if name and is_folder(Path(name)):
        return Entry(Path(name))
    raise Refused(f"{name}: there is no such tile set or folder. The sets: {', '.join(sets)}")


def tile_file(files: Mapping[str, Path], name: str) -> Path | None:
    """A PNG under a tile's name counts too, so that it is refused with its cure, not ignored."""
    return next((files[name + s] for s in SUFFIXES if name + s in files), None)


def load_art(
    home: Home, folder: Path, tiles: Mapping[str, Tile]
) -> tuple[dict[str, Art], list[str]]:
    """Each tile from the first folder that has it in order, and what was wrong with the others.

    An optional file comes from the set's own folder or not at all.
    """
    folders = dict.fromkeys([folder, home.path("gifsets", FALLBACK), shipped("gifsets") / FALLBACK])
    listings = [listing(folder) for folder in folders]
    arts: dict[str, Art] = {}
    problems: list[str] = []
    for name, tile in tiles.items():
        if tile.covers and _hides_new_paint(listings[0], name, tile):
            continue
        for files in listings[:1] if tile.covers else listings:
            if (path := tile_file(files, name)) is None:
                continue
            try:
                image, warnings = load_gif(path, tile.size)
            except Refused as error:
                problems.append(str(error))
                continue
            arts[name] = Art(image, tile.sprite)
            problems += warnings
            break
        else:
            if not tile.covers:
                raise Refused(
                    f"{FALLBACK}/{name}.GIF is missing or damaged. Install the game again"
                )
    return arts, problems


def _hides_new_paint(files: Mapping[str, Path], name: str, tile: Tile) -> bool:
    """Whether an optional file is a mere copy of a shipped one, over a tile that was repainted."""

    def differs(stem: str, original: Path) -> bool:
        path = tile_file(files, stem)
        return path is not None and not _same_bytes(path, original / f"{stem}.GIF")

    return tile_file(files, name) is not None and any(
        not differs(name, original) and any(differs(under, original) for under in tile.covers)
        for original in listing(shipped("gifsets")).values()
    )


def _same_bytes(one: Path, other: Path) -> bool:
    try:
        return one.stat().st_size == other.stat().st_size and one.read_bytes() == other.read_bytes()
    except OSError:
        return False


def load_set(home: Home, folder: Path, mode: Mode) -> TileSet:
    """The tiles of the game that runs in a video mode."""
    wanted = TANK_TILES | GROUND_TILES if mode.indexed else COURT_TILES
    arts, problems = load_art(home, folder, wanted)
    if not mode.indexed:
        return TileSet({name: high_colour(art) for name, art in arts.items()}, problems)
    room = ART_COLOURS - len(cycle.ENTRIES) if "CYCLE" in arts else ART_COLOURS
    sprites, colours = share_palette(arts, room)
    if colours > room:
        problems.append(
            f"{folder}: warning: its Tank Regime tiles use {colours} colours, "
            f"reduced to the {room} that fit"
        )
    return TileSet(cycle.with_moving_water(sprites) if "CYCLE" in arts else sprites, problems)
