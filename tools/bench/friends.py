"""A live game between two real windows on loopback: `python -m tools.bench.friends`. Linux.

It prints how long a key at one desk takes to change the other's screen, and the cost of waiting.
"""

import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from retro.errors import Refused
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.store import Store
from retro.machine.geometry import Rect
from retro.storage.home import Home
from retro.storage.settings import Settings
from tools.bench.speed.desktop import Desktop, desktop, until
from tools.bench.speed.rig import lit
from tools.servers import LocalServers, local_servers

_ACTIONS = 30
_WAIT = 20
_WATCHED = {"tanks": Rect(480, 0, 160, 346), "bluered": Rect(0, 580, 300, 16)}
"""Where an action first shows. The battlefield itself will not do, since its water moves."""


class Window:
    """One player's window, on a desktop of its own."""

    def __init__(self, screen: Desktop, home: Path, servers: LocalServers, *words: str) -> None:
        self.screen, self._store = screen, Store(Home(home))
        options = "--home", home, "--audio", "none", "--fullscreen"
        self.program = screen.python("retro", *words, *options, **servers.environment)

    @property
    def game(self) -> FriendGame | None:
        """As it is on the disk."""
        try:
            return next(map(self._store.read, self._store.files()), None)
        except Refused:
            return None

    def press(self, *keys: str) -> None:
        self.screen.xdotool("key", "--delay", 0, *keys)

    def press_until(self, key: str, done: str) -> None:
        """For a key that does no harm twice. `done` is the field of the state that it sets."""

        def pressed() -> bool:
            if (game := self.game) and getattr(game.state, done):
                return True
            self.press(key)
            return False

        until(pressed, pause=0.5)


@contextmanager
def two_windows(
    word: str, servers: LocalServers, speed: str = "normal"
) -> Iterator[tuple[Window, Window]]:
    """The host's and the guest's, with the game begun."""
    size = (640, 480) if word == "tanks" else (800, 600)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for name in ("host", "guest"):
            Settings(Home(folder / name)).change("speed", speed)
        first, second = (stack.enter_context(desktop(size)) for _ in range(2))
        host = Window(first, folder / "host", servers, "host", word)
        assert host.program.stdout
        code = host.program.stdout.readline().split()[1]
        guest = Window(second, folder / "guest", servers, "join", code)
        until(lambda: host.game)
        until(lambda: lit(second))  # keys are taken only from the first frame on
        guest.press_until("Return", "accepted")
        for window in (host, guest) if word == "tanks" else ():
            window.press_until("a", "setup")
            window.press_until("d", "setup_done")
        until(lambda: (game := guest.game) and game.state.begun)
        yield host, guest


def _actions(word: str, host: Window, guest: Window) -> Iterator[tuple[Window, Window, str]]:
    """Who presses which key, and who watches: turrets turned and undone, or passes."""
    if word == "bluered":
        return cycle([(host, guest, "p"), (guest, host, "p")])
    while (game := host.game) and game.game.length < 2:  # until a tank is highlighted
        host.press("Tab", "e")
        time.sleep(1)
    return cycle([(host, guest, "u"), (host, guest, "e")])


def _delay(mover: Window, other: Window, key: str, area: Rect) -> tuple[float, float]:
    """Milliseconds by the clock, and of the two programs' processor time."""

    def seen() -> list[bytes]:
        rows = range(area.y, area.bottom, 3)
        return [other.screen.rows(y, y + 1)[4 * area.x : 4 * area.right] for y in rows]

    def now() -> tuple[float, float]:
        return time.perf_counter(), mover.program.cpu + other.program.cpu

    time.sleep(0.6)
    for window in (mover, other):
        window.program.wait_for_rest(0.05)
    before, start = seen(), now()
    pressing = mover.screen.start("xdotool", "key", "--delay", 0, key)
    until(lambda: seen() != before, pause=0.002)
    end = now()
    pressing.wait()
    return 1000 * (end[0] - start[0]), 1000 * (end[1] - start[1])


def main() -> None:
    with local_servers() as servers:
        for word, area in _WATCHED.items():
            with two_windows(word, servers) as windows:
                time.sleep(3)
                actions = islice(_actions(word, *windows), _ACTIONS)
                clock, work = zip(*(_delay(*action, area) for action in actions), strict=True)
                time.sleep(6)  # the water comes to rest
                before = [window.program.cpu for window in windows]
                time.sleep(_WAIT)
                used = max(w.program.cpu - cpu for w, cpu in zip(windows, before, strict=True))
            print(
                f"{word}: key to the other screen, median {median(clock):.0f} ms "
                f"({min(clock):.0f} to {max(clock):.0f}), in which the two programs work "
                f"{median(work):.0f} ms; waiting takes {100 * used / _WAIT:.2f}% of a core"
            )


if __name__ == "__main__":
    main()
