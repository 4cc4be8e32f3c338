"""Which cell of the ground's optional files lies on a square, or on a corner where four meet."""

from enum import IntEnum
from functools import cache, lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from retro.machine.geometry import Point
from retro.tanks.land import COLUMNS, REGION_ROWS, Land, Square, Terrain, rows_of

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
WET = Terrain.WATER.value + Terrain.BRIDGE.value

_CELLS = {cell: (x, y) for y, row in enumerate(CORNER_LAYOUT) for x, cell in enumerate(row)}
_PATCHES = (
    Terrain.BUILDING.value + Terrain.RUBBLE.value,
    Terrain.FOREST.value,
    Terrain.MOUNTAIN.value,
)
"""The terrains that each row of PATCHES.GIF lies under."""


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


class Corner(NamedTuple):
    """What lies on a corner. A cell is given by its column and row in its file."""

    water: str
    """Which quarters are wet."""
    patches: tuple[Point, ...]
    shore: Point


_OPEN_GROUND = Corner("....", (), (0, 0))


@lru_cache(2048)  # a whole battlefield, as four squares share each corner
def corner(land: Land, x: int, y: int) -> Corner:
    """The one to the south-east of a square."""
    squares = block(land, x, y, 2, 2)
    if squares == 4 * Terrain.PLAIN.value:
        return _OPEN_GROUND
    water, *shapes = _shapes(squares)
    patches = [cell(shape, (x, y), row) for row, shape in enumerate(shapes) if "W" in shape]
    if water in ("....", "WWWW"):
        return Corner(water, tuple(patches), _CELLS["WWWW"])
    down, across, *_ = (
        _course(land, x + one % 2, y + one // 2, upright=other == one + 1)
        for one, other in BORDERS
        if water[one] != water[other]
    )
    column, row = _CELLS[water]
    return Corner(water, tuple(patches), (5 * across + column, 3 * down + row))


def cell(shape: str, place: Square, row: int = 0) -> Point:
    """In a row of blocks of PATCHES or SHOALS."""
    x, y = _CELLS[shape]
    return 5 * variant(place, CORNER_VARIANTS) + x, 3 * row + y


@cache
def _shapes(squares: str) -> list[str]:
    """Which of four squares are wet, and which lie in each kind of patch."""
    return ["".join(".W"[square in kinds] for square in squares) for kinds in (WET, *_PATCHES)]


def _course(land: Land, x: int, y: int, upright: bool) -> Course:
    """For the bank to the east of a square if `upright`, or else to its south."""
    # Three lines of four squares cross the bank, which runs between the middle two of each.
    if upright:
        lines = [block(land, x - 1, y + n, 4, 1) for n in (-1, 0, 1)]
    else:
        lines = [block(land, x + n, y - 1, 1, 4) for n in (-1, 0, 1)]
    before, own, after = (_shapes(line)[0] for line in lines)
    pair = own[1:3]
    if pair[::-1] in (before[1:3], after[1:3]):  # water meets corner to corner: one picture only
        return Course.BEFORE
    if Terrain.BRIDGE.value in lines[1][1:3]:  # the land comes out to meet it
        return Course.BEFORE if pair[0] == "W" else Course.AFTER
    for side, beyond, away in ((1, 0, Course.AFTER), (2, 3, Course.BEFORE)):
        if (before[side], after[side], own[beyond]).count(own[side]) < 2:  # a tip is kept full
            return away
    turns = {pair: 0, 2 * pair[0]: 1, 2 * pair[1]: -1}
    bend = turns[after[1:3]] - turns[before[1:3]]
    # A river's two banks have the same pick, so that they wind together.
    along = y if upright else x
    if bend and variant((0, y) if upright else (x, 0), VARIANTS):
        return Course.FALLING if bend > 0 else Course.RISING
    return _MEANDER[along % len(_MEANDER)]


def block(land: Land, x: int, y: int, width: int, height: int) -> str:
    """The letters of a block of squares, in reading order."""
    return "".join([row[x + 2 : x + 2 + width] for row in _bordered(land)[y + 2 : y + 2 + height]])


@lru_cache(4)
def _bordered(land: Land) -> list[str]:
    """Its rows, with the terrain of each edge carried on for two more squares."""
    rows = [2 * row[0] + row + 2 * row[-1] for row in rows_of(land)]
    return [rows[0], rows[0], *rows, rows[-1], rows[-1]]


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
