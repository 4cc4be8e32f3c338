"""A screen's side of the save after every action: telling the player when the disk fails."""

from collections.abc import Callable
from typing import Any

from retro.errors import Refused
from retro.play.game import AnyGame
from retro.play.keeper import GameKeeper
from retro.play.turn_loop import TurnLoop
from retro.ui.dialogs import ask
from retro.ui.screen import DeskServices


def previous_name(kind: type[AnyGame]) -> str:
    """Where release 1.0 kept the unfinished game that an autosave displaced."""
    return kind.autosave.replace("AUTO", "PREV")


class Autosave:
    """Keeps a game on disk. Its owner calls `write` after every change."""

    def __init__(
        self, desk: DeskServices, game: AnyGame, loop: TurnLoop[Any] | None = None
    ) -> None:
        self._desk = desk
        self.keeper = GameKeeper(desk.home, loop or TurnLoop(game))
        self.failure = ""
        """Why the last save failed, if it did."""

    def write(self) -> None:
        """A failure is told once, and play goes on."""
        try:
            self.keeper.write()
        except Refused as error:
            if not self.failure:
                self._desk.warn(f"No autosave. {error}")
            self.failure = str(error)
        else:
            self.failure = ""

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Call `leave`, after a question if the game is not on disk and still cannot be saved."""
        if self.failure:
            self.write()
        if not self.failure:
            leave()
            return
        text = f"This game could not be saved, and will be lost if you leave.\n\n{self.failure}"
        ask(self._desk, "Not saved", text, {"Leave anyway": leave, "Stay": None}, focus_last=True)
