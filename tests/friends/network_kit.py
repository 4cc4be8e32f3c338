"""A bad network on loopback, and a link that runs in a process of its own."""

import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

from tests.file_kit import ROOT
from tests.friends.live_kit import until


def _background(job, *args):
    threading.Thread(target=job, args=args, daemon=True).start()


def _shut(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()


class Wire:
    """Stands before a server, and delays, stalls or cuts what passes."""

    def __init__(self, server, round_trip=0):
        self._server, self._delay = server, round_trip / 2
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        self._passed = bytearray()
        self._ends, self._is_cut, self._flowing = [], False, threading.Event()
        self.mend()
        _background(self._accept)

    def wait_for_claim(self):
        """Until the mailbox has echoed the caller's first message, and so holds its code."""
        until(lambda: b'"pake"' in self._passed, 60)

    def stall(self):
        self._flowing.clear()

    def cut(self):
        self._is_cut = True
        _shut(*self._ends)

    def mend(self):
        self._is_cut = False
        self._flowing.set()

    def close(self):
        self.mend()
        _shut(self._door, *self._ends)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._door.accept()
                if self._is_cut:
                    _shut(near)
                    continue
                far = socket.create_connection(("127.0.0.1", self._server.port))
                self._ends += near, far
                for source, target in ((near, far), (far, near)):
                    on_the_way = SimpleQueue()
                    _background(self._read, source, on_the_way, source is near)
                    _background(self._write, on_the_way, target)

    def _read(self, source, on_the_way, is_caller):
        if is_caller:
            time.sleep(2 * self._delay)  # TCP's handshake, which loopback has made at once
        with suppress(OSError):
            while data := source.recv(65536):
                on_the_way.put((time.monotonic() + self._delay, data))
        on_the_way.put(None)

    def _write(self, on_the_way, target):
        with suppress(OSError):
            for due, data in iter(on_the_way.get, None):
                time.sleep(max(0, due - time.monotonic()))
                self._flowing.wait()
                target.sendall(data)
                self._passed += data
        _shut(target)


_CALLER = """
import sys
from retro.friends.transport import pairing
from retro.friends.transport.call import Call, Report, Servers
from retro.friends.transport.link import Link
vars(pairing).update({limits})
def tell(report, data):
    print(report.name, data.hex() if report is Report.PAIRED else data.decode(), flush=True)
Link(Call(Servers({mailbox!r}, {relay!r}), {hosting}, {code!r}, {key}), tell)
sys.stdin.read()
"""


class Caller:
    """One end of a link, with no game. `limits` replace those of `pairing`."""

    def __init__(self, mailbox, relay, hosting, code="", key=b"", scheme="ws", **limits):
        mailbox, relay = f"{scheme}://127.0.0.1:{mailbox.port}/v1", f"tcp:127.0.0.1:{relay.port}"
        program = _CALLER.format(
            mailbox=mailbox, relay=relay, hosting=hosting, code=code, key=key, limits=limits
        )
        self._process = subprocess.Popen(
            [sys.executable, "-c", program],
            cwd=ROOT,
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self._lines = []
        _background(self._listen)

    def _listen(self):
        with self._process.stdout as lines:
            for line in lines:
                self._lines.append(line.rstrip("\n").split(" ", 1))

    def reports(self, *kinds):
        return [text for kind, text in list(self._lines) if kind in kinds]

    def first(self, *kinds):
        """Waits for a report of one of those kinds, and returns its text."""
        return until(lambda: self.reports(*kinds), 60)[0]

    def close(self):
        self._process.kill()
        self._process.wait()
        self._process.stdin.close()
