"""The land, put together from a set's tiles and the files of docs/ground.md.

It is drawn a layer at a time for a whole block of squares, since each call to Pillow costs more
than the pixels of a square do.
"""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache

from PIL import Image

from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.tanks.advice.battle_log import Mark
from retro.tanks.rules.land import COLUMNS, Direction, Land, Square, Terrain, on_land, terrain_at
from retro.tanks.screens.field.bridges import bridge_cells, bridge_way
from retro.tanks.screens.field.canvas import Canvas, Cells, covered
from retro.tanks.screens.field.corners import CORNERS, VARIANTS, WET, Plot, cell, variant
from retro.tanks.screens.field.relief import ReliefArt
from retro.tanks.screens.field.shading import ARM, Shading
from retro.tiles.active import Tiles
from retro.tiles.names import HALF, SHEETS
from retro.tiles.names import SIDE as SIDE
from retro.tiles.relief import RAISED
from retro.tiles.stencils import where

MASS_VARIANTS = 12
HOUSE_VARIANTS = 12
_SCATTER = 6
"""For fewer than four variants, which cannot all differ from their neighbours."""
_PICTURES_KEPT = 6
"""The battle, its replay and its debrief each draw the same land."""
_SQUARES_KEPT = 32
_FRINGE = 2
"""How many squares deep the scenery of a flat tile is. Any less leaves a hole in a small wood."""
_FLOTSAM_ROW = 2
_FIRST_POND = Rect(3 * HALF, 3 * HALF, 1, 1)
_PATCHES = ((Terrain.BUILDING, Terrain.RUBBLE), (Terrain.FOREST,), (Terrain.MOUNTAIN,))
"""The terrains that each row of PATCHES.GIF lies under."""
_BLOCKS = {(1, 1): (0,), (2, 1): (0, 1), (1, 2): (0, 2), (2, 2): (0, 1, 2, 3)}
"""The sizes of a wood's or a range's pictures, and the quarters of a corner that each covers."""
_WITHIN_FOUR = [
    *(Rect(x, y, 1, 1) for x in (0, 1) for y in (0, 1)),
    *(Rect(0, y, 2, 1) for y in (0, 1)),
    *(Rect(x, 0, 1, 2) for x in (0, 1)),
]
_WHOLE_SQUARE = Image.new("1", (SIDE, SIDE), 255)


class GroundArt:
    """Draws land in one tile set. retro/tiles/joining.py lists what a set may have."""

    def __init__(self, tiles: Tiles) -> None:
        self._tiles, self._palette = tiles, tiles["PLAIN"].palette
        self._cells = cache(lambda name: Cells(tiles[name]))
        self.picture = lru_cache(_PICTURES_KEPT)(self._draw)
        self._alone = lru_cache(_SQUARES_KEPT)(self._draw)
        self.shading = Shading(tiles)
        self._relief = ReliefArt(tiles, self.shading)
        self._tiled = [Terrain[name] for name in RAISED if SHEETS[name] not in tiles]
        """The terrains that stand on the ground as tiles, for want of an expert file."""
        self._sheets = {
            Terrain[name]: sheet
            for name in RAISED
            for sheet in (SHEETS[name], f"{name.lower()} scenery", f"{name.lower()} fringe")
            if sheet in tiles
        }
        """What stands on each terrain: an expert file, or what the game has made in its place."""
        self._fringed = [t for t in self._sheets if f"{t.word} fringe" in tiles]
        self.reach = 1 + (_FRINGE if self._fringed else 1)
        """From how far a square's terrain can alter the look of another."""
        self._banks: tuple[Cells, Cells] | None = None
        if banks := tiles.get("SHORE") or tiles.get("banks"):
            open_water = where(banks.pixels, banks.part(_FIRST_POND).pixels.tobytes())
            self._banks = Cells(banks), Cells(Sprite(open_water))

    def square(
        self, land: Land, square: Square, mark: Mark | None = None, grid: bool = False
    ) -> Sprite:
        bare = self._alone(land, Rect(*square, 1, 1), grid)
        return self.marked(bare.pixels.copy(), land, square, mark)

    def marked(self, pixels: Image.Image, land: Land, square: Square, mark: Mark | None) -> Sprite:
        """Draws a wreck or a scorch mark on the picture of a square."""
        if mark and "MARKS" in self._tiles:
            row = _FLOTSAM_ROW if terrain_at(land, square) is Terrain.WATER else mark.value
            sprite = self._cells("MARKS").at(variant(square, VARIANTS), row)
            pixels.paste(sprite.pixels, mask=sprite.mask)
        return Sprite(pixels, None, self._palette)

    def _draw(self, land: Land, area: Rect, grid: bool) -> Sprite:
        """`area` is in squares."""
        plot = Plot(land, area)
        canvas = self._spread(Terrain.PLAIN, area, plot.squares(_letters(Terrain)))
        self._lay_patches(canvas, plot)
        self._relief.lay_floors(canvas, plot, (t for t in self._tiled if t in self._sheets))
        self._lay_water(canvas, plot)
        self._lay_tiles(canvas, plot)
        if grid:
            self._rule(canvas, plot)
        self._lay_bridges(canvas, plot)
        for terrain in (Terrain.BUILDING, Terrain.RUBBLE):
            if terrain in self._sheets:
                houses = self._cells(self._sheets[terrain])
                for square in {*plot.squares(terrain.value)} - self._bare(plot, terrain):
                    canvas.lay(houses.at(variant(square, HOUSE_VARIANTS), 0), square)
        for terrain in (Terrain.FOREST, Terrain.MOUNTAIN):
            if terrain in self._sheets:
                self._lay_mass(canvas, plot, terrain, grid)
        return Sprite(canvas.image, None, self._palette)

    def _bare(self, plot: Plot, terrain: Terrain) -> set[Square]:
        """The squares that scenery leaves to their tiles."""
        return plot.hearts(terrain.value, _FRINGE) if terrain in self._fringed else set()

    def _variants(self, terrain: Terrain, squares: Collection[Square]) -> dict[Square, Sprite]:
        """A terrain's tile for each place, masked to what stands up in it."""
        row = self._cells(terrain.word if terrain.word in self._tiles else terrain.name)
        scatter = row.columns if row.columns > 3 else _SCATTER
        return {at: row.at(variant(at, scatter) % row.columns, 0) for at in squares}

    def _spread(self, terrain: Terrain, area: Rect, squares: Collection[Square]) -> Canvas:
        """Open ground or water, on these squares at least."""
        if sheet := self._tiles.get(SHEETS[terrain.name]):
            return covered(area, sheet.pixels)
        canvas = Canvas(area)
        for square, tile in self._variants(terrain, squares).items():
            canvas.put(tile.pixels, square)
        return canvas

    def _lay_patches(self, canvas: Canvas, plot: Plot) -> None:
        for row, terrains in enumerate(_PATCHES):
            kinds = _letters(each for each in terrains if f"{each.word} patch" in self._tiles)
            for corner, shape in plot.shapes(kinds):
                canvas.lay(self._cells("PATCHES").at(*cell(shape, corner, row)), corner, HALF)

    def _lay_water(self, canvas: Canvas, plot: Plot) -> None:
        """The banks, and water within them, which is shallow at each corner that touches land."""
        if not (shapes := dict(plot.shapes(WET))):
            return
        near = {(x - dx, y - dy) for x, y in shapes for dx, dy in CORNERS}
        shallows = {
            (x, y): "".join(
                "." if shapes.get((x + a, y + b)) == "WWWW" else "W" for a, b in CORNERS
            )
            for x, y in filter(plot.area.holds, near)
        }
        water = self._spread(Terrain.WATER, plot.area, shallows)
        for square, shape in shallows.items() if "SHOALS" in self._tiles else ():
            if "W" in shape:
                water.lay(self._cells("SHOALS").at(*cell(shape, square)), square)
        open_water = Canvas(plot.area, "1")
        if self._banks:
            banks, within = self._banks
            for corner, shore in plot.outline(WET):
                canvas.lay(banks.at(*shore), corner, HALF)
                open_water.put(within.at(*shore).pixels, corner, HALF)
        for square in plot.squares(WET):
            if not self._banks or "W" not in shallows[square]:
                open_water.put(_WHOLE_SQUARE, square)
        canvas.image.paste(water.image, mask=open_water.image)

    def _lay_tiles(self, canvas: Canvas, plot: Plot) -> None:
        """The set's own woods, crags, houses and bridges: joined, or else as plain squares."""
        raised: dict[Terrain, dict[Square, Sprite]] = {}
        for terrain in self._tiled:
            if terrain in self._sheets:
                for square, tile in self._variants(terrain, self._bare(plot, terrain)).items():
                    canvas.put(tile.pixels, square)
                continue
            squares = [at for at in plot.squares(terrain.value, margin=1) if on_land(plot.land, at)]
            if terrain.word not in self._tiles:
                for square in squares:
                    canvas.put(self._tiles[terrain.name].pixels, square)
            elif terrain is Terrain.BRIDGE:
                ways = {at: 0 if bridge_way(plot.land, at) is Direction.E else 1 for at in squares}
                raised[terrain] = {at: self._cells("bridge").at(way, 0) for at, way in ways.items()}
            else:
                raised[terrain] = self._variants(terrain, squares)
        self._relief.lay(canvas, plot, raised)

    def _rule(self, canvas: Canvas, plot: Plot) -> None:
        """The grid suits a terrain's tile, or else the ground or water that its file stands on."""
        grounds: dict[str, list[Square]] = {}
        for terrain in Terrain:
            floor = Terrain.WATER if terrain.value in WET else Terrain.PLAIN
            bare = self._bare(plot, terrain)
            for square in plot.squares(terrain.value):
                own = square in bare or (terrain in self._tiled and terrain not in self._sheets)
                grounds.setdefault((terrain if own else floor).name, []).append(square)
        self.shading.rule(canvas, grounds)

    def _lay_bridges(self, canvas: Canvas, plot: Plot) -> None:
        for square, pile in bridge_cells(plot.land).items() if "BRIDGES" in self._tiles else ():
            if plot.area.holds(square) and terrain_at(plot.land, square) not in self._tiled:
                for part in pile:
                    canvas.lay(self._cells("BRIDGES").at(*part), square)

    def _lay_mass(self, canvas: Canvas, plot: Plot, terrain: Terrain, grid: bool) -> None:
        """A picture lies on each square, each pair and each block of four of one terrain."""
        sheet, pictures = self._cells(self._sheets[terrain]), dict[Rect, Sprite]()
        bare = self._bare(plot, terrain)
        for (x, y), shape in plot.shapes(terrain.value):
            for (width, height), quarters in _BLOCKS.items():
                if all(shape[n] == "W" and (x + n % 2, y + n // 2) not in bare for n in quarters):
                    # Offset by shape, or the same four pictures would always come together.
                    number = variant((x + 7 * width, y + 5 * height), MASS_VARIANTS)
                    left, top = 3 * (number % 4) + width - 1, 3 * (number // 4) + height - 1
                    pictures[Rect(x, y, width, height)] = sheet.at(left, top, width, height)
        fours = [at for at in pictures if at.size == (2, 2)]
        if terrain is Terrain.MOUNTAIN:
            # A massif stands alone, or small peaks would fill out its corners to a box.
            for four in fours:
                if (mask := pictures[four].mask) is None or mask.getbbox():
                    for block in _WITHIN_FOUR:
                        pictures.pop(block.moved(*four.corner), None)
        for at in sorted(pictures, key=_by_middle if terrain is Terrain.FOREST else _by_foot):
            canvas.lay(pictures[at], at.corner)
        for at in fours if grid and terrain is Terrain.FOREST else ():
            canvas.lay(self.shading.cross, at.corner, SIDE - 1 - ARM)


def _letters(terrains: Iterable[Terrain]) -> str:
    return "".join(terrain.value for terrain in terrains)


def _by_middle(at: Rect) -> tuple[int, ...]:
    """The order of trees, from back to front."""
    return at.y + at.bottom, at.x, -at.width, at.y


def _by_foot(at: Rect) -> tuple[int, ...]:
    """The order of peaks, in which a broad one hides the small."""
    return at.bottom, at.width, at.height if at.width > 1 else -at.height, at.x


def touched(old: Land, new: Land, reach: int) -> Rect | None:
    """The block of squares that may look different: round each change, and altered bridges."""
    if old == new:
        return None
    before, after = bridge_cells(old), bridge_cells(new)
    turned = [square for square in {*before, *after} if before.get(square) != after.get(square)]
    changed = [(at % COLUMNS, at // COLUMNS) for at, now in enumerate(new) if old[at] != now]
    return bounds(new, turned + changed, reach)


def bounds(land: Land, squares: Collection[Square], margin: int = 0) -> Rect:
    """The least block that holds these squares and a margin, as far as the land goes."""
    columns, rows = zip(*squares, strict=True)
    left, top = max(min(columns) - margin, 0), max(min(rows) - margin, 0)
    right = min(max(columns) + margin + 1, COLUMNS)
    bottom = min(max(rows) + margin + 1, len(land) // COLUMNS)
    return Rect(left, top, right - left, bottom - top)
