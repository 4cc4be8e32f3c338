"""All that the program asks of the computer that it runs on."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol


class Host(Protocol):
    """The desktop, or whatever else shows a desk. Only a host may have threads."""

    live_games: bool
    """Whether a friend can be reached over the network."""
    shares_folder: bool
    """Whether other programs can get at the player's folder."""

    def now(self) -> float:
        """Seconds since any moment. They never go back."""

    def wake(self) -> None:
        """From any thread: the desk has something new to do."""

    def work(self, step: Callable[[], bool]) -> None:
        """Call `step` until it returns False: on a thread, or between the player's events."""

    def wake_sound(self) -> None:
        """A sound has been asked for, so `GameSound.step` is due at once."""

    def copy(self, text: str) -> None:
        """Put text on the clipboard, or refuse. Lines end in a line feed."""

    def paste(self, take: Callable[[str], object]) -> None:
        """Hand `take` the clipboard's text, now or later, on the screen's thread. Or refuse."""

    def pick_files(
        self, take: Callable[[Sequence[Path]], object], browse: Callable[[], object]
    ) -> None:
        """Hand `take` what the player picks. With no picker of its own, call `browse` instead."""

    def hand_out(self, path: Path) -> None:
        """Let the player get at a file or folder from outside the program."""


class MemoryHost:
    """For tests and file tools. Its time moves only when set, and its work is done at once."""

    live_games = shares_folder = True

    def __init__(self) -> None:
        self.time = 0.0
        self.clipboard = ""

    def now(self) -> float:
        return self.time

    def wake(self) -> None:
        """Nothing sleeps here."""

    def work(self, step: Callable[[], bool]) -> None:
        while step():
            pass

    def wake_sound(self) -> None:
        """Nothing is heard here."""

    def copy(self, text: str) -> None:
        self.clipboard = text

    def paste(self, take: Callable[[str], object]) -> None:
        take(self.clipboard)

    def pick_files(
        self, take: Callable[[Sequence[Path]], object], browse: Callable[[], object]
    ) -> None:
        browse()

    def hand_out(self, path: Path) -> None:
        """Nobody is outside."""
