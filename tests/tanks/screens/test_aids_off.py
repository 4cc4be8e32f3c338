"""With the aids off, no tip lies over the squares."""

import pytest

from retro.machine.events import Motion
from tests.effort import some


def covering_tips(player):
    """The widgets whose tip changes what the squares look like."""
    x, y, width, height = player.widget("board").rect
    box, found = (x, y, x + width, y + height), []
    for widget in player.screen.widgets:
        player.send(Motion(widget.rect.centre))
        before = player.look(bare=False).crop(box)
        player.wait(1)
        if player.look(bare=False).crop(box) != before:
            found.append(widget.name)
    return found


@pytest.mark.parametrize(("aids", "covering"), some([("yes", ["board"]), ("no", [])]))
def test_in_the_editor(tanks, aids, covering):
    player = tanks(aids=aids, speed="instant")
    player.click("Map Editor")
    assert covering_tips(player) == covering


def test_in_map_setup(tanks):
    player = tanks(aids="no", speed="instant")
    player.click("Game Menu")
    player.click("Begin game")
    for _ in range(3):
        player.choose("FARMS.MAP")
    player.click("Done")
    assert covering_tips(player) == []


def test_in_a_battle(battle):
    assert covering_tips(battle(aids="no", speed="instant")) == []


def test_on_the_board(board):
    assert covering_tips(board(aids="no")) == []


def test_a_hint_on_the_board_is_given_in_words_alone(board):
    player = board(aids="no")
    x, y, width, height = player.widget("board").rect
    box = (x, y, x + width, y + height)
    before = player.look().crop(box)
    player.click("Hint")
    assert player.screen.display.status().startswith("Hint:")
    assert player.look().crop(box) == before
