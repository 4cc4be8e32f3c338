"""The ways in: a game's button, a loaded save, and a dropped letter."""

from pathlib import Path

from retro.errors import Refused, naming
from retro.friends.friend_game import FriendGame
from retro.friends.letter import holds_letter, letter_text
from retro.friends.screens.flow import GameOpener
from retro.friends.screens.hub import Hub
from retro.friends.store import Store
from retro.play.game import AnyGame
from retro.ui.screen import DeskServices


def open_friends(desk: DeskServices, word: str) -> None:
    desk.push(Hub(desk, word, GameOpener(desk)))


def resume(desk: DeskServices, game: AnyGame) -> None:
    with naming("That save cannot be opened"):
        friend = FriendGame.saved_in(game)
    store = Store(desk.home)
    GameOpener(desk).game(store, store.latest(friend))


def take_letter_file(desk: DeskServices, path: Path) -> bool:
    """Open the game of the letter in a file. False if it holds no letter."""
    try:
        text = letter_text(path)
    except Refused:
        return False
    if not holds_letter(text):
        return False
    with naming(path.name):
        GameOpener(desk).letter(text)
    return True
