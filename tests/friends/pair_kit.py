"""Both sides of a game in one process, with nothing between them."""

from retro.bluered.terms import BoardTerms
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.protocol.inbox import invited, receive
from retro.friends.protocol.packet import read_packet
from retro.play.savefile import pack_game, unpack_game
from retro.tanks.rules.army import Item
from retro.tanks.terms import BattleTerms

PLAIN = "." * 1200
KEYS = b"h" * 32, b"g" * 32
"""The same for most games, so that their long chains of secrets are worked out once."""
FRESH_KEYS = b"", b""


def camp(friend, column=5):
    """A capital, a warehouse and a tank, side by side."""
    setup, row = friend.setup, 2 if friend.side == "blue" else 57
    for step, item in enumerate((Item.CAPITAL, Item.WAREHOUSE, Item.WATER_TANK)):
        setup = setup.place(item, (column + 2 * step, row))
    return setup


def deliver(sender, receiver):
    receive(receiver, read_packet(sender.packet().pack()))


def plain_terms(word, **terms):
    return BattleTerms(land=PLAIN, **terms) if word == "tanks" else BoardTerms(**terms)


def accepted(word="tanks", by_mail=False, keys=KEYS, **terms):
    host = FriendGame.host(plain_terms(word, **terms), by_mail, private_key=keys[0])
    guest = invited(host.packet(), by_mail, keys[1])
    guest.accept()
    deliver(guest, host)
    return host, guest


def begun(word="tanks", by_mail=False, **terms):
    host, guest = accepted(word, by_mail, **terms)
    if word == "tanks":
        host.set_up(camp(host))
        guest.set_up(camp(guest))
    for sender, receiver in ((host, guest), (guest, host), (host, guest), (guest, host)):
        deliver(sender, receiver)
    return host, guest


def reloaded(friend):
    return FriendGame.saved_in(unpack_game(pack_game(friend.for_saving()), [type(friend.game)]))
