"""Reviews of constructed games, whose blunders and lucky rolls are known."""

import pytest

from retro.bluered.advice.analyst import BoardAnalyst
from retro.bluered.game import BlueRed
from retro.machine.geometry import Rect
from retro.play.record import read_record
from retro.play.review import Cause, review, turns_of
from retro.play.savefile import pack_game
from retro.play.screens.debrief import badge_places
from retro.play.turn_loop import TurnLoop
from retro.tanks.advice.analyst import BattleAnalyst
from retro.tanks.advice.chances import winning_chance
from retro.tanks.advice.danger import chance_of
from retro.tanks.game import Battle
from retro.tanks.quick_battle import edition_regions, mirrored_opening
from retro.tanks.rules import Fire, Roll
from retro.tanks.rules.army import Dice
from retro.work import finish

# The pink tank at a10 looks at the blue capital, and the blue tank at f10 looks at that tank.
RAID = """
piece blue capital a1
piece blue water f10 w
piece blue water t2 s
piece pink capital k60
piece pink water a10 n
piece pink water s59 n
moves
"""
BLUNDER = RAID + "roll 4\nmove t2 s\nend\nroll 5\nfire a10\n"
# Mountains leave one line on the blue capital, 15 points from the pink tank. Blue cannot help it.
LONG_SHOT = """
row 1 .M..................
row 2 .M..................
row 4 ..................M.
row 5 .................M.M
row 6 ..................M.
piece blue capital a1
piece blue water s5 s
piece blue water t60 n
piece pink capital c58
piece pink water o30 n
row 59 ..................MM
row 60 ..................M.
moves
roll 3
end
roll 15
"""
LONG_SHOT += "".join(f"move {column}30 w\n" for column in "onmlkjihgfedcb") + "fire a30\n"
# BLUE is ahead on points. A pass would end the game on gold, but it buys a king that RED takes.
# RED then ends the game itself, by spending.
THROWN = """
limit 30000
gold blue 59999
points blue 3
piece blue soldier a1
piece red king f6
piece red king h6
moves
place king g6
place king l12
"""


def shares_and_result(work):
    ends = []

    def kept():
        ends.append((yield from work))

    return [share for share in kept() if share is not None], *ends


def battle(record):
    game = read_record(f"game tanks\n{record}".encode(), [Battle], 7)
    return game, finish(review(game, BattleAnalyst(game.dice)))


def test_a_capital_left_under_fire_is_the_mistake_and_the_shot_was_better():
    _, found = battle(BLUNDER)
    mistake, last = found.moments
    assert (mistake.turn.number, mistake.turn.side, mistake.cause) == (1, "blue", Cause.MISTAKE)
    assert Fire((5, 9)) in mistake.better.actions
    assert mistake.played.chance == pytest.approx(0)
    assert mistake.better.chance > 0.5
    assert "needs 1 point (100%) to shoot the capital at a1" in mistake.played.comment
    assert mistake.better.comment.startswith("Destroys a water tank at a10")
    assert mistake.sequel == "Rolls 5. Destroys a capital at a1, and wins the war."
    assert (last.cause, last.better) == (Cause.LAST, None)
    assert found.chances[0] > 0.5 and found.chances[-1] == 0
    assert abs(sum(found.luck)) < 0.02


def test_a_missed_win_is_a_mistake():
    _, found = battle(RAID + "roll 4\nend\nroll 5\nend\nroll 3\nfire f10\nend\n")
    missed = next(moment for moment in found.moments if moment.turn.side == "pink")
    assert missed.better.chance == 1
    assert missed.better.comment.endswith("wins the war.")


def test_the_players_mistake_is_told_before_the_computers_earlier_one():
    game, _ = battle(RAID + "roll 4\nend\nroll 5\nend\nroll 3\nfire f10\nend\n")
    game.players["blue"] = "easy"
    moments = finish(review(game, BattleAnalyst(game.dice))).moments
    assert [moment.turn.number for moment in moments if moment.better][:2] == [2, 1]


def test_a_long_shot_is_put_down_to_luck_and_nobody_is_blamed():
    game, found = battle(LONG_SHOT)
    assert game.position.result == "pink"
    (moment,) = found.moments
    assert (moment.turn.number, moment.cause, moment.better) == (2, Cause.GOOD_ROLL, None)
    assert moment.roll[0] < 0.8 and moment.roll[1] == 1
    assert found.luck[1] == pytest.approx(moment.roll[0] - 1)


def test_a_move_that_the_quick_look_missed_is_told_as_strong():
    class Surprised(BoardAnalyst):
        def chance(self, position):
            """Even, until RED has a piece on a1."""
            yield
            return 0.5 if (0, 0) not in position.pieces else float(position.to_move == "red")

        def plans(self, position, played):
            yield
            return []

    record = (
        "limit 30000\ngold red 44000\npoints red 9\nmoves\npass\nplace earl a1\nplace king h8\n"
    )
    game = read_record(f"game bluered\n{record}".encode(), [BlueRed], 7)
    assert game.position.result == "red"
    strong = finish(review(game, Surprised())).moments[0]
    assert (strong.turn.number, strong.cause, strong.better) == (2, Cause.STRONG, None)


def test_a_gain_that_the_reply_wipes_out_is_no_strong_move():
    class Fickle(BoardAnalyst):
        def chance(self, position):
            """RED is ahead only between its first move and the reply."""
            yield
            return 0.1 if len(position.pieces) == 1 else 0.5

        def plans(self, position, played):
            yield
            return []

    record = b"game bluered\nlimit 30000\nmoves\npass\nplace earl a1\nplace earl h8\n"
    game = read_record(record, [BlueRed], 7)
    game.declare("red")
    assert [moment.cause for moment in finish(review(game, Fickle())).moments] == [Cause.LAST]


@pytest.mark.thorough
def test_one_poor_opening_move_is_no_lost_game_and_the_better_one_has_a_reason():
    record = b"game bluered\nlimit 37797\nmoves\nplace soldier h12\npass\n"
    first = finish(review(read_record(record, [BlueRed], 7), BoardAnalyst())).moments[0]
    assert 0.35 < first.played.chance < first.better.chance < 0.6
    assert "gold a turn. RED can take nothing in reply." in first.better.comment


def test_the_graphs_markers_cover_neither_each_other_nor_the_label():
    label = Rect(3, 130, 60, 16)
    places = badge_places([(2, 140), (6, 142), (200, 70)], Rect(0, 0, 400, 150), [label])
    assert places[1].bottom < places[0].y and places[0].bottom < label.y
    assert places[2].centre == (200, 70)


def test_a_resignation_is_not_called_a_mistake():
    (moment,) = battle(RAID + "roll 4\nresign\n")[1].moments
    assert (moment.cause, moment.played.comment) == (Cause.LAST, "Resigns.")


def test_what_was_undone_is_no_part_of_a_turn():
    _, found = battle(RAID + "roll 4\nfire f10\nundo\nmove t2 s\nend\nroll 5\nfire a10\n")
    assert found.moments[0].played.comment.startswith("Drives to t3.")


def test_a_move_that_throws_away_a_won_board_is_found():
    game = read_record(f"game bluered\n{THROWN}".encode(), [BlueRed], 7)
    assert game.position.result == "red"
    first = finish(review(game, BoardAnalyst())).moments[0]
    assert (first.turn.number, first.cause) == (1, Cause.MISTAKE)
    assert first.played.comment.startswith("Place a king on G6 for 15,000 gold. It loses the king")
    assert first.played.chance < 0.5 and first.better.chance == 1
    assert game.apply(game.opening, *first.better.actions)[0].result == "blue"


@pytest.mark.thorough
@pytest.mark.parametrize("seed", [1, 2])
def test_in_a_whole_battle_every_better_turn_is_legal_and_the_dice_are_fair(seed):
    game = Battle(finish(mirrored_opening(edition_regions(False), "short", seed)), seed)
    game.players = {"blue": "easy", "pink": "normal"}
    TurnLoop(game).run(60)
    shares, found = shares_and_result(review(game, BattleAnalyst(game.dice)))
    assert shares == sorted(shares) and 0 <= shares[0] < 0.1 < 0.9 < shares[-1] <= 1
    assert len(found.chances) == len(found.turns) + 1 == game.turns + 1
    assert 2 <= len(found.moments) <= 3
    for moment in found.moments:
        for line in filter(None, (moment.played, moment.better)):
            other = game.branch(moment.turn.start)
            for action in line.actions:
                other.play(action)
            assert other.turns == moment.turn.number
    # The chance before a roll is the average of the chances with each roll, so luck has no bias.
    before, dice = found.turns[-1].before, Dice()
    rolled = [
        (chance_of(dice, n) - chance_of(dice, n + 1))
        * finish(winning_chance(game.apply(before, Roll(n))[0], game.dice))
        for n in dice.rolls
    ]
    assert sum(rolled) == pytest.approx(finish(winning_chance(before, game.dice)), abs=0.02)


def test_a_review_can_be_left_half_done():
    game = read_record(f"game tanks\n{BLUNDER}".encode(), [Battle], 7)
    before, work = pack_game(game), review(game, BattleAnalyst(game.dice))
    assert next(share for share in work if share) < 1
    work.close()
    assert pack_game(game) == before
    assert [turn.end for turn in turns_of(game)] == [3, 5]
