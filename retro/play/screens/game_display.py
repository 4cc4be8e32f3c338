"""What it takes to show a game, whether it is being played, replayed or gone over."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import pairwise
from typing import Any, Generic

from retro.machine.framebuffer import Colour
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.analyst import Analyst
from retro.play.game import G
from retro.play.turn_loop import Seat, seat_of
from retro.ui.screen import DeskServices, Screen, Script


class GameDisplay(Screen, ABC, Generic[G]):
    """Draws any position of its game, and animates any action. It neither plays nor saves."""

    replay_area: Rect
    """Where a replay's controls go, over buttons that it has no use for."""
    side_colours: tuple[Colour, Colour] = (Ink.BLUE, Ink.PINK)
    """In the order of the sides, for a graph or a mark in a well."""
    edit_position: Callable[[], object] | None = None
    """Sends the position on the screen to the game's scenario editor, if it has one."""

    def __init__(self, desk: DeskServices, game: G) -> None:
        super().__init__(desk)
        self.game = game
        self.in_play = False
        """Whether it looks as it does to the players, and not to someone who only watches."""
        self.commands: dict[str, Callable[..., object]] = {}
        """What its controls do, by name. A `GameScreen` fills this in."""

    def command(self, name: str, *given: object) -> Callable[..., object]:
        """A control's action, which passes the click on to the command of that name."""
        return lambda *clicked: self.commands[name](*given, *clicked)

    @property
    @abstractmethod
    def shown(self) -> Any:
        """The position on the screen."""

    @property
    def shown_seat(self) -> Seat:
        """The seat of the side whose turn is on the screen."""
        return seat_of(self.game, self.shown.to_move)

    @abstractmethod
    def show(self, action: Any, after: Any, events: list[Any]) -> Script:
        """Animate and sound an action, leaving `shown` at `after`."""

    def replay(self, number: int) -> Script:
        """Animate the game's action of that number, which follows the position on the screen."""
        return self.show(self.game.action(number), *self.game.apply_again(self.shown, number))

    @abstractmethod
    def jump_to(self, length: int) -> None:
        """Show the game as it stood after so many actions."""

    @abstractmethod
    def show_plan(self, actions: list[Any]) -> None:
        """Mark a way to play the turn that is on the screen."""

    @abstractmethod
    def analyst(self) -> Analyst: ...

    def steady_views(self) -> list[int]:
        """For each action, how far to scroll so that the view seldom moves."""
        return [0] * self.game.length

    def scroll_to(self, view: int) -> None:
        """Take up one of the `steady_views`."""


class Viewer(Screen):
    """A screen that shows a game on a display."""

    def __init__(self, display: GameDisplay[Any]) -> None:
        super().__init__(display.desk)
        self.display, self.look = display, display.look

    @property
    def caption(self) -> str:
        return self.display.caption

    @property
    def note_area(self) -> Rect:
        return self.display.note_area

    def wheel(self, down: int) -> None:
        self.display.wheel(down)


def control_row(area: Rect, row: int, *shares: int) -> list[Rect]:
    """Places for buttons in one of three rows at the foot of an area, by shares of its width."""
    x, y, width = area.x + 6, area.bottom - 79 + 25 * row, area.width - 12
    edges = [width * sum(shares[:n]) // sum(shares) for n in range(len(shares) + 1)]
    return [Rect(x + left, y, right - left - 1, 23) for left, right in pairwise(edges)]
