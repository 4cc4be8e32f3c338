"""What BLUE vs RED says about squares, moves and endings."""

from collections.abc import Sequence, Set

from retro.bluered.advice.forecast import Forecast
from retro.bluered.advice.outlook import ColourChanges, GoldEnding, Threat, can_conquer, contested
from retro.bluered.rules import (
    ENEMY,
    NEIGHBOURS,
    SQUARES,
    Action,
    Pass,
    Place,
    Position,
    Promote,
    Rank,
    Side,
    Square,
    has_ended,
    pressure,
)
from retro.play.record_line import square_name
from retro.plurals import counted

_NEAR = 20
"""On a half empty board, an ending more moves away than this is often overturned."""


def name_of(square: Square) -> str:
    """In capitals, since a small l reads as a 1."""
    return square_name(square).upper()


def a_rank(rank: Rank) -> str:
    return f"an {rank.word}" if rank is Rank.EARL else f"a {rank.word}"


def listed(parts: Sequence[str]) -> str:
    joint = ", and " if any(" and " in part for part in parts) else " and "
    return joint.join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def pieces_words(position: Position, squares: Sequence[Square], note: str = "") -> str:
    """Such as "the king on F6 and 2 earls". `note` follows the first."""
    rank, *ranks = (position.pieces[square].rank for square in squares)
    first = f"the {rank.word} on {name_of(squares[0])}{note}"
    if not ranks:
        return first
    if rank in ranks or len(set(ranks)) > 1:
        return f"{first} and {len(ranks)} more"
    return f"{first} and {counted(len(ranks), ranks[0].word) if ranks[1:] else a_rank(ranks[0])}"


def action_words(action: Action) -> str:
    match action:
        case Place(rank, square):
            return f"place {a_rank(rank)} on {name_of(square)}"
        case Promote(square):
            return f"promote {name_of(square)}"
        case Pass():
            return "pass"


def pressure_lines(position: Position, square: Square) -> list[str]:
    side, rank = position.pieces[square]
    enemy = ENEMY[side]
    around = pressure(position.pieces, square, enemy)
    lines = [
        f"{side.upper()} {rank.word} on {name_of(square)}",
        f"Pressure {around} of {rank.lost_at} enemy points",
    ]
    if square in contested(position):
        lines.append("Contested: it changes hands every turn.")
    elif can_conquer(position, square):
        lines.append(f"{enemy.upper()} can take it this turn.")
    return lines


def move_heading(side: Side, action: Place | Promote, after: Position) -> str:
    """With the pressure that is left on the new piece, once it has conquered what it can."""
    rank, square = after.pieces[action.square].rank, action.square
    placed = f"{rank.word.title()} on {name_of(square)}"
    what = placed if isinstance(action, Place) else f"Promote to {rank.word}"
    return f"{what}: pressure {pressure(after.pieces, square, ENEMY[side])} of {rank.lost_at}"


def changes_preview(changes: ColourChanges) -> str:
    conquered, lost, unsettled = map(len, (changes.conquered, changes.lost, changes.unsettled))
    if not (conquered or lost or unsettled):
        return "No piece would change sides."
    more = f", makes {unsettled} contested" if unsettled else ""
    return f"Wins {conquered}, loses {lost}{more}."


def threat_wordings(position: Position, threat: Threat) -> tuple[str, ...]:
    """For the side to move, which has yet to answer it. The longest comes first."""
    enemy, count = ENEMY[position.to_move].upper(), len(threat.squares)
    if isinstance(threat.action, Pass):
        pieces = pieces_words(position, threat.squares)
        return f"If you pass, {enemy} gets {pieces}", f"{count} about to fall"
    # A piece far from the move may be falling anyway, so the one that is named stands beside it.
    place, near = name_of(threat.action.square), NEIGHBOURS[threat.action.square]
    pieces = pieces_words(position, sorted(threat.squares, key=lambda at: at not in near))
    return (
        f"If you pass, {enemy} can {action_words(threat.action)} and take {pieces}",
        f"From {place}, {enemy} can take {pieces}",
        f"From {place}, {enemy} can take {counted(count, 'piece')}",
        f"{count} in danger",
    )


def forecast_lines(position: Position, forecast: Forecast) -> list[str]:
    if not (leader := forecast.leader):
        heading = "On course for a draw"
    elif len(position.pieces) < len(SQUARES) / 2 and forecast.moves > _NEAR:
        heading = f"{leader.upper()} is favoured, but it is early"
    else:
        heading = f"{leader.upper()} is on course to win"
    ending = "by the gold limit" if forecast.by_gold else "on a full board"
    return [
        heading,
        f"Points forecast: BLUE {forecast.points['blue']:,}, RED {forecast.points['red']:,}",
        f"if it ends {ending}, in {counted(forecast.moves, 'move')}",
    ]


def outcome_words(results: Set[str]) -> str:
    if len(results) > 1:
        return "the move decides who wins"
    (result,) = results
    return "it is a draw" if result == "draw" else f"{result.upper()} wins"


def gold_warning(ending: GoldEnding) -> list[str]:
    when = "next turn" if ending.turns else "this turn"
    return [
        "The gold limit is near!",
        f"The game could end {when}.",
        f"If it does, {outcome_words(ending.results)}.",
    ]


def verdict(position: Position) -> str:
    full = len(position.pieces) == len(SQUARES)
    cause = "The board is full." if full else f"The gold difference has passed {position.limit:,}."
    if not has_ended(position):
        loser = {"blue": "RED", "red": "BLUE"}.get(str(position.result))
        cause = f"{loser} has resigned." if loser else "You have agreed a draw."
    points = position.points
    return f"{cause}\nBLUE has {counted(points['blue'], 'point')} and RED has {points['red']:,}."
