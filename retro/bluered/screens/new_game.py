"""Beginning a game: who plays which side, and the question if one is unfinished."""

from collections.abc import Callable, Sequence
from functools import partial

from retro.bluered.game import BlueRed
from retro.play.game import HUMAN
from retro.play.rng import next_seed
from retro.play.screens.game_screen import GameScreen
from retro.ui.dialogs import ask
from retro.ui.screen import DeskServices


def new_game(desk: DeskServices, seed: int, people: Sequence[str] = ("blue",)) -> BlueRed:
    game = BlueRed.new(seed)
    game.players = {side: HUMAN if side in people else desk.settings.level for side in game.sides}
    return game


def ask_new_game(
    screen: GameScreen[BlueRed], people: Sequence[str], begin: Callable[[BlueRed], object]
) -> None:
    """`people` are the sides that people are to play. With none given, they keep their seats."""
    old = screen.game
    people = people or [side for side in old.sides if old.players[side] == HUMAN] or ["blue"]

    def start() -> None:
        begin(new_game(screen.desk, next_seed(screen.desk, old.seed), people))

    leave = partial(screen.before_leaving, start)
    if old.length and not old.position.result:
        text = "Leave this game and start another?"
        ask(screen.desk, "New game", text, {"New game": leave, "Keep playing": None})
    else:
        leave()
