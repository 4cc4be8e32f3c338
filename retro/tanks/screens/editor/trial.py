"""The editor's test: a battle on the map in hand, which leads back to the editor."""

from collections.abc import Callable

from retro.errors import Refused
from retro.tanks.game import Battle
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.battle.ending import Ending
from retro.ui.screen import DeskServices


class TrialEnding(Ending):
    """An ending whose way out is to the editor."""

    def buttons(self) -> dict[str, tuple[Callable[[], object], str]]:
        return {
            "Editor": (self.back, "Go on with the map"),
            "Watch replay": (self._battle.watch_replay, "See the whole battle again"),
        }


class TrialScreen(BattleScreen):
    """A battle that is left without a question. The editor beneath it is the root meanwhile."""

    key_help = (*BattleScreen.key_help[:-1], ("M, Esc", "more, back to the editor"))

    def __init__(self, desk: DeskServices, game: Battle) -> None:
        super().__init__(desk, game)
        self.display.way_out = "Editor", "End the test, and go on with the map"

    def back(self) -> None:
        self.before_leaving(self.desk.back_to_root)

    def load(self) -> None:
        raise Refused("This is a test of your map. Go back to the editor first.")

    def show_ending(self) -> None:
        self.desk.replace(TrialEnding(self))
