"""Every kind of typed file is known and read alike in each encoding that editors offer."""

import re
from dataclasses import replace

import pytest

from retro.errors import Refused
from retro.launcher.games import GAMES
from retro.play.record import read_record, write_record
from retro.storage.members import one_file
from retro.storage.text import text_lines
from retro.tanks.mapfile import read_map
from retro.tanks.scenarios.reader import read_scenario
from retro.tiles.about import parse_about
from retro.tiles.tileset import read_set
from retro.workshop.importing import importers
from tests.file_kit import SAMPLES, put, retro

each_encoding = pytest.mark.parametrize(
    ("mark", "encoding"),
    [("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")]
    + [("", "utf-16-le")],
)


@each_encoding
def test_lines_are_the_same(mark, encoding):
    data = f"{mark}a\r\nЯ\u2028\r\U0001f600\n\u200a\r\n\x1a".encode(encoding)
    assert list(text_lines(data)) == ["a\n", "Я\u2028\n", "\U0001f600\n", "\u200a"]


@each_encoding
@pytest.mark.parametrize(
    ("name", "kind", "read"),
    [
        ("FORD.TXT", importers.MAP, read_map),
        ("FORD.SCN", importers.SCENARIO, lambda data: replace(read_scenario(data), source=b"")),
        ("BLUERED.REC", importers.GAME, lambda data: write_record(read_record(data, GAMES, 0))),
    ],
)
def test_a_file_is_known_by_what_it_holds_and_read(tmp_path, mark, encoding, name, kind, read):
    text = (SAMPLES / name).read_text("utf-8")
    (path := tmp_path / "unnamed").write_bytes(data := (mark + text).encode(encoding))
    assert importers.importer_of(one_file(path)) is kind
    assert read(data) == read(text.encode())


@pytest.mark.parametrize(
    ("text", "what"), [("game tanks\n", "a game record"), ("<html>", "a web page")]
)
def test_utf_16_that_is_no_map_is_named_for_what_it_is(text, what):
    with pytest.raises(Refused, match=what):
        read_map(text.encode("utf-16"))


def in_a_code_page(name):
    text = "\ntitle = Café" if name == "SET.TXT" else (SAMPLES / name).read_text("utf-8")
    if name == "FORD.SCN":
        text = re.sub("(?m)^title .*", "title Café", text)
    return text.replace("\\u00e9", "é").encode("cp1252", "replace")


@pytest.mark.parametrize("name", ["FORD.TXT", "FORD.TMX", "FORD.TMJ", "FORD.SCN", "SET.TXT"])
def test_a_file_that_is_not_utf_8_is_added_with_a_warning(tmp_path, home, name):
    line = (data := in_a_code_page(name))[: data.index(0xE9)].count(b"\n") + 1
    run = retro("import", put(tmp_path / name, data))
    assert (run.status, f"warning: line {line} is not UTF-8" in run.err) == (0, True)


def test_one_that_was_put_in_the_folder_by_hand_is_told_of_too(home):
    put(home.path("saves", "MINE.SCN"), in_a_code_page("FORD.SCN"))
    folder = put(home.path("gifsets", "MINE", "SET.TXT"), in_a_code_page("SET.TXT")).parent
    assert re.search("MINE.SCN: warning: .* not UTF-8", retro("scenario", "list").err)
    (problem,) = read_set(home, folder, ["PLAIN"])[1]
    assert "SET.TXT: warning: line 2 is not UTF-8" in str(problem)


@pytest.mark.parametrize("value", ['"no"', "no  # as in 1995"])
def test_a_sets_switch_may_be_typed_as_a_setting_is(value):
    assert not parse_about(f"joining = {value}".encode()).joining


@pytest.mark.parametrize("data", [bytes(64), b"MZ\x90\0", "cut".encode("utf-16")[:-1]])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(Refused, match="not plain text"):
        text_lines(data)
