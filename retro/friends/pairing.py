"""Keeping two friends connected through magic-wormhole. All of it runs on twisted's thread.

A dilated wormhole does not come back once its relay has been away, so a lost link is never
mended: the two pair afresh, under a long code that only they can work out.
"""

import struct
import threading
from collections.abc import Callable, Generator
from typing import Any

import wormhole
from twisted.internet import defer, task
from twisted.internet import reactor as _reactor
from twisted.internet.protocol import Factory
from twisted.logger import globalLogBeginner
from twisted.protocols.basic import Int32StringReceiver
from wormhole import errors

from retro.errors import Refused
from retro.friends.call import Call, Listener, Report
from retro.friends.chain import digest
from retro.friends.packet import MAX_BYTES, VERSION

APP_ID = "retro-regime/friends"
PING_EVERY, QUIET_LIMIT = 4.0, 13.0
_SERVER_LIMIT, _HOST_LIMIT = 15.0, 10.0
_MOST_WRONG_CODES = 3
_MOST_CODES = 64
_NO_FRIEND = "Waiting for your friend to come back."

reactor: Any = _reactor
Steps = Generator[Any, Any, None]


def start_reactor() -> Callable[[Callable[[], object]], object]:
    """Returns the way to hand it a job. It cannot be restarted, so it runs until the exit."""
    # Or every connection that is given up would print a traceback.
    globalLogBeginner.beginLoggingTo([], discardBuffer=True, redirectStandardIO=False)
    options = {"installSignalHandlers": False}
    threading.Thread(target=reactor.run, kwargs=options, name="reactor", daemon=True).start()
    hand_over: Callable[[Callable[[], object]], object] = reactor.callFromThread
    return hand_over


def long_code(key: bytes, number: int) -> str:
    """One of a game's own codes. There are several, as a killed program leaves its code taken."""
    bits = digest("code", key, struct.pack("<I", number))
    return f"{int.from_bytes(bits[:12], 'little')}-{bits[12:].hex()}"


class _Late(Exception):
    """A step took too long. Its argument is what the player is told."""


def _within(seconds: float, step: Any, otherwise: str) -> Any:
    def late(*_: object) -> None:
        raise _Late(otherwise)

    return step.addTimeout(seconds, reactor, late)


class _Channel(Int32StringReceiver):
    """Packets with their lengths. An empty one only shows that the link is alive."""

    MAX_LENGTH = MAX_BYTES

    def __init__(self, report: Listener) -> None:
        self._report = report
        self.opened: defer.Deferred[None] = defer.Deferred()
        self.lost: defer.Deferred[str] = defer.Deferred()
        self._heard = reactor.seconds()

    def connectionMade(self) -> None:
        self._heard = reactor.seconds()
        self._report(Report.UP, b"")
        self.opened.callback(None)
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
        self._heard = reactor.seconds()
        if string and not self.lost.called:
            self._report(Report.DATA, string)

    def lengthLimitExceeded(self, length: int) -> None:
        self.give_up("Your friend's message is larger than the limit, and was not read.")

    def connectionLost(self, reason: object = None) -> None:
        self.give_up()

    def dataReceived(self, data: bytes) -> None:
        if not self.lost.called:
            super().dataReceived(data)  # type: ignore[no-untyped-call]

    def hang_up(self) -> None:
        """Tells the friend at once, who would otherwise notice only the silence."""
        if self.transport and not self.lost.called:
            self.transport.loseConnection()  # type: ignore[misc]

    def give_up(self, reason: str = _NO_FRIEND) -> None:
        if not self.lost.called:
            self.lost.callback(reason)


class Pairing:
    """Pairs, carries packets, and pairs again, until it is closed or cannot go on."""

    def __init__(self, call: Call, listener: Listener, closed: Callable[[], object]) -> None:
        self._call, self._listener = call, listener
        self._key, self._code = call.key, call.code
        self._channel: _Channel | None = None
        self._closing = False
        self._was_up = bool(call.key)
        self._failures = self._wrong_codes = self._code_number = 0
        self._running = defer.inlineCallbacks(self._run)()
        self._running.addErrback(self._failed).addBoth(lambda _: closed())

    def send(self, data: bytes) -> None:
        if self._channel:
            self._channel.send(data)

    def close(self) -> None:
        if not self._closing:
            self._closing = True
            if self._channel:
                self._channel.hang_up()
            reactor.callLater(0.1, self._running.cancel)  # what was just sent goes out first

    def _report(self, report: Report, data: bytes) -> None:
        if not self._closing:
            self._listener(report, data)

    def _failed(self, failure: Any) -> None:
        error = failure.value
        text = str(error) if isinstance(error, Refused) else f"The link failed: {error!r}"
        self._report(Report.FAILED, text.encode(errors="replace"))

    def _run(self) -> Steps:
        while not self._closing:
            versions = {"protocol": VERSION}
            mailbox = self._call.servers.mailbox
            tunnel = wormhole.create(APP_ID, mailbox, reactor, versions=versions, dilation=True)
            pause = 0.0
            try:
                yield from self._pair(tunnel)
                yield from self._carry(tunnel)
                pause = self._patience / 4 if self._failures > 1 else 0
            except (_Late, errors.WormholeError) as error:
                pause = self._after_failure(error)
            finally:
                self._channel = None
                yield _within(1, defer.maybeDeferred(tunnel.close), "").addErrback(lambda _: None)
            yield task.deferLater(reactor, pause)

    @property
    def _patience(self) -> float:
        """Short at first, so that a link is soon back, and then long, to spare the servers."""
        return min(4 * 1.4 ** min(self._failures, 10), 60)

    def _pair(self, tunnel: Any) -> Steps:
        if self._key or self._code:
            tunnel.set_code(long_code(self._key, self._code_number) if self._key else self._code)
        else:
            tunnel.allocate_code()
        yield _within(_SERVER_LIMIT, tunnel.get_welcome(), self._no_mailbox)
        met = tunnel.get_unverified_key
        if self._key:
            yield _within(2 * self._patience, met(), _NO_FRIEND)
        elif self._call.hosting:
            self._code = yield _within(_SERVER_LIMIT, tunnel.get_code(), self._no_mailbox)
            self._report(Report.CODE, self._code.encode())
            yield met()
        else:
            yield _within(_HOST_LIMIT, met(), self._no_host)
        patience = self._patience if self._key else _HOST_LIMIT
        theirs = yield _within(patience, tunnel.get_versions(), self._no_host)
        version = theirs.get("protocol") if isinstance(theirs, dict) else None
        if version != VERSION:
            raise Refused(
                "Your friend's release speaks another version of the protocol. "
                "Both of you need the latest release."
            )
        if not self._key:
            self._key = tunnel.derive_key(f"{APP_ID}/key", 32)
            self._report(Report.PAIRED, self._key)

    def _carry(self, tunnel: Any) -> Steps:
        self._channel = channel = _Channel(self._report)

        def watch(status: Any) -> None:
            if channel.opened.called and type(status.peer_connection).__name__ != "ConnectedPeer":
                channel.give_up()

        relay = self._call.servers.relay
        dilated = tunnel.dilate(relay, no_listen=True, on_status_update=watch)
        factory = Factory.forProtocol(lambda: channel)
        if self._call.hosting:
            opening = dilated.listener_for("game").listen(factory)
        else:
            opening = dilated.connector_for("game").connect(factory)
        opening.addErrback(lambda _: None)  # it shows as the lateness below
        yield _within(self._patience, channel.opened, f"The relay {relay} does not answer.")
        for connection in reactor.getReaders():
            if hasattr(connection, "setTcpNoDelay"):  # or a move may wait for the last one's ack
                connection.setTcpNoDelay(True)
        self._was_up, self._code_number, began = True, 0, reactor.seconds()
        reason = yield channel.lost
        # A link that drops at once counts as a failed try, or the two would hammer the servers.
        self._failures = 0 if reactor.seconds() - began > 1 else self._failures + 1
        self._report(Report.DOWN, reason.encode())

    @property
    def _no_mailbox(self) -> str:
        mailbox = self._call.servers.mailbox
        return f"The server {mailbox} does not answer. Is this computer on the network?"

    @property
    def _no_host(self) -> str:
        if self._key:
            return _NO_FRIEND
        return "Nobody is waiting under that code. Check it, or have your friend host again."

    def _after_failure(self, error: Exception) -> float:
        """Report a failed try, and return the pause before the next; or give up."""
        crowded = isinstance(error, errors.ServerError) and error.args == ("crowded",)
        if self._key and crowded and self._code_number < _MOST_CODES:
            self._code_number += 1
            return 0
        if isinstance(error, errors.WrongPasswordError) and not self._key:
            return self._wrong_code()
        if isinstance(error, _Late):
            reason = str(error)
        elif isinstance(error, errors.ServerConnectionError):
            reason = self._no_mailbox
        else:
            reason = self._no_host if crowded else f"The server refuses: {str(error)[:200]!a}"
        self._failures, self._code_number = self._failures + 1, 0
        if not self._key or (not self._was_up and self._failures == 3):
            raise Refused(reason) from error
        self._report(Report.DOWN, reason.encode())
        return 0 if isinstance(error, _Late) else self._patience / 4

    def _wrong_code(self) -> float:
        """A mistyped code may be tried again, but not often: each try could be a guess."""
        self._wrong_codes += 1
        if not self._call.hosting:
            raise Refused("That code is wrong. Have your friend read it out again.")
        if self._wrong_codes == _MOST_WRONG_CODES:
            raise Refused("A wrong code was tried three times. Host again for a new one.")
        self._report(Report.DOWN, b"Someone tried a wrong code. Yours still holds.")
        return 0.5
