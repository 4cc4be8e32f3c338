"""A grid of anything, such as a tile's pixels or a map's squares, and the shapes drawn on it."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Generic, TypeVar

from retro.machine.geometry import Point, Rect, Size

T = TypeVar("T", bound=Hashable)


class Mirror(Enum):
    """Whether the columns are reversed, and whether the rows are."""

    ACROSS = (True, False)
    DOWN = (False, True)
    HALF_TURN = (True, True)

    def twin(self, cell: Point, size: Size) -> Point:
        (x, y), (across, down) = cell, self.value
        return size[0] - 1 - x if across else x, size[1] - 1 - y if down else y


@dataclass(frozen=True)
class Cells(Generic[T]):
    """Values row after row. Every change gives a new grid."""

    width: int
    values: tuple[T, ...]

    @property
    def size(self) -> Size:
        return self.width, len(self.values) // self.width

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, *self.size)

    def __getitem__(self, cell: Point) -> T:
        return self.values[cell[1] * self.width + cell[0]]

    def painted(self, paint: Mapping[Point, T]) -> "Cells[T]":
        """Whatever lies outside the grid is left out."""
        values, rect = list(self.values), self.rect
        for (x, y), value in paint.items():
            if rect.holds((x, y)):
                values[y * self.width + x] = value
        return Cells(self.width, tuple(values))

    def part(self, rect: Rect) -> "Cells[T]":
        return Cells(rect.width, tuple(self[cell] for cell in block(rect)))

    def pasted(self, piece: "Cells[T]", at: Point, clear: T | None = None) -> "Cells[T]":
        """The piece's `clear` cells let the grid show through."""
        laid = zip(block(Rect(*at, *piece.size)), piece.values, strict=True)
        return self.painted({cell: value for cell, value in laid if value != clear})

    def replaced(self, old: T, new: T) -> "Cells[T]":
        return Cells(self.width, tuple(new if value == old else value for value in self.values))

    def flipped(self, mirror: Mirror) -> "Cells[T]":
        return self._taken_from(lambda cell: mirror.twin(cell, self.size))

    def mirrored(self, mirror: Mirror) -> "Cells[T]":
        """The left half laid over the right, or else the top half over the bottom."""
        return self._taken_from(
            lambda cell: min(cell, mirror.twin(cell, self.size), key=lambda at: at[::-1])
        )

    def shifted(self, dx: int, dy: int) -> "Cells[T]":
        """What leaves at one edge comes back at the other."""
        width, height = self.size
        return self._taken_from(lambda cell: ((cell[0] - dx) % width, (cell[1] - dy) % height))

    def turned(self) -> "Cells[T]":
        """A quarter turn clockwise."""
        width, height = self.size
        cells = block(Rect(0, 0, height, width))
        return Cells(height, tuple(self[y, height - 1 - x] for x, y in cells))

    def _taken_from(self, source: Callable[[Point], Point]) -> "Cells[T]":
        return Cells(self.width, tuple(self[source(cell)] for cell in block(self.rect)))

    def area(self, start: Point) -> set[Point]:
        """The cells of one value that straight steps join to `start`."""
        rect, found, edge = self.rect, {start}, [start]
        while edge:
            x, y = edge.pop()
            for near in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
                if near not in found and rect.holds(near) and self[near] == self[start]:
                    found.add(near)
                    edge.append(near)
        return found


def spanned(one: Point, other: Point) -> Rect:
    """The rectangle with these two cells at opposite corners."""
    (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
    return Rect(left, top, right - left + 1, bottom - top + 1)


def block(rect: Rect) -> list[Point]:
    return [(x, y) for y in range(rect.y, rect.bottom) for x in range(rect.x, rect.right)]


def border(rect: Rect) -> Iterable[Point]:
    return (cell for cell in block(rect) if not rect.inset(1).holds(cell))


def line(one: Point, other: Point) -> list[Point]:
    """The same cells whichever end it is drawn from."""
    (x, y), (to_x, to_y) = sorted((one, other))
    steps = max(abs(to_x - x), abs(to_y - y), 1)

    def along(distance: int, step: int) -> int:
        return (2 * distance * step + steps) // (2 * steps)

    return [(x + along(to_x - x, step), y + along(to_y - y, step)) for step in range(steps + 1)]
