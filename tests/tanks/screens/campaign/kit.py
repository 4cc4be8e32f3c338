"""Giving orders in a scenario, and the medals that they earn."""

import pytest

from retro.play.hall.database import Hall
from retro.tanks.advice.words import COMPASS
from retro.tanks.rules import Fire, Move, Turn
from retro.tanks.rules.routes import way_to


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
