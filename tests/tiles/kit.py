"""Small sets and lands, and pictures of them."""

from random import Random

import pytest
from PIL import Image, ImageDraw

from retro.formats import gif
from retro.machine.framebuffer import SVGA
from retro.machine.palette import VGA, shown
from retro.storage.home import shipped
from retro.tanks.rules.land import (
    COLUMNS,
    Terrain,
)
from retro.tanks.screens.field.drawing import Field, square_rect
from retro.tiles.tileset import load_set
from tests.file_kit import put

CLASSIC = shipped("gifsets") / "CLASSIC"
JUMBLE = "".join(Random(1).choices([terrain.value for terrain in Terrain], k=4 * COLUMNS))
COAST = "".join(Random(2).choices(".W", k=5 * COLUMNS))
RAISED_LAND = [Terrain.FOREST, Terrain.MOUNTAIN, Terrain.BUILDING, Terrain.RUBBLE]
SAND, SEA, MUD, RED, PINK = (
    shown(colour, VGA)
    for colour in ((220, 200, 120), (40, 140, 170), (120, 70, 30), (200, 40, 40), (240, 140, 160))
)


def flat(colour, size=(24, 24)):
    return Image.new("RGB", size, colour)


def rows(*lines):
    return "".join(line.ljust(COLUMNS, ".") for line in lines)


def part(picture, square):
    return picture.crop(square_rect(square).box)


def colours(picture):
    return {colour for _, colour in picture.getcolors(65536)}


def pond(depth=3):
    """Sand, a bank of mud so far in, and the sea."""
    picture = flat(SAND, (72, 72))
    ImageDraw.Draw(picture).rounded_rectangle(
        (depth, depth, 71 - depth, 71 - depth), 8, SEA, MUD, 2
    )
    return picture


def drawn(tiles, land, grid=False):
    return Field().picture(tiles, land, {}, grid=grid).rgb()


@pytest.fixture
def made(home, tmp_path):
    """The sprites of a set of these files."""

    def load(mode=SVGA, **files):
        for name, picture in files.items():
            data = picture if isinstance(picture, bytes) else gif.encode(picture)
            put(tmp_path / "SET" / f"{name}.GIF", data)
        tiles = load_set(home, tmp_path / "SET", mode)
        assert tiles.problems == []
        return tiles.sprites

    return load
