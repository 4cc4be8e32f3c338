"""A live link to a friend, as the game sees it. The network has a thread of its own."""

import atexit
import threading
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from queue import SimpleQueue
from typing import TYPE_CHECKING

from retro.errors import Refused
from retro.friends.transport.call import Call, Listener

if TYPE_CHECKING:
    from retro.friends.transport.pairing import Pairing


class Link:
    """Carries packets over magic-wormhole. Its listener is called on the network's thread."""

    def __init__(self, call: Call, listener: Listener) -> None:
        if not (find_spec("wormhole") and find_spec("noise")):
            raise Refused(
                "Live games need the package magic-wormhole: "
                "pip install 'retro-regime[online]'. Games by mail work without it."
            )
        self._pairing: Pairing
        self._closed = threading.Event()

        def start() -> None:
            from retro.friends.transport.pairing import Pairing

            self._pairing = Pairing(call, listener, self._closed.set)

        _jobs().put(start)
        atexit.register(self._close_and_wait)

    def send(self, data: bytes) -> None:
        _jobs().put(lambda: self._pairing.send(data))

    def close(self) -> None:
        _jobs().put(lambda: self._pairing.close())

    def _close_and_wait(self) -> None:
        """A code that is not given back stays taken on the server for a quarter of an hour."""
        self.close()
        self._closed.wait(1.5)


@cache
def _jobs() -> "SimpleQueue[Callable[[], object]]":
    """What the network's thread is to do. It loads twisted itself, so no screen waits for that."""
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()

    def forward() -> None:
        from retro.friends.transport.tunnel import start_reactor

        hand_over = start_reactor()
        while True:
            hand_over(jobs.get())

    threading.Thread(target=forward, name="link", daemon=True).start()
    return jobs
