"""Where a game on the screen gets its actions from, and who keeps it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic

from retro.errors import Refused
from retro.play.game import G
from retro.play.keeper import GameKeeper
from retro.play.turn_loop import TurnLoop
from retro.ui.dialogs import ask
from retro.ui.screen import DeskServices


class Source(ABC, Generic[G]):
    """All that a `GameScreen` knows of whether its game is played here or with a friend."""

    def __init__(self, game: G) -> None:
        self.loop = TurnLoop(game)

    @property
    def unseen(self) -> list[Any]:
        """The game's last actions, if they came from elsewhere. The screen takes each it shows."""
        return []

    @abstractmethod
    def play(self, action: Any) -> tuple[Any, list[Any]]:
        """Play and save an action. Returns the position after it, and what happened."""

    @property
    @abstractmethod
    def failure(self) -> str:
        """Why the game is not on disk, if it is not."""

    @property
    def in_history(self) -> bool:
        """Whether it has a file of its own, as every game has that the player took part in."""
        return True

    @abstractmethod
    def before_leaving(self, leave: Callable[[], object]) -> None: ...

    def for_saving(self) -> G:
        """The game as it may be saved under a name."""
        return self.loop.game

    def check_own_turn(self) -> None:
        self.loop.check_own_turn()

    def resume(self) -> None:
        """Its screen has become the top one."""

    def interrupt(self) -> bool:
        """Once all has been shown, put any news before the player. True if a window opened."""
        return False


class LocalPlay(Source[G]):
    """A game at this computer alone, saved after every change."""

    def __init__(self, desk: DeskServices, game: G) -> None:
        super().__init__(game)
        self._desk, self._failure = desk, ""
        self.keeper = GameKeeper(desk.home, self.loop)
        self.loop.listeners.append(self.write)

    def play(self, action: Any) -> tuple[Any, list[Any]]:
        events = self.loop.play(action)
        return self.loop.game.position, events

    @property
    def failure(self) -> str:
        return self._failure

    @property
    def in_history(self) -> bool:
        return self.keeper.path is not None

    def write(self) -> None:
        """A failure is told once, and play goes on."""
        try:
            self.keeper.write()
        except Refused as error:
            if not self.failure:
                self._desk.warn(f"No autosave. {error}")
            self._failure = str(error)
        else:
            self._failure = ""

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Call `leave`, after a question if the game is not on disk and still cannot be saved."""
        if self.failure:
            self.write()
        if not self.failure:
            leave()
            return
        text = f"This game could not be saved, and will be lost if you leave.\n\n{self.failure}"
        ask(self._desk, "Not saved", text, {"Leave anyway": leave, "Stay": None}, focus_last=True)
