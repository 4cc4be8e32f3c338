"""The lines of fire in Map Setup, and its icons."""

from dataclasses import replace

import pytest

from retro.machine.events import Motion
from retro.tanks.rules.army import DEFAULT_COUNTS, Item
from retro.tanks.rules.land import Direction, Terrain, with_terrain
from retro.tanks.rules.routes import firing_squares
from retro.tanks.rules.setup import Setup
from retro.tanks.screens.field.drawing import Field
from retro.tanks.screens.setup.fire_lines import fire_lines, fire_words
from tests.tanks.screens.test_setup import game_setup, player  # noqa: F401

OPEN = Setup("blue", "." * 1200, DEFAULT_COUNTS)


def test_a_line_ends_at_a_mountain_and_is_covered_from_a_building_on():
    setup = OPEN.place(Item.BUILDING, (7, 5)).place(Item.BULLDOZER, (9, 5))
    lines = {line.direction: line for line in fire_lines(setup, (5, 5))}
    assert lines[Direction.E][1:] == ([(6, 5)], [(7, 5), (8, 5)])
    shown = {square for line in lines.values() for square in (*line.clear, *line.covered)}
    assert shown == {at for at in firing_squares(setup.land, (5, 5)) if at[1] < 40}


def test_the_words_count_the_open_sides():
    setup = OPEN.place(Item.BULLDOZER, (1, 0)).place(Item.BULLDOZER, (1, 1))
    assert "1 of 8" in fire_words(setup, (0, 0))
    assert (
        fire_words(setup.place(Item.BULLDOZER, (0, 1)), (0, 0)) == "Nothing can shoot that square."
    )


@pytest.mark.parametrize("terrain", [Terrain.MOUNTAIN, Terrain.BUILDING])
def test_nothing_in_the_enemys_region_changes_a_line(terrain):
    other = replace(OPEN, land=with_terrain(OPEN.land, (5, 40), terrain))
    assert fire_lines(other, (5, 5)) == fire_lines(OPEN, (5, 5))


def test_the_lines_show_only_on_request_and_follow_the_pointer_or_the_keys(player):  # noqa: F811
    screen, plain = player.screen, player.look()
    player.click("Lines")
    player.send(Motion(player.widget("board").cell_rect((3, 4)).centre))
    assert screen.lines_target == (3, 44)
    assert player.look().crop((0, 0, 480, 480)) != plain.crop((0, 0, 480, 480))
    player.press("left")
    assert screen.lines_target == (9, 50)
    player.press("l")
    assert screen.lines_target is None


def test_recon_follows_the_lines_of_the_square_last_clicked(player, compare):  # noqa: F811
    player.click("Lines")
    for name, cells in (
        ("Grey building", [(8, 7), (11, 9)]),
        ("Bulldozer", [(7, 8), (9, 8), (5, 9)]),
        ("Capital", [(8, 9)]),
    ):
        player.click(name)
        for cell in cells:
            player.click_cell(cell)
    compare("fire-lines", player)
    player.click("View Recon")
    compare("fire-lines-recon", player)


@pytest.mark.parametrize(
    ("name", "around", "built"), [("Grey building", ".", "B"), ("Bridge", "W", "=")]
)
def test_an_icon_is_the_thing_as_the_map_draws_it(player, name, around, built):  # noqa: F811
    land = with_terrain(around * 60, (2, 1), Terrain(built))
    placed = Field().picture(player.screen.tiles, land, {}).rgb().crop((48, 24, 72, 48))
    x, y = player.widget(name).rect.moved(4, 4).corner
    assert player.look().crop((x, y, x + 24, y + 24)).tobytes() == placed.tobytes()
