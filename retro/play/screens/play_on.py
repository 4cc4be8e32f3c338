"""Play on from here: a separate, local game that begins at some point of another."""

from functools import partial

from retro.errors import Refused
from retro.play.game import HUMAN, REMOTE, AnyGame, G
from retro.play.marks import Marks
from retro.ui.dialogs import ask
from retro.ui.screen import DeskServices, leave_screens


def may_review(game: AnyGame) -> bool:
    """To try moves out, or ask the computer, is unfair to a friend who is still playing."""
    return bool(game.position.result) or REMOTE not in game.players.values()


def check_may_review(game: AnyGame) -> None:
    if not may_review(game):
        raise Refused("A game with a friend can be gone over once it has ended.")


def local_branch(game: G, length: int, level: str) -> G:
    """It is marked, and is no mission and no friend's game. `level` takes a friend's seat."""
    other = game.branch(length)
    if other.position.result:
        raise Refused("The game is over here. Go back a move first.")
    other.marks, other.referee = Marks(taken_back=True, trial=game.marks.trial), None
    other.players = {side: level if who == REMOTE else who for side, who in game.players.items()}
    if HUMAN not in other.players.values():
        other.players[other.position.to_move] = HUMAN
    return other


def play_on(desk: DeskServices, game: AnyGame, length: int) -> None:
    check_may_review(game)
    branch = local_branch(game, length, desk.settings.level)

    def begin() -> None:
        desk.open_game(branch)
        desk.say("This is a separate game, marked as one with moves taken back.")

    go = partial(leave_screens, desk.stack, begin)
    if game.marks.scenario:
        text = game.without_goal
        ask(desk, "Play on without the goal?", text, {"Play on": go, "Cancel": None})
    else:
        go()
