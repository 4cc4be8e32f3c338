"""The computer in a player's seat, for `--bot`."""

from retro.errors import Refused, refusing
from retro.friends.protocol.friend_game import FriendGame
from retro.tanks.computer_setup import computer_setup
from retro.tanks.rules import IllegalAction
from retro.work import finish


def check_level(friend: FriendGame, level: str) -> None:
    game = friend.game
    if level not in game.levels:
        raise Refused(f"{game.title} has no level {level}. Use {', '.join(game.levels)}.")


def take_step(friend: FriendGame, level: str) -> bool:
    """Accept, set up or play a turn. False if the game does not wait for this side."""
    state, game = friend.state, friend.game
    if not state.accepted and not state.hosting:
        friend.accept()
    elif friend.must_set_up:
        with refusing(IllegalAction):
            friend.set_up(finish(computer_setup(friend.setup, level, friend.seed)))
    elif friend.my_turn:
        if game.turns >= game.most_turns or game.deadlock_draw():
            friend.offer_draw()
        for action in game.advice(level)() if friend.my_turn else ():
            friend.play(action)
    else:
        return False
    return True
