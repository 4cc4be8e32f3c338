"""Water that moves while the player does, and rests soon after."""

from retro.machine.framebuffer import Framebuffer
from retro.tiles import cycle
from retro.ui.screen import DeskServices

STEP_SECONDS = 0.2
"""Each step sends the whole frame to the window again, so there are few."""
_LONGEST_STEP = 0.3
"""While other redraws keep putting a step off, one of them takes it after this long."""
REST_AFTER = 2.0
"""It then ends its cycle, and so always rests as the tile set draws it."""


class MovingWater:
    """Cycles the water's colours. A screen calls `paint` after it has drawn everything else."""

    def __init__(self, desk: DeskServices) -> None:
        self._desk = desk
        self._steps = 0
        self._rest_at = self._stepped_at = 0.0
        self._running = False
        self._own_redraw = False

    def paint(self, frame: Framebuffer) -> None:
        desk = self._desk
        swatches = desk.tiles.for_mode(frame.mode).get("CYCLE")
        if desk.drawing_bare or not swatches or not swatches.palette:
            return
        now = desk.host.now()
        # Any redraw that the water did not ask for comes of input or an animation.
        if not self._own_redraw:
            self._rest_at = now + REST_AFTER
        self._own_redraw = False
        if self._running and now >= self._stepped_at + _LONGEST_STEP:
            self._steps, self._stepped_at = self._steps + 1, now
        frame.palette = cycle.turned(swatches.palette, self._steps)
        moving = now < self._rest_at or self._steps % cycle.STEPS
        if not self._running and desk.pace and moving:
            self._running = any(frame.image.histogram()[cycle.ENTRIES.start :])
            self._stepped_at = now
        if self._running:
            # Each redraw puts the step off, so that a click never pays for two frames.
            desk.scheduler.after(f"water {id(self)}", STEP_SECONDS, self._step)

    def _step(self) -> None:
        self._steps += 1
        self._running, self._own_redraw = False, True
