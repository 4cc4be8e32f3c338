"""What two friends settle before a game, and how that leads to its first position."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from retro.catalogue import CATALOGUE, Listing
from retro.errors import Refused
from retro.play.game import MOVE_BYTES, AnyGame, Layout
from retro.storage.home import Home

FairDraw = Callable[[Iterable[range]], int]
"""Gives the sum of one number from each range, which neither side can choose."""


@dataclass(frozen=True)
class Terms(ABC):
    """What the host proposes and the guest accepts. A game may add to the choice of sides."""

    word: ClassVar[str]
    host_is_blue: bool = True

    @classmethod
    def usual(cls, home: Home, registered: bool) -> "Terms":
        return cls()

    @classmethod
    def unpack(cls, host_is_blue: bool, data: bytes) -> "Terms":
        return cls(host_is_blue)

    def pack(self) -> bytes:
        """What its game adds."""
        return b""

    @property
    def listing(self) -> Listing:
        return CATALOGUE[self.word]

    def side_of(self, host: bool) -> str:
        return self.listing.sides[host != self.host_is_blue]

    def swapped(self) -> "Terms":
        return replace(self, host_is_blue=not self.host_is_blue)

    @abstractmethod
    def stand_in(self, seed: int) -> AnyGame:
        """What a save holds until the first position is known."""

    @abstractmethod
    def begin(self, setups: Mapping[str, bytes], draw: FairDraw, seed: int) -> AnyGame:
        """The game, from each side's packed setup."""

    def read_setup(self, side: str, steps: bytes) -> Any:
        """Play a side's steps through the setup rules."""
        if steps:
            raise Refused(f"{self.listing.title} has no setup")

    def pack_setup(self, setup: Any, done: bool) -> bytes:
        """Its steps. One that is `done` is refused unless the game could begin with it."""
        return b""


def unpack_actions(layout: Layout[Any, Any], data: bytes) -> Iterator[Any]:
    """A friend's actions, each of which has only one way to be written."""
    if len(data) % MOVE_BYTES:
        raise Refused("an action is cut short")
    for at in range(0, len(data), MOVE_BYTES):
        action = layout.unpack_action(data[at : at + MOVE_BYTES])
        if layout.pack_action(action) != data[at : at + MOVE_BYTES]:
            raise Refused("an action has stray bytes")
        yield action
