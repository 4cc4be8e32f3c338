"""Where to scroll for each action of a whole battle, so that the view moves as seldom as it can."""

from retro.tanks.game import Battle
from retro.tanks.rules import Action, Event, Shot, actor
from retro.tanks.rules.land import REGION_ROWS, Piece
from retro.tanks.screens.battle.view import top_for


def _rows_to_show(action: Action, events: list[Event]) -> list[int]:
    """Those of the tank that acts and of its victim, or the victim's alone if both do not fit."""
    square = actor(action)
    rows = [square[1]] if square else []
    for event in events:
        if not isinstance(event, Shot):
            rows.append(event.end[1])
        elif isinstance(event.hit, Piece):
            near = abs(event.path[-1][1] - event.start[1]) < REGION_ROWS
            rows = [*(rows if near else []), event.path[-1][1]]
    return rows


def steady_views(game: Battle) -> list[int]:
    """The top row to show during each action."""
    position = game.opening
    armies = [row for _, row in position.pieces]
    in_one_view = max(armies) - min(armies) < REGION_ROWS  # as in a skirmish
    runs: list[tuple[int, list[int]]] = [(0, armies if in_one_view else [])]
    for action in game.actions():
        position, events = game.apply(position, action)
        (count, seen), rows = runs[-1], _rows_to_show(action, events)
        both = seen + rows
        if both and max(both) - min(both) >= REGION_ROWS:
            runs.append((1, rows))
        else:
            runs[-1] = count + 1, [min(both), max(both)] if both else []
    tops = []
    for count, rows in runs:
        tops += [top_for(min(rows, default=0), max(rows, default=0))] * count
    return tops
