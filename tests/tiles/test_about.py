"""SET.TXT, as the workshop writes it and as people type it."""

import pytest

from retro.errors import Refused
from retro.tiles.about import About, about_bytes, parse_about, read_about


@pytest.mark.parametrize("about", [About(), About("Mud = glory; #2", "Zoë", joining=False)])
def test_what_is_written_reads_back(about):
    assert parse_about(about_bytes(about)) == about


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_typed_file_reads_like_a_clean_one(tmp_path, encoding):
    text = "My first set!\r\n\r\n Title=Mud \r\nAUTHOR =\tZoë\r\nJoining = Off\r\n"
    (tmp_path / "set.txt").write_bytes(text.encode(encoding))
    assert read_about(tmp_path) == About("Mud", "Zoë", joining=False)


def test_a_title_cannot_add_a_line():
    assert parse_about(about_bytes(About("Mud\njoining = no"))).joining


def test_a_set_needs_no_such_file_but_a_faulty_one_is_named(tmp_path):
    assert read_about(tmp_path) == About("", "", joining=True)
    (tmp_path / "SET.TXT").write_text("joining = maybe")
    with pytest.raises(Refused, match=r"SET\.TXT.*takes yes or no"):
        read_about(tmp_path)
