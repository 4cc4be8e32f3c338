"""Goals and medals, which end a game, and `retro scenario`."""

import pytest

from retro.cli.main import main
from retro.play.hall.honours import moves_id
from retro.play.record import read_record, write_record
from retro.play.record_line import Line
from retro.play.savefile import pack_game, unpack_game
from retro.play.turn_loop import TurnLoop
from retro.tanks.game import Battle
from retro.tanks.record import read_action
from retro.tanks.rules import End, Resign
from retro.tanks.scenarios.goals import Verdict, outcome
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.scenarios.referee import scenario_of
from tests.file_kit import SAMPLES

FORD = (SAMPLES / "FORD.SCN").read_text("ascii")
BURN = "move c4 e, move d4 e, move e4 s, move e5 s"
PUZZLE = """scenario puzzle
rolls 3
piece blue capital a1
piece blue water c4
piece pink capital e9
piece pink water t40
"""


def played(text, orders):
    """The game after the player's orders, with the dice and a sentry playing between them."""
    scenario = read_scenario(text.encode())
    loop = TurnLoop(Battle.of_scenario(scenario, 1))
    waiting = orders.split(", ")
    while loop.seat:
        if action := loop.next_action():
            loop.play(action)
        elif not waiting:
            break
        else:
            loop.act(read_action(Line(1, waiting.pop(0).split())))
    return loop.game, outcome(scenario, loop.game.actions())


@pytest.mark.parametrize(
    ("old", "new", "orders", "ending"),
    [
        ("", "", "move c4 e, move d4 e, fire e4, fire e4", (Verdict.GOAL_MET, 1, 0, 3)),
        ("", "", "move c4 e, move d4 e, fire e4, end, fire e4", (Verdict.GOAL_MET, 2, 0, 2)),
        ("", "", "move c4 e, move d4 e, fire e4, end, end, fire e4", (Verdict.GOAL_MET, 3, 0, 1)),
        ("", "", "end, end, end", (Verdict.OUT_OF_TIME, 3, 0, 0)),
        ("", "", "turn c4 cw, " * 4 + "fire c4", (Verdict.NOT_KEPT, 1, 0, 0)),
        ("", "", "resign", (Verdict.RESIGNED, 1, 0, 0)),
        ("t59 n", "c9 n", "end", (Verdict.BEATEN, 1, 1, 0)),
        ("destroy e9", "reach e6 t1", BURN, (Verdict.GOAL_MET, 1, 0, 3)),
        ("destroy e9\nkeep c3\nturns 3", "hold 2", "end, end", (Verdict.GOAL_MET, 2, 0, 2)),
    ],
)
def test_a_goal_ends_the_game_and_the_save_says_who_won(old, new, orders, ending):
    game, found = played(FORD.replace(old, new), orders)
    assert found == ending
    saved = unpack_game(pack_game(game), [Battle])
    assert saved.standing == ("blue won" if found.medal else "pink won")


@pytest.mark.parametrize(
    "orders",
    ["move c4 e, move d4 e, fire e4, fire e4", "end, end, end", "turn c4 cw, " * 4 + "fire c4"],
)
def test_only_the_record_of_a_goal_has_a_resignation(orders):
    game, _ = played(FORD, orders)
    record = read_record(write_record(game), [Battle], 0)
    assert Resign() not in game.actions() and record.action(record.length - 1) == Resign()
    assert (record.state(), record.turns) == (game.state(), game.turns)
    assert moves_id(record) == moves_id(game)


def test_a_loaded_scenario_keeps_its_goal_and_enemy_with_no_screen():
    game, _ = played(FORD, "end, end")
    loop = TurnLoop(unpack_game(pack_game(game), [Battle]))
    loop.set_level("hard")
    loop.act(End())
    assert (loop.game.standing, loop.game.players) == ("pink won", game.players)
    loop.take_back()
    assert loop.game.position == game.position


def test_a_replay_ends_as_the_goal_did():
    game, _ = played(FORD, "end, end, end")
    position = game.opening
    for number in range(game.length):
        position = game.apply_again(position, number)[0]
    assert position.result == "pink"


def test_a_save_carries_its_scenario():
    game, found = played(FORD, "end")
    assert found is None
    assert scenario_of(unpack_game(pack_game(game), [Battle])) == read_scenario(FORD.encode())


@pytest.mark.thorough
@pytest.mark.parametrize("text", [PUZZLE, PUZZLE.replace("puzzle", "mission\nenemy idle")])
def test_a_players_own_file_is_listed_and_solved_by_search(home, capsys, text):
    home.write("saves", "mine.scn", text.encode())
    assert main(["scenario", "list"]) == 0
    assert ["MINE", text.split()[1]] in [
        row.split()[:2] for row in capsys.readouterr().out.split("\n")
    ]
    assert main(["scenario", "solve", "Mine"]) == 0
    assert read_record(capsys.readouterr().out.encode(), [Battle], 0).position.result == "blue"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PUZZLE.replace("rolls 3", "rolls 2"), "no win with a roll of 2"),
        (PUZZLE.replace("puzzle\nrolls 3", "mission\nrolls 1\nturns 1"), "found no win"),
        (PUZZLE + "oops", "MINE.SCN:7: 'oops'"),
    ],
)
def test_solve_says_plainly_why_it_has_no_record(home, capsys, text, cause):
    path = home.write("saves", "MINE.SCN", text.encode())
    assert main(["scenario", "solve", str(path)]) == 1
    out, err = capsys.readouterr()
    assert not out and cause in err


def test_a_file_with_a_mistake_hides_no_other(home, capsys):
    home.write("saves", "BAD.SCN", b"scenario opera")
    assert main(["scenario", "list"]) == 1
    out, err = capsys.readouterr()
    kinds = [row.split()[1] for row in out.splitlines()]
    assert [kinds.count(kind) for kind in ("lesson", "mission", "puzzle")] == [3 + 3, 9, 35 + 24]
    assert "BAD.SCN:1:" in err
