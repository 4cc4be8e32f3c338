"""Reading a .SCN file for BLUE vs RED. docs/scenarios.md gives every line."""

from dataclasses import replace
from functools import lru_cache

from retro.bluered.record import read_action, read_position
from retro.bluered.rules import SIDES, SIZE, SQUARES, Action, IllegalAction, Position, Side, apply
from retro.bluered.scenarios.goals import AIMS, SAVE, TAKE, WIN, Goal, owns
from retro.bluered.scenarios.prompts import read_conditions, read_targets
from retro.bluered.scenarios.scenario import IDLE, Scenario
from retro.catalogue import BLUE_VS_RED
from retro.play.record_line import Line, Square, square_name
from retro.play.scenario import GOLD, PUZZLE, SILVER, reading
from retro.play.scenario.prompts import Condition
from retro.play.scenario.reading import STALE, TURNS, ScenarioLines, ScenarioReader, read_squares

PUZZLE_TURNS = range(1, 4)
LONGEST = {
    **{keyword: reading.LONGEST[keyword] for keyword in ("title", "briefing", "victory", "hint")},
    "prompt": 240,
}


@lru_cache(64)
def read_scenario(data: bytes) -> Scenario:
    file = reading.split_scenario(data)
    reader = _Reader(file)
    reader.take(file.body)
    scenario = reader.finished(data)
    return replace(scenario, solution=_read_solution(scenario, file.moves))


class _Reader(ScenarioReader):
    """With the lines that only BLUE vs RED has."""

    game = BLUE_VS_RED
    position_keywords = ("limit", "gold", "points", "piece")
    longest = LONGEST

    def __init__(self, file: ScenarioLines) -> None:
        readers = {
            "player": self._read_player,
            "enemy": self._read_enemy,
            "goal": self._read_goal,
            "turns": self._read_turns,
            "medal": self._read_medal,
        }
        super().__init__(file, readers)
        self._kind, self._goal, self._enemy = file.kind, Goal(), "normal"
        self._player: Side = "blue"
        self._medals: dict[int, int] = {}

    def read_conditions(self, line: Line) -> tuple[Condition, ...]:
        return read_conditions(line)

    def read_targets(self, line: Line) -> tuple[Square | str, ...]:
        return read_targets(line)

    def _read_player(self, line: Line) -> None:
        self.once(line)
        self._player = line.choice({str(side): side for side in SIDES})

    def _read_enemy(self, line: Line) -> None:
        self.once(line)
        self._enemy = line.choice({level: level for level in (*BLUE_VS_RED.levels, IDLE)})

    def _read_goal(self, line: Line) -> None:
        self.once(line)
        aim = line.choice({aim: aim for aim in AIMS})
        squares = () if aim == WIN else read_squares(line, SIZE, SIZE)
        self._goal = self._goal._replace(aim=aim, squares=squares)

    def _read_turns(self, line: Line) -> None:
        self.once(line)
        allowed = PUZZLE_TURNS if self._kind == PUZZLE else TURNS
        self._goal = self._goal._replace(turns=line.count(allowed))

    def _read_medal(self, line: Line) -> None:
        name = line.choice({"silver": "silver", "gold": "gold"})
        self.once(line, name)
        line.choice({"turns": None})
        self._medals[GOLD if name == "gold" else SILVER] = line.count(TURNS)

    def finished(self, source: bytes) -> Scenario:
        with self.blaming_first_line():
            opening = replace(read_position(self.position_lines), to_move=self._player)
        self._check(opening)
        return Scenario(
            self._kind,
            opening,
            "hard" if self._kind == PUZZLE else self._enemy,
            self._goal,
            self._medals,
            self.texts,
            (*self.prompts,),
            self.grade,
            source,
        )

    def _check(self, opening: Position) -> None:
        goal, first = self._goal, self.given["scenario"]
        if len(opening.pieces) == len(SQUARES):
            raise first.refuse("the board is full, so the game is over already")
        if self._kind == PUZZLE and "enemy" in self.given:
            raise self.given["enemy"].refuse("in a puzzle, the enemy plays the best defence")
        if not goal.turns and (self._kind == PUZZLE or goal.aim == SAVE):
            raise self.given.get("goal", first).refuse("this needs a line such as 'turns 2'")
        for square in goal.squares:
            own = owns(opening, self._player, square)
            if square not in opening.pieces or own == (goal.aim == TAKE):
                whose = "the enemy's" if goal.aim == TAKE else "the player's"
                raise self.given["goal"].refuse(f"{square_name(square)} has no piece of {whose}")


def _read_solution(scenario: Scenario, lines: list[Line]) -> tuple[Action, ...]:
    position, actions = scenario.opening, list[Action]()
    for line in lines:
        actions.append(read_action(line))
        line.finish()
        try:
            position = scenario.judged(apply(position, actions[-1])[0], len(actions))
        except IllegalAction as error:
            raise line.refuse(f"{error} {STALE}") from error
    if lines and position.result != scenario.player:
        raise lines[-1].refuse(f"these moves do not win. {STALE}")
    return tuple(actions)
