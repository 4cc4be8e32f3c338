"""BLUE vs RED's shipped pieces and pictures, measured as a player sees them."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from retro.storage.home import DATA, shipped
from tools.art import court
from tools.art.kit import SETS

RANKS = ("SOLDIER", "EARL", "DUKE", "KING")


def load(path):
    with Image.open(path) as picture:
        return picture.convert("RGB")


def tile(gifset, name):
    return load(shipped("gifsets") / gifset / f"{name}.GIF")


def silhouette(sprite):
    clear = Image.new("RGB", sprite.size, sprite.getpixel((0, 0)))
    return ImageChops.difference(sprite, clear).convert("L").point(lambda grey: 255 * (grey > 0))


def mean(picture, mask=None):
    return ImageStat.Stat(picture, mask).mean


def unshared(one, other):
    """The part of two silhouettes' joint area that only one of them covers."""
    return mean(ImageChops.difference(one, other))[0] / mean(ImageChops.lighter(one, other))[0]


def grey_on_board(name):
    sprite = tile("CONTRAST", name)
    return Image.composite(sprite, tile("CONTRAST", "SQUARE"), silhouette(sprite)).convert("L")


@pytest.mark.parametrize("gifset", SETS)
def test_ranks_and_sides_have_their_own_silhouettes(gifset):
    shapes = {s + rank: silhouette(tile(gifset, s + rank)) for s in "BR" for rank in RANKS}
    for one, other in combinations(shapes, 2):
        if one[0] == other[0]:
            assert unshared(shapes[one], shapes[other]) > 0.25, (one, other)
    for rank in RANKS:
        assert unshared(shapes["B" + rank], shapes["R" + rank]) > 0.1, rank


@pytest.mark.parametrize("gifset", SETS)
@pytest.mark.parametrize("rank", RANKS)
def test_a_piece_shows_its_sides_colour(gifset, rank):
    for side, sign in (("B", 1), ("R", -1)):
        sprite = tile(gifset, side + rank)
        red, _, blue = sprite.split()
        lead = ImageChops.subtract(*(blue, red)[::sign]).point(lambda gap: 255 * (gap > 60))
        assert mean(lead, silhouette(sprite))[0] / 255 > 0.15, side


@pytest.mark.parametrize("rank", RANKS)
def test_contrast_sides_lie_either_side_of_the_board_in_grey(rank):
    board = mean(tile("CONTRAST", "SQUARE").convert("L"))[0]
    blue, red = (
        mean(grey_on_board(side + rank), silhouette(tile("CONTRAST", side + rank)))[0]
        for side in "BR"
    )
    assert blue - 20 > board > red + 60


@pytest.mark.parametrize("side", "BR")
def test_contrast_ranks_differ_in_grey(side):
    for one, other in combinations(RANKS, 2):
        gap = ImageChops.difference(grey_on_board(side + one), grey_on_board(side + other))
        assert mean(gap.point(lambda grey: 255 * (grey > 48)))[0] / 255 > 0.3, (one, other)


@pytest.mark.parametrize("gifset", SETS)
@pytest.mark.thorough
def test_shipped_tiles_are_what_the_tool_draws(gifset):
    for name, drawn in court.tiles(gifset).items():
        file = tile(gifset, name).convert("RGBA")
        assert file.size == (44, 44)
        assert Image.alpha_composite(file, drawn.convert("RGBA")).tobytes() == file.tobytes(), name
        if name != "SQUARE":
            assert silhouette(file.convert("RGB")).tobytes() == drawn.getchannel("A").tobytes(), (
                name
            )


def test_pictures_fit_their_places():
    sizes = {"BRTITLE": (520, 320), "BRLOGO": (216, 48), "BRICON": (16, 16)}
    sizes |= dict.fromkeys(("BRWIN", "BRLOSE", "BRDRAW"), (420, 220))
    assert {name: load(DATA / "pictures" / f"{name}.GIF").size for name in sizes} == sizes
