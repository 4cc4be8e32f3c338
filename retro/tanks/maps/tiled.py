"""A region as a map for the Tiled editor, both ways."""

import base64
from bisect import bisect_right
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from retro.errors import Refused, quoted
from retro.formats.tiled import TiledMap, TileSet, read_tiled
from retro.storage.text import encoding_warnings, printable
from retro.tanks.maps.binary import pack_land
from retro.tanks.maps.region import Map
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Square, Terrain, rows_of, squares_in

_TERRAINS = tuple(Terrain)
_SIZE = f"{COLUMNS}x{REGION_ROWS}"
_SQUARES = tuple(squares_in(range(REGION_ROWS)))
_SIDE = "24"
_NAME_THEM = "Embed the tile set, and set each tile's Class or Type to its terrain: " + ", ".join(
    terrain.name.lower() for terrain in Terrain
)


def read_tiled_map(data: bytes) -> Map:
    """Each square takes the topmost tile that shows. One with no tile is plain."""
    tiled = read_tiled(data)
    if tiled.size not in (None, (COLUMNS, REGION_ROWS)):
        size = "x".join(map(str, tiled.size or ()))
        raise Refused(f"is {size}, but a map is {_SIZE}. In Tiled, use Map, Resize Map")
    tiles = {at: tile for each in tiled.layers if each.shown for at, tile in each.tiles.items()}
    terrains, warnings = _terrains(tiled, tiles)
    left, top = _corner(tiles, movable=tiled.size is None)
    land = "".join(terrains.get((left + x, top + y), Terrain.PLAIN).value for x, y in _SQUARES)
    if not tiles:
        warnings.append("no layer shows any tile, so it is all plain")
    for layer in tiled.layers:
        if layer.tiles and not layer.shown:
            warnings.append(f"layer {quoted(layer.name)} is hidden, so it is left out")
        if layer.loose_tiles and layer.shown:
            warnings.append(f"layer {quoted(layer.name)} holds objects, which are left out")
    title = tiled.properties.get("title", "").replace("\N{REPLACEMENT CHARACTER}", "?")
    return Map(printable(title), land, (*encoding_warnings(data), *warnings[:5]))


def _corner(tiles: Mapping[Square, int], movable: bool) -> Square:
    """Where the region begins. On an infinite map it may have been painted anywhere."""
    if tiles.keys() <= set(_SQUARES):
        return 0, 0
    if not movable:
        raise Refused("has a layer that is moved over its edge. Set that layer's Offset to 0")
    columns, rows = zip(*tiles, strict=True)
    width, height = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
    if (width, height) != (COLUMNS, REGION_ROWS):
        raise Refused(
            f"is an infinite map, painted over {width}x{height}, but a map is {_SIZE}. "
            f"Paint exactly {_SIZE}, the plain too"
        )
    return min(columns), min(rows)


def _named(tile_set: TileSet) -> dict[int, Terrain]:
    names = ((place, name.strip().upper()) for place, name in tile_set.classes.items())
    return {place: Terrain[name] for place, name in names if name in Terrain.__members__}


def _terrains(
    tiled: TiledMap, tiles: Mapping[Square, int]
) -> tuple[dict[Square, Terrain], list[str]]:
    """By a tile's class, or failing that by its place in its set. Also gives any warning."""
    firsts, named = [each.first for each in tiled.tile_sets], list(map(_named, tiled.tile_sets))
    in_order = dict(enumerate(_TERRAINS))
    # Places say nothing in a set whose classes are in another order.
    known = [
        each if any(in_order.get(at, it) is not it for at, it in each.items()) else in_order | each
        for each in named
    ]
    terrains, by_place = {}, set()
    for (x, y), tile in tiles.items():
        if (which := bisect_right(firsts, tile) - 1) < 0:
            raise Refused(f"the tile at {x}, {y} is from no tile set. Paint over it")
        if (place := tile - firsts[which]) not in known[which]:
            raise Refused(f"the tile at {x}, {y} (ID {place}) is no terrain. {_NAME_THEM}")
        terrains[x, y] = known[which][place]
        if place not in named[which]:
            by_place.add(which)
    used = {bisect_right(firsts, tile) - 1 for tile in tiles.values()}
    counts = {tiled.tile_sets[which].tile_count for which in by_place} - {len(_TERRAINS)}
    if len(used) == 1 or not counts:
        return terrains, []
    if counts != {None}:  # one of them is likelier to be of flowers and fences
        raise Refused(f"is painted from several tile sets, not all of terrain. {_NAME_THEM}")
    return terrains, ["it uses several tile sets. The first seven tiles of each count as terrain"]


def tmx_of(region: Map, pictures: Mapping[Terrain, bytes]) -> bytes:
    """With a PNG of each terrain inside it, so that the one file can be moved or sent."""
    size = {"width": str(COLUMNS), "height": str(REGION_ROWS)}
    tile_size = {"tilewidth": _SIDE, "tileheight": _SIDE}
    root = Element("map", {"version": "1.8", "orientation": "orthogonal"} | size | tile_size)
    root.attrib |= {"infinite": "0", "nextlayerid": "2", "nextobjectid": "1"}
    SubElement(SubElement(root, "properties"), "property", name="title", value=region.title)
    tiles = SubElement(root, "tileset", {"firstgid": "1", "name": "Tank Regime"} | tile_size)
    tiles.attrib |= {"tilecount": str(len(_TERRAINS)), "columns": "0"}
    for place, terrain in enumerate(_TERRAINS):
        tile = SubElement(tiles, "tile", id=str(place), type=terrain.name.lower())
        image = SubElement(tile, "image", format="png", width=_SIDE, height=_SIDE)
        picture = base64.b64encode(pictures[terrain]).decode()
        SubElement(image, "data", encoding="base64").text = picture
    layer = SubElement(root, "layer", {"id": "1", "name": "Terrain"} | size)
    rows = (",".join(str(place + 1) for place in pack_land(row)) for row in rows_of(region.land))
    SubElement(layer, "data", encoding="csv").text = "\n{}\n".format(",\n".join(rows))
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()
