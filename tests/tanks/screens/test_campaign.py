"""The campaign, the puzzles and the hall of fame, through their screens."""

import shutil

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.screens import main_window
from retro.bluered.screens.school.lists import BoardHall
from retro.play.game import REMOTE
from retro.play.hall.database import FILE, Hall
from retro.play.hall.honours import Award
from retro.play.record import read_record
from retro.play.savefile import load_game, pack_game
from retro.tanks.advice.words import COMPASS
from retro.tanks.game import Battle
from retro.tanks.rules import Fire, Move, Turn
from retro.tanks.rules.routes import way_to
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.library import shipped_scenario
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.campaign.ending import MissionEnding
from retro.tanks.screens.campaign.playing import ScenarioScreen
from retro.tanks.screens.menus import main_menu
from retro.tanks.screens.register import Registration
from tests.effort import some
from tests.file_kit import SAMPLES
from tests.player import Player
from tests.test_pictures import compare as compare


@pytest.fixture
def opened(home):
    """Opens Tank Regime's main menu, and one of `flow`'s screens above it."""

    def open_screen(way, **settings):
        def start(desk):
            main_menu.start(desk, seed=7)
            desk.pop()
            way(desk)

        return Player(home, start, **{"speed": "instant", "confirm_turn": False, **settings})

    return open_screen


def awards(home):
    return Hall(home, pytest.fail).read().awards


def click_square(player, square):
    view = player.screen.view
    view.follow(square, 0)
    player.click_cell((square[0], square[1] - view.top))


def give(player, actions):
    for action in actions:
        if player.screen.view.selected != action.square:
            click_square(player, action.square)
        match action:
            case Move(_, direction):
                player.click(COMPASS[direction])
            case Turn(_, clockwise):
                player.click("turret right" if clockwise else "turret left")
            case Fire():
                player.click("FIRE")


def obey(player):
    """Do only what the prompt points at, as a newcomer would."""
    player.look()
    screen = player.screen
    view, controls = screen.view, [each for each in screen.pointed if isinstance(each, str)]
    squares = [each for each in screen.pointed if not isinstance(each, str)]
    if "FIRE" in controls:
        player.click("FIRE")
    elif "turret left" in controls and len(controls) == 3:
        if view.reserve_kind.word not in screen.status().lower():
            player.click("turret left")
        player.click(controls[2])
    elif "turret left" in controls:
        player.click("turret left")
    elif squares and squares[0] in view.position.pieces:
        click_square(player, squares[0])
    elif not squares:
        player.press("tab")
    elif squares[0] in screen.aids.outlook.reach:
        for _, way in way_to(view.selected, squares[0], screen.aids.outlook.reach):
            player.click(COMPASS[way])
    else:
        player.wait(1)
        player.click("die")


@pytest.mark.parametrize(("lesson", "side"), some([("LESSON1", "pink"), ("LESSON2", "blue")]))
def test_following_the_prompts_passes_a_lesson(opened, home, lesson, side):
    player = opened(lambda desk: flow.open_campaign(desk, side), aids="no")
    player.click(lesson)
    player.click("To battle!")
    for _ in range(40):
        if isinstance(player.screen, ScenarioScreen):
            obey(player)
    assert isinstance(player.screen, MissionEnding)
    assert [(award.name, award.side) for award in awards(home)] == [(lesson, side)]
    assert "MEDAL" in player.heard
    player.click("Next mission")
    assert (player.screen.scenario.name, player.screen.scenario.player) != (lesson, side)
    assert player.screen.scenario.player == side


def obey_by_pointing(player):
    """Click whatever is framed."""
    player.wait(1)
    player.look()
    framed = next(iter(player.screen.pointed), None)
    if framed is None:
        player.press("tab")
    elif framed == "die":
        player.click("die")
    else:
        click_square(player, framed)


@pytest.mark.thorough
@pytest.mark.parametrize("side", ["blue", "pink"])
@pytest.mark.parametrize(
    ("lesson", "astray"),
    [("LESSON1", ()), ("LESSON2", ()), ("LESSON1", ("tab", "left", "left"))],
)
def test_clicking_each_frame_passes_a_lesson(opened, lesson, astray, side):
    player = opened(lambda desk: flow.open_campaign(desk, side))
    player.click(lesson)
    player.click("To battle!")
    player.press(*astray)
    for _ in range(20):
        if isinstance(player.screen, ScenarioScreen):
            obey_by_pointing(player)
    assert player.screen.outcome.verdict.won


@pytest.mark.thorough
def test_the_prompts_survive_a_player_who_does_something_else(opened):
    player = opened(flow.open_campaign, aids="no")
    player.press("enter", "enter", "tab", "left", "up", "e", "e", "f", "left")
    player.wait(1)
    player.press("space")
    for _ in range(40):
        if isinstance(player.screen, ScenarioScreen):
            obey(player)
    assert player.screen.outcome.verdict.won


@pytest.mark.thorough
def test_a_puzzle_does_not_point_out_the_way_to_a_shot(opened):
    player = opened(flow.open_puzzles)
    player.click("PUZZLE02")
    player.press("tab")
    player.look()
    aids = player.screen.aids
    shots = [aids.preview_at(square) for square in player.screen.shown.pieces]
    assert aids.reach and not aids.outlook.targets
    assert all(len(each.plan.route) == 1 for each in shots if each)


@pytest.mark.thorough
def test_the_third_lesson_counts_the_danger(opened):
    player = opened(flow.open_campaign)
    player.click("LESSON3")
    player.click("To battle!")
    player.look()
    assert "needs 4 points, 50%" in player.screen.status()
    click_square(player, (9, 5))
    player.press("right", "right", "right")
    player.look()
    assert "Out of reach" in player.screen.status()
    player.wait(1)
    player.click("die")
    player.look()
    assert "see the risk" in player.screen.status() and not player.screen.pointed


def test_shareware_shows_the_later_episodes_and_offers_them(opened):
    player = opened(flow.open_campaign)
    player.click("RELIEF")
    player.click("Back")
    player.click("THRONE")
    assert player.screen.scenario.title == "The Throne"
    player.click("To battle!")
    assert isinstance(player.screen, Registration)
    player.click("Register now, free")
    assert isinstance(player.screen, ScenarioScreen)


def test_a_lost_mission_can_be_tried_again(opened, home):
    player = opened(flow.open_campaign)
    player.click("RAIDERS")
    player.click("To battle!")
    player.press("t")
    player.click("Resign")
    assert "retreat" in player.screen.text and not awards(home)
    player.click("Try again")
    assert player.screen.game.turns == 0


def test_a_puzzle_is_failed_tried_again_and_solved(opened, home):
    player = opened(flow.open_puzzles, speed="fast")
    player.click("PUZZLE02")
    player.wait(1)
    assert all(map(player.screen.view.sees, player.screen.shown.pieces))
    player.click("die")
    player.press("space")
    assert player.screen.title == "Not solved"
    shown = player.desk.stack[-2].shown
    assert (shown.result, shown.to_move) == (None, "blue")
    player.click("Try again")
    give(player, shipped_scenario("PUZZLE02").solution[1:])
    assert awards(home) == [Award("PUZZLE02", 1, 1, 0, "blue")]
    assert len(home.listing("history")) == 1
    player.click("Next puzzle")
    player.press("h")
    player.click("Show the solution")
    assert player.screen.title == "The solution"
    player.click("Try again")
    assert "Solution seen" in player.screen.status()
    give(player, shipped_scenario("PUZZLE03").solution[1:])
    assert player.screen.title == "Solved, with help"
    assert awards(home)[1:] == [Award("PUZZLE03", 1, 1, 1, "blue")]


def test_an_ordinary_win_is_entered_once_however_often_it_is_loaded(opened, home):
    record = b"game tanks\npiece blue capital a1\npiece blue water c4\npiece pink capital c9\n"
    for seed in (1, 2):
        game = read_record(record + b"piece pink water t40\nmoves\nroll 3", [Battle], seed)
        game.set_level("hard")
        give(opened(lambda desk, game=game: desk.open_game(game)), [Fire((2, 3))])
    assert opened(flow.open_hall).screen.rows["hard"] == ["1", "0", "0", "1 turn", "-"]


def test_a_newer_hall_does_not_stop_the_campaign(opened, home):
    newer = bytearray((SAMPLES / FILE).read_bytes())
    newer[63] = 3
    home.write("", FILE, newer)
    player = opened(flow.open_campaign)
    assert "newer release" in player.note
    player.click("Hall of fame")
    assert player.widget("LESSON1") and home.path(FILE).read_bytes() == newer


@pytest.mark.thorough
def test_pictures(opened, home, compare):
    home.make_folders()
    shutil.copy(SAMPLES / FILE, home.root)
    player = opened(flow.open_campaign)
    compare("campaign", player)
    player.click("Play as the prince")
    player.click("BRIDGE")
    compare("briefing", player)
    player.press("escape")
    player.click("LESSON1")
    player.press("enter", "tab")
    compare("lesson", player)
    for _ in range(30):
        if isinstance(player.screen, ScenarioScreen):
            obey(player)
    compare("mission-ending", player)
    compare("puzzles", opened(flow.open_puzzles))
    shutil.copy(SAMPLES / FILE, home.root)  # the lesson just won bears today's date
    shutil.rmtree(home.path("history"))
    compare("hall", opened(flow.open_hall))
    game = read_record(b"game bluered\nlimit 30000", [BlueRed], 7)
    player = Player(home, lambda desk: main_window.start(desk, loaded=game))
    player.desk.push(BoardHall(player.desk))
    compare("board-hall", player)


def test_a_players_own_mission_goes_on_from_its_save_alone(opened, home):
    path = home.write("saves", "ford.scn", (SAMPLES / "FORD.SCN").read_bytes())
    player = opened(flow.open_own_scenarios)
    player.choose("ford.scn")
    player.click("To battle!")
    player.press("tab", "right", "right", "f")
    path.unlink()
    player = Player(home, main_menu.start, speed="instant")
    player.click_at((5, 5))
    player.click("Continue")
    assert player.screen.status().startswith("1 target left")
    give(player, [Fire((4, 3))])
    assert player.screen.outcome.medal == 3
    game = load_game(home.path("saves", "TANKAUTO.SAV"), [Battle])
    assert game.standing == "blue won"
    assert isinstance(Player(home, lambda d: main_menu.start(d, loaded=game)).screen, MissionEnding)
    assert awards(home) == [Award("FORD", 0, 3, 0, "blue")]
    hall = opened(flow.open_hall).screen
    assert [line[13:] for line in hall.latest] == ["Won: The Ford"]
    assert {row[0] for row in hall.rows.values()} == {"0"}


@pytest.mark.thorough
def test_an_unfinished_mission_is_named_and_resumed(opened, home, compare):
    player = opened(flow.open_campaign)
    player.click("RAIDERS")
    player.click("To battle!")
    player.wait(1)
    player.press("space")
    moves = player.screen.game.moves
    assert "Turn 3" in player.screen.status()
    player = Player(home, main_menu.start, speed="instant")
    player.click_at((5, 5))
    assert "Raiders at Dawn, turn 3" in player.screen.text
    player.click("Not now")
    player.screen.load()
    player.settle()
    assert player.screen.remark(player.screen.entries[0])[0] == "Raiders at Dawn, turn 3"
    player = opened(lambda desk: flow.open_campaign(desk, "pink"))
    assert "resume" not in player.screen.standing(STAGES[3])
    player.click("Play as the prince")
    assert "turn 3" in player.screen.standing(STAGES[3])
    player.click("RAIDERS")
    compare("briefing-resume", player)
    player.click("Resume")
    assert player.screen.game.moves == moves
    player.press("t")
    player.click("Resign")
    player.click("Campaign")
    player.click("RAIDERS")
    assert player.widget("To battle!") and len(home.listing("history")) == 1


def test_continue_says_when_the_game_is_with_a_friend(home):
    game = Battle(shipped_scenario("RAIDERS").opening, 1)
    game.players["pink"] = REMOTE
    home.write("saves", Battle.autosave, pack_game(game))
    player = Player(home, main_menu.start, speed="instant")
    player.click_at((5, 5))
    assert "with a friend" in player.screen.text


@pytest.mark.parametrize("hurried", [False, True])
@pytest.mark.parametrize("name", ["PUZZLE01", "PUZZLE02"])
def test_a_puzzle_opens_on_its_whole_field(opened, name, hurried):
    player = opened(flow.open_puzzles, speed="normal")
    player.patient = not hurried
    player.click(name)
    player.wait(0.1)
    player.press("n")
    player.settle()
    assert all(map(player.screen.view.sees, player.screen.shown.pieces))


def test_the_first_lesson_offers_undo_after_a_slip_and_hints_its_own_advice(opened):
    player = opened(flow.open_campaign, aids="no")
    player.press("enter", "enter", "tab", "f", "down")
    player.look()
    assert "Undo" in player.screen.pointed and "too far" in (advice := player.screen.status())
    player.press("h")
    assert player.screen.text.split() == advice.split()


def test_a_lessons_step_is_put_away_when_the_turn_passes(opened):
    player = opened(flow.open_campaign, speed="normal", aids="no")
    player.press("enter", "enter", "tab")
    player.look()
    assert "FIRE" in player.screen.pointed
    player.patient = False
    player.press("space")
    assert any(player.wait(0.05) or player.screen.view.banner for _ in range(100))
    player.look()
    assert not player.screen.pointed and "FIRE" not in player.screen.status()


def test_a_defeat_says_what_fell_and_play_on_warns_of_the_goal(opened):
    scenario = read_scenario(
        b"scenario mission\nenemy sentry\npiece blue capital a1\npiece blue water t2\n"
        b"piece pink capital k60\npiece pink water a10 n"
    )
    player = opened(lambda desk: flow.open_scenario(desk, scenario))
    player.click("To battle!")
    player.wait(1)
    player.press("space", "space")
    assert player.screen.text == "The princess destroyed your last capital, at a1."
    player.click("Debrief")
    assert "The princess needs" in player.screen.review.moments[0].played.comment
    player.press("1", "p")
    assert "ordinary battle" in player.screen.text
    player.click("Play on")
    assert player.screen.status() == ""
