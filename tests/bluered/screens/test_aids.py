"""BLUE vs RED's advice and marks, and the ways to play it at one desk."""

import pytest

from retro.bluered.advice.news import turn_news
from retro.bluered.advice.outlook import changes
from retro.bluered.game import BlueRed
from retro.bluered.rules import Piece, Place, Rank, apply
from retro.bluered.screens import aids, marks, panel
from retro.bluered.screens.board import BOARD, draw_board, figure, square_rect
from retro.bluered.screens.main_window import start
from retro.bluered.screens.marks import Badge
from retro.machine.events import Motion
from retro.play.savefile import load_game
from tests.file_kit import played
from tests.player import Player

MIXED = "".join(
    f"piece {piece}\n"
    for piece in (
        *("blue king a1", "red soldier b2", "red king l12", "blue soldier k11"),
        *("blue king e6", "red soldier f6", "red king g6"),
    )
)


@pytest.fixture
def advice(monkeypatch):
    """Points at a square, and gives the lines of the box at the top right."""
    lines = []
    monkeypatch.setattr(aids, "_paint_box", lambda frame, shown, *_, **__: lines.append(shown))

    def read(player, cell=None):
        lines.clear()
        player.send(Motion(player.widget("board").cell_rect(cell).centre if cell else None))
        player.look()
        return lines[0] if lines else None

    return read


def test_a_held_piece_tells_what_it_would_do_and_what_could_follow(board, advice):
    player = board("piece red soldier c3\npiece red king h8")
    player.click("EARL")
    assert advice(player, (1, 1)) == [
        "Earl on B2: pressure 0 of 4",
        "Wins 1, loses 0.",
        "RED could take it next turn.",
    ]
    assert player.screen.view.marks == {(2, 2): Badge.WON, (1, 1): Badge.AT_RISK}
    assert advice(player, (7, 6))[2] == "It would be lost at once!"
    player.click("KING")
    assert advice(player, (0, 11))[1:] == [
        "No piece would change sides.",
        "RED cannot take it next turn.",
    ]


@pytest.mark.parametrize(
    ("level", "marked"), [("no", []), ("yes", [(5, 7)]), ("full", [(1, 1), (5, 7)])]
)
def test_light_marks_the_worst_threat_and_full_every_piece_in_danger(board, level, marked):
    pieces = "blue soldier b2", "blue duke f2", "blue king b8", "blue duke f8", "red duke g8"
    player = board("gold red 5000\n" + "".join(f"piece {piece}\n" for piece in pieces), aids=level)
    picture, yellow = player.look(), {}
    for square in player.screen.game.position.pieces:
        corner = square_rect(square).moved(28, 0)._replace(width=16, height=14)
        colours = picture.crop(corner.box).getcolors()
        if count := sum(n for n, (r, g, b) in colours if r > 240 and g > 215 and not b):
            yellow[square] = count
    assert sorted(yellow, key=yellow.get) == marked


def frames_of_a_turn(player, key):
    """Every picture until the player is to move again."""
    player.patient = False
    player.press(key)
    while player.screen.script or player.screen.game.computer_to_move:
        yield player.look()
        player.wait(0.1)


def test_a_contested_piece_stands_still_and_is_not_heard(board):
    player = board("piece blue king e6\npiece red soldier f6\npiece red king g6\ngold red 0")
    box = square_rect((5, 5)).box
    still = player.look().crop(box)
    assert {frame.crop(box) == still for frame in frames_of_a_turn(player, "p")} == {True}
    assert player.heard == ["CLICK", "CLICK"] and player.screen.view.marks == {}


def test_a_conquest_is_added_up_neighbour_by_neighbour(board, monkeypatch):
    totals = []
    monkeypatch.setattr(marks, "paint_total", lambda _, total, of: totals.append(total.parts))
    player = board("piece blue duke a1\npiece red king b2\npiece blue king c3\ngold red 0")
    for _ in frames_of_a_turn(player, "p"):
        pass
    assert totals[0] == {(2, 2): 8} and totals[-1] == {(2, 2): 8, (0, 0): 4}
    assert "took the king on B2 (8+4 = 12, lost at 12)" in player.screen.view.news


def test_a_finished_conquest_covers_no_neighbour_until_it_is_pointed_at(board):
    pieces = "piece red duke a1\npiece blue king b2\npiece red king c3\n"
    player = board(f"{pieces}start red\nmoves\npass")
    plain = draw_board(player.screen.tiles, player.screen.shown.pieces).rgb()
    king = square_rect((2, 2))
    bare_king = plain.crop(king.moved(-BOARD.x, -BOARD.y).box)
    assert player.screen.view.marks == {(1, 1): Badge.LOST}
    assert player.look().crop(king.box) == bare_king
    player.send(Motion(square_rect((1, 1)).centre))
    assert player.look().crop(king.box) != bare_king


def test_a_piece_is_not_said_to_be_given_up_for_a_conquest_far_away():
    pieces = "piece red earl a1\npiece blue earl k11\npiece red soldier l12\n"
    before = played(f"game bluered\nlimit 40000\n{pieces}").position
    action = Place(Rank.SOLDIER, (1, 1))
    assert turn_news("blue", action, changes(before, action), apply(before, action)[0]) == (
        "BLUE placed a soldier on B2, lost it at once and took the soldier on L12 (2, lost at 2)."
    )


def test_a_letter_key_shows_the_keyboards_mark_only_to_one_who_steers_by_keys(board):
    player = board()
    player.click("SOLDIER")
    player.click_cell((0, 0))
    player.press("p")
    assert not player.desk.controls.keyboard
    player.press("right", "p")
    assert player.desk.controls.keyboard
    player.send(Motion((300, 300)))
    player.press("p")
    assert not player.desk.controls.keyboard


def test_the_forecast_names_the_leader_and_the_ending(board, advice):
    army = "".join(f"piece blue king {column}{row}\n" for column in "abcdef" for row in range(1, 5))
    assert advice(board(army + "gold blue 0\ngold red 20000")) == [
        "BLUE is on course to win",
        "Points forecast: BLUE 576, RED 0",
        "if it ends by the gold limit, in 5 moves",
    ]
    assert advice(board(army.replace("king", "soldier"))) == [
        "BLUE is favoured, but it is early",
        "Points forecast: BLUE 1,440, RED 0",
        "if it ends on a full board, in 120 moves",
    ]


def test_a_held_piece_is_see_through(board):
    player = board()
    player.click("KING")
    player.send(Motion((300, 300)))
    king, box = figure(player.screen.tiles, Piece("blue", Rank.KING)), (278, 278, 322, 322)
    under, held = (player.look(bare).crop(box).tobytes() for bare in (True, False))
    covered = sum(under[at : at + 3] != held[at : at + 3] for at in range(0, len(held), 3))
    solid = 44 * 44 - king.mask.histogram()[0]
    assert 0.4 * solid < covered < 0.6 * solid


def test_any_piece_tells_its_pressure_and_an_own_one_its_promotion(board, advice):
    player = board(
        "piece blue soldier a1\npiece red soldier b1\npiece red king d4\npiece blue king e5"
    )
    assert advice(player, (3, 3)) == [
        "RED king on D4",
        "Pressure 8 of 12 enemy points",
        "BLUE can take it this turn.",
    ]
    assert advice(player, (0, 0))[:2] == ["Promote to earl: pressure 0 of 4", "Wins 1, loses 0."]


def test_a_held_piece_leaves_its_own_tag_whole(board):
    player = board("piece red soldier c3")
    player.click("EARL")
    square = square_rect((3, 2))
    tag = square.x + 3, square.y + 16, square.x + 14, square.y + 29
    looks = []
    for at in (square.centre, (square.right - 1, square.bottom - 1)):
        player.send(Motion(at))
        looks.append(player.look(bare=False).crop(tag))
    assert looks[0] == looks[1]


def test_the_square_just_played_is_not_taken_for_a_promotion(board, advice):
    player = board()
    player.click("DUKE")
    player.click_cell((5, 5))
    assert advice(player, (5, 5)) is None
    player.press("p")
    assert advice(player, (5, 5)) is None
    advice(player)
    assert advice(player, (5, 5))[0].endswith("duke on F6")


def test_conquests_losses_and_contested_pieces_are_counted_apart_in_play_and_in_a_replay(board):
    player = board(MIXED + "moves\npass\npass\n")
    player.screen.watch_replay()
    player.press("home", "right", "right", "left")
    view = player.screen.display.view
    news = "BLUE passed, took the soldier on B2 (8, lost at 2) and lost the soldier on K11."
    assert view.news == news
    assert view.marks == {(1, 1): Badge.WON, (10, 10): Badge.LOST} and view.contested == {(5, 5)}
    player.press("home")
    assert player.screen.display.status() == ""
    player.press("right")
    assert view.news == news


def test_the_gold_warning_says_who_would_win(board, advice):
    player = board("gold red 31001\npoints red 50")
    assert advice(player)[1:] == ["The game could end this turn.", "If it does, RED wins."]
    assert advice(board()) is None


def test_with_aids_off_nothing_lies_on_the_squares_or_the_logo(board):
    player, plain = board(MIXED + "gold red 31001\n", aids="no"), board(aids="no").look()
    player.press("p")
    player.send(Motion(player.widget("board").cell_rect((0, 0)).centre))
    player.wait(1)
    picture, screen = player.look(), player.screen
    assert picture.crop(BOARD.box) == draw_board(screen.tiles, screen.shown.pieces).rgb()
    assert picture.crop(panel.LOGO.box) == plain.crop(panel.LOGO.box)
    assert player.desk.controls.tip == ""


def test_playing_as_red(board):
    player = board()
    player.click("More")
    player.click("Play as RED")
    game = player.screen.game
    assert (game.players, game.length) == ({"blue": "normal", "red": "human"}, 1)
    player.click("BLUE's level: normal")
    player.click("KING")
    free = next(at for at in ((0, 0), (11, 11)) if at not in game.position.pieces)
    player.click_cell(free)
    assert game.position.pieces[free] == Piece("red", Rank.KING) and game.length == 3
    player.press("n", "enter")
    assert player.screen.game.players == {"blue": "hard", "red": "human"}


def test_two_people_at_one_desk(board):
    player = board()
    player.press("m")
    player.click("Two players")
    for cell, side in (((0, 0), "BLUE"), ((5, 5), "RED")):
        assert player.screen.display.playing_words() == side
        player.click("EARL")
        player.click_cell(cell)
    assert [piece.side for piece in player.screen.game.position.pieces.values()] == ["blue", "red"]


def test_a_person_who_wins_as_red_is_told_so(home):
    game = played("game bluered\nlimit 30000\ngold red 45001\npoints red 5\nstart red\n")
    game.players = {"blue": "easy", "red": "human"}
    player = Player(home, lambda desk: start(desk, loaded=game))
    player.press("p")
    assert (player.screen.title, player.heard[-1]) == ("You win!", "PRINCESS")


def test_a_move_is_taken_back_with_the_reply_and_the_game_is_marked(board, home):
    player = board()
    player.press("b")
    assert player.note == "There is no move to take back."
    player.press("1", "enter", "p", "b")
    saved = load_game(home.path("saves", "BLUEAUTO.SAV"), [BlueRed])
    assert (saved.length, saved.taken_back) == (2, True) and isinstance(saved.action(0), Place)
    assert player.screen.shown == saved.position


def test_a_late_position_and_its_last_move(board, compare):
    rows = "EEKE.eke", "EESEsekE", "ESEKe.ee", "EEEE.kse", "SEEEeeek", "EKE..ske"
    ranks = {rank.word[0]: rank.word for rank in Rank}
    pieces = "".join(
        f"piece {'blue' if letter.isupper() else 'red'} {ranks[letter.lower()]} {column}{row}\n"
        for row, letters in enumerate(rows, 4)
        for column, letter in zip("cdefghij", letters, strict=True)
        if letter != "."
    )
    player = board(f"{pieces}gold red 21000\nmoves\npass\npass\npass\nplace king g7\n")
    player.look()
    compare("board-late", player)
