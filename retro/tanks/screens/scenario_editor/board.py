"""Twenty rows of the draft's field, and the small picture of all sixty that scrolls them."""

from collections.abc import Callable

from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.advice.words import square_tip
from retro.tanks.rules.land import REGION_ROWS, ROWS, Square
from retro.tanks.scenarios.draft import GoalMark
from retro.tanks.screens.aids.marks import pointing_frame
from retro.tanks.screens.field.drawing import MAP, SIDE, Field, brackets, square_rect
from retro.tanks.screens.scenario_editor.in_hand import DraftInHand
from retro.tiles.active import Tiles
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS
from retro.ui.widgets import Cell, Grid, Widget

MARKS: dict[GoalMark, str] = {"destroy": "Destroy", "reach": "Reach", "keep": "Guard"}
_OVERVIEW = Rect(592, 36, 40, 120)
_DOT = _OVERVIEW.height // ROWS

OnSquare = Callable[[Square], object]


class Board(Grid):
    """It hands on squares of the whole field. An arrow key scrolls it at the top and bottom."""

    rapid = True  # a turret takes several clicks

    def __init__(
        self, work: DraftInHand, click: OnSquare, drag: OnSquare, right_click: OnSquare
    ) -> None:
        super().__init__(
            MAP,
            SIDE,
            lambda cell: click(self.square(cell)),
            lambda cell: square_tip(work.now.land, work.now.pieces, self.square(cell)),
            lambda cell: drag(self.square(cell)),
            lambda cell: right_click(self.square(cell)),
        )
        self._work, self.top = work, 0
        self._field, self._small = Field(), IdentityCache[Sprite]()
        self.overview = _Overview(self)

    def square(self, cell: Cell) -> Square:
        return cell[0], cell[1] + self.top

    def scroll(self, rows: int) -> None:
        self.top = clamp(self.top + rows, 0, ROWS - REGION_ROWS)

    def centre_on(self, row: int) -> None:
        self.scroll(row - REGION_ROWS // 2 - self.top)

    def sees(self, square: Square) -> bool:
        return 0 <= square[1] - self.top < REGION_ROWS

    def arrow(self, dx: int, dy: int) -> bool:
        if super().arrow(dx, dy):
            return True
        self.scroll(dy)
        return bool(dy)

    def paint_field(self, frame: Framebuffer, tiles: Tiles) -> None:
        draft = self._work.now
        frame.blit(self._field.picture(tiles, draft.land, draft.pieces), (0, -self.top * SIDE))
        for border in (REGION_ROWS, 2 * REGION_ROWS):
            if self.top < border < self.top + REGION_ROWS:
                frame.shade(Rect(0, (border - self.top) * SIDE, MAP.width, 1), Ink.BLACK)
        for square, mark in draft.marks.items():
            pointing_frame(frame, rect := square_rect(square, self.top))
            frame.fill(tag := Rect(rect.x - 2, rect.y - 2, 8, 10), Ink.AQUA)
            frame.text(NARROW, (tag.x + 1, tag.y), MARKS[mark][0], Ink.BLACK)
        for square in self._work.checked.squares:
            brackets(frame, rect := square_rect(square, self.top), Ink.RED)
            frame.text(NARROW, (rect.right - 5, rect.y + 7), "!", Ink.WHITE, shadow=Ink.BLACK)

    def paint_overview(self, frame: Framebuffer, tiles: Tiles) -> None:
        draft = self._work.now

        def small() -> Sprite:
            return self._field.picture(tiles, draft.land, {}).shrunk(_OVERVIEW.size)

        DOS.framed(frame, self._small.get(small, tiles, draft.land), _OVERVIEW.corner)
        dots = {
            **{at: Ink.BLUE if p.side == "blue" else Ink.PINK for at, p in draft.pieces.items()},
            **dict.fromkeys(draft.marks, Ink.AQUA),
            **dict.fromkeys(self._work.checked.squares, Ink.RED),
        }
        for (x, y), colour in dots.items():
            frame.fill(Rect(_OVERVIEW.x + x * _DOT, _OVERVIEW.y + y * _DOT, _DOT, _DOT), colour)
        seen = _OVERVIEW._replace(y=_OVERVIEW.y + self.top * _DOT, height=REGION_ROWS * _DOT)
        frame.outline(seen.inset(-1), Ink.YELLOW)


class _Overview(Widget):
    on_press = rapid = True
    sound = None

    def __init__(self, board: Board) -> None:
        super().__init__(_OVERVIEW, "overview", tip="The whole field. Click to scroll there")
        self.takes_focus, self._board = True, board

    def click(self, at: Point | None) -> None:
        if at:
            self._board.centre_on((at[1] - self.rect.y) // _DOT)

    drag = click

    def arrow(self, dx: int, dy: int) -> bool:
        self._board.scroll(dy)
        return bool(dy)
