"""The button that shows the computer's level, and steps to the next."""

from collections.abc import Callable

from retro.bluered.advice.levels import level_words
from retro.bluered.game import BlueRed
from retro.errors import Refused
from retro.machine.geometry import Rect
from retro.play.turn_loop import Seat, seat_of
from retro.storage.settings import LEVELS
from retro.ui.screen import DeskServices
from retro.ui.widgets import Stepper


class LevelButton(Stepper):
    """A click changes the level of this game unless it is over, and of those to come."""

    def __init__(
        self, rect: Rect, desk: DeskServices, game: BlueRed, set_level: Callable[[str], object]
    ) -> None:
        super().__init__(rect, self._words, self._next_level, self._sees)
        self._desk, self._game, self._set_level = desk, game, set_level

    @property
    def _computer_side(self) -> str | None:
        sides = reversed(BlueRed.sides)
        return next((side for side in sides if seat_of(self._game, side) is Seat.COMPUTER), None)

    def _level(self, side: str) -> str:
        return self._desk.settings.level if self._game.position.result else self._game.players[side]

    def _words(self) -> str:
        if side := self._computer_side:
            whose = "Next game's" if self._game.position.result else f"{side.upper()}'s"
            return f"{whose} level: {self._level(side)}"
        return "Two players"

    def _sees(self) -> str:
        side = self._computer_side
        return f"{level_words(self._level(side))} Click for the next level.".strip() if side else ""

    def _next_level(self) -> None:
        if self._computer_side is None:
            raise Refused("The computer has no part in this game.")
        now = self._level(self._computer_side)
        level = LEVELS[(LEVELS.index(now) + 1) % len(LEVELS)] if now in LEVELS else LEVELS[0]
        if not self._game.position.result:
            self._set_level(level)
        self._desk.change("level", level)
        self._desk.say(level_words(level))
