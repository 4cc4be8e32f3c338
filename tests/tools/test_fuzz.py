"""The fuzzer's checks, on seeded damage: each input loads or gets a named refusal."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.effort import some, tries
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
