"""Finding puzzles in games between two careless computer players."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from retro.bluered.computer.board import FLAG, PASS, beside, board_of, cell
from retro.bluered.game import BlueRed
from retro.bluered.rules import (
    ENEMY,
    NEIGHBOURS,
    SIDES,
    SQUARES,
    Action,
    IllegalAction,
    Pass,
    Piece,
    Place,
    Position,
    Rank,
    apply,
    pressure,
)
from retro.bluered.scenarios.goals import SAVE, TAKE, WIN, Goal
from retro.bluered.scenarios.proof import Proof, TooLong
from retro.play.rng import Rng
from retro.work import finish

_MOST_PIECES, _MOST_FLIPPING, _MOST_KEYS = 40, 3, 4
_QUICK_POSITIONS = 25_000
_RICH_FROM = 1000
"""The first seed of the games in which both sides save up for kings."""
_ROYAL = (Rank.KING,) * 4 + (Rank.DUKE, Rank.EARL, Rank.SOLDIER)
_CARELESSNESS = (0.3, 0.5, 0.7)
"""The levels keep their kings in safe corners, and so leave few puzzles. Beginners do not."""


class Find(NamedTuple):
    """A position in which BLUE can meet a goal, and no sooner."""

    turn: int
    position: Position
    goal: Goal
    keys: tuple[Action, ...]
    """Every first move that works."""


def _as_blue(position: Position) -> Position:
    if position.to_move == "blue":
        return position
    pieces = {at: Piece(ENEMY[side], rank) for at, (side, rank) in position.pieces.items()}
    gold, points = ({ENEMY[s]: n for s, n in of.items()} for of in (position.gold, position.points))
    return Position(position.limit, pieces, gold, points)


def _flipping(position: Position) -> int:
    """How many pieces would change hands if the side to move passed."""
    return sum(len(conquest.squares) for conquest in apply(position, Pass())[1])


def _goals(position: Position, ranks: Sequence[Rank]) -> Iterator[Goal]:
    pieces = position.pieces
    gap = abs(position.gold["blue"] - position.gold["red"])
    if len(pieces) > _MOST_PIECES or _flipping(position) > _MOST_FLIPPING:
        return
    if gap + Rank.KING.cost > position.limit:
        yield Goal(WIN, (), 1)
    prizes = [at for at, piece in pieces.items() if piece.rank in ranks]
    for at in prizes:
        side = pieces[at].side
        aim, pressed = SAVE if side == "blue" else TAKE, pressure(pieces, at, ENEMY[side])
        if pressed or position.gold[ENEMY[side]] >= Rank.KING.cost:
            yield Goal(aim, (at,), 1)
        allies = (by for by in NEIGHBOURS[at] if by in prizes and pieces[by].side == side)
        if pressed or any(pressure(pieces, by, ENEMY[side]) for by in allies):
            yield Goal(aim, (at,), 2)
    for pair in combinations((at for at in prizes if pieces[at].side == "red"), 2):
        if set(NEIGHBOURS[pair[0]]) & set(NEIGHBOURS[pair[1]]):
            yield Goal(TAKE, pair, 1)


def _keys(position: Position, goal: Goal) -> tuple[Action, ...]:
    """The first moves that work, if they are few, or all end the game by thrift or by spending."""
    board, proof, plies = board_of(position), Proof(goal, 10 * _QUICK_POSITIONS), 2 * goal.turns
    if goal.aim == WIN:
        keys = finish(proof.keys(board, plies, 4 * len(SQUARES)))
        one_idea = len(keys) <= _MOST_KEYS or len({key.cost >= Rank.DUKE.cost for key in keys}) == 1
        return tuple(key.action for key in keys if one_idea)
    # Most positions fail these quicker tests.
    quick = Proof(goal, _QUICK_POSITIONS)
    if goal.aim == TAKE and goal.turns > 1 and finish(quick.key(board, plies - 2)):
        return ()
    if goal.aim == SAVE and finish(quick.succeeds(board, PASS, plies)):
        return ()
    near = beside(beside(sum(FLAG << 8 * cell(square) for square in goal.squares)))
    if not 0 < len(finish(quick.keys(board, plies, _MOST_KEYS + 1, near))) <= _MOST_KEYS:
        return ()
    keys = finish(proof.keys(board, plies, _MOST_KEYS + 1))
    return tuple(key.action for key in keys if len(keys) <= _MOST_KEYS)


def _careless(position: Position, chance: Rng, ranks: Sequence[Rank]) -> Action:
    """A purchase near another piece, or beside an enemy king, that loses nothing at once."""
    pieces, rank = position.pieces, chance.choice(ranks)
    kings = [at for at in pieces if pieces[at] == (ENEMY[position.to_move], Rank.KING)]
    if rank is Rank.KING and kings and chance.fraction() < 0.7:
        near = {by for at in kings for by in NEIGHBOURS[at]}
    else:
        near = {far for at in pieces for by in NEIGHBOURS[at] for far in NEIGHBOURS[by]}
    for square in chance.shuffled(sorted(near or SQUARES))[:12]:
        with suppress(IllegalAction):
            conquests = apply(position, Place(rank, square))[1]
            if all(conquest.side == position.to_move for conquest in conquests):
                return Place(rank, square)
    return Pass()


def _positions(seed: int) -> Iterator[Position]:
    """One game. From `_RICH_FROM`, each side saves up for a king, and may then hoard its gold."""
    game, chance = BlueRed.new(seed), Rng(seed)
    rich, hoarding_from = seed >= _RICH_FROM, chance.choice(range(60, 140))
    carelessness = {side: 1 if rich else chance.choice(_CARELESSNESS) for side in game.sides}
    while not game.position.result and game.turns < (150 if rich else 50):
        position, side = game.position, game.position.to_move
        yield position
        saving = rich and position.gold[side] < Rank.KING.cost and chance.fraction() < 0.6
        if saving or (rich and side == "red" and game.turns > hoarding_from):
            game.play(Pass())
        elif chance.fraction() < carelessness[side]:
            game.play(_careless(position, chance, _ROYAL if rich else [*Rank]))
        else:
            game.play(*finish(game.thinking("easy")))


def _gist(position: Position, goal: Goal) -> object:
    """What seldom changes from one turn to the next, so that it is searched only once."""
    near = {far for at in goal.squares for by in NEIGHBOURS[at] for far in NEIGHBOURS[by]}
    pieces = [position.pieces.get(at) for at in sorted(near)]
    return goal, *pieces, *(min(position.gold[side] // Rank.DUKE.cost, 5) for side in SIDES)


def finds(seed: int, ranks: Sequence[Rank] = (Rank.DUKE, Rank.KING)) -> Iterator[Find]:
    """One game's, about pieces of those ranks. RED's turns are used too, as BLUE's."""
    tried: set[object] = set()
    for turn, position in enumerate(map(_as_blue, _positions(seed)), 1):
        for goal in _goals(position, ranks):
            gist = _gist(position, goal)
            if goal.aim != WIN and (goal in tried or gist in tried):
                continue
            tried.add(gist)
            with suppress(TooLong):
                if keys := _keys(position, goal):
                    tried.add(goal)
                    yield Find(turn, position, goal, keys)
