from retro.bluered.rules import Pass, Piece, Place, Promote, Rank
from retro.bluered.screens.board import figure
from retro.bluered.screens.dialogs import Information
from retro.bluered.screens.main_window import BoardWindow, start
from retro.bluered.screens.panel import PLAYING
from retro.machine.events import Motion
from retro.storage.settings import Settings
from tests.player import Player


def test_the_caption_carries_the_limit(board):
    assert "30000" in board().desk.caption


def test_a_piece_follows_the_pointer_centred_and_is_placed(board):
    player = board(aids="no")
    player.click("DUKE")
    player.send(Motion((200, 300)))
    duke = figure(player.screen.tiles, Piece("blue", Rank.DUKE))
    expected = player.look()
    expected.paste(duke.pixels, (178, 278), duke.mask)
    assert player.look(bare=False) == expected
    player.click_cell((4, 5))
    game = player.screen.game
    assert (game.action(0), game.length, player.screen.display.in_hand) == (
        Place(Rank.DUKE, (4, 5)),
        2,
        None,
    )


def test_a_click_outside_the_board_drops_the_piece(board):
    player = board()
    player.click("EARL")
    player.click_at((300, 30))
    player.click_cell((0, 0))
    assert (player.note, player.screen.game.length) == ("First click a piece in the ORDER box.", 0)


def test_a_piece_too_dear_cannot_be_picked_up(board):
    player = board("gold blue 4999")
    player.click("DUKE")
    assert player.screen.display.in_hand is None
    assert player.note.startswith("Not enough gold")


def test_an_occupied_square_is_refused_and_the_piece_stays_in_hand(board):
    player = board("piece red earl a1")
    player.click("EARL")
    player.click_cell((0, 0))
    assert (player.note, player.screen.display.in_hand) == ("That square is occupied.", Rank.EARL)


def test_a_right_click_opens_the_information_window(board):
    player = board()
    player.click("KING", right=True)
    assert isinstance(player.screen, Information) and player.screen.rank is Rank.KING
    player.click("OK")
    assert player.screen.display.in_hand is None


def test_promotion_and_conquest_are_shown_and_heard(board):
    player = board("piece blue soldier a1\npiece red soldier b1\ngold red 0")
    player.click_cell((0, 0))
    assert player.screen.game.action(0) == Promote((0, 0))
    assert player.heard[:2] == ["PROMOTE", "CONQUER"]
    assert (
        player.screen.view.news
        == "BLUE promoted A1 to earl and took the soldier on B1 (2, lost at 2).   RED passed."
    )


def test_playing_shows_you_then_computer(board):
    player = board()
    yours = player.look().crop(PLAYING.box)
    player.patient = False
    player.click("PASS YOUR TURN")
    player.wait(0.3)
    assert player.look().crop(PLAYING.box) != yours
    player.settle()
    assert player.look().crop(PLAYING.box) == yours


def test_moves_made_while_red_thinks_wait_their_turn(board):
    player = board()
    thoughts = player.hold_jobs()
    player.click("PASS YOUR TURN")
    player.click("SOLDIER")
    player.click_cell((5, 5))
    game = player.screen.game
    assert game.length == 1
    thoughts.pop()()
    player.settle()
    assert (game.action(0), game.action(2)) == (Pass(), Place(Rank.SOLDIER, (5, 5)))


def test_quitting_does_not_wait_for_red(board):
    player = board()
    thoughts = player.hold_jobs()
    player.click("PASS YOUR TURN")
    player.click("QUIT GAME")
    assert thoughts and not player.desk.stack


def test_a_move_thought_for_an_abandoned_game_is_dropped(board):
    player = board()
    thoughts = player.hold_jobs()
    player.press("p", "n", "enter")
    thoughts.pop()()
    player.settle()
    assert (player.screen.game.length, player.screen.game.position.pieces) == (0, {})


def test_both_endings(board):
    for points, title, music in ((9, "You win!", "PRINCESS"), (0, "RED wins", "PRINCE")):
        player = board(f"gold red 45001\npoints red 5\npoints blue {points}")
        player.click("PASS YOUR TURN")
        assert (player.screen.title, player.heard[-1]) == (title, music)
        player.click("Rematch")
        assert isinstance(player.screen, BoardWindow) and not player.screen.game.position.result


def test_a_hint_names_a_move_and_plays_nothing(board):
    player = board("gold red 45000\npoints blue 5")
    player.press("h")
    assert player.screen.view.news.startswith("Hint: place ")
    assert player.screen.game.length == 0


def test_a_click_on_a_hints_frame_follows_it(board):
    player = board()
    player.press("h")
    hinted = player.screen.view.hinted
    player.click_cell((hinted.square[0], (hinted.square[1] + 1) % 12))
    assert player.screen.game.length == 0
    player.click_cell(hinted.square)
    assert player.screen.game.action(0) == hinted


def test_the_level_button_changes_this_game_and_the_next(board, home):
    player = board()
    player.click("RED's level: baseline")
    player.click("RED's level: easy")
    player.click("RED's level: normal")
    assert player.screen.game.players["red"] == Settings(home).level == "hard"


def test_save_load_and_the_offer_to_continue(board, home):
    player = board()
    player.press("1", "enter", "f2", "enter")
    saved = player.screen.game.state()
    player.press("p", "f3")
    *named, kept = (entry.path for entry in player.screen.entries)
    assert [path.name for path in named] == ["BLUE.SAV"]
    assert kept.parent == home.path("history")
    player.choose("BLUE.SAV")
    assert player.screen.game.state() == saved
    player.press("p")
    again = Player(home, start)
    again.click("Play")
    again.click("Continue")
    assert again.screen.game.state() == player.screen.game.state()


def test_no_row_number_touches_the_frame_or_the_board(board):
    picture = board().look()
    for x in (2, 3, 13):
        assert len(picture.crop((x, 44, x + 1, 570)).getcolors()) == 1
