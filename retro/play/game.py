"""A game in progress: where it began, what has been played, and who plays each side."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeVar

from retro.errors import Refused, refusing
from retro.formats.sealed import Body
from retro.play.marks import Marks
from retro.play.record_line import Line
from retro.play.rng import Rng
from retro.storage.settings import LEVELS
from retro.work import Work, finish

if TYPE_CHECKING:
    from retro.play.scenario import Referee

HUMAN = "human"
REMOTE = "remote"
MOVE_BYTES = 4
_CHECKPOINT_EVERY = 128


def _easier(level: str, other: str) -> bool:
    return other in LEVELS and level in LEVELS[: LEVELS.index(other)]


class AnyPosition(Protocol):
    """What the positions of every game have in common."""

    @property
    def to_move(self) -> str: ...

    @property
    def result(self) -> str | None: ...


P = TypeVar("P", bound=AnyPosition)
A = TypeVar("A")
E = TypeVar("E")


class Notation(Protocol[P, A]):
    """How a game's positions and actions are written in a record."""

    def read_position(self, lines: Iterable[Line]) -> P: ...
    def position_lines(self, position: P) -> list[str]: ...
    def read_action(self, line: Line) -> A: ...
    def action_line(self, action: A) -> str: ...
    def describe(self, position: P) -> dict[str, object]: ...


class Layout(Protocol[P, A]):
    """How they are laid out in a saved game."""

    def unpack_position(self, body: Body) -> P: ...
    def pack_position(self, position: P) -> bytes: ...
    def unpack_action(self, data: bytes) -> A: ...
    def pack_action(self, action: A) -> bytes: ...


class Game(ABC, Generic[P, A, E]):
    """An opening position and the actions since, for positions P, actions A and events E."""

    word: ClassVar[str]
    title: ClassVar[str]
    signature: ClassVar[bytes]
    autosave: ClassVar[str]
    """The autosave's name. A phase that has none is kept in the history only."""
    shipped_saves: ClassVar[tuple[str, ...]] = ()
    """The names of the saves that come with the game."""
    is_setup: ClassVar[bool] = False
    """Whether it is the phase before a game."""
    sides: ClassVar[tuple[str, str]]
    levels: ClassVar[tuple[str, ...]]
    """Every level that a match or a hint takes."""
    numbered_levels: ClassVar[tuple[str, ...]] = ()
    """The levels that a version 1 save knows by number, from 1. Never change them."""
    default_players: ClassVar[tuple[str, str]]
    most_turns: ClassVar[int]
    """Where a match gives a game up as unfinished."""
    without_goal: ClassVar[str]
    """What to tell someone who plays on from a scenario, and so leaves its goal behind."""
    illegal: ClassVar[type[Exception]]
    notation: Notation[P, A]
    layout: Layout[P, A]

    def __init__(self, opening: P, seed: int) -> None:
        self.opening = self.position = opening
        self.rng = Rng(seed)
        self.seed = self.rng.state
        self.players = dict(zip(self.sides, self.default_players, strict=True))
        self.moves = bytearray()
        """Every action so far, as a save holds them: an autosave is then only a copy."""
        self.turns = 0
        self.marks = Marks()
        self.referee: Referee[P, A] | None = None
        """That of the scenario in its marks."""
        self.from_record = False
        """A record names no players, so whoever loads one chooses them."""
        self.file: Path | None = None
        """Where it was loaded from, or last saved by name."""
        self.older_save: tuple[bytes, bytes] | None = None
        """The bytes that it was loaded from and what it packed to then, if those differ."""
        self._checkpoints = [(opening, 0)]
        """The position and the count of turns, after every `_CHECKPOINT_EVERY` actions."""
        self._level_set_in_turn = 0

    @classmethod
    @abstractmethod
    def between(cls, levels: tuple[str, str], seed: int) -> "AnyGame":
        """A new game between two computers. The first level moves first."""

    @abstractmethod
    def apply(self, position: P, action: A) -> tuple[P, list[E]]: ...

    @abstractmethod
    def thinking(self, level: str) -> Work[list[A]]:
        """The actions that finish the turn as it stands now. Play may go on meanwhile."""

    @abstractmethod
    def summary(self) -> list[str]:
        """A line on how each side stands."""

    def advice(self, level: str) -> Callable[[], list[A]]:
        """`thinking` as a plain call, which may be made on another thread."""
        game = self.copy()
        return lambda: finish(game.thinking(level))

    def needs_roll(self, position: P) -> bool:
        return False

    @property
    def roll_due(self) -> bool:
        return not self.position.result and self.needs_roll(self.position)

    @property
    def faces(self) -> Sequence[range]:
        """Those of each die of the side to move."""
        return ()

    def roll_of(self, points: int) -> A:
        raise TypeError(f"{self.title} has no dice")

    def roll(self) -> A:
        """Throw the dice of the side to move, in a game that has any."""
        # Thrown even if unused: going back rewinds one throw for each roll.
        thrown = self.roll_of(sum(self.rng.choice(die) for die in self.faces))
        fixed = self.referee.fixed_roll(self.position, self.turns) if self.referee else None
        return thrown if fixed is None else fixed

    def ending_action(self, result: str) -> A | None:
        """What the side to move plays to give the game a result, if the rules have a way."""
        return None

    def read_referee(self) -> "Referee[P, A]":
        """Read the scenario that this game carries."""
        raise Refused(f"{self.title} has no scenarios")

    def looks_like_trial(self) -> bool:
        """Whether it tests a map in the editor, where its save does not say."""
        return False

    def deadlock_draw(self) -> A | None:
        """The action that draws the game, if neither side can win it any more."""
        return None

    def next_phase(self) -> Any:
        """The game that takes over once this one, a setup, is complete; or else None."""
        return None

    def pack_settings(self) -> bytes:
        return b""

    def unpack_settings(self, body: Body) -> None:
        """Read what `pack_settings` wrote."""

    def play(self, action: A) -> list[E]:
        """Play an action, or refuse it and change nothing."""
        with refusing(self.illegal):
            after, events = self.apply(self.position, action)
        self._move_to(after)
        self.moves += self.layout.pack_action(action)
        if self.length % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append((after, self.turns))
        self._judge()
        return events

    def _move_to(self, position: P) -> None:
        if position.to_move != self.position.to_move:
            self.turns += 1
        self.position = position

    def _judge(self) -> None:
        """A scenario's goal may end a game that the rules alone would let go on."""
        if self.referee and not self.position.result:
            self._move_to(self.referee.judged(self.position, self.turns))

    def resume_scenario(self) -> None:
        """Play from here on by the scenario in its marks."""
        self.referee = self.read_referee()
        self._judge()

    @property
    def ended_by_goal(self) -> bool:
        """Whether it has a result that the rules alone would not give."""
        judged = self.referee and self.position.result
        return bool(judged) and not self._replayed(self.length)[0].result

    def concession(self) -> list[A]:
        """The actions by which the rules alone reach the result of a goal, as a record needs."""
        if not (self.ended_by_goal and (result := self.position.result)):
            return []
        rest = self.copy()
        rest.position, rest.turns = self._replayed(self.length)
        actions = []
        while not rest.position.result:
            action = rest.roll() if rest.roll_due else rest.ending_action(result)
            if action is None:
                return []
            rest._move_to(self.apply(rest.position, action)[0])
            actions.append(action)
        return actions

    def declare(self, result: str) -> None:
        """End the game by the players' word, where its rules have no action for that."""
        if result not in ("draw", *self.sides):
            raise Refused("its result names no side")
        self.position = replace(self.position, result=result)  # type: ignore[type-var]
        self.marks = replace(self.marks, declared=result)

    def _replayed(self, length: int) -> tuple[P, int]:
        if not 0 <= length <= self.length:
            raise ValueError(f"the game has {self.length} actions, not {length}")
        position, turns = self._checkpoints[length // _CHECKPOINT_EVERY]
        for number in range(length - length % _CHECKPOINT_EVERY, length):
            side, position = position.to_move, self.apply(position, self.action(number))[0]
            turns += position.to_move != side
        return position, turns

    def position_at(self, length: int) -> P:
        """The position after so many actions."""
        return self.position if length == self.length else self._replayed(length)[0]

    def apply_again(self, position: P, number: int) -> tuple[P, list[E]]:
        """`apply` for the game's own action of that number. The last shows how the game ended."""
        after, events = self.apply(position, self.action(number))
        return self.position if number + 1 == self.length else after, events

    def _cut(self, length: int) -> None:
        self.position, self.turns = self._replayed(length)
        self.marks = replace(self.marks, declared=None)
        self.moves = self.moves[: length * MOVE_BYTES]
        self._checkpoints = self._checkpoints[: length // _CHECKPOINT_EVERY + 1]
        self._judge()

    def go_back(self, length: int) -> None:
        """Forget all but so many actions, and mark the game. The same rolls will come again."""
        self._cut(length)
        self.marks = replace(self.marks, taken_back=True)

    @property
    def taken_back(self) -> bool:
        return self.marks.taken_back

    @property
    def is_settled(self) -> bool:
        """Whether it has an ending to remember. A failed try at a scenario is only tried again."""
        if not (winner := self.position.result):
            return False
        return not self.marks.scenario or self.players.get(winner) == HUMAN

    def copy(self: "G") -> "G":
        """The same game, which can be read or played on while this one changes."""
        other = copy(self)
        other.rng, other.players = copy(self.rng), dict(self.players)
        other.moves, other._checkpoints = self.moves[:], self._checkpoints[:]
        return other

    def branch(self: "G", length: int) -> "G":
        """A separate game that has only so many of this one's actions, to play on from there."""
        other = self.copy()
        other.go_back(length)
        other.file = None
        return other

    @property
    def length(self) -> int:
        return len(self.moves) // MOVE_BYTES

    def action(self, number: int) -> A:
        at = number * MOVE_BYTES
        return self.layout.unpack_action(bytes(self.moves[at : at + MOVE_BYTES]))

    def actions(self, first: int = 0) -> Iterator[A]:
        return map(self.action, range(first, self.length))

    @property
    def mover(self) -> str:
        """Who plays the side to move: `HUMAN`, `REMOTE` or a level."""
        return self.players[self.position.to_move]

    @property
    def computer_to_move(self) -> bool:
        return not self.position.result and self.mover not in (HUMAN, REMOTE)

    @property
    def standing(self) -> str:
        if result := self.position.result:
            return "a draw" if result == "draw" else f"{result} won"
        return f"turn {self.turns + 1}, {self.position.to_move} to move"

    @property
    def scenario_title(self) -> str:
        return self.referee.title if self.referee else ""

    @property
    def brief_standing(self) -> str:
        return self.standing if self.position.result else f"turn {self.turns + 1}"

    def set_level(self, level: str) -> None:
        """Give the computer's sides a level. With none so far, it takes the second side."""
        computers = [side for side, player in self.players.items() if player not in (HUMAN, REMOTE)]
        if REMOTE in self.players.values() or self.referee:
            return
        has_played = not self.from_record and self.turns > self._level_set_in_turn + 1
        before = self.easiest_player(computers[0]) if computers and has_played else level
        if _easier(before, level):
            self.marks = replace(self.marks, easiest=before)
        self.players.update(dict.fromkeys(computers or self.sides[1:], level))
        self._level_set_in_turn = self.turns

    def easiest_player(self, side: str) -> str:
        """Who plays a side, or the easiest level that did if it was raised during the game."""
        earlier, now = self.marks.easiest, self.players[side]
        return earlier if _easier(earlier, now) else now

    def state(self) -> dict[str, object]:
        """The position, for `retro replay --json`."""
        result = self.position.result
        return {
            "game": self.word,
            "to_move": None if result else self.position.to_move,
            "result": result,
            **self.notation.describe(self.position),
        }


AnyGame = Game[Any, Any, Any]
G = TypeVar("G", bound=AnyGame)
