"""A save whose part for the friend has been edited, and has a right checksum."""

from contextlib import suppress
from dataclasses import fields, replace

import pytest

from retro.errors import Refused
from retro.friends.protocol.state import PeerState, read_state
from tests.effort import some
from tests.friends.desk_kit import both_games
from tests.friends.pair_kit import begun, reloaded
from tools.fuzz.friends import check_state, states

FIELDS = [field for field in fields(PeerState) if field.name != "outbox"]
COUNTS = (0, 1, 2, 256, 10_001, 65_536, 2**31 - 1)
STRINGS = (b"", b"\xff", b"\xff" * 33, b"\1" * 70_000)


@pytest.mark.parametrize("flag", [field.name for field in FIELDS if field.type is bool])
def test_a_flag_that_is_neither_yes_nor_no_is_refused(flag):
    host, _ = begun("bluered")
    setattr(host.state, flag, 2)
    with pytest.raises(Refused, match="neither yes nor no"):
        reloaded(host)


@pytest.mark.parametrize("field", some(FIELDS, 3), ids=lambda field: field.name)
def test_any_value_is_refused_or_the_game_goes_on(field):
    for sample in some(states(), 7):
        state, went_on = read_state(sample[1:]), []
        right = getattr(state, field.name)
        for value in (right, *(STRINGS if field.type is bytes else COUNTS)):
            with suppress(Refused):
                check_state(sample[:1] + replace(state, **{field.name: value}).pack())
                went_on.append(value)
        assert right in went_on


@both_games
def test_a_player_is_told_that_the_save_is_at_fault(two, word):
    host, _ = begun(word)
    host.state.hosting = 2
    ann, _ = two(word)
    with pytest.raises(Refused, match=r"^That save cannot be opened: holds a flag"):
        ann.desk.open_game(host.for_saving())
