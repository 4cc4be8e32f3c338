"""A player's set, seen through `retro replay --png`."""

import pytest
from PIL import Image

from tests.file_kit import pixels_of, put, retro, tile

TANKS = """game tanks
row 2 FFWWW...............
row 3 FFWWW...............
row 4 FFWWW...............
piece blue capital e5
piece blue water g5 e
piece pink capital a60
piece pink water b60
"""
BLUERED = "game bluered\nlimit 40000\npiece red king f6"
KEY = (1, 2, 3)


def narrowed(colour, bits):
    return tuple(level >> 8 - width for level, width in zip(colour, bits, strict=True))


def shades(count, red):
    """Colours that both video modes tell apart."""
    return [(red, 8 * (n % 32), 8 * (n // 32) + 16) for n in range(count)]


def square(screen, x, y):
    return pixels_of(screen.crop((24 * x, 24 * y, 24 * x + 24, 24 * y + 24)))


def vga(colours):
    return [narrowed(colour, (6, 6, 6)) for colour in colours]


@pytest.fixture
def shot(home, tmp_path):
    """The screen and the warnings, with a set made of these files."""

    def take(record, **files):
        for name, data in files.items():
            put(home.root / "gifsets" / "Мой set" / f"{name}.gif", data)
        options = ["--png", tmp_path / "out.png", *(["--gifset", "мой SET"] if files else [])]
        run = retro("replay", put(tmp_path / "a.rec", record), *options)
        assert run.status == 0
        with Image.open(tmp_path / "out.png") as screen:
            return screen.convert("RGB"), run.err

    return take


def test_224_colours_from_different_palettes_are_all_exact(shot):
    names = ["plain", "Forest", "WATER", "mountain", "building", "rubble", "bridge"]
    colours = {name: shades(32, 8 + 16 * n) for n, name in enumerate(names)}
    files = {name: tile((24, 24), colours[name]) for name in names}
    files |= {
        side + name: tile((24, 24), [KEY]) for side in "bp" for name in ("capital", "warehse")
    }
    files |= {side + name: tile((192, 24), [KEY]) for side in "bp" for name in ("wtank", "ftank")}
    screen, warnings = shot(TANKS, **files)
    assert (screen.size, warnings) == ((640, 480), "")
    for x, name in ((0, "Forest"), (3, "WATER"), (9, "plain")):
        assert vga(square(screen, x, 2)) == vga(colours[name] * 18)


def test_a_sprites_top_left_colour_is_see_through_and_frames_go_clockwise(shot):
    green, frames = (0, 120, 0), [(200, 20 * n, 40) for n in range(8)]
    strip = [colour for frame in frames for colour in [KEY] * 12 + [frame] * 12]
    screen, _ = shot(TANKS, PLAIN=tile((24, 24), [green]), BWTANK=tile((192, 24), strip))
    assert vga(square(screen, 6, 4)[288:312]) == vga([green] * 12 + [frames[2]] * 12)


@pytest.mark.thorough
def test_too_many_colours_are_reduced_with_a_warning_and_the_controls_keep_theirs(shot):
    classic, _ = shot(TANKS)
    forest = shades(256, 40)
    screen, warnings = shot(
        TANKS, FOREST=tile((24, 24), forest), WATER=tile((24, 24), shades(256, 200))
    )
    assert "reduced to the 224 that fit" in warnings
    for got, wanted in zip(square(screen, 0, 2), forest, strict=False):
        assert max(abs(a - b) for a, b in zip(got, wanted, strict=True)) <= 24
    buttons = (480, 380, 640, 480)
    assert screen.crop(buttons).tobytes() == classic.crop(buttons).tobytes()


def test_blue_vs_red_shows_every_colour_to_16_bits(shot):
    classic, _ = shot(BLUERED)
    floor, king = shades(256, 40), shades(255, 200)
    screen, warnings = shot(
        BLUERED, square=tile((44, 44), floor), RKing=tile((44, 44), [KEY, *king])
    )
    assert (screen.size, warnings) == ((800, 600), "")
    seen = {narrowed(colour, (5, 6, 5)) for _, colour in screen.getcolors(65536)}
    assert seen >= {narrowed(colour, (5, 6, 5)) for colour in floor + king}
    caption = (0, 0, 800, 20)
    assert screen.crop(caption).tobytes() == classic.crop(caption).tobytes()


def test_a_refused_file_is_named_and_classic_stands_in(shot):
    classic, _ = shot(TANKS, SQUARE=tile((44, 44), [KEY]))
    screen, warnings = shot(TANKS, PLAIN=tile((24, 24), [KEY], version=b"89a"))
    assert "PLAIN.gif: breaks the contest's rules: GIF89a. Mend it with" in warnings
    assert screen.tobytes() == classic.tobytes()


def test_the_players_own_classic_wins(shot, home):
    paints = [(200, 100, 40), (40, 100, 200)]
    put(home.root / "gifsets" / "classic" / "forest.gif", tile((24, 24), paints))
    assert set(vga(square(shot(TANKS)[0], 0, 2))) == {(50, 25, 10), (10, 25, 50)}
