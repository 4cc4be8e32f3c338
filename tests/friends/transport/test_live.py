"""Whole games between two processes, through both real servers on loopback."""

import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.file_kit import ROOT
from tests.friends.live_kit import Brake, assert_same_ending, until

BOT = "--bot", "easy"
PAIRING = "from retro.friends.transport import pairing; pairing"
TUNNEL = "from retro.friends.transport import tunnel; tunnel"


@pytest.fixture
def brake(tmp_path):
    return Brake(tmp_path / "brake")


@contextmanager
def down(*servers):
    for server in servers:
        server.kill()
    try:
        yield
    finally:
        for server in servers:
            server.start()
        for server in servers:
            server.wait()


def test_a_wrong_code_is_named_and_the_right_one_then_plays_a_whole_game(start, capsys):
    host = start("host", "host", "bluered", "--side", "red", *BOT)
    code = host.code()
    stranger = start("stranger", "join", f"{code}x", *BOT)
    status, out, err = stranger.finish()
    assert (status, out) == (1, "")
    assert "code is wrong" in err
    assert not stranger.folder.exists()
    guest = start("guest", "join", *code.upper().split("-"), *BOT)
    assert_same_ending(capsys, host, guest)


@pytest.mark.slow
def test_a_whole_battle(start, capsys):
    host = start("host", "host", "tanks", "--bot", "normal")
    assert_same_ending(capsys, host, start("guest", "join", host.code(), *BOT))


@pytest.mark.slow
def test_each_server_is_killed_and_restarted(start, servers, brake, capsys):
    quick = f"{brake.code}{PAIRING}._RELAY_LIMIT = 4"
    host = start("host", "host", "bluered", *BOT, before=quick)
    code = host.code()
    with down(servers.mailbox):
        pass
    guest = start("guest", "join", code, *BOT, before=quick)
    until(lambda: host.actions == 2)
    for killed in ([servers.relay], [servers.mailbox], [servers.mailbox, servers.relay]):
        length = host.actions + 2
        with down(*killed):
            brake.allow(length)
            time.sleep(2)
        until(lambda length=length: host.actions == length)
    brake.allow(9999)
    assert_same_ending(capsys, host, guest)


def test_hanging_up_is_told_without_waiting_for_the_silence(servers):
    code = f"""
{TUNNEL}.QUIET_LIMIT = 9999
from queue import SimpleQueue
from retro.friends.transport.call import Call, Report, Servers
from retro.friends.transport.link import Link
servers, heard = Servers(*{[*servers.environment.values()]}), SimpleQueue()
Link(Call(servers, True, key=b"key"), lambda report, data: heard.put(report))
guest = Link(Call(servers, False, key=b"key"), lambda report, data: None)
while heard.get(timeout=60) is not Report.UP:
    pass
guest.close()
print(heard.get(timeout=20).name)
"""
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, timeout=90)
    assert run.stdout.split() == [b"DOWN"], run.stderr


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_link_that_falls_silent_is_noticed_and_comes_back(start, servers, brake, capsys):
    quick = f"{brake.code}{TUNNEL}.PING_EVERY, tunnel.QUIET_LIMIT = 0.5, 3"
    host = start("host", "host", "bluered", *BOT, before=quick)
    guest = start("guest", "join", host.code(), *BOT, before=quick)
    until(lambda: host.actions == 2)
    servers.relay.process.send_signal(signal.SIGSTOP)
    try:
        brake.allow(9999)
        assert guest.process.stderr.readline()
    finally:
        servers.relay.process.send_signal(signal.SIGCONT)
    assert_same_ending(capsys, host, guest)


@pytest.mark.slow
def test_killed_players_resume_with_no_new_code(start, brake, capsys):
    host = start("host", "host", "bluered", *BOT, before=brake.code)
    guest = start("guest", "join", host.code(), *BOT, before=brake.code)
    until(lambda: host.actions == 2)
    guest.kill()
    brake.allow(3)
    # The host is killed as it waits, which leaves the game's first long code taken.
    assert host.process.stderr.readline()
    time.sleep(2)
    host.kill()
    before = host.record.read_text()
    guest = start("guest", "resume", *BOT)
    assert_same_ending(capsys, start("host", "resume", *BOT), guest)
    assert guest.record.read_text().startswith(before)


@pytest.mark.slow
def test_another_version_of_the_protocol_is_named_to_both(start):
    host = start("host", "host", "tanks", *BOT)
    guest = start("guest", "join", host.code(), *BOT, before=f"{PAIRING}.VERSION = 2")
    for player in (guest, host):
        status, _, err = player.finish()
        assert status == 1
        assert "another version" in err
        assert not player.folder.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sent", "cause"), [("data[:-1] + b'??'", "damaged"), ("bytes(70000)", "larger than the limit")]
)
def test_a_damaged_or_oversized_message_is_named(start, sent, cause):
    cheat = (
        f"{PAIRING}.Pairing.send = lambda self, data, send=pairing.Pairing.send: send(self, {sent})"
    )
    host = start("host", "host", "tanks", *BOT, before=cheat)
    guest = start("guest", "join", host.code(), *BOT)
    assert any(cause in line for line in guest.process.stderr)
    assert not guest.folder.exists()


@pytest.mark.slow
def test_a_code_that_nobody_has_is_named(start):
    impatient = f"{PAIRING}._HOST_LIMIT = 1"
    status, _, err = start("guest", "join", "999-no-body", *BOT, before=impatient).finish()
    assert status == 1
    assert "Nobody is waiting" in err


@pytest.mark.slow
def test_with_no_server_nothing_is_begun(start, servers):
    with down(servers.mailbox):
        host = start("host", "host", "tanks", *BOT)
        status, out, err = host.finish()
    assert (status, out) == (1, "")
    assert all(words in err for words in ("does not answer", "Servers", "by mail"))
    assert not host.folder.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="a process there cannot catch its end")
@pytest.mark.thorough
def test_ending_the_servers_command_ends_both_servers():
    command = [sys.executable, "-m", "tools.servers"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as program:
        lines = [program.stdout.readline() for _ in range(2)]
        program.terminate()
    for line in lines:
        port = int(line.strip().removesuffix("/v1").rpartition(":")[2])
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port), 5).close()
