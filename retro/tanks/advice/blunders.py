"""A tank that a turn left in danger, when the same roll would have paid for its safety."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from retro.tanks.advice.danger import Danger, Threat
from retro.tanks.advice.words import hits_on
from retro.tanks.rules import Action, Deploy, End, Event, Move, Position
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import ENEMY, Square, step
from retro.tanks.rules.routes import way_to, within_reach
from retro.work import Work

Rules = Callable[[Position, Action], tuple[Position, list[Event]]]

RISKY, SAFE = 0.4, 0.1
"""The least risk that is blamed, and the most that counts as safety."""
_TANKS_TRIED, _ESCAPES_TRIED = 3, 3


class Escape(NamedTuple):
    """The turn as it was played up to some point, and then a drive to safety."""

    kept: list[Action]
    points: int
    """In hand after what is kept."""
    start: Square
    end: Square
    cost: int
    actions: list[Action]
    """The whole turn."""


class Exposure(NamedTuple):
    """A tank where the turn left it, the threat to it, and its escape."""

    tank: Square
    threat: Threat
    escape: Escape
    risk: float
    """What is left after the escape."""


class PlayedOut:
    """A turn, with the position after each of its actions. `dice` are the enemy's."""

    def __init__(self, position: Position, actions: list[Action], dice: Dice, rules: Rules) -> None:
        self._actions, self._dice, self._apply = actions, dice, rules
        self._stages, self._last_kill = [position], 0
        for count, action in enumerate(actions, 1):
            after, events = rules(self._stages[-1], action)
            self._stages.append(after)
            if hits_on(events, ENEMY[position.to_move]):
                self._last_kill = count
        self.left = replace(self._stages[-1], to_move=position.to_move)
        """What the enemy will shoot at."""

    def exposure(self) -> Work[Exposure | None]:
        """The tank at most risk that had an escape. None gives up a kill: a trade is no blunder."""
        left = self.left
        if left.result:
            return None
        danger = Danger(left, self._dice)
        risks = danger.own_risks()
        risky = [at for at in risks if left.pieces[at].turret and risks[at] >= RISKY]
        for tank in sorted(risky, key=lambda at: (-risks[at], at))[:_TANKS_TRIED]:
            for escape in (yield from self._drives(tank)):
                yield None
                position = self._after(escape)
                then = Danger(position, self._dice)
                saved = danger.at_stake() - then.at_stake()
                # A way that only passes the danger on to other pieces is no escape.
                if position.result or saved < risks[tank] - SAFE:
                    continue
                # Until here the risks were quick bounds, but those that are told must be exact.
                threat = yield from danger.threat(tank)
                if not threat or threat.chance < RISKY:
                    break
                rest = yield from then.threat(escape.end)
                return Exposure(tank, threat, escape, rest.chance if rest else 0)
        return None

    def _partings(self, tank: Square) -> list[tuple[int, Square]]:
        """Where another way could begin: after so many actions, and with the tank on that square.

        Those before the tank set out come first, so that it is not sent there and back.
        """
        found: list[tuple[int, Square]] = []
        for count in range(len(self._actions), self._last_kill - 1, -1):
            last = self._actions[count - 1] if count else None
            arrived = isinstance(last, Move | Deploy) and step(last.square, last.direction) == tank
            if arrived and isinstance(last, Move):
                tank = last.square
            elif self._stages[count].points:
                found.append((count, tank))
            if arrived and isinstance(last, Deploy):
                break
        return sorted(found, key=lambda parting: parting[1] != tank)

    def _drives(self, tank: Square) -> Work[list[Escape]]:
        """Each to the safest square in reach, and the nearest of those to where the tank went."""
        found: dict[Square, Escape] = {}
        for count, start in self._partings(tank):
            yield None
            position, kept = self._stages[count], self._actions[:count]
            risks = Danger(position, self._dice, leaving=start).chances()
            reach = within_reach(position, start, position.pieces[start].kind)
            costs = {start: 0, **reach}
            if safe := [at for at in costs if risks.get(at, 0) <= SAFE and at not in found]:
                end = min(safe, key=lambda at: (risks.get(at, 0), _apart(at, tank), costs[at]))
                actions = [*kept, *(Move(*each) for each in way_to(start, end, reach))]
                if costs[end] < position.points:
                    actions.append(End())
                found[end] = Escape(kept, position.points, start, end, costs[end], actions)
            if len(found) == _ESCAPES_TRIED:
                break
        return list(found.values())

    def _after(self, escape: Escape) -> Position:
        position = self._stages[len(escape.kept)]
        for action in escape.actions[len(escape.kept) :]:
            position = self._apply(position, action)[0]
            if position.result:  # a mission's goal lay on the way
                break
        return replace(position, to_move=self.left.to_move)


def _apart(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
