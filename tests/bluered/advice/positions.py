"""Seeded positions from the middle of a game."""

from dataclasses import replace

from tests.file_kit import played, random_play


def position_after(seed, turns):
    game = played("game bluered\nlimit 30000\nmoves\n")
    for _ in random_play(game, seed, turns):
        pass
    return replace(game.position, result=None)
