"""The status line's account of a turn that has been played."""

from retro.bluered.advice.outlook import ColourChanges
from retro.bluered.advice.words import a_rank, listed, name_of, pieces_words
from retro.bluered.rules import SQUARES, Action, Pass, Place, Position, Promote, Side, Square
from retro.plurals import counted

_FEW = 12
"""With so few empty squares, a piece may be given away to bring the end nearer."""


def deed(side: Side, action: Action, after: Position) -> str:
    """The action alone, with no full stop."""
    match action:
        case Place(rank, square):
            return f"{side.upper()} placed {a_rank(rank)} on {name_of(square)}"
        case Promote(square):
            return f"{side.upper()} promoted {name_of(square)} to {after.pieces[square].rank.word}"
        case Pass():
            return f"{side.upper()} passed"


def _with_sum(squares: tuple[Square, ...], changes: ColourChanges, after: Position) -> str:
    """The pieces, with what took the one whose sum is on the board."""
    shown = changes.sums[0]
    if shown.square != squares[0]:
        return pieces_words(after, squares)
    parts, needed = shown.parts.values(), after.pieces[shown.square].rank.lost_at
    total = f"{'+'.join(map(str, parts))} = {sum(parts)}" if len(parts) > 1 else str(sum(parts))
    return pieces_words(after, squares, f" ({total}, lost at {needed})")


def turn_news(side: Side, action: Action, changes: ColourChanges, after: Position) -> str:
    """`side` played the action, which made these changes and led to `after`."""
    played = None if isinstance(action, Pass) else action.square
    given_up = played is not None and after.pieces[played].side != side
    lost = tuple(square for square in changes.lost if square != played)
    unsettled = [square for square in changes.unsettled if square != played]
    parts, room = [deed(side, action, after)], len(SQUARES) - len(after.pieces)
    traded = given_up and any(played in each.parts for each in changes.sums if each.side == side)
    if given_up and not traded:
        parts.append("lost it at once")
    if changes.conquered:
        taken = _with_sum(changes.conquered, changes, after)
        parts.append(f"gave it up to take {taken}" if traded else f"took {taken}")
    elif given_up and after.result:
        parts.append("ended the game")
    elif given_up and isinstance(action, Place) and room <= _FEW:
        parts.append(f"left only {counted(room, 'square')} to fill")
    if lost:
        parts.append(f"lost {_with_sum(lost, changes, after)}")
    if unsettled:
        # Beside other news a count must do, or the line would not fit.
        few = counted(len(unsettled), "piece")
        parts.append(f"made {few if parts[1:] else pieces_words(after, unsettled)} contested")
    return f"{listed(parts)}."
