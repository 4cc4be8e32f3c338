"""One wormhole, and the channel of packets through it. All of it runs on twisted's thread."""

import threading
from collections.abc import Callable
from typing import Any

import wormhole
from twisted.internet import reactor as _reactor
from twisted.internet.defer import Deferred
from twisted.internet.protocol import Factory
from twisted.logger import globalLogBeginner
from twisted.protocols.basic import Int32StringReceiver
from wormhole import _rendezvous

from retro.friends.protocol.packet import MAX_BYTES
from retro.friends.transport import trouble
from retro.friends.transport.call import Call

APP_ID = "retro-regime/friends"
PING_EVERY, QUIET_LIMIT = 4.0, 13.0
_MAILBOX_PINGS = {"autoPingInterval": 10, "autoPingTimeout": 15}

reactor: Any = _reactor


class _WatchfulFactory(_rendezvous.WSFactory):  # type: ignore[misc]
    """wormhole's own takes a minute and a half to notice a dead mailbox, and has no setting."""

    def setProtocolOptions(self, **options: object) -> None:
        super().setProtocolOptions(**options | _MAILBOX_PINGS)


_rendezvous.WSFactory = _WatchfulFactory


def start_reactor() -> Callable[[Callable[[], object]], object]:
    """Returns the way to hand it a job. It cannot be restarted, so it runs until the exit."""
    # Or every connection that is given up would print a traceback.
    globalLogBeginner.beginLoggingTo([], discardBuffer=True, redirectStandardIO=False)
    options = {"installSignalHandlers": False}
    threading.Thread(target=reactor.run, kwargs=options, name="reactor", daemon=True).start()
    hand_over: Callable[[Callable[[], object]], object] = reactor.callFromThread
    return hand_over


def _fire(event: "Deferred[None]") -> None:
    if not event.called:
        event.callback(None)


class Channel(Int32StringReceiver):
    """Packets with their lengths. An empty one only shows that the link is alive."""

    MAX_LENGTH = MAX_BYTES

    def __init__(self, deliver: Callable[[bytes], object]) -> None:
        self._deliver = deliver
        self.opened: Deferred[None] = Deferred()
        self.lost: Deferred[str] = Deferred()
        self.answered = False
        """Whether anything has come from the friend."""
        self._heard = reactor.seconds()

    def connectionMade(self) -> None:
        self._heard = reactor.seconds()
        for connection in reactor.getReaders():
            if hasattr(connection, "setTcpNoDelay"):  # or a move may wait for the last one's ack
                connection.setTcpNoDelay(True)
        _fire(self.opened)
        reactor.callLater(PING_EVERY, self._ping)

    def send(self, data: bytes) -> None:
        if self.opened.called and not self.lost.called:
            self.sendString(data)  # type: ignore[no-untyped-call]

    def _ping(self) -> None:
        if reactor.seconds() - self._heard > QUIET_LIMIT:
            self.give_up()
        elif not self.lost.called:
            self.send(b"")
            reactor.callLater(PING_EVERY, self._ping)

    def stringReceived(self, string: bytes) -> None:
        self._heard, self.answered = reactor.seconds(), True
        if string and not self.lost.called:
            self._deliver(string)

    def lengthLimitExceeded(self, length: int) -> None:
        self.give_up(trouble.TOO_LARGE)

    def connectionLost(self, reason: object = None) -> None:
        self.give_up()

    def dataReceived(self, data: bytes) -> None:
        if not self.lost.called:
            super().dataReceived(data)  # type: ignore[no-untyped-call]

    def hang_up(self) -> None:
        """Tells the friend at once, who would otherwise notice only the silence."""
        if self.transport and not self.lost.called:
            self.transport.loseConnection()  # type: ignore[misc]

    def give_up(self, reason: str = trouble.NO_FRIEND) -> None:
        if not self.lost.called:
            self.lost.callback(reason)


class Tunnel:
    """A wormhole, and what has happened to it so far."""

    def __init__(self, call: Call, version: int, deliver: Callable[[bytes], object]) -> None:
        self._call = call
        self.channel = Channel(deliver)
        self.mailbox_lost: Deferred[None] = Deferred()
        self.mailbox_back: Deferred[None] = Deferred()
        self.friend_dials: Deferred[None] = Deferred()
        """The friend is still there, and is calling the relay too."""
        self.code_tried = self.code_proven = self._was_connected = False
        self.wormhole: Any = wormhole.create(
            APP_ID,
            call.servers.mailbox,
            reactor,
            versions={"protocol": version},
            dilation=True,
            on_status_update=self._watch_mailbox,
        )

    def _watch_mailbox(self, status: Any) -> None:
        key, mailbox = type(status.peer_key).__name__, type(status.mailbox_connection).__name__
        self.code_tried |= key != "NoKey"
        self.code_proven |= key == "ConfirmedKey"
        if mailbox == "Connecting" and self._was_connected:
            _fire(self.mailbox_lost)
        elif mailbox == "Connected":
            self._was_connected = True
            if self.mailbox_lost.called:
                _fire(self.mailbox_back)

    def dial_relay(self) -> None:
        relay, channel = self._call.servers.relay, self.channel
        dilated = self.wormhole.dilate(relay, no_listen=True, on_status_update=self._watch_relay)
        factory = Factory.forProtocol(lambda: channel)
        if self._call.hosting:
            opening = dilated.listener_for("game").listen(factory)
        else:
            opening = dilated.connector_for("game").connect(factory)
        opening.addErrback(lambda _: None)  # it shows as a channel that never opens

    def _watch_relay(self, status: Any) -> None:
        friend = type(status.peer_connection).__name__
        if friend != "NoPeer":
            _fire(self.friend_dials)
        if friend != "ConnectedPeer" and self.channel.opened.called:
            self.channel.give_up()

    def close(self) -> Any:
        self.channel.give_up()  # or one that opens too late would still deliver
        return self.wormhole.close()
