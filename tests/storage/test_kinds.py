import pytest

from retro.storage.home import listing, shipped
from retro.storage.kinds import Family, kind_named, kind_of

ROWS = ("." * 20 + "\n") * 20


@pytest.mark.parametrize("subfolder", ["saves", "voc", "gifsets/CLASSIC"])
def test_a_shipped_file_is_known_without_its_name(subfolder):
    named = {path: kind_named(path.name).family for path in listing(shipped(subfolder)).values()}
    known = {path: family for path, family in named.items() if family is not Family.UNKNOWN}
    assert known
    for path, family in known.items():
        assert kind_of(path.read_bytes()).family is (
            Family.MAP if family is Family.TEXT else family
        ), path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("text", "name", "game"),
    [
        ("# mine\n> Game BlueRed\n", "a game record", "bluered"),
        ("game tanks\n", "a game record", "tanks"),
        ("game tanksy\n", "unknown", None),
        ("Scenario: mission\n", "a scenario", None),
        ("Rar!\n" + ROWS, "a typed map", None),
        ("Game tanks\n" + ROWS, "a typed map", None),
        ("<?xml?>\n<map>\n" + ROWS, "a Tiled map", None),
    ],
)
def test_text_is_known_however_it_was_saved(text, name, game, encoding):
    kind = kind_of(text.encode(encoding))
    assert (kind.name, kind.game) == (name, game)


def test_the_name_counts_only_when_the_bytes_say_nothing():
    assert kind_of(b"fLaC", "fire.png").name == "FLAC"
    assert kind_of(b"\0\1\2", "fire.png").name == "PNG"


def test_a_sound_is_known_behind_its_tag():
    tag = b"ID3\3\0\0\0\0\x40\0" + bytes(0x40 << 7)
    assert (kind_of(tag + b"fLaC").name, kind_of(tag[:100]).name) == ("FLAC", "MP3")
