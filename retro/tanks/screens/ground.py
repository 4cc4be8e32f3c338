"""Each square of land, put together from a set's optional files. docs/ground.md lays them out."""

from collections.abc import Iterator
from enum import Enum
from functools import cache, cached_property, lru_cache
from itertools import product
from random import Random

from PIL import Image

from retro.machine.geometry import Point, Rect
from retro.machine.sprites import Sprite
from retro.tanks.land import (
    COLUMNS,
    REGION_ROWS,
    STRAIGHT,
    Direction,
    Land,
    Square,
    Terrain,
    on_land,
    ray,
    rows_of,
    step,
    terrain_at,
)
from retro.tanks.screens.corners import BORDERS, CELLS, course
from retro.ui.active_tiles import Tiles

SIDE = 24
VARIANTS = 6
MASS_VARIANTS = 12
CORNER_VARIANTS = 4

_WET = Terrain.WATER.value + Terrain.BRIDGE.value
_PATCHES = (
    Terrain.BUILDING.value + Terrain.RUBBLE.value,
    Terrain.FOREST.value,
    Terrain.MOUNTAIN.value,
)
"""The terrains that each row of PATCHES.GIF lies under."""
_CORNERS = [*product((-1, 0), repeat=2)]
"""From a square to the top left one of the four at each of its corners."""
_STANDING = {
    Terrain.FOREST: "WOODS",
    Terrain.MOUNTAIN: "RANGES",
    Terrain.BUILDING: "HOUSES",
    Terrain.RUBBLE: "RUINS",
    Terrain.BRIDGE: "BRIDGES",
}
_BLOCKS = [
    Rect(x, y, width, height)
    for (x, width), (y, height) in product(((-1, 2), (0, 2), (0, 1)), repeat=2)
]
"""The blocks of squares that hold the square at 0, 0."""
_BACK_TO_FRONT = {
    # Trees go by their middles. Peaks go by their feet, so that a broad one hides the small.
    "WOODS": sorted(_BLOCKS, key=lambda block: block.y + block.bottom),
    "RANGES": sorted(
        _BLOCKS, key=lambda at: (at.bottom, at.width, at.height if at.width > 1 else -at.height)
    ),
}
_Layers = Iterator[tuple[Sprite, Point]]
"""Pictures from back to front, each with its place relative to the square."""


class Mark(Enum):
    """What a battle has left on a square. Its value is its row in MARKS.GIF."""

    WRECK = 0
    SCORCH = 1


_FLOTSAM_ROW = 2


class Ground:
    """Draws single squares in one tile set."""

    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles
        self._cells: dict[tuple[str, int, int, int, int], Sprite] = {}
        self._open_water: dict[Point, Image.Image] = {}

    def square(self, land: Land, square: Square, mark: Mark | None = None) -> Sprite:
        (base, _), *layers = self._layers(land, square, mark)
        return _stacked(base, layers) if layers else base

    def _layers(self, land: Land, square: Square, mark: Mark | None) -> _Layers:
        terrain, variant = terrain_at(land, square), _variant(square, VARIANTS)
        sheet = _STANDING.get(terrain)
        if sheet and sheet not in self._tiles:
            yield self._tiles[terrain.name], (0, 0)
        else:
            yield from self._terrain_floor(land, square, terrain.value in _WET)
            if terrain is Terrain.BRIDGE:
                yield from self._bridge(land, square)
            elif sheet in _BACK_TO_FRONT:
                yield from self._mass(sheet, land, square)
            elif sheet:
                yield self._cell(sheet, variant, 0), (0, 0)
        if mark and "MARKS" in self._tiles:
            row = _FLOTSAM_ROW if terrain is Terrain.WATER else mark.value
            yield self._cell("MARKS", variant, row), (0, 0)

    def _cell(self, name: str, x: int, y: int, width: int = 1, height: int = 1) -> Sprite:
        """Part of a file, measured in squares."""
        key = name, x, y, width, height
        if key not in self._cells:
            rect = Rect(x * SIDE, y * SIDE, width * SIDE, height * SIDE)
            self._cells[key] = self._tiles[name].part(rect)
        return self._cells[key]

    def _terrain_floor(self, land: Land, square: Square, wet: bool) -> _Layers:
        """Ground and its patches, then water within the banks, then the banks."""
        around = {*_block(land, square[0] - 1, square[1] - 1, 3, 3)}
        banked = "SHORE" in self._tiles and around & {*_WET} and around - {*_WET}
        if wet and not banked:
            yield self._water(land, square), (0, 0)
            return
        yield self._repeated("GROUND", "PLAIN", square), (0, 0)
        for row, letters in enumerate(_PATCHES if "PATCHES" in self._tiles else ()):
            if not around.isdisjoint(letters):
                for corner, at, quarters in _corners(land, square, letters):
                    yield self._corner("PATCHES", quarters, corner, row), at
        if banked:
            yield from self._shore(land, square)

    def _repeated(self, sheet: str, single: str, square: Square) -> Sprite:
        if sheet not in self._tiles:
            return self._tiles[single]
        span = self._tiles[sheet].size[0] // SIDE
        return self._cell(sheet, square[0] % span, square[1] % span)

    def _corner(self, sheet: str, quarters: str, place: Square, row: int = 0) -> Sprite:
        x, y = CELLS[quarters]
        return self._cell(sheet, 5 * _variant(place, CORNER_VARIANTS) + x, 3 * row + y)

    def _water(self, land: Land, square: Square) -> Sprite:
        """It is shallow at each corner that touches land."""
        waves, (x, y) = self._repeated("WAVES", "WATER", square), square
        blocks = (_block(land, x + dx, y + dy, 2, 2) for dy, dx in _CORNERS)
        shallow = "".join("W" if block.strip(_WET) else "." for block in blocks)
        if "SHOALS" not in self._tiles or "W" not in shallow:
            return waves
        return _stacked(waves, [(self._corner("SHOALS", shallow, square), (0, 0))])

    def _shore(self, land: Land, square: Square) -> _Layers:
        water = self._water(land, square)
        for corner, at, quarters in _corners(land, square, _WET):
            down, across, *_ = _courses(land, corner, quarters) or (0, 0)
            x, y = CELLS[quarters]
            place = 5 * across + x, 3 * down + y
            cell = self._cell("SHORE", *place)
            if place not in self._open_water:
                self._open_water[place] = cell.pixels.point(self._is_open_water, "1")
            yield cell, at
            behind = Rect(-at[0], -at[1], SIDE, SIDE)
            yield Sprite(water.pixels, self._open_water[place].crop(behind.box)), (0, 0)

    @cached_property
    def _is_open_water(self) -> list[int]:
        """By palette entry. The colour in the middle of the first pond stands for open water."""
        key = self._tiles["SHORE"].pixels.getpixel((3 * SIDE // 2, 3 * SIDE // 2))
        return [255 * (entry == key) for entry in range(256)]

    def _mass(self, sheet: str, land: Land, square: Square) -> _Layers:
        """A picture lies on each square, each pair and each block of four of one terrain."""
        own = terrain_at(land, square).value
        for dx, dy, width, height in _BACK_TO_FRONT[sheet]:
            x, y = square[0] + dx, square[1] + dy
            if _block(land, x, y, width, height) == own * (width * height):
                # Offset by shape, or the same four pictures would always come together.
                down, across = divmod(_variant((x + 7 * width, y + 5 * height), MASS_VARIANTS), 4)
                left, top = 3 * across + width - 1, 3 * down + height - 1
                yield self._cell(sheet, left, top, width, height), (dx * SIDE, dy * SIDE)

    def _bridge(self, land: Land, square: Square) -> _Layers:
        way = max(Direction.E, Direction.S, key=lambda way: _crossing(land, square, way))
        row = 0 if way is Direction.E else 1
        yield self._cell("BRIDGES", 0, row), (0, 0)
        for column, side in enumerate(STRAIGHT, 1):
            if on_land(land, beside := step(square, side)):
                terrain, lengthwise = terrain_at(land, beside), side in (way, way.turned(4))
                if terrain.value not in _WET if lengthwise else terrain is Terrain.BRIDGE:
                    yield self._cell("BRIDGES", column, row), (0, 0)


def touched(old: Land, new: Land) -> set[Square]:
    """The squares that may look different: those within two of a change, and every bridge."""
    if old == new:
        return set()
    stale: set[Square] = set()
    for at, (was, now) in enumerate(zip(old, new, strict=True)):
        square = at % COLUMNS, at // COLUMNS
        if was != now:
            stale |= {(square[0] + x, square[1] + y) for x, y in product(range(-2, 3), repeat=2)}
        elif now == Terrain.BRIDGE.value:
            stale.add(square)
    return {square for square in stale if on_land(new, square)}


def _stacked(base: Sprite, layers: list[tuple[Sprite, Point]]) -> Sprite:
    pixels = base.pixels.copy()
    for sprite, at in layers:
        pixels.paste(sprite.pixels, at, sprite.mask)
    return Sprite(pixels, None, base.palette)


def _corners(land: Land, square: Square, letters: str) -> Iterator[tuple[Square, Point, str]]:
    """For each corner that some terrains touch: its top left square, its cell's place and shape."""
    for dx, dy in _CORNERS:
        x, y = square[0] + dx, square[1] + dy
        quarters = _block(land, x, y, 2, 2).translate(_marking(letters))
        if "W" in quarters:
            yield (x, y), (dx * SIDE + SIDE // 2, dy * SIDE + SIDE // 2), quarters


@cache
def _marking(letters: str) -> dict[int, str]:
    return {ord(terrain.value): "W" if terrain.value in letters else "." for terrain in Terrain}


def _courses(land: Land, corner: Square, quarters: str) -> list[int]:
    """How the bank passes each border of a corner's cell that it crosses."""
    return [
        _course(land, corner[0] + one % 2, corner[1] + one // 2, upright=other == one + 1)
        for one, other in BORDERS
        if quarters[one] != quarters[other]
    ]


def _course(land: Land, x: int, y: int, upright: bool) -> int:
    """For the bank to the east of a square if `upright`, or else to its south."""
    if upright:
        rows = [_block(land, x - 1, y + n, 4, 1) for n in (-1, 0, 1)]
    else:
        rows = [_block(land, x + n, y - 1, 1, 4) for n in (-1, 0, 1)]
    before, own, after = (row.translate(_marking(_WET)) for row in rows)
    whole = None
    for n, beyond in ((1, 0), (2, 3)):
        is_tip = (before[n], after[n], own[beyond]).count(own[n]) < 2
        if is_tip and whole is None:
            whole = n - 1
    if Terrain.BRIDGE.value in rows[1][1:3]:  # the land comes out to meet it
        whole = own[1:3].index(".")
    # A river's two banks have the same pick, so that they wind together.
    pick = _variant((0, y) if upright else (x, 0), VARIANTS)
    return course(before[1:3], own[1:3], after[1:3], whole, pick)


def _block(land: Land, x: int, y: int, width: int, height: int) -> str:
    """The letters of a block of squares, in reading order."""
    return "".join([row[x + 2 : x + 2 + width] for row in _bordered(land)[y + 2 : y + 2 + height]])


@lru_cache(4)
def _bordered(land: Land) -> list[str]:
    """Its rows, with the terrain of each edge carried on for two more squares."""
    rows = [2 * row[0] + row + 2 * row[-1] for row in rows_of(land)]
    return [rows[0], rows[0], *rows, rows[-1], rows[-1]]


def _crossing(land: Land, square: Square, way: Direction) -> tuple[int, int, int]:
    """How well a bridge runs this way: by the banks it joins, its length, and the least water."""
    banks = length = breadth = 0
    for side in (way, way.turned(4)):
        ahead = "".join(terrain_at(land, at).value for at in ray(land, square, side))
        beyond = ahead.lstrip(Terrain.BRIDGE.value)
        banks += bool(beyond) and beyond[0] not in _WET
        length += len(ahead) - len(beyond)
        breadth += len(ahead) - len(ahead.lstrip(_WET))
    return banks, length, -breadth


def _variant(square: Square, count: int) -> int:
    """The same in every region, so that a map looks in battle as it did in the editor."""
    return _variants(count)[square[0] % COLUMNS, square[1] % REGION_ROWS]


@cache
def _variants(count: int) -> dict[Square, int]:
    """A fixed scatter in which no square matches one beside, above or below it."""
    dice, chosen = Random(count), dict[Square, int]()
    for y, x in product(range(REGION_ROWS), range(COLUMNS)):
        taken = {chosen.get(at) for at in ((x - 1, y), (x, y - 1), (x, (y + 1) % REGION_ROWS))}
        free = [number for number in range(count) if number not in taken]
        chosen[x, y] = free[int(dice.random() * len(free))]
    return chosen
