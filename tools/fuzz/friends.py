"""The fuzzer's checks for what a friend sends, on games that are the same in every run."""

import textwrap
from copy import deepcopy
from email.message import EmailMessage
from functools import cache

from retro.bluered.terms import BoardTerms
from retro.errors import Refused
from retro.friends import bot
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.protocol.inbox import invited, receive
from retro.friends.protocol.packet import Packet, read_packet
from retro.friends.transport.call import read_code
from retro.friends.transport.letter import letter_text, read_letters, write_letter
from retro.play.marks import Marks
from retro.play.savefile import pack_game, unpack_game
from retro.storage.text import text_of
from retro.tanks.game import drawn_land
from retro.tanks.terms import BattleTerms
from tools.fuzz.checks import holding, mended, unrefused


@cache
def _exchanges() -> list[tuple[FriendGame, str, Packet]]:
    """Each receiver as it stood, with the letter and the packet that came to it."""
    found = []
    for number, terms in enumerate([BattleTerms(land=drawn_land(1)), BoardTerms()]):
        sender = FriendGame.host(terms, True, bytes([number] * 8), b"host")
        bot.take_step(sender, "easy")
        receiver = invited(sender.packet(), True, b"guest")
        for letter in range(6):
            found.append(
                (deepcopy(receiver, _shared(receiver)), write_letter(sender), sender.packet())
            )
            receive(receiver, sender.packet())
            receiver.say("Your move")
            if letter == 3:
                receiver.offer_draw()
            elif letter == 4:
                receiver.resign()
            while bot.take_step(receiver, "easy"):
                pass
            sender, receiver = receiver, sender
    return found


def _shared(friend: FriendGame) -> dict[int, object]:
    """What never changes, and so need not be copied."""
    game = friend.game
    return {id(each): each for each in (friend.terms, game.opening, game.position)}


def letters() -> list[bytes]:
    plain = [letter for _, letter, _ in _exchanges()]
    chats = [textwrap.indent(letter, "[6:23 PM] <ANN> ") for letter in plain[:2]]
    return [letter.encode() for letter in plain + chats]


def packets() -> list[bytes]:
    return [packet.pack() for _, _, packet in _exchanges()]


def emails() -> list[bytes]:
    messages = []
    for encoding in ("7bit", "base64", "quoted-printable"):
        message = EmailMessage()
        message.set_content(_exchanges()[-1][1], cte=encoding)
        page = "<p>" + _exchanges()[-2][1].replace("\n", "<br>&gt;&nbsp;")
        message.add_alternative(page, subtype="html", cte="quoted-printable")
        message.set_boundary("part")
        messages.append(message.as_bytes())
    return messages


def states() -> list[bytes]:
    """The number of an exchange, then its receiver's part of the save."""
    saves = (friend.for_saving() for friend, _, _ in _exchanges())
    return [bytes([number]) + (game.marks.friend or b"") for number, game in enumerate(saves)]


def check_state(data: bytes) -> None:
    """A game that opens can be written to the friend, and can take the friend's next packet."""
    stood, _, packet = _exchanges()[sum(data[:1]) % len(_exchanges())]
    game = unpack_game(pack_game(stood.for_saving()), [type(stood.game)])
    game.marks = Marks(friend=mended(data[1:]))
    friend = FriendGame.saved_in(game)
    with unrefused():
        write_letter(friend)
    receive(friend, packet)
    with unrefused():
        pack_game(friend.for_saving())


def check_email(data: bytes) -> None:
    with holding("LETTER.EML", data) as path:
        check_letter(letter_text(path).encode())


def check_code(data: bytes) -> None:
    code = read_code(data.decode(errors="replace"))
    with unrefused():
        assert code.isascii() and read_code(code) == code


def check_letter(data: bytes) -> None:
    for letter in read_letters(text_of(data)):
        if isinstance(letter, Refused):
            raise letter
        _check(letter)


def check_packet(data: bytes) -> None:
    _check(read_packet(data))


def _check(packet: Packet) -> None:
    """A refused packet changes nothing, and one that is taken leaves a game that can be saved."""
    if packet.invites:
        friend = invited(packet, True)
    else:
        alike = (stood for stood, _, sent in _exchanges() if sent[:3] == packet[:3])
        stood = next(alike, _exchanges()[0][0])
        friend = deepcopy(stood, _shared(stood))
        try:
            receive(friend, packet)
        except Refused:
            assert (friend.state, friend.game.position) == (stood.state, stood.game.position)
            raise
    with unrefused():
        again = FriendGame.saved_in(
            unpack_game(pack_game(friend.for_saving()), [type(friend.game)])
        )
    assert (again.state, again.result) == (friend.state, friend.result)
