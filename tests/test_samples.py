"""Files of each version, which every later release must open. Never change or remake them."""

import re
import zlib
from pathlib import Path

import pytest

from retro.formats.sealed import seal
from retro.launcher.games import GAMES
from retro.play.record import read_record
from retro.play.savefile import load_game, pack_game
from retro.storage.home import Home
from retro.storage.settings import Settings
from retro.tanks.mapfile import load_map
from retro.tanks.maps.binary import pack_map
from retro.tanks.maps.region import Map
from retro.tanks.rules import Undo
from retro.tanks.rules.army import Dice
from retro.tanks.setup_phase import BattleSetup
from tests.file_kit import SAMPLES, sample

FORMATS = Path(__file__).parents[1] / "docs" / "formats.md"
FORD = Map(
    "Café Ford",
    "MM..............FFFFM................FFF..................FF...................."
    "...BB..................BR......................................................."
    "WWWW...........WWWWWWWWWWWWW==WWWWWWWWWW....WWWW==WWWWW........................."
    "................................RR..................BR.........................."
    "F...................FF.................MFFF...............MMFFFF.............MMM",
)


@pytest.mark.parametrize("name", ["FORD.MAP", "FORD.TXT"])
def test_the_map(name):
    assert load_map(SAMPLES / name) == FORD


@pytest.mark.parametrize("name", ["TANKS.SAV", "TANKS.REC"])
def test_the_battle(name):
    rows = {3: "..F", 9: ".........R", 30: "WWWWWWWWW=WWWWWWWWWW", 58: "M...R"}
    assert load_game(SAMPLES / name, GAMES).state() == {
        "game": "tanks",
        "to_move": "blue",
        "result": None,
        "points": 3,
        "rows": [rows.get(number, "").ljust(20, ".") for number in range(1, 61)],
        "pieces": {
            "a1": "blue capital",
            "c2": "blue warehouse",
            "c3": "blue forest s",
            "j5": "blue water se",
            "k55": "pink forest n",
            "r59": "pink warehouse",
            "t60": "pink capital",
        },
        "reserve": {"blue": {"water": 0, "forest": 1}, "pink": {"water": 3, "forest": 0}},
    }


def test_the_saved_battle_keeps_its_players_dice_and_undo():
    game = load_game(SAMPLES / "TANKS.SAV", GAMES)
    assert (game.seed, game.players) == (1995, {"blue": "human", "pink": "hard"})
    assert game.dice == {"blue": Dice(2, 6, 6, 4), "pink": Dice(1, 20, 19, 3)}
    assert [game.roll().points for _ in range(4)] == [8, 12, 4, 6]
    game.play(Undo())
    assert (game.position.points, game.state()["rows"][8][9]) == (6, "B")


@pytest.mark.parametrize(("name", "red"), [("BLUERED.SAV", "expert"), ("BLUERED.REC", "normal")])
def test_the_game_of_blue_vs_red(name, red):
    game = load_game(SAMPLES / name, GAMES)
    assert game.players == {"blue": "human", "red": red}
    assert game.state() == {
        "game": "bluered",
        "to_move": "blue",
        "result": None,
        "limit": 41_234,
        "gold": {"blue": 420, "red": 12_626},
        "points": {"blue": 4, "red": 47},
        "pieces": {"a1": "red earl", "h8": "red earl", "h9": "red duke", "l12": "red king"},
    }


def test_the_version_2_battle():
    game = load_game(SAMPLES / "TANKS2.SAV", GAMES)
    assert (game.players, game.taken_back) == ({"blue": "human", "pink": "hard"}, True)
    assert game.position == load_game(SAMPLES / "TANKS.SAV", GAMES).position_at(5)
    assert sample("TANKS2.SAV")[2465:-4] == b"PLAY\n\0\0\0human hardBACK\0\0\0\0"


def test_the_setup():
    position = load_game(SAMPLES / "SETUP.SAV", [BattleSetup]).position
    setup = position.setups["pink"]
    assert (position.to_move, position.armies["blue"].dice) == ("pink", Dice(2, 6, 6, 19))
    assert {at: piece.kind.word for at, piece in setup.pieces.items()} == {
        (0, 57): "capital",
        (4, 45): "forest tank",
    }
    assert list(setup.left.values()) == [1, 2, 10, 4, 7, 5, 4]
    steps = "01000002 010a0013 00000000 02003904 02003900 02032d05 02042d06 03032d00"
    assert sample("SETUP.SAV")[1232:-4] == bytes.fromhex(steps)


def test_the_settings():
    chosen = Settings(Home(SAMPLES))
    expected = {
        "problems": [],
        "edition": "registered",
        "gifset": "Мой набор",
        "card": "sbpro",
        "master": 20,
        "voice": 15,
        "music": 0,
        "muted": True,
        "filter": "crt",
        "fullscreen": True,
        "scale": 2,
        "level": "hard",
        "speed": "fast",
        "overlay": True,
    }
    assert {name: getattr(chosen, name) for name in expected} == expected


def table(heading):
    section = FORMATS.read_text("utf-8").partition(f"# {heading}\n")[2].partition("\n#")[0]
    return re.findall(r"(?m)^\| ([^|]+) \| ([^|]+) \| (.+) \|$", section)[1:]


def documented_fields(data, moves, *headings):
    """A file cut up by the manual's tables, which must leave no gap and no overlap."""
    fields, end = [], 0
    for offset, size, _ in (row for heading in headings for row in table(heading)):
        start, length = (
            sum(4 * moves if term == "4N" else int(term) for term in cell.split(" + "))
            for cell in (offset, size)
        )
        assert start == end
        fields.append(data[start : (end := start + length)])
    assert (end, fields.pop()) == (len(data), zlib.crc32(data[:-4]).to_bytes(4, "little"))
    return [int.from_bytes(field, "little") if len(field) <= 2 else field for field in fields]


def little(size, *numbers):
    return b"".join(number.to_bytes(size, "little") for number in numbers)


def in_version_2(data, players):
    part = b"PLAY" + little(4, len(players)) + players
    return seal(data[:8], 2, data[10:26] + bytes(2) + data[28:-4] + part)


def terrain_numbers(land):
    return bytes(map(".FWMBR=".index, land))


def test_the_manual_gives_every_byte_of_a_map():
    assert documented_fields(pack_map(FORD), 0, "Maps: .MAP") == [
        *(b"REGIMAP\x1a", 1, 20, 20),
        b"Caf\x82 Ford".ljust(32, b"\0"),
        terrain_numbers(FORD.land),
    ]


def test_the_manual_gives_every_byte_of_a_saved_battle():
    game = load_game(SAMPLES / "TANKS.SAV", GAMES)
    pieces = {0: 1, 22: 2, 89: 7, 1090: 36, 1177: 20, 1199: 19}
    assert documented_fields(sample("TANKS.SAV"), 10, "Both games", "Tank Regime") == [
        *(b"REGISAV\x1a", 1, little(8, 1995), little(8, 13064056694810538057), 0, 3),
        *(little(4, 10), 1, bytes([0, 2, 3, 0]), terrain_numbers(game.opening.land)),
        bytes(pieces.get(at, 0) for at in range(1200)),
        *(bytes([2, 6, 6, 4]), bytes([1, 20, 19, 3])),
        bytes.fromhex(
            "00000003 020a3601 030a3600 06000000 00000006"
            "01090402 05000000 0402010c 03090400 02090400"
        ),
    ]
    assert pack_game(game) == in_version_2(sample("TANKS.SAV"), b"human hard")


def test_the_manual_gives_every_byte_of_a_saved_blue_vs_red():
    game = load_game(SAMPLES / "BLUERED.SAV", GAMES)
    assert documented_fields(sample("BLUERED.SAV"), 5, "Both games", "BLUE vs RED") == [
        *(b"BLUESAV\x1a", 1, little(8, 1997), little(8, 1997), 0, 4, little(4, 5), 41_234, 1),
        *(little(4, 900, 15_000), little(4, 0, 12), bytes(143) + b"\x08"),
        bytes.fromhex("01000000 01070701 02000000 00000000 01070802"),
    ]
    assert pack_game(game) == in_version_2(sample("BLUERED.SAV"), b"human expert")


def test_the_manual_gives_every_setting_and_its_default():
    words = {True: "yes", False: "no"}
    defaults = {name: getattr(Settings, name) for name in Settings.__annotations__}
    assert {name: default for name, default, _ in table("Settings: RETRO.CFG")} == {
        f"`{name}`": f"`{words[value] if isinstance(value, bool) else value}`"
        for name, value in defaults.items()
    }


def test_the_manuals_records_play():
    examples = re.findall(r"(?s)```\n(game .*?)```", FORMATS.read_text("utf-8"))
    assert [read_record(text.encode(), GAMES, 0).length for text in examples] == [3, 7]
