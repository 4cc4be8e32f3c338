"""Woods, crags, houses and bridges that the game shapes from a set's own tiles."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from math import hypot

from PIL import Image, ImageChops

from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.tanks.rules.land import Square, Terrain
from retro.tanks.screens.field.bridges import bridge_cells
from retro.tanks.screens.field.canvas import Canvas, Cells, covered
from retro.tanks.screens.field.corners import CORNERS, INSIDE_CELL, Plot
from retro.tanks.screens.field.shading import Shading
from retro.tiles.active import Tiles
from retro.tiles.banks import DEPTHS
from retro.tiles.names import HALF, SIDE
from retro.tiles.relief import TONES
from retro.tiles.stencils import Tone, stencil, where

_LOW_TO_HIGH = (Terrain.RUBBLE, Terrain.BUILDING, Terrain.MOUNTAIN, Terrain.FOREST, Terrain.BRIDGE)
_FRINGE = ((27, 19), (16, 23))
"""How far from a heart's middle each pixel of a dither shows the ground as it was painted."""
_INSETS = 4, -1, 3, 0
"""From the outline of its north, south, west and east side."""
_ALL_INSIDE = Image.new("L", (SIDE, SIDE), Tone.INSIDE)


@cache
def _glade(dx: int, dy: int) -> Image.Image:
    """The dithered fringe that rounds off a heart, on a square so far from it."""
    across, down = HALF - 0.5 - dx * SIDE, HALF - 0.5 - dy * SIDE
    dots = bytes(
        hypot(x - across, y - down) < _FRINGE[y % 2][x % 2]
        for y, x in product(range(SIDE), repeat=2)
    )
    return Image.frombytes("1", (SIDE, SIDE), dots, "raw", "1;8")


@cache
def _patches() -> Cells:
    """The shade under a wood or a range, which reaches farther to the south and the east."""
    greys = (
        DEPTHS * side + d
        for side, inset in enumerate(_INSETS)
        for d in range(DEPTHS // 2 + inset, DEPTHS)
    )
    mask = where(stencil("DEPTHS"), greys)
    return Cells(Sprite(mask, mask))


def _has_figure(tile: Sprite) -> bool:
    return tile.mask is None or tile.mask.getbbox() is not None


class _Stencil:
    """A terrain's outlines: their greys, and the same in the terrain's tones."""

    def __init__(self, tiles: Tiles, terrain: Terrain) -> None:
        greys = tiles[f"{terrain.word} stencil"].pixels
        frames = tiles[f"{terrain.word} tones"].frames(len(TONES))
        self.tones = {tone: frame.pixels for tone, frame in zip(TONES, frames, strict=True)}
        self.level = ImageChops.offset(self.tones[Tone.INSIDE], HALF)
        """For a corner that is all inside."""
        self.greys = Cells(Sprite(greys))
        whole = Rect(0, 0, self.greys.columns, self.greys.rows)
        pixels, counts = Image.new("P", greys.size), greys.histogram()
        shift = 0 if terrain is Terrain.BRIDGE else HALF  # the others' cells lie on corners
        for tone in TONES[1:]:
            if counts[tone]:
                tile = ImageChops.offset(self.tones[tone], shift)
                pixels.paste(covered(whole, tile).image, mask=where(greys, [tone]))
        self.toned = Cells(Sprite(pixels, where(greys, TONES[1:])))
        self.masks = cache(lambda tone: Cells(Sprite(where(greys, [tone]))))


class ReliefArt:
    """Lays the stencils of one tile set. retro/tiles/relief.py chooses and colours them."""

    def __init__(self, tiles: Tiles, shading: Shading) -> None:
        self._tiles, self._shading = tiles, shading
        self._stencil = cache(lambda terrain: _Stencil(tiles, terrain))

    def lay(
        self, canvas: Canvas, plot: Plot, raised: Mapping[Terrain, Mapping[Square, Sprite]]
    ) -> None:
        """`raised` has each terrain's tiles in the plot and beside it, masked to their figures."""
        figures, hearts = dict[Square, Sprite](), dict[Square, Sprite]()
        for terrain in _LOW_TO_HIGH:
            if not (tiles := raised.get(terrain)):
                continue
            standing = {at: tile for at, tile in tiles.items() if _has_figure(tile)}
            textures = {at: tile for at, tile in tiles.items() if at not in standing}
            deep = plot.hearts(terrain.value)
            if terrain is Terrain.BRIDGE:
                self._lay_bridges(canvas, plot, textures)
            elif f"{terrain.word} stencil" in self._tiles:
                self._lay_mass(canvas, plot, terrain, textures, deep)
                self._lay_glades(canvas, terrain, standing, deep)
            figures |= standing
            hearts |= {at: tiles[at] for at in deep & tiles.keys()}
        self._shading.cast(canvas, figures)
        for square, figure in figures.items():
            canvas.lay(figure, square)
        for square, tile in hearts.items():
            canvas.put(tile.pixels, square)

    def lay_floors(self, canvas: Canvas, plot: Plot, terrains: Iterable[Terrain]) -> None:
        """What scenery stands on: a yard, or else shade round a floor of its own."""
        shade, floors = Canvas(plot.area, "1"), list[tuple[Sprite, Square]]()
        for terrain in terrains:
            if f"{terrain.word} stencil" in self._tiles:
                yard = self._stencil(terrain).toned
                floors += ((yard.at(*cell), at) for at, cell in plot.outline(terrain.value))
                continue
            floor = self._tiles[f"{terrain.word} floor"].enlarged(SIDE)
            for corner, cell in plot.outline(terrain.value):
                if cell == INSIDE_CELL:
                    floors.append((floor, corner))
                else:
                    shade.lay(_patches().at(*cell), corner, HALF)
        self._shading.darken(canvas.image, shade.image)
        for picture, corner in floors:
            canvas.lay(picture, corner, HALF)

    def _lay_mass(
        self,
        canvas: Canvas,
        plot: Plot,
        terrain: Terrain,
        textures: Mapping[Square, Sprite],
        hearts: set[Square],
    ) -> None:
        stencil, greys = self._stencil(terrain), Canvas(plot.area, "L")
        # The stencil's peak or trees for these corners would lie partly on a heart.
        level = {(x + dx, y + dy) for x, y in hearts for dx, dy in CORNERS}
        for corner, cell in plot.outline(terrain.value):
            if corner in level:
                greys.put(_ALL_INSIDE, corner, HALF)
                canvas.put(stencil.level, corner, HALF)
            else:
                greys.put(stencil.greys.at(*cell).pixels, corner, HALF)
                canvas.lay(stencil.toned.at(*cell), corner, HALF)
        self._shading.darken(canvas.image, where(greys.image, [Tone.SHADOW]))
        if textures:
            inside = covered(plot.area, stencil.tones[Tone.INSIDE])
            for square, tile in textures.items():
                inside.put(tile.pixels, square)
            canvas.image.paste(inside.image, mask=where(greys.image, [Tone.INSIDE]))

    def _lay_glades(
        self, canvas: Canvas, terrain: Terrain, figures: Iterable[Square], hearts: set[Square]
    ) -> None:
        """A heart shows the ground as it was painted, so its neighbours' floor fades into that."""
        painted = self._stencil(terrain).tones[Tone.OUTSIDE]
        for x, y in {*figures} - hearts:
            for dx, dy in product((-1, 0, 1), repeat=2):
                if (x - dx, y - dy) in hearts:
                    canvas.lay(Sprite(painted, _glade(dx, dy)), (x, y))

    def _lay_bridges(self, canvas: Canvas, plot: Plot, decks: Mapping[Square, Sprite]) -> None:
        """A square's cells lie over one another, and each shades those below."""
        stencil = self._stencil(Terrain.BRIDGE)
        shadows, insides = stencil.masks(Tone.SHADOW), stencil.masks(Tone.INSIDE)
        for square, pile in bridge_cells(plot.land).items():
            if not plot.area.holds(square):
                continue
            picture = canvas.cut(square)
            for cell in pile:
                self._shading.darken(picture, shadows.at(*cell).pixels)
                toned = stencil.toned.at(*cell)
                picture.paste(toned.pixels, mask=toned.mask)
                if square in decks:
                    picture.paste(decks[square].pixels, mask=insides.at(*cell).pixels)
            canvas.put(picture, square)
