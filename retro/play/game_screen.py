"""The screen that a game is played on. It drives the turn loop at the pace of its animations."""

from abc import abstractmethod
from collections import deque
from collections.abc import Callable
from typing import Any

from retro.errors import Refused
from retro.play.autosave import Autosave
from retro.play.game import G
from retro.play.game_display import GameDisplay
from retro.play.play_on import plain_screen
from retro.play.replay_screen import ReplayScreen
from retro.play.savefile import check_save_name, save_as
from retro.play.turn_loop import Advice, Seat, TurnLoop
from retro.ui.dialogs import Answers, NameBox
from retro.ui.screen import DeskServices

HINT_LEVEL = "hard"


class GameScreen(GameDisplay[G]):
    """An action is played and saved at once. `shown` then catches up as it is animated."""

    def __init__(self, desk: DeskServices, game: G) -> None:
        super().__init__(desk, game)
        self.loop = TurnLoop(game)
        self.autosave = Autosave(desk, game, self.loop)
        self.loop.listeners += [self.keep, self.count_if_over]
        self.leaving = self.autosave.before_leaving
        self.save_name = ""
        self._thinking: set[tuple[str, int]] = set()
        """What the computer is working on, each with the revision that it was asked about."""
        self.keys["h"] = self.hint

    @property
    def plan(self) -> deque[Any]:
        return self.loop.plan

    @plan.setter
    def plan(self, actions: deque[Any]) -> None:
        self.loop.plan = actions

    @property
    def shown_seat(self) -> Seat:
        """The seat of the side whose turn is on the screen."""
        return self.loop.seat_of(self.shown.to_move)

    @abstractmethod
    def show_hint(self, actions: list[Any]) -> None: ...

    @abstractmethod
    def show_ending(self) -> None: ...

    def prepare_turn(self) -> bool:
        """Do what comes before a player's choice. True if there was something to do."""
        return False

    def keep(self) -> None:
        """Save the game, which has just changed."""
        self.autosave.write()

    @property
    def save_failure(self) -> str:
        """Why the game is not on disk, if it is not."""
        return self.autosave.failure

    def count_if_over(self) -> None:
        if self.loop.seat is None:
            try:
                self.enter_in_hall()
            except Refused as error:
                self.desk.warn(f"Not entered in the hall of fame. {error}")

    def enter_in_hall(self) -> None:
        """The game has just ended."""
        from retro.play.hall import Hall

        Hall(self.desk.home, self.desk.warn).add_result(self.loop.game)

    def resume(self) -> None:
        self.script_ended()

    def script_ended(self) -> None:
        loop = self.loop
        if self.script or self not in self.desk.stack[-1:]:
            return
        if loop.seat is None:
            self.show_ending()
        elif (action := loop.next_action()) is not None:
            self.play(action)
        elif not self.prepare_turn() and loop.seat is Seat.COMPUTER:
            self._think("move", None, self._follow)

    def _follow(self, advice: Advice) -> None:
        self.loop.follow(advice)
        self.script_ended()

    def _think(self, about: str, level: str | None, use: Callable[[Advice], None]) -> None:
        question = about, self.loop.revision
        if question in self._thinking:
            return

        def done(advice: Advice) -> None:
            self._thinking.remove(question)
            if self in self.desk.stack:
                use(advice)

        job = self.loop.ask(level)
        self._thinking.add(question)
        self.desk.scheduler.in_background(job, done)

    def check_own_turn(self) -> None:
        self.loop.check_own_turn()

    def act(self, action: Any) -> None:
        """Play a person's action."""
        self.check_own_turn()
        self.play(action)

    def play(self, action: Any) -> None:
        self.cut_script()  # if the action is refused, play must still go on from the animation
        events = self.loop.play(action)
        self.animate(self.show(action, self.game.position, events))

    def hint(self) -> None:
        self.check_own_turn()
        if Seat.REMOTE in self.loop.seats:
            raise Refused("There are no hints in a game with a friend.")
        self.desk.say("Thinking...")
        self._think("hint", HINT_LEVEL, self._take_hint)

    def _take_hint(self, advice: Advice) -> None:
        if advice.revision == self.loop.revision:
            self.show_hint(advice.actions)

    def hurry(self) -> None:
        if self.shown_seat is not Seat.PERSON:
            # Only this one action: a Space meant for the computer must not end the player's turn.
            self.cut_script()
            return
        super().hurry()
        while self.script and self.loop.seat in (Seat.PERSON, None) and self is self.desk.top:
            super().hurry()

    def watch(self) -> None:
        self.desk.push(ReplayScreen(plain_screen(self.desk, self.game)))

    def save(self) -> None:
        self.ask_name({"Cancel": None}, lambda: None)

    def ask_name(self, others: Answers, then: Callable[[], object]) -> None:
        desk = self.desk

        def save(name: str) -> None:
            save_as(desk.home, name, self.game)  # a failure stops here
            self.save_name = name
            then()
            desk.say(f"Saved as {name}.SAV")

        unused = desk.home.unused_name("saves", self.game.word[:4].upper(), ".SAV")
        offered = self.save_name or unused.partition(".")[0]
        desk.push(NameBox(desk, "Save the game", offered, others, save, check_save_name))
