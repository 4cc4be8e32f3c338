"""The opening of the battle that tests a map in the editor."""

from contextlib import suppress
from operator import ne

from retro.errors import Refused, refusing
from retro.tanks.computer_setup import computer_setup
from retro.tanks.maps.region import Map
from retro.tanks.rules import IllegalAction, Position
from retro.tanks.rules.army import DEFAULT_COUNTS
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, SIDES, Land
from retro.tanks.rules.setup import Setup, opening
from retro.work import finish

_REGION = COLUMNS * REGION_ROWS


def _set_up(land: Land, seed: int) -> Position:
    with refusing(IllegalAction):
        setups = [
            finish(computer_setup(Setup(side, land, DEFAULT_COUNTS), "easy", seed))
            for side in SIDES
        ]
        return opening(*setups)


def _fields(region: Land) -> tuple[Land, Land]:
    """The map is all three regions, or only the neutral zone if it has no room for an army."""
    return region * 3, Map().land + region + Map().land


def trial_opening(region: Land, seed: int) -> Position:
    whole, middle = _fields(region)
    try:
        return _set_up(whole, seed)
    except Refused:
        return _set_up(middle, seed)


def is_trial(start: Position, seed: int) -> bool:
    """For a save that does not say: only a test has the very opening that its seed gives here."""
    land = start.land
    for field in _fields(land[_REGION : 2 * _REGION]):
        if sum(map(ne, land, field)) <= len(SIDES) * sum(DEFAULT_COUNTS.values()):
            with suppress(Refused):
                return start == _set_up(field, seed)
    return False
