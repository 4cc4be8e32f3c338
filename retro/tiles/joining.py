"""What the game makes of a set's files as it loads them, so that a few tiles are a landscape.

Beside the files, which are named in capitals, a loaded set may then have:

- "banks", from banks.py;
- "forest" and so on: a terrain's variants in a row, each masked to what stands up in it;
- "bridge": likewise, one running across and one running down;
- "forest stencil" and "forest tones" and so on, from relief.py;
- "forest floor" and "forest scenery" and so on, from scenery.py. Scenery that keeps to the seams
  is "forest fringe" instead;
- "BKING shadow" and so on, for a piece that is the set's own: the shipped ones have theirs;
- "shades" and "edges": the colours that the grid, shadows and banks put into the palette;
- "forest patch" and so on, if PATCHES suits that terrain;
- "forest dot" and so on, always: the pixel that stands for it on a small map.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist

from PIL import Image

from retro.machine.geometry import Rect
from retro.machine.palette import RGB
from retro.machine.sprites import Art, Sprite
from retro.tiles import banks
from retro.tiles.colours import SHADOW, average, counted_colours, in_one_palette, line_for, swatches
from retro.tiles.figures import on_plain
from retro.tiles.names import (
    BRIDGE_WAYS,
    GROUND_TILES,
    PAINTS,
    PIECES,
    PLANTED,
    POND,
    SHEETS,
    SIDE,
    TERRAINS,
    VARIANTS,
)
from retro.tiles.relief import RAISED, colour_of, figure_in, relief_of, yard_of
from retro.tiles.scenery import scenery_of
from retro.tiles.set_art import SetArt
from retro.tiles.stencils import stencil

_SHADED_COLOURS = 3
"""So many of a tile's commonest colours get shades of their own for the grid and for shadows."""


def tile_in(name: str, file: Art) -> Art | None:
    """The tile that one of a terrain's `PAINTS` gives: its first, or a pond's middle."""
    return banks.pond_water(file) if name == POND else Art(file.image.crop((0, 0, SIDE, SIDE)))


def _main_tile(art: SetArt, terrain: str) -> Art:
    """A set that has only variants of a terrain, or only a pond, has repainted it with those."""
    tiles = (tile_in(name, art.files[name]) for name in PAINTS[terrain] if name in art.painted)
    return next(filter(None, tiles), art.files[terrain])


def battlefield_sprites(art: SetArt) -> tuple[dict[str, Sprite], str]:
    """Sprites for the 256-colour screen, and a warning if they have too many colours for it."""
    arts = art.files | {terrain: _main_tile(art, terrain) for terrain in TERRAINS}
    plain, made = arts["PLAIN"].image.convert("RGB"), dict[str, Art]()
    shapes = dict.fromkeys(RAISED, "")
    for terrain in RAISED:
        files = {name: arts[name] for name in PAINTS[terrain] if name in arts}
        if terrain in PLANTED:
            arts |= {name: on_plain(file, plain) for name, file in files.items()}
        if not art.joining or SHEETS[terrain] in arts:
            continue
        word = terrain.lower()
        if scenery := scenery_of(terrain, files.values(), plain):
            made[f"{word} scenery" if scenery.everywhere else f"{word} fringe"] = scenery.sheet
            made[f"{word} floor"] = swatches([scenery.floor])
            relief = yard_of(terrain, plain)
        else:
            relief = relief_of(terrain, arts[terrain].image.convert("RGB"), plain)
        if relief:
            made[f"{word} tones"], shapes[terrain] = relief.tones, relief.stencil
    made |= {name: swatches(each) for name, each in _shades(arts, art).items() if each}
    yielding = (GROUND_TILES.keys() - art.painted) | made.keys()
    sprites, warning = in_one_palette(arts | made, yielding)
    if art.joining:
        sprites |= {f"{name} shadow": sprites[name] for name in PIECES & art.painted}
        sprites |= _landscape(sprites, art.suits, shapes)
    return sprites, warning


def _shades(arts: Mapping[str, Art], art: SetArt) -> dict[str, list[RGB]]:
    """The colours that the game will want, which are in no file."""
    shades: dict[str, list[RGB]] = {"shades": []}
    for terrain in TERRAINS:
        tile = arts[terrain]
        if SHEETS[terrain] not in arts:
            falling = [line_for(tile.image), *([] if terrain in RAISED else [SHADOW])]
            for colour, _ in counted_colours(tile).most_common(_SHADED_COLOURS):
                shades["shades"] += [shade.on(colour) for shade in falling]
                if terrain == "PLAIN":  # the grid crosses the shade round a wood
                    shades["shades"].append(falling[0].on(SHADOW.on(colour)))
        if terrain not in art.suits.get("OVERVIEW", ()):
            picture, plain = (each.image.convert("RGB") for each in (tile, arts["PLAIN"]))
            dot = colour_of(picture, plain) if terrain in RAISED else average(picture)
            shades[f"{terrain.lower()} dot"] = [dot]
    if art.joining and not arts.keys() & {"SHORE", POND}:
        plain, water = (arts.get(SHEETS[name], arts[name]).image for name in ("PLAIN", "WATER"))
        shades["edges"] = banks.edge_colours(average(plain), average(water))
    return shades


def _landscape(
    sprites: Mapping[str, Sprite], suits: Mapping[str, Sequence[str]], shapes: Mapping[str, str]
) -> dict[str, Sprite]:
    made = {f"{terrain.lower()} patch": sprites["PATCHES"] for terrain in suits.get("PATCHES", ())}
    for terrain in suits.get("OVERVIEW", ()):
        swatch = sprites["OVERVIEW"].frames(len(TERRAINS))[TERRAINS.index(terrain)]
        made[f"{terrain.lower()} dot"] = swatch.part(Rect(0, 0, *swatch.size).middle((1, 1)))
    made |= {f"{name.lower()} stencil": Sprite(stencil(s)) for name, s in shapes.items() if s}
    if "edges" in sprites:
        made["banks"] = banks.coloured_banks(sprites["edges"])
    elif "SHORE" not in sprites:
        made["banks"] = banks.pond_banks(sprites[POND])
    for terrain, name in VARIANTS.items():
        if SHEETS[terrain] not in sprites:
            more = sprites[name].frames(sprites[name].size[0] // SIDE) if name in sprites else []
            distinct = {each.pixels.tobytes(): each for each in (sprites[terrain], *more)}
            tiles = [*distinct.values()]
            if terrain in shapes and f"{terrain.lower()} floor" not in sprites:
                tiles = [_standing(terrain, t, sprites["PLAIN"], shapes[terrain]) for t in tiles]
            made[terrain.lower()] = _side_by_side(tiles)
    if "BRIDGES" not in sprites:
        made["bridge"] = _bridges(sprites, shapes["BRIDGE"])
    return made


def _standing(terrain: str, tile: Sprite, ground: Sprite, shape: str) -> Sprite:
    return tile._replace(mask=figure_in(terrain, tile.rgb(), ground.rgb(), shape))


def _side_by_side(tiles: Sequence[Sprite]) -> Sprite:
    size = SIDE * len(tiles), SIDE
    pixels, mask = Image.new("P", size), Image.new("1", size)
    for number, tile in enumerate(tiles):
        pixels.paste(tile.pixels, (number * SIDE, 0))
        mask.paste(tile.mask or 1, (number * SIDE, 0, (number + 1) * SIDE, SIDE))
    return Sprite(pixels, mask, tiles[0].palette)


def _bridges(sprites: Mapping[str, Sprite], shape: str) -> Sprite:
    """A way that has no picture of its own takes BRIDGE's, turned if need be."""
    water, main = sprites["WATER"], sprites["BRIDGE"]
    ways = [sprites.get(name) for name in BRIDGE_WAYS]
    uses = [number for number, way in enumerate(ways) if way and way.pixels == main.pixels]
    own = uses[0] if uses else 0 if _runs_across(main.rgb(), average(water.rgb())) else 1
    cells = []
    for number, way in enumerate(ways):
        pixels, mask, palette = _standing("BRIDGE", way or main, water, shape)
        turn = 0 if way or number == own else 90
        cells.append(Sprite(pixels.rotate(turn), mask and mask.rotate(turn), palette))
    return _side_by_side(cells)


def _runs_across(bridge: Image.Image, water: RGB) -> bool:
    """Water shows at a bridge's flanks. Failing that, its planks lie across the way."""

    def dryness(picture: Image.Image) -> float:
        return min(dist(average(picture.crop((0, y, SIDE, y + 1))), water) for y in (0, SIDE - 1))

    def joints(picture: Image.Image) -> int:
        columns = picture.crop((0, 6, SIDE, 18)).convert("L").reduce((1, 12)).tobytes()
        return sum(abs(a - b) for a, b in pairwise(columns))

    turned = bridge.rotate(90)
    if abs(difference := dryness(turned) - dryness(bridge)) > 40:
        return difference > 0
    return joints(bridge) > joints(turned)
