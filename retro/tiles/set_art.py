"""A set's pictures between reading and joining."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from retro.machine.sprites import Art


class SetArt(NamedTuple):
    """The files of a set that show, as they were read."""

    files: dict[str, Art]
    painted: set[str]
    """Those that are no copy of a shipped file."""
    suits: Mapping[str, Sequence[str]]
    """For each optional file, the terrains whose tiles it goes with."""
    joining: bool
