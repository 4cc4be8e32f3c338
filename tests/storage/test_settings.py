import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from retro.storage.home import portable_name
from retro.storage.settings import Settings
from tests.file_kit import put

with_one_home = settings(
    max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


def read(home, text):
    put(home.root / "RETRO.CFG", text)
    return Settings(home)


def test_the_first_start_is_shareware_and_writes_nothing(home):
    first = Settings(home)
    assert (first.registered, first.gifset, first.problems) == (False, "CLASSIC", [])
    assert not home.root.exists()


@pytest.mark.parametrize(
    "text",
    [
        "[retro]\nvoice = 9\nedition = registered",
        "\ufeff[RETRO]\r\nVOICE=9\r\nEdition: REGISTERED\r\n\x1a",
        "voice = 9 ; quiet\r    edition = 'registered' # free\r",
        '; mine\n\n[sound]\n\tvoice = 1\nvoice = "9"\n[game]\n  edition = registered',
        b"; caf\xe9\nvoice = 9\nedition = registered",
        "voice = 9\r\nedition = registered\r\n".encode("utf-16"),
    ],
)
def test_it_reads_the_same_however_it_was_typed(home, text):
    chosen = read(home, text)
    assert (chosen.voice, chosen.registered, chosen.problems) == (9, True, [])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        (name, value)
        for name in Settings.__annotations__
        for value in ([""] if name == "gifset" else ["", "32", "-1", "%(x)s"])
    ],
)
def test_a_bad_value_is_named_and_takes_its_default(home, name, value):
    chosen = read(home, f"{name} = {value}")
    assert getattr(chosen, name) == getattr(Settings, name)
    assert [f"{name} is {value!r}" in problem for problem in chosen.problems] == [True]


def test_a_bad_line_is_named_and_hides_no_other(home):
    chosen = read(home, "[retro]\nmusic = 3\nloud please\nvolume = 5\nmuted = on")
    assert (chosen.music, chosen.muted) == (3, True)
    assert chosen.problems == [
        "RETRO.CFG:3: expected name = value. Skipped.",
        "RETRO.CFG: there is no setting 'volume'. Skipped.",
    ]


def test_an_overlong_line_is_named_but_a_comment_may_be_any_length(home):
    chosen = read(home, f"; {'note ' * 200}\na{' ' * 60_000}b\nvoice = 9")
    assert chosen.problems == ["RETRO.CFG:2: is longer than the limit of 500 characters. Skipped."]
    assert chosen.voice == 9


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"voice = 9\0\0", "not plain text"), (b"\n" * 65_537, "64 KiB")],
    ids=["binary", "large"],
)
def test_an_unreadable_file_is_named(home, data, cause):
    assert cause in read(home, data).problems[0]


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("muted = ON", "muted", True),
        ("overlay = 0", "overlay", False),
        ("voice = 0", "voice", 0),
        ("scale = 1", "scale", 1),
        ("relay = PUBLIC", "relay", "public"),
        ("relay = tcp:Home:9", "relay", "tcp:Home:9"),
    ],
)
def test_a_value_takes_its_settings_type(home, line, name, value):
    chosen = read(home, line)
    assert (repr(getattr(chosen, name)), chosen.problems) == (repr(value), [])


def test_a_change_is_remembered_beside_an_overlong_line_and_in_a_utf_16_file(home):
    long = f"voice = 9 ; {'note ' * 100}."
    read(home, f"; Я\r\n{long}\r\nvolume = 5".encode("utf-16")).change("voice", 4)
    assert Settings(home).voice == 4
    assert (home.root / "RETRO.CFG").read_text("utf-8") == f"; Я\n{long}\nvolume = 5\nvoice = 4\n"


def test_a_change_keeps_comments_and_what_another_copy_changed(home):
    first = read(home, b"; caf\xe9\n[retro]\nVoice: 9 ; for the night\n")
    second = Settings(home)
    first.scale = 3  # an option of this run
    second.change("muted", True)
    first.change("voice", 12)
    text = b"; caf\xe9\n[retro]\nvoice = 12 ; for the night\nmuted = yes\n"
    assert (home.root / "RETRO.CFG").read_bytes() == text


@with_one_home
@given(st.text("aя川 .;#=%[\n\xa0\"'", max_size=8))
def test_the_name_of_any_installed_set_is_remembered(home, wanted):
    Settings(home).change("gifset", name := portable_name(wanted, "SET"))
    assert Settings(home).gifset == name


@pytest.mark.parametrize(
    "name",
    ["Set #2", "#1", "old ; new", " wide ", "'mine'", "Bob's #2", '7" #2', "C:\\art #2\\set"],
)
def test_a_set_whose_folder_the_player_named_is_remembered(home, name):
    read(home, 'gifset = "Old #1"  ; for now').change("gifset", name)
    assert (Settings(home).gifset, Settings(home).problems) == (name, [])
    Settings(home).change("gifset", "CLASSIC")
    assert (home.root / "RETRO.CFG").read_bytes() == b"gifset = CLASSIC ; for now\n"


@pytest.mark.thorough
@with_one_home
@given(st.lists(st.sampled_from([*'[]=:;#"\n\r 9\x0c\x85', "voice", "DEFAULT", "[x]"])))
def test_no_typing_stops_a_change_from_being_remembered(home, words):
    read(home, "".join(words)).change("voice", 4)
    assert Settings(home).voice == 4
