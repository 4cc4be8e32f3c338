"""Tank Regime's shipped tiles and effects."""

import pytest
from PIL import Image, ImageChops

from retro.storage.home import DATA, shipped
from retro.tiles.names import GROUND_TILES, TANK_TILES
from tools.art import battlefield, effects, ground
from tools.art.kit import SETS, write_gif

# North, east, south and west: the strip of a frame along the edge that the gun faces.
MARGINS = {0: (0, 0, 24, 4), 2: (20, 0, 24, 24), 4: (0, 20, 24, 24), 6: (0, 0, 4, 24)}


def pixels(path):
    with Image.open(path) as file:
        return file.convert("RGB")


def stale(folder, drawings, scratch):
    """The names whose shipped GIF is not what the tool would write."""
    for name, drawing in drawings.items():
        write_gif(scratch / f"{name}.GIF", drawing)
    return [n for n in drawings if pixels(scratch / f"{n}.GIF") != pixels(folder / f"{n}.GIF")]


@pytest.mark.parametrize("gifset", SETS)
@pytest.mark.thorough
def test_shipped_tiles_are_what_the_tool_draws(gifset, tmp_path):
    tiles = battlefield.tiles(gifset)
    assert tiles.keys() == TANK_TILES.keys()
    assert stale(shipped("gifsets") / gifset, tiles, tmp_path) == []


@pytest.mark.slow
@pytest.mark.parametrize("gifset", SETS)
def test_shipped_ground_is_what_the_tool_draws(gifset, tmp_path):
    tiles = ground.tiles(gifset)
    assert tiles.keys() == GROUND_TILES.keys()
    assert stale(shipped("gifsets") / gifset, tiles, tmp_path) == []


@pytest.mark.slow  # and so on Linux alone: Wine 8 lacks the complex functions that it needs
def test_the_shipped_stencil_of_banks_is_what_the_tool_draws(tmp_path):
    assert stale(DATA / "pictures", ground.pictures(), tmp_path) == []


@pytest.mark.thorough
def test_shipped_effects_are_what_the_tool_draws(tmp_path):
    assert stale(DATA / "pictures", effects.pictures(), tmp_path) == []


@pytest.mark.parametrize("gifset", SETS)
@pytest.mark.parametrize("tank", ["BWTANK", "BFTANK", "PWTANK", "PFTANK"])
def test_the_muzzle_stands_clear_of_the_hull(gifset, tank):
    sheet = pixels(shipped("gifsets") / gifset / f"{tank}.GIF")
    solid = ImageChops.difference(sheet, Image.new("RGB", sheet.size, sheet.getpixel((0, 0))))
    for heading, margin in MARGINS.items():
        frame = solid.crop((24 * heading, 0, 24 * heading + 24, 24))
        left, top, right, bottom = frame.crop(margin).getbbox()
        length, width = sorted((right - left, bottom - top))
        assert length == 4 and width <= 7, heading  # a muzzle, and no hull
