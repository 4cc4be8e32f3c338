"""What the monkey has clicked and where that led, so that it can make for what it has not."""

from random import Random

from retro.ui.screen import Screen
from retro.ui.widgets import Widget

WAYS_OUT = (
    *("Leave anyway", "Just leave", "Lose it", "Keep for later", "Abandon"),
    *("Quit", "QUIT GAME", "Cancel", "Close"),
)
_Control = tuple[type[Screen], str]


def staying(screen: Screen) -> list[Widget]:
    return [widget for widget in screen.widgets if widget.name not in WAYS_OUT]


def _controls(screen: Screen) -> set[_Control]:
    return {(type(screen), widget.name) for widget in staying(screen)}


class Curiosity:
    """Picks a widget that it has never picked, or else the first on the shortest way to one."""

    def __init__(self, share: float = 0.25) -> None:
        self.share = share
        """Of all gestures. The rest are blind, and seldom get past the menus."""
        self._beyond: dict[_Control, set[_Control]] = {}
        """For each control that was picked, those that came into view when it last was."""
        self._picked: tuple[_Control, set[_Control]] | None = None

    def pick(self, screen: Screen, random: Random) -> Widget:
        widgets = staying(screen)
        steps = [self._steps_to_news((type(screen), widget.name)) for widget in widgets]
        fewest = min(steps)
        widget = random.choice([w for w, n in zip(widgets, steps, strict=True) if n == fewest])
        control = type(screen), widget.name
        self._beyond[control], self._picked = set(), (control, _controls(screen))
        return widget

    def see(self, screen: Screen) -> None:
        """The screen on top once a gesture has had its effect."""
        if self._picked:
            control, before = self._picked
            self._beyond[control], self._picked = _controls(screen) - before, None

    def _steps_to_news(self, control: _Control) -> float:
        steps, front, passed = 0, {control}, {control}
        while front:
            if not front <= self._beyond.keys():
                return steps
            front = {later for each in front for later in self._beyond[each]} - passed
            passed |= front
            steps += 1
        return float("inf")
