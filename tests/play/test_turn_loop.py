"""The turn loop, driven with no screen."""

from contextlib import suppress
from random import Random

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.rules import Pass, Place, Rank
from retro.errors import Refused
from retro.launcher.games import GAMES
from retro.play.game import HUMAN, REMOTE
from retro.play.savefile import pack_game, unpack_game
from retro.play.turn_loop import Seat, TurnLoop
from retro.tanks.game import Battle
from retro.tanks.rules import Draw, End, Move, Roll
from retro.tanks.rules.army import Army, Dice, Item
from retro.tanks.rules.land import HOME_ROWS, Direction
from retro.tanks.setup_phase import Adjust, BattleSetup, Done, Put, TakeBack, army_steps
from retro.work import finish
from tests.file_kit import played

PIECES = """game tanks
piece blue capital a1
piece blue water c3
piece pink capital t60
piece pink forest r58
"""
WALL = "row 30 MMMMMMMMMMMMMMMMMMMM\nrow 31 MMMMMMMMMMMMMMMMMMMM\n"


def battle(blue=HUMAN, pink="easy", extra=""):
    game = played(f"{PIECES}{extra}moves\n", seed=5)
    game.players = {"blue": blue, "pink": pink}
    return TurnLoop(game)


def rolls(game):
    return [action.points for action in game.actions() if isinstance(action, Roll)]


def test_it_rolls_for_a_person_and_plays_the_computers_whole_turn():
    loop = battle()
    with pytest.raises(Refused, match="Wait for the dice"):
        loop.act(End())
    loop.run()
    assert (loop.seat, loop.game.length, loop.person_played) == (Seat.PERSON, 1, False)
    loop.act(End())
    with pytest.raises(Refused, match="computer is playing"):
        loop.act(End())
    loop.run()
    assert (loop.seat, loop.game.turns, len(rolls(loop.game))) == (Seat.PERSON, 2, 3)
    assert loop.person_played


def test_a_refused_action_changes_nothing_and_tells_no_listener():
    loop = battle()
    loop.run()
    heard, before = [], (loop.revision, pack_game(loop.game))
    loop.listeners.append(lambda: heard.append(loop.game.length))
    with pytest.raises(Refused):
        loop.act(Move((9, 9), Direction.S))
    assert (loop.revision, pack_game(loop.game)) == before
    loop.act(End())
    assert heard == [2]


def test_a_remote_seat_is_never_played_for():
    loop = battle(pink=REMOTE)
    loop.run()
    loop.act(End())
    loop.run()
    assert (loop.seat, loop.game.length, loop.game.computer_to_move) == (Seat.REMOTE, 2, False)
    with pytest.raises(Refused, match="friend"):
        loop.act(End())
    loop.plan.extend([Roll(3), End()])
    loop.run()
    assert (loop.seat, rolls(loop.game)[1]) == (Seat.PERSON, 3)
    with pytest.raises(Refused, match="friend"):
        loop.take_back()


def test_advice_for_a_position_that_was_taken_back_is_dropped():
    loop = TurnLoop(BlueRed.new(1))
    loop.act(Place(Rank.KING, (0, 0)))
    stale = loop.ask()
    loop.take_back()
    loop.act(Pass())  # the same length again
    loop.follow(finish(stale))
    assert not loop.plan
    loop.follow(finish(loop.ask()))
    assert len(loop.plan) == 1


@pytest.mark.parametrize("turns", [1, 2, 75])
def test_taking_back_returns_to_the_same_roll_and_the_same_rolls_follow(turns):
    loop = battle(pink=HUMAN if turns > 2 else "easy")
    for _ in range(turns):
        loop.run()
        start = loop.game.length, loop.game.turns, loop.game.position
        loop.act(End())
    loop.run()
    straight = rolls(loop.game)
    loop.take_back()
    assert (loop.game.length, loop.game.turns, loop.game.position) == start
    loop = TurnLoop(unpack_game(pack_game(loop.game), GAMES))
    loop.act(End())
    loop.run()
    assert rolls(loop.game) == straight and loop.game.taken_back


@pytest.mark.thorough
def test_any_earlier_position_and_a_branch_from_it():
    game = Battle.between(("easy", "baseline"), 3)
    loop, positions = TurnLoop(game), [game.opening]
    while game.length < 300 and loop.step():
        positions.append(game.position)
    assert len(positions) > 130
    assert all(game.position_at(n) == positions[n] for n in range(0, len(positions), 7))
    whole, branch = pack_game(game), game.branch(129)
    while branch.length < game.length:
        other = TurnLoop(branch)
        other.step()
    assert (branch.moves, pack_game(game)) == (game.moves, whole)


def test_a_deadlock_is_a_draw_between_computers_and_an_offer_to_a_person():
    machines = battle("easy", "easy", WALL)
    machines.run()
    assert (machines.game.position.result, machines.game.turns) == ("draw", 0)
    loop, offers = battle(extra=WALL), []
    while loop.game.turns < 45:
        loop.run()
        loop.act(End())
        if loop.draw_offer() == Draw():
            offers.append(loop.game.turns)
    assert offers == [1, 21, 41]


def test_the_setup_is_a_phase_that_becomes_the_battle():
    loop = TurnLoop(BattleSetup.between(("easy", "normal"), 11))
    while isinstance(loop.game, BattleSetup):
        loop.step()
    assert pack_game(loop.game) == pack_game(Battle.between(("easy", "normal"), 11))


def test_the_princes_army_starts_as_a_copy_and_an_impossible_one_is_refused():
    game = BattleSetup.between((HUMAN, HUMAN), 1)
    army = Army({**Army().counts, Item.CAPITAL: 3}, Dice(1, 20, 0, 19))
    TurnLoop(game).act(*army_steps(Army(), army))
    assert game.position.armies == {"blue": army, "pink": army}
    game.play(Adjust(0, 0))
    with pytest.raises(Refused, match="out of range"):
        game.play(Done())


@pytest.mark.parametrize("seed", range(6))
def test_a_setup_saved_at_any_step_opens_the_same(seed):
    game, random = BattleSetup.between((HUMAN, HUMAN), seed), Random(seed)
    while not game.position.result and game.length < 150:
        at = random.randrange(20), random.choice(HOME_ROWS[game.position.to_move])
        steps = [Put(random.choice(list(Item)), at), TakeBack(at), Adjust(seed, 3), Done()]
        with suppress(Refused):
            game.play(random.choices(steps, [20, 20, 1, 1])[0])
            if game.length % 9 == 0:
                assert unpack_game(pack_game(game), [BattleSetup]).position == game.position
    assert game.length > 18
