"""One turn of the computer's, for benchmarks and tests."""

from retro.play.game import AnyGame
from retro.play.turn_loop import TurnLoop


def play_computer_turn(game: AnyGame) -> None:
    """Have the computer play the whole turn of the side to move."""
    players = game.players
    # With no person to ask, a deadlock is a draw at once.
    game.players = dict.fromkeys(game.sides, game.mover)
    try:
        TurnLoop(game).run(game.turns + 1)
    finally:
        game.players = players
