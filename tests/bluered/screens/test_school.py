"""The lessons, the puzzles and the help, as a player meets them."""

from random import Random

import pytest

from retro.bluered.computer.board import board_of
from retro.bluered.game import BlueRed
from retro.bluered.rules import SQUARES, Pass, Place, Rank, legal_actions
from retro.bluered.scenarios import words
from retro.bluered.scenarios.library import load_scenario, shipped_of
from retro.bluered.scenarios.proof import Proof
from retro.bluered.scenarios.reader import LONGEST
from retro.bluered.screens import main_window, panel
from retro.bluered.screens.board import BOARD, draw_board, square_rect
from retro.bluered.screens.help.topics import TOPICS
from retro.bluered.screens.help.window import Link
from retro.bluered.screens.school.card import IN_PANEL, text_area
from retro.machine.fonts import WINDOWS as FONT
from retro.play.hall.database import Hall
from retro.play.scenario import GOLD, LESSON, PUZZLE
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.menus import main_menu
from retro.work import finish
from tests.file_kit import SAMPLES
from tests.player import Player

LESSONS = [load_scenario(path) for path in shipped_of(LESSON)]
PUZZLES = [load_scenario(path) for path in shipped_of(PUZZLE)]


def attempt(home, scenario, **settings):
    game = BlueRed.of_scenario(scenario, 0)
    player = Player(home, lambda desk: desk.open_game(game), speed="instant", **settings)
    if scenario.kind == LESSON:
        player.click("OK")
    return player


def play(player, action):
    if isinstance(action, Pass):
        player.click("PASS YOUR TURN")
        return
    if isinstance(action, Place):
        player.click(action.rank.name)
    player.click_cell(action.square)


def follow_the_card(player, random):
    """Click only what is framed, to the end. Returns all that the card said."""
    said = []
    while hasattr(player.screen, "step"):
        assert len(said) < 40, said[-1]
        player.look()
        said.append(player.screen.step.text)
        framed = player.screen.step.points_at
        if "again" in framed:
            player.click("Start again")
            player.click("OK")
        elif "pass" in framed:
            player.click("PASS YOUR TURN")
        else:
            for rank in Rank:
                if rank.word in framed:
                    player.click(rank.name)
            player.click_cell(random.choice([at for at in framed if not isinstance(at, str)]))
    return " ".join(said)


def medal(home, name, shipped=True):
    return Hall(home, print).read().best(name, shipped)


@pytest.mark.parametrize("aids", ["yes", pytest.param("no", marks=pytest.mark.thorough)])
@pytest.mark.parametrize(
    "lesson",
    [*(pytest.param(each, marks=pytest.mark.thorough) for each in LESSONS[:2]), LESSONS[2]],
)
def test_following_the_card_earns_gold(home, lesson, aids):
    said = follow_the_card(attempt(home, lesson, aids=aids), Random(1))
    assert medal(home, lesson.name).medal == GOLD
    if lesson is LESSONS[0]:
        assert "contested" in said
        assert ("grey" in said) == (aids == "yes")


@pytest.mark.thorough
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_survives_a_player_who_does_something_else(home, lesson):
    for seed in range(6):
        random, player = Random(seed), attempt(home, lesson, aids="no")
        window = player.screen
        for _ in range(1 + seed):
            if player.screen is window:
                actions = list(legal_actions(window.game.position))
                near = [a for a in actions[:-1] if a.square[0] < 9 and a.square[1] < 8]
                play(player, random.choice([*near, Pass()]))
        if window.game.position.result == "red":
            player.click("Start again")
            player.click("OK")
        follow_the_card(player, random)
        assert player.screen.title.endswith("done!"), seed


def test_the_first_lesson_shows_that_conquests_do_not_chain():
    game = BlueRed.of_scenario(LESSONS[0], 0)
    *moves, reply = LESSONS[0].solution
    for action in moves:
        game.play(action)
    assert [game.position.pieces[at].side for at in ((4, 6), (5, 6))] == ["blue", "red"]
    game.play(reply)
    assert game.position.pieces[5, 6].side == "blue"


def test_the_second_lesson_shows_the_triangle_when_it_speaks_of_it(home):
    player, seen = attempt(home, LESSONS[1]), []
    for action in LESSONS[1].solution[::2]:
        corner = player.look().crop(square_rect((6, 5)).moved(30, 0).box).crop((0, 0, 14, 12))
        shown = any(r > 240 and g > 215 and not b for _, (r, g, b) in corner.getcolors())
        seen.append((shown, "triangle" in player.screen.step.text))
        play(player, action)
    assert seen == [(False, False)] * 6 + [(True, True)]


@pytest.mark.parametrize("lesson", LESSONS[:2], ids=lambda lesson: lesson.name)
def test_a_briefing_hides_no_piece_and_is_the_only_instruction(home, lesson):
    player = attempt(home, lesson, aids="no")
    window = player.screen
    player.click("Goal")
    picture, dialog = player.look(), player.screen.rect
    plain = picture.copy()
    plain.paste(draw_board(window.tiles, window.shown.pieces).rgb(), BOARD.corner)
    plain.paste(picture.crop(dialog.box), dialog.corner)
    assert picture == plain and window.display.status() == ""
    assert all(square_rect(at).bottom <= dialog.y for at in window.shown.pieces)


def test_a_medal_is_explained(home):
    player = attempt(home, LESSONS[2])
    for action in (Place(Rank.KING, (2, 5)), Pass(), Pass(), Pass(), Place(Rank.SOLDIER, (3, 7))):
        play(player, action)
    told = "You took 5 turns, which earns the silver medal. Gold is for 4 or fewer."
    assert told in " ".join(player.screen.text.split())


def test_the_list_shows_every_puzzle_at_once(board):
    player = board("")
    player.click("Puzzles")
    assert len(player.screen.rows.shown) == len(PUZZLES)


def test_every_text_fits_its_card():
    area = text_area(IN_PANEL)
    longest = max((p.text for lesson in LESSONS for p in lesson.prompts), key=len)
    assert len(FONT.wrap((longest * 2)[: LONGEST["prompt"]], area.width)) <= area.height // 13
    area = text_area(panel.LOGO.inset(-2))
    assert all(len(FONT.wrap(words.goal_words(p), area.width)) <= 2 for p in PUZZLES)


def test_ending_the_third_lesson_too_soon_says_why(home):
    player = attempt(home, LESSONS[2])
    play(player, Pass())
    assert "The gold difference has passed 30,000" in player.screen.text
    player.click("Take back")
    assert not player.screen.game.position.result


@pytest.mark.parametrize("answer", ["Play", "First lesson"])
def test_a_newcomer_is_offered_the_first_lesson_once(home, answer):
    player = Player(home, main_window.start)
    player.click(answer)
    assert player.desk.root.game.scenario_title == ("" if answer == "Play" else "Conquest")
    assert [w.name for w in Player(home, main_window.start).screen.widgets] == ["Play"]


def test_a_puzzle_from_the_list_to_the_hall_which_can_be_rebuilt(home, board):
    player = board("", speed="instant")
    player.click("Puzzles")
    player.press("enter")
    play(player, Place(Rank.SOLDIER, (0, 0)) if PUZZLES[0].solution[0] == Pass() else Pass())
    assert player.screen.title == "Not solved"
    player.click("Try again")
    play(player, PUZZLES[0].solution[0])
    player.click("Next puzzle")
    assert player.screen.scenario.name == PUZZLES[1].name
    assert len(home.listing("history")) == 1
    home.path("HALL.DB").unlink()
    player.click("More")
    player.click("Hall of fame")
    assert player.screen.fame.best(PUZZLES[0].name).helped == 0
    player.press("escape", "f3")
    labels = [player.screen.label(entry) for entry in player.screen.entries]
    assert labels == ["Lessons and puzzles"]


def test_watching_the_solution_gives_a_grey_tick(home):
    player = attempt(home, PUZZLES[-1])
    player.click("Hint")
    player.click("Show the solution")
    assert player.screen.title == "The solution"
    assert medal(home, PUZZLES[-1].name).helped


@pytest.mark.thorough
def test_red_refutes_a_wrong_first_move_of_a_longer_puzzle(home):
    puzzle = next(p for p in PUZZLES if (p.goal.aim, p.goal.turns) == ("take", 2))
    player = attempt(home, puzzle)
    play(player, Place(Rank.SOLDIER, next(at for at in SQUARES if at not in puzzle.opening.pieces)))
    assert finish(Proof(puzzle.goal).key(board_of(player.screen.game.position), 2)) is None
    play(player, Pass())
    assert player.screen.title == "Not solved"


def test_a_dropped_puzzle_is_listed_by_its_own_game_alone(home, board):
    player = board("", speed="instant")
    player.drop(SAMPLES / "CORNER.SCN")
    player.press("enter")
    player.desk.back_to_root()
    player.click("Puzzles")
    player.choose("CORNER.SCN")
    play(player, Place(Rank.EARL, (1, 1)))
    assert medal(home, "CORNER", shipped=False)
    player = Player(home, main_menu.start)
    flow.open_own_scenarios(player.desk)
    assert player.screen.find() == []


def test_the_help_by_links_back_and_browse(board):
    player = board("")
    player.click("Help")
    player.click("Conquest")
    player.click("Lost at")
    assert player.screen.topic == "pieces"
    player.click("Back")
    player.press("pagedown")
    assert player.screen.topic == "losing"
    player.press("c", "pageup")
    player.click("lessons")
    assert player.screen.title == "Lessons"


def test_every_link_leads_somewhere(board):
    player = board("")
    player.click("Help")
    window, links = player.screen, 0
    for name in TOPICS:
        assert window.topic == name
        for link in [w for w in window.widgets if isinstance(w, Link)]:
            if link.name not in ("lessons", "puzzles"):
                link.click(None)
                assert window.topic != name
                window.key("b")
                links += 1
        window.key("pagedown")
    assert links > len(TOPICS)


def test_the_diagrams_show_what_their_words_say():
    def sides(name, square):
        positions = TOPICS[name].diagram.positions()
        return [p.pieces[square].side for p in positions if square in p.pieces]

    assert sides("conquest", (1, 1)) == sides("promotion", (1, 1)) == ["red", "blue"]
    assert sides("contested", (1, 1)) == ["red", "blue", "red"]
    assert sides("losing", (0, 1)) == ["red"]
    assert [TOPICS[n].diagram.positions()[-1].result for n in ("full", "limit")] == ["blue", "red"]
