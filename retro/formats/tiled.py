"""The tile layers of a map from the Tiled editor, saved as XML (.tmx) or as JSON (.tmj).

The files that a map names, such as its tile sets and their pictures, are never opened.
"""

import base64
import json
import re
import struct
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree import ElementTree

from retro.errors import BadLine, Refused, quoted
from retro.storage.text import text_of

MOST_CELLS = 65_536
"""In all the layers together. It also bounds what compressed data may unpack to."""
FLIPS = 0xF0000000
"""The bits of a cell that mirror or turn its tile."""

_Node = dict[str, Any]
"""A part of the map as the JSON form has it. From XML, its numbers are still text."""
_AGAIN = "Save it again from Tiled"
_LAYER_TAGS = ("layer", "group", "objectgroup", "imagelayer")


class TileSet(NamedTuple):
    """One of a map's tile sets. Of one in a file of its own, only `first` is known."""

    first: int
    """The number that the cells use for its first tile."""
    tile_count: int | None
    classes: dict[int, str]
    """What its tiles are called, by their places in it."""


class Layer(NamedTuple):
    """The tiles of a layer by column and row, with nothing for an empty cell."""

    name: str
    shown: bool
    tiles: dict[tuple[int, int], int]
    loose_tiles: int
    """How many are placed as objects, off the grid."""


class TiledMap(NamedTuple):
    """The layers are in the order of drawing, with those of groups among them."""

    size: tuple[int, int] | None
    """None for an infinite map."""
    properties: dict[str, str]
    tile_sets: list[TileSet]
    layers: list[Layer]


def read_tiled(data: bytes) -> TiledMap:
    text = text_of(data).strip("\x1a \t\r\n")
    if not text.startswith(("{", "<")):
        raise Refused(f"begins neither as XML nor as JSON does. {_AGAIN}")
    try:
        return _Reader(json.loads(text) if text.startswith("{") else _from_xml(text)).read()
    except json.JSONDecodeError as error:
        raise BadLine(error.lineno, f"the JSON is damaged or cut short. {_AGAIN}") from error
    except ElementTree.ParseError as error:
        raise BadLine(error.position[0], f"the XML is damaged or cut short. {_AGAIN}") from error
    except KeyError as error:
        raise Refused(f"is no whole Tiled map: {error} is missing. {_AGAIN}") from error
    except (ValueError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        raise Refused(f"is a damaged Tiled map. {_AGAIN}") from error


def _from_xml(text: str) -> _Node:
    if re.search("<!(ENTITY|ATTLIST)", text):  # a few such lines can stand for gigabytes
        raise Refused(f"declares XML entities or attributes, which Tiled never does. {_AGAIN}")
    root = ElementTree.fromstring(text)
    sets = [
        {**each.attrib, "tiles": [tile.attrib for tile in each.findall("tile")]}
        for each in root.findall("tileset")
    ]
    properties = [
        {"value": each.text or "", **each.attrib} for each in root.findall("properties/property")
    ]
    return _xml_layer(root) | {"tilesets": sets, "properties": properties}


def _xml_layer(element: ElementTree.Element) -> _Node:
    def cells(holder: ElementTree.Element) -> object:
        if layer.get("encoding") == "csv":
            return re.findall(r"[^,\s]+", holder.text or "")
        if layer.get("encoding") == "base64":
            return holder.text or ""
        return [tile.get("gid", 0) for tile in holder.findall("tile")]

    layer: _Node = {
        **element.attrib,
        "layers": [_xml_layer(each) for each in element if each.tag in _LAYER_TAGS],
        "objects": [each.attrib for each in element.findall("object")],
    }
    if (data := element.find("data")) is not None:
        layer |= data.attrib
        if chunks := data.findall("chunk"):
            layer["chunks"] = [{**chunk.attrib, "data": cells(chunk)} for chunk in chunks]
        else:
            layer["data"] = cells(data)
    return layer


class _Reader:
    """A map's parts, and how many cells have been read from them."""

    def __init__(self, root: _Node) -> None:
        self._root, self._cells = root, 0
        self._infinite = bool(int(root.get("infinite", 0)))

    def read(self) -> TiledMap:
        root = self._root
        if (shape := str(root["orientation"])) != "orthogonal":
            raise Refused(f"is {quoted(shape)}. In Map Properties, set Orientation to Orthogonal")
        properties = root.get("properties", [])
        if isinstance(properties, list):  # before Tiled 1.2 they were one object
            properties = {each["name"]: each["value"] for each in properties}
        return TiledMap(
            None if self._infinite else (int(root["width"]), int(root["height"])),
            {str(name).lower(): str(value) for name, value in properties.items()},
            sorted(map(_tile_set, root["tilesets"]), key=lambda each: each.first),
            list(self._layers(root, True, 0, 0)),
        )

    def _layers(self, group: _Node, shown: bool, left: float, top: float) -> Iterator[Layer]:
        for layer in group.get("layers", []):
            seen = shown and bool(int(layer.get("visible", 1)) and float(layer.get("opacity", 1)))
            x = left + float(layer.get("offsetx", 0)) / int(self._root["tilewidth"])
            y = top + float(layer.get("offsety", 0)) / int(self._root["tileheight"])
            name, tiles = str(layer.get("name", "")), dict[tuple[int, int], int]()
            # An infinite map's empty layer has no chunks, and no cells either.
            whole = [layer] if layer.get("data") and not self._infinite else []
            for block in layer.get("chunks", whole):
                corner = round(x) + int(block.get("x", 0)), round(y) + int(block.get("y", 0))
                tiles |= self._block(block, corner, name, layer.get("compression"))
            loose = sum("gid" in each for each in layer.get("objects", []))
            yield Layer(name, seen, tiles, loose)
            yield from self._layers(layer, seen, x, y)

    def _block(
        self, block: _Node, corner: tuple[int, int], name: str, compression: str | None
    ) -> dict[tuple[int, int], int]:
        width, height, cells = int(block["width"]), int(block["height"]), block["data"]
        if min(width, height) < 1:
            raise ValueError
        self._cells += (count := width * height)
        if self._cells > MOST_CELLS:
            raise Refused(f"has more than the limit of {MOST_CELLS:,} cells in its layers")
        if isinstance(cells, str):
            cells = _unpacked(base64.b64decode(cells), compression, count)
        if len(cells) != count:
            raise Refused(f"layer {quoted(name)} does not hold {width}x{height} cells. {_AGAIN}")
        return {
            (corner[0] + at % width, corner[1] + at // width): tile
            for at, cell in enumerate(cells)
            if (tile := int(cell) & 0xFFFFFFFF & ~FLIPS)
        }


def _unpacked(data: bytes, compression: str | None, count: int) -> tuple[int, ...]:
    """Nothing, unless it is exactly `count` cells."""
    if compression in ("zlib", "gzip"):
        stream = zlib.decompressobj(zlib.MAX_WBITS | 32)  # either header
        try:
            data = stream.decompress(data, 4 * count + 1)
        except zlib.error:
            return ()
        if not stream.eof:
            return ()
    elif compression:
        how = "Zstandard (zstd)" if compression == "zstd" else quoted(str(compression))
        raise Refused(
            f"is compressed with {how}, which cannot be read. "
            "In Map Properties, set Tile Layer Format to CSV, and save it again"
        )
    return struct.unpack(f"<{count}I", data) if len(data) == 4 * count else ()


def _tile_set(node: _Node) -> TileSet:
    tiles = node.get("tiles", [])
    if isinstance(tiles, dict):  # before Tiled 1.2
        tiles = [{"id": number, **tile} for number, tile in tiles.items()]
    # Tiled 1.9 alone says "class".
    classes = {int(each["id"]): str(each.get("type") or each.get("class", "")) for each in tiles}
    count = int(node["tilecount"]) if "tilecount" in node else None
    return TileSet(int(node["firstgid"]), count, classes)
