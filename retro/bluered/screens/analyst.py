"""BLUE vs RED's part in a debrief."""

from retro.bluered import outlook
from retro.bluered.computer import EVALUATOR
from retro.bluered.computer.board import board_of
from retro.bluered.computer.evaluation import WON
from retro.bluered.computer.search import Node, Search, Style
from retro.bluered.rules import ENEMY, Action, Place, Position, Promote, apply
from retro.bluered.screens.words import action_words
from retro.play.analyst import Analyst, chance_from
from retro.play.chance import Chance
from retro.plurals import counted

_GLANCE, _SEARCH = Style(whim=0), Style(positions=600, whim=0)
_SETTLED_PIECES = 30
"""With fewer on the board, so much play is left that the evaluation is trusted only in part."""


def _best(position: Position, style: Style) -> Node:
    return Search(EVALUATOR, style, Chance(0)).best(board_of(position))


def _chance(position: Position, style: Style) -> float:
    value = _best(position, style).value
    decided = abs(value) > WON / 2
    trust = 1 if decided else min((len(position.pieces) + 1) / _SETTLED_PIECES, 1)
    return chance_from(value * trust)


def _pay_words(before: Position, action: Action, after: Position) -> str:
    """What a move that takes nothing is worth."""
    if not isinstance(action, Place | Promote):
        return ""
    rank, old = after.pieces[action.square].rank, before.pieces.get(action.square)
    points = rank.points - (old.rank.points if old else 0)
    gold = rank.gold - (old.rank.gold if old else 0)
    return f" It adds {counted(points, 'point')} and {gold:,} gold a turn."


def _effects(position: Position, action: Action) -> str:
    """Such as ", which takes 2 pieces", or nothing."""
    conquered, lost, _ = outlook.changes(position, action)
    effects = [f"takes {counted(len(conquered), 'piece')}"] * bool(conquered)
    effects += [f"loses {counted(len(lost), 'piece')}"] * bool(lost)
    if result := apply(position, action)[0].result:
        endings = {position.to_move: "wins", ENEMY[position.to_move]: "loses", "draw": "draws"}
        effects.append(f"{endings[result]} the game")
    return f", which {' and '.join(effects)}" if effects else ""


class BoardAnalyst(Analyst):
    """Judges by the computer's evaluation of its best move, searched deeper where it matters."""

    kill_word = "conquest"

    def name(self, side: str) -> str:
        return side.upper()

    def losers(self, before: Position, action: Action) -> set[str]:
        conquered, lost, _ = outlook.changes(before, action)
        mover = before.to_move
        return {side for side, gone in ((ENEMY[mover], conquered), (mover, lost)) if gone}

    def chance(self, position: Position) -> float:
        return _chance(position, _GLANCE)

    def careful_chance(self, position: Position) -> float:
        return _chance(position, _SEARCH)

    def plans(self, position: Position, played: list[Action]) -> list[list[Action]]:
        return [[_best(position, _SEARCH).move.action]]

    def comment(self, position: Position, actions: list[Action]) -> str:
        (action,) = actions
        words, after = action_words(action), apply(position, action)[0]
        effects = _effects(position, action)
        text = f"{words[0].upper()}{words[1:]}{effects}."
        if after.result:
            return text
        return f"{text}{'' if effects else _pay_words(position, action, after)} {self._risk(after)}"

    def _risk(self, after: Position) -> str:
        """What the other side can do about a move."""
        other, reply = self.name(after.to_move), _best(after, _SEARCH).move.action
        if effects := _effects(after, reply):
            return f"{other} can {action_words(reply)}{effects}."
        if exposed := sum(outlook.can_conquer(after, square) for square in after.pieces):
            return f"It leaves {counted(exposed, 'piece')} open to {other}."
        return f"{other} can take nothing in reply."
