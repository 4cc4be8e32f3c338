"""The fuzzer's checks, on seeded damage: each input loads or gets a named refusal."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.errors import Refused
from tests.effort import some, tries
from tools.fuzz import readers
from tools.fuzz.files import check_backed_up
from tools.fuzz.readers import READERS, Reader

samples = cache(Reader.samples)
# Counted from either end, since headers, moves and trailers are where the structure is.
places = st.integers(-60, 60) | st.integers(0, 2500)
patches = st.binary(max_size=4) | st.text('\n #".W=019a', max_size=4).map(str.encode)


@pytest.mark.parametrize("name", some([name for name in READERS if name != "voc"]))
@settings(max_examples=tries(100))
@given(st.integers(0, 99), st.lists(st.tuples(places, patches, st.booleans()), max_size=3))
def test_damage(name, number, edits):
    seeds = samples(READERS[name])
    data = seeds[number % len(seeds)]
    for at, patch, insert in edits:
        data = data[:at] + patch + data[at:][0 if insert else len(patch) or 1 :]
    assert READERS[name].loads(data) or edits


@pytest.mark.parametrize(
    ("name", "writer"),
    [
        ("record", "write_record"),
        *((n, "pack_game") for n in ("save", "scenario", "board-scenario")),
    ],
)
def test_a_file_that_is_written_wrongly_is_a_fault_and_no_refusal(monkeypatch, name, writer):
    monkeypatch.setattr(readers, writer, lambda game: b"nonsense")
    with pytest.raises(AssertionError, match="what follows is refused"):
        READERS[name].loads(samples(READERS[name])[0])


def test_a_members_name_reaches_the_backups_own_check():
    with pytest.raises(Refused, match="no place in a player's folder"):
        check_backed_up(b"saves/../../FORD.TXT\0rows")
