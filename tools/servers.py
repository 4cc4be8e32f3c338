"""The two real servers of a live game, on this computer only: `python -m tools.servers`.

They come with the extra `test`, which `./run test` installs.
"""

import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_HERE = "127.0.0.1"
_TWIST = "from twisted.application.twist._twist import Twist; Twist.main()"
_FORGETFUL = """
from wormhole_mailbox_server import server_tap
server_tap.CHANNEL_EXPIRATION_TIME, server_tap.EXPIRATION_CHECK_PERIOD = 1, 0.2
"""


class Server:
    """One server in a process of its own. It comes back on the same port after a kill."""

    def __init__(self, plugin: str, folder: Path) -> None:
        self._plugin, self.folder = plugin, folder
        with socket.create_server((_HERE, 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.start()

    def start(self, *options: str, forgetful: bool = False) -> None:
        """A `forgetful` mailbox drops a deserted code after a second, instead of 11 minutes."""
        address = f"tcp:{self.port}:interface={_HERE}"
        program = _FORGETFUL + _TWIST if forgetful else _TWIST
        command = [sys.executable, "-c", program, self._plugin, "--port", address, *options]
        self.process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)

    def wait(self) -> None:
        while self.process.poll() is None:
            with suppress(OSError), socket.create_connection((_HERE, self.port), 1):
                return
            time.sleep(0.05)
        raise RuntimeError(f"{self._plugin} did not start. `./run test` installs it.")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self, *options: str, forgetful: bool = False) -> None:
        self.kill()
        self.start(*options, forgetful=forgetful)
        self.wait()


class LocalServers:
    """A mailbox and a relay."""

    def __init__(self, folder: Path) -> None:
        self.mailbox = Server("wormhole-mailbox", folder)
        self.relay = Server("transitrelay", folder)
        self.environment = {
            "RETRO_MAILBOX": f"ws://{_HERE}:{self.mailbox.port}/v1",
            "RETRO_RELAY": f"tcp:{_HERE}:{self.relay.port}",
        }


@contextmanager
def local_servers() -> Iterator[LocalServers]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        servers = LocalServers(Path(folder))
        try:
            servers.mailbox.wait()
            servers.relay.wait()
            yield servers
        finally:
            servers.mailbox.kill()
            servers.relay.kill()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # or the two would outlive this
    with local_servers() as running, suppress(KeyboardInterrupt):
        for name, value in running.environment.items():
            print(f"export {name}={value}", flush=True)
        while True:
            time.sleep(3600)
