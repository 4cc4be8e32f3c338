"""Judging a game against a scenario's goal and medals."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from retro.play.scenario import BRONZE
from retro.tanks.rules import Action, Position, Resign, apply
from retro.tanks.rules.land import TANKS, Side, Square, Terrain, terrain_at
from retro.tanks.scenarios.scenario import Scenario


class Verdict(Enum):
    """Why a scenario ended."""

    CONQUERED = auto()
    GOAL_MET = auto()
    BEATEN = auto()
    RESIGNED = auto()
    NOT_KEPT = auto()
    OUT_OF_TIME = auto()
    DRAWN = auto()

    @property
    def won(self) -> bool:
        return self in (Verdict.CONQUERED, Verdict.GOAL_MET)


class Score(NamedTuple):
    """How a scenario ended, the player's turns and lost tanks, and the medal: 0 for none."""

    verdict: Verdict
    turns: int
    losses: int
    medal: int


def stands(scenario: Scenario, position: Position, square: Square) -> bool:
    """Whether the piece that began on a square is still there, or else the terrain."""
    opening = scenario.opening
    if first := opening.pieces.get(square):
        now = position.pieces.get(square)
        return now is not None and (now.side, now.kind) == (first.side, first.kind)
    return terrain_at(position.land, square) is terrain_at(opening.land, square)


def can_fall(position: Position, square: Square) -> bool:
    """Whether a square has something that a goal can name to be destroyed or kept."""
    if piece := position.pieces.get(square):
        return piece.kind not in TANKS
    return terrain_at(position.land, square) in (Terrain.BUILDING, Terrain.BRIDGE)


def has_tank_on(position: Position, side: Side, square: Square) -> bool:
    piece = position.pieces.get(square)
    return piece is not None and piece.side == side and piece.kind in TANKS


def turns_of(scenario: Scenario, side: Side, turns: int) -> int:
    """How many of so many finished turns were one side's."""
    return (turns + (side == scenario.opening.to_move)) // 2


def fixed_roll(scenario: Scenario, side: Side, turns: int) -> int | None:
    """The roll that the scenario sets for a side after so many turns, if it sets one."""
    had = turns_of(scenario, side, turns)
    return scenario.rolls[had] if side == scenario.player and had < len(scenario.rolls) else None


def losses(scenario: Scenario, position: Position) -> int:
    """The player's lost tanks, with any reserve that went with the last warehouse."""
    return scenario.opening.tanks_left(scenario.player) - position.tanks_left(scenario.player)


def verdict(scenario: Scenario, position: Position, turns: int) -> Verdict | None:
    """How the scenario has ended after so many turns of both sides, or None while it goes on."""
    goal, player = scenario.goal, scenario.player
    if position.result:
        endings = {player: Verdict.CONQUERED, scenario.enemy: Verdict.BEATEN, "draw": Verdict.DRAWN}
        return endings[position.result]
    if not all(stands(scenario, position, square) for square in goal.keep):
        return Verdict.NOT_KEPT
    if (
        0 < goal.hold <= turns_of(scenario, scenario.enemy, turns)
        or (goal.destroy and not any(stands(scenario, position, at) for at in goal.destroy))
        or any(has_tank_on(position, player, square) for square in goal.reach)
    ):
        return Verdict.GOAL_MET
    return Verdict.OUT_OF_TIME if 0 < goal.turns <= turns_of(scenario, player, turns) else None


def outcome(scenario: Scenario, actions: Iterable[Action]) -> Score | None:
    """Play actions from the opening as far as the first verdict, if they reach one."""
    position, turns = scenario.opening, 0
    for action in actions:
        mover, position = position.to_move, apply(position, action)[0]
        begun = turns_of(scenario, scenario.player, turns + 1)
        turns += position.to_move != mover
        if found := verdict(scenario, position, turns):
            if found is Verdict.BEATEN and isinstance(action, Resign):
                found = Verdict.RESIGNED
            lost = losses(scenario, position)
            return Score(found, begun, lost, _medal_for(scenario, begun, lost) if found.won else 0)
    return None


def _medal_for(scenario: Scenario, turns: int, lost: int) -> int:
    """The best medal whose limits a win has kept."""
    earned = (
        medal
        for medal, most in scenario.medals.items()
        if (most.turns is None or turns <= most.turns)
        and (most.losses is None or lost <= most.losses)
    )
    return max(earned, default=BRONZE)
