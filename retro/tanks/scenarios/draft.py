"""A scenario that is being made. It never changes: each edit gives a new one, right or wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from retro.errors import Refused
from retro.play.scenario import GOLD, MISSION, PUZZLE, SILVER
from retro.tanks.maps.region import Map
from retro.tanks.record import misplaced
from retro.tanks.rules import Position, empty_reserve
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import (
    COLUMNS,
    ENEMY,
    FACING_ENEMY,
    REGION_ROWS,
    ROWS,
    SIDES,
    TANKS,
    Kind,
    Land,
    Piece,
    Side,
    Square,
    Terrain,
    can_stand,
    squares_in,
    terrain_at,
)
from retro.tanks.scenarios.goals import can_fall, has_tank_on
from retro.tanks.scenarios.scenario import Goal, Medal, Scenario

GoalMark = Literal["destroy", "reach", "keep"]
"""The fields of a `Goal` that hold squares."""

_REGION = COLUMNS * REGION_ROWS
_FIRST_ARMIES: tuple[tuple[Side, Kind, Square], ...] = (
    ("blue", Kind.CAPITAL, (6, 21)),
    ("blue", Kind.WATER, (6, 24)),
    ("blue", Kind.FOREST, (8, 26)),
    ("blue", Kind.WATER, (18, 23)),
    ("pink", Kind.CAPITAL, (1, 38)),
    ("pink", Kind.WAREHOUSE, (11, 37)),
    ("pink", Kind.FOREST, (12, 35)),
    ("pink", Kind.WATER, (13, 36)),
)
_FIRST_DICE: Mapping[Side, Dice] = {"blue": Dice(), "pink": Dice(1, 2, 1, 1)}
"""With these and those places, the enemy has no kill on its first turn over open ground."""
_FIRST_MEDALS = {SILVER: Medal(losses=1), GOLD: Medal(losses=0)}
"""Without these, the best of wins would earn only bronze."""


def new_piece(side: Side, kind: Kind) -> Piece:
    return Piece(side, kind, FACING_ENEMY[side] if kind in TANKS else None)


def _missing(position: Position, side: Side) -> list[Kind]:
    """The pieces without which a side cannot begin."""
    needed = [Kind.CAPITAL]
    if any(position.reserve[side].values()):
        needed.append(Kind.WAREHOUSE)
    elif not position.tanks_left(side):
        needed.append(Kind.WATER)
    return [kind for kind in needed if not position.count(side, kind)]


@dataclass(frozen=True)
class Draft:
    """What the editor can change. Whatever its kind has no use for waits, and is not written."""

    land: Land
    pieces: Mapping[Square, Piece]
    reserve: Mapping[Side, Mapping[Kind, int]] = field(default_factory=empty_reserve)
    kind: str = MISSION
    player: Side = "blue"
    enemy_starts: bool = False
    enemy_level: str = "easy"
    dice: Mapping[Side, Dice] = field(default_factory=lambda: dict.fromkeys(SIDES, Dice()))
    roll: int = 7
    """A puzzle's."""
    first_rolls: tuple[int, ...] = ()
    """A lesson's or a mission's."""
    goal: Goal = field(default_factory=Goal)
    medals: Mapping[int, Medal] = field(default_factory=_FIRST_MEDALS.copy)
    texts: Mapping[str, str] = field(default_factory=dict)
    view: int | None = None
    source: bytes = b""
    """The file that it was read from, which has all that is not here."""

    @classmethod
    def on_map(cls, region: Map) -> "Draft":
        """An easy fight that can be played at once, with the map as its middle region."""
        texts = {"title": region.title} if region.title else {}
        draft = cls(Map().land + region.land + Map().land, {}, dice=_FIRST_DICE, texts=texts)
        for side, kind, square in _FIRST_ARMIES:
            draft = draft.placed(draft._room_near(square, kind), new_piece(side, kind))
        return replace(draft, view=REGION_ROWS)._with_pieces(draft.pieces)

    @classmethod
    def of_position(cls, position: Position, dice: Mapping[Side, Dice]) -> "Draft":
        """For the side to move. What is left of its roll is the roll, should it become a puzzle."""
        return cls(
            position.land,
            position.pieces,
            position.reserve,
            player=position.to_move,
            dice=dict(dice),
            roll=position.points or cls.roll,
        )

    @classmethod
    def of_scenario(cls, scenario: Scenario) -> "Draft":
        draft = replace(
            cls.of_position(scenario.opening, scenario.dice),
            kind=scenario.kind,
            player=scenario.player,
            enemy_starts=scenario.opening.to_move != scenario.player,
            medals=scenario.medals,
            texts={keyword: text for keyword, text in scenario.texts.items() if text},
            view=scenario.view,
            source=scenario.source,
        )
        if scenario.kind == PUZZLE:
            return replace(draft, roll=scenario.rolls[0])
        level = scenario.enemy_level
        return replace(draft, first_rolls=scenario.rolls, goal=scenario.goal, enemy_level=level)

    @property
    def opening(self) -> Position:
        enemy_starts = self.enemy_starts and self.kind != PUZZLE
        first = ENEMY[self.player] if enemy_starts else self.player
        return Position(self.land, self.pieces, self.reserve, first)

    @property
    def marks(self) -> dict[Square, GoalMark]:
        """The goal's squares. A puzzle has none."""
        every: tuple[GoalMark, ...] = () if self.kind == PUZZLE else ("reach", "destroy", "keep")
        return {square: mark for mark in every for square in getattr(self.goal, mark)}

    def region(self, number: int) -> Map:
        """From 0 at the top."""
        return Map("", self.land[number * _REGION : (number + 1) * _REGION])

    def with_region(self, number: int, region: Map) -> "Draft":
        start = number * _REGION
        return replace(self, land=self.land[:start] + region.land + self.land[start + _REGION :])

    def _with_pieces(self, pieces: Mapping[Square, Piece]) -> "Draft":
        """An opening view that the player's army has left would show the wrong rows."""
        rows = (y for (_, y), piece in pieces.items() if piece.side == self.player)
        seen = self.view is not None and any(0 <= y - self.view < REGION_ROWS for y in rows)
        return replace(self, pieces=pieces, view=self.view if seen else None)

    def _room_near(self, square: Square, kind: Kind) -> Square:
        """The nearest that could take a piece, in the same region if any there could."""
        (x, y), region = square, square[1] // REGION_ROWS
        distances = {
            at: (at[1] // REGION_ROWS != region, abs(at[0] - x) + abs(at[1] - y))
            for at in squares_in(range(ROWS))
            if at not in self.pieces and can_stand(kind, terrain_at(self.land, at))
        }
        if not distances:
            raise Refused(f"The land has no square for a {kind.word}. Paint some open ground.")
        return min(distances, key=distances.__getitem__)

    def mended(self) -> "Draft":
        """With stranded pieces moved, missing ones added, and marks that mean nothing dropped."""
        draft = self
        for square, piece in self.pieces.items():
            if misplaced(self.opening, square):
                draft = draft.moved(square, draft._room_near(square, piece.kind))
        for side in SIDES:
            home = next(square for owner, _, square in _FIRST_ARMIES if owner == side)
            for kind in _missing(self.opening, side):
                draft = draft.placed(draft._room_near(home, kind), new_piece(side, kind))
        opening = draft.opening
        for square, mark in draft.marks.items():
            reached = has_tank_on(opening, self.player, square)
            if reached if mark == "reach" else not can_fall(opening, square):
                draft = draft.unmarked(square)
        return draft

    def placed(self, square: Square, piece: Piece) -> "Draft":
        after = self._with_pieces({**self.pieces, square: piece})
        if reason := misplaced(after.opening, square):
            raise Refused(sentence(reason))
        return after

    def turned(self, square: Square, eighths: int) -> "Draft":
        piece = self.pieces.get(square)
        if not (piece and piece.turret):
            raise Refused("Only a tank has a turret to turn.")
        turned = piece._replace(turret=piece.turret.turned(eighths))
        return replace(self, pieces={**self.pieces, square: turned})

    def removed(self, square: Square) -> "Draft":
        if square not in self.pieces:
            raise Refused("No piece stands there.")
        pieces = {at: piece for at, piece in self.pieces.items() if at != square}
        after = self._with_pieces(pieces)
        return after if self.pieces[square].turret else after._marks_moved(square, ())

    def moved(self, start: Square, end: Square) -> "Draft":
        """A capital or a warehouse takes its mark along."""
        if start == end:
            return self
        if end in self.pieces:
            raise Refused("Another piece stands there.")
        lifted = replace(self, pieces={at: p for at, p in self.pieces.items() if at != start})
        after = lifted.placed(end, self.pieces[start])
        return after if self.pieces[start].turret else after._marks_moved(start, (end,))

    def _marks_moved(self, start: Square, ends: tuple[Square, ...]) -> "Draft":
        destroy, keep = (
            tuple(to for at in squares for to in (ends if at == start else (at,)))
            for squares in (self.goal.destroy, self.goal.keep)
        )
        return replace(self, goal=self.goal._replace(destroy=destroy, keep=keep))

    def unmarked(self, square: Square) -> "Draft":
        reach = tuple(at for at in self.goal.reach if at != square)
        return replace(self, goal=self.goal._replace(reach=reach))._marks_moved(square, ())

    def marked(self, square: Square, mark: GoalMark) -> "Draft":
        """A file has one goal, so to destroy or to reach takes the place of any other."""
        if mark == "reach" and terrain_at(self.land, square) is Terrain.MOUNTAIN:
            raise Refused("No tank can drive onto a mountain.")
        goal = self.unmarked(square).goal
        if mark == "keep":
            goal = goal._replace(keep=(*goal.keep, square))
        elif mark == "reach":
            goal = Goal(reach=(*goal.reach, square), keep=goal.keep, turns=goal.turns)
        else:
            goal = Goal(destroy=(*goal.destroy, square), keep=goal.keep, turns=goal.turns)
        return replace(self, goal=goal)

    def with_hold(self, turns: int) -> "Draft":
        """To hold out is a goal of its own, with its own count of turns."""
        goal = Goal(hold=turns, keep=self.goal.keep) if turns else self.goal._replace(hold=0)
        return replace(self, goal=goal)

    def with_time_limit(self, turns: int) -> "Draft":
        return replace(self, goal=self.goal._replace(turns=turns, hold=0))

    def with_reserve(self, side: Side, kind: Kind, count: int) -> "Draft":
        return replace(self, reserve={**self.reserve, side: {**self.reserve[side], kind: count}})

    def with_medal(self, medal: int, most: Medal) -> "Draft":
        medals = {**self.medals, medal: most}
        return replace(self, medals={each: m for each, m in medals.items() if m != Medal()})

    def with_text(self, keyword: str, typed: str) -> "Draft":
        """Each line that was typed is a paragraph."""
        paragraphs = (" ".join(line.split()) for line in typed.split("\n"))
        texts = {**self.texts, keyword: "\n\n".join(filter(None, paragraphs))}
        return replace(self, texts={each: text for each, text in texts.items() if text})


def sentence(reason: str) -> str:
    """One of the reader's reasons, to stand alone."""
    return f"{reason[:1].upper()}{reason[1:].rstrip('.')}."
