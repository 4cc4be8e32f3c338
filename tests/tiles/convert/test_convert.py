import pytest
from PIL import Image

from retro.tiles.contest import load_gif
from tests.effort import some
from tests.file_kit import colourful, gif_file, gif_image, pixels_of, put, retro, saved_as

SIZE = (24, 24)
COLOURS = [(n, 255 - n, n * 7 % 256) for n in range(256)]
PICTURE = colourful(SIZE, COLOURS)


@pytest.fixture
def convert(tmp_path):
    """The converted picture, once it has passed the contest's rules."""

    def run(data, *options):
        source, target = put(tmp_path / "in", data), tmp_path / "OUT.GIF"
        assert retro("gif", "convert", source, target, *options) == (0, f"wrote {target}\n", "")
        assert source.read_bytes() == data
        return load_gif(target)[0]

    return run


@pytest.mark.parametrize("kind", ["PNG", "BMP", "PCX", "TGA", "TIFF"])
@pytest.mark.parametrize("mode", some(["RGB", "P", "L", "1"]))
def test_colours_stay_exact(convert, kind, mode):
    picture = PICTURE.convert(mode)
    assert pixels_of(convert(saved_as(picture, kind))) == pixels_of(picture)


def test_an_interlaced_gif89a(convert):
    data = saved_as(picture := PICTURE.convert("P"), "GIF", interlace=True, comment="GIMP")
    assert pixels_of(convert(data)) == pixels_of(picture)


def test_sixteen_bit_grey_is_not_clipped(convert):
    assert pixels_of(convert(saved_as(Image.new("I;16", (1, 1), 0x8080), "PNG"))) == [(128,) * 3]


def test_a_photograph_is_reduced_and_stands_upright(convert):
    photo = colourful((40, 30), [(x * 6, y * 8, 90) for y in range(30) for x in range(40)])
    (exif := Image.Exif())[0x0112] = 3  # taken upside down
    wanted = photo.rotate(180).tobytes()
    got = convert(saved_as(photo, "JPEG", quality=95, exif=exif)).convert("RGB").tobytes()
    assert max(abs(a - b) for a, b in zip(got, wanted, strict=True)) < 32


def solid(picture):
    pixels = pixels_of(picture)
    return [pixel != pixels[0] for pixel in pixels]


def test_a_gif89a_s_transparency_becomes_the_see_through_colour(convert):
    # The clear entry has the colour of a solid one, and magenta is in use.
    palette = [(0, 0, 0), (0, 0, 0), (255, 0, 255)]
    clear_0 = b"!\xf9\x04\x01\0\0\0\0"
    picture = convert(
        gif_file((4, 1), palette, clear_0, gif_image((4, 1), [0, 1, 2, 0]), version=b"89a")
    )
    assert solid(picture) == [False, True, True, False]
    assert pixels_of(picture)[1:3] == palette[1:]


def test_alpha_does_too_and_hidden_colours_cost_nothing(convert):
    picture = colourful((255, 2), COLOURS[1:] + [(n, 3, 3) for n in range(255)]).rotate(180)
    picture.putalpha(Image.frombytes("L", (255, 2), b"\x7f" * 255 + b"\x80" * 255))
    converted = convert(saved_as(picture, "PNG"))
    assert solid(converted) == [False] * 255 + [True] * 255
    assert pixels_of(converted)[255:] == pixels_of(picture)[255:]


def test_enlarged_pixel_art_shrinks_back_exactly(convert):
    large = PICTURE.resize((96, 96), Image.Resampling.NEAREST)
    assert pixels_of(convert(saved_as(large, "PNG"), "--size", "24x24")) == pixels_of(PICTURE)


def test_a_file_is_mended_in_place_by_the_command_that_its_refusal_gives(tmp_path):
    path = put(tmp_path / "PLAIN.GIF", saved_as(PICTURE.resize((48, 48)), "GIF", comment="x"))
    cure = f'retro gif convert "{path}" "{path}" --size 24x24'
    assert retro("gif", "check", tmp_path).err.endswith(f"{cure}\n")
    retro("gif", "convert", path, path, "--size", "24x24")
    assert retro("gif", "check", tmp_path) == (0, f"{path}: ok, 24x24\n", "")


REFUSED = {
    "is not a picture": b"hello",
    "is a damaged picture": saved_as(PICTURE, "BMP")[:200],
    # Its second page names a compression that does not exist.
    "damaged picture: 769": b"\3\1\3\0\1\0\0\0\1\3".join(
        saved_as(PICTURE, "TIFF", save_all=True, append_images=[PICTURE]).rsplit(
            b"\3\1\3\0\1\0\0\0\1\0", 1
        )
    ),
    "limit of 4096x4096": saved_as(Image.new("1", (4097, 1)), "PNG"),
    "past the limit": gif_file((65535, 65535), COLOURS, gif_image((1, 1), [0])),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_keeps_the_old_target(tmp_path, cause):
    target = put(tmp_path / "OUT.GIF", b"old")
    run = retro("gif", "convert", put(tmp_path / "in", REFUSED[cause]), target)
    assert (run.status, cause in run.err, target.read_bytes()) == (1, True, b"old")
