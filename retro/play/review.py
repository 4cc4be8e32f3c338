"""Going over a game: how it swung, what the dice did, and the turns that decided it."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial
from typing import Any, NamedTuple

from retro.play.analyst import Analyst, Blunder
from retro.play.game import HUMAN, AnyGame
from retro.work import Work, one_by_one

LEAST_MISTAKE, LEAST_SWING = 0.03, 0.12
"""The smallest changes of a chance that are worth telling."""
HOPELESS = 0.12
"""If even the best move leaves less chance than this, the game was decided already."""
_PRICE_OF_SAFETY = 0.05
"""The most chance that saving a piece may seem to cost. Beyond it, the risk was worth taking."""
_PIECE = 0.1
"""What the sure loss of a piece counts for beside a loss of chance, in choosing what to tell."""
_MOST_MOMENTS = _MOST_MENDS = 3
_JUDGED, _CHECKED = 0.5, 0.6
"""The share of the work that is done once every turn is judged, and once checked for blunders."""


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

    BLUNDER = "blunder"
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
    blunder: Blunder | None = None


class _Finding(NamedTuple):
    """A turn that may be told. Words are slow to find, so only those that are told get them."""

    weight: float
    turn: PlayedTurn
    cause: Cause
    chance: float
    better: Variation | None = None
    blunder: Blunder | None = None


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


def _chance_of(side: str, position: Any, estimate: Callable[[Any], Work[float]]) -> Work[float]:
    if position.result:
        return 0.5 if position.result == "draw" else float(position.result == side)
    chance = yield from estimate(position)
    return chance if position.to_move == side else 1 - chance


def _chance_after(game: AnyGame, analyst: Analyst, start: Any, actions: list[Any]) -> Work[float]:
    """Of the side that plays them."""
    position = start
    for action in actions:
        position = game.apply(position, action)[0]
    return _chance_of(start.to_move, position, analyst.careful_chance)


def _safety_pays(played: float, safe: float) -> bool:
    return safe >= max(played - _PRICE_OF_SAFETY, HOPELESS)


def without_blunders(game: AnyGame, analyst: Analyst, actions: list[Any]) -> Work[list[Any]]:
    """A plan for the rest of this turn, mended so that a debrief would not blame it."""
    position = game.position
    after = partial(_chance_after, game, analyst, position)
    for _ in range(_MOST_MENDS):
        blunder = yield from analyst.blunder(position, actions)
        if not blunder:
            break
        if not _safety_pays((yield from after(actions)), (yield from after(blunder.safe_actions))):
            break
        actions = blunder.safe_actions
    return actions


class _Reviewer:
    """Judges every turn quickly, and then searches the few that look worst."""

    def __init__(self, game: AnyGame, analyst: Analyst) -> None:
        self._game, self._analyst = game, analyst
        self._turns: list[PlayedTurn] = []
        self._chances: list[float] = []
        self._with_roll: list[float] = []
        self._players = [side for side in game.sides if game.players[side] == HUMAN]

    def _judge_every_turn(self) -> Work[None]:
        game = self._game
        self._chances.append((yield from self._first_sides(game.opening)))
        for turn in turns_of(game):
            yield _JUDGED * turn.start / game.length
            rolled = turn.position is not turn.before
            self._with_roll.append(
                (yield from self._first_sides(turn.position)) if rolled else self._chances[-1]
            )
            self._chances.append((yield from self._first_sides(turn.after)))
            self._turns.append(turn)

    def _first_sides(self, position: Any) -> Work[float]:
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

    def _chance_after(self, turn: PlayedTurn, actions: list[Any]) -> Work[float]:
        return _chance_after(self._game, self._analyst, turn.position, actions)

    def _moment(self, finding: _Finding) -> Work[Moment]:
        _, turn, cause, chance, better, blunder = finding
        if blunder:
            comment = blunder.comment
        else:
            comment = yield from self._analyst.comment(turn.position, turn.actions)
            if better:
                words = yield from self._analyst.comment(turn.position, better.actions)
                better = better._replace(comment=words)
        played = Variation(turn.actions, chance, comment)
        sequel = ""
        for reply in self._reply_to(turn):
            roll = self._analyst.roll(reply.position)
            sequel = f"Rolls {roll}. " if roll else ""
            sequel += yield from self._analyst.comment(reply.position, reply.actions)
        return Moment(turn, cause, played, better, self._movers(turn)[:2], sequel, blunder)

    def _reply_to(self, turn: PlayedTurn) -> list[PlayedTurn]:
        """The next turn, if there was one."""
        return self._turns[turn.number : turn.number + 1]

    def _blunders(self) -> Work[list[_Finding]]:
        """Every turn of a player's is checked, since one piece hardly moves the chance."""
        found = []
        for turn in self._turns:
            yield _JUDGED + (_CHECKED - _JUDGED) * turn.number / len(self._turns)
            if turn.side in self._players and (
                blunder := (yield from self._analyst.blunder(turn.position, turn.actions))
            ):
                played = self._movers(turn)[2]
                safe = yield from self._chance_after(turn, blunder.safe_actions)
                if _safety_pays(played, safe):
                    # One that was punished is the one that the player remembers.
                    replies = self._reply_to(turn)
                    lost = any(blunder.square not in reply.after.pieces for reply in replies)
                    weight = self._harm(turn, max(safe - played, _PIECE * (blunder.risk + lost)))
                    better = Variation(blunder.safe_actions, safe, blunder.safe_comment)
                    found.append(_Finding(weight, turn, Cause.BLUNDER, played, better, blunder))
        return found

    def _fall(self, turn: PlayedTurn) -> float:
        _, rolled, after = self._movers(turn)
        lost = rolled - after
        # A quick look may see the harm only once the other side has made use of it.
        for reply in self._reply_to(turn):
            _, rolled, after = self._movers(reply)
            lost += max(after - rolled, 0)
        return self._harm(turn, lost)

    def _mistake(self, turn: PlayedTurn) -> Work[_Finding | None]:
        offered = yield from self._analyst.plans(turn.position, turn.actions)
        plans = [plan for plan in offered if plan != turn.actions]
        if not plans:
            return None
        chances = yield from one_by_one(self._chance_after(turn, plan) for plan in plans)
        played, best = (yield from self._chance_after(turn, turn.actions)), max(chances)
        if best - played < LEAST_MISTAKE or best < HOPELESS:
            return None
        better = Variation(plans[chances.index(best)], best, "")
        return _Finding(self._harm(turn, best - played), turn, Cause.MISTAKE, played, better)

    def _faults(self) -> Work[list[_Finding]]:
        """Blunders and mistakes, one for a turn: the players' first, and the worst first."""
        found = yield from self._blunders()
        turns, most = sorted(self._turns, key=self._fall, reverse=True), self._analyst.suspects
        own = [turn for turn in turns if turn.side in self._players][:most]
        suspects = own + [turn for turn in turns[:most] if turn.side not in self._players]
        for done, turn in enumerate(suspects):
            yield _CHECKED + (1 - _CHECKED) * done / len(suspects)
            if done == len(own) and len(_one_a_turn(found)) >= _MOST_MOMENTS:
                break
            if mistake := (yield from self._mistake(turn)):
                found.append(mistake)
        return _one_a_turn(sorted(found, key=self._rank))

    def _rank(self, finding: _Finding) -> tuple[bool, float]:
        own_fault = finding.better and finding.turn.side in self._players
        return not own_fault, -finding.weight

    def _swings(self) -> list[_Finding]:
        """The rolls and winner's moves that most brought the result about."""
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
                cause = Cause.GOOD_ROLL if lucky else Cause.BAD_ROLL
                found.append(_Finding(gain, turn, cause, after))
            elif turn.side == result and kept - rolled >= LEAST_SWING and not turn.after.result:
                found.append(_Finding(kept - rolled, turn, Cause.STRONG, after))
        return found

    def _moments(self) -> Work[list[Moment]]:
        """The two worst faults, then the greatest of the other faults and the swings.

        The players' faults are chosen first, and told first.
        """
        faults = yield from self._faults()
        # A move that only punishes a fault is told with that fault.
        punishing = {fault.turn.number + 1 for fault in faults[:2]}
        rest = faults[2:] + [
            swing
            for swing in self._swings()
            if swing.cause is not Cause.STRONG or swing.turn.number not in punishing
        ]
        found = faults[:2] + sorted(rest, key=self._rank)
        if self._game.position.result and self._turns:
            last = self._turns[-1]
            found.append(_Finding(0, last, Cause.LAST, self._movers(last)[2]))
        told = _one_a_turn(found)[:_MOST_MOMENTS]
        told.sort(key=lambda finding: (self._rank(finding)[0], finding.turn.number))
        return (yield from one_by_one(map(self._moment, told)))

    def review(self) -> Work[Review]:
        yield from self._judge_every_turn()
        luck = [new - old for new, old in zip(self._with_roll, self._chances, strict=False)]
        return Review(self._turns, self._chances, luck, (yield from self._moments()))


def _one_a_turn(findings: list[_Finding]) -> list[_Finding]:
    """The first of each turn's."""
    by_turn: dict[int, _Finding] = {}
    for finding in findings:
        by_turn.setdefault(finding.turn.number, finding)
    return list(by_turn.values())


def review(game: AnyGame, analyst: Analyst) -> Work[Review]:
    return _Reviewer(game, analyst).review()
