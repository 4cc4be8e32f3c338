"""What a finished game earns in the hall of fame. It follows from the saved game alone."""

import time
from hashlib import sha256
from typing import NamedTuple

from retro.play.game import HUMAN, AnyGame
from retro.play.scenario import PUZZLE

WON, LOST, DRAWN = OUTCOMES = ("won", "lost", "drawn")
SCENARIO_MARK = " scenario"
"""Follows the game's word in a lesson's or mission's result, whose opponent is its title."""


class Result(NamedTuple):
    """One finished game of the player's, against a level of the computer or `REMOTE`."""

    game: str
    opponent: str
    outcome: str
    turns: int
    taken_back: int
    date: str


class Award(NamedTuple):
    """A scenario that was won. `helped`: with moves taken back, or a puzzle's solution seen."""

    name: str
    shipped: int
    medal: int
    helped: int
    side: str


class HallEntry(NamedTuple):
    """What one game adds to the hall, all in one step."""

    result: Result | None = None
    award: Award | None = None
    ids: tuple[str, ...] = ()
    """Of the game's start and of its moves. If the hall has either, that result stands."""
    judged: tuple[bytes, str] | None = None
    """The history's file that it came from, by name and stamp, which need not be read again."""


def opposing_side(game: AnyGame) -> str | None:
    """The side that the one person at this desk plays against. Other games earn nothing."""
    others = [side for side in game.sides if game.players[side] != HUMAN]
    return others[0] if len(others) == 1 else None


def entry_of(game: AnyGame, when: float | None = None) -> HallEntry:
    winner, other = game.position.result, opposing_side(game)
    if not (winner and other) or _is_trial(game):
        return HallEntry()
    date, ids = time.strftime("%Y-%m-%d", time.localtime(when)), (start_id(game), moves_id(game))
    outcome = DRAWN if winner == "draw" else LOST if winner == other else WON
    opponent = game.easiest_player(other)
    result = Result(game.word, opponent, outcome, game.turns, game.taken_back, date)
    if not (file := game.marks.scenario):
        return HallEntry(result, None, ids)
    referee, award = game.referee or game.read_referee(), None
    puzzle = referee.kind == PUZZLE
    if medal := referee.medal(game.actions()):
        helped = game.marks.solution_seen if puzzle else game.taken_back
        award = Award(file.name, file.shipped, medal, helped, referee.player)
    result = result._replace(game=game.word + SCENARIO_MARK, opponent=referee.title)
    return HallEntry(None if puzzle else result, award, ids)


def _is_trial(game: AnyGame) -> bool:
    if game.marks.trial is None:
        return not game.marks.scenario and game.looks_like_trial()
    return game.marks.trial


def start_id(game: AnyGame) -> str:
    """What a save has in common with every game that goes on from it."""
    return _id(game, f"{game.seed} {game.taken_back}".encode())


def moves_id(game: AnyGame) -> str:
    """What a game has in common with its record, which has no seed."""
    return _id(game, bytes(game.moves) + b"".join(map(game.layout.pack_action, game.concession())))


def _id(game: AnyGame, part: bytes) -> str:
    return sha256(game.layout.pack_position(game.opening) + part).hexdigest()[:32]
