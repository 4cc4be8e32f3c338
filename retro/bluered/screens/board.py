"""Drawing the board and its figures."""

from collections.abc import Mapping

from PIL import Image

from retro.bluered.rules import SIZE, SQUARES, Piece, Side, Square
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import RGB
from retro.machine.sprites import Sprite
from retro.tiles.active import Tiles

SIDE = 44
BOARD = Rect(16, 44, SIZE * SIDE, SIZE * SIDE)
COLOUR: Mapping[Side, RGB] = {"blue": (0, 48, 208), "red": (200, 0, 0)}


def figure(tiles: Tiles, piece: Piece) -> Sprite:
    return tiles[piece.side[0].upper() + piece.rank.name]


def square_rect(square: Square) -> Rect:
    return Rect(BOARD.x + square[0] * SIDE, BOARD.y + square[1] * SIDE, SIDE, SIDE)


def draw_board(tiles: Tiles, pieces: Mapping[Square, Piece]) -> Sprite:
    frame = Framebuffer(Mode(BOARD.size, indexed=False))
    for x, y in SQUARES:
        frame.blit(tiles["SQUARE"], (x * SIDE, y * SIDE))
        if piece := pieces.get((x, y)):
            if shadow := tiles.get(f"{piece.side[0].upper()}{piece.rank.name} shadow"):
                frame.blit(shadow, (x * SIDE, y * SIDE))
            frame.blit(figure(tiles, piece), (x * SIDE, y * SIDE))
    return frame.sprite()


def edge_on(sprite: Sprite, width: int) -> Sprite:
    """A figure part way through turning round."""
    size = width, sprite.size[1]
    pixels = sprite.pixels.resize(size, Image.Resampling.NEAREST)
    return Sprite(pixels, sprite.mask and sprite.mask.resize(size))
