"""Going over a lesson or a mission for its debrief, by its goal."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from retro.play.review import Review, review
from retro.tanks.game import Battle
from retro.tanks.rules import Action, Event, Position, Resign
from retro.tanks.scenarios.goal_chance import GoalChance
from retro.tanks.scenarios.goal_plan import plan_for_goal
from retro.tanks.scenarios.goals import verdict
from retro.tanks.scenarios.scenario import IDLE, Scenario
from retro.tanks.screens.analyst import BattleAnalyst


@dataclass(frozen=True)
class _TimedPosition(Position):
    """A position that knows how many turns have been played, since a goal may count them."""

    turns: int = 0


def _turns(position: Position) -> int:
    assert isinstance(position, _TimedPosition)
    return position.turns


class _Mission(Battle):
    """A battle that the goal itself ends, with none of the referee's moves after it."""

    def __init__(self, scenario: Scenario, game: Battle) -> None:
        super().__init__(_TimedPosition(**vars(game.opening)), game.seed)
        self._scenario = scenario
        for action in game.actions():
            if not self.position.result:
                self.play(action)

    def apply(self, position: Position, action: Action) -> tuple[Position, list[Event]]:
        scenario, (after, events) = self._scenario, super().apply(position, action)
        turns = _turns(position) + (after.to_move != position.to_move)
        if not after.result and (found := verdict(scenario, after, turns)):
            after = replace(after, result=scenario.player if found.won else scenario.enemy)
        return _TimedPosition(**{**vars(after), "turns": turns}), events


class _MissionAnalyst(BattleAnalyst):
    """Judges by the goal, and finds no mistakes of the enemy, which does not know the goal."""

    def __init__(self, scenario: Scenario, mission: _Mission) -> None:
        super().__init__(scenario.dice, mission.apply)
        self._scenario, self._chance = scenario, GoalChance(scenario)
        self.prize = scenario.kind

    def chance(self, position: Position) -> float:
        return self._chance.of_mover(position, _turns(position))

    def plans(self, position: Position, played: list[Action]) -> list[list[Action]]:
        scenario = self._scenario
        if position.to_move == scenario.enemy or Resign() in played:
            return []
        return [plan_for_goal(scenario, position, plan) for plan in self.good_turns(position)]

    def risk(self, position: Position) -> str:
        return "" if self._scenario.enemy_level == IDLE else super().risk(position)


def review_mission(scenario: Scenario, game: Battle, progress: Callable[[float], object]) -> Review:
    mission = _Mission(scenario, game)
    return review(mission, _MissionAnalyst(scenario, mission), progress)
