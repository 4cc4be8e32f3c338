"""The fuzzer's inputs and checks for maps in every form."""

from retro.formats.png import png
from retro.tanks.mapfile import read_map
from retro.tanks.maps.binary import pack_map, unpack_map
from retro.tanks.maps.picture import draw_land, is_in_map_colours, noted_png, read_land
from retro.tanks.maps.region import Map
from retro.tanks.maps.tiled import tmx_of
from retro.tanks.maps.typed import table_of, type_map
from retro.tanks.rules.land import Terrain
from tools import SAMPLES
from tools.fuzz.checks import unrefused


def seeds() -> list[bytes]:
    names = "FORD.MAP", "REKA.MAP", "FORD.TXT", "FORD.TMX", "FORD.TMJ"
    files = [(SAMPLES / name).read_bytes() for name in names]
    region = unpack_map(files[0])
    tables = [table_of(region).replace(",", separator).encode() for separator in ",;\t"]
    picture = draw_land(region.land).resize((20, 20))
    return [*files, *tables, png(picture), noted_png(picture, region.land)]


def check_file(data: bytes) -> None:
    region = read_map(data)
    with unrefused():
        typed, packed = read_map(type_map(region).encode()), read_map(pack_map(region))
        tiled = read_map(tmx_of(region, dict.fromkeys(Terrain, b"")))
    assert typed == tiled == region
    assert packed.land == region.land and region.title.startswith(packed.title)


def check_picture(data: bytes) -> None:
    land = read_land(data)
    is_in_map_colours(data)
    assert len(land) == len(Map().land)
