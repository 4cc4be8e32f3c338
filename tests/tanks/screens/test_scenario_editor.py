"""Making a scenario with the mouse, trying it, saving it and passing it on."""

import pytest

from retro.bluered.terms import BoardTerms
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.transport.letter import write_letter
from retro.machine.events import Close, Wheel
from retro.play.game import REMOTE
from retro.play.hall.database import Hall
from retro.play.scenario import GOLD
from retro.play.screens.replay_screen import ReplayScreen
from retro.storage.home import Home
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import Direction, Kind, Piece
from retro.tanks.scenarios.library import load_scenario
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.campaign.ending import MissionEnding
from retro.tanks.screens.menus import main_menu
from retro.tanks.screens.scenario_editor.screen import ScenarioEditor
from tests.effort import some
from tests.player import Player

TANK, DEPOT = (6, 4), (11, 17)
"""Where a new draft on open ground has them, on the screen."""
DUEL = """scenario puzzle
rolls 2
view 1
piece blue capital a1
piece blue water c4 s
piece pink capital d6
piece pink forest t59
moves
roll 2
move c4 e
fire d4
"""


@pytest.fixture
def editor(tanks):
    def open_editor(edition="registered"):
        player = tanks(edition=edition, speed="instant")
        player.click("Map Editor")
        player.click("Scenario")
        return player

    return open_editor


def draft(player):
    return next(s for s in reversed(player.desk.stack) if isinstance(s, ScenarioEditor)).work.now


def status(player):
    player.screen.status()
    player.settle()
    return " ".join(text for text, _ in player.screen.status())


def make_a_mission(player):
    player.drag_cells(DEPOT, (6, 8))  # into the first tank's sights
    player.click("3 Goal")
    player.click_cell((6, 8))
    player.click("5 Story")
    player.type("Depot")
    player.press("enter")
    player.type("Burn it.")
    player.click("Done")


def win(player):
    player.click("To battle!")
    player.click_cell(TANK)
    player.press("f")
    assert isinstance(player.screen, MissionEnding) and player.screen.outcome.verdict.won


def test_a_mission_is_made_won_packed_and_won_by_a_friend(editor, home, tmp_path):
    player = editor()
    make_a_mission(player)
    player.click("Save")
    player.click("Save")
    player.click("Play it")
    win(player)
    assert player.screen._battle.counted and player.screen.outcome.medal == GOLD
    player.click("Scenarios")
    player.click("Cancel")
    player.click("Share")
    player.click("Write ZIP")
    friend = Player(Home(tmp_path / "friend"), main_menu.start, speed="instant")
    friend.click_at((5, 5))
    friend.drop(home.path("share", "DEPOT.ZIP"))
    friend.press("enter")
    flow.open_own_scenarios(friend.desk)
    friend.settle()
    friend.choose("DEPOT.SCN")
    assert friend.screen.scenario.text("briefing") == "Burn it."
    win(friend)


def test_test_play_returns_to_the_work_and_leaves_no_trace(editor, home):
    player = editor(edition="shareware")
    make_a_mission(player)
    screen, before = player.screen, draft(player)
    player.click("Test play")
    win(player)
    player.click("Try again")
    player.press("f3")
    assert "Go back to the editor" in player.note
    player.press("escape")
    assert player.screen is screen and draft(player) == before and not screen.root
    assert not home.listing("history") and not home.listing("saves")
    assert not Hall(home, print).known().start_ids


def test_an_attempt_from_before_an_edit_is_not_offered_to_resume(editor):
    player = editor()
    player.press("f2", "enter", "enter", "enter", "space", "escape")
    player.click("Just leave")
    player.press("f2", "enter", "enter")
    assert player.widget("Resume")
    player.press("escape")
    player.click_cell(TANK)
    player.press("f2", "enter", "enter")
    assert player.widget("To battle!")


def test_pieces_are_placed_turned_moved_and_removed_a_step_at_a_time(editor):
    player = editor()
    first = draft(player)
    player.click("pink forest tank")
    player.click_cell((1, 10))
    player.click_cell((1, 10))
    player.drag_cells((1, 10), (4, 12))
    assert draft(player).pieces[4, 32] == Piece("pink", Kind.FOREST, Direction.NE)
    player.click_cell((4, 12), right=True)
    assert draft(player) == first
    player.press(*["ctrl+z"] * 3)
    assert draft(player).pieces[1, 30].turret is Direction.N
    player.click("Redo")
    assert draft(player).pieces[1, 30].turret is Direction.NE


def test_the_keyboard_alone_reaches_every_row(editor):
    player = editor()
    player.press(*["up"] * 31, "enter", "q")
    assert draft(player).pieces[10, 0] == Piece("blue", Kind.WATER, Direction.SE)
    player.press("delete")
    player.send(Wheel(99))
    assert (10, 0) not in draft(player).pieces and player.screen.board.top == 40


def test_painting_under_a_piece_shows_the_mistake_and_holds_back_play(editor):
    player = editor()
    player.click("1 Land")
    player.click("Paint", 1)
    player.click("Mountain")
    player.click_cell(TANK)
    player.click("Done")
    assert status(player) == "A water tank cannot stand on the mountain at g25."
    player.click("Test play")
    assert player.note.startswith("Mend this first.")
    for button in ("Save", "Share"):
        player.click(button)
        assert player.screen.title == "Mend it first?"
        player.click("Keep editing")
    player.click("Undo")
    player.click("Choose", 2)
    player.choose("WOOD.MAP")
    assert "F" in draft(player).land[800:] and "can be played" in status(player)


def test_work_with_a_mistake_is_mended_and_saved_on_the_way_out(editor, home):
    player = editor()
    assert player.screen.heading == "New mission"
    make_a_mission(player)
    assert player.screen.heading == "Depot*"
    player.click("2 Armies")
    player.click_cell((6, 1), right=True)
    assert status(player) == "Blue has no capital."
    player.send(Close())
    for answer in ("Save it", "Mend and save", "Save"):
        player.click(answer)
    saved = load_scenario(home.path("saves", "DEPOT.SCN"))
    assert (saved.text("briefing"), saved.goal.destroy) == ("Burn it.", ((6, 28),))


def test_goals_replace_each_other_and_a_wrong_square_is_refused(editor):
    player = editor()
    player.click("3 Goal")
    player.click_cell((0, 0))
    assert player.note == "a21 has no capital, warehouse, building or bridge."
    player.click("Hold out +")
    player.click_cell(DEPOT)
    assert "one goal" in player.note
    player.click("Guard")
    player.click_cell((6, 1))
    player.click("Time limit +")
    assert draft(player).goal == (0, ((11, 37),), (), ((6, 21),), 1)


def test_the_rules_reach_the_file(editor, home):
    player = editor()
    player.click("4 Rules")
    for arrow in (
        "pink forest +",
        "Enemy +",
        "First turn +",
        *["Gold turns +"] * 3,
        *["blue high -"] * 5,
    ):
        player.click(arrow)
    player.press("escape", "f2", "enter")
    saved = load_scenario(home.path("saves", "MISSION.SCN"))
    assert (saved.opening.reserve["pink"][Kind.FOREST], saved.enemy_level) == (1, "normal")
    assert (saved.dice["blue"], saved.opening.to_move) == (Dice(1, 1, 6, 4), "pink")
    assert [*saved.medals.values()] == [(None, 1), (3, 0)]


def test_the_briefing_wraps_and_is_edited_anywhere(editor):
    player = editor()
    player.press("5", "tab")
    player.screen.pasted("word " * 20 + "\r\n\r\nlast\r\nline")
    player.press("up", "home")
    player.type("X")
    player.press("up", "end", "backspace")
    player.click_at(player.widget("Briefing").rect.inset(4).corner)
    player.type("A ")
    words = ["A", *["word"] * 13, "wor", "Xword", *["word"] * 5]
    assert draft(player).texts["briefing"] == " ".join(words) + "\n\nlast line"
    player.press("escape", "ctrl+z")
    assert not draft(player).texts


def test_the_solver_works_as_a_job_and_stale_moves_are_told(editor, home):
    player = editor()
    player.drop(home.write("saves", "DUEL.SCN", DUEL.encode()))
    assert "no smaller one would" in status(player)
    jobs = player.hold_jobs()
    player.click("3 Goal")
    player.click("Roll +")
    assert "trying it" in status(player) and "no longer win" in status(player)
    jobs.pop()()
    assert "3 wins, but so would 2" in status(player)


@pytest.mark.parametrize(
    "way_out", some(["quit", "close", "close while typing", "load", "drop", "letter", "test"])
)
def test_unsaved_work_is_never_lost_without_a_question(editor, home, way_out):
    player, other = editor(), home.write("saves", "DUEL.SCN", DUEL.encode())
    player.press("5")
    player.type("Mine")
    if way_out != "close while typing":
        player.press("escape")
    if way_out == "quit":
        player.click("Quit")
    elif way_out == "load":
        player.press("f3")
        player.choose("DUEL.SCN")
    elif way_out == "drop":
        player.drop(other)
    elif way_out == "letter":
        letter = write_letter(FriendGame.host(BoardTerms(), by_mail=True))
        player.drop(home.write("mail", "LETTER.TXT", letter.encode()))
    elif way_out == "test":
        player.press("p", "enter")
        player.send(Close())
    else:
        player.send(Close())
    assert player.screen.title == "Unsaved scenario"
    player.click("Save it")
    player.click("Save")
    assert load_scenario(home.path("saves", "MINE.SCN")).title == "Mine"


def test_shareware_offers_to_register_and_keeps_the_later_episodes_shut(editor, home):
    player = editor(edition="shareware")
    player.click("Save")
    assert "BUZZER" in player.heard and not home.listing("saves")
    player.press("escape", "f3")
    shut = {entry.path.stem for entry in player.screen.entries if player.screen.locked(entry)}
    assert "THRONE" in shut and "RAIDERS" not in shut


def test_a_file_that_was_changed_elsewhere_is_not_replaced_in_silence(editor, home):
    player = editor()
    player.press("f2", "enter", "escape")
    path = home.write("saves", "MISSION.SCN", DUEL.encode())
    player.press("f2", "enter")
    assert "changed by another program" in player.screen.text
    player.press("enter")
    assert path.read_text() == DUEL


def test_a_position_is_sent_from_a_battle_and_from_its_replay(battle):
    player = battle(speed="instant")
    fight = player.screen
    player.press("space", "space", "k")
    assert draft(player).opening.pieces == fight.shown.pieces
    assert (draft(player).player, draft(player).roll) == (fight.shown.to_move, fight.shown.points)
    player.click("Quit")
    assert player.screen is fight
    player.desk.push(ReplayScreen(fight.new_display()))
    player.press("home")
    player.click("Edit")
    assert draft(player).opening == fight.game.opening


def test_an_unfinished_game_with_a_friend_is_not_sent(battle):
    player = battle(speed="instant")
    fight = player.screen
    fight.game.players["pink"] = REMOTE
    player.press("k")
    assert player.screen is fight
    player.desk.push(replay := ReplayScreen(fight.new_display()))
    player.press("k")
    assert player.screen is replay
