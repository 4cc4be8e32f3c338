"""The editor's three pages: each has a part of the panel, and decides what a click does."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from retro.errors import Refused
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.scenario import LESSON, MISSION, PUZZLE
from retro.play.scenario.reading import TURNS
from retro.tanks.maps.region import Map
from retro.tanks.rules import ROLLS
from retro.tanks.rules.land import REGION_ROWS, SIDES, Kind, Piece, Square, Terrain
from retro.tanks.scenarios.checking import checked
from retro.tanks.scenarios.draft import GoalMark, new_piece
from retro.tanks.scenarios.words import goal_words
from retro.tanks.screens.editor.map_editor import Editor
from retro.tanks.screens.field.drawing import square_sprite
from retro.tanks.screens.field.rulers import Lamp
from retro.tanks.screens.lists import MapList
from retro.tanks.screens.scenario_editor.board import MARKS, Board
from retro.tanks.screens.scenario_editor.in_hand import DraftInHand
from retro.ui.looks.look import Look, State
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, Toggle, Widget

AREA = Rect(486, 164, 148, 140)
_REGIONS = ("Top", "Middle", "Bottom")
_TURNS = (None, *TURNS)
_PLACING = "Click a square to place it.\nClick a tank to turn its gun.\nDrag any piece to move it."


def _print(frame: Framebuffer, down: int, text: str, colour: Ink = Ink.LIGHT) -> None:
    rect = Rect(AREA.x + 2, AREA.y + down, AREA.width - 2, AREA.height - down)
    frame.paragraph(NARROW, rect, text, colour)


def _place(x: int, y: int, width: int, height: int) -> Rect:
    return Rect(x, y, width, height).moved(*AREA.corner)


class Page:
    """One step of the work."""

    def __init__(self, desk: DeskServices, work: DraftInHand, board: Board) -> None:
        self.desk, self.work, self.board = desk, work, board

    def widgets(self) -> list[Widget]:
        return []

    def paint(self, frame: Framebuffer) -> None:
        """Its part of the panel, under the widgets."""

    def click(self, square: Square) -> None:
        """The button went down on a square."""

    def drag(self, square: Square) -> None:
        """It is still down, on another."""

    def clear(self, square: Square) -> None:
        """The right button, or Delete."""


class LandPage(Page):
    """The three regions come from the list of maps, or from the map editor."""

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number in range(len(_REGIONS)):
            left = _place(0, 12 + 39 * number, 73, 22)
            widgets += [
                Button(left, "Choose", partial(self._choose, number), "Take it from the maps"),
                Button(
                    left.moved(75, 0), "Paint", partial(self._edit, number), "In the map editor"
                ),
            ]
        tip = "The battle opens on the rows that you see now. Unlit, it opens round your tanks"
        view = Lamp(_place(0, 120, 148, 16), "Open on these rows", self._frame, tip, self._framed)
        return [*widgets, view]

    def paint(self, frame: Framebuffer) -> None:
        seen = (self.board.top + REGION_ROWS // 2) // REGION_ROWS
        for number, name in enumerate(_REGIONS):
            colour = Ink.YELLOW if number == seen else Ink.LIGHT
            _print(frame, 39 * number, f"{name} region", colour)

    def _framed(self) -> bool:
        return self.work.now.view == self.board.top

    def _frame(self) -> None:
        self.work.change(replace(self.work.now, view=None if self._framed() else self.board.top))

    def lay(self, number: int, region: Map) -> None:
        self.board.top = number * REGION_ROWS
        self.work.change(self.work.now.with_region(number, region))

    def _choose(self, number: int) -> None:
        def use(path: Path, region: Map) -> None:
            self.desk.pop()
            self.lay(number, region)

        self.desk.push(MapList(self.desk, f"The {_REGIONS[number].lower()} region", use))

    def _edit(self, number: int) -> None:
        self.desk.push(Editor(self.desk, self.work.now.region(number), partial(self.lay, number)))

    def click(self, square: Square) -> None:
        raise Refused("Paint opens a region in the map editor. Armies has the pieces.")


class _PieceButton(Toggle):
    def __init__(self, page: "ArmiesPage", rect: Rect, piece: Piece) -> None:
        name, choose = f"{piece.side} {piece.kind.word}", partial(setattr, page, "piece", piece)
        super().__init__(rect, name, choose, name.capitalize(), lambda: page.piece == piece)
        self._desk, self._piece = page.desk, piece

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.button(frame, self.rect, "", state)
        if self._on():
            frame.fill(self.rect.inset(1), Ink.YELLOW)
        sprite = square_sprite(self._desk.tiles.for_mode(look.mode), Terrain.PLAIN, self._piece)
        frame.blit_centred(sprite, self.rect.centre)
        frame.outline(self.rect.middle(sprite.size).inset(-1), Ink.BLACK)


class ArmiesPage(Page):
    """Places, turns, moves and removes the pieces of both sides."""

    def __init__(self, desk: DeskServices, work: DraftInHand, board: Board) -> None:
        super().__init__(desk, work, board)
        self.piece: Piece | None = new_piece(work.now.player, Kind.WATER)
        """None while Remove is chosen."""
        self._carry: Callable[[Square], object] | None = None
        """Takes the piece under the button to another square."""

    def widgets(self) -> list[Widget]:
        tip = "Then click the pieces that are to go"
        remove = partial(setattr, self, "piece", None)
        return [
            *(
                _PieceButton(self, _place(37 * column, 35 * row, 36, 34), new_piece(side, kind))
                for row, side in enumerate(SIDES)
                for column, kind in enumerate(Kind)
            ),
            Toggle(_place(0, 70, 147, 22), "Remove", remove, tip, lambda: self.piece is None),
        ]

    def paint(self, frame: Framebuffer) -> None:
        if self.piece:
            _print(frame, 96, f"{self.piece.side} {self.piece.kind.word}".capitalize(), Ink.YELLOW)
            _print(frame, 107, _PLACING)
        else:
            _print(frame, 96, "Click a piece to remove it.")

    def click(self, square: Square) -> None:
        work, stroke, self._carry = self.work, object(), None
        if self.piece is None:
            self.clear(square)
            return
        start = work.now
        if square not in start.pieces:
            work.change(start := start.placed(square, self.piece), stroke)
            self.desk.sound.effect("PLACE")
        elif start.pieces[square].turret:
            work.change(start.turned(square, 1), stroke)
            self.desk.sound.effect("CLICK")
        self._carry = lambda to: work.change(start.moved(square, to), stroke)

    def drag(self, square: Square) -> None:
        with suppress(Refused):  # a piece waits at the last square that would take it
            if self._carry:
                self._carry(square)
            elif self.piece is None:
                self.clear(square)

    def clear(self, square: Square) -> None:
        self.work.change(self.work.now.removed(square))
        self.desk.sound.effect("CLICK")


class GoalPage(Page):
    """The kind of scenario. Then a puzzle's roll, or else the goal's squares and turns."""

    mark: GoalMark = "destroy"

    def widgets(self) -> list[Widget]:
        spinner = self.work.spinner
        kind = spinner(
            _place(34, 0, 114, 20),
            "Kind",
            (LESSON, MISSION, PUZZLE),
            lambda draft: draft.kind,
            lambda draft, kind: replace(draft, kind=kind),
            "A mission has a goal. A puzzle is won with one roll",
        )
        if self.work.now.kind == PUZZLE:
            return kind + spinner(
                _place(68, 26, 80, 20),
                "Roll",
                ROLLS,
                lambda draft: draft.roll,
                lambda draft, roll: replace(draft, roll=roll),
                "The points for the one turn",
            )
        return [
            *kind,
            self._lamp(_place(0, 24, 58, 18), "destroy", "Won once all of these have fallen"),
            self._lamp(_place(58, 24, 45, 18), "reach", "Won once a tank stands on any of these"),
            self._lamp(_place(103, 24, 45, 18), "keep", "Lost if any of these falls"),
            *spinner(
                _place(68, 67, 80, 18),
                "Hold out",
                _TURNS,
                lambda draft: draft.goal.hold or None,
                lambda draft, turns: draft.with_hold(turns or 0),
                "Won after so many enemy turns. It takes the place of any other goal",
            ),
            *spinner(
                _place(68, 86, 80, 18),
                "Time limit",
                _TURNS,
                lambda draft: draft.goal.turns or None,
                lambda draft, turns: draft.with_time_limit(turns or 0),
                "Lost after so many turns of your own",
            ),
        ]

    def _lamp(self, rect: Rect, mark: GoalMark, tip: str) -> Widget:
        choose = partial(setattr, self, "mark", mark)
        return Lamp(rect, MARKS[mark], choose, tip, lambda: self.mark == mark)

    def paint(self, frame: Framebuffer) -> None:
        _print(frame, 5, "Kind", Ink.WHITE)
        if self.work.now.kind == PUZZLE:
            _print(frame, 31, "Roll", Ink.WHITE)
            text = "The player has one turn to destroy every enemy capital, or every tank."
            _print(frame, 54, f"{text}\n\nA good puzzle takes every point.")
            return
        what = "squares to drive to"
        if self.mark != "reach":
            what = "capitals, warehouses, buildings or bridges"
        _print(frame, 44, f"Click {what}.")
        _print(frame, 71, "Hold out", Ink.WHITE)
        _print(frame, 90, "Time limit", Ink.WHITE)
        if scenario := self.work.checked.scenario:
            _print(frame, 108, goal_words(scenario), Ink.YELLOW)

    def click(self, square: Square) -> None:
        draft = self.work.now
        if draft.kind == PUZZLE:
            raise Refused("A puzzle has no marked squares. Armies has the pieces.")
        if draft.marks.get(square) == self.mark:
            self.clear(square)
            return
        after = draft.marked(square, self.mark)
        if (mistake := checked(after).mistake) and not self.work.checked.mistake:
            raise Refused(mistake)
        self.work.change(after)
        self.desk.sound.effect("PLACE")
        if draft.goal.hold > after.goal.hold or set(draft.marks) - set(after.marks):
            self.desk.say("A mission has one goal, so this takes the place of the last.")

    def clear(self, square: Square) -> None:
        if square in self.work.now.marks:
            self.work.change(self.work.now.unmarked(square))
            self.desk.sound.effect("CLICK")
