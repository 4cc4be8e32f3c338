"""Loading a map in whichever form it comes."""

from pathlib import Path

from retro.errors import Refused, naming
from retro.storage.files import KIB, check_size, is_folder, read_file
from retro.storage.kinds import BINARY_MAP, TILED_MAP, TYPED_MAP, Family, Kind, kind_named, kind_of
from retro.storage.members import one_file
from retro.tanks.maps.binary import unpack_map
from retro.tanks.maps.region import Map
from retro.tanks.maps.typed import read_typed_map

MAX_BYTES = 64 * KIB
TILED_BYTES = 512 * KIB
"""A Tiled map may have many layers, and its tiles' pictures inside it."""
_FORMS = "A map is a .MAP, a typed .TXT, a .CSV, Tiled's .TMX or .TMJ, or a picture"


def read_map(data: bytes, suffix: str = "") -> Map:
    """Any form but a picture, by what it holds. Any other file is named for what it is."""
    if not data.strip():
        raise Refused("is empty")
    _refuse_other(kind := kind_of(data))
    if kind_of(data, suffix) is TILED_MAP:
        from retro.tanks.maps.tiled import read_tiled_map  # a .MAP needs no XML parser

        return read_tiled_map(data)
    check_size(len(data), MAX_BYTES)
    binary = kind is BINARY_MAP or (suffix == ".MAP" and kind is not TYPED_MAP)
    return unpack_map(data) if binary else read_typed_map(data)


def _refuse_other(kind: Kind) -> None:
    if kind.family not in (Family.MAP, Family.PICTURE, Family.UNKNOWN):
        raise Refused(kind.refusal("a map"))


def load_map(path: Path) -> Map:
    file = one_file(path)
    with naming(path):
        _refuse_other(kind_of(file.head))  # first, since such a file may be past a map's limit
        if is_folder(path):
            raise Refused("is a folder, not a file. Take the maps out of it")
        if file.kind.family is Family.OTHER:
            raise Refused(file.kind.refusal())
    if file.kind.family is Family.PICTURE:
        # Here, because a .MAP needs no picture decoders.
        from retro.formats.gif import MAX_BYTES as PICTURE_BYTES
        from retro.tanks.maps.picture import read_land

        return Map("", read_file(path, PICTURE_BYTES, read_land))
    limit = TILED_BYTES if file.kind is TILED_MAP else MAX_BYTES
    try:
        return read_file(path, limit, lambda data: read_map(data, file.suffix))
    except Refused as error:
        if file.head and file.kind.family is Family.UNKNOWN:  # its "mistakes" would mislead
            raise Refused(f"is no kind of map. {_FORMS}", path) from error
        raise


def is_offered_as_map(name: str) -> bool:
    """Whether a file in saves/ belongs in the list of maps, if only to be told what is wrong.

    Games and scenarios have lists of their own. The rest are backups, and an office's locks.
    """
    if name.endswith((".BAK", ".LST", "~")) or name.startswith("~$"):
        return False
    return kind_named(name).family not in (Family.GAME, Family.SCENARIO)
