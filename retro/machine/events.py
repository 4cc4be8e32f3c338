"""What the mouse, keyboard and fingers tell the period PC. Places are framebuffer pixels."""

from pathlib import Path
from typing import Literal, NamedTuple

from retro.machine.geometry import Point


class Motion(NamedTuple):
    """The pointer moved."""

    at: Point | None
    """None once the pointer is off the framebuffer."""


class Press(NamedTuple):
    """A mouse button went down."""

    at: Point
    right: bool = False


class Release(NamedTuple):
    """The left button came up."""

    at: Point | None


class Finger(NamedTuple):
    """A finger on a touch screen."""

    does: Literal["down", "move", "up", "cancel"]
    at: Point | None


class Wheel(NamedTuple):
    """The wheel turned, by so many notches towards the player."""

    down: int


class Key(NamedTuple):
    """A key went down."""

    name: str
    """Such as "q", "f1", "pagedown", "shift+tab" or "ctrl+m"."""


class Typed(NamedTuple):
    """The letters that a key stands for, in the player's layout."""

    text: str


class Drop(NamedTuple):
    """Files were dropped on the window."""

    paths: tuple[Path, ...]
    at: Point | None = None
    """Where they landed, if that is known and on the framebuffer."""


class Close(NamedTuple):
    """The window's own close button."""


Event = Motion | Press | Release | Finger | Wheel | Key | Typed | Drop | Close
