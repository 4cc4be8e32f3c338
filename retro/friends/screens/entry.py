"""The ways in: a game's button, a loaded save, and a letter that is dropped or linked."""

from functools import partial
from pathlib import Path

from retro.errors import Refused, naming
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.screens.flow import GameOpener, ask_for_rest
from retro.friends.screens.hub import Hub
from retro.friends.store import AlreadyRead, Store
from retro.friends.transport.letter import CutShort, game_name, holds_letter, letter_text
from retro.play.game import AnyGame
from retro.storage.members import one_file
from retro.ui.dialogs import ask
from retro.ui.screen import DeskServices


def open_friends(desk: DeskServices, word: str) -> None:
    desk.push(Hub(desk, word, GameOpener(desk)))


def resume(desk: DeskServices, game: AnyGame) -> None:
    with naming("That save cannot be opened"):
        friend = FriendGame.saved_in(game)
    store = Store(desk.home)
    GameOpener(desk).game(store, store.latest(friend))


def offer_letter(desk: DeskServices, text: str) -> None:
    """Say what a letter is, and store nothing unless the player opens it."""
    try:
        friend = Store(desk.home).take_letter(text)
        what = "A letter in your game of" if friend.state.accepted else "An invitation to"
    except CutShort:
        ask_for_rest(desk, text, partial(offer_letter, desk))
        return
    except AlreadyRead as error:
        friend, what = error.friend, "A letter that you have read, in your game of"
    words = f"{what} {friend.terms.listing.title} by mail (game {game_name(friend)})."
    answers = {"Open it": lambda: GameOpener(desk).letter(text), "Cancel": None}
    ask(desk, "From a friend", words, answers)


def take_letter_file(desk: DeskServices, path: Path) -> bool:
    """Open the game of the letter in a file. False if it holds no letter."""
    try:
        text = letter_text(path)
    except Refused:
        if one_file(path).kind.may_be_mail:  # anything else has a limit of its own
            raise
        return False
    if not holds_letter(text):
        return False
    with naming(path.name):
        GameOpener(desk).letter(text)
    return True
