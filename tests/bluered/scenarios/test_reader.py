"""BLUE vs RED's .SCN files: reading them, adding them, and the commands."""

import zipfile
from dataclasses import replace

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.rules import Pass, Place, Rank
from retro.bluered.scenarios.goals import Goal
from retro.bluered.scenarios.reader import read_scenario
from retro.cli.main import main
from retro.errors import BadLine, Refused
from retro.play.record import read_record
from retro.play.savefile import pack_game, unpack_game
from retro.play.scenario import KINDS
from retro.play.scenario.library import own_files
from retro.tanks.scenarios.reader import read_scenario as read_battle
from tests.file_kit import SAMPLES

CORNER = (SAMPLES / "CORNER.SCN").read_text("ascii")
FORD = (SAMPLES / "FORD.SCN").read_text("ascii")


def read(text):
    return replace(read_scenario(text.encode()), source=b"")


def test_the_sample():
    puzzle = read(CORNER)
    assert (puzzle.kind, puzzle.title, puzzle.player) == ("puzzle", "The Corner", "blue")
    assert puzzle.goal == Goal("take", ((0, 0),), 1)
    assert (puzzle.opening.gold, len(puzzle.opening.pieces)) == ({"blue": 1200, "red": 100}, 3)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("scenario puzzle\ngame bluered", "Game: BlueRed\nScenario: Puzzle"),
        ("1,200", "1200  # enough for two earls"),
        ("\n", "\r\n"),
    ],
)
def test_it_may_be_typed_in_other_ways(old, new):
    assert read(CORNER.replace(old, new)) == read(CORNER)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("game bluered", "game chess", 2, "not one of tanks, bluered"),
        ("title The Corner", "game bluered", 3, "given twice"),
        ("take a1", "take b1", 4, "b1 has no piece of the enemy's"),
        ("take a1", "save a1", 4, "a1 has no piece of the player's"),
        ("take a1", "take m1", 4, "from a1 to l12"),
        ("turns 1", "turns 4", 5, "from 1 to 3"),
        ("turns 1", "", 4, "turns 2"),
        ("title The Corner", "enemy easy", 3, "best defence"),
        ("title The Corner", "rolls 4", 3, "not understood"),
        ("limit 40000", "", 1, "no gold limit"),
        ("l12", "l12\nprompt Go\nwhen aims a1", 16, "not one of has"),
        ("l12", "l12\nmoves\nplace king c3", 16, "Not enough gold"),
        ("l12", "l12\nmoves\npass\npass", 17, "do not win"),
    ],
)
def test_a_mistake_is_reported_by_line(old, new, line, cause):
    with pytest.raises(BadLine, match=cause) as caught:
        read(CORNER.replace(old, new))
    assert caught.value.line == line


def test_each_reader_names_the_other_game():
    with pytest.raises(Refused, match="is a scenario for Tank Regime"):
        read(FORD)
    with pytest.raises(Refused, match="is a scenario for BLUE vs RED"):
        read_battle(CORNER.encode())
    assert read_battle(f"{FORD}\ngame tanks".encode()).title == "The Ford"


def test_a_save_carries_the_goal():
    game = BlueRed.of_scenario(read_scenario(CORNER.encode()), 0)
    game.play(Place(Rank.EARL, (0, 1)))
    loaded = unpack_game(pack_game(game), [BlueRed])
    assert loaded.position.result is None  # the piece must outlast the reply
    loaded.play(Pass())
    assert unpack_game(pack_game(loaded), [BlueRed]).position.result == "blue"


def test_a_pack_carries_it_and_each_game_lists_its_own(home, tmp_path):
    pack = tmp_path / "BOTH.ZIP"
    assert main(["pack", str(pack), str(SAMPLES / "CORNER.SCN"), str(SAMPLES / "FORD.SCN")]) == 0
    assert len(zipfile.ZipFile(pack).namelist()) == 2
    assert main(["import", str(pack)]) == 0
    for word, name in (("bluered", "CORNER.SCN"), ("tanks", "FORD.SCN")):
        assert [path.name for path in own_files(home, word, KINDS)] == [name]


@pytest.mark.thorough
def test_the_list_names_the_game(home, capsys):
    home.write("saves", "CORNER.SCN", CORNER.encode())
    assert main(["scenario", "list"]) == 0
    assert "CORNER   puzzle  The Corner (BLUE vs RED)\n" in capsys.readouterr().out


@pytest.mark.parametrize("side", ["blue", "red"])
def test_solve_searches_and_prints_a_record_that_replays(tmp_path, capsys, side):
    text = CORNER
    if side == "red":
        text = text.replace(" blue ", " X ").replace(" red ", " blue ").replace(" X ", " red ")
    (path := tmp_path / "OWN.SCN").write_text(f"{text}player {side}\n")
    assert main(["scenario", "solve", str(path)]) == 0
    record = capsys.readouterr().out
    assert read_record(record.encode(), [BlueRed], 0).position.pieces[0, 0].side == side
    (path := tmp_path / "WON.REC").write_text(record)
    assert record.startswith("game bluered\n")
    assert record.endswith(f"# ended by the scenario's goal. result: {side}\n")
    assert main(["replay", str(path)]) == 0


def test_solve_says_when_there_is_no_win(tmp_path, capsys):
    (path := tmp_path / "POOR.SCN").write_text(CORNER.replace("1,200", "400"))
    assert main(["scenario", "solve", str(path)]) == 1
    assert "proved that there is no win in 1 turn" in capsys.readouterr().err
