"""What each drawing tool does to a grid of cells, as the hand goes down and moves."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Generic

from retro.errors import Refused
from retro.machine.geometry import Point, Rect, clamp
from retro.ui.painting.cells import Cells, Mirror, T, block, border, line, spanned


class Tool(Enum):
    """The values are the names that players see."""

    PENCIL = "Pencil"
    FILL = "Fill"
    LINE = "Line"
    RECTANGLE = "Rectangle"
    BLOCK = "Solid rectangle"
    PICKER = "Picker"
    MOVE = "Move"
    COPY = "Copy"


SELECTING = (Tool.MOVE, Tool.COPY)
TWO_ENDED = (Tool.LINE, Tool.RECTANGLE, Tool.BLOCK, *SELECTING)


@dataclass(frozen=True)
class _Selection(Generic[T]):
    """A piece that floats over the grid, so that moving it on uncovers what it hid."""

    piece: Cells[T]
    at: Point
    under: Cells[T] | None
    """None until it is lifted."""
    result: Cells[T]
    """The grid with the piece in it. Any other change to the grid ends the selection."""

    @property
    def rect(self) -> Rect:
        return Rect(*self.at, *self.piece.size)


@dataclass(eq=False)
class _Stroke(Generic[T]):
    """One press of the button, and the drag that follows."""

    before: Cells[T]
    start: Point
    last: Point
    result: Cells[T]
    """Any other change to the grid, such as an undo, ends the stroke."""
    carried: _Selection[T] | None = None


class Painter(Generic[T]):
    """Draws on the grid that `read` gives. `write` takes each result, and its stroke for undo.

    A stroke is written as it goes, so there is never a half-drawn shape to lose.
    """

    def __init__(
        self,
        read: Callable[[], Cells[T]],
        write: Callable[[Cells[T], object], object],
        ink: T,
        blank: T,
    ) -> None:
        self._read, self._write = read, write
        self.ink = ink
        self.blank = blank
        """What a moved piece leaves behind."""
        self.clear: T | None = None
        """The value, if any, that a moved piece does not carry."""
        self.tool = Tool.PENCIL
        self.mirrors: set[Mirror] = set()
        """Each one repeats every stroke."""
        self._tool_before_picker = Tool.PENCIL
        self._stroke: _Stroke[T] | None = None
        self._selection: _Selection[T] | None = None
        self._clipboard: tuple[Cells[T], Point] | None = None

    def choose(self, tool: Tool) -> None:
        if self.tool is not Tool.PICKER:
            self._tool_before_picker = self.tool
        if tool is self.tool or tool not in SELECTING:
            self.deselect()
        self.tool, self._stroke = tool, None

    def switch(self, mirror: Mirror) -> None:
        self.mirrors ^= {mirror}

    def pick(self, cell: Point) -> None:
        self.ink = self._read()[cell]

    # Strokes

    @property
    def drawing(self) -> bool:
        return self._stroke is not None and self._stroke.result == self._read()

    def begin(self, cell: Point) -> None:
        self._stroke = None
        if self.tool is Tool.PICKER:
            self.pick(cell)
            self.tool = self._tool_before_picker
            return
        cells, held = self._read(), self._selected
        stroke = self._stroke = _Stroke(cells, cell, cell, cells)
        if self.tool is Tool.FILL:
            self.end()
            self._lay(cells, cells.area(cell))
        elif held and held.rect.holds(cell):
            under = cells if self.tool is Tool.COPY else self._under(held)
            stroke.carried = _Selection(held.piece, held.at, under, cells)
        elif held:
            self._selection = None  # a click beside it drops it, and a drag selects afresh
        else:
            self.extend(cell)

    def extend(self, cell: Point) -> None:
        if not ((stroke := self._stroke) and self.drawing):
            return
        rect = spanned(stroke.start, cell)
        if held := stroke.carried:
            x, y = (held.at[n] + cell[n] - stroke.start[n] for n in (0, 1))
            self._float(held.piece, (x, y), self._under(held))
        elif self.tool in SELECTING:
            self._selection = _Selection(stroke.before.part(rect), rect.corner, None, stroke.before)
        elif self.tool is Tool.PENCIL:
            self._lay(self._read(), line(stroke.last, cell))
        elif self.tool is Tool.LINE:
            self._lay(stroke.before, line(stroke.start, cell))
        else:
            self._lay(stroke.before, block(rect) if self.tool is Tool.BLOCK else border(rect))
        stroke.last, stroke.result = cell, self._read()

    def end(self) -> None:
        self._stroke = None

    def cancel(self) -> None:
        """Take back the stroke in hand."""
        if (stroke := self._stroke) and self.drawing:
            self._write(stroke.before, stroke)
            self._stroke = self._selection = None

    def _lay(self, cells: Cells[T], shape: Iterable[Point]) -> None:
        shape = set(shape)
        for mirror in self.mirrors:
            shape |= {mirror.twin(cell, cells.size) for cell in shape}
        self._write(cells.painted(dict.fromkeys(shape, self.ink)), self._stroke)

    # The selection

    @property
    def _selected(self) -> _Selection[T] | None:
        if self._selection and self._selection.result != self._read():
            self._selection = None
        return self._selection

    @property
    def selection(self) -> Rect | None:
        """It may reach past the grid's edges."""
        return held.rect if (held := self._selected) else None

    def deselect(self) -> None:
        self._stroke = self._selection = None

    def select_all(self) -> None:
        self.choose(self.tool if self.tool in SELECTING else Tool.MOVE)
        self._selection = _Selection(self._read(), (0, 0), None, self._read())

    def _under(self, held: _Selection[T]) -> Cells[T]:
        return held.under or held.result.painted(dict.fromkeys(block(held.rect), self.blank))

    def _float(self, piece: Cells[T], at: Point, under: Cells[T]) -> None:
        self._write(under.pasted(piece, at, self.clear), self._stroke)
        self._selection = _Selection(piece, at, under, self._read())

    def reshape(self, how: Callable[[Cells[T]], Cells[T]]) -> None:
        """Flip, shift or turn the selection, or with none the whole grid."""
        self.end()
        if held := self._selected:
            self._float(how(held.piece), held.at, self._under(held))
        else:
            self._write(how(self._read()), None)

    def erase(self) -> None:
        if not (held := self._selected):
            raise Refused("Nothing is selected. Drag round it with Move first.")
        self.deselect()
        self._write(self._under(held), None)

    def copy(self) -> None:
        """The selection, or with none the whole grid."""
        held = self._selected
        self._clipboard = (held.piece, held.at) if held else (self._read(), (0, 0))

    def paste(self) -> None:
        """Where it was copied from, and selected so that it can be moved."""
        if self._clipboard is None:
            raise Refused("There is nothing to paste. Ctrl+C copies.")
        self.choose(Tool.MOVE)
        (piece, at), cells = self._clipboard, self._read()
        x, y = (clamp(at[n], 0, cells.size[n] - piece.size[n]) for n in (0, 1))
        self._float(piece, (x, y), cells)
