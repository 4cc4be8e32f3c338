"""What BLUE vs RED says about squares, moves and endings."""

from collections.abc import Set

from retro.bluered.outlook import ColourChanges, GoldEnding, can_conquer
from retro.bluered.rules import (
    ENEMY,
    PROMOTION,
    SQUARES,
    Action,
    Conquest,
    Pass,
    Place,
    Position,
    Promote,
    Rank,
    Side,
    Square,
    pressure,
)
from retro.play.words import square_name
from retro.plurals import counted

RULES = """\
BLUE moves first. You are BLUE and the computer RED, unless you choose otherwise under More. \
Each turn you do one thing:

\u2022 Buy a piece: click it in the ORDER box, then click an empty square.
\u2022 Promote a piece of yours by clicking it. You pay the new rank's full cost.
\u2022 Pass.

Then add up the points of your pieces round each enemy piece. If they reach its "Lost at" figure, \
it comes over to you. Your own pieces are judged next, in the same way. Last, every piece that \
you own pays you its points and gold. A piece between strong neighbours of both colours \
changes sides every turn.

The game ends when the board is full, or when one side's gold is ahead by more than the limit in \
the caption. The side with more points wins, even if it is the poorer.

A piece's pressure is the enemy points round it. Point at a piece, or hold one over a square, and \
the box at the top right tells what would happen. F4 switches this advice and the marks off or on.

Guilhem Mouton wrote BLUE vs RED in 1997. This is an unofficial recreation. F1 lists the keys."""


def _name(square: Square) -> str:
    """In capitals, since a small l reads as a 1."""
    return square_name(square).upper()


def a_rank(rank: Rank) -> str:
    return f"an {rank.word}" if rank is Rank.EARL else f"a {rank.word}"


def square_tip(position: Position, square: Square, own_side: Side | None = None) -> str:
    """For the player of `own_side`, who is the mover unless it is given."""
    own_side = own_side or position.to_move
    name, piece = _name(square), position.pieces.get(square)
    if piece is None:
        around = pressure(position.pieces, square, ENEMY[own_side])
        return f"{name}: empty. Enemy points round it: {around}"
    around = pressure(position.pieces, square, ENEMY[piece.side])
    tip = f"{name}: {piece.side.upper()} {piece.rank.word}\n"
    tip += f"Enemy points round it: {around} of {piece.rank.lost_at}"
    may_act = piece.side == own_side == position.to_move and not position.result
    if may_act and (higher := PROMOTION.get(piece.rank)):
        tip += f"\nClick to promote it to {higher.word} for {higher.cost:,} gold."
    return tip


def action_words(action: Action, rank: Rank | None = None) -> str:
    match action:
        case Place(rank, square):
            return f"place {a_rank(rank)} on {_name(square)}"
        case Promote(square):
            return f"promote {_name(square)}" + (f" to {rank.word}" if rank else "")
        case Pass():
            return "pass"


def pressure_lines(position: Position, square: Square) -> list[str]:
    side, rank = position.pieces[square]
    enemy = ENEMY[side]
    around = pressure(position.pieces, square, enemy)
    lines = [
        f"{side.upper()} {rank.word} on {_name(square)}",
        f"Pressure {around} of {rank.lost_at} enemy points",
    ]
    if can_conquer(position, square):
        lines.append(f"{enemy.upper()} can take it this turn.")
    return lines


def move_heading(position: Position, action: Action) -> str:
    """With the pressure on the piece that it buys or promotes."""
    if isinstance(action, Pass):
        return "Pass"
    name = _name(action.square)
    around = pressure(position.pieces, action.square, ENEMY[position.to_move])
    if isinstance(action, Place):
        rank = action.rank
        return f"{rank.word.title()} on {name}: pressure {around} of {rank.lost_at}"
    rank = position.pieces[action.square].rank
    return f"Promote {name}? Pressure {around} of {rank.lost_at}"


def changes_preview(changes: ColourChanges) -> str:
    conquered, lost, flipping = map(len, changes)
    if not (conquered or lost or flipping):
        return "It would win and lose nothing."
    return (
        f"Wins {conquered}, loses {lost}" + f", and sets {flipping} flipping" * bool(flipping) + "."
    )


def flipping_words(count: int) -> str:
    return f"{counted(count, 'piece')} flip{'s' * (count == 1)} every turn"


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


def turn_news(side: Side, action: Action, changes: ColourChanges, after: Position) -> str:
    match action:
        case Place(rank, square):
            did = f"placed {a_rank(rank)} on {_name(square)}"
        case Promote(square):
            did = f"promoted {_name(square)} to {after.pieces[square].rank.word}"
        case Pass():
            did = "passed"
    counts = {"conquered": len(changes.conquered), "lost": len(changes.lost)}
    results = (f"{verb} {counted(count, 'piece')}" for verb, count in counts.items() if count)
    return ", ".join([f"{side.upper()} {did}", *results]) + "."


def news(side: Side, action: Action, conquests: list[Conquest], after: Position) -> str:
    """As `turn_news`, with every change of colour counted as real."""
    won, lost = (
        tuple(square for c in conquests if (c.side == side) is own for square in c.squares)
        for own in (True, False)
    )
    return turn_news(side, action, ColourChanges(won, lost), after)


def verdict(position: Position) -> str:
    full = len(position.pieces) == len(SQUARES)
    cause = "The board is full." if full else f"The gold difference has passed {position.limit:,}."
    if not full and abs(position.gold["blue"] - position.gold["red"]) <= position.limit:
        loser = {"blue": "RED", "red": "BLUE"}.get(str(position.result))
        cause = f"{loser} has resigned." if loser else "You have agreed a draw."
    points = position.points
    return f"{cause}\nBLUE has {counted(points['blue'], 'point')} and RED has {points['red']:,}."
