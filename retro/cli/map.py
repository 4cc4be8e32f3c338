"""`retro map check` and `retro map convert`."""

import io
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from retro.cli.options import judge_each, run_settings, warn, warn_of, write_output
from retro.errors import Refused
from retro.storage.kinds import Family
from retro.storage.members import one_file
from retro.tanks.mapfile import load_map
from retro.tanks.maps.binary import pack_map, unpack_map
from retro.tanks.maps.region import Map
from retro.tanks.maps.typed import table_of, type_map
from retro.tanks.rules.land import Terrain
from retro.tanks.rules.routes import crossing_words

if TYPE_CHECKING:
    from retro.tiles.tileset import TileSet

_OTHER_COLOURS = "it is not painted in the seven map colours, so each cell took the nearest"


def _load(path: Path) -> Map:
    region = load_map(path)
    warnings = list(region.warnings)
    if one_file(path).kind.family is Family.PICTURE:
        from retro.tanks.maps.picture import is_in_map_colours

        if not is_in_map_colours(path.read_bytes()):
            warnings.append(_OTHER_COLOURS)
    warn_of(path, warnings)
    return region


def check(args: Namespace) -> None:
    def verdict(path: Path) -> str:
        region = _load(path)
        title = f'"{region.title}". ' if region.title else ""
        return f"ok. {title}{crossing_words(region.land)}."

    judge_each(args.paths, verdict)


def convert(args: Namespace) -> None:
    region = _load(args.source)
    match args.target.suffix.upper():
        case ".MAP":
            data = pack_map(region)
            if (title := unpack_map(data).title) != region.title:
                warn_of(args.target, [f"the title is too long, and became {title!r}"])
        case ".TXT":
            data = type_map(region).encode()
        case ".CSV":
            # Without the byte-order mark, Excel would read the title in the system's code page.
            data = table_of(region).encode("utf-8" if region.title.isascii() else "utf-8-sig")
        case ".TMX":
            data = _tmx(args, region)
        case ".BMP":
            data = _colours(region)
        case ".PNG":
            data = _picture(args, region)
        case _:
            raise Refused("the name must end in .MAP, .TXT, .CSV, .TMX, .BMP or .PNG", args.target)
    write_output(args.source, args.target, data)
    print(f"wrote {args.target}")


def _colours(region: Map) -> bytes:
    from retro.tanks.maps.picture import draw_land

    draw_land(region.land).convert("RGB").save(file := io.BytesIO(), "BMP")
    return file.getvalue()


def _tmx(args: Namespace, region: Map) -> bytes:
    from retro.formats.png import png
    from retro.tanks.maps.tiled import tmx_of

    sprites = _tiles(args).sprites
    return tmx_of(region, {terrain: png(sprites[terrain.name].rgb()) for terrain in Terrain})


def _picture(args: Namespace, region: Map) -> bytes:
    from retro.tanks.maps.picture import noted_png
    from retro.tanks.screens.field.drawing import Field

    return noted_png(Field().picture(_tiles(args).sprites, region.land, {}).rgb(), region.land)


def _tiles(args: Namespace) -> "TileSet":
    from retro.machine.framebuffer import SVGA
    from retro.tiles.tileset import find_set, load_set

    home, settings = run_settings(args)
    tiles = load_set(home, find_set(home, settings.gifset).path, SVGA)
    for problem in tiles.problems:
        warn(problem)
    return tiles
