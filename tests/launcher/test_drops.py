import io
import zipfile

import pytest

from retro.storage.home import shipped
from retro.storage.settings import Settings
from retro.tiles.contest import load_gif
from retro.workshop.importing.importers import read_scenario
from tests.effort import some
from tests.file_kit import (
    SAMPLES,
    colourful,
    pixels_of,
    put,
    retro,
    sample,
    saved_as,
    snapshot,
    tile,
)
from tests.player import launcher

RED = [(200, 0, 0)]
PLAIN, KING = tile((24, 24), RED), tile((44, 44), RED)
BLUE_PLAIN = tile((24, 24), [(0, 0, 200)])
DRY, WET = ((letter * 20 + "\n").encode() * 20 for letter in ".W")
FIRE = (shipped("voc") / "SPLASH.VOC").read_bytes()
MIB = 2**20


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.fixture
def player(home):
    return launcher(home)


@pytest.fixture
def drop(player, tmp_path):
    """Makes files, and drops them or the folders they are in. They must be left as they were."""
    desktop, made = tmp_path / "desktop", {}

    def make_and_drop(files):
        made.update(files)
        for name, data in files.items():
            put(desktop / name, data)
        player.drop(*dict.fromkeys(desktop / name.partition("/")[0] for name in files))

    yield make_and_drop
    assert snapshot(desktop) == made
    assert {path.name for path in tmp_path.iterdir()} <= {"desktop", player.home.root.name}


def test_a_folder_is_installed_and_chosen(drop, player, home):
    drop({"Лес 2/inner/plain.gif": PLAIN, "Лес 2/BKing.GIF": KING, "Лес 2/notes.txt": b"hi"})
    assert "notes.txt" in player.screen.text
    player.click("Add")
    assert snapshot(home.root / "gifsets") == {"Лес 2/PLAIN.GIF": PLAIN, "Лес 2/BKING.GIF": KING}
    assert Settings(home).gifset == "Лес 2"


@pytest.mark.parametrize(
    ("name", "start", "said"),
    [
        ("move.eml", b"From: Ann\n", "larger than the limit of 2 MiB"),
        ("move.html", b"<html>", "larger than the limit of 2 MiB"),
        ("art.svg", b"<svg>", "is an SVG drawing"),
        ("long.txt", b"game tanks\n", "Added long.REC"),
    ],
)
def test_only_a_mail_is_held_to_the_limit_of_a_letter(drop, player, name, start, said):
    drop({name: start + b"x" * 2 * MIB})
    assert said in " ".join(f"{player.desk.note} {getattr(player.screen, 'text', '')}".split())


def test_loose_tiles_make_one_set(drop, home):
    drop({"plain.gif": PLAIN, "bking.gif": KING})
    assert snapshot(home.root / "gifsets").keys() == {"desktop/PLAIN.GIF", "desktop/BKING.GIF"}


def test_a_shipped_set_is_never_replaced_and_a_second_drop_offers_to_update(drop, player, home):
    drop({"classic/PLAIN.GIF": PLAIN})
    drop({"classic.zip": zipped({"PLAIN.GIF": BLUE_PLAIN, "BKING.GIF": KING})})
    assert "classic-2 (2 tiles): replaces PLAIN in yours" in player.screen.text
    player.click("Update")
    assert snapshot(home.root / "gifsets" / "classic-2") == {
        "PLAIN.GIF": BLUE_PLAIN,
        "PLAIN.GIF.BAK": PLAIN,
        "BKING.GIF": KING,
    }


@pytest.mark.parametrize(
    ("answer", "files"),
    [
        ("Update", {"ford.txt": WET, "ford.txt.BAK": DRY}),
        ("Keep both", {"ford.txt": DRY, "ford-2.txt": WET}),
        ("Cancel", {"ford.txt": DRY}),
    ],
)
def test_a_changed_map_is_offered_as_an_update(drop, player, home, answer, files):
    drop({"ford.txt": DRY})
    drop({"ford.txt": WET})
    player.click(answer)
    assert snapshot(home.root / "saves") == files


def test_nothing_lands_outside_whatever_a_zips_paths(drop, player, home):
    tiles = ["set/plain.gif", "../../FOREST.GIF", "/tmp/WATER.GIF", "C:\\set\\RUBBLE.GIF"]
    junk = ["__MACOSX/set/._plain.gif", "set/.DS_Store", "../RETRO.CFG", "set/BRIDGE.GIF/", "x.gif"]
    files = dict.fromkeys(tiles, PLAIN) | dict.fromkeys(junk, b"") | {"../../a.txt": DRY}
    drop({"_aux.ZIP": zipped(files)})
    assert "RETRO.CFG: is no tile" in player.screen.text and "x.gif: no tile" in player.screen.text
    player.click("Add")
    names = ["PLAIN", "FOREST", "WATER", "RUBBLE"]
    assert snapshot(home.root) == {
        "RETRO.CFG": b"[retro]\ngifset = _aux\n",
        "saves/a.txt": DRY,
        **{f"gifsets/_aux/{name}.GIF": PLAIN for name in names},
    }


def test_a_zip_shows_all_that_it_holds_before_anything_is_written(drop, player, home):
    files = {"one/PLAIN.GIF": PLAIN, "two/tiles/WATER.GIF": PLAIN, "two/forrest.gif": PLAIN}
    files |= {
        "maps/dry.txt": DRY,
        "fire.voc": FIRE,
        "raid.scn": (SAMPLES / "FORD.SCN").read_bytes(),
        "read me.txt": b"hi",
    }
    drop({"mod.zip": zipped(files)})
    told = " ".join(player.screen.text.split())
    for words in (
        "set one",
        "set two",
        "Map dry.txt",
        "FIRE.VOC",
        "raid.scn",
        "For FOREST",
        "me.txt",
    ):
        assert words in told
    assert not home.root.exists()
    player.click("Add")
    assert snapshot(home.root).keys() == {
        *("gifsets/one/PLAIN.GIF", "gifsets/two/WATER.GIF", "RETRO.CFG"),
        *("saves/dry.txt", "saves/raid.scn", "voc/FIRE.VOC"),
    }


@pytest.mark.thorough
def test_a_long_list_scrolls_and_a_second_drop_takes_the_place_of_the_first(drop, player):
    for _ in range(2):
        drop({"maps.zip": zipped({f"m{number}.txt": DRY for number in range(60)})})
    top = player.look()
    player.press("pagedown")
    assert player.look() != top and len(player.desk.stack) == 2


def test_a_record_is_known_by_its_content_and_no_game_is_replaced(drop, home):
    drop({"GAME.REC.txt": sample("TANKS.REC"), "tankauto.sav": sample("TANKS.SAV")})
    drop({"game.txt": sample("BLUERED.REC")})
    assert snapshot(home.root / "saves") == {
        "GAME.REC": sample("TANKS.REC"),
        "game-2.REC": sample("BLUERED.REC"),
        "tankauto-2.sav": sample("TANKS.SAV"),
    }


def test_a_failed_write_leaves_nothing_half_added(drop, player, home):
    put(home.root / "voc", b"a file where the folder should be")
    drop({"mod.zip": zipped({"PLAIN.GIF": PLAIN, "a.txt": DRY, "fire.voc": FIRE})})
    player.click("Add")
    assert "not written" in player.note
    assert [path.name for path in home.root.iterdir()] == ["voc"]


BROKEN = {
    "set/PLAIN.GIF": tile((24, 24), RED, version=b"89a"),
    "set/bking.png": saved_as(colourful((88, 88), RED), "PNG"),
}


def test_files_that_break_the_rules_are_converted_on_request(drop, player, home):
    drop(BROKEN)
    assert "2 tiles, 2 converted" in player.screen.text
    player.click("Convert")
    folder = home.root / "gifsets" / "set"
    assert retro("gif", "check", folder).status == 0
    assert pixels_of(load_gif(folder / "BKING.GIF")[0])[1:] == RED * (44 * 44 - 1)


def test_a_set_of_which_nothing_can_be_converted_is_not_installed(drop, player, home):
    drop({"set/PLAIN.GIF": b"junk"})
    assert "is not a picture" in player.screen.text
    assert not home.root.exists()


def with_directory_field(offset, value):
    """A ZIP of one tile, with a field of its directory entry changed."""
    data = zipped({"PLAIN.GIF": PLAIN})
    at = data.index(b"PK\1\2") + offset
    return data[:at] + value + data[at + len(value) :]


REFUSED = {
    "limit of 16 MiB": ("a.zip", lambda: zipped({"PLAIN.GIF": bytes(16 * MIB + 1)})),
    "limit of 32 MiB": (
        "a.zip",
        lambda: zipped(dict.fromkeys(["PLAIN.GIF", "WATER.GIF", "BKING.GIF"], bytes(11 * MIB))),
    ),
    "Bad CRC": ("a.zip", lambda: with_directory_field(24, b"\x09\0\0\0")),  # lies about its size
    "is locked": ("a.zip", lambda: with_directory_field(8, b"\1")),
    "packed in a rare way": ("a.zip", lambda: with_directory_field(10, b"\x0c")),
    "not a readable ZIP": ("a.zip", lambda: zipped({"PLAIN.GIF": PLAIN})[:-30]),
    "no tile has this name": ("a/cat.gif", lambda: PLAIN),
    "a.txt:1: the map ends": ("a.txt", lambda: b"Dear diary"),
    "checksum": ("a.sav", lambda: sample("TANKS.SAV")[:-1]),
    "is no tile, sound, map": ("a.doc", lambda: b""),
    "is a friend's letter": ("a.txt", lambda: b"Your move\n[BEGIN RETRO LETTER]\nKJCU"),
    "again from Tiled": ("a.tmx", lambda: b'<?xml version="1.0"?>\n<map version="1.10">'),
    "limit of 5,000 files": ("a.zip", lambda: zipped(dict.fromkeys(map(str, range(5001)), b""))),
    "cannot be read as a WAV": ("fire.wav", lambda: b"RIFF\0\0"),
}


@pytest.mark.parametrize("cause", some(REFUSED))
def test_a_bad_drop_is_named_and_hides_no_other(drop, player, home, capsys, cause):
    name, make = REFUSED[cause]
    drop({name: make(), "ford.map": sample("FORD.MAP")})
    assert "Left out" in player.screen.text and cause in capsys.readouterr().err
    player.click("Add")
    assert snapshot(home.root).keys() == {"saves/ford.map"}


def test_maps_and_games_go_to_the_lists(drop, player, home):
    names = {"река 川.txt": "FORD.TXT", "a.Sav": "TANKS.SAV", "b.rec": "BLUERED.REC"}
    files = {name: sample(source) for name, source in names.items()}
    drop(files)
    assert snapshot(home.root / "saves") == files
    assert player.note == (
        "Added река 川.txt, a.Sav, b.rec. Choose maps in Tank Regime: Game Menu, Begin game. "
        "Games are in Load old game, or Load."
    )


def test_a_taken_name_is_numbered_and_a_second_drop_adds_nothing(drop, home):
    for _ in range(2):
        drop({"lake.map": sample("FORD.MAP")})
    assert snapshot(home.root / "saves") == {"lake-2.map": sample("FORD.MAP")}


@pytest.mark.parametrize(
    ("name", "game", "other"),
    [("FORD.SCN", "Tank Regime", "BLUE vs RED"), ("CORNER.SCN", "BLUE vs RED", "Tank Regime")],
)
def test_a_packs_one_scenario_goes_by_its_title_and_can_be_played_at_once(
    player, home, tmp_path, name, game, other
):
    data = (SAMPLES / name).read_bytes()
    title = read_scenario(data)[1].title
    pack = put(tmp_path / "pack.zip", zipped({f"saves/{name}": data}))
    player.drop(pack)
    assert player.screen.text.startswith(f'Scenario "{title}"')
    player.click("Add")
    assert title in player.note and game in player.note and other not in player.note
    home.path("saves", name).unlink()
    player.drop(pack)
    player.click("Play now")
    if name == "FORD.SCN":
        player.press("enter")  # the briefing
    assert player.screen.game.scenario_title == title and home.path("saves", name).exists()


def test_a_note_hides_all_of_the_launchers_footer(player):
    player.desk.say("Added.")
    top_of_footer = player.look(bare=False).crop((4, 455, 200, 460))
    assert len(top_of_footer.getcolors()) == 1
