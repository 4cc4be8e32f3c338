"""The screen that a game is played on. It drives the turn loop at the pace of its animations."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.play.game import G
from retro.play.savefile import check_save_name, offered_name, save_as
from retro.play.screens.game_display import GameDisplay, Viewer
from retro.play.screens.source import LocalPlay, Source
from retro.play.turn_loop import Advice, Seat
from retro.ui.dialogs import Answers, NameBox
from retro.ui.scheduler import Job
from retro.ui.screen import Script
from retro.work import Work

HINT_LEVEL = "hard"
T = TypeVar("T")


class GameScreen(Viewer, ABC, Generic[G]):
    """A game's controller: it gives the player's actions to a source, and shows them on a display.

    An action is played and saved at once. `shown` then catches up as it is animated.
    """

    def __init__(self, display: GameDisplay[G], source: Source[G] | None) -> None:
        """With no `source`, the game is played at this computer alone."""
        super().__init__(display)
        self.game, self.widgets, display.in_play = display.game, display.widgets, True
        self.source = source or LocalPlay(self.desk, self.game)
        self.loop, self.leaving = self.source.loop, self.source.before_leaving
        self.loop.listeners += [self._stop_thinking, self.count_if_over]
        self.counted: bool | None = None
        """Whether the hall of fame took the ending. None if the game did not end here."""
        self._thinking: dict[str, Job[Any]] = {}
        """The computer's jobs for this position, by what each is about."""
        self.keys["h"] = display.commands["hint"] = self.hint

    @property
    def shown(self) -> Any:
        return self.display.shown

    @property
    def shown_length(self) -> int:
        """How many of the game's actions have been shown, or are being."""
        return self.game.length - len(self.source.unseen)

    @property
    def seat(self) -> Seat | None:
        """Who is awaited, as far as the player has been shown."""
        return Seat.REMOTE if self.source.unseen else self.loop.seat

    def show(self, action: Any, after: Any, events: list[Any]) -> Script:
        return self.display.show(action, after, events)

    def show_latest(self) -> None:
        self.display.jump_to(self.shown_length)

    def paint(self, frame: Framebuffer) -> None:
        self.display.paint(frame)
        self.painted_at_rest = self.display.painted_at_rest

    @abstractmethod
    def show_hint(self, actions: list[Any]) -> None: ...

    @abstractmethod
    def show_ending(self) -> None: ...

    def prepare_turn(self) -> bool:
        """Do what comes before a player's choice. True if there was something to do."""
        return False

    def count_if_over(self) -> None:
        """Enter the game in the hall of fame if it is over, and was the player's own."""
        if self.loop.seat is None and (self.loop.person_played or self.source.in_history):
            from retro.play.hall.backlog import enter

            self.counted = False
            try:
                enter(self.desk.home, self.source.for_saving(), self.desk.warn)
            except Refused as error:
                self.desk.warn(f"The hall of fame will be told later. {error}")
            else:
                self.counted = True

    def resume(self) -> None:
        self.source.resume()
        self.script_ended()

    def script_ended(self) -> None:
        loop = self.loop
        if self.script or self not in self.desk.stack[-1:]:
            return
        if self.source.unseen:
            before, action = self.game.position_at(self.shown_length), self.source.unseen.pop(0)
            self.animate(self.show(action, *self.game.apply(before, action)))
        elif (action := loop.next_action()) is not None:
            self.play(action)
        elif self.source.interrupt():
            return
        elif loop.seat is None:
            self.show_ending()
        elif not self.prepare_turn() and loop.seat is Seat.COMPUTER:
            self.think("move", loop.ask(), self._follow)

    def _follow(self, advice: Advice[Any]) -> None:
        self.loop.follow(advice)
        self.script_ended()

    def think(self, about: str, work: Work[T], use: Callable[[T], object]) -> None:
        """Start a job, unless one about the same is running. A change in the game cancels it."""

        def done(result: T) -> None:
            del self._thinking[about]
            if self in self.desk.stack:
                use(result)

        if about not in self._thinking:
            self._thinking[about] = self.desk.scheduler.start(work, done)

    def _stop_thinking(self) -> None:
        while self._thinking:
            self._thinking.popitem()[1].cancel()

    def check_own_turn(self) -> None:
        self.source.check_own_turn()

    def act(self, action: Any) -> None:
        """Play a person's action."""
        self.check_own_turn()
        self.play(action)

    def play(self, action: Any) -> None:
        self.cut_script()  # if the action is refused, play must still go on from the animation
        self.animate(self.show(action, *self.source.play(action)))

    def go_back_a_turn(self) -> None:
        self.cut_script()
        self.loop.take_back()
        self.show_latest()

    def hint(self) -> None:
        self.check_own_turn()
        if Seat.REMOTE in self.loop.seats:
            raise Refused("There are no hints in a game with a friend.")
        self.desk.say("Thinking...")
        self.think("hint", self.game.thinking(HINT_LEVEL), self.show_hint)

    def hurry(self) -> None:
        if self.display.shown_seat is not Seat.PERSON:
            # Only this one action: a Space meant for the computer must not end the player's turn.
            self.cut_script()
            return
        super().hurry()
        while self.script and self._own_action_shown and self is self.desk.top:
            super().hurry()

    @property
    def _own_action_shown(self) -> bool:
        return self.display.shown_seat is Seat.PERSON and self.loop.seat in (Seat.PERSON, None)

    def new_display(self) -> GameDisplay[G]:
        """For a replay. It has the game as it stands, since a friend may play on meanwhile."""
        return type(self.display)(self.desk, self.game.copy())

    def watch_replay(self) -> None:
        from retro.play.screens.replay_screen import ReplayScreen  # it would delay the first frame

        self.desk.push(ReplayScreen(self.new_display()))

    def save(self) -> None:
        self.ask_name({"Cancel": None}, lambda: None)

    def ask_name(self, others: Answers, then: Callable[[], object]) -> None:
        desk, game = self.desk, self.source.for_saving()

        def save(name: str) -> None:
            save_as(desk.home, name, game)  # a failure stops here
            then()
            desk.say(f"Saved as {name}.SAV")

        offered = offered_name(desk.home, game)
        desk.push(NameBox(desk, "Save the game", offered, others, save, check_save_name))
