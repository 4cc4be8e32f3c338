"""The computer's setup for one side, with the computer loaded only when it is wanted."""

from retro.play.rng import side_seed
from retro.tanks.rules.land import SIDES
from retro.tanks.rules.setup import Setup
from retro.work import Work


def computer_setup(setup: Setup, level: str, seed: int) -> Work[Setup]:
    from retro.tanks.computer import set_up  # its tables would delay the first frame

    return set_up(setup, level, side_seed(seed, -1 - SIDES.index(setup.side)))
