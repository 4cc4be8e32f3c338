"""Reading a .SCN file. docs/campaign.md gives every line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from retro.catalogue import TANK_REGIME
from retro.errors import BadLine, Refused, quoted
from retro.play.words import Line, square_name
from retro.storage.files import KIB, check_size, text_lines
from retro.tanks.army import Dice
from retro.tanks.land import (
    COLUMNS,
    REGION_ROWS,
    ROWS,
    SIDES,
    TANKS,
    Side,
    Square,
    Terrain,
    terrain_at,
)
from retro.tanks.mapfile import printable
from retro.tanks.record import read_action, read_position
from retro.tanks.rules import ROLLS, Action, IllegalAction, Position, Roll, apply
from retro.tanks.scenarios.goals import fixed_roll, outcome, verdict
from retro.tanks.scenarios.prompts import read_conditions, read_targets
from retro.tanks.scenarios.scenario import (
    GOLD,
    IDLE,
    KINDS,
    PUZZLE,
    SENTRY,
    SILVER,
    Goal,
    Medal,
    Prompt,
    Scenario,
)

SUFFIX = ".SCN"
MAX_BYTES = 256 * KIB
MOST_PROMPTS = 50
LONGEST = {"title": 32, "briefing": 700, "taunt": 120, "victory": 240, "hint": 170, "prompt": 340}
"""The most letters in each kind of text, for either twin."""

_TURNS = range(1, 1000)
_SIDES: dict[str, Side] = {"blue": "blue", "pink": "pink", "prince": "blue", "princess": "pink"}
_POSITION = ("row", "piece", "reserve", "start")
_KEYWORD = re.compile(r"\s*([^\s:#]*)\s*:?(.*)", re.DOTALL)
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")
_STALE = "Mend the solution, or delete everything from 'moves' on"


def _lines(data: bytes) -> Iterator[Line]:
    for number, text in enumerate(text_lines(data), 1):
        keyword, rest = _KEYWORD.findall(text)[0]
        if (keyword := keyword.lower()) in LONGEST:  # text keeps its capitals, and any #
            yield Line(number, [keyword, *_plain_text(rest).split()])
        elif words := f"{keyword} {rest.partition('#')[0]}".lower().replace(",", " ").split():
            yield Line(number, words)


def _plain_text(text: str) -> str:
    return printable(text).translate(_TYPOGRAPHY).replace("\N{HORIZONTAL ELLIPSIS}", "...")


def read_scenario(data: bytes) -> Scenario:
    check_size(len(data), MAX_BYTES)
    lines = _lines(data)
    first = next(lines, None)
    wanted = "'scenario mission', 'scenario lesson' or 'scenario puzzle'"
    if first is None:
        raise Refused(f"is empty. A scenario begins with {wanted}")
    if first.keyword != "scenario":
        raise first.refuse(f"expected {wanted} as the first line")
    draft = _Draft(first, data)
    for line in takewhile(_before_moves, lines):
        draft.take(line)
    scenario = draft.finished()
    return replace(scenario, solution=_read_solution(scenario, list(lines)))


def _before_moves(line: Line) -> bool:
    if line.keyword == "moves":
        line.finish()
    return line.keyword != "moves"


class _Draft:
    """A scenario whose lines are being read."""

    def __init__(self, first: Line, source: bytes) -> None:
        kind = first.choice({kind: kind for kind in KINDS})
        first.finish()
        blank = Position("", {}, {})
        dice = dict.fromkeys(SIDES, Dice())
        self._so_far = Scenario(
            kind, blank, "blue", "normal", dice, (), Goal(), {}, {}, (), 1, None, (), source
        )
        self._position: list[Line] = []
        self._given = {"scenario": first}
        self._prompts: list[Prompt] = []
        self._texts: dict[str, str] = {}
        self._readers = {
            "player": self._player,
            "enemy": self._enemy,
            "dice": self._dice,
            "rolls": self._rolls,
            "goal": self._goal,
            "keep": self._keep,
            "turns": self._turns,
            "medal": self._medal,
            "grade": self._grade,
            "view": self._view,
            "when": self._when,
            "point": self._point,
            **dict.fromkeys(LONGEST, self._text),
            "prompt": self._prompt,
        }

    def take(self, line: Line) -> None:
        if line.keyword in _POSITION:
            self._position.append(line)
        elif line.keyword in self._readers:
            self._readers[line.keyword](line)
            line.finish()
        else:
            raise line.unknown(f"{', '.join([*self._readers, *_POSITION])} or moves")

    def _once(self, line: Line, detail: str = "") -> None:
        what = f"{line.keyword} {detail}".strip()
        line.once(set(self._given), what)
        self._given[what] = line

    def _set_goal(self, line: Line, goal: Goal) -> None:
        self._once(line)
        self._so_far = replace(self._so_far, goal=goal)

    def _player(self, line: Line) -> None:
        self._once(line)
        self._so_far = replace(self._so_far, player=line.choice(_SIDES))

    def _enemy(self, line: Line) -> None:
        self._once(line)
        levels = {level: level for level in (*TANK_REGIME.levels, IDLE, SENTRY)}
        self._so_far = replace(self._so_far, enemy_level=line.choice(levels))

    def _dice(self, line: Line) -> None:
        side = line.choice(_SIDES)
        self._once(line, side)
        low = line.count(range(1, 21))
        dice = Dice(low, line.count(range(low, 21)), line.count(range(20)), line.count(range(20)))
        self._so_far = replace(self._so_far, dice={**self._so_far.dice, side: dice})

    def _rolls(self, line: Line) -> None:
        self._once(line)
        rolls = [line.count(ROLLS)]
        while line.has_more:
            rolls.append(line.count(ROLLS))
        self._so_far = replace(self._so_far, rolls=tuple(rolls))

    def _goal(self, line: Line) -> None:
        goal = self._so_far.goal
        match line.choice({word: word for word in ("win", "hold", "destroy", "reach")}):
            case "hold":
                goal = goal._replace(hold=line.count(_TURNS))
            case "destroy":
                goal = goal._replace(destroy=_squares(line))
            case "reach":
                goal = goal._replace(reach=_squares(line))
        self._set_goal(line, goal)

    def _keep(self, line: Line) -> None:
        self._set_goal(line, self._so_far.goal._replace(keep=_squares(line)))

    def _turns(self, line: Line) -> None:
        self._set_goal(line, self._so_far.goal._replace(turns=line.count(_TURNS)))

    def _medal(self, line: Line) -> None:
        name = line.choice({"silver": "silver", "gold": "gold"})
        self._once(line, name)
        limits: dict[str, int] = {}
        while line.has_more or not limits:
            what = line.choice({field: field for field in Medal._fields})
            line.once(set(limits), what)
            limits[what] = line.count(_TURNS if what == "turns" else range(1000))
        medals = {**self._so_far.medals, GOLD if name == "gold" else SILVER: Medal(**limits)}
        self._so_far = replace(self._so_far, medals=medals)

    def _grade(self, line: Line) -> None:
        self._once(line)
        self._so_far = replace(self._so_far, grade=line.count(range(1, 6)))

    def _view(self, line: Line) -> None:
        self._once(line)
        self._so_far = replace(self._so_far, view=line.count(range(1, ROWS - REGION_ROWS + 2)) - 1)

    def _text(self, line: Line) -> None:
        if line.keyword == "title":
            self._once(line)
        before, words = self._texts.get(line.keyword, ""), line.rest()
        # Lines run on, and one with no words ends a paragraph.
        text = f"{before} {words}".replace("\n ", "\n") if words else f"{before.rstrip()}\n\n"
        self._texts[line.keyword] = self._within_limit(line, text.lstrip())

    def _within_limit(self, line: Line, text: str) -> str:
        most = LONGEST[line.keyword]
        for side in SIDES:
            if len(replace(self._so_far, player=side).worded(text).strip()) > most:
                raise line.refuse(f"the {line.keyword} is longer than {most} letters")
        return text

    def _prompt(self, line: Line) -> None:
        if len(self._prompts) == MOST_PROMPTS:
            raise line.refuse(f"a scenario has at most {MOST_PROMPTS} prompts")
        self._prompts.append(Prompt(self._within_limit(line, line.rest())))

    def _last_prompt(self, line: Line) -> Prompt:
        if not self._prompts:
            raise line.refuse(f"{quoted(line.keyword)} belongs under a 'prompt' line")
        self._once(line, f"for prompt {len(self._prompts)}")
        return self._prompts.pop()

    def _when(self, line: Line) -> None:
        self._prompts.append(self._last_prompt(line)._replace(when=read_conditions(line)))

    def _point(self, line: Line) -> None:
        self._prompts.append(self._last_prompt(line)._replace(points_at=read_targets(line)))

    def finished(self) -> Scenario:
        try:
            opening = read_position(self._position)
        except BadLine:
            raise
        except Refused as error:  # something is missing, which is no one line's fault
            raise self._given["scenario"].refuse(str(error)) from error
        if not any(line.keyword == "start" for line in self._position):
            opening = replace(opening, to_move=self._so_far.player)
        texts = {keyword: text.strip() for keyword, text in self._texts.items()}
        scenario = replace(self._so_far, opening=opening, texts=texts, prompts=(*self._prompts,))
        self._check_goal(scenario)
        return self._as_puzzle(scenario) if scenario.kind == PUZZLE else scenario

    def _check_goal(self, scenario: Scenario) -> None:
        goal, opening = scenario.goal, scenario.opening
        for keyword, squares in (("goal", goal.destroy), ("keep", goal.keep)):
            for square in squares:
                if not _can_fall(opening, square):
                    raise self._given[keyword].refuse(
                        f"{square_name(square)} has no capital, warehouse, building or bridge"
                    )
        if both := set(goal.destroy) & set(goal.keep):
            raise self._given["keep"].refuse(f"{square_name(min(both))} is also to be destroyed")
        if goal.hold and goal.turns:
            raise self._given["turns"].refuse("'goal hold' has its own count of turns")
        if verdict(scenario, opening, 0):
            raise self._given["goal"].refuse("a tank already stands on a square to be reached")

    def _as_puzzle(self, scenario: Scenario) -> Scenario:
        first = self._given["scenario"]
        if len(scenario.rolls) != 1:
            raise self._given.get("rolls", first).refuse("a puzzle has one roll, such as 'rolls 7'")
        if scenario.goal not in (Goal(), Goal(turns=1)):
            raise first.refuse("a puzzle is won in one turn, and takes no other goal")
        if scenario.opening.to_move != scenario.player:
            raise first.refuse("in a puzzle, the side to start must be the player's")
        return replace(scenario, goal=Goal(turns=1), enemy_level=IDLE)


def _squares(line: Line) -> tuple[Square, ...]:
    squares = [line.square(COLUMNS, ROWS)]
    while line.has_more:
        squares.append(line.square(COLUMNS, ROWS))
    return tuple(dict.fromkeys(squares))


def _can_fall(position: Position, square: Square) -> bool:
    if piece := position.pieces.get(square):
        return piece.kind not in TANKS
    return terrain_at(position.land, square) in (Terrain.BUILDING, Terrain.BRIDGE)


def _read_solution(scenario: Scenario, lines: list[Line]) -> tuple[Action, ...]:
    position, turns, actions = scenario.opening, 0, []
    for line in lines:
        action, mover = read_action(line), position.to_move
        line.finish()
        if isinstance(action, Roll) and not _can_roll(scenario, mover, turns, action.points):
            raise line.refuse(f"{mover} cannot roll {action.points} here. {_STALE}")
        try:
            position = apply(position, action)[0]
        except IllegalAction as error:
            raise line.refuse(f"{error} {_STALE}") from error
        turns += position.to_move != mover
        actions.append(action)
    ending = outcome(scenario, actions)
    if lines and not (ending and ending.verdict.won and position.result in (None, scenario.player)):
        raise lines[-1].refuse(f"these moves do not win. {_STALE}")
    return tuple(actions)


def _can_roll(scenario: Scenario, side: Side, turns: int, points: int) -> bool:
    fixed = fixed_roll(scenario, side, turns)
    return points == fixed if fixed else points in scenario.dice[side].rolls
