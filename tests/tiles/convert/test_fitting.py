"""Conversion that knows which tile it is making, through `retro gif convert`."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from retro.tiles.contest import load_gif
from retro.tiles.convert.fitting import tile_gif
from retro.tiles.convert.grid import SheetGrid, guess_grid
from retro.tiles.convert.recolour import livery, recoloured
from retro.tiles.convert.survey import fault_in
from retro.tiles.names import TILES
from tests.effort import tries
from tests.file_kit import gif_file, gif_image, pixels_of, put, retro, saved_as, tile
from tests.workshop.kit import COLOURS, sheet, sprites, tank

SAND, BARREL = (222, 200, 140), COLOURS["w"][:3]
HEADINGS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
EIGHT = [Image.new("RGBA", (32, 32)) for _ in HEADINGS]
for number, frame in enumerate(EIGHT):
    frame.paste((30 * number, 90, 200, 255), (4, 4, 28, 28))


@pytest.fixture
def made(tmp_path):
    def convert(data, name):
        data = data if isinstance(data, bytes) else saved_as(data, "PNG")
        target = tmp_path / f"{name}.GIF"
        assert retro("gif", "convert", put(tmp_path / "in", data), target).status == 0
        return load_gif(target, TILES[name].size)[0].convert("RGB")

    return convert


def colours(picture):
    return set(pixels_of(picture))


def frames(strip):
    return [strip.crop((x, 0, x + 24, 24)) for x in range(0, 192, 24)]


def heading(frame):
    """Which way the white of the barrel lies from the middle."""
    white = [divmod(at, 24) for at, colour in enumerate(pixels_of(frame)) if colour == BARREL]
    y, x = (sum(axis) / len(white) - 11.5 for axis in zip(*white, strict=True))
    return max(HEADINGS, key=lambda way: (way[0] * x + way[1] * y) / abs(complex(*way)))


@pytest.mark.parametrize("backdrop", [(0, 0, 0, 0), (255, 0, 255, 255)])
def test_see_through_terrain_lies_on_the_sets_plain(made, tmp_path, backdrop):
    put(tmp_path / "plain.gif", tile((24, 24), [SAND]))
    tree = Image.alpha_composite(Image.new("RGBA", (16, 16), backdrop), sprites()["FOREST"])
    assert colours(made(tree, "FOREST")) == {SAND, *(COLOURS[letter][:3] for letter in "ogb")}


@pytest.mark.parametrize("times", [1, 2, 7])
def test_one_tank_is_turned_to_eight_headings_in_its_own_colours(made, times):
    strip = made(tank().resize((16 * times,) * 2, Image.Resampling.NEAREST), "BWTANK")
    assert [heading(frame) for frame in frames(strip)] == HEADINGS
    assert colours(strip) - {strip.getpixel((0, 0))} <= colours(tank())


def test_a_tank_on_white_keeps_its_own_white(made):
    on_white = Image.alpha_composite(Image.new("RGBA", (16, 16), COLOURS["w"]), tank())
    assert made(on_white, "BWTANK") == made(tank(), "BWTANK")


@pytest.mark.parametrize("form", ["GIF", "PNG", "across", "down"])
def test_an_animation_or_a_strip_gives_its_frames(made, form):
    if form in ("GIF", "PNG"):
        source = saved_as(EIGHT[0], form, save_all=True, append_images=EIGHT[1:])
    else:
        source = Image.new("RGBA", (256, 32) if form == "across" else (32, 256))
        for number, frame in enumerate(EIGHT):
            source.paste(frame, (32 * number, 0) if form == "across" else (0, 32 * number))
    middles = [frame.getpixel((12, 12)) for frame in frames(made(source, "PWTANK"))]
    assert middles == [(30 * number, 90, 200) for number in range(8)]


def test_a_wide_figure_keeps_its_shape(made):
    wide = Image.new("RGBA", (90, 50))
    wide.paste((*SAND, 255), (1, 3, 89, 47))
    assert pixels_of(made(wide, "BKING")).count(SAND) == 44 * 22


def test_whatever_the_check_accepts_converts_with_the_same_warning(tmp_path):
    short = gif_file((30, 30), [SAND, BARREL], gif_image((30, 30), [1] * 900, keep=800))
    path = put(tmp_path / "short.gif", short)
    checked, converted = (
        retro("gif", "check", path),
        retro("gif", "convert", path, tmp_path / "a.gif"),
    )
    assert (converted.status, converted.err) == (0, checked.err) and "ends early" in checked.err
    assert pixels_of(load_gif(tmp_path / "a.gif")[0]) == pixels_of(load_gif(path)[0])


@settings(max_examples=tries(20))
@given(
    st.sampled_from(["PLAIN", "BKING", "BWTANK", "HOUSES"]),
    st.tuples(st.integers(1, 70), st.integers(1, 70)),
    st.sampled_from([1, 3, 256]),
    st.sampled_from(["RGB", "RGBA"]),
    st.sampled_from([1, 2, 4]),
)
def test_any_picture_becomes_a_valid_tile(name, size, levels, mode, count):
    noise = bytes(level % levels * 127 % 256 for level in random.Random(1).randbytes(19600))
    picture = Image.frombytes(mode, size, noise).convert("RGBA")
    pictures = recoloured([picture] * count, livery("B"), livery("P"))
    assert fault_in(tile_gif(pictures, TILES[name], None), name) == ""


def test_recolouring_changes_the_livery_and_leaves_the_rest():
    (red,) = recoloured([soldier := sprites()["BSOLDIER"]], livery("B"), livery("R"))
    level, *others, _ = red.getpixel((7, 12))
    assert level > 2 * max(others)
    assert red.getpixel((7, 3)) == soldier.getpixel((7, 3)) == COLOURS["s"]


@pytest.mark.parametrize(("margin", "gap"), [(0, 0), (0, 1), (1, 1), (2, 2), (4, 0), (3, 5)])
def test_a_sheets_grid_is_guessed(margin, gap):
    assert guess_grid(sheet(margin, gap)) == (SheetGrid(16, 16, margin, margin, gap), True)


def test_a_single_picture_is_not_taken_for_a_sheet():
    large = [
        each.resize((96, 96), Image.Resampling.NEAREST) for each in (tank(), *sprites().values())
    ]
    assert not any(guess_grid(each)[1] for each in [*large, Image.new("RGBA", (1, 1))])
