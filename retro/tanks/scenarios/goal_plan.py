"""Fitting the computer's plan for a turn to a scenario's goal, of which it knows nothing."""

from retro.tanks.routes import way_to, within_reach
from retro.tanks.rules import Action, End, Move, Position, apply
from retro.tanks.scenarios.goals import Verdict, stands, verdict
from retro.tanks.scenarios.scenario import Scenario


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
