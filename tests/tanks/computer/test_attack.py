"""The camper, pressing on against it, and the expert's way of attacking."""

from dataclasses import replace

import pytest

from retro.play.savefile import pack_game, unpack_game
from retro.play.turn_loop import TurnLoop
from retro.tanks.computer.evaluation import TANK, Evaluator
from retro.tanks.computer.exchanges import Exchanges
from retro.tanks.computer.forecast import Forecast
from retro.tanks.computer.idleness import Progress, price_of_progress
from retro.tanks.computer.levels import STYLES
from retro.tanks.computer.raids import raid_worth
from retro.tanks.computer.stance import CHOOSY, EAGER, PATIENT, stance_on
from retro.tanks.game import Battle
from retro.tanks.rules import Deploy, End, Fire, Move, Roll, Undo
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import SIDES, TANKS, Direction, Kind, Piece
from retro.tanks.search.bits import spot_of
from retro.tanks.search.board import board_of
from tests.effort import some
from tests.tanks.computer_kit import drawn, turn
from tools.bench.tank_levels import measured
from tools.computer_turn import play_computer_turn

E, W = Direction.E, Direction.W
# Pink's tank covers the whole of the second row, which is blue's only way to pink's capital.
GAUNTLET = "w.MMMMMMMMMMMMMMMMMM M..................!w MMMMMMMMMMMMMMMM.MMM cM!xMMMMMMMMMMMMM.M!cM"
GAUNTLET += " MMMMMMMMMMMMMMMM...M"
ROAD = "..w........M MMMMMMMMMM.M cM!xMMMMMMM!cM"


def battle(position, blue, pink, dice=None):
    game = Battle(position, 1)
    game.players = {"blue": blue, "pink": pink}
    game.dice = dict.fromkeys(SIDES, dice or Dice())
    return game


def with_reserve(position, count):
    return replace(position, reserve={**position.reserve, "blue": dict.fromkeys(TANKS, count)})


def test_the_camper_takes_a_kill_in_reach_and_otherwise_passes():
    position = drawn("w......M MMMMMM.M MMMMMM!xM cM!xM!cMMM")
    assert (6, 2) not in turn(position, 7, "camper")[0].pieces
    assert turn(drawn(ROAD), 3, "camper")[1] == [End()]


def test_the_camper_steps_out_of_danger():
    position = drawn("..wF..M .MMMMFM .MMMM!xM MMMMMMM cM!cMMMM")
    assert turn(position, 9, "camper")[0].pieces[0, 2].kind is Kind.WATER


@pytest.mark.parametrize(("fielded", "sent"), [(4, 2), (6, 0)])
def test_the_camper_keeps_six_tanks_in_the_field(fielded, sent):
    position = with_reserve(drawn(f".h. ... {'w' * fielded} MMMMMM cM!xM!c"), 3)
    assert sum(isinstance(action, Deploy) for action in turn(position, 9, "camper")[1]) == sent


@pytest.mark.parametrize(
    ("turns", "idle"),
    [
        pytest.param([], 0, id="the first turn"),
        pytest.param([[End()]] * 3, 3, id="passes"),
        pytest.param([[End()], [Move((1, 0), E)]], 0, id="a drive forward"),
        pytest.param(
            [[Move((1, 0), E)], [Move((2, 0), W)]] * 2 + [[Move((1, 0), E)]], 4, id="to and fro"
        ),
        pytest.param([[End()], [Fire((2, 0))], [End()]], 1, id="a shot"),
        pytest.param([[End()], [Fire((2, 0)), Undo(), End()]], 2, id="a shot undone"),
    ],
)
def test_idle_turns_are_counted_from_the_actions(turns, idle):
    enemy_turn = [Roll(1), Fire((2, 2))]
    history = [action for own in turns for action in (Roll(1), *own, *enemy_turn)] + [Roll(1)]
    assert Progress(board_of(drawn(ROAD)), reversed(history)).idle_turns == idle


@pytest.mark.parametrize("level", some(["easy", "normal", "hard", "expert"]))
def test_it_attacks_a_strong_position_rather_than_wait_for_ever(level):
    game = battle(drawn(GAUNTLET.replace("w.", "ww", 1)), level, "camper", Dice(2, 4, 0, 0))
    longest_idle, _ = measured(game, "blue")
    assert longest_idle <= 5 or level == "expert"  # It may wait for a cheaper way in.
    assert game.position.result


def test_the_expert_risks_more_the_longer_it_has_waited():
    def price(idle, earlier):
        history = [Roll(1)] * (2 * idle + 2) + [Fire((2, 0))] + [Roll(1)] * earlier
        return price_of_progress(Progress(board_of(drawn(ROAD)), history))

    assert 0 == price(2, 200) < price(3, 0) < price(8, 0) < TANK < price(30, 0)
    assert price(8, 200) > TANK


@pytest.mark.thorough
def test_hard_finishes_a_game_against_the_camper():
    game = Battle.between(("hard", "camper"), 3)
    assert measured(game, "blue")[0] <= 5
    assert game.position.result


@pytest.mark.parametrize("level", some(["hard", "expert"]))
def test_a_game_goes_on_the_same_however_often_it_is_saved(level):
    kept, saved = (battle(drawn(GAUNTLET), level, "camper", Dice(2, 4, 0, 0)) for _ in range(2))
    TurnLoop(kept).run(20)
    while saved.length < kept.length:
        TurnLoop(saved).step()
        saved = unpack_game(pack_game(saved), [Battle])
    assert saved.moves == kept.moves


def test_a_tank_is_safer_when_another_covers_it():
    def loss(rows):
        board = board_of(drawn(rows + " MMMMMMMMMM.M" * 11 + " MMMMMMMMMM!wM cMwMwM!cM!wMMM!w"))
        evaluator = Evaluator(STYLES["expert"], 100, True, Dice(), Dice())
        return Exchanges(board, evaluator, 100, board).loss(board.us.movers())

    alone = loss(".WWWWWWWw..M .MMMMMMMMM.M")
    covered = loss(".WWWWWWWw..M wMMMMMMMMM.M")
    assert covered < alone / 2


def forecast(rows, ours, theirs):
    """Blue's gain when each side always rolls the same. The bases and a spare tank are shut in."""
    board = board_of(drawn(f"{rows} MMMMMMMMMMMMMMMMMMMM cMwMwM!cM!wM!wM"))
    dice = (Dice(roll, roll, 0, 0) for roll in (ours, theirs))
    exchanges = Exchanges(board, Evaluator(STYLES["expert"], 100, True, *dice), 100, board)
    return Forecast(exchanges).gain(board.us.movers())


def test_a_threat_counts_only_if_the_enemy_cannot_flee():
    lane = "wMMMMMMMMMMM .MMMMMMMMMMM .MMMMMMMMMMM .........!wM"
    assert forecast(lane, 6, 3) > TANK / 2
    assert forecast(f"{lane} MMMMMMMMM.M MMMMMMMM..M", 6, 3) == 0


def test_a_bait_costs_less_when_its_taker_cannot_get_away():
    lane = "w........!wM"
    alone = forecast(f"{lane} .MMMMMMMMMMM", 6, 2)
    covered = forecast(f"{lane} wMMMMMMMMMMM", 6, 2)
    assert alone < -TANK and covered > alone / 2


def test_a_raid_goes_by_the_unguarded_road():
    guarded = " .MMMMMMMMMMMMMMMMMM." * 18
    position = drawn(f"..........w.........{guarded} .........!c.........!w MMMM cM!x")
    worth = raid_worth(board_of(position), Dice(), Dice(), EAGER)[False]
    assert worth[spot_of((0, 0))] > worth[spot_of((10, 0))] > worth[spot_of((19, 0))]
    after, _ = turn(position, 6, "expert")
    assert after.pieces[4, 0].side == "blue"


def test_the_expert_is_patient_while_the_enemy_comes_out():
    position = Battle.between(("expert", "hard"), 1).position
    assert stance_on(board_of(position), 0) == CHOOSY
    assert stance_on(board_of(position), turns_played=200) == EAGER
    coming = {(x, 30): Piece("pink", Kind.WATER, Direction.N) for x in range(10)}
    assert (
        stance_on(board_of(replace(position, pieces={**position.pieces, **coming})), 0) == PATIENT
    )


@pytest.mark.parametrize("dice", [Dice(1, 1, 0, 0), Dice(6, 10, 8, 6), Dice(20, 20, 19, 19)])
def test_the_expert_wins_a_won_position_with_any_dice(dice):
    game = battle(drawn(ROAD), "expert", "camper", dice)
    for _ in range(20):
        if not game.position.result:
            play_computer_turn(game)
    assert game.position.result == "blue"
