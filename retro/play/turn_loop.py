"""Whose turn it is, and what happens next. Screens, matches and tests all play through this."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from retro.errors import Refused
from retro.play.game import HUMAN, REMOTE, A, AnyGame, E, Game
from retro.work import Work, finish

_TURNS_BETWEEN_DRAW_OFFERS = 20
G_co = TypeVar("G_co", bound=AnyGame, covariant=True)


class Seat(Enum):
    """Where a side's actions come from."""

    PERSON = auto()
    COMPUTER = auto()
    REMOTE = auto()


def seat_of(game: AnyGame, side: str) -> Seat:
    return {HUMAN: Seat.PERSON, REMOTE: Seat.REMOTE}.get(game.players[side], Seat.COMPUTER)


def seats_of(game: AnyGame) -> set[Seat]:
    return {seat_of(game, side) for side in game.sides}


@dataclass(frozen=True)
class Advice(Generic[A]):
    """The computer's actions, and the revision of the game that they were chosen for."""

    revision: int
    actions: list[A]


class TurnLoop(Generic[G_co]):
    """Runs a game with no screen.

    A driver plays what `next_action` gives for as long as it gives any. Then `seat` says who is
    awaited: a person gives an action to `act`, and the computer's `ask` goes to `follow`.
    `run` is the whole driver for those with no window.
    """

    def __init__(self, game: G_co) -> None:
        self.game = game
        """When a phase ends, such as a battle's setup, the next takes its place."""
        self.revision = 0
        """Rises at every change. Lengths will not do, since they repeat after going back."""
        self._plan: deque[Any] = deque()
        self.listeners: list[Callable[[], object]] = []
        """Called after every change: to save the game, or to send it."""
        self.throws_dice = True
        """False where every roll is agreed with a remote player, and joins the plan."""
        self.person_played = False
        self._next_draw_offer = 0

    def seat_of(self, side: str) -> Seat:
        return seat_of(self.game, side)

    @property
    def seat(self) -> Seat | None:
        """The seat of the side to move, or None once the game is over."""
        position = self.game.position
        return None if position.result else self.seat_of(position.to_move)

    @property
    def seats(self) -> set[Seat]:
        return seats_of(self.game)

    @property
    def plan(self: "TurnLoop[Game[Any, A, Any]]") -> deque[A]:
        """Actions decided on and not yet played."""
        return self._plan

    def next_action(self: "TurnLoop[Game[Any, A, Any]]") -> A | None:
        """The action that needs no choice, which the caller must play, or else None."""
        if self.seat is None:
            return None
        game = self.game
        if game.referee and self.seat is Seat.COMPUTER and not (self.plan or game.roll_due):
            self.plan.extend(game.referee.scripted_turn(game.position))
        if self.plan:
            return self.plan.popleft()
        if game.roll_due:
            return game.roll() if self.throws_dice and self.seat is not Seat.REMOTE else None
        return game.deadlock_draw() if self.seats == {Seat.COMPUTER} else None

    def draw_offer(self: "TurnLoop[Game[Any, A, Any]]") -> A | None:
        """The draw that the computer offers, now and then, once nobody can win; or else None."""
        if self.seat is not Seat.COMPUTER or self.game.turns < self._next_draw_offer:
            return None
        if draw := self.game.deadlock_draw():
            self._next_draw_offer = self.game.turns + _TURNS_BETWEEN_DRAW_OFFERS
        return draw

    def check_own_turn(self) -> None:
        """Refuse unless a person at this computer may act now."""
        if self.seat is None:
            raise Refused("The game is over.")
        if self.seat is Seat.COMPUTER:
            raise Refused("The computer is playing.")
        if self.seat is Seat.REMOTE:
            raise Refused("It is your friend's turn.")
        if self.game.roll_due:
            raise Refused("Wait for the dice.")

    def act(self: "TurnLoop[Game[Any, A, E]]", *actions: A) -> list[E]:
        """Play a person's actions."""
        self.check_own_turn()
        return self.play(*actions)

    def play(self: "TurnLoop[Game[Any, A, E]]", *actions: A) -> list[E]:
        """Play actions for the side to move, and return what happened."""
        events: list[E] = []
        played = 0
        try:
            for action in actions:
                chosen = self.seat is Seat.PERSON and not self.game.roll_due
                events += self.game.play(action)
                played += 1
                self.person_played |= chosen
                self.game = self.game.next_phase() or self.game
        finally:
            if played:
                self._changed()
        return events

    def ask(self: "TurnLoop[Game[Any, A, Any]]", level: str | None = None) -> Work[Advice[A]]:
        """The computer's thinking about this position. Play may go on meanwhile."""
        thinking, revision = self.game.thinking(level or self.game.mover), self.revision

        def advise() -> Work[Advice[A]]:
            return Advice(revision, (yield from thinking))

        return advise()

    def follow(self: "TurnLoop[Game[Any, A, Any]]", advice: Advice[A]) -> None:
        """Take up the computer's plan, unless the game has changed since it was asked."""
        if advice.revision == self.revision:
            self._plan = deque(advice.actions)

    def set_level(self, level: str) -> None:
        self.game.set_level(level)
        self._changed()

    def go_back(self, length: int) -> None:
        """Return to where the game stood after so many actions. The game is marked for it."""
        if Seat.REMOTE in self.seats:
            raise Refused("Nothing can be taken back in a game with a friend.")
        self.game.go_back(length)
        self.plan.clear()
        self._next_draw_offer = 0
        self._changed()

    def take_back(self) -> None:
        """Return to the start of the last turn in which a person acted, with the same roll."""
        game, start = self.game, None
        for length in reversed(range(game.length)):
            position = game.position_at(length)
            chose = self.seat_of(position.to_move) is Seat.PERSON and not game.needs_roll(position)
            if start is not None and (not chose or position.to_move != start[1]):
                break
            if chose:
                start = length, position.to_move
        if start is None:
            raise Refused("There is no move to take back.")
        self.go_back(start[0])

    def step(self) -> bool:
        """Play one action that needs no person, thinking if need be. False if there is none."""
        action = self.next_action()
        if action is None and self.seat is Seat.COMPUTER and not self.game.roll_due:
            self.follow(finish(self.ask()))
            action = self.next_action()
        if action is not None:
            self.play(action)
        return action is not None

    def run(self, turns: int | None = None) -> None:
        """Play until a person or remote player is awaited, the end, or that many turns in all."""
        while (turns is None or self.game.turns < turns) and self.step():
            pass

    def _changed(self) -> None:
        self.revision += 1
        for listener in self.listeners:
            listener()
