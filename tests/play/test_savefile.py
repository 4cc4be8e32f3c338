from collections import deque

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro.bluered.game import BlueRed
from retro.errors import Refused
from retro.formats.sealed import seal
from retro.launcher.games import GAMES
from retro.play.marks import Marks, ScenarioFile
from retro.play.record import read_record, write_record
from retro.play.rng import Rng
from retro.play.savefile import is_for_another_game, load_game, pack_game, unpack_game
from retro.tanks.game import Battle
from retro.tanks.maps.binary import unpack_map
from retro.tanks.rules import Undo
from tests.effort import some, tries
from tests.file_kit import SAMPLES, put, random_play, sample
from tools.computer_turn import play_computer_turn
from tools.fuzz.checks import mended

SAVES = ["TANKS.SAV", "BLUERED.SAV"]


def unpack(data):
    return unpack_game(data, GAMES)


def cause(read, data):
    try:
        read(data)
    except Refused as refusal:
        return str(refusal)
    return "loaded"


@pytest.mark.parametrize("name", some([*SAVES, "FORD.MAP"]))
def test_every_changed_bit_and_every_truncation_is_refused_by_cause(name):
    data, read = sample(name), unpack if name in SAVES else unpack_map
    for at, byte in enumerate(data):
        assert "truncated" in cause(read, data[:at])
        for bit in range(8):
            changed = data[:at] + bytes([byte ^ 1 << bit]) + data[at + 1 :]
            assert ("signature" if at < 8 else "damaged") in cause(read, changed)


@pytest.mark.parametrize(
    ("name", "offset", "value", "words"),
    [
        ("TANKS.SAV", 8, 3, "version 3 .* needs a newer release$"),
        ("TANKS.SAV", 8, 2, "does not name two players"),
        ("TANKS.SAV", 8, 0, "no version 0"),
        ("TANKS2.SAV", 26, 255, "players both by name and by number"),
        ("TANKS2.SAV", 27, 1, "players both by name and by number"),
        ("TANKS.SAV", 26, 5, "no player number 5"),
        ("TANKS.SAV", 31, 255, "ends before all that it announces"),
        ("TANKS.SAV", 28, 1, "longer than it announces"),
        ("TANKS.SAV", 32, 2, "no side number 2"),
        ("TANKS.SAV", 33, 100, "reserve holds 100"),
        ("TANKS.SAV", 37, 3, "capital cannot stand on the mountain at a1"),
        ("TANKS.SAV", 1237, 0, "blue has no capital"),
        ("TANKS.SAV", 1237, 37, "no piece number 37"),
        ("TANKS.SAV", 2437, 0, "prince's dice are out of range"),
        ("TANKS.SAV", 2445, 9, "no action number 9"),
        ("TANKS.SAV", 2446, 1, "stray bytes"),
        ("TANKS.SAV", 2448, 59, "roll is from 1 to 58"),
        ("BLUERED.SAV", 33, 0, "gold limit"),
        ("BLUERED.SAV", 38, 255, "gold or points"),
        ("BLUERED.SAV", 51, 9, "no piece number 9"),
        ("BLUERED.SAV", 196, 12, "off the board"),
    ],
)
def test_an_impossible_save_with_a_right_checksum(name, offset, value, words):
    data = sample(name)
    with pytest.raises(Refused, match=words):
        unpack(mended(data[:offset] + bytes([value]) + data[offset + 1 :]))


def test_the_other_games_files_are_told_apart():
    for name in ("BLUERED.SAV", "BLUERED.REC"):
        assert [is_for_another_game(SAMPLES / name, kind) for kind in GAMES] == [True, False]
        with pytest.raises(Refused, match=r"not a Tank Regime save|expected 'game tanks'"):
            load_game(SAMPLES / name, [Battle])


def test_a_save_loads_under_any_name(tmp_path):
    assert load_game(put(tmp_path / "игра.sav.bak", sample("TANKS.SAV")), GAMES).length == 10


@settings(max_examples=tries(10))
@given(st.sampled_from(SAVES), st.integers(0, 2**32), st.integers(0, 80))
def test_a_loaded_game_goes_on_exactly_as_it_would_have(name, seed, tries):
    game = unpack(sample(name))
    deque(random_play(game, seed, tries))
    loaded = unpack(pack_game(game))
    assert read_record(write_record(game), GAMES, 0).state() == game.state()
    for each in (game, loaded):
        if name == "TANKS.SAV" and each.position.points:
            each.play(Undo())
        deque(random_play(each, seed + 1, 80))
    assert (pack_game(loaded), loaded.state()) == (pack_game(game), game.state())


@pytest.mark.parametrize("kind", some([Battle, BlueRed]))
def test_the_computer_plays_on_the_same_after_loading(kind):
    game = kind.between(("easy", "easy"), 3)
    loaded = unpack(pack_game(game))
    for _ in range(6):
        for each in (game, loaded):
            play_computer_turn(each)
        loaded = unpack(pack_game(loaded))
    assert pack_game(loaded) == pack_game(game)


def test_a_save_in_the_middle_of_the_computers_turn_keeps_its_plan():
    game = Battle.between(("easy", "easy"), 3)
    game.play(game.roll())
    first, *rest = game.advice("easy")()
    game.play(first)
    assert unpack(pack_game(game)).advice("easy")() == rest


def test_the_dice_generator_is_splitmix64():
    chance = Rng(0)
    assert [chance.next(), chance.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize(
    ("name", "levels"),
    [
        ("TANKS.SAV", ["human", "easy", "normal", "hard", "baseline"]),
        ("BLUERED.SAV", ["human", "easy", "normal", "hard", "expert", "baseline", "twomove"]),
    ],
)
def test_version_1_numbers_keep_their_levels(name, levels):
    data = sample(name)
    for number, level in enumerate(levels):
        game = unpack_game(seal(data[:8], 1, data[10:26] + bytes([number]) + data[27:-4]), GAMES)
        assert game.players["blue"] == level


@pytest.mark.parametrize(
    "marks",
    [
        Marks(),
        Marks(trial=None),
        Marks(taken_back=True, easiest="easy", trial=True, friend=b""),
        Marks(scenario=ScenarioFile(b"scenario opera", "MINE", shipped=True), solution_seen=True),
    ],
)
def test_a_save_keeps_a_games_marks(marks):
    game = unpack_game(sample("TANKS.SAV"), GAMES)
    game.marks = marks
    assert unpack(pack_game(game)).marks == marks


def test_parts_that_this_release_does_not_know_are_kept():
    game = unpack_game(sample("TANKS.SAV"), GAMES)
    game.marks = Marks(unknown=((b"SOON", b"\0any bytes"),))
    game.players["pink"] = "remote"
    again = unpack_game(data := pack_game(game), GAMES)
    assert (data[8], again.marks, again.players) == (2, game.marks, game.players)
    assert pack_game(again) == data
