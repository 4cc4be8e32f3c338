"""Reading a .SCN file for Tank Regime. docs/scenarios.md gives every line."""

from dataclasses import replace
from functools import lru_cache

from retro.catalogue import TANK_REGIME
from retro.play.record_line import Line, square_name
from retro.play.scenario import GOLD, PUZZLE, SILVER
from retro.play.scenario.prompts import Condition
from retro.play.scenario.reading import (
    STALE,
    TURNS,
    ScenarioLines,
    ScenarioReader,
    read_squares,
    split_scenario,
)
from retro.tanks.record import read_action, read_position
from retro.tanks.rules import ROLLS, Action, IllegalAction, Position, Roll, apply
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, ROWS, SIDES, Side, Square
from retro.tanks.scenarios.goals import can_fall, fixed_roll, outcome, verdict
from retro.tanks.scenarios.prompts import read_conditions, read_targets
from retro.tanks.scenarios.scenario import IDLE, SENTRY, Goal, Medal, Scenario

_SIDES: dict[str, Side] = {"blue": "blue", "pink": "pink", "prince": "blue", "princess": "pink"}


@lru_cache(64)  # reading plays the whole solution through
def read_scenario(data: bytes) -> Scenario:
    file = split_scenario(data)
    reader = _Reader(file, data)
    reader.take(file.body)
    scenario = reader.finished()
    return replace(scenario, solution=_read_solution(scenario, file.moves))


class _Reader(ScenarioReader):
    """With the lines that only a battle has."""

    game = TANK_REGIME
    position_keywords = ("row", "piece", "reserve", "start")

    def __init__(self, file: ScenarioLines, source: bytes) -> None:
        readers = {
            "player": self._player,
            "enemy": self._enemy,
            "dice": self._dice,
            "rolls": self._rolls,
            "goal": self._goal,
            "keep": self._keep,
            "turns": self._turns,
            "medal": self._medal,
            "view": self._view,
        }
        super().__init__(file, readers)
        blank = Position("", {}, {})
        dice = dict.fromkeys(SIDES, Dice())
        self._so_far = Scenario(
            file.kind, blank, "blue", "normal", dice, (), Goal(), {}, {}, (), 1, None, (), source
        )

    def read_conditions(self, line: Line) -> tuple[Condition, ...]:
        return read_conditions(line)

    def read_targets(self, line: Line) -> tuple[Square | str, ...]:
        return read_targets(line)

    def wordings(self, text: str) -> list[str]:
        return [replace(self._so_far, player=side).worded(text) for side in SIDES]

    def _set_goal(self, line: Line, goal: Goal) -> None:
        self.once(line)
        self._so_far = replace(self._so_far, goal=goal)

    def _player(self, line: Line) -> None:
        self.once(line)
        self._so_far = replace(self._so_far, player=line.choice(_SIDES))

    def _enemy(self, line: Line) -> None:
        self.once(line)
        levels = {level: level for level in (*TANK_REGIME.levels, IDLE, SENTRY)}
        self._so_far = replace(self._so_far, enemy_level=line.choice(levels))

    def _dice(self, line: Line) -> None:
        side = line.choice(_SIDES)
        self.once(line, side)
        low = line.count(range(1, 21))
        dice = Dice(low, line.count(range(low, 21)), line.count(range(20)), line.count(range(20)))
        self._so_far = replace(self._so_far, dice={**self._so_far.dice, side: dice})

    def _rolls(self, line: Line) -> None:
        self.once(line)
        rolls = [line.count(ROLLS)]
        while line.has_more:
            rolls.append(line.count(ROLLS))
        self._so_far = replace(self._so_far, rolls=tuple(rolls))

    def _goal(self, line: Line) -> None:
        goal = self._so_far.goal
        match line.choice({word: word for word in ("win", "hold", "destroy", "reach")}):
            case "hold":
                goal = goal._replace(hold=line.count(TURNS))
            case "destroy":
                goal = goal._replace(destroy=read_squares(line, COLUMNS, ROWS))
            case "reach":
                goal = goal._replace(reach=read_squares(line, COLUMNS, ROWS))
        self._set_goal(line, goal)

    def _keep(self, line: Line) -> None:
        self._set_goal(line, self._so_far.goal._replace(keep=read_squares(line, COLUMNS, ROWS)))

    def _turns(self, line: Line) -> None:
        self._set_goal(line, self._so_far.goal._replace(turns=line.count(TURNS)))

    def _medal(self, line: Line) -> None:
        name = line.choice({"silver": "silver", "gold": "gold"})
        self.once(line, name)
        limits: dict[str, int] = {}
        while line.has_more or not limits:
            what = line.choice({field: field for field in Medal._fields})
            line.once(set(limits), what)
            limits[what] = line.count(TURNS if what == "turns" else range(1000))
        medals = {**self._so_far.medals, GOLD if name == "gold" else SILVER: Medal(**limits)}
        self._so_far = replace(self._so_far, medals=medals)

    def _view(self, line: Line) -> None:
        self.once(line)
        self._so_far = replace(self._so_far, view=line.count(range(1, ROWS - REGION_ROWS + 2)) - 1)

    def finished(self) -> Scenario:
        with self.blaming_first_line():
            opening = read_position(self.position_lines)
        if not self.says_who_starts:
            opening = replace(opening, to_move=self._so_far.player)
        scenario = replace(
            self._so_far,
            opening=opening,
            texts=self.texts,
            prompts=(*self.prompts,),
            grade=self.grade,
        )
        self._check_goal(scenario)
        return self._as_puzzle(scenario) if scenario.kind == PUZZLE else scenario

    def _check_goal(self, scenario: Scenario) -> None:
        goal, opening = scenario.goal, scenario.opening
        for keyword, squares in (("goal", goal.destroy), ("keep", goal.keep)):
            for square in squares:
                if not can_fall(opening, square):
                    raise self.given[keyword].refuse(
                        f"{square_name(square)} has no capital, warehouse, building or bridge"
                    )
        if both := set(goal.destroy) & set(goal.keep):
            raise self.given["keep"].refuse(f"{square_name(min(both))} is also to be destroyed")
        if goal.hold and goal.turns:
            raise self.given["turns"].refuse("'goal hold' has its own count of turns")
        if verdict(scenario, opening, 0):
            raise self.given["goal"].refuse("a tank already stands on a square to be reached")

    def _as_puzzle(self, scenario: Scenario) -> Scenario:
        first = self.given["scenario"]
        if len(scenario.rolls) != 1:
            raise self.given.get("rolls", first).refuse("a puzzle has one roll, such as 'rolls 7'")
        if scenario.goal not in (Goal(), Goal(turns=1)):
            raise first.refuse("a puzzle is won in one turn, and takes no other goal")
        if scenario.opening.to_move != scenario.player:
            raise first.refuse("in a puzzle, the side to start must be the player's")
        return replace(scenario, goal=Goal(turns=1), enemy_level=IDLE)


def _read_solution(scenario: Scenario, lines: list[Line]) -> tuple[Action, ...]:
    position, turns, actions = scenario.opening, 0, []
    for line in lines:
        action, mover = read_action(line), position.to_move
        line.finish()
        if isinstance(action, Roll) and not _can_roll(scenario, mover, turns, action.points):
            raise line.refuse(f"{mover} cannot roll {action.points} here. {STALE}")
        try:
            position = apply(position, action)[0]
        except IllegalAction as error:
            raise line.refuse(f"{error} {STALE}") from error
        turns += position.to_move != mover
        actions.append(action)
    ending = outcome(scenario, actions)
    if lines and not (ending and ending.verdict.won and position.result in (None, scenario.player)):
        raise lines[-1].refuse(f"these moves do not win. {STALE}")
    return tuple(actions)


def _can_roll(scenario: Scenario, side: Side, turns: int, points: int) -> bool:
    fixed = fixed_roll(scenario, side, turns)
    return points == fixed if fixed else points in scenario.dice[side].rolls
