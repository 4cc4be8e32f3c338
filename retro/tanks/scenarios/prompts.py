"""What a lesson's prompts can ask about a battle, and point at."""

from retro.play.record_line import Line, square_name
from retro.play.scenario.prompts import (
    Condition,
    Prompt,
    Subjects,
    first_due,
    read_point,
    read_when,
)
from retro.tanks.advice.danger import Danger, Threat
from retro.tanks.advice.outlook import Outlook
from retro.tanks.rules import Position, scope
from retro.tanks.rules.land import COLUMNS, DIRECTIONS, ROWS, TANKS, Kind, Square, squares_in
from retro.tanks.rules.routes import within_reach
from retro.tanks.scenarios.goals import has_tank_on, stands
from retro.tanks.scenarios.scenario import Scenario
from retro.work import finish

_KINDS = {kind.value: kind for kind in Kind}
_ABOUT_A_SQUARE = ("stands", "at", "aims", "sees", "reaches", "kills")
_ABOUT_A_KIND = ("chosen", "has")
_SUBJECTS: Subjects = {
    **dict.fromkeys(_ABOUT_A_SQUARE, lambda line: line.square(COLUMNS, ROWS)),
    **dict.fromkeys(_ABOUT_A_KIND, lambda line: line.choice(_KINDS)),
    **dict.fromkeys(("danger", "begun", "pointing")),
}
_CONTROLS = {
    **{name: name for name in ("north", "south", "east", "west", "die", "scope", "overview")},
    **{name.lower(): name for name in ("FIRE", "Undo", "Hint", "More")},
    "left": "turret left",
    "right": "turret right",
}
_SQUARES = {square_name(square): square for square in squares_in(range(ROWS))}


def read_conditions(line: Line) -> tuple[Condition, ...]:
    return read_when(line, _SUBJECTS)


def read_targets(line: Line) -> tuple[Square | str, ...]:
    return read_point(line, _SQUARES, _CONTROLS)


def worst_threat(scenario: Scenario, position: Position) -> Threat | None:
    """The cheapest kill that the enemy would have, were the player's turn to end now."""
    threats = finish(Danger(position, scenario.dice[scenario.enemy]).threats())
    return min(threats.values(), key=lambda threat: threat.points, default=None)


def due(
    scenario: Scenario, position: Position, chosen: Square | None, pointing: bool = False
) -> Prompt | None:
    """The first prompt whose conditions all hold.

    `chosen` is the highlighted square, and `pointing` is whether tanks take orders by pointing.
    """

    def is_met(each: Condition) -> bool:
        return pointing if each.test == "pointing" else _is_met(each, scenario, position, chosen)

    return first_due(scenario.prompts, is_met)


def _is_met(
    condition: Condition, scenario: Scenario, position: Position, chosen: Square | None
) -> bool:
    piece = position.pieces.get(chosen) if chosen else None
    own = piece if piece and piece.side == scenario.player else None
    match condition.test, condition.subject:
        case "stands", (x, y):
            return stands(scenario, position, (x, y))
        case "at", (x, y):
            return has_tank_on(position, scenario.player, (x, y))
        case "aims" | "sees", target:
            if not (chosen and own and own.kind in TANKS):
                return False
            ways = [way for way in DIRECTIONS if condition.test == "sees" or way is own.turret]
            shots = (scope(position, chosen, way) for way in ways)
            return any(shot.hit and shot.path[-1] == target for shot in shots)
        case "reaches", target:
            if not (chosen and own and own.kind in TANKS):
                return False
            return target == chosen or target in within_reach(position, chosen, own.kind)
        case "kills", (x, y):
            dice = scenario.dice[scenario.enemy]
            return (x, y) in Outlook(position, dice, chosen, Kind.WATER, scenario.goal.keep).targets
        case "begun", _:
            return position.turn_start is not None and position.points < position.turn_start.points
        case "chosen", kind:
            return own is not None and own.kind is kind
        case "has", Kind() as kind:
            return position.count(scenario.player, kind) > 0
    return worst_threat(scenario, position) is not None
