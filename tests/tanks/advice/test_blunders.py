"""The blunders that a debrief names are true, and can be checked on the board."""

from dataclasses import replace

import pytest

from retro.play.game import HUMAN
from retro.play.record import read_record
from retro.play.review import Cause, review, turns_of
from retro.play.screens.moment_screen import heading, paragraphs
from retro.play.turn_loop import TurnLoop
from retro.tanks.advice.analyst import BattleAnalyst
from retro.tanks.advice.blunders import RISKY, SAFE
from retro.tanks.advice.danger import Danger
from retro.tanks.campaign.review import review_mission
from retro.tanks.game import Battle
from retro.tanks.rules import Fire, Move, Roll
from retro.tanks.rules.land import Direction
from retro.tanks.scenarios.reader import read_scenario
from retro.work import finish
from tests.tanks.screens.battle_kit import GAP

INTO_THE_LINE = "move h25 e\nmove i25 e\n"
PUNISHED = "roll 8\n" + "".join(f"move {x}45 w\n" for x in "qponmlk") + "fire j45\n"


def battle(moves, more=""):
    game = read_record(f"game tanks\n{GAP}{more}moves\n{moves}".encode(), [Battle], 7)
    game.players = {"blue": HUMAN, "pink": "easy"}
    return game


def moments(game):
    return finish(review(game, BattleAnalyst(game.dice))).moments


def first_blunder(game):
    turn = next(turns_of(game))
    return finish(BattleAnalyst(game.dice).blunder(turn.position, turn.actions))


def test_a_tank_left_in_the_line_of_fire_is_named_with_its_risk_and_the_safe_way():
    game = battle(f"roll 5\n{INTO_THE_LINE}end\n{PUNISHED}")
    moment, analyst = moments(game)[0], BattleAnalyst(game.dice)
    assert heading(moment, analyst) == "Turn 1: the prince's blunder"
    assert paragraphs(moment, analyst) == [
        (
            "Played (69% risk)",
            "Drives to j25. The princess needs 8 points (69%) to shoot the water tank at j25.",
        ),
        (
            "Better (0% risk)",
            "Takes that tank from h25 to i25, for 1 of the 5 points in hand."
            " No roll hits it there.",
        ),
    ]
    assert moment.sequel.startswith("Rolls 8. Destroys a water tank at j25")


def test_a_tank_that_was_safe_where_it_stood_is_told_to_stay():
    blunder = first_blunder(battle("roll 2\nmove k25 w\nend\n", "piece blue water k25 s\n"))
    assert blunder.safe_comment.startswith("Ends the turn with that tank at k25.")


def test_a_kill_is_kept_and_one_that_left_no_points_to_hide_is_a_trade():
    more, shot = "piece pink water j27 n\n", f"{INTO_THE_LINE}fire j25\n"
    assert first_blunder(battle(f"roll 3\n{shot}", more)) is None
    blunder = first_blunder(battle(f"roll 4\n{shot}end\n", more))
    assert Fire((9, 24)) in blunder.safe_actions
    assert "for the 1 point in hand" in blunder.safe_comment


def test_a_tank_that_the_roll_could_not_save_is_no_blunder():
    lane = "".join(f"row {y} ........M.M.........\n" for y in range(20, 29) if y != 25)
    lane += "row 25 ........M.M.........\npiece blue water j25 s\n"
    assert first_blunder(battle("roll 2\nend\n", lane)) is None
    assert first_blunder(battle("roll 8\nend\n", lane)).square == (9, 24)


def test_a_tank_that_shields_a_capital_is_not_told_to_leave():
    more = "piece blue water j25 s\n"
    assert first_blunder(battle("roll 2\nend\n", more))
    assert first_blunder(battle("roll 2\nend\n", more + "piece blue capital j24\n")) is None


def test_only_a_players_turns_are_checked_for_blunders():
    game = battle(f"roll 5\n{INTO_THE_LINE}end\n")
    assert [moment.cause for moment in moments(game)] == [Cause.BLUNDER]
    game.players = {"blue": "easy", "pink": HUMAN}
    assert moments(game) == []


@pytest.mark.parametrize(("goal", "named"), [("hold 9", True), ("reach j38\nturns 2", False)])
def test_in_a_mission_a_risk_that_the_goal_calls_for_is_no_blunder(goal, named):
    lane = "".join(f"row {y} ........M.M.........\n" for y in (26, 27, 28))
    scenario = read_scenario(f"scenario mission\ngoal {goal}\n{GAP}{lane}".encode())
    game = Battle.of_scenario(scenario, 7)
    drive = [Move((7 + x, 24), Direction.E) for x in range(2)]
    drive += [Move((9, 24 + y), Direction.S) for y in range(4)]
    for action in (Roll(6), *drive):
        game.play(action)
    causes = [moment.cause for moment in finish(review_mission(scenario, game)).moments]
    assert (Cause.BLUNDER in causes) == named


@pytest.mark.thorough
@pytest.mark.parametrize("seed", [1, 2])
def test_in_a_whole_battle_every_blunder_is_borne_out_by_the_board(seed):
    game = Battle.between(("easy", "easy"), seed)
    TurnLoop(game).run(40)
    analyst, named = BattleAnalyst(game.dice), 0

    def risks(position, side):
        danger = Danger(replace(position, to_move=side), game.dice[side])
        return {at: threat.chance for at, threat in finish(danger.threats()).items()}

    for turn in turns_of(game):
        if blunder := finish(analyst.blunder(turn.position, turn.actions)):
            named += 1
            other = game.branch(turn.start)
            for action in blunder.safe_actions:
                other.play(action)
            assert other.turns == turn.number
            played, safe = risks(turn.after, turn.side), risks(other.position, turn.side)
            assert played[blunder.square] == blunder.risk >= RISKY and blunder.safe_risk <= SAFE
            assert sum(safe.values()) < sum(played.values())
            enemies = [
                {at for at, piece in each.pieces.items() if piece.side != turn.side}
                for each in (turn.after, other.position)
            ]
            assert enemies[0] == enemies[1]
    assert named
