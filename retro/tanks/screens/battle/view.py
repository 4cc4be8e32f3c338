"""The battlefield as the player sees it: scrolling, the highlighted piece, marks and effects."""

from collections.abc import Callable, Collection
from functools import partial

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.advice.battle_log import BattleLog, Marks
from retro.tanks.advice.hint import Hint
from retro.tanks.rules import Position, Shot, scope
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, ROWS, Kind, Piece, Square, Terrain
from retro.tanks.screens.aids.signposts import Signpost
from retro.tanks.screens.field.drawing import SIDE, Field, brackets, square_rect
from retro.tiles.active import Tiles
from retro.ui.identity_cache import IdentityCache
from retro.ui.widgets import cursor_mark

_PICTURES_KEPT = 12


def kept(pictures: dict[object, Sprite], key: object, draw: Callable[[], Sprite]) -> Sprite:
    """A picture from among the few that were used last, or else a new one."""
    pictures[key] = pictures.pop(key) if key in pictures else draw()
    if len(pictures) > _PICTURES_KEPT:
        del pictures[next(iter(pictures))]
    return pictures[key]


def top_for(first: int, last: int) -> int:
    """The top of a view of these rows: their region, or else with them in the middle."""
    if first // REGION_ROWS == last // REGION_ROWS:
        return first - first % REGION_ROWS
    return clamp((first + last + 1) // 2 - REGION_ROWS // 2, 0, ROWS - REGION_ROWS)


class BattleView:
    """What is on the screen, which lags behind the game while an action is animated."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.top = 0
        self.selected: Square | None = None
        self.reserve_kind = Kind.WATER
        """The type that a highlighted warehouse will send out."""
        self.effects: list[tuple[Sprite, Point]] = []
        """Sprites over the land, each by its centre in pixels of the whole battlefield."""
        self.firing = False
        """Whether a shot is on show, which outdates the risks that were worked out before it."""
        self.die_frame = 0
        self.settled = position
        """The position after the last action whose animation has ended."""
        self.log = BattleLog()
        self.marks: Marks = {}
        """Wrecks and scorch marks."""
        self.hint: Hint | None = None
        self.threatened: Collection[Square] = ()
        """The pieces that the overview marks as in danger."""
        self.signposts: dict[Square, Signpost] = {}
        """The signs to what is out of view, by the square that each stands on."""
        self.aided = False
        """Whether the panel shows more than the manual names."""
        self.cursor: Square | None = None
        """The square that the keyboard points at."""
        self.banner = ""
        """Whose turn it is, while the dice roll."""
        self.paint_aids: Callable[[Framebuffer, Sprite], None] | None = None
        """Draws the picture of the whole battlefield that it is given, with the aids on it."""
        self.instruments = IdentityCache[dict[object, Sprite]]()
        """The panel's picture for each piece highlighted, until the position changes."""
        self._field, self._picture = Field(), IdentityCache[Sprite]()

    @property
    def piece(self) -> Piece | None:
        return self.position.pieces.get(self.selected) if self.selected else None

    @property
    def aim(self) -> Shot | None:
        """What the highlighted tank would hit."""
        piece = self.piece
        if self.selected and piece and piece.turret:
            return scope(self.position, self.selected, piece.turret)
        return None

    def scroll(self, rows: int) -> None:
        self.top = clamp(self.top + rows, 0, ROWS - REGION_ROWS)

    def centre_on(self, row: int) -> None:
        self.scroll(row - REGION_ROWS // 2 - self.top)

    def sees(self, square: Square) -> bool:
        return 0 <= square[1] - self.top < REGION_ROWS

    @property
    def sees_all(self) -> bool:
        """While every piece is in view, the view keeps still."""
        return all(map(self.sees, self.position.pieces))

    @property
    def sees_water(self) -> bool:
        rows = self.position.land[self.top * COLUMNS : (self.top + REGION_ROWS) * COLUMNS]
        return Terrain.WATER.value in rows or Terrain.BRIDGE.value in rows

    def follow(self, square: Square, margin: int = 2) -> None:
        """Keep a square in view, by as little scrolling as will do if it is already there."""
        if not self.sees_all and square in self.position.pieces:
            self.frame_all()
        if not self.sees(square):
            self.centre_on(square[1])
        elif self.sees_all:
            return
        row = square[1] - self.top
        self.scroll(row - clamp(row, margin, REGION_ROWS - 1 - margin))

    def frame(self, start: Square, end: Square) -> None:
        """Bring `end` into view, and `start` with it if there is room for both."""
        if abs(start[1] - end[1]) >= REGION_ROWS:
            self.centre_on(end[1] + (6 if start[1] > end[1] else -6))
        elif not (self.sees(start) and self.sees(end)):
            self.centre_on((start[1] + end[1] + 1) // 2)

    def take_in(self, squares: Collection[Square]) -> None:
        """Scroll as little as will show them all, with a row to spare if there is room."""
        if self.sees_all and all(map(self.sees, squares)):
            return
        rows = [row for _, row in squares]
        for row in (max(rows) + 1, min(rows) - 1, max(rows), min(rows)):
            self.scroll(row - clamp(row, self.top, self.top + REGION_ROWS - 1))

    def frame_all(self) -> bool:
        """Bring every piece into view if they fit, as in a skirmish. False if they do not."""
        rows = [row for _, row in self.position.pieces]
        first, last = min(rows), max(rows)
        if last - first >= REGION_ROWS:
            return False
        if first // REGION_ROWS == last // REGION_ROWS or not self.sees_all:
            self.top = top_for(first, last)
        return True

    def find_own_tank(self) -> None:
        """Unless one is in view, take in the nearest tank of the side to move, or its warehouse."""
        position = self.position
        own = {at: piece for at, piece in position.pieces.items() if piece.side == position.to_move}
        squares = [at for at, piece in own.items() if piece.turret]
        squares = squares or [at for at, piece in own.items() if piece.kind is Kind.WAREHOUSE]
        if squares and not any(map(self.sees, squares)):
            middle = self.top + REGION_ROWS // 2
            x, y = min(squares, key=lambda at: abs(at[1] - middle))
            self.take_in([(x, y - 2), (x, y + 2)])

    def picture(self, tiles: Tiles) -> Sprite:
        """The whole battlefield. The aids add the grid, and what the battle has left on it."""
        land, pieces = self.position.land, self.position.pieces
        marks = self.marks if self.aided else None
        draw = partial(self._field.picture, tiles, land, pieces, marks, grid=self.aided)
        return self._picture.get(draw, tiles, land, pieces, marks)

    def paint(self, frame: Framebuffer, tiles: Tiles) -> None:
        position, shift = self.position, self.top * SIDE
        if self.aided and self.paint_aids:
            self.paint_aids(frame, self.picture(tiles))
        else:
            frame.blit(self.picture(tiles), (0, -shift))
        if self.selected and self.piece:
            own = self.piece.side == position.to_move
            brackets(frame, square_rect(self.selected, self.top), Ink.YELLOW if own else Ink.WHITE)
        if self.cursor:
            cursor_mark(frame, square_rect(self.cursor, self.top))
        for sprite, (x, y) in self.effects:
            frame.blit_centred(sprite, (x, y - shift))
