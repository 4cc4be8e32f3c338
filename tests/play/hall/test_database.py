"""The hall of fame's file."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from retro.errors import Refused
from retro.play.hall.database import FILE, Hall, HallEntry
from retro.play.hall.honours import Award, Result, entry_of
from retro.play.record import read_record
from retro.play.savefile import pack_game, unpack_game
from retro.tanks.game import Battle
from tests.file_kit import SAMPLES

DUEL = """game tanks
piece blue capital a1
piece blue water c4
piece pink capital c9
piece pink water t40
moves
roll 3
"""
GOLD = Award("RAIDERS", 1, 3, 0, "pink")


def ended(last="fire c4", seed=1, level="hard"):
    game = read_record((DUEL + last).encode(), [Battle], seed)
    game.players["pink"] = level
    return game


@pytest.fixture
def hall(home):
    home.make_folders()
    hall = Hall(home, lambda line: hall.warnings.append(line))
    hall.warnings = []
    return hall


def outcomes(hall):
    return [(each.opponent, each.outcome, each.taken_back) for each in hall.read().results]


def test_the_sample(hall, home):
    shutil.copy(SAMPLES / FILE, home.root)
    fame = hall.read()
    assert fame.results == [
        Result("tanks", "hard", "won", 23, 0, "1995-08-01"),
        Result("tanks", "hard", "lost", 40, 0, "1995-08-02"),
        Result("tanks", "easy", "won", 9, 1, "1995-08-03"),
        Result("bluered", "normal", "won", 144, 0, "1997-03-01"),
        Result("bluered", "remote", "drawn", 150, 0, "1997-03-02"),
    ]
    assert fame.best("RAIDERS") == GOLD
    assert fame.best("RAIDERS", shipped=False) is None
    assert not hall.warnings


def test_a_game_counts_once(hall):
    again = unpack_game(pack_game(ended()), [Battle])
    for game in (ended(), again, ended("resign"), ended(seed=2)):
        hall.add(entry_of(game))
    assert outcomes(hall) == [("hard", "won", 0)]


@pytest.mark.parametrize(
    ("first", "later", "counted"),
    [
        ("easy", ["expert"], "easy"),
        ("hard", ["normal"], "normal"),
        ("hard", ["expert", "easy", "normal", "hard"], "hard"),
    ],
)
def test_a_game_counts_under_the_easiest_level_that_played(hall, first, later, counted):
    game = unpack_game(pack_game(ended("end\nroll 2\nend\nroll 2", level=first)), [Battle])
    for level in later:
        game.set_level(level)
    game = unpack_game(pack_game(game), [Battle])
    game.play(ended().action(1))
    hall.add(entry_of(game))
    assert outcomes(hall) == [(counted, "won", 0)]


def test_each_kind_of_game_is_told_apart(hall):
    taken_back = ended("end").branch(1)
    taken_back.play(ended().action(1))
    games = ended("resign"), taken_back, ended("draw", 2, "remote"), ended("end", 3)
    for game in (*games, ended("turn c4 cw\nresign", 4, "human")):
        hall.add(entry_of(game))
    assert outcomes(hall) == [("hard", "lost", 0), ("hard", "won", 1), ("remote", "drawn", 0)]


def test_two_copies_lose_nothing(hall, home):
    def add(number):
        Hall(home, pytest.fail).add(HallEntry(award=GOLD._replace(name=str(number))))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(add, range(16)))
    assert sorted(int(award.name) for award in hall.read().awards) == list(range(16))


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"my notes\n" * 50, lambda data: data[:5000], lambda data: data[:200] * 200],
)
def test_a_damaged_file_is_set_aside_whole(hall, home, damage):
    damaged = damage((SAMPLES / FILE).read_bytes())
    home.path(FILE).write_bytes(damaged)
    hall.add(HallEntry(award=GOLD))
    assert hall.read().awards == [GOLD]
    assert home.path(f"{FILE}.BAK").read_bytes() == damaged
    assert hall.warnings == ["HALL.DB is damaged, and was set aside as HALL.DB.BAK."]


@pytest.mark.parametrize("change", ["taken_back = 1e12", "outcome = 'fled'", "turns = 'many'"])
def test_a_file_with_an_impossible_result_is_set_aside(hall, home, change):
    hall.add(entry_of(ended()))
    with closing(sqlite3.connect(home.path(FILE))) as base, base:
        base.execute(f"UPDATE results SET {change}")
    assert outcomes(hall) == [] and hall.warnings


def test_a_newer_file_is_left_as_it_is(hall, home):
    hall.add(HallEntry(award=GOLD))
    with closing(sqlite3.connect(home.path(FILE))) as base:
        base.execute("PRAGMA user_version = 3")
    before = home.path(FILE).read_bytes()
    for use in (hall.read, lambda: hall.add(entry_of(ended()))):
        with pytest.raises(Refused, match="needs a newer release"):
            use()
    assert home.path(FILE).read_bytes() == before
