"""A hint: a plan for the turn, and the reason for it."""

from collections.abc import Collection

from retro.plurals import percent
from retro.tanks import rules
from retro.tanks.advice.outlook import Outlook, danger_in
from retro.tanks.advice.plan import Plan
from retro.tanks.advice.words import hits_on, some, sort_of
from retro.tanks.rules import Action, Deploy, Drive, Fire, Move, Position
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import ENEMY, Kind, Square, step
from retro.work import Work

_MUCH_SAFER = 0.2
"""In tanks at stake. For less, a hint keeps to the computer's plan, which also gains ground."""


def _steps(position: Position, actions: list[Action]) -> list[Plan]:
    """A plan cut into clicks. Each is one tank's actions, until it has fired or is done."""
    runs: list[tuple[Square, list[Action]]] = []
    at, fired = None, False
    for action in actions:
        if square := rules.actor(action):
            if square != at or (fired and not isinstance(action, Fire)):
                runs.append((square, []))
            runs[-1][1].append(action)
            at = step(square, action.direction) if isinstance(action, Move | Deploy) else square
            fired = isinstance(action, Fire)
    steps = []
    for start, run in runs:
        steps.append(Plan(position, start, run))
        position = steps[-1].after
    return steps


class Hint:
    """What is left of a plan that the player was given."""

    def __init__(self, position: Position, actions: list[Action], reason: str = "") -> None:
        self.actions, self.reason = actions, reason
        self.steps = _steps(position, actions)
        self.step = self.steps[0] if self.steps else None
        """What the next click does. None if all that is left is to end the turn."""
        self._position, self._end = position, self.steps[-1].after if self.steps else position
        self._events = [event for each in self.steps for event in each.events]

    def after(self, action: Action, position: Position) -> "Hint | None":
        """The rest of the plan, if that action follows it.

        The reason tells of the whole plan, so it goes with the first kill or the first step.
        """
        if action != self.actions[0] or len(self.actions) == 1:
            return None
        rest = Hint(position, self.actions[1:])
        killed = len(position.pieces) < len(self._position.pieces)
        if not killed and len(rest.steps) == len(self.steps):
            rest.reason = self.reason
        return rest

    def safest(self, enemy_dice: Dice, spared: Collection[Square]) -> Work[list[Action]]:
        """The plan, or else its one kill by a shot that leaves much less at risk.

        The computer will trade a tank to gain ground, which reads as bad advice beside a preview.
        """
        position, best = self._position, self.actions
        kills = hits_on(self._events, ENEMY[position.to_move])
        if len(kills) != 1 or self._end.result:
            return best
        least = danger_in(self._end, enemy_dice).at_stake() - _MUCH_SAFER
        for square in position.pieces:
            yield None
            outlook = Outlook(position, enemy_dice, square, Kind.WATER, spared)
            if least > 0 and (preview := outlook.preview(kills[0].path[-1])):
                stake = danger_in(preview.plan.after, enemy_dice).at_stake()
                if stake < least:
                    least, best = stake, preview.plan.actions
        return best

    def explain(self, enemy_dice: Dice) -> Work[str]:
        """What the plan gains, and what it leaves at risk."""
        side = self._position.to_move
        if self._end.result == side:
            return "This wins the war."
        before = yield from danger_in(self._position, enemy_dice).threats()
        left = danger_in(self._end, enemy_dice)
        after = yield from left.threats()
        now_at = {square: square for square in before}
        for drive in (event for event in self._events if isinstance(event, Drive)):
            if self._position.pieces.get(drive.start, drive.tank).turret:
                now_at = {was: drive.end if at == drive.start else at for was, at in now_at.items()}
        safer = sum(
            at not in after or after[at].chance < before[was].chance for was, at in now_at.items()
        )
        gain = f"makes {some(safer, 'piece')} safer" if safer else self._quiet_gain()
        if kills := hits_on(self._events, ENEMY[side]):
            gain = f"destroys {some(len(kills), 'piece' if kills[1:] else sort_of(kills[0].hit))}"
        if not after:
            return f"This {gain}.\nNothing is left in danger."
        worst = max(after, key=lambda at: left.stake(at, after[at].chance))
        piece = sort_of(self._end.pieces[worst])
        return f"This {gain}.\n{percent(after[worst].chance)} risk of losing a {piece}."

    def _quiet_gain(self) -> str:
        if any(isinstance(action, Deploy) for action in self.actions):
            return "brings out a tank"
        drives = [event for event in self._events if isinstance(event, Drive)]
        forward = 1 if self._position.to_move == "blue" else -1
        if sum(drive.end[1] - drive.start[1] for drive in drives) * forward > 0:
            return "gains ground"
        if self._end.land != self._position.land:
            return "clears the way"
        return "gets ready for later" if self.steps else "holds your ground"
