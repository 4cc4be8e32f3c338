"""Tiled's own files, both ways."""

import base64
import gzip
import io
import json
import random
import struct
import zlib
from xml.etree import ElementTree

import pytest
from PIL import Image

from retro.errors import Refused
from retro.storage.home import shipped
from retro.tanks.mapfile import load_map, read_map
from retro.tanks.maps.region import LETTERS, Map
from retro.tanks.maps.typed import type_map
from retro.tanks.rules.land import Terrain
from tests.effort import tries
from tests.file_kit import put, retro, sample

LAND = "".join(random.Random(1).choices(LETTERS, k=400))
CELLS = [LETTERS.index(letter) + 1 for letter in LAND]
OUTSIDE = '<tileset firstgid="1" source="../terrain.tsx"/>'
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}
WAYS = ["csv", "xml", *PACKERS]


def packed(cells, way):
    return base64.b64encode(PACKERS[way](struct.pack(f"<{len(cells)}I", *cells))).decode()


def written(cells, way):
    if way == "xml":
        return "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in cells)
    return "\n" + (",".join(map(str, cells)) if way == "csv" else packed(cells, way)) + "\n"


def layer(cells=CELLS, way="csv", more="", inside=None):
    how = {"csv": 'encoding="csv"', "xml": "", "": 'encoding="base64"'}
    how = how.get(way, f'encoding="base64" compression="{way}"')
    data = f"<data {how}>{written(cells, way) if inside is None else inside}</data>"
    return f'<layer name="L" width="20" height="20" {more}>{data}</layer>'


def tmx(*layers, sets=OUTSIDE, infinite=0, width=20):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" width="{width}" '
        f'height="20" tilewidth="24" tileheight="24" infinite="{infinite}">\n'
        f"{sets}{''.join(layers)}</map>"
    ).encode()


def chunks(left, top, rows=20):
    placed = {(left + at % 20, top + at // 20): cell for at, cell in enumerate(CELLS[: 20 * rows])}
    for x, y in sorted({(x // 16 * 16, y // 16 * 16) for x, y in placed}):
        yield x, y, [placed.get((x + at % 16, y + at // 16), 0) for at in range(256)]


def endless(way, *place):
    inside = "".join(
        f'<chunk x="{x}" y="{y}" width="16" height="16">{written(cells, way)}</chunk>'
        for x, y, cells in chunks(*place)
    )
    return tmx(layer(way=way, inside=inside), layer(way=way, inside=""), infinite=1, width=30)


def tmj(way="csv", infinite=False):
    def data(cells):
        return cells if way == "csv" else packed(cells, way)

    tiles = {"width": 20, "height": 20, "compression": "" if way == "csv" else way}
    if infinite:
        size = {"width": 16, "height": 16}
        tiles["chunks"] = [{"x": x, "y": y, "data": data(c)} | size for x, y, c in chunks(-3, 5)]
    else:
        tiles["data"] = data(CELLS)
    root = {"height": 20, "infinite": infinite, "layers": [{"type": "group", "layers": [tiles]}]}
    root |= {"orientation": "orthogonal", "tileheight": 24, "tilewidth": 24, "width": 20}
    root |= {"properties": [{"name": "Title", "value": "Брод"}], "tilesets": [{"firstgid": 1}]}
    return json.dumps(root).encode()


def classes(names, first=1):
    tiles = "".join(f'<tile id="{place}" class="{name}"/>' for place, name in names.items())
    return f'<tileset firstgid="{first}" tilecount="100">{tiles}</tileset>'


@pytest.mark.parametrize("way", WAYS)
def test_each_encoding_gives_the_land(way):
    chance = random.Random(2)
    flipped = [cell | chance.randrange(16) << 28 for cell in CELLS]
    files = [tmx(layer(flipped, way)), endless(way, 0, 0), endless(way, -21, 7)]
    assert [(each.land, each.warnings) for each in map(read_map, files)] == [(LAND, ())] * 3


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("way", ["csv", *PACKERS])
def test_json_gives_the_land_and_the_title(way, infinite):
    assert read_map(tmj(way, infinite)) == Map("Брод", LAND)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_save_it_again(encoding):
    for data in (tmj(), tmx(layer())):
        assert read_map(data.decode().encode(encoding)).land == LAND


def test_the_topmost_tile_that_shows_counts_and_the_rest_is_told():
    water, one = [3] * 400, layer([7] + [0] * 399, more='offsety="48"')
    region = read_map(
        tmx(
            layer(water),
            f'<group offsetx="24"><group>{one}</group></group>',
            f'<group visible="0">{layer()}</group>',
            '<objectgroup name="Trees"><object gid="2"/></objectgroup><imagelayer/>',
        )
    )
    assert region.land == "W" * 41 + "=" + "W" * 358
    assert ["hidden" in region.warnings[0], "'Trees'" in region.warnings[1]] == [True, True]


def test_an_infinite_map_painted_near_its_origin_stays_in_place():
    assert read_map(endless("csv", 0, 2, 17)).land == "." * 40 + LAND[:340] + "." * 20


def test_tiles_count_from_their_own_set():
    data = tmx(layer([cell + 100 for cell in CELLS]), sets=classes({}) + classes({}, 101))
    assert read_map(data).land == LAND


def test_a_class_names_the_terrain_of_any_tile():
    sets = classes({0: "Water", 50: "forest"})
    assert read_map(tmx(layer([1, 51] * 200), sets=sets)).land == "WF" * 200


BOMB = base64.b64encode(zlib.compress(bytes(4_000_000))).decode()
REFUSED = {
    "Zstandard.*Tile Layer Format to CSV": tmx(layer(way="zstd", inside="KLUv/Q==")),
    "is 30x20.*Resize Map": tmx(layer(), width=30),
    "painted over 20x17": endless("csv", -5, 0, 17),
    "'hexagonal'.*Orthogonal": tmx(layer()).replace(b"orthogonal", b"hexagonal"),
    r"at 1, 0 \(ID 7\) is no terrain": tmx(layer([1, 8] * 200)),
    r"\(ID 1\) is no terrain": tmx(layer([1, 2] * 200), sets=classes({0: "water"})),
    "several tile sets": tmx(layer([1, 101] * 200), sets=classes({}) + classes({}, 101)),
    "from no tile set": tmx(layer(), sets=""),
    "moved over its edge": tmx(layer(more='offsetx="24"')),
    "does not hold 20x20": tmx(layer(way="zlib", inside=BOMB)),
    "'L' does not hold": tmx(layer(CELLS[1:])),
    "limit of 65,536 cells": tmx(layer().replace('"20"', '"99999"')),
    "entities": b'<!DOCTYPE map [<!ENTITY a SYSTEM "a.txt">]><map>&a;</map>',
    r":\d+: the XML is damaged or cut short": tmx(layer())[:-30],
    ":1: the JSON is damaged or cut short": tmj()[:-30],
    "damaged Tiled map": tmx("<group>" * 5000, "</group>" * 5000),
    "neither as XML nor as JSON": b"// mine\n" + tmj(),
    "is empty": b"\r\n",
    "limit of 512 KiB": tmx(layer(), " " * 2**19),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(tmp_path, cause):
    with pytest.raises(Refused, match=cause):
        load_map(put(tmp_path / "a.tmx", REFUSED[cause]))


def test_a_tile_set_that_a_map_names_is_not_read(tmp_path):
    put(tmp_path / "terrain.tsx", classes({0: "water"}))
    assert load_map(put(tmp_path / "maps" / "a.tmx", tmx(layer()))).land == LAND


def test_a_damaged_map_loads_or_is_refused():
    chance, sizes = random.Random(3), set()
    for whole in [tmj(), tmj("zlib", True), endless("gzip", 0, 0), tmx(layer())] * tries(100):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.choice(b'\0"-09e.[{<\xff')
        try:
            sizes.add(len(read_map(bytes(data), ".TMX").land))
        except Refused:
            sizes.add(None)
    assert sizes == {400, None}


def test_convert_writes_one_file_with_the_tiles_inside(tmp_path):
    region, target = Map('Мост <&> "2"', LAND), tmp_path / "out" / "a.tmx"
    assert retro("map", "convert", put(tmp_path / "a.txt", type_map(region)), target).status == 0
    assert (load_map(target), [*target.parent.iterdir()]) == (region, [target])
    tiles = ElementTree.parse(target).findall("tileset/tile")
    for terrain, tile in zip(Terrain, tiles, strict=True):
        picture = Image.open(io.BytesIO(base64.b64decode(tile.findtext("image/data"))))
        with Image.open(shipped("gifsets") / "CLASSIC" / f"{terrain.name}.GIF") as own:
            assert picture.convert("RGB").tobytes() == own.convert("RGB").tobytes()


@pytest.mark.parametrize("name", ["FORD.TMX", "FORD.TMJ"])
def test_what_tiled_itself_saved_is_imported(tmp_path, home, name):
    assert retro("import", put(tmp_path / name, sample(name))).status == 0
    assert load_map(home.path("saves", "FORD.TXT")) == read_map(sample("FORD.MAP"))
