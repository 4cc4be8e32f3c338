"""When a link tries again and when it gives up, with a scripted wormhole and a clock to turn."""

from types import SimpleNamespace

import pytest
import wormhole
from twisted.internet import defer, task
from twisted.internet.testing import StringTransport
from wormhole import _status, errors

from retro.friends.protocol.packet import VERSION
from retro.friends.transport import pairing, trouble, tunnel
from retro.friends.transport.call import Call, Report, Servers

CODE, KEY = "7-guitarist-revenge", b"key"
SERVERS = Servers("ws://127.0.0.1:9/v1", "tcp:127.0.0.1:9")


class Scripted:
    """One wormhole. The test plays the servers and the friend."""

    def __init__(self, watch):
        self.code, self.closed, self._watch = None, False, watch
        self._known, self._waiting, self._error = {}, [], None

    def __getattr__(self, name):
        def get():
            self._waiting.append((name, step := defer.Deferred()))
            self._answer()
            return step

        return get

    def _answer(self, **known):
        self._known |= known
        for name, step in list(self._waiting):
            if not step.called and self._error:
                step.errback(self._error)
            elif not step.called and name in self._known:
                step.callback(self._known[name])

    def set_code(self, code):
        self.code = code

    def allocate_code(self):
        pass

    def derive_key(self, purpose, length):
        return KEY

    def dilate(self, relay, no_listen, on_status_update):
        def end(factory):
            self._channel = factory.protocol()
            return defer.Deferred()

        self._watch_relay, ends = on_status_update, SimpleNamespace(listen=end, connect=end)
        return SimpleNamespace(listener_for=lambda _: ends, connector_for=lambda _: ends)

    def close(self):
        self.closed = True

    def welcome(self, code=CODE, **welcome):
        self._watch(_status.WormholeStatus(_status.Connected("")))
        self._answer(get_welcome=welcome, get_code=code)

    def drop(self):
        self._watch(_status.WormholeStatus(_status.Connecting("", 0)))

    def fail(self, error):
        self._error = error
        self._answer()

    def meet(self):
        self._watch(_status.WormholeStatus(peer_key=_status.AllegedSharedKey()))
        self._answer(get_unverified_key=b"")

    def prove(self):
        self.meet()
        self._watch(_status.WormholeStatus(peer_key=_status.ConfirmedKey()))
        self._answer(get_versions={"protocol": VERSION})

    def dial(self):
        self.prove()
        self._watch_relay(SimpleNamespace(peer_connection=_status.ConnectingPeer(0)))

    def open(self):
        self._channel.makeConnection(StringTransport())
        return self._channel


class End:
    """A pairing, its wormholes and its reports."""

    def __init__(self, monkeypatch):
        self.clock, self.tries, self.reports = task.Clock(), [], []
        self.clock.getReaders = list
        monkeypatch.setattr(wormhole, "create", self._create)
        for module in (pairing, tunnel):
            monkeypatch.setattr(module, "reactor", self.clock)

    def _create(self, *_, on_status_update, **__):
        self.tries.append(Scripted(on_status_update))
        return self.tries[-1]

    def call(self, hosting, code="", key=b""):
        call = Call(SERVERS, hosting, code, key)
        self.pairing = pairing.Pairing(call, lambda *each: self.reports.append(each), list)
        return self.tries[-1]

    def next_try(self):
        before = len(self.tries)
        for _ in range(120):
            self.clock.advance(0.5)
            if len(self.tries) > before:
                return self.tries[-1]
        return None

    def told(self, *kinds):
        return [data.decode() for kind, data in self.reports if kind in kinds]


@pytest.fixture
def end(monkeypatch):
    yield (end := End(monkeypatch))
    end.pairing.close()
    assert end.next_try() is None
    assert all(each.closed for each in end.tries)


@pytest.fixture
def waiting(end):
    """The first wormhole of a host who has a code."""
    first = end.call(hosting=True)
    first.welcome()
    return first


def come_back(end, first):
    first.drop()
    first.welcome()
    second = end.next_try()
    second.welcome()
    return second


def test_a_host_who_was_away_is_told_and_claims_the_code_again(end, waiting):
    waiting.drop()
    assert "does not answer" in end.told(Report.DOWN)[-1]
    assert end.next_try() is None  # closed now, the old claim could not be given back
    waiting.welcome()
    second = end.next_try()
    assert waiting.closed
    second.fail(errors.ServerConnectionError("", ""))
    third = end.next_try()
    third.welcome()
    assert (third.code, end.told(Report.DOWN)[-1]) == (CODE, trouble.MAILBOX_BACK)


def test_a_guest_who_came_while_the_host_was_away_is_not_turned_off(end, waiting):
    waiting.drop()
    waiting.welcome()
    end.clock.advance(1)
    waiting.dial()
    waiting.open()
    assert [kind for kind, _ in end.reports[-2:]] == [Report.PAIRED, Report.UP]


def test_a_number_given_to_another_host_is_replaced(end, waiting):
    second = come_back(end, waiting)
    second.meet()
    second.fail(errors.WrongPasswordError())
    end.next_try().welcome("8-new-code")
    assert end.told(Report.CODE, Report.DOWN)[-2:] == [trouble.NEW_CODE, "8-new-code"]


def test_a_mistake_some_time_after_coming_back_keeps_the_code(end, waiting):
    second = come_back(end, waiting)
    end.clock.advance(30)
    second.meet()
    second.fail(errors.WrongPasswordError())
    assert end.next_try().code == CODE


def test_a_number_that_stays_crowded_is_replaced(end, waiting):
    latest = come_back(end, waiting)
    for _ in range(3):
        assert latest.code == CODE
        latest.fail(errors.ServerError("crowded"))
        latest = end.next_try()
    latest.welcome("8-new-code")
    assert end.told(Report.CODE, Report.DOWN)[-2:] == [trouble.NEW_CODE, "8-new-code"]


@pytest.mark.parametrize(("step", "blames_relay"), [("prove", False), ("dial", True)])
def test_the_code_lasts_until_a_channel_has_opened(end, waiting, step, blames_relay):
    latest = waiting
    for _ in range(5):
        getattr(latest, step)()
        latest = end.next_try()
        latest.welcome()
        assert latest.code == CODE
    assert not end.told(Report.PAIRED, Report.FAILED)
    assert {SERVERS.relay in text for text in end.told(Report.DOWN)} == {blames_relay}


def test_a_caller_who_never_proves_the_code_has_used_up_a_guess(end, waiting):
    latest = waiting
    while latest:
        latest.welcome()
        latest.meet()
        latest = end.next_try()
        assert len(end.tries) <= 3
    assert end.told(Report.FAILED) == [trouble.TOO_MANY_TRIES]


@pytest.mark.parametrize("key", [b"", KEY])
def test_a_slow_link_is_waited_for(end, key):
    first = end.call(False, "" if key else CODE, key)
    for step in (first.welcome, first.meet, first.dial):
        end.clock.advance(5)
        step()
    end.clock.advance(15)
    first.open()
    assert (len(end.tries), end.reports[-1][0], end.told(Report.DOWN)) == (1, Report.UP, [])


def test_a_channel_that_opens_after_it_was_given_up_is_not_heard(end):
    first = end.call(False, key=KEY)
    first.welcome()
    first.dial()
    assert end.next_try()
    first.open().dataReceived(b"\0\0\0\1x")
    assert not end.told(Report.UP, Report.DATA)


@pytest.mark.parametrize("answered", [False, True])
def test_a_guest_who_never_heard_the_host_tries_the_code_too(end, answered):
    first = end.call(False, CODE)
    first.welcome()
    first.dial()
    channel = first.open()
    if answered:
        channel.dataReceived(bytes(4))
    end.clock.advance(2)
    channel.connectionLost()
    for _ in range(3):
        end.next_try().welcome()
    long = pairing.long_code(KEY, 0)
    assert [each.code for each in end.tries[1:]] == [long, long if answered else CODE, long]


def test_the_message_of_the_day_is_passed_on_once(end):
    end.call(True, key=KEY).welcome(motd="We move\nin May.")
    end.next_try().welcome(motd="We move\nin May.")
    assert end.told(Report.NOTICE) == ['The server says: "We move in May."']


def test_a_server_that_refuses_is_not_called_again(end):
    end.call(True, key=KEY).fail(errors.WelcomeError("Closed."))
    assert end.next_try() is None
    assert end.told(Report.FAILED)[0].startswith('The server refuses: "Closed."')


@pytest.mark.parametrize("text", ["a\x1b[2J\r\n\u202e\ud800b", 'x" ' * 10**6, ["a", {"b": 1}], 7])
def test_the_operator_s_words_are_one_short_quoted_line(text):
    for said in (trouble.server_says(text), trouble.server_refuses(text)):
        assert said.isprintable()
        assert len(said.split('"')[1]) <= trouble.LONGEST_QUOTE + 3
        assert said.count('"') == 2
