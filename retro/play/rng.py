"""SplitMix64: a generator of our own, so that a seed gives the same game on every Python."""

import os
from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")
_MASK = 2**64 - 1
_STRIDE = 0x9E3779B97F4A7C15


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8), "little")


class Rng:
    """A seeded source of random numbers, whose whole state is one number that a save can hold."""

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def next(self) -> int:
        self.state = bits = (self.state + _STRIDE) & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return bits ^ bits >> 31

    def rewind(self, draws: int) -> None:
        """Make the last so many numbers come again."""
        self.state = (self.state - draws * _STRIDE) & _MASK

    def choice(self, options: Sequence[T]) -> T:
        return options[self.next() * len(options) >> 64]

    def fraction(self) -> float:
        """From 0 up to, but never, 1."""
        return (self.next() >> 11) / 2**53

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.next())


def side_seed(seed: int, purpose: int) -> int:
    """A second seed for one purpose, such as the computer's choices, unrelated to the dice."""
    return Rng(Rng(~seed).next() + purpose).next()


class Seeded(Protocol):
    """A run of the program."""

    seed: int | None
    """The next game's seed, in a run that was given `--seed`."""


def next_seed(run: Seeded, unlike: int | None = None) -> int:
    """For every game that begins. `unlike` is the seed of a loaded game that it follows."""
    if run.seed is None:
        return fresh_seed()
    seed, run.seed = run.seed & _MASK, side_seed(run.seed, -4)
    return next_seed(run) if seed == unlike else seed
