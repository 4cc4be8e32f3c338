"""The paint box's pictures, which have to share the screen's 256 colours."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path

from PIL import Image

from retro.bluered.rules import SIDES, Piece, Rank
from retro.bluered.screens.board import draw_board
from retro.formats.gif import index_colours
from retro.machine.geometry import Rect
from retro.machine.palette import ART_COLOURS, VGA, Ink
from retro.machine.sprites import Art, Sprite, share_palette
from retro.storage.home import Home
from retro.tanks.screens.field.sample import sample_field
from retro.tiles.names import BATTLE_TILES, COURT_TILES
from retro.tiles.tileset import joined, read_set
from retro.workshop.screens.paint_box.artwork import MAIN_TILES, Artwork
from retro.workshop.screens.paint_box.pixels import Frame, Pixel, picture_of

SCENE = Rect(0, 0, 240, 144)
THUMB = 24
_LEAST_ROOM = 16
_FIGURES = {
    (column + row, 2 * row): Piece(side, rank)
    for row, side in enumerate(SIDES)
    for column, rank in enumerate(Rank)
}


def scene(home: Home, folder: Path, unsaved: Mapping[str, Art], board: bool) -> Image.Image:
    """A corner of a battle or a board, as the game would draw it with these tiles saved."""
    art = read_set(home, folder, COURT_TILES if board else BATTLE_TILES, unsaved)[0]
    tiles = joined(art, indexed=not board)[0]
    drawn = draw_board(tiles, _FIGURES) if board else sample_field(tiles, SCENE)
    return drawn.part(SCENE).rgb()


def thumbnails(frames: Sequence[Frame]) -> Image.Image:
    """Side by side, and all of one size."""
    strip = Image.new("RGBA", (THUMB * len(frames), THUMB))
    for number, frame in enumerate(frames):
        small = picture_of([frame]).resize((THUMB, THUMB), Image.Resampling.NEAREST)
        strip.paste(small, (THUMB * number, 0))
    return strip


def every_tile(artwork: Artwork) -> Image.Image:
    """The first frame of each, on its ground."""
    grounds = ["SQUARE" if tile in COURT_TILES else "PLAIN" for tile in MAIN_TILES]
    layers = ([artwork.frames_of(tile)[0] for tile in layer] for layer in (grounds, MAIN_TILES))
    return Image.alpha_composite(*map(thumbnails, layers))


def row_of(colours: Iterable[Pixel]) -> Image.Image:
    levels = bytes(chain.from_iterable(colours))
    return Image.frombytes("RGBA", (len(levels) // 4, 1), levels)


def indexed(picture: Image.Image) -> Image.Image:
    return index_colours(picture.convert("RGB").point(VGA), 256)


def on_one_screen(
    exact: Mapping[str, Image.Image], rest: Mapping[str, Image.Image]
) -> dict[str, Sprite]:
    """`exact` are in RGBA, and keep their colours. `rest` are `indexed`, and share what is left."""
    arts = {name: Art(indexed(picture)) for name, picture in exact.items()}
    kept = {ink.rgb for ink in Ink}.union(*(art.entries().values() for art in arts.values()))
    entries = {name: Art(picture).entries() for name, picture in rest.items()}
    others = sorted(set().union(*(each.values() for each in entries.values())) - kept)
    room = max(ART_COLOURS + len(Ink) - len(kept), _LEAST_ROOM)
    nearest = {}
    if len(others) > room:
        row = row_of((*colour, 255) for colour in others).convert("RGB")
        levels = index_colours(row, room).convert("RGB").tobytes()
        nearest = {colour: levels[3 * n : 3 * n + 3] for n, colour in enumerate(others)}
    for name, picture in rest.items():
        own = (entries[name].get(number, (0, 0, 0)) for number in range(256))
        arts[name] = Art(picture.copy())
        arts[name].image.putpalette(b"".join(nearest.get(each, bytes(each)) for each in own))
    sprites = share_palette(arts)[0]
    masks = {name: picture.getchannel("A").convert("1") for name, picture in exact.items()}
    return {name: sprite._replace(mask=masks.get(name)) for name, sprite in sprites.items()}
