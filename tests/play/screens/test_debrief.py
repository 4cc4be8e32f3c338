"""The debrief, the marked replay and Play on, as a player meets them in both games."""

import pytest

from retro.bluered.screens.main_window import BoardWindow
from retro.errors import Refused
from retro.play.game import HUMAN, REMOTE
from retro.play.marks import Marks
from retro.play.savefile import pack_game
from retro.play.screens.debrief import Debrief, luck_words, open_debrief
from retro.play.screens.play_on import local_branch
from retro.play.screens.replay_screen import ReplayScreen
from retro.tanks.advice.analyst import BattleAnalyst
from retro.tanks.rules import Fire
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.battle.ending import Ending
from retro.ui.dialogs.loading import LoadingBox
from tests.friends.conftest import line, playing, two  # noqa: F401
from tests.friends.desk_kit import end_turn, game_of
from tests.play.test_review import BLUNDER, LONG_SHOT, RAID, THROWN

TWO_KILLS = RAID + "roll 4\nend\nroll 2\nend\nroll 3\nfire f10\nend\nroll 2\nend\nroll 2\n"
TWO_KILLS += "turn t2 cw\nturn t2 cw\nmove t2 n\nfire t1\n"
LOST_BOARD = THROWN.replace("limit 30000", "")


def test_from_the_ending_to_the_better_move_and_on(compare, battle, home):
    player = battle(BLUNDER, level="easy")
    game = player.screen._battle.game
    as_ended = pack_game(game)
    player.click("Debrief")
    compare("debrief", player)
    player.click("Show")
    compare("moment", player)
    player.click("Better")
    assert (0, 9) not in player.screen.display.shown.pieces
    player.click("Played")
    assert {(0, 9), (19, 2)} <= set(player.screen.display.shown.pieces)
    player.click("Play on from here")
    other = player.screen.game
    assert type(player.screen) is BattleScreen and len(player.desk.stack) == 2
    assert (other.length, other.position.points, other.taken_back) == (1, 4, True)
    assert other.players == game.players
    assert pack_game(game) == as_ended


def test_the_board_has_the_same_debrief(compare, board):
    player = board(LOST_BOARD)
    player.click("Debrief")
    compare("board-debrief", player)
    player.press("1")
    compare("board-moment", player)
    player.press("escape", "escape")
    player.click("Watch replay")
    player.press("home", "n")
    compare("board-replay", player)
    player.press("pageup", "p")
    assert type(player.screen) is BoardWindow and len(player.desk.stack) == 1
    assert (player.screen.game.length, player.screen.game.taken_back) == (0, True)


def test_a_move_on_the_board_is_taken_back_from_the_ending(board):
    player = board(LOST_BOARD)
    player.click("Take back")
    assert (player.screen.game.length, player.screen.shown.result) == (0, None)


def test_the_replay_jumps_by_turns_and_kills(battle):
    player = battle(TWO_KILLS, speed="instant")
    player.click("Watch replay")
    replay = player.screen
    assert replay.landmarks == ([0, 2, 4, 7, 9], {6: {"pink"}, 14: {"blue"}})
    for key, played in [("home", 0), ("pagedown", 2), ("n", 6), ("pageup", 4), ("n", 6), ("n", 14)]:
        player.press(key)
        assert replay.played == played
    player.press("n")
    assert player.note == "There is no later kill."
    player.click("Play on")
    assert player.screen is replay and "over" in player.note
    player.click("\u25c4\u25c4")
    assert replay.played == 6


def test_a_click_on_the_graph_opens_the_replay_at_that_turn(battle):
    player = battle(TWO_KILLS)
    player.click("Debrief")
    graph = player.widget("graph").rect
    player.click_at((graph.x + graph.width * 3 // 5, graph.y + 9))
    assert isinstance(player.screen, ReplayScreen)
    assert (player.screen.played, player.screen.playing) == (5, False)


def test_a_lucky_roll_is_shown_with_no_better_move(battle):
    player = battle(LONG_SHOT)
    player.click("Debrief")
    debrief = player.screen
    assert luck_words(debrief.review, debrief.game, BattleAnalyst(debrief.game.dice)) == (
        "Average roll: the prince 3.0, the princess 15.0. "
        "The rolls that mattered favoured the princess."
    )
    player.press("1", "2")
    player.look()
    assert player.note == "No better move was found here."


def test_the_analysis_can_be_cancelled(battle):
    player = battle(BLUNDER)
    jobs = player.hold_jobs()
    player.patient = False
    player.click("Debrief")
    assert isinstance(player.screen, LoadingBox)
    player.click("Cancel")
    jobs.pop()()
    player.settle()
    assert isinstance(player.screen, Ending)


def test_a_friends_game_is_reviewed_only_once_it_has_ended(battle):
    player = battle(RAID + "roll 4\nend\nroll 5\n")
    game = player.screen.game
    game.players["pink"] = REMOTE
    game.marks = Marks(friend=b"secret", unknown=((b"GOAL", b""),))
    with pytest.raises(Refused, match="once it has ended"):
        open_debrief(player.desk, game)
    player.screen.watch_replay()
    assert "Play on" not in [widget.name for widget in player.screen.widgets]
    player.press("p", "escape")
    game.play(Fire((0, 9)))
    open_debrief(player.desk, game)
    player.settle()
    assert isinstance(player.screen, Debrief)
    other = local_branch(game, 1, "hard")
    assert (other.players, other.marks) == ({"blue": HUMAN, "pink": "hard"}, Marks(taken_back=True))
    assert game.marks.friend == b"secret"


@pytest.mark.thorough
@pytest.mark.parametrize("word", ["tanks", "bluered"])
def test_playing_on_from_a_friends_game_hangs_up_and_is_local(playing, line, word):  # noqa: F811
    ann, bob = playing(word)
    for player in (ann, bob):
        end_turn(player)
        line.settle()
    bobs = game_of(bob)
    game_of(ann).propose_truce()
    ann.click("Resign")
    line.settle()
    ann.click("Debrief")
    ann.click("Watch replay")
    ann.press("home", "p")
    line.settle()
    game = ann.screen.game
    assert type(ann.screen) in (BattleScreen, BoardWindow)
    assert (list(game.players.values()), game.marks) == ([HUMAN, "normal"], Marks(taken_back=True))
    assert "Not connected" in bobs.standing
