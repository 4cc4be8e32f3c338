"""A file that is dropped while a question hides unsaved work."""

from tests.file_kit import put
from tests.workshop.screens.test_paint_box import paint_box


def test_a_drop_on_the_paint_boxs_question_keeps_the_painting(home, tmp_path):
    player = paint_box(home)
    box = player.screen
    player.click("board")
    player.press("escape")
    assert box.has_unsaved_work and player.screen is not box
    put(tmp_path / "open.txt", ("." * 20 + "\n") * 20)
    player.drop(tmp_path / "open.txt")
    assert "Save or close your painting" in player.note
    assert box in player.desk.stack and box.has_unsaved_work
