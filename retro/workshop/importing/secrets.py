"""Taking out of a saved game what only its owner may have."""

import zlib

from retro.errors import Refused
from retro.games import all_phases
from retro.play.game import HUMAN
from retro.play.marks import FRIEND_TAG, Marks
from retro.play.rng import Rng
from retro.play.savefile import pack_game, unpack_game


def without_secrets(data: bytes) -> bytes:
    """A game with a friend becomes a plain one for two players. Any other stays as it is."""
    if b"\0" not in data or FRIEND_TAG not in data:  # a record is text, and has only moves
        return data
    game = unpack_game(data, all_phases())
    if game.marks.friend is None:
        return data
    if game.is_setup or not game.length:  # a setup is secret too
        raise Refused("has not begun. A game with a friend is secret until its first move")
    game.marks = Marks(declared=game.marks.declared)
    game.players = dict.fromkeys(game.sides, HUMAN)
    game.rng = Rng(zlib.crc32(game.moves))  # its own seed was made from the key
    game.seed = game.rng.state
    return pack_game(game)
