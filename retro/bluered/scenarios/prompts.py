"""What a lesson's prompts can ask about the board, and point at."""

import re

from retro.bluered.record import AMOUNTS
from retro.bluered.rules import (
    ENEMY,
    NEIGHBOURS,
    SIZE,
    SQUARES,
    Position,
    Rank,
    Square,
    passed,
    pressure,
)
from retro.bluered.scenarios.goals import owns
from retro.play.record_line import Line, square_name
from retro.play.scenario.prompts import (
    Condition,
    Prompt,
    Subjects,
    first_due,
    read_point,
    read_when,
)

DANGER, _NEAR = "danger", "near"
_CONTROLS = (*(rank.word for rank in Rank), "pass", "scores", "gap", "again", DANGER, _NEAR)
_SQUARES = {square_name(square): square for square in SQUARES}
_SUBJECTS: Subjects = {
    **dict.fromkeys(("has", "empty", "flips", "open"), lambda line: line.square(SIZE, SIZE)),
    "pressure": lambda line: (line.square(SIZE, SIZE), line.count(range(65))),
    **dict.fromkeys(("gold", "room"), lambda line: line.count(AMOUNTS)),
    **dict.fromkeys(("ahead", "ending", "aids")),
}


def read_conditions(line: Line) -> tuple[Condition, ...]:
    return read_when(line, _SUBJECTS)


def read_targets(line: Line) -> tuple[Square | str, ...]:
    return read_point(line, _SQUARES, {name: name for name in _CONTROLS})


def due(prompts: tuple[Prompt, ...], position: Position, aided: bool) -> Prompt | None:
    """The one for the side to move, with its figures filled in and its `near` worked out."""
    if not (prompt := first_due(prompts, lambda each: _is_met(each, position, aided))):
        return None

    def figure(found: re.Match[str]) -> str:
        square = _SQUARES.get(found[1].lower())
        return str(pressure(position.pieces, square, position.to_move)) if square else found[0]

    text = re.sub(r"\{(\w+)\}", figure, prompt.text)
    return Prompt(text, prompt.when, _targets(prompt.points_at, position))


def _empty_round(position: Position, square: Square) -> list[Square]:
    return [near for near in NEIGHBOURS[square] if near not in position.pieces]


def _targets(named: tuple[Square | str, ...], position: Position) -> tuple[Square | str, ...]:
    """Each square after `near` stands for the empty ones round it."""
    targets: list[Square | str] = []
    near = False
    for target in named:
        if target == _NEAR:
            near = True
        elif near and not isinstance(target, str):
            targets += _empty_round(position, target)
        else:
            targets.append(target)
    return tuple(targets)


def _is_met(condition: Condition, position: Position, aided: bool) -> bool:
    side, subject = position.to_move, condition.subject
    match condition.test:
        case "has":
            return owns(position, side, subject)
        case "empty":
            return subject not in position.pieces
        case "flips":
            once = passed(position)
            first, second, third = (p.pieces.get(subject) for p in (position, once, passed(once)))
            return first != second != third
        case "open":
            return bool(_empty_round(position, subject))
        case "pressure":
            return bool(pressure(position.pieces, subject[0], side) >= subject[1])
        case "gold":
            return bool(position.gold[side] >= subject)
        case "room":
            return bool(len(SQUARES) - len(position.pieces) >= subject)
        case "ahead":
            return passed(position).points[side] > position.points[ENEMY[side]]
        case "ending":
            return passed(position).result is not None
    return aided
