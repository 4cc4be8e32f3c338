"""The computer's chances and plans, corrected for a scenario's goal, of which it knows nothing."""

from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from retro.play.analyst import chance_from
from retro.tanks.advice.chances import winning_chance
from retro.tanks.rules import Action, End, Move, Position, apply
from retro.tanks.rules.routes import way_to, within_reach
from retro.tanks.scenarios.goals import Verdict, stands, turns_of, verdict
from retro.tanks.scenarios.scenario import IDLE, Scenario
from retro.tanks.search.shortest_win import LeastPoints
from retro.work import Work

_WHOLE_BATTLE = 14
"""Rounds in a short battle. A goal that is met sooner runs that share of the battle's risk."""
_PACE = 0.7
"""The share of later rolls that goes towards the goal, and not on kills and cover."""
_STEEPNESS = 5
"""Log-odds for each average roll to spare, with one round left."""
_FARTHEST = 200


class _Clock(NamedTuple):
    """The rounds that remain after this turn: to meet a goal in, and to hold out for."""

    left: int
    to_hold: int


class GoalChance:
    """Judges the positions of one scenario."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario, self._least = scenario, LeastPoints(scenario.opening, _FARTHEST)
        rolls = scenario.dice[scenario.player].rolls
        self._mean_roll = (rolls[0] + rolls[-1]) / 2

    def of_mover(self, position: Position, turns: int) -> Work[float]:
        """For the side to move, after so many turns of both sides."""
        scenario = self._scenario
        needed = self._points_needed(replace(position, to_move=scenario.player))
        own_turns = turns_of(scenario, scenario.player, turns + 1)
        # The enemy's next turn is left out of what must be held: it is judged roll by roll.
        to_hold = scenario.goal.hold - turns_of(scenario, scenario.enemy, turns) - 1
        clock = _Clock(scenario.goal.turns - own_turns, to_hold)

        def adjust(chance: float, roll: int) -> float:
            if position.to_move == scenario.player:
                return self._of_player(chance, needed - roll, clock)
            return 1 - self._of_player(1 - chance, needed, clock)

        return winning_chance(position, scenario.dice, adjust)

    def _points_needed(self, position: Position) -> int:
        scenario, goal = self._scenario, self._scenario.goal
        if goal.reach:
            return min(self._least.to_reach(position, square) for square in goal.reach)
        if left := [square for square in goal.destroy if stands(scenario, position, square)]:
            return sum(self._least.to_destroy(position, square) for square in left)
        return self._least.to_win(position)

    def _of_player(self, battle: float, needed: int, clock: _Clock) -> float:
        """From the player's chance in a battle with no goal, and the points still needed."""
        scenario, goal = self._scenario, self._scenario.goal
        if scenario.enemy_level == IDLE:
            battle = 1
        elif battle in (0, 1):  # this roll ends the battle by the rules
            return battle
        rounds: float = _WHOLE_BATTLE
        if goal.hold:
            rounds = clock.to_hold
        elif goal.reach or goal.destroy:
            rounds = max(needed, 0) / (_PACE * self._mean_roll)
        return self._in_time(needed, clock.left) * float(battle ** min(rounds / _WHOLE_BATTLE, 1))

    def _in_time(self, needed: int, left: int) -> float:
        if needed <= 0 or not self._scenario.goal.turns:
            return 1
        if not left:
            return 0
        # The last roll is all spent on the goal.
        spare = 1 + _PACE * (left - 1) - needed / self._mean_roll
        return chance_from(_STEEPNESS * spare / sqrt(left))


def plan_for_goal(scenario: Scenario, position: Position, plan: list[Action]) -> list[Action]:
    """The drive that meets the goal, or else the plan as far as it spares what must be kept."""
    goal = scenario.goal
    for square, piece in position.pieces.items():
        if piece.side == scenario.player and piece.turret:
            reach = within_reach(position, square, piece.kind)
            if ends := [end for end in goal.reach if end in reach]:
                nearest = min(ends, key=reach.__getitem__)
                return [Move(*step) for step in way_to(square, nearest, reach)]
    for count, action in enumerate(plan):
        position = apply(position, action)[0]
        if not all(stands(scenario, position, square) for square in goal.keep):
            return [*plan[:count], End()]
    return plan


def meets_goal(scenario: Scenario, position: Position, plan: list[Action]) -> bool:
    """Whether a plan reaches or destroys what the goal names."""
    for action in plan:
        position = apply(position, action)[0]
    return verdict(scenario, position, turns=0) is Verdict.GOAL_MET
