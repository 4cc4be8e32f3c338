"""A scenario for the other twin: the field upside down, and the colours exchanged."""

from dataclasses import replace

from retro.play.scenario.prompts import Prompt
from retro.tanks.rules import Action, Deploy, Fire, Move, Position, Turn
from retro.tanks.rules.land import (
    DIRECTIONS,
    ENEMY,
    REGION_ROWS,
    ROWS,
    Direction,
    Piece,
    Side,
    Square,
    flipped,
)
from retro.tanks.scenarios.scenario import Scenario

_LAST_VIEW = ROWS - REGION_ROWS
_CONTROLS = {
    "north": "south",
    "south": "north",
    "turret left": "turret right",
    "turret right": "turret left",
}


def played_as(scenario: Scenario, side: Side) -> Scenario:
    if side == scenario.player:
        return scenario
    goal = scenario.goal
    return replace(
        scenario,
        opening=_position(scenario.opening),
        player=side,
        dice={ENEMY[owner]: dice for owner, dice in scenario.dice.items()},
        goal=goal._replace(
            destroy=_squares(goal.destroy), reach=_squares(goal.reach), keep=_squares(goal.keep)
        ),
        prompts=tuple(map(_prompt, scenario.prompts)),
        view=None if scenario.view is None else _LAST_VIEW - scenario.view,
        solution=tuple(map(_action, scenario.solution)),
    )


def _square(square: Square) -> Square:
    return square[0], ROWS - 1 - square[1]


def _squares(squares: tuple[Square, ...]) -> tuple[Square, ...]:
    return tuple(map(_square, squares))


def _direction(direction: Direction) -> Direction:
    return Direction.S.turned(-DIRECTIONS.index(direction))


def _position(position: Position) -> Position:
    return Position(
        flipped(position.land),
        {
            _square(square): Piece(ENEMY[side], kind, turret and _direction(turret))
            for square, (side, kind, turret) in position.pieces.items()
        },
        {ENEMY[side]: stock for side, stock in position.reserve.items()},
        ENEMY[position.to_move],
    )


def _action(action: Action) -> Action:
    match action:
        case Move(square, direction):
            return Move(_square(square), _direction(direction))
        case Turn(square, clockwise):
            return Turn(_square(square), not clockwise)
        case Fire(square):
            return Fire(_square(square))
        case Deploy(square, kind, direction):
            return Deploy(_square(square), kind, _direction(direction))
    return action


def _prompt(prompt: Prompt) -> Prompt:
    when = (
        each._replace(subject=_square(each.subject)) if isinstance(each.subject, tuple) else each
        for each in prompt.when
    )
    targets = (
        _CONTROLS.get(target, target) if isinstance(target, str) else _square(target)
        for target in prompt.points_at
    )
    return Prompt(prompt.text, tuple(when), tuple(targets))
