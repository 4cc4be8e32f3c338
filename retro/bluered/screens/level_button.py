"""The button that shows the computer's level, and steps to the next."""

from retro.bluered.game import BlueRed
from retro.errors import Refused
from retro.machine.geometry import Rect
from retro.play.turn_loop import Seat, TurnLoop
from retro.storage.settings import LEVELS
from retro.ui.screen import DeskServices
from retro.ui.widgets import Stepper


class LevelButton(Stepper):
    """A click changes the level of this game, and of those to come."""

    def __init__(self, rect: Rect, desk: DeskServices, loop: TurnLoop[BlueRed]) -> None:
        super().__init__(rect, self._words, self._next_level, "Click for the next level")
        self._desk, self._loop = desk, loop

    @property
    def _computer_side(self) -> str | None:
        sides = reversed(BlueRed.sides)
        return next((side for side in sides if self._loop.seat_of(side) is Seat.COMPUTER), None)

    def _words(self) -> str:
        if side := self._computer_side:
            return f"{side.upper()}'s level: {self._loop.game.players[side]}"
        return "Two players"

    def _next_level(self) -> None:
        if self._computer_side is None:
            raise Refused("The computer has no part in this game.")
        now = self._loop.game.players[self._computer_side]
        level = LEVELS[(LEVELS.index(now) + 1) % len(LEVELS)] if now in LEVELS else LEVELS[0]
        self._loop.set_level(level)
        self._desk.change("level", level)
