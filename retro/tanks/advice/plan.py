"""What one click does: some of the manual's actions for one tank, and all that they lead to."""

from collections.abc import Iterable
from dataclasses import replace

from retro.tanks import rules
from retro.tanks.rules import Action, Drive, Event, Position, Shot
from retro.tanks.rules.land import FIRE_COST, Square


class Plan:
    """One tank's actions, played through by the rules so that a preview cannot differ from them."""

    def __init__(self, position: Position, start: Square, actions: Iterable[Action]) -> None:
        """`start` is the square of the tank, or of the warehouse that it leaves."""
        side = position.to_move
        self.actions: list[Action] = []
        self.events: list[Event] = []
        self.points = 0
        for action in actions:
            before, (position, events) = position, rules.apply(position, action)
            self.actions.append(action)
            self.events += events
            self.points += FIRE_COST if position.result else before.points - position.points
            if position.result:
                break
        self.ends_turn = position.to_move != side
        self.after = replace(position, to_move=side)
        """With the same side to move, as `Danger` needs it."""
        self.route = [start, *(event.end for event in self.events if isinstance(event, Drive))]
        self.shots = [event for event in self.events if isinstance(event, Shot) and event.path]

    @property
    def square(self) -> Square:
        """The one to click: what it hits last, or else where the tank stops."""
        return self.shots[-1].path[-1] if self.shots else self.route[-1]
