"""Each square of land, put together from a set's optional files. docs/ground.md lays them out."""

from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from itertools import product

from PIL import Image

from retro.machine.geometry import Point, Rect
from retro.machine.sprites import Sprite
from retro.tanks.land import COLUMNS, Land, Square, Terrain, on_land, terrain_at
from retro.tanks.screens.bridges import bridge_cells
from retro.tanks.screens.corners import VARIANTS, WET, Corner, block, cell, corner, variant
from retro.ui.active_tiles import Tiles

SIDE = 24
MASS_VARIANTS = 12
HOUSE_VARIANTS = 12

_CORNERS = [(x, y) for y in (-1, 0) for x in (-1, 0)]
"""From a square to the top left one of the four at each of its corners, in reading order."""
_CELL_PLACES = [(x * SIDE + SIDE // 2, y * SIDE + SIDE // 2) for x, y in _CORNERS]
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
_INSIDE = {
    Rect(x, y, 2, 2): {Rect(0, 0, 1, 1), Rect(x, 0, 2, 1), Rect(0, y, 1, 2)} for x, y in _CORNERS
}
"""For each block of four, the smaller blocks within it."""
_BACK_TO_FRONT = {
    # Trees go by their middles. Peaks go by their feet, so that a broad one hides the small.
    "WOODS": sorted(_BLOCKS, key=lambda at: at.y + at.bottom),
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

    def square(self, land: Land, square: Square, mark: Mark | None = None) -> Sprite:
        (base, _), *layers = self._layers(land, square, mark)
        return _stacked(base, layers) if layers else base

    def _layers(self, land: Land, square: Square, mark: Mark | None) -> _Layers:
        terrain = terrain_at(land, square)
        sheet = _STANDING.get(terrain)
        if sheet and sheet not in self._tiles:
            yield self._tiles[terrain.name], (0, 0)
        else:
            yield from self._floor(land, square, terrain.value in WET)
            # Without banks, the squares beside a bridge may be a player's own tiles.
            if "BRIDGES" in self._tiles and (sheet == "BRIDGES" or "SHORE" in self._tiles):
                for part in bridge_cells(land).get(square, ()):
                    yield self._cell("BRIDGES", *part), (0, 0)
            if sheet in _BACK_TO_FRONT:
                yield from self._mass(sheet, land, square)
            elif sheet in ("HOUSES", "RUINS"):
                yield self._cell(sheet, variant(square, HOUSE_VARIANTS), 0), (0, 0)
        if mark and "MARKS" in self._tiles:
            row = _FLOTSAM_ROW if terrain is Terrain.WATER else mark.value
            yield self._cell("MARKS", variant(square, VARIANTS), row), (0, 0)

    def _cell(self, name: str, x: int, y: int, width: int = 1, height: int = 1) -> Sprite:
        """Part of a file, measured in squares."""
        key = name, x, y, width, height
        if key not in self._cells:
            rect = Rect(x * SIDE, y * SIDE, width * SIDE, height * SIDE)
            self._cells[key] = self._tiles[name].part(rect)
        return self._cells[key]

    def _floor(self, land: Land, square: Square, wet: bool) -> _Layers:
        """Ground and its patches, then the banks, and water within them."""
        corners = [corner(land, square[0] + x, square[1] + y) for x, y in _CORNERS]
        banked = "SHORE" in self._tiles
        if wet and (not banked or all(each.water == "WWWW" for each in corners)):
            yield self._water(square, corners), (0, 0)
            return
        yield self._repeated("GROUND", "PLAIN", square), (0, 0)
        water = None
        for each, at in zip(corners, _CELL_PLACES, strict=True):
            for patch in each.patches if "PATCHES" in self._tiles else ():
                yield self._cell("PATCHES", *patch), at
            if banked and "W" in each.water:
                water = water or self._water(square, corners)
                yield self._cell("SHORE", *each.shore), at
                left, top = each.shore[0] * SIDE - at[0], each.shore[1] * SIDE - at[1]
                # Only the quarter of the cell that lies on this square.
                x, y = max(at[0], 0), max(at[1], 0)
                quarter = Rect(x, y, SIDE // 2, SIDE // 2)
                shape = self._open_water.crop(quarter.moved(left, top).box)
                yield Sprite(water.pixels.crop(quarter.box), shape), quarter.corner

    def _repeated(self, sheet: str, single: str, square: Square) -> Sprite:
        if sheet not in self._tiles:
            return self._tiles[single]
        span = self._tiles[sheet].size[0] // SIDE
        return self._cell(sheet, square[0] % span, square[1] % span)

    def _water(self, square: Square, corners: list[Corner]) -> Sprite:
        """It is shallow at each corner that touches land."""
        waves = self._repeated("WAVES", "WATER", square)
        shallow = "".join("W" if "." in each.water else "." for each in corners)
        if "SHOALS" not in self._tiles or "W" not in shallow:
            return waves
        return _stacked(waves, [(self._cell("SHOALS", *cell(shallow, square)), (0, 0))])

    @cached_property
    def _open_water(self) -> Image.Image:
        """Where SHORE has the colour of its first pond's middle, which stands for open water."""
        pixels = self._tiles["SHORE"].pixels
        key = pixels.getpixel((3 * SIDE // 2, 3 * SIDE // 2))
        return pixels.point([255 * (entry == key) for entry in range(256)], "1")

    def _mass(self, sheet: str, land: Land, square: Square) -> _Layers:
        """A picture lies on each square, each pair and each block of four of one terrain."""
        own, pictures = terrain_at(land, square).value, dict[Rect, Sprite]()
        for at in _BACK_TO_FRONT[sheet]:
            dx, dy, width, height = at
            x, y = square[0] + dx, square[1] + dy
            if block(land, x, y, width, height) == own * (width * height):
                # Offset by shape, or the same four pictures would always come together.
                down, across = divmod(variant((x + 7 * width, y + 5 * height), MASS_VARIANTS), 4)
                left, top = 3 * across + width - 1, 3 * down + height - 1
                pictures[at] = self._cell(sheet, left, top, width, height)
        # A massif stands alone, or small peaks would fill out its corners to a box.
        hidden: set[Rect] = set()
        for at in pictures.keys() & _INSIDE if sheet == "RANGES" else ():
            if (mask := pictures[at].mask) is None or mask.getbbox():
                hidden |= _INSIDE[at]
        for at, picture in pictures.items():
            if at not in hidden:
                yield picture, (at.x * SIDE, at.y * SIDE)


def touched(old: Land, new: Land) -> set[Square]:
    """The squares that may look different: those within two of a change, and altered bridges."""
    if old == new:
        return set()
    before, after = bridge_cells(old), bridge_cells(new)
    stale = {square for square in {*before, *after} if before.get(square) != after.get(square)}
    for at, (was, now) in enumerate(zip(old, new, strict=True)):
        if was != now:
            square = at % COLUMNS, at // COLUMNS
            stale |= {(square[0] + x, square[1] + y) for x, y in product(range(-2, 3), repeat=2)}
    return {square for square in stale if on_land(new, square)}


def _stacked(base: Sprite, layers: list[tuple[Sprite, Point]]) -> Sprite:
    pixels = base.pixels.copy()
    for sprite, at in layers:
        pixels.paste(sprite.pixels, at, sprite.mask)
    return Sprite(pixels, None, base.palette)
