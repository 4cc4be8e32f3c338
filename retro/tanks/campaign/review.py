"""Going over a lesson or a mission for its debrief, by its goal."""

from dataclasses import dataclass, replace

from retro.play.analyst import Blunder
from retro.play.review import Review, review
from retro.tanks.advice.analyst import BattleAnalyst
from retro.tanks.game import Battle
from retro.tanks.rules import Action, Event, Position, Resign
from retro.tanks.scenarios.advice import GoalChance, plan_for_goal
from retro.tanks.scenarios.referee import BattleReferee
from retro.tanks.scenarios.scenario import IDLE, Scenario
from retro.work import Work


@dataclass(frozen=True)
class _TimedPosition(Position):
    """A position that knows how many turns have been played, since a goal may count them."""

    turns: int = 0


def _turns(position: Position) -> int:
    assert isinstance(position, _TimedPosition)
    return position.turns


class _Mission(Battle):
    """A battle in which the goal also ends the lines that were not played."""

    def __init__(self, scenario: Scenario, game: Battle) -> None:
        super().__init__(_TimedPosition(**vars(game.opening)), game.seed)
        self.players = dict(game.players)
        self._judged = BattleReferee(scenario).judged
        for action in game.actions():
            if not self.position.result:  # an older save goes on to a resignation
                self.play(action)

    def apply(self, position: Position, action: Action) -> tuple[Position, list[Event]]:
        after, events = super().apply(position, action)
        turns = _turns(position) + (after.to_move != position.to_move)
        after = replace(after, result=self._judged(after, turns).result)
        return _TimedPosition(**{**vars(after), "turns": turns}), events


class _MissionAnalyst(BattleAnalyst):
    """Judges by the goal, and finds no mistakes of the enemy, which does not know the goal."""

    def __init__(self, scenario: Scenario, mission: _Mission) -> None:
        super().__init__(scenario.dice, mission.apply)
        self._scenario, self._chance = scenario, GoalChance(scenario)
        self.prize = scenario.kind

    def chance(self, position: Position) -> Work[float]:
        return self._chance.of_mover(position, _turns(position))

    def plans(self, position: Position, played: list[Action]) -> Work[list[list[Action]]]:
        scenario = self._scenario
        if position.to_move == scenario.enemy or Resign() in played:
            return []
        plans = yield from self.good_turns(position)
        return [plan_for_goal(scenario, position, plan) for plan in plans]

    def blunder(self, position: Position, played: list[Action]) -> Work[Blunder | None]:
        if position.to_move == self._scenario.enemy or self._scenario.enemy_level == IDLE:
            return None
        return (yield from super().blunder(position, played))

    def risk(self, position: Position) -> Work[str]:
        return "" if self._scenario.enemy_level == IDLE else (yield from super().risk(position))


def judged_by_goal(scenario: Scenario, game: Battle) -> tuple[Battle, BattleAnalyst]:
    mission = _Mission(scenario, game)
    return mission, _MissionAnalyst(scenario, mission)


def review_mission(scenario: Scenario, game: Battle) -> Work[Review]:
    return (yield from review(*judged_by_goal(scenario, game)))
