"""Which cell of a file or a stencil lies on a square, or on a corner where four meet."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache, partial
from itertools import product
from random import Random

from retro.machine.geometry import Point, Rect
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Land, Square, Terrain, rows_of

VARIANTS = 6
CORNER_VARIANTS = 4
CORNER_LAYOUT = (
    ("...W", "..WW", "..W.", "WWW.", "WW.W"),
    (".W.W", "WWWW", "W.W.", "W.WW", ".WWW"),
    (".W..", "WW..", "W...", "W..W", ".WW."),
)
"""For each cell of a block: which quarters are inside the water or patch, in reading order."""
BORDERS = ((0, 1), (0, 2), (1, 3), (2, 3))
"""The quarters along a cell's top, left, right and bottom."""
CORNERS = [(x, y) for y in (-1, 0) for x in (-1, 0)]
"""From a square to the top left one of the four at each of its corners, in reading order."""
WET = Terrain.WATER.value + Terrain.BRIDGE.value

_CELLS = {cell: (x, y) for y, row in enumerate(CORNER_LAYOUT) for x, cell in enumerate(row)}
INSIDE_CELL = _CELLS["WWWW"]
_MARGIN = 3
"""How far beyond the land its terrain may be asked for."""
_STRIDE = COLUMNS + 2 * _MARGIN
_BRIDGE = Terrain.BRIDGE.value


class Course(IntEnum):
    """How a bank passes from one cell to the next. Its value is a row or column of shores."""

    BEFORE = 0
    """Left of the squares' border, or above it."""
    AFTER = 1
    FALLING = 2
    """Slanting like a backslash."""
    RISING = 3


_MEANDER = [Course(int(digit)) for digit in "02130113002102113013"]
"""Along a straight bank: it swings from side to side, and repeats with each region."""


class Plot:
    """A block of squares to be drawn, with the terrain on it and round it.

    A corner is named for the square to its north-west.
    """

    def __init__(self, land: Land, area: Rect) -> None:
        self.land, self.area = land, area
        self._letters = letters = _bordered(land)
        self._corners: dict[str, list[Point]] = {}
        for y, x in product(range(area.y - 1, area.bottom), range(area.x - 1, area.right)):
            at = _index(x, y)
            four = letters[at : at + 2] + letters[at + _STRIDE : at + _STRIDE + 2]
            self._corners.setdefault(four, []).append((x, y))

    def squares(self, kinds: str, margin: int = 0) -> list[Square]:
        """Those with any of these letters. The land's edge is carried on into the margin."""
        left, top, right, bottom = self.area.inset(-margin).box
        return [
            (x, y)
            for y in range(top, bottom)
            for x, letter in enumerate(self._letters[_index(left, y) : _index(right, y)], left)
            if letter in kinds
        ]

    def hearts(self, kind: str, depth: int = 1) -> set[Square]:
        """The squares in the plot or beside it with no other terrain within so many."""
        letters, run, hearts = self._letters, (2 * depth + 1) * kind, set()
        for x, y in self.squares(kind, margin=1):
            starts = range(_index(x - depth, y - depth), _index(x, y + depth), _STRIDE)
            if all(letters.startswith(run, at) for at in starts):
                hearts.add((x, y))
        return hearts

    def shapes(self, kinds: str) -> Iterator[tuple[Point, str]]:
        """Each corner that touches these terrains, and which of its quarters have them."""
        for four, corners in self._corners.items():
            if "W" in (shape := _shape(four, kinds)):
                for corner in corners:
                    yield corner, shape

    def outline(self, kinds: str) -> Iterator[tuple[Point, Point]]:
        """The same corners, each with its cell among the shores. A wood's edge winds as one."""
        inside = self._letters.translate({ord(t.value): _shape(t.value, kinds) for t in Terrain})
        course = cache(partial(self._course, inside))  # a bank is asked for from both its ends
        for (x, y), shape in self.shapes(kinds):
            if "." not in shape:
                yield (x, y), INSIDE_CELL
                continue
            down, across = [course(x + dx, y + dy, way) for dx, dy, way in _crossings(shape)]
            column, row = _CELLS[shape]
            yield (x, y), (5 * across + column, 3 * down + row)

    def _course(self, inside: str, x: int, y: int, upright: bool) -> Course:
        """For the bank to the east of a square if `upright`, or else to its south."""
        # Three lines of four squares cross the bank, which runs between the middle two of each.
        across, along = (1, _STRIDE) if upright else (_STRIDE, 1)
        at = _index(x, y)
        before, own, after = [
            inside[n - across : n + 3 * across : across] for n in (at - along, at, at + along)
        ]
        pair = own[1:3]
        if pair[::-1] in (before[1:3], after[1:3]):  # corner to corner has one picture only
            return Course.BEFORE
        if self._letters[at if pair[0] == "W" else at + across] == _BRIDGE:  # the land meets it
            return Course.BEFORE if pair[0] == "W" else Course.AFTER
        for side, beyond, away in ((1, 0, Course.AFTER), (2, 3, Course.BEFORE)):
            if (before[side], after[side], own[beyond]).count(own[side]) < 2:  # a tip is kept full
                return away
        turns = {pair: 0, 2 * pair[0]: 1, 2 * pair[1]: -1}
        bend = turns[after[1:3]] - turns[before[1:3]]
        # A river's two banks have the same pick, so that they wind together.
        if bend and variant((0, y) if upright else (x, 0), VARIANTS):
            return Course.FALLING if bend > 0 else Course.RISING
        return _MEANDER[(y if upright else x) % len(_MEANDER)]


def cell(shape: str, place: Square, row: int = 0) -> Point:
    """In a row of blocks of PATCHES or SHOALS."""
    x, y = _CELLS[shape]
    return 5 * variant(place, CORNER_VARIANTS) + x, 3 * row + y


@cache
def _shape(squares: str, kinds: str) -> str:
    return "".join("W" if square in kinds else "." for square in squares)


@cache
def _crossings(shape: str) -> list[tuple[int, int, bool]]:
    """The first two borders that a bank crosses: the quarter before each, and if it is upright."""
    crossed = [(one, other) for one, other in BORDERS if shape[one] != shape[other]]
    return [(one % 2, one // 2, other == one + 1) for one, other in crossed[:2]]


def _bordered(land: Land) -> str:
    """With the terrain of each edge carried on into a margin."""
    rows = [_MARGIN * row[0] + row + _MARGIN * row[-1] for row in rows_of(land)]
    return _MARGIN * rows[0] + "".join(rows) + _MARGIN * rows[-1]


def _index(x: int, y: int) -> int:
    """Of a square in the bordered land."""
    return (y + _MARGIN) * _STRIDE + x + _MARGIN


def variant(square: Square, count: int) -> int:
    """The same in every region, so that a map looks in battle as it did in the editor."""
    return _variants(count)[square[0] % COLUMNS, square[1] % REGION_ROWS]


_NEAREST_FIRST = (
    *((-1, 0), (0, -1), (0, 1), (-1, -1), (1, -1)),
    *((-2, 0), (0, -2), (-1, -2), (1, -2), (0, -3)),
)


@cache
def _variants(count: int) -> dict[Square, int]:
    """A fixed scatter in which no square matches one beside, above or below it. With many
    variants to choose from, nor does it match those a little farther off."""
    dice, chosen = Random(count), dict[Square, int]()
    near = _NEAREST_FIRST[: max(3, count - 2)]
    for y, x in product(range(REGION_ROWS), range(COLUMNS)):
        taken = {chosen.get((x + dx, (y + dy) % REGION_ROWS)) for dx, dy in near}
        free = [number for number in range(count) if number not in taken]
        chosen[x, y] = free[int(dice.random() * len(free))]
    return chosen
