"""CONTRAST's battlefield as a player sees it with no colour at all. Greys run from 0 to 255."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from retro.storage.home import shipped
from tests.effort import some

TERRAINS = ("PLAIN", "FOREST", "WATER", "MOUNTAIN", "BUILDING", "RUBBLE", "BRIDGE")
GROUNDS = {"W": "WATER", "F": "FOREST"}
TANKS = ("BWTANK", "BFTANK", "PWTANK", "PFTANK")


def picture(name):
    with Image.open(shipped("gifsets") / "CONTRAST" / f"{name}.GIF") as file:
        return file.convert("RGB")


def sprite(name, frame=0):
    sheet = picture(name)
    pixels = (sheet.getpixel((x, y)) for y in range(24) for x in range(sheet.width))
    mask = Image.frombytes(
        "L", sheet.size, bytes(255 * (p != sheet.getpixel((0, 0))) for p in pixels)
    )
    box = (frame * 24, 0, frame * 24 + 24, 24)
    return sheet.convert("L").crop(box), mask.crop(box)


def standing(name, terrain, frame=0):
    grey, mask = sprite(name, frame)
    return Image.composite(grey, picture(terrain).convert("L"), mask)


def mean(grey, mask=None):
    return ImageStat.Stat(grey, mask).mean[0]


def unlike(one, other):
    """How many of a square's 576 pixels are a quarter of the grey scale apart, or more."""
    return sum(ImageChops.difference(one, other).histogram()[64:])


def test_every_terrain_has_a_grey_of_its_own():
    greys = {name: mean(picture(name).convert("L")) for name in TERRAINS}
    for one, other in combinations(TERRAINS, 2):
        assert abs(greys[one] - greys[other]) >= 20, greys


@pytest.mark.parametrize("piece", ["CAPITAL", "WAREHSE", "WTANK", "FTANK"])
def test_pink_is_far_lighter_than_blue(piece):
    assert mean(*sprite(f"P{piece}")) - mean(*sprite(f"B{piece}")) >= 64


@pytest.mark.parametrize("side", "BP")
def test_the_two_kinds_of_tank_differ_in_outline_and_pattern(side):
    water, forest = f"{side}WTANK", f"{side}FTANK"
    assert unlike(sprite(water)[1], sprite(forest)[1]) >= 72
    assert unlike(standing(water, "PLAIN"), standing(forest, "PLAIN")) >= 144


@pytest.mark.parametrize("tank", TANKS)
def test_a_tank_shows_on_all_ground_it_can_enter(tank):
    for terrain in ("PLAIN", "RUBBLE", "BRIDGE", GROUNDS[tank[1]]):
        assert unlike(standing(tank, terrain), picture(terrain).convert("L")) >= 144, terrain


@pytest.mark.parametrize("tank", some(TANKS))
def test_no_two_headings_look_alike(tank):
    frames = [standing(tank, "PLAIN", frame) for frame in range(8)]
    assert min(unlike(*pair) for pair in combinations(frames, 2)) >= 36
