"""Every game's class, for whatever takes any of them."""

from retro.games import game_classes

GAMES = game_classes()
