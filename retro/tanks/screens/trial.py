"""The editor's Test play: a battle on the map in hand, which leads back to the editor."""

from collections.abc import Callable

from retro.errors import Refused, refusing
from retro.tanks.army import DEFAULT_COUNTS
from retro.tanks.game import Battle, computer_setup
from retro.tanks.land import SIDES, Land
from retro.tanks.mapfile import Map
from retro.tanks.quick_battle import quick_battle
from retro.tanks.rules import IllegalAction, Position
from retro.tanks.screens.battle import BattleScreen
from retro.tanks.screens.ending import Ending
from retro.tanks.setup import Setup, opening


def _set_up(land: Land, seed: int) -> Position:
    with refusing(IllegalAction):
        setups = [computer_setup(Setup(side, land, DEFAULT_COUNTS), "easy", seed) for side in SIDES]
        return opening(*setups)


def trial_battle(region: Land, level: str, seed: int) -> Battle:
    """The map is all three regions, or only the neutral zone if it has no room for an army."""
    try:
        start = _set_up(region * 3, seed)
    except Refused:
        start = _set_up(Map().land + region + Map().land, seed)
    return quick_battle(start, "blue", level, seed)


class TrialEnding(Ending):
    """An ending whose way out is to the editor."""

    def buttons(self) -> dict[str, tuple[Callable[[], object], str]]:
        return {
            "Editor": (self.back, "Go on with the map"),
            "Watch replay": (self._table.watch, "See the whole battle again"),
        }


class TrialScreen(BattleScreen):
    """A battle that is left without a question. The editor beneath it is the root meanwhile."""

    key_help = (*BattleScreen.key_help[:-1], ("M, Esc", "more, back to the editor"))
    way_out = "Editor", "End the test, and go on with the map"

    def back(self) -> None:
        self.before_leaving(self.desk.back_to_root)

    def load(self) -> None:
        raise Refused("This is a test of your map. Go back to the editor first.")

    def enter_in_hall(self) -> None:
        """A test of a map is no result."""

    def show_ending(self) -> None:
        self.desk.replace(TrialEnding(self))
