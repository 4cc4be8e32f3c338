"""How a terrain's tiles stand out of the plain: the outline that they get, and its shades.

A tile is a texture, which fills the outline, or a figure, which stands on the plain or a yard.
"""

from collections import Counter
from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from retro.formats.gif import index_colours
from retro.machine.palette import RGB
from retro.machine.sprites import Art
from retro.tiles.colours import average, mixed
from retro.tiles.names import SIDE
from retro.tiles.stencils import Tone, stencil, where

_SIZE = SIDE, SIDE
_BORDER = [at for at in range(SIDE * SIDE) if {*divmod(at, SIDE)} & {0, SIDE - 1}]
_TINTS = {
    Tone.BRIGHT: ((255, 255, 208), 0.38),
    Tone.LIGHT: ((255, 255, 192), 0.18),
    Tone.DIM: ((8, 8, 40), 0.2),
    Tone.DARK: ((8, 8, 40), 0.42),
    Tone.LINE: ((8, 8, 24), 0.68),
    Tone.WALL: ((248, 236, 208), 0.85),
    Tone.EARTH: ((184, 156, 104), 0.85),
}
TONES = (Tone.OUTSIDE, Tone.INSIDE, *_TINTS)
"""The order of `Relief.tones`. The first is what lies behind the tile, as it was painted."""
_PATCH = "SCREE"
_TEXTURE_STENCILS = {
    "FOREST": "CANOPY",
    "MOUNTAIN": "CRAGS",
    "RUBBLE": _PATCH,
    "BRIDGE": "SPANS",
}
RAISED = ("FOREST", "MOUNTAIN", "BUILDING", "RUBBLE", "BRIDGE")
_YARDS = {"BUILDING": (176, 140, 96), "RUBBLE": (112, 88, 72)}
"""A tint for the plain round such a figure. Trees and rocks get none: ours would vie with them."""
_BUILT = ("BUILDING", "BRIDGE")
_BLANK_CONTRAST = 14
"""The spread of colour below which a bridge is a mere deck, which rails cannot spoil."""
_EVEN = 40
"""The most by which a texture's middle differs in colour from the whole of it."""
_TINTED_COLOURS = 4


class Relief(NamedTuple):
    """What the game adds to one terrain."""

    stencil: str
    tones: Art
    """A tile for each of `TONES`, side by side."""


def figure_in(terrain: str, tile: Image.Image, ground: Image.Image, shape: str) -> Image.Image:
    """A mask of what stands up in a tile, which is empty for a texture. Both are in RGB.

    `shape` is the terrain's stencil, which its first tile chose.
    """
    if terrain != "BRIDGE" and _lies_on(tile, ground):
        return _filled(_unlike(tile, ground))
    has_shape = terrain not in _BUILT or shape == _TEXTURE_STENCILS["BRIDGE"]
    if has_shape and _is_texture(terrain, tile):
        return Image.new("1", _SIZE, 0)
    if terrain == "BRIDGE":
        return _unlike(tile, ground)
    backdrop = _backdrop(tile)
    if terrain not in _BUILT and _lies_on(tile, backdrop):
        return _filled(_unlike(tile, backdrop))
    return Image.new("1", _SIZE, 1)


def relief_of(terrain: str, tile: Image.Image, ground: Image.Image) -> Relief | None:
    """None for a tree or a rock on the plain, and for a building that fills its square."""
    if terrain != "BRIDGE" and _lies_on(tile, ground):
        return yard_of(terrain, ground)
    if terrain == "BUILDING":
        return None
    if _is_texture(terrain, tile):
        name, behind, floor = _TEXTURE_STENCILS[terrain], tile, tile
    else:
        name = "LANES" if terrain == "BRIDGE" else _PATCH
        behind = floor = _backdrop(tile)
    return Relief(name, _tones(behind, floor, stencil(name).histogram()))


def yard_of(terrain: str, ground: Image.Image) -> Relief | None:
    if terrain not in _YARDS:
        return None
    floor = Image.new("RGB", _SIZE, mixed(average(ground), _YARDS[terrain], 0.75))
    return Relief(_PATCH, _tones(ground, floor, stencil(_PATCH).histogram()))


def _tones(behind: Image.Image, floor: Image.Image, needed: Sequence[int]) -> Art:
    """Each colour takes a palette entry, so few are tinted, and only in the tones needed."""
    row = Image.new("RGB", (SIDE * len(TONES), SIDE))
    few = floor.quantize(_TINTED_COLOURS).convert("RGB")
    for number, tone in enumerate(TONES):
        picture = behind if tone is Tone.OUTSIDE else floor
        if tone in _TINTS and needed[tone]:
            tint, part = _TINTS[tone]
            picture = Image.blend(few, Image.new("RGB", _SIZE, tint), part)
        row.paste(picture, (SIDE * number, 0))
    return Art(index_colours(row, 256))


def _is_texture(terrain: str, tile: Image.Image) -> bool:
    if terrain == "BRIDGE":
        return max(ImageStat.Stat(tile).stddev) < _BLANK_CONTRAST
    middle = tile.crop((6, 6, SIDE - 6, SIDE - 6))
    backdrop = _backdrop(tile)
    spots = _unlike(middle, backdrop.crop((0, 0, *middle.size))).histogram()[0]
    if _lies_on(tile, backdrop) and spots < middle.width * middle.height / 2:
        return False
    return dist(average(middle), average(tile)) < _EVEN


def colour_of(tile: Image.Image, ground: Image.Image) -> RGB:
    """What a tile looks like from afar. For a figure on the plain, that is the figure."""
    if not _lies_on(tile, ground):
        return average(tile)
    figure = _unlike(tile, ground)
    red, green, blue = ImageStat.Stat(tile, figure if figure.getbbox() else None).median
    return red, green, blue


def _backdrop(tile: Image.Image) -> Image.Image:
    """A tile in the commonest colour of this one's border."""
    levels = tile.tobytes()
    colours = Counter(levels[3 * at : 3 * at + 3] for at in _BORDER)
    return Image.new("RGB", _SIZE, tuple(colours.most_common(1)[0][0]))


def _unlike(tile: Image.Image, ground: Image.Image) -> Image.Image:
    red, green, blue = ImageChops.difference(tile, ground).split()
    return where(ImageChops.lighter(red, ImageChops.lighter(green, blue)), range(1, 256))


def _lies_on(tile: Image.Image, ground: Image.Image) -> bool:
    """Whether half of its border shows the ground."""
    differs = _unlike(tile, ground).tobytes("raw", "L")
    return 2 * sum(not differs[at] for at in _BORDER) >= len(_BORDER)


def _filled(figure: Image.Image) -> Image.Image:
    """With whatever it encloses, since a tree may have the very green of the grass."""
    solid = bytearray(b"\xff" * SIDE * SIDE)
    differs, edge = figure.tobytes("raw", "L"), [*_BORDER]
    for at in edge:
        if 0 <= at < len(solid) and solid[at] and not differs[at]:
            solid[at] = 0
            edge += at - 1, at + 1, at - SIDE, at + SIDE
    return Image.frombytes("1", _SIZE, bytes(solid), "raw", "1;8")
