"""Loading a tile set, with CLASSIC behind it for whatever it lacks."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retro.errors import Problem, Refused
from retro.machine.framebuffer import Mode
from retro.machine.sprites import Art, Sprite
from retro.storage.files import is_folder
from retro.storage.home import Entry, Home, folded, listing, shipped
from retro.tiles.about import FILE as ABOUT_FILE
from retro.tiles.about import about_warnings, read_about
from retro.tiles.board import board_sprites, edged
from retro.tiles.colours import in_one_palette
from retro.tiles.contest import load_gif
from retro.tiles.copies import shipped_tile, shipped_twins
from retro.tiles.names import BATTLE_TILES, COURT_TILES, FALLBACK, PAINTS, SUFFIXES, TILES
from retro.tiles.set_art import SetArt

_NEEDS = {name: tile.covers for name, tile in TILES.items()} | {
    "PATCHES": ("PLAIN",),
    "MARKS": (),
    "OVERVIEW": (),
}
"""An optional file is left out if it was drawn for other tiles than these. Two serve in part."""


class TileSet(NamedTuple):
    """A loaded set: its sprites by name, and what was wrong with its files."""

    sprites: Mapping[str, Sprite]
    problems: list[Problem]


def tile_sets(home: Home) -> dict[str, Entry]:
    return {name: entry for name, entry in home.entries("gifsets").items() if is_folder(entry.path)}


def find_set(home: Home, name: str) -> Entry:
    """A set by its name, or by the path of its folder."""
    sets = tile_sets(home)
    if folded(name) in sets:
        return sets[folded(name)]
    if name and is_folder(Path(name)):
        return Entry(Path(name))
    raise Refused(f"there is no such tile set or folder. The sets: {', '.join(sets)}", name)


def tile_file(files: Mapping[str, Path], name: str) -> Path | None:
    """A PNG under a tile's name counts too, so that it is refused with its cure, not ignored."""
    return next((files[name + s] for s in SUFFIXES if name + s in files), None)


class _Found(NamedTuple):
    """A file that is in order, and the shipped sets of whose file it is a mere copy."""

    art: Art
    twins: list[str]
    borrowed: bool


class _Finder:
    """Reads a set's files, with the player's CLASSIC and then the shipped one behind them."""

    def __init__(self, home: Home, folder: Path) -> None:
        folders = [folder, home.path("gifsets", FALLBACK), shipped("gifsets") / FALLBACK]
        self._listings = [listing(each) for each in dict.fromkeys(folders)]
        self.problems: list[Problem] = []

    def find(self, name: str, suits: Callable[[list[str], bool], bool]) -> _Found | None:
        """The first that is in order, of those that `suits` accepts by their twins and place."""
        for number, files in enumerate(self._listings):
            if (path := tile_file(files, name)) is None:
                continue
            twins, tile = shipped_twins(path), TILES[name]
            if not suits(twins, number > 0):
                continue
            try:
                # A copy stands for the shipped file as it is today.
                image, warnings = load_gif(
                    shipped_tile(twins[0], name) if twins else path, tile.size
                )
            except Refused as error:
                self.problems.append(Problem(error.reason, path))
                continue
            self.problems += warnings
            return _Found(Art(image, tile.sprite), twins, number > 0)
        return None


def read_set(
    home: Home, folder: Path, names: Iterable[str], instead: Mapping[str, Art] | None = None
) -> tuple[SetArt, list[Problem]]:
    """Those of these files that show, and what was wrong with any.

    Name a tile before what covers it. `instead` has pictures to be taken for the set's own files.
    """
    finder, found = _Finder(home, folder), dict[str, _Found]()
    try:
        joining = read_about(folder).joining
        faults = [f"warning: {warning}" for warning in about_warnings(folder)]
    except Refused as error:
        joining, faults = True, [error.reason]
    finder.problems += [Problem(fault, listing(folder).get(ABOUT_FILE)) for fault in faults]

    def fits(terrain: str, twins: list[str], borrowed: bool) -> bool:
        """Whether a file was drawn for what the set has for a terrain."""
        own = [found[name] for name in PAINTS[terrain] if name in found]
        if not twins:
            return not borrowed or all(each.borrowed for each in own)
        return all({*each.twins} & {*twins} or (each.borrowed and not borrowed) for each in own)

    def suits(name: str, twins: list[str], borrowed: bool) -> bool:
        return all(fits(terrain, twins, borrowed) for terrain in _NEEDS.get(name, ()))

    for name in names:
        if TILES[name].covers and not joining and name != "MARKS":
            continue
        if instead and name in instead:
            found[name] = _Found(instead[name], [], borrowed=False)
        elif file := finder.find(name, partial(suits, name)):
            found[name] = file
        elif not TILES[name].covers:
            raise Refused(f"{FALLBACK}/{name}.GIF is missing or damaged. Install the game again")
    art = SetArt(
        {name: file.art for name, file in found.items()},
        {name for name, file in found.items() if not file.twins},
        {
            name: [t for t in TILES[name].covers if fits(t, file.twins, file.borrowed)]
            for name, file in found.items()
        },
        joining,
    )
    return art, finder.problems


def load_art(
    home: Home, folder: Path, names: Iterable[str]
) -> tuple[dict[str, Art], list[Problem]]:
    """The pictures as their files have them."""
    art, problems = read_set(home, folder, names)
    return art.files, problems


def joined(art: SetArt, indexed: bool = True) -> tuple[dict[str, Sprite], str]:
    """Sprites for a video mode, and a warning if they have too many colours for it."""
    if not indexed:
        return board_sprites(art), ""
    if square := art.files.get("SQUARE"):
        art = art._replace(files=art.files | {"SQUARE": edged(square)})
    if "PLAIN" not in art.files:
        return in_one_palette(art.files, ())
    from retro.tiles.joining import battlefield_sprites  # it would delay BLUE vs RED's first frame

    return battlefield_sprites(art)


def load_set(home: Home, folder: Path, mode: Mode) -> TileSet:
    """The tiles of the game that runs in a video mode."""
    art, problems = read_set(home, folder, BATTLE_TILES if mode.indexed else COURT_TILES)
    sprites, warning = joined(art, mode.indexed)
    return TileSet(sprites, [*problems, Problem(warning, folder)] if warning else problems)
