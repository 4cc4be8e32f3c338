"""Going over a game: how it swung, what the dice did, and the turns that decided it."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import Any, NamedTuple

from retro.play.analyst import Analyst
from retro.play.game import AnyGame

SUSPECTS = 10
"""How many turns are searched for a better move: those in which the mover's chance fell most."""
LEAST_MISTAKE, LEAST_SWING = 0.03, 0.12
"""The smallest changes of a chance that are worth telling."""
HOPELESS = 0.12
"""If even the best move leaves less chance than this, the game was decided already."""
_MOST_MOMENTS = 3
_FIRST_PASS = 0.6
"""The share of the work that is done once every turn has been judged."""


class PlayedTurn(NamedTuple):
    """One side's turn. Lengths count actions from the start of the game."""

    number: int
    before: Any
    start: int
    """The game's length when the player began to choose, which is after any roll."""
    position: Any
    """The position at `start`."""
    actions: list[Any]
    """Without any that were undone."""
    end: int
    after: Any

    @property
    def side(self) -> str:
        return str(self.before.to_move)


class Cause(Enum):
    """Why a turn mattered. The value is its heading."""

    MISTAKE = "mistake"
    GOOD_ROLL = "lucky roll"
    BAD_ROLL = "unlucky roll"
    STRONG = "strong move"
    LAST = "last move"


class Variation(NamedTuple):
    """One way to play a turn, and the mover's chance after it."""

    actions: list[Any]
    chance: float
    comment: str


class Moment(NamedTuple):
    """A turn that decided the game."""

    turn: PlayedTurn
    cause: Cause
    played: Variation
    better: Variation | None
    roll: tuple[float, float]
    """The mover's chance before the roll, and with it."""
    sequel: str
    """What the other side did next, if anything."""


class Review(NamedTuple):
    """What the debrief shows. Chances and luck are the first side's."""

    turns: list[PlayedTurn]
    chances: list[float]
    """At the start, and after each turn."""
    luck: list[float]
    """What each turn's roll added to the chance."""
    moments: list[Moment]


def turns_of(game: AnyGame) -> Iterator[PlayedTurn]:
    """The finished turns."""
    before = chosen_from = position = game.opening
    number, start = 1, 0
    actions: list[Any] = []
    for length, action in enumerate(game.actions(), 1):
        rolled = game.needs_roll(position)
        position = game.apply(position, action)[0]
        actions.append(action)
        if rolled:
            start, chosen_from = length, position
        if position == chosen_from:
            actions = []
        elif position.result or position.to_move != before.to_move:
            yield PlayedTurn(number, before, start, chosen_from, actions, length, position)
            number, before, start, chosen_from, actions = number + 1, position, length, position, []


def _chance_of(side: str, position: Any, estimate: Callable[[Any], float]) -> float:
    if position.result:
        return 0.5 if position.result == "draw" else float(position.result == side)
    chance = estimate(position)
    return chance if position.to_move == side else 1 - chance


class _Reviewer:
    """Judges every turn quickly, and then searches the few that look worst."""

    def __init__(
        self, game: AnyGame, analyst: Analyst, progress: Callable[[float], object]
    ) -> None:
        self._game, self._analyst, self._progress = game, analyst, progress
        self._turns: list[PlayedTurn] = []
        self._chances = [self._first_sides(game.opening)]
        self._with_roll: list[float] = []
        for turn in turns_of(game):
            progress(_FIRST_PASS * turn.start / game.length)
            rolled = turn.position is not turn.before
            self._with_roll.append(
                self._first_sides(turn.position) if rolled else self._chances[-1]
            )
            self._chances.append(self._first_sides(turn.after))
            self._turns.append(turn)

    def _first_sides(self, position: Any) -> float:
        return _chance_of(self._game.sides[0], position, self._analyst.chance)

    def _movers(self, turn: PlayedTurn) -> tuple[float, float, float]:
        """The mover's chance before the roll, with it, and after the turn."""
        at = turn.number - 1
        before, rolled, after = self._chances[at], self._with_roll[at], self._chances[at + 1]
        if turn.side == self._game.sides[0]:
            return before, rolled, after
        return 1 - before, 1 - rolled, 1 - after

    def _harm(self, turn: PlayedTurn, lost: float) -> float:
        """How far some lost chance decided the game. The winner's losses did so less."""
        return lost / 4 if turn.side == self._game.position.result else lost

    def _chance_after(self, turn: PlayedTurn, actions: list[Any]) -> float:
        position = turn.position
        for action in actions:
            position = self._game.apply(position, action)[0]
        return _chance_of(turn.side, position, self._analyst.careful_chance)

    def _moment(
        self, turn: PlayedTurn, cause: Cause, chance: float, better: Variation | None = None
    ) -> Moment:
        played = Variation(turn.actions, chance, self._analyst.comment(turn.position, turn.actions))
        sequel = ""
        for reply in self._reply_to(turn):
            roll = self._analyst.roll(reply.position)
            sequel = f"Rolls {roll}. " * bool(roll)
            sequel += self._analyst.comment(reply.position, reply.actions)
        return Moment(turn, cause, played, better, self._movers(turn)[:2], sequel)

    def _reply_to(self, turn: PlayedTurn) -> list[PlayedTurn]:
        """The next turn, if there was one."""
        return self._turns[turn.number : turn.number + 1]

    def _mistakes(self) -> list[tuple[float, Moment]]:
        def fall(turn: PlayedTurn) -> float:
            _, rolled, after = self._movers(turn)
            lost = rolled - after
            # A quick look may see the harm only once the other side has made use of it.
            for reply in self._reply_to(turn):
                _, rolled, after = self._movers(reply)
                lost += max(after - rolled, 0)
            return self._harm(turn, lost)

        suspects, found = sorted(self._turns, key=fall, reverse=True)[:SUSPECTS], []
        for done, turn in enumerate(suspects):
            self._progress(_FIRST_PASS + (1 - _FIRST_PASS) * done / len(suspects))
            plans = [
                plan
                for plan in self._analyst.plans(turn.position, turn.actions)
                if plan != turn.actions
            ]
            if not plans:
                continue
            chances = [self._chance_after(turn, plan) for plan in plans]
            played, best = self._chance_after(turn, turn.actions), max(chances)
            if best - played >= LEAST_MISTAKE and best >= HOPELESS:
                plan = plans[chances.index(best)]
                better = Variation(plan, best, self._analyst.comment(turn.position, plan))
                moment = self._moment(turn, Cause.MISTAKE, played, better)
                found.append((self._harm(turn, best - played), moment))
        return sorted(found, key=lambda pair: -pair[0])

    def _swings(self) -> list[tuple[float, PlayedTurn, Cause]]:
        """The rolls and winner's moves that most brought the result about, the greatest first."""
        found, result = [], self._game.position.result
        for turn in self._turns:
            before, rolled, after = self._movers(turn)
            lucky = rolled > before
            # A good roll that was wasted decided nothing.
            gain = min(rolled, after) - before if lucky else before - rolled
            helped_loser = result in self._game.sides and lucky != (turn.side == result)
            # Nor did a move whose gain was gone after the reply.
            kept = min([after, *(1 - self._movers(reply)[2] for reply in self._reply_to(turn))])
            if gain >= LEAST_SWING and not helped_loser:
                found.append((gain, turn, Cause.GOOD_ROLL if lucky else Cause.BAD_ROLL))
            elif turn.side == result and kept - rolled >= LEAST_SWING and not turn.after.result:
                found.append((kept - rolled, turn, Cause.STRONG))
        return sorted(found, key=lambda swing: -swing[0])

    def _moments(self) -> list[Moment]:
        """The two worst mistakes, then the greatest of the other mistakes and the swings."""
        mistakes = self._mistakes()
        # A move that only punishes a mistake is told with that mistake.
        punishing = {moment.turn.number + 1 for _, moment in mistakes[:2]}
        rest = mistakes[2:] + [
            (gain, self._moment(turn, cause, self._movers(turn)[2]))
            for gain, turn, cause in self._swings()[: 2 * _MOST_MOMENTS]
            if cause is not Cause.STRONG or turn.number not in punishing
        ]
        by_turn: dict[int, Moment] = {}
        for _, moment in mistakes[:2] + sorted(rest, key=lambda pair: -pair[0]):
            if len(by_turn) < _MOST_MOMENTS:
                by_turn.setdefault(moment.turn.number, moment)
        if len(by_turn) < _MOST_MOMENTS and self._game.position.result and self._turns:
            last = self._turns[-1]
            by_turn.setdefault(last.number, self._moment(last, Cause.LAST, self._movers(last)[2]))
        return [by_turn[number] for number in sorted(by_turn)]

    def review(self) -> Review:
        luck = [new - old for new, old in zip(self._with_roll, self._chances, strict=False)]
        return Review(self._turns, self._chances, luck, self._moments())


def review(
    game: AnyGame, analyst: Analyst, progress: Callable[[float], object] = lambda share: None
) -> Review:
    """`progress` is told the share that is done, and may raise to stop."""
    return _Reviewer(game, analyst, progress).review()
