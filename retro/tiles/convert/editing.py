"""What has to be written to put pictures into a set, or mend its own. Nothing here writes."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from PIL import Image

from retro.errors import Refused, naming
from retro.formats import gif
from retro.formats.pictures import read_frames
from retro.machine.sprites import Art
from retro.storage.changes import Changes
from retro.storage.files import read_file
from retro.storage.home import listing
from retro.tiles import about
from retro.tiles.contest import load_gif
from retro.tiles.convert.fitting import needed_frames, tank_facing, tile_gif
from retro.tiles.convert.sources import Source, read_source, source_file, source_path
from retro.tiles.convert.survey import fault_in, part_named, refused_tiles, tile_named
from retro.tiles.copies import shipped_tile, shipped_twins
from retro.tiles.joining import tile_in
from retro.tiles.names import COURT_TILES, FALLBACK, PAINTS, TANK, TANK_TILES, TILES, VARIANTS
from retro.tiles.tileset import tile_file
from retro.work import Work

Given = Mapping[str, Source | bytes]
"""By tile: a picture to convert, or a GIF that is right as it is. SET.TXT may be there too."""

_LIES_ON = dict.fromkeys(["WATER", "FOREST", "MOUNTAIN", "BUILDING", "RUBBLE", "GROUND"], "PLAIN")
_LIES_ON |= {"BRIDGE": "WATER", "WAVES": "WATER"}
_LIES_ON |= {name: _LIES_ON[t.more_of] for name, t in TILES.items() if t.more_of in _LIES_ON}
_LIES_ON |= {VARIANTS[ground]: ground for ground in ("PLAIN", "WATER")}  # flowers, or lilies
_GROUNDS_FIRST = dict.fromkeys([*PAINTS["PLAIN"], *PAINTS["WATER"], *TILES])


def put_tiles(folder: Path, given: Given) -> Work[Changes]:
    """Terrain that was laid on one of these tiles is laid again."""
    files, changes = listing(folder), Changes()
    made: dict[str, bytes] = {}
    for name in _GROUNDS_FIRST:
        source, tile = given.get(name), TILES[name]
        if source is None and name in _LIES_ON and made.keys() & PAINTS[_LIES_ON[name]]:
            source = read_source(folder, name)
        if source is None:
            continue
        yield None
        if isinstance(source, Source):
            source = source._replace(frames=needed_frames(source.frames, tile))
            if source.facing is None and tile.size == TANK:
                source = source._replace(facing=tank_facing(source.frames))
            made[name] = tile_gif(source.frames, tile, ground(folder, name, made), source.facing)
            changes[source_path(folder, name)] = source_file(source, made[name])
        else:
            made[name] = source
        path = files.get(f"{name}.GIF", folder / f"{name}.GIF")
        changes[path] = made[name]
        if not _can_be_made_again(path, name):
            changes.kept.add(path)
    if isinstance(text := given.get(about.FILE), bytes):
        changes[files.get(about.FILE, folder / about.FILE)] = text
    return changes


def put_whole_set(folder: Path, given: Given) -> Work[Changes]:
    """The folder's other tiles and its credit go, so that it looks as the given set does."""
    given = {name: file for name, file in given.items() if file != about.BLANK}
    changes = yield from put_tiles(folder, given)
    for file_name, path in listing(folder).items():
        if (name := part_named(file_name)) and name not in given:
            changes[path] = None
    return changes


def remove_tile(folder: Path, name: str) -> Changes:
    """Every picture of that name goes, or the next would take its place."""
    changes = Changes()
    for path in listing(folder).values():
        if tile_named(path.name) == name:
            changes[path] = None
            if not _can_be_made_again(path, name):
                changes.kept.add(path)
    return changes


def _can_be_made_again(path: Path, name: str) -> bool:
    """If not, someone painted it, and there may be no other copy."""
    made_here = path.name.upper() == f"{name}.GIF" and read_source(path.parent, name)
    return bool(made_here or shipped_twins(path))


def ground(folder: Path, name: str, made: Mapping[str, bytes] | None = None) -> Image.Image | None:
    """What shows through a tile's clear parts, if it is one that must have none."""
    tile, under = TILES[name], _LIES_ON.get(name)
    if tile.sprite or (tile.covers and not under):
        return None
    files, made = listing(folder), made or {}
    for each in (each for each in PAINTS.get(under or "", ()) if each != name):
        with suppress(Refused):
            if each in made:
                image = gif.decode(gif.read_headers(made[each]))[0]
            elif (own := files.get(f"{each}.GIF")) and FALLBACK not in shipped_twins(own):
                image = load_gif(own, TILES[each].size)[0]
            else:
                continue
            if art := tile_in(each, Art(image, TILES[each].sprite)):
                return art.image
    return load_gif(shipped_tile(FALLBACK, under or name))[0]


def own_name(original: Path) -> str:
    """What the player's copy of a shipped set is called."""
    return f"MY{original.name}"


def copy_set(original: Path, folder: Path) -> Changes:
    changes, files = Changes(), listing(original)
    for name in TILES:
        if path := files.get(f"{name}.GIF"):
            changes[folder / path.name] = made = read_file(path, gif.MAX_BYTES, bytes)
            if source := read_source(original, name):
                changes[source_path(folder, name)] = source_file(source, made)
    if path := files.get(about.FILE):
        changes[folder / path.name] = read_file(path, about.MAX_BYTES, bytes)
    return changes


def put_in_copy(original: Path, folder: Path, given: Given) -> Work[Changes]:
    """A new set: a copy of a shipped one, with these tiles in it. CLASSIC needs no copying."""
    changes = Changes() if original.name == FALLBACK else copy_set(original, folder)
    # The copy is not on the disk yet, so its grounds are handed over too.
    grounds = {name: changes.get(folder / f"{name}.GIF") for name in _LIES_ON.values()}
    given = {name: data for name, data in grounds.items() if data} | {**given}
    changes.add((yield from put_tiles(folder, given)))
    return changes


def missing_tiles(folder: Path) -> Changes:
    """CLASSIC's file for each tile that a set lacks, to be painted over."""
    changes, files = Changes(), listing(folder)
    for name in TANK_TILES | COURT_TILES:
        if not tile_file(files, name):
            original = shipped_tile(FALLBACK, name)
            changes[folder / original.name] = read_file(original, gif.MAX_BYTES, bytes)
    return changes


def mended_tiles(folder: Path) -> Work[tuple[Changes, list[str]]]:
    """As `take_in`, for each refused tile."""
    files = listing(folder)
    paths = {name: path for name in refused_tiles(folder) if (path := tile_file(files, name))}
    return take_in(folder, paths)


def take_in(folder: Path, saved: Mapping[str, Path]) -> Work[tuple[Changes, list[str]]]:
    """What makes these files of a set its tiles, and why any cannot be read as it stands."""
    given: dict[str, Source | bytes] = {}
    failures, lossless = [], set()
    for name, path in saved.items():
        yield None
        try:
            data = read_file(path, gif.MAX_BYTES, bytes)
            if not fault_in(data, name):
                given[name] = data
                continue
            with naming(path.name):
                frames, warnings = read_frames(data)
            failures += [f"{path.name}: warning: {warning}" for warning in warnings]
        except Refused as error:
            failures.append(str(error))
            continue
        before = read_source(folder, name)
        facing = before.facing if before and before.origin == path.name else None
        given[name] = Source(frames, path.name, facing)
        if len(frames) == 1 and frames[0].size == TILES[name].size:
            lossless.add(path)
    changes = yield from put_tiles(folder, given)
    changes.kept -= lossless  # or every save as GIF89a would leave another .BAK
    return changes, failures
