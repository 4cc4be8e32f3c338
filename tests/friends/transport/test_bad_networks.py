"""Links through both real servers on loopback, over wires that are slow, stalled or cut."""

import time
from contextlib import ExitStack, closing
from datetime import datetime

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from retro.friends.transport import trouble
from tests.friends.live_kit import Brake, until
from tests.friends.network_kit import Caller, Wire

pytestmark = pytest.mark.slow
BOT = "--bot", "easy"


@pytest.fixture
def own():
    """Closes a wire or a caller after the test."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


def assert_connected(*ends):
    assert [end.first("UP", "FAILED") for end in ends] == ["", ""]
    assert len({end.first("PAIRED") for end in ends}) == 1


def test_a_code_that_the_mailbox_has_forgotten_works_once_the_host_is_back(servers, own):
    servers.mailbox.restart(forgetful=True)
    wire = own(Wire(servers.mailbox))
    host = own(Caller(wire, servers.relay, True))
    code = host.first("CODE")
    wire.wait_for_claim()
    wire.cut()
    assert "does not answer" in host.first("DOWN")
    time.sleep(2)  # the mailbox forgets the code after one
    wire.mend()
    until(lambda: trouble.MAILBOX_BACK in host.reports("DOWN"), 60)
    assert_connected(host, own(Caller(servers.mailbox, servers.relay, False, code)))


def test_a_waiting_host_is_soon_told_of_a_mailbox_that_has_fallen_silent(servers, own):
    servers.mailbox.restart()
    wire = own(Wire(servers.mailbox))
    host = own(Caller(wire, servers.relay, True))
    code = host.first("CODE")
    wire.wait_for_claim()
    wire.stall()
    assert "does not answer" in host.first("DOWN")  # which gives up before wormhole's own 90 s
    wire.mend()
    until(lambda: trouble.MAILBOX_BACK in host.reports("DOWN"), 60)
    assert_connected(host, own(Caller(servers.mailbox, servers.relay, False, code)))


def test_a_guest_who_gave_up_on_a_stalled_host_gets_in_with_the_same_code(servers, own):
    servers.mailbox.restart()
    wire = own(Wire(servers.mailbox))
    host = own(Caller(wire, servers.relay, True, _FRIEND_LIMIT=4))
    code = host.first("CODE")
    wire.wait_for_claim()
    wire.stall()
    hasty = own(Caller(servers.mailbox, servers.relay, False, code, _FRIEND_LIMIT=1))
    assert hasty.first("FAILED") == trouble.HOST_SILENT
    wire.mend()
    assert host.first("DOWN") == f"{trouble.GUEST_SILENT} {trouble.CODE_HOLDS}"
    assert_connected(host, own(Caller(servers.mailbox, servers.relay, False, code)))


def test_a_round_trip_of_600_ms_connects_with_no_complaint(servers, own):
    servers.mailbox.restart()
    wires = [own(Wire(server, round_trip=0.6)) for server in (servers.mailbox, servers.relay)]
    host = own(Caller(*wires, True))
    guest = own(Caller(*wires, False, host.first("CODE")))
    assert_connected(host, guest)
    assert host.reports("DOWN") + guest.reports("DOWN") == []


def test_the_commands_print_the_operator_s_message_and_obey_a_refusal(servers, start, tmp_path):
    servers.mailbox.restart("--motd", "We move\x1b in May.")
    brake = Brake(tmp_path / "brake")
    host = start("host", "host", "bluered", *BOT, before=brake.code)
    guest = start("guest", "join", host.code(), *BOT, before=brake.code)
    until(lambda: host.actions == 2)
    for player in (host, guest):
        assert player.process.stderr.readline() == 'The server says: "We move in May."\n'
        player.kill()
    servers.mailbox.restart("--signal-error", "Closed for good.")
    status, _, err = start("host", "resume", *BOT).finish()
    assert (status, err.count('The server refuses: "Closed for good."')) == (1, 1)


def write_certificate(path):
    """For localhost, signed by itself, with its key."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=localhost")
    years = datetime(2000, 1, 1), datetime(2100, 1, 1)
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, *years)
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    secret = key.private_bytes(pem, form, serialization.NoEncryption())
    path.write_bytes(secret + unsigned.sign(key, hashes.SHA256()).public_bytes(pem))


def test_a_certificate_that_no_known_authority_signed_is_named(servers, own):
    """On Windows that is every certificate."""
    mailbox = servers.mailbox
    write_certificate(mailbox.folder / "server.pem")
    mailbox.restart("--port", f"ssl:{mailbox.port}:interface=127.0.0.1:privateKey=server.pem")
    refusal = own(Caller(mailbox, servers.relay, True, scheme="wss")).first("FAILED", "CODE")
    assert all(words in refusal for words in ("certificate", "Windows", "Use ws://"))
