"""BLUE vs RED's part in a debrief."""

from retro.bluered.advice import outlook
from retro.bluered.advice.effects import Effects, effects, plainly_better
from retro.bluered.advice.reasons import comment
from retro.bluered.computer import EVALUATOR
from retro.bluered.computer.board import board_of
from retro.bluered.computer.evaluation import WON
from retro.bluered.computer.search import Node, Search, Style
from retro.bluered.rules import ENEMY, Action, Position
from retro.play.analyst import Analyst, chance_from
from retro.play.rng import Rng
from retro.work import Work, one_by_one

_GLANCE, _SEARCH = Style(whim=0), Style(positions=600, whim=0)
_SETTLED_PIECES = 30
"""With fewer on the board, so much play is left that the evaluation is trusted only in part."""


def _best(position: Position, style: Style) -> Work[Node]:
    return Search(EVALUATOR, style, Rng(0)).best(board_of(position))


def _chance(position: Position, style: Style) -> Work[float]:
    value = (yield from _best(position, style)).value
    decided = abs(value) > WON / 2
    trust = 1 if decided else min((len(position.pieces) + 1) / _SETTLED_PIECES, 1)
    return chance_from(value * trust)


def _answer(move: Effects) -> Work[Effects | None]:
    """The enemy's best reply, if the game goes on."""
    if move.after.result:
        return None
    return effects(move.after, (yield from _best(move.after, _SEARCH)).move.action)


class BoardAnalyst(Analyst):
    """Judges by the computer's evaluation of its best move, searched deeper where it matters."""

    kill_word = "conquest"

    def name(self, side: str) -> str:
        return side.upper()

    def losers(self, before: Position, action: Action) -> set[str]:
        conquered, lost, *_ = outlook.changes(before, action)
        mover = before.to_move
        return {side for side, gone in ((ENEMY[mover], conquered), (mover, lost)) if gone}

    def chance(self, position: Position) -> Work[float]:
        return _chance(position, _GLANCE)

    def careful_chance(self, position: Position) -> Work[float]:
        return _chance(position, _SEARCH)

    def plans(self, position: Position, played: list[Action]) -> Work[list[list[Action]]]:
        """Only a move that is the better in some way that the player can check."""
        best = (yield from _best(position, _SEARCH)).move.action
        moves = effects(position, best), effects(position, *played)
        answers = yield from one_by_one(map(_answer, moves))
        return [[best]] if plainly_better(moves, answers) else []

    def comment(self, position: Position, actions: list[Action]) -> Work[str]:
        move = effects(position, *actions)
        return comment(move, (yield from _answer(move)))
