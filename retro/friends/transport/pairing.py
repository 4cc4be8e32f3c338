"""Keeping two friends connected through magic-wormhole. All of it runs on twisted's thread.

A dilated wormhole does not come back once its relay has been away, so a lost link is never
mended: the two pair afresh, under a long code that only they can work out. Until their first
channel has opened, they pair afresh under the code that was read out.
"""

import struct
from collections.abc import Callable, Generator
from functools import partial
from typing import Any

from twisted.internet import defer, task
from wormhole import errors

from retro.errors import Refused
from retro.friends.protocol.chain import digest
from retro.friends.protocol.packet import VERSION
from retro.friends.transport import trouble
from retro.friends.transport.call import Call, Listener, Report
from retro.friends.transport.tunnel import APP_ID, Tunnel, reactor

_SERVER_LIMIT = 15.0
_FRIEND_LIMIT = 10.0
"""For an answer through the mailbox, from a friend who was there a moment ago."""
_HOST_LIMIT = 15.0
"""Longer than that, since the host may still be waiting on this guest's last try."""
_RELAY_LIMIT = 20.0
"""Opening a channel takes about eight round trips."""
_SETTLING = 3.0
"""For the mailbox to hand over what it holds already."""
_MOST_TRIES = 3
_MOST_CODES = 64

Steps = Generator[Any, Any, None]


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


def _first_of(*steps: Any) -> Any:
    race: Any = defer.DeferredList(
        steps, fireOnOneCallback=True, fireOnOneErrback=True, consumeErrors=True
    )
    return race.addErrback(lambda failure: failure.value.subFailure)


def _is_crowded(error: Exception) -> bool:
    """Whether two others hold the code's number. Either may be an earlier try."""
    return isinstance(error, errors.ServerError) and error.args == ("crowded",)


class Pairing:
    """Pairs, carries packets, and pairs again, until it is closed or cannot go on."""

    def __init__(self, call: Call, listener: Listener, closed: Callable[[], object]) -> None:
        self._call, self._listener = call, listener
        self._key, self._code = call.key, call.code
        self._spare_key = b""
        self._tunnel: Tunnel | None = None
        self._closing = self._code_proven = self._answered = self._mailbox_away = False
        self._mailbox_back_at = float("-inf")
        self._failures = self._guesses = self._crowds = 0
        self._motd: object = None
        self._running = defer.inlineCallbacks(self._run)()
        self._running.addErrback(self._failed).addBoth(lambda _: closed())

    def send(self, data: bytes) -> None:
        if self._tunnel:
            self._tunnel.channel.send(data)

    def close(self) -> None:
        if not self._closing:
            self._closing = True
            if self._tunnel:
                self._tunnel.channel.hang_up()
            reactor.callLater(0.1, self._running.cancel)  # what was just sent goes out first

    def _report(self, report: Report, data: bytes) -> None:
        if not self._closing:
            self._listener(report, data)

    def _say(self, report: Report, text: str) -> None:
        self._report(report, text.encode(errors="replace"))

    def _failed(self, failure: Any) -> None:
        error = failure.value
        text = str(error) if isinstance(error, Refused) else f"The link failed: {error!r}"
        self._say(Report.FAILED, text)

    def _run(self) -> Steps:
        while not self._closing:
            self._tunnel = tunnel = Tunnel(self._call, VERSION, partial(self._report, Report.DATA))
            pause = 0.0
            try:
                yield from self._reach_mailbox(tunnel)
                yield from self._meet(tunnel)
                yield from self._open_channel(tunnel)
                yield from self._carry(tunnel)
                pause = self._patience / 4 if self._failures > 1 else 0
            except errors.WelcomeError as error:
                raise Refused(trouble.server_refuses(error)) from error
            except (_Late, errors.WormholeError) as error:
                pause = self._after_failure(tunnel, error)
            finally:
                self._tunnel = None
                yield _within(1, defer.maybeDeferred(tunnel.close), "").addErrback(lambda _: None)
            yield task.deferLater(reactor, pause)

    @property
    def _patience(self) -> float:
        """Short at first, so that a link is soon back, and then long, to spare the servers."""
        return min(4 * 1.4 ** min(self._failures, 10), 60)

    @property
    def _no_mailbox(self) -> str:
        return trouble.no_mailbox(self._call.servers.mailbox)

    @property
    def _no_answer(self) -> str:
        if self._key:
            return trouble.NO_FRIEND
        return trouble.GUEST_SILENT if self._call.hosting else trouble.HOST_SILENT

    def _reach_mailbox(self, tunnel: Tunnel) -> Steps:
        wormhole = tunnel.wormhole
        if self._key or self._code:
            wormhole.set_code(long_code(self._key, self._crowds) if self._key else self._code)
        else:
            wormhole.allocate_code()
        was_away, self._mailbox_away = self._mailbox_away, True
        welcome = yield _within(_SERVER_LIMIT, wormhole.get_welcome(), self._no_mailbox)
        motd = welcome.get("motd") if isinstance(welcome, dict) else None
        if motd and motd != self._motd:
            self._motd = motd
            self._say(Report.NOTICE, trouble.server_says(motd))
        if not (self._key or self._code):
            self._code = yield _within(_SERVER_LIMIT, wormhole.get_code(), self._no_mailbox)
            self._say(Report.CODE, self._code)
        elif was_away:
            self._mailbox_back_at = reactor.seconds()
            self._say(Report.DOWN, trouble.NO_FRIEND if self._key else trouble.MAILBOX_BACK)
        self._mailbox_away = False

    def _meet(self, tunnel: Tunnel) -> Steps:
        met = tunnel.wormhole.get_unverified_key
        if self._key:
            yield _within(2 * self._patience, met(), trouble.NO_FRIEND)
        elif self._call.hosting:
            yield from self._wait_for_guest(tunnel)
        else:
            yield _within(_HOST_LIMIT, met(), trouble.NO_HOST)
        theirs = yield _within(_FRIEND_LIMIT, tunnel.wormhole.get_versions(), self._no_answer)
        if not isinstance(theirs, dict) or theirs.get("protocol") != VERSION:
            raise Refused(trouble.OTHER_VERSION)

    def _wait_for_guest(self, tunnel: Tunnel) -> Steps:
        """A mailbox forgets the code of a host who stays away, and wormhole reconnects without
        claiming it again. So a try ends once its mailbox is back, unless a guest is there.
        """
        met = tunnel.wormhole.get_unverified_key
        yield _first_of(met(), tunnel.mailbox_lost)
        if not tunnel.code_tried:
            self._mailbox_away = True
            self._say(Report.DOWN, self._no_mailbox)
            yield _first_of(met(), tunnel.mailbox_back)
            yield _within(_SETTLING, met(), self._no_mailbox)
            self._mailbox_away = False

    def _open_channel(self, tunnel: Tunnel) -> Steps:
        tunnel.dial_relay()
        yield _within(_FRIEND_LIMIT, tunnel.friend_dials, self._no_answer)
        no_relay = trouble.no_relay(self._call.servers.relay)
        yield _within(_RELAY_LIMIT, tunnel.channel.opened, no_relay)
        if not self._key:
            self._key, self._spare_key = tunnel.wormhole.derive_key(f"{APP_ID}/key", 32), b""
            self._report(Report.PAIRED, self._key)

    def _carry(self, tunnel: Tunnel) -> Steps:
        self._crowds, self._code_proven, began = 0, True, reactor.seconds()
        self._report(Report.UP, b"")
        reason = yield tunnel.channel.lost
        self._answered |= tunnel.channel.answered
        # A link that drops at once counts as a failed try, or the two would hammer the servers.
        self._failures = 0 if reactor.seconds() - began > 1 else self._failures + 1
        self._say(Report.DOWN, reason)

    def _after_failure(self, tunnel: Tunnel, error: Exception) -> float:
        """Report a failed try, and return the pause before the next; or give up."""
        if self._key and _is_crowded(error) and self._crowds < _MOST_CODES:
            self._crowds += 1
            return 0
        if self._call.hosting and self._code and not self._key:
            return self._keep_hosting(tunnel, error)
        self._failures, self._crowds = self._failures + 1, 0
        self._code_proven |= tunnel.code_proven
        reason = self._reason(error)
        if not (self._key or (self._code_proven and self._failures < _MOST_TRIES)):
            raise Refused(reason) from error
        if self._call.code and not self._answered:
            # A guest's channel opens first. If nothing came through it, the host may have the
            # key or only the code, so the guest tries them in turn.
            self._key, self._spare_key = self._spare_key, self._key
        self._say(Report.DOWN, reason)
        return 0 if isinstance(error, _Late) else self._patience / 4

    def _keep_hosting(self, tunnel: Tunnel, error: Exception) -> float:
        """The host's code outlasts a failed try, but few that could have been a guess at it."""
        wrong = isinstance(error, errors.WrongPasswordError)
        if tunnel.code_tried and not tunnel.code_proven:  # a guesser need not stay to hear "wrong"
            self._guesses += 1
        if self._guesses >= _MOST_TRIES:
            raise Refused(trouble.TOO_MANY_TRIES) from error
        self._crowds = self._crowds + 1 if _is_crowded(error) else 0
        given_away = wrong and reactor.seconds() - self._mailbox_back_at < _SETTLING
        if given_away or self._crowds == _MOST_TRIES:
            self._code, self._crowds = "", 0
            self._say(Report.DOWN, trouble.NEW_CODE)
            return 0
        if self._crowds:
            return _SETTLING
        if tunnel.code_tried:
            reason = trouble.WRONG_GUESS if wrong else self._reason(error)
            self._say(Report.DOWN, f"{reason} {trouble.CODE_HOLDS}")
            return 0.5
        self._failures += 1
        self._say(Report.DOWN, self._reason(error))
        return 0 if isinstance(error, _Late) else self._patience / 4

    def _reason(self, error: Exception) -> str:
        if isinstance(error, _Late):
            return str(error)
        if isinstance(error, errors.ServerConnectionError):
            return trouble.no_mailbox(self._call.servers.mailbox, str(error))
        if isinstance(error, errors.WrongPasswordError):
            return trouble.NO_FRIEND if self._key else trouble.WRONG_CODE
        return self._no_answer if _is_crowded(error) else trouble.server_refuses(error)
