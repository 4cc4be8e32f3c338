"""An open game with a friend: saved after every change, and sent at once while it is live."""

from collections.abc import Callable
from functools import partial

from retro.errors import Refused
from retro.friends.protocol.chain import digest
from retro.friends.protocol.friend_game import NOTICE, FriendGame
from retro.friends.protocol.inbox import invited, receive
from retro.friends.protocol.packet import ID_BYTES, Packet, read_packet
from retro.friends.store import Overtaken, Store
from retro.friends.transport import link
from retro.friends.transport.call import Call, Report, Servers


def _rematch_id(game_id: bytes) -> bytes:
    return digest("rematch", game_id)[:ID_BYTES]


class Session:
    """Joins a game to its file and its link, for a window or for the computer alone."""

    def __init__(
        self,
        store: Store,
        friend: FriendGame | None,
        post: Callable[[Callable[[], object]], object],
    ) -> None:
        """`post` has the game's thread do something. A guest has no `friend` until the terms."""
        self.store, self.friend, self._post = store, friend, post
        self.listeners: list[Callable[[], object]] = []
        self.code = ""
        self.paired = self.up = self.failed = False
        self.trouble = ""
        """Why the link is not up."""
        self.notice = ""
        """What the server's operator has to say, if anything."""
        self.refusal = ""
        """Why the friend's last packet was refused, if it was."""
        self.save_failure = ""
        """Why the game is not on disk. Nothing is sent until a `commit` has put it there."""
        self.overtaken = False
        """Whether that is because it has gone on in another window, which no waiting mends."""
        self._link: link.Link | None = None
        self._calls = 0
        self._key = friend.state.link_key if friend else b""
        self._next = 0

    @property
    def live(self) -> bool:
        return self._link is not None

    def dial(self, servers: Servers, code: str = "") -> None:
        self.hang_up()
        hosting = bool(self.friend and self.friend.state.hosting)
        hear = partial(self._hear, self._calls)
        self._link = link.Link(
            Call(servers, hosting, code, self._key),
            lambda report, data: self._post(partial(hear, report, data)),
        )
        self.code, self.failed, self.trouble = code, False, ""

    def hang_up(self) -> None:
        friend = self.friend
        if friend and self.up and not (friend.state.hosting or friend.state.accepted):
            friend.decline()
            self._send(friend)
        if self._link:
            self._link.close()
        self._link, self.up = None, False
        self._calls += 1

    def commit(self) -> None:
        """After any change: save, and only then send, so a crash cannot lose what was sent."""
        friend = self.friend
        if friend is not None:
            if self.save_failure or self._next < friend.state.sent:
                self._send(friend)
            else:
                self._save(friend)
            state = friend.state
            if state.hosting and state.wants_rematch and state.they_want_rematch and self.up:
                terms = friend.terms.swapped()
                if not (self.save_failure or self.store.has(_rematch_id(state.game_id), True)):
                    self._change_to(FriendGame.host(terms, False, _rematch_id(state.game_id)))
                    return
        self._tell()

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()

    def _save(self, friend: FriendGame) -> None:
        state = friend.state
        state.link_key = self._key
        try:
            if state.declined:
                self.store.withdraw(friend)
            elif state.accepted or (state.hosting and (state.by_mail or state.link_key)):
                self.store.write(friend)
            self.save_failure = ""
        except Refused as error:
            self.save_failure = str(error)
            if isinstance(error, Overtaken):
                self.hang_up()
                self.overtaken, self.failed, self.trouble = True, True, str(error)

    def _send(self, friend: FriendGame) -> None:
        # Even a packet with no move waits for the disk, since the friend forgets what it confirms.
        self._save(friend)
        while self._link and self.up and not self.save_failure:
            packet = friend.packet(self._next)
            self._link.send(packet.pack())
            self._next = packet.end
            if self._next == friend.state.sent:
                break

    def _change_to(self, friend: FriendGame) -> None:
        self.friend, self._next = friend, 0
        self.commit()

    def _hear(self, call: int, report: Report, data: bytes) -> None:
        if call != self._calls:
            return
        if report is Report.DATA:
            self._take(data)
        elif report is Report.NOTICE:
            self.notice = data.decode()
            self._tell()
        elif report is Report.PAIRED:
            self._key, self.paired = data, True
            self.commit()
        else:
            self.up = report is Report.UP
            if report is Report.CODE:
                self.code = data.decode()
            else:
                self.trouble = data.decode()
            if report is Report.FAILED:
                self.hang_up()
                self.failed = True
            if self.up and self.friend:
                self._next, self.refusal = 0, ""
                self._send(self.friend)
            self._tell()

    def _take(self, data: bytes) -> None:
        try:
            self._take_packet(read_packet(data))
        except Refused as error:
            # What follows a refused packet is only out of order, which would hide the cause.
            if not self.refusal:
                self.refusal = str(error)
                if self.friend:
                    self.friend.note(NOTICE, self.refusal)
                self._tell()

    def _take_packet(self, packet: Packet) -> None:
        friend = self.friend
        if friend is None:
            if self.store.has(packet.game_id, hosting=False):
                raise Refused("That invitation has the id of a game that you already have.")
            self._change_to(invited(packet, by_mail=False))
        elif packet.game_id == _rematch_id(friend.state.game_id):
            self._take_rematch(friend, packet)
        elif _rematch_id(packet.game_id) != friend.state.game_id:
            receive(friend, packet)
            self.refusal = ""
            self.commit()
            if friend.result and packet.messages and friend is self.friend:
                self._send(friend)  # no move will follow to say that the ending has arrived

    def _take_rematch(self, old: FriendGame, packet: Packet) -> None:
        new = self.store.find(packet.game_id, old.state.hosting)
        if new:
            if new.state.link_key != self._key:
                raise Refused("That rematch has the id of a game with someone else.")
            receive(new, packet)
        else:
            new = invited(packet, by_mail=False)
            if old.state.hosting or not old.state.wants_rematch or new.terms != old.terms.swapped():
                raise Refused("Your friend began a game that you have not agreed to.")
            new.accept()
        self._change_to(new)
