"""Maps from spreadsheets, Tiled and paint programs, and files that are no map at all."""

import random

import pytest
from PIL import Image, ImageDraw

from retro.errors import Refused
from retro.tanks.mapfile import load_map
from retro.tanks.maps.picture import is_in_map_colours, read_land
from retro.tanks.maps.region import Map
from retro.tanks.maps.typed import read_typed_map, table_of, type_map
from retro.tanks.rules.land import rows_of
from tests.effort import some
from tests.file_kit import ROOT, SAMPLES, put, retro, sample, saved_as, snapshot

LAND = load_map(SAMPLES / "FORD.MAP").land
HEX = ["#70b040", "#205820", "#3070c0", "#805830", "#909098", "#402830", "#f0c040"]
WORDS = ["plain", "Forest", "WATER", "mountain", "building", "rubble", "bridge"]


def table(cells="0123456", separator=",", line="{}", land=LAND):
    cell = dict(zip(".FWMBR=", cells, strict=True))
    rows = (separator.join(map(cell.get, row)) for row in rows_of(land))
    return "".join(line.format(row, number) + "\n" for number, row in enumerate(rows, 1))


TABLES = {
    "Tiled": table(),
    "Tiled, with empty and flipped cells": table(["-1", "-2147483647", "1073741826", *"3456"]),
    "Tiled, with named tiles": table(WORDS),
    "Excel": "\ufeff" + table(line="{}\r"),
    "Excel in Europe": "sep=;\n" + table([f"{n},00" for n in range(7)], ";"),
    "Excel, with margins": ",,,\n" * 2 + table(line=",,{},,") + ",,,\n",
    "LibreOffice, quoting text": table([f'"{letter}"' for letter in ".fwmbr="]),
    "tabs": table([*".FWMBR", "'="], "\t"),
    "plain left empty": table(["", *"FWMBR="]),
    "spaces and comments": "# mine, all mine\n" + table(separator=" , ", line="{} # a, b\n"),
    "numbered": "," + ",".join("abcdefghijklmnopqrst") + "\n" + table(line="{1},{0}"),
}


@pytest.mark.parametrize("way", TABLES)
def test_a_table_reads_the_same_however_it_was_saved(way):
    assert read_typed_map(TABLES[way].encode()) == Map("", LAND)


@pytest.mark.parametrize("line", ["Mill, Ford", '"Mill, Ford"' + "," * 19])
def test_a_title_above_a_table(line):
    assert read_typed_map(f"{line}\n{',' * 19}\n{table()}".encode()) == Map("Mill, Ford", LAND)


@pytest.mark.parametrize("title", ["", "Water", "1", 'The "Ford"; #2', "#1", "Река"])
def test_a_map_survives_as_a_table(title):
    assert read_typed_map(table_of(Map(title, LAND)).encode()) == Map(title, LAND)


def test_a_wrong_table_tells_every_mistake():
    rows = table().splitlines()
    rows[1], rows[4], rows[7] = "7" + rows[1][1:], "#N/A" + rows[4][1:], rows[7][2:]
    with pytest.raises(Refused) as refusal:
        read_typed_map("\n".join(rows).encode())
    assert str(refusal.value).splitlines() == [
        "line 2: '7' is no terrain. Use . F W M B R = or 0 to 6",
        "line 5: '#N/A' is no terrain. Use . F W M B R = or 0 to 6",
        "line 8: this row has 19 squares, but needs 20",
    ]


def painted(size=(20, 20), colours=HEX):
    picture = Image.new("RGBA", (20, 20))
    for at, letter in enumerate(LAND):
        ImageDraw.Draw(picture).point(divmod(at, 20)[::-1], colours[".FWMBR=".index(letter)])
    return picture.resize(size, Image.Resampling.NEAREST)


def ruled():
    picture = painted((320, 320))
    for at in range(0, 320, 16):
        ImageDraw.Draw(picture).line([(at, 0), (at, 320)], "black", 2)
        ImageDraw.Draw(picture).line([(0, at), (320, at)], "black", 2)
    return picture


PICTURES = {
    "a pixel a square": lambda: saved_as(painted(), "PNG"),
    "any shape": lambda: saved_as(painted((333, 97)).convert("RGB"), "BMP"),
    "palette": lambda: saved_as(painted((60, 60)).convert("RGB").quantize(), "GIF"),
    "see-through plain": lambda: saved_as(painted((40, 40), ["#ff00ff00", *HEX[1:]]), "PNG"),
    "JPEG": lambda: saved_as(painted((200, 200)).convert("RGB"), "JPEG", quality=60),
    "smoothed": lambda: saved_as(
        painted((80, 80)).resize((250, 250), Image.Resampling.BICUBIC), "PNG"
    ),
    "grid lines": lambda: saved_as(ruled(), "PNG"),
}


@pytest.mark.parametrize("way", PICTURES)
def test_a_picture_reads_the_same_however_it_was_saved(way, tmp_path):
    data = PICTURES[way]()
    assert load_map(put(tmp_path / "a.png", data)) == Map("", LAND)
    assert is_in_map_colours(data)


def test_other_colours_take_the_nearest_with_a_warning(tmp_path):
    colours = ["#22b14c", "#004000", "#0000ff", "#804000", "#c0c0c0", "black", "yellow"]
    path = put(tmp_path / "a.png", saved_as(painted(colours=colours), "PNG"))
    run = retro("map", "check", path)
    assert (load_map(path).land, run.status, "took the nearest" in run.err) == (LAND, 0, True)


def test_no_shipped_art_passes_for_a_map():
    art = [*ROOT.glob("gifsets/CLASSIC/*.GIF"), *ROOT.glob("retro/data/pictures/D*.GIF")]
    assert art and not [path.name for path in art if is_in_map_colours(path.read_bytes())]


def test_a_picture_smaller_than_the_map_is_stretched():
    assert read_land(saved_as(Image.new("RGB", (1, 1), HEX[2]), "PNG")) == "W" * 400


@pytest.mark.parametrize("suffix", some(["csv", "bmp", "png"]))
def test_whatever_convert_writes_it_reads_back(tmp_path, suffix):
    target = tmp_path / f"a.{suffix}"
    assert retro("map", "convert", SAMPLES / "REKA.MAP", target).status == 0
    assert (load_map(target).land, retro("map", "check", target).err) == (LAND, "")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'<?xml version="1.0"?>\n<map version="1.10">\n' + table().encode(), "XML is damaged"),
        (b'{ "compressionlevel":-1,\n "height":20', "JSON is damaged"),
        (sample("BLUERED.REC"), "a game record, not a map"),
        (sample("TANKS.SAV"), "a saved game, not a map"),
        (b"# mine\nScenario puzzle\ntitle Mine", "a scenario, not a map"),
        (b"RIFF\0\0\2\0WAVE" + bytes(2**17), r"a sound \(WAV\)"),
        (b"{\\rtf1\\ansi " + LAND.encode(), "Save it as plain text"),
        (b"PK\3\4" + bytes(26) + b"[Content_Types].xml", "plain text or CSV"),
        (b"Dear friend,\nhere is my map.\nYours truly", "is text, but no map"),
    ],
    ids=range(9),
)
@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_another_kind_of_file_is_named(tmp_path, name, data, words):
    with pytest.raises(Refused, match=words):
        load_map(put(tmp_path / name, data))


@pytest.mark.parametrize("title", ["Rar! Rar!", "<map 2>", "```", "Game tanks", "GIF89a"])
def test_no_title_makes_a_map_pass_for_something_else(tmp_path, title):
    region = Map(title, LAND)
    assert load_map(put(tmp_path / "a.txt", type_map(region).encode())) == region


@pytest.mark.parametrize("name", ["FORD.MAP", "FORD.TXT"])
@pytest.mark.parametrize("suffix", ["map", "txt", "png"])
def test_a_map_is_known_under_any_name(tmp_path, name, suffix):
    assert load_map(put(tmp_path / f"a.{suffix}", sample(name))) == Map("Café Ford", LAND)


@pytest.mark.thorough
def test_a_damaged_table_or_picture_loads_or_is_refused(tmp_path):
    chance, loaded = random.Random(1), set()
    for whole in [TABLES["numbered"].encode(), saved_as(painted(), "PNG")] * 40:
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.choice(b'\0\n",;#-1F\xff')
        try:
            loaded.add(len(load_map(put(tmp_path / "a.txt", bytes(data))).land))
        except Refused:
            loaded.add(None)
    assert loaded == {400, None}


def test_import_and_pack_take_pictures_and_tables(tmp_path, home):
    files = {
        "river.png": PICTURES["grid lines"](),
        "sheet.csv": TABLES["Excel in Europe"].encode(),
        "GAME.REC.txt": sample("BLUERED.REC"),
    }
    paths = [put(tmp_path / "in" / name, data) for name, data in files.items()]
    assert retro("pack", tmp_path / "all.zip", *paths).status == 0
    assert retro("import", tmp_path / "all.zip").status == 0
    assert set(snapshot(home.path("saves"))) == {"river.TXT", "sheet.TXT", "GAME.REC"}
    assert {load_map(path).land for path in home.path("saves").glob("*.TXT")} == {LAND}


def test_a_dropped_tiled_map_is_named_although_it_holds_a_table(tmp_path):
    run = retro("import", put(tmp_path / "a.tmx", b'<map version="1">\n' + table().encode()))
    assert (run.status, "again from Tiled" in run.err) == (1, True)


@pytest.mark.parametrize(("rows", "columns"), [(16, 20), (20, 18), (17, 15)])
def test_a_table_that_lost_its_blank_edges_is_told_so(tmp_path, rows, columns):
    lines = [
        "F" + "," * (columns - 1),
        *["," * (columns - 1)] * (rows - 2),
        "," * (columns - 1) + "W",
    ]
    with pytest.raises(Refused, match=f"has {rows} rows of {columns} cells.*drops blank rows"):
        load_map(put(tmp_path / "a.csv", "\n".join(lines)))


def test_blank_rows_inside_a_table_stay_when_those_round_it_go(tmp_path):
    lines = ["," * 19, "F" + "," * 19, *["," * 19] * 18, "," * 19 + "W", "," * 19]
    assert load_map(put(tmp_path / "a.csv", "\n".join(lines))).land == "F" + "." * 398 + "W"
