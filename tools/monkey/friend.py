"""The monkey's distant friend: the computer, reached with no network."""

from collections.abc import Callable
from typing import NamedTuple

from retro.bluered.terms import BoardTerms
from retro.friends import bot
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.protocol.inbox import invited, receive
from retro.friends.protocol.packet import Packet, read_packet
from retro.friends.transport.call import Call, Listener, Report
from retro.friends.transport.letter import holds_letter, read_letters, write_letter
from retro.machine.host import MemoryHost
from retro.tanks.game import drawn_land
from retro.tanks.terms import BattleTerms

CODES = {"1-tank-regime": "tanks", "2-blue-red": "bluered"}
"""The friend hosts a game under each of these."""


class _Link(NamedTuple):
    """What a session calls on its link."""

    send: Callable[[bytes], object]
    close: Callable[[], object] = lambda: None


class Friend:
    """Accepts every invitation, and answers each move at once, live or by mail."""

    def __init__(self) -> None:
        self._games: dict[bytes, FriendGame] = {}
        self._answers: set[str] = set()

    def invitation(self, word: str) -> str:
        return write_letter(self._host(word, by_mail=True))

    def answer_letter(self, host: MemoryHost) -> None:
        """Put the answer to a copied letter in its place."""
        if (text := host.clipboard) not in self._answers and holds_letter(text):
            (packet,) = read_letters(text)
            assert isinstance(packet, Packet), packet
            host.copy(write_letter(self._answer(packet, by_mail=True)))
            self._answers.add(host.clipboard)

    def link(self, call: Call, listener: Listener) -> _Link:
        """Stands in for `Link`."""

        def send(data: bytes) -> None:
            packet = read_packet(data)
            listener(Report.DATA, self._answer(packet, by_mail=False).packet().pack())

        first_call = not call.key
        if first_call and not call.hosting and call.code not in CODES:
            listener(Report.FAILED, b"That code is wrong.")
            return _Link(send)
        if first_call and call.hosting:
            listener(Report.CODE, b"3-own-code")
        if first_call:
            listener(Report.PAIRED, b"key")
        listener(Report.UP, b"")
        if first_call and not call.hosting:
            listener(Report.DATA, self._host(CODES[call.code], by_mail=False).packet().pack())
        return _Link(send)

    def _host(self, word: str, by_mail: bool) -> FriendGame:
        terms = BattleTerms(land=drawn_land(len(self._games))) if word == "tanks" else BoardTerms()
        return self._play(FriendGame.host(terms, by_mail))

    def _answer(self, packet: Packet, by_mail: bool) -> FriendGame:
        if game := self._games.get(packet.game_id):
            game.state.by_mail = by_mail
            receive(game, packet)
        return self._play(game or invited(packet, by_mail))

    def _play(self, game: FriendGame) -> FriendGame:
        self._games[game.state.game_id] = game
        while not game.state.declined and bot.take_step(game, "easy"):
            pass
        return game
