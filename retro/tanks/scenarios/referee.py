"""The scenario that a battle carries, and what it adds to the rules."""

from collections.abc import Iterable
from dataclasses import replace

from retro.errors import Refused, naming
from retro.play.game import HUMAN, Game
from retro.tanks.advice.danger import Danger
from retro.tanks.rules import Action, End, Event, Position, Roll
from retro.tanks.rules.land import ENEMY, Kind
from retro.tanks.scenarios.goals import fixed_roll, outcome, verdict
from retro.tanks.scenarios.mirror import played_as
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.scenarios.scenario import IDLE, SENTRY, Scenario
from retro.work import finish


def scenario_of(game: Game[Position, Action, Event]) -> Scenario:
    """The scenario that a game carries, for the twin who is playing it."""
    if not (file := game.marks.scenario):
        raise Refused("is no lesson, mission or puzzle")
    with naming("its scenario"):
        scenario = read_scenario(file.source)
        if game.players[scenario.player] != HUMAN:
            scenario = played_as(scenario, scenario.enemy)
        if scenario.opening != game.opening:
            raise Refused("is for another battle")
    return replace(scenario, name=file.name, shipped=file.shipped)


class BattleReferee:
    """A scenario's goal, its fixed rolls, and its idle enemy or sentry."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self.kind, self.title = scenario.kind, scenario.title
        self.player: str = scenario.player

    def judged(self, position: Position, turns: int) -> Position:
        scenario = self._scenario
        if position.result or not (found := verdict(scenario, position, turns)):
            return position
        winner = scenario.player if found.won else scenario.enemy
        return replace(position, result=winner, to_move=ENEMY[winner], points=0)

    def fixed_roll(self, position: Position, turns: int) -> Action | None:
        points = fixed_roll(self._scenario, position.to_move, turns)
        return Roll(points) if points else None

    def scripted_turn(self, position: Position) -> list[Action]:
        level = self._scenario.enemy_level
        if level == SENTRY:
            return list(self._best_kill(position)) or [End()]
        return [End()] if level == IDLE else []

    def medal(self, actions: Iterable[Action]) -> int:
        score = outcome(self._scenario, actions)
        return score.medal if score else 0

    def _best_kill(self, position: Position) -> tuple[Action, ...]:
        """A capital if the roll pays for one, or else whatever is cheapest."""
        scenario = self._scenario
        danger = Danger(replace(position, to_move=scenario.player), scenario.dice[scenario.enemy])
        kills = [
            (position.pieces[square].kind is not Kind.CAPITAL, threat.points, threat.actions)
            for square, threat in finish(danger.threats()).items()
            if threat.points <= position.points
        ]
        return min(kills, key=lambda kill: kill[:2])[2] if kills else ()
