import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.errors import BadLine, Refused, naming
from retro.tanks.maps.binary import pack_map, unpack_map
from retro.tanks.maps.region import Map
from retro.tanks.maps.typed import read_typed_map, type_map
from tests.file_kit import sample
from tools.fuzz.checks import mended

ROWS = sample("FORD.TXT").decode().splitlines()[2:]
TEXT, LAND = "\n".join(ROWS), "".join(ROWS)
BINARY = sample("FORD.MAP")
lands = st.randoms(use_true_random=True).map(lambda r: "".join(r.choices(".FWMBR=", k=400)))

SAVED = {
    "plain": TEXT,
    "lower case": TEXT.lower(),
    "Windows": "\ufeff" + TEXT.replace("\n", "\r\n") + "\r\n",
    "DOS": TEXT + "\r\n\x1a\x1a",
    "old Mac": TEXT.replace("\n", "\r"),
    "spaced": "\n\n".join("  " + " ".join(row) + "\t" for row in ROWS),
    "spreadsheet": "\n".join("\t".join(row) for row in ROWS),
    "comments": "# top\x0c of \u2028 it\n" + TEXT.replace("\n", " # a row\n"),
    "forum": f"```text\n{TEXT}\n```",
    "word processor": TEXT.replace("...", "…").replace("\n", "\xa0\n"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_typed_map_reads_the_same_however_it_was_saved(way):
    assert read_typed_map(SAVED[way].encode()) == Map("", LAND)


@pytest.mark.parametrize("title", ["Web", "Река 川", "=== Farm ===", "Twenty letters in a line"])
def test_a_title_above(title):
    assert read_typed_map(f"\n{title}\n\n{TEXT}".encode()) == Map(title, LAND)


def test_a_title_in_an_old_code_page_does_not_stop_the_map():
    assert read_typed_map(f"Café\n{TEXT}".encode("cp1252")) == Map("Caf?", LAND)


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ([*ROWS[:4], "X" + ROWS[4][1:], *ROWS[5:]], 5, "'X' is no terrain"),
        (["X" + ROWS[0][1:], *ROWS[1:]], 1, "'X' is no terrain"),
        ([ROWS[0][:12], *ROWS[1:]], 1, "12 squares"),
        (["Title", "# note", "", ROWS[0] + ".", *ROWS[1:]], 4, "21 squares"),
        (["Title", *ROWS[1:]], 20, "ends after 19 rows"),
        ([*ROWS, ROWS[0]], 21, "one more"),
        ([], 1, "ends after 0 rows"),
    ],
)
def test_a_wrong_typed_map_names_its_line(lines, line, cause):
    with pytest.raises(BadLine, match=cause) as refusal:
        read_typed_map("\n".join(lines).encode())
    assert refusal.value.line == line


def test_utf_16_reads_as_utf_8_does():
    assert read_typed_map(TEXT.encode("utf-16")) == read_typed_map(TEXT.encode())


@given(st.text('.FWm=#" ,;éЯά川', max_size=64).map(str.strip) | st.just("F" * 20), lands)
def test_any_map_survives_both_forms(title, land):
    region = Map(title, land)
    assert unpack_map(pack_map(region)) == read_typed_map(type_map(region).encode()) == region


def test_a_title_beyond_code_page_437_follows_a_whole_version_1_map():
    region, data = Map("Тихая река, Ήσυχο ποτάμι", LAND), sample("REKA.MAP")
    assert (unpack_map(data + b"\x1a" * 50), pack_map(region)) == (region, data)
    in_437 = region.title.encode("cp437", "replace").decode("cp437")
    assert unpack_map(data[:448]) == unpack_map(data[:-1]) == Map(in_437, LAND)


def test_every_mistake_is_told_at_once():
    rows = [*ROWS[:2], ROWS[2][1:], *ROWS[3:9], "XYX" + ROWS[9], *ROWS[10:19]]
    with pytest.raises(Refused) as refusal, naming("A.TXT"):
        read_typed_map("\n".join(rows).encode())
    assert str(refusal.value).splitlines() == [
        "A.TXT:3: this row has 19 squares, but needs 20",
        "A.TXT:10: 'X', 'Y' are no terrain. Use . F W M B R =",
        "A.TXT:10: this row has 23 squares, but needs 20",
        "A.TXT:19: the map ends after 19 rows, but needs 20",
    ]


def test_later_bytes_are_ignored():
    assert unpack_map(BINARY + b"\x1a" * 64) == unpack_map(BINARY)


@pytest.mark.parametrize(
    ("offset", "value", "cause"),
    [(0, 0, "signature"), (8, 2, "newer"), (10, 21, "21x20"), (443, 7, "no terrain number 7")],
)
def test_an_impossible_map_is_refused_by_cause(offset, value, cause):
    with pytest.raises(Refused, match=cause):
        unpack_map(mended(BINARY[:offset] + bytes([value]) + BINARY[offset + 1 :]))
