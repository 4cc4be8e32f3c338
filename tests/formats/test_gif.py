import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.errors import Refused
from retro.formats import gif
from retro.tiles.contest import load_gif
from tests.effort import tries
from tests.file_kit import colourful, gif_file, gif_image, pixels_of, put, tile

SIZE = (24, 24)
COLOURS = [(200, 0, 0), (0, 200, 0), (0, 0, 200), (9, 9, 9), (250, 250, 1)]
NUMBERS = [at % 5 for at in range(576)]
IMAGE = gif_image(SIZE, NUMBERS)
GOOD = gif_file(SIZE, COLOURS, IMAGE)
EXTENSION = b"!\xf9\x04\x01\0\0\0\0"
PIXELS = [COLOURS[number] for number in NUMBERS]

ODDITIES = {
    "none": GOOD,
    "extension": gif_file(SIZE, COLOURS, EXTENSION, IMAGE),
    "comment with marks in it": gif_file(SIZE, COLOURS, b"!\xfe\x03,;!\x02\0,\0", IMAGE),
    "size bits without the flag": gif_file(SIZE, COLOURS, gif_image(SIZE, NUMBERS, flags=7)),
    "bytes after the trailer": GOOD + b"\x1a,\xff" * 30,
    "no trailer": GOOD[:-1],
    "no terminator": GOOD[:-2],
    "stray zeros": gif_file(SIZE, COLOURS, b"\0", EXTENSION, b"\0\0", IMAGE, b"\0"),
    "screen of no size": gif_file((0, 0), COLOURS, IMAGE),
    "second image": gif_file(SIZE, COLOURS, IMAGE, gif_image(SIZE, [0] * 576)),
}


@pytest.fixture
def load(tmp_path):
    return lambda data: load_gif(put(tmp_path / "PLAIN.GIF", data), SIZE)


@pytest.mark.parametrize("oddity", ODDITIES)
def test_ordinary_oddities_load(load, oddity):
    picture, warnings = load(ODDITIES[oddity])
    assert (pixels_of(picture), warnings) == (PIXELS, [])


@pytest.mark.parametrize("count", [2, 3, 16, 129, 256])
def test_any_number_of_colours_even_a_grey_ramp(load, count):
    greys = [(level,) * 3 for level in range(count)]
    assert pixels_of(load(tile(SIZE, greys))[0]) == pixels_of(colourful(SIZE, greys))


def test_an_image_smaller_than_its_screen_lies_on_the_background(load):
    picture, _ = load(gif_file(SIZE, COLOURS, gif_image((1, 1), [2], at=(1, 0))))
    assert pixels_of(picture)[:3] == [COLOURS[0], COLOURS[2], COLOURS[0]]


@pytest.mark.parametrize(
    "data",
    [GOOD[:-20], gif_file(SIZE, COLOURS, gif_image(SIZE, NUMBERS, keep=560))],
    ids=["file cut", "early end code"],
)
def test_pixels_that_end_a_little_early_load_with_a_warning(load, data):
    picture, (warning,) = load(data)
    assert pixels_of(picture)[:550] == PIXELS[:550]
    assert "PLAIN.GIF: warning: its pixel data ends early" in str(warning)


@pytest.mark.parametrize("new", [False, True])
@pytest.mark.parametrize("flags", [0, 0x40, 0x80, 0xC0])
@pytest.mark.parametrize("palette", [COLOURS, []])
def test_every_broken_rule_is_named_and_no_other(load, new, flags, palette):
    rules = {
        "GIF89a": new,
        "interlaced": flags & 0x40,
        "local colour map": flags & 0x80,
        "no global colour map": not palette,
    }
    image = gif_image(SIZE, NUMBERS, flags)
    data = gif_file(SIZE, palette, image, version=b"89a" if new else b"87a")
    if not any(rules.values()):
        assert pixels_of(load(data)[0]) == PIXELS
        return
    with pytest.raises(Refused, match=r"PLAIN\.GIF: .*retro gif convert") as refusal:
        load(data)
    assert all((rule in str(refusal.value)) == bool(broken) for rule, broken in rules.items())


REFUSED = {
    "interlaced, local colour map": gif_file(
        SIZE, COLOURS, IMAGE, b"\0", EXTENSION, gif_image(SIZE, NUMBERS, 0xC0)
    ),
    "is 25x24 but must be 24x24.*--size 24x24": tile((25, 24), COLOURS),
    "not a GIF file": b"\x89PNG\r\n",
    "ends before its picture": GOOD[:30],
    "most of its pixel data is missing": GOOD[:200],
    "holds no picture": gif_file(SIZE, COLOURS),
    "limit of 4096x4096": gif_file((4097, 1), COLOURS, IMAGE),
    "limit of 65536 images": gif_file(SIZE, COLOURS, b"!\1\0" * 65_537, IMAGE),
    "which is no picture": gif_file(SIZE, COLOURS, gif_image((0, 5), [])),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals(load, cause):
    with pytest.raises(Refused, match=cause):
        load(REFUSED[cause])


@settings(max_examples=tries(25))
@given(st.integers(1, 256), st.sampled_from([7, 256]), st.randoms(use_true_random=True))
def test_what_is_written_keeps_the_rules_and_its_exact_colours(count, spread, chance):
    numbers = chance.sample(range(spread**3), count)
    colours = [(n % spread, n // spread % spread, n // spread**2) for n in numbers]
    picture = colourful(SIZE, colours)
    headers = gif.read_headers(gif.encode(picture))
    assert headers.broken_rules == ()
    assert pixels_of(gif.decode(headers)[0]) == pixels_of(picture)
