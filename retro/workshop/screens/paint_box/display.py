"""Where everything in the paint box lies, and painting all that is not a button."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from pathlib import Path

from PIL import Image

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect, Size
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tiles.names import COURT_TILES, TILES
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS, message_box, message_lines, sunken
from retro.ui.screen import DeskServices
from retro.workshop.screens.paint_box import pictures
from retro.workshop.screens.paint_box.artwork import MAIN_TILES, Artwork, main_tile
from retro.workshop.screens.paint_box.colours import COLUMNS, SWATCH, Mixer, own_colours
from retro.workshop.screens.paint_box.pictures import THUMB
from retro.workshop.screens.paint_box.pixels import CLEAR, Pixel, picture_of

EASEL = Rect(68, 60, 312, 312)
SCENE = pictures.SCENE.moved(390, 60)
REPEAT = Rect(390, 210, 240, 88)
PALETTE = Rect(390, 304, COLUMNS * SWATCH, 4 * SWATCH)
OWN = Rect(390, 381, COLUMNS * SWATCH, 2 * SWATCH)
IN_HAND = Rect(68, 413, 40, 32)
_DESK = Rect(0, 20, 640, 432)
_GROUND_ADVICE = (
    "The arrows shift the tile round, which brings its seams into the middle to be painted out."
)
_PIECE_ADVICE = (
    "The chequered colour is see-through, and rubs out.\nThe top left pixel always has it."
)
_FIGURE_ADVICE = "Rub out the ground with the chequered colour, and the game plants what is left."
_REST = 0.12
"""The battlefield is drawn again once the hand has rested so long, as that takes a moment."""


def tile_place(tile: str) -> Rect:
    gap = 4 if tile in COURT_TILES else 0
    return Rect(7 + 26 * MAIN_TILES.index(tile) + gap, 28, THUMB, THUMB)


def frame_place(number: int) -> Rect:
    return Rect(EASEL.x + 27 * number, 380, THUMB, THUMB)


def canvas_place(side: int) -> Rect:
    """For a frame of so many pixels each way."""
    length = EASEL.width // side * side
    return EASEL.middle((length, length))


@lru_cache(4)
def _chequer(size: Size) -> Sprite:
    """What stands for see-through. Its squares are too small to be taken for pixels."""
    small = Framebuffer(Mode((size[0] // 3 + 1, size[1] // 3 + 1), indexed=True))
    small.fill(small.rect, Ink.STEEL)
    small.shade(small.rect, Ink.FACE)
    return small.sprite().enlarged(3).part(Rect(0, 0, *size))


def _mark(frame: Framebuffer, rect: Rect) -> None:
    frame.outline(rect.inset(-1), Ink.YELLOW)
    frame.outline(rect.inset(-2), Ink.AMBER)


def _say(frame: Framebuffer, rect: Rect, words: str, ink: Ink) -> None:
    message_box(frame, rect, ((line, ink) for line in message_lines(rect.width, words)))


class Display:
    """Draws the artwork. Each picture is kept until what it shows has changed."""

    def __init__(self, desk: DeskServices, artwork: Artwork, mixer: Mixer) -> None:
        self._desk, self._artwork, self._mixer = desk, artwork, mixer
        self.grid = True
        self._rested = self._seen = artwork.history.now.tiles
        self._views = IdentityCache[dict[str, Image.Image]]()
        self._own = IdentityCache[list[Pixel]]()
        self._drawn = IdentityCache[Sprite]()

    @property
    def own_colours(self) -> list[Pixel]:
        artwork = self._artwork
        return self._own.get(
            lambda: own_colours(artwork.frames, artwork.can_be_clear), artwork.frames
        )

    def paint(self, frame: Framebuffer, folder: Path) -> None:
        artwork, mixer = self._artwork, self._mixer
        if (tiles := artwork.history.now.tiles) is not self._seen:
            self._seen = tiles
            self._desk.scheduler.after("scene", _REST, lambda: setattr(self, "_rested", tiles))
        if self._desk.drawing_bare:
            self._rested = tiles
        board = artwork.tile in COURT_TILES
        views = self._views.get(
            lambda: self._make_views(folder, board), self._rested, artwork.stored, board
        )
        state = artwork.history.now, artwork.tile, artwork.number, self.grid
        colour = mixer.colour, mixer.entry, mixer.recolours
        whole = self._drawn.get(lambda: self._draw(views), views, *state, *colour)
        frame.blit(whole.part(_DESK), _DESK.corner)

    def _make_views(self, folder: Path, board: bool) -> dict[str, Image.Image]:
        artwork = self._artwork
        views = {
            "scene": pictures.scene(self._desk.home, folder, artwork.unsaved_art(), board),
            "thumbnails": pictures.every_tile(artwork),
        }
        grounds = ("SQUARE",) if board else ("PLAIN", "FOREST", "WATER")
        tiles = [picture_of(artwork.frames_of(ground)) for ground in grounds]
        for ground, tile in zip(grounds, tiles, strict=True):
            views[ground] = Image.alpha_composite(tiles[0], tile)
        return {name: pictures.indexed(view) for name, view in views.items()}

    def _draw(self, views: dict[str, Image.Image]) -> Sprite:
        artwork, mixer, own = self._artwork, self._mixer, self.own_colours
        family = artwork.family
        exact = {
            "frames": picture_of(artwork.frames),
            "family": pictures.thumbnails([artwork.frames_of(tile)[n] for tile, n in family]),
            "colours": pictures.row_of([mixer.colour, *artwork.palette, *own]),
        }
        sprites = pictures.on_one_screen(exact, views)
        frame = Framebuffer(DOS.mode)
        DOS.panel(frame, _DESK)
        frames = sprites["frames"].frames(len(artwork.frames))
        self._paint_tiles(frame, sprites["thumbnails"])
        self._paint_canvas(frame, frames[artwork.number])
        DOS.framed(frame, sprites["scene"], SCENE.corner)
        grounds = [sprites[name] for name in views if name in MAIN_TILES]
        grounds = grounds[:1] if TILES[artwork.tile].planted else grounds
        repeated = self._repeated(frames, grounds)
        DOS.framed(frame, repeated, REPEAT.middle(repeated.size).corner)
        if len(family) > 1:
            self._paint_frames(frame, sprites["family"].frames(len(family)), grounds[0])
        else:
            advice = _PIECE_ADVICE if artwork.can_be_clear else _GROUND_ADVICE
            advice = _FIGURE_ADVICE if TILES[artwork.tile].planted else advice
            _say(frame, Rect(EASEL.x, 380, EASEL.width, 24), advice, Ink.LIGHT)
        self._paint_colours(frame, sprites["colours"].frames(exact["colours"].width))
        return frame.sprite()

    def _paint_tiles(self, frame: Framebuffer, thumbnails: Sprite) -> None:
        unsaved = {*map(main_tile, self._artwork.unsaved)}
        for tile, small in zip(MAIN_TILES, thumbnails.frames(len(MAIN_TILES)), strict=True):
            place = tile_place(tile)
            frame.blit(small, place.corner)
            frame.outline(place.inset(-1), Ink.BLACK)
            if tile in unsaved:
                frame.text(FONT, (place.right - 9, place.y - 2), "*", Ink.YELLOW, shadow=Ink.BLACK)
        _mark(frame, tile_place(main_tile(self._artwork.tile)))

    def _paint_canvas(self, frame: Framebuffer, picture: Sprite) -> None:
        place = canvas_place(picture.size[0])
        side = place.width // picture.size[0]
        DOS.well(frame, EASEL)
        if self._artwork.see_through:
            frame.blit(_chequer(place.size), place.corner)
        frame.blit(picture.enlarged(side), place.corner)
        if self.grid:
            for along in range(side, place.width, side):
                ink = Ink.BLACK if along == place.width // 2 else Ink.SHADOW
                frame.shade(Rect(place.x + along, place.y, 1, place.height), ink)
                frame.shade(Rect(place.x, place.y + along, place.width, 1), ink)

    def _repeated(self, frames: Sequence[Sprite], grounds: Sequence[Sprite]) -> Sprite:
        """Terrain is laid edge to edge. A piece stands on one ground after another."""
        side = frames[0].size[0]
        columns, rows = REPEAT.width // side, REPEAT.height // side
        frame = Framebuffer(Mode((columns * side, rows * side), indexed=True))
        for column, row in product(range(columns), range(rows)):
            ground = grounds[row % len(grounds)]
            for x, y in product(range(0, side, ground.size[0]), repeat=2):
                frame.blit(ground, (column * side + x, row * side + y))
            if not self._artwork.see_through or (column + row) % 2 == 0:
                frame.blit(frames[column % len(frames)], (column * side, row * side))
        return frame.sprite()

    def _paint_frames(self, frame: Framebuffer, frames: Sequence[Sprite], ground: Sprite) -> None:
        artwork = self._artwork
        for number, picture in enumerate(frames):
            place = frame_place(number)
            frame.outline(place.inset(-1), Ink.BLACK)
            frame.blit(ground, place.corner)
            frame.blit(picture, place.corner)
        _mark(frame, frame_place(artwork.family.index((artwork.tile, artwork.number))))

    def _paint_colours(self, frame: Framebuffer, dots: Sequence[Sprite]) -> None:
        artwork, mixer, own = self._artwork, self._mixer, self.own_colours

        def swatch(rect: Rect, dot: Sprite) -> None:
            if dot.mask and not dot.mask.getbbox():
                frame.blit(_chequer(rect.size), rect.corner)
            frame.blit(dot.enlarged(rect.width).part(Rect(0, 0, *rect.size)), rect.corner)

        sunken(frame, IN_HAND)
        swatch(IN_HAND, dots[0])
        own_chosen = own.index(mixer.colour) if mixer.colour in own else None
        for rect, shown, chosen in (
            (PALETTE, dots[1 : 1 + len(artwork.palette)], mixer.entry),
            (OWN, dots[1 + len(artwork.palette) :], own_chosen),
        ):
            DOS.well(frame, rect)
            for number, dot in enumerate(shown):
                row, column = divmod(number, COLUMNS)
                place = Rect(rect.x + SWATCH * column, rect.y + SWATCH * row, SWATCH, SWATCH)
                swatch(place, dot)
                frame.bevel(place, Ink.COAL, Ink.BLACK)
                if number == chosen:
                    frame.outline(place, Ink.WHITE)
                    frame.outline(place.inset(1), Ink.BLACK)
        frame.text(NARROW, (OWN.x, OWN.y - 13), f"Colours in {artwork.tile}", Ink.LIGHT)
        if mixer.colour == CLEAR:
            words, ink = "See-through rubs out", Ink.LIGHT
        elif mixer.recolours:
            words, ink = "Sliding changes this colour all over the tile", Ink.YELLOW
        elif mixer.entry is not None:
            words, ink = "Sliding changes this colour of the palette", Ink.LIGHT
        else:
            words, ink = "Sliding mixes a new colour", Ink.LIGHT
        _say(frame, Rect(282, IN_HAND.y, 98, IN_HAND.height), words, ink)
