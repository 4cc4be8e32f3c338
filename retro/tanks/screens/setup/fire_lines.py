"""The lines of fire on a square, as far as the side that is setting up may see them."""

from itertools import takewhile
from typing import NamedTuple

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point
from retro.machine.palette import Ink
from retro.tanks.rules.land import (
    AFTER_SHOT,
    DIRECTIONS,
    ENEMY,
    HOME_ROWS,
    Direction,
    Square,
    Terrain,
    ray,
    terrain_at,
)
from retro.tanks.rules.setup import Setup
from retro.tanks.screens.field.drawing import SIDE, brackets, piece_sprite, square_rect
from retro.tiles.active import Tiles


class FireLine(NamedTuple):
    """The squares in one direction from which a target can be shot, nearest first."""

    direction: Direction
    clear: list[Square]
    """From these, one shell hits."""
    covered: list[Square]
    """The first building, bridge or piece in the way, and the squares behind it."""


def fire_lines(setup: Setup, target: Square) -> list[FireLine]:
    """Each ends at a mountain, the edge, or the enemy's region, which is not looked at."""
    land, hidden = setup.land, HOME_ROWS[ENEMY[setup.side]]

    def passes(square: Square) -> bool:
        return square[1] not in hidden and terrain_at(land, square) is not Terrain.MOUNTAIN

    def is_clear(square: Square) -> bool:
        return square not in setup.pieces and terrain_at(land, square) not in AFTER_SHOT

    lines = []
    for direction in DIRECTIONS:
        if squares := list(takewhile(passes, ray(land, target, direction))):
            clear = list(takewhile(is_clear, squares))
            lines.append(FireLine(direction, clear, squares[len(clear) :]))
    return lines


def fire_words(setup: Setup, target: Square) -> str:
    if count := len(fire_lines(setup, target)):
        return f"It can be shot from {count} of 8 sides.\nDashed: behind cover."
    return "Nothing can shoot that square."


def paint_fire_lines(
    frame: Framebuffer, tiles: Tiles, setup: Setup, target: Square, top_row: int
) -> None:
    def edge(square: Square, way: Direction) -> Point:
        x, y = square_rect(square, top_row).centre
        return x + way.dx * (SIDE // 2 - 1), y + way.dy * (SIDE // 2 - 1)

    for way, clear, covered in fire_lines(setup, target):
        for squares, colour, dash in ((clear, Ink.RED, 0), (covered[1:], Ink.YELLOW, 4)):
            if squares:
                ends = edge(squares[0], way.turned(4)), edge(squares[-1], way)
                frame.line(ends, Ink.BLACK, 4, dash)
                frame.line(ends, colour, 2, dash)
        for square in setup.pieces.keys() & covered:
            corner = square_rect(square, top_row).corner
            frame.blit(piece_sprite(tiles, setup.pieces[square]), corner)
    brackets(frame, square_rect(target, top_row), Ink.YELLOW)
