"""Ctrl-C in the terminal, while the window sleeps."""

import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def on_interrupt(stop: Callable[[], object], wake: Callable[[], object]) -> Iterator[None]:
    """Call `stop` at the first Ctrl-C. A second raises KeyboardInterrupt, as usual.

    Python runs a handler only when the main thread is awake, and on Windows and macOS a signal
    does not end the wait for an event. So another thread hears of it, and calls `wake`.
    """

    def handle(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        stop()

    def listen() -> None:
        with heard:
            while heard.recv(1):
                wake()

    heard, told = socket.socketpair()
    told.setblocking(False)
    threading.Thread(target=listen, name="signals", daemon=True).start()
    old_number, old_handler = (
        signal.set_wakeup_fd(told.fileno()),
        signal.signal(signal.SIGINT, handle),
    )
    try:
        yield
    finally:
        signal.set_wakeup_fd(old_number)
        signal.signal(signal.SIGINT, old_handler)
        told.close()
