"""A picture is read as it was drawn, or the player is told."""

import struct
import zlib

import pytest
from PIL import Image

from retro.errors import Refused
from retro.formats.pictures import read_frames
from retro.tiles.convert.editing import take_in
from retro.work import finish
from tests.file_kit import put, retro, saved_as

ART = Image.frombytes("RGB", (24, 24), bytes(n * 40 % 250 for n in range(24 * 24 * 3)))


def keyed_png(bits, colour_type, row, key):
    """Two pixels, and the samples of the colour that is see-through."""
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", 2, 1, bits, colour_type, 0, 0, 0),
        b"tRNS": struct.pack(f">{len(key)}H", *key),
        b"IDAT": zlib.compress(b"\0" + row),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + tag + body + struct.pack(">I", zlib.crc32(tag + body))
        for tag, body in chunks.items()
    )


def pcx(mode="P", **changed):
    data = bytearray(saved_as(ART.convert(mode), "PCX"))
    for field, value in changed.items():
        data[{"compressed": 2, "bits": 3, "planes": 65}[field]] = value
    return bytes(data)


@pytest.mark.parametrize(
    ("bits", "colour_type", "row", "key"),
    [
        (1, 0, b"\x80", [1]),
        (2, 0, b"\x90", [2]),
        (4, 0, b"\xa3", [10]),
        (8, 0, b"\x0a\xaa", [10]),
        (16, 0, b"\x12\x34\x12\x35", [0x1234]),
        (16, 2, b"\x12\x34" * 3 + b"\x34\x12" * 3, [0x1234] * 3),
    ],
    ids=range(6),
)
def test_a_pngs_see_through_colour_holds_at_every_depth(bits, colour_type, row, key):
    (picture,), warnings = read_frames(keyed_png(bits, colour_type, row, key))
    assert (picture.getchannel("A").tobytes(), warnings) == (b"\0\xff", [])


@pytest.mark.parametrize(("form", "shows"), [("TGA", True), ("TIFF", True), ("PNG", False)])
def test_a_wholly_see_through_picture_is_never_taken_in_silence(tmp_path, form, shows):
    (picture := ART.copy()).putalpha(0)
    source, target = put(tmp_path / "in", saved_as(picture, form)), tmp_path / "WATER.GIF"
    assert "wholly see-through" in retro("gif", "convert", source, target).err
    with Image.open(target) as made:
        assert (made.convert("RGB").tobytes() == ART.tobytes()) is shows


def test_nor_is_one_that_is_saved_into_a_set(tmp_path):
    path = put(tmp_path / "WATER.PNG", saved_as(Image.new("RGBA", (24, 24)), "PNG"))
    (line,) = finish(take_in(tmp_path, {"WATER": path}))[1]
    assert "WATER.PNG: warning: it is wholly see-through" in line


UNREADABLE = {
    "PCX of 4-bit pixels in 1 plane": pcx(bits=4),
    "uncompressed PCX": pcx(compressed=0),
    "PCX with no palette": pcx("1")[:16] + bytes(48) + pcx("1", planes=4)[64:],
    "Deluxe Paint": b"FORM\0\0\0\x20PBM BMHD" + bytes(24),
    "Krita": b"PK\3\4" + bytes(26) + b"mimetypeapplication/x-krita",
    "floating-point": saved_as(ART.convert("F"), "TIFF"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_form_that_cannot_be_read_is_named_with_the_cure(name):
    with pytest.raises(Refused, match=f"{name}.* it as PNG"):
        read_frames(UNREADABLE[name])


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB"])
def test_an_ordinary_pcx_is_read(mode):
    assert read_frames(pcx(mode))[0][0].tobytes() == ART.convert(mode).convert("RGBA").tobytes()
