"""The binary .MAP. docs/formats.md gives every byte."""

import struct
from contextlib import suppress

from retro.errors import Refused
from retro.formats.sealed import Body, seal
from retro.storage.text import printable
from retro.tanks.maps.region import LETTERS, Map
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Land

SIGNATURE = b"REGIMAP\x1a"
VERSION = 1
_SIZE = 448
_BODY = struct.Struct(f"<BB32s{COLUMNS * REGION_ROWS}s")
_TITLE_SIGNATURE = b"REGITTL\x1a"
_TITLE_SIZE = 270
_TITLE = struct.Struct("256s")


def pack_land(land: Land) -> bytes:
    return bytes(map(LETTERS.index, land))


def unpack_land(codes: bytes) -> Land:
    if max(codes) >= len(LETTERS):
        raise Refused(f"there is no terrain number {max(codes)}")
    return "".join(LETTERS[code] for code in codes)


def pack_map(region: Map) -> bytes:
    title = region.title.encode("cp437", errors="replace")
    data = seal(SIGNATURE, VERSION, _BODY.pack(COLUMNS, REGION_ROWS, title, pack_land(region.land)))
    if title[:32].decode("cp437") == region.title:
        return data
    # After the map, where a release that knows only code page 437 does not look.
    return data + seal(_TITLE_SIGNATURE, 1, _TITLE.pack(region.title.encode(errors="replace")))


def unpack_map(data: bytes) -> Map:
    width, height, field, codes = Body(data, SIGNATURE, VERSION, "map", _SIZE).fields(_BODY)
    if (width, height) != (COLUMNS, REGION_ROWS):
        raise Refused(f"is {width}x{height}, but a map is {COLUMNS}x{REGION_ROWS}")
    title = field.partition(b"\0")[0].decode("cp437")
    with suppress(Refused):  # any other later bytes are ignored
        (field,) = Body(data[_SIZE:], _TITLE_SIGNATURE, 1, "title", _TITLE_SIZE).fields(_TITLE)
        title = field.partition(b"\0")[0].decode(errors="ignore")
    return Map(printable(title), unpack_land(codes))
