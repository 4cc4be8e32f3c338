"""Slow reading that leaves the window live: it shows its progress, and can be cancelled."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.storage.files import QUICK_GAME_BYTES
from retro.ui.dialogs import Dialog
from retro.ui.screen import DeskServices, Screen

T = TypeVar("T")
Progress = Callable[[float], object]
"""Told the share that is done, from 0 to 1. It raises to stop the work."""
_UNSEEN_SECONDS, _REDRAW_SECONDS = 0.2, 0.1


def is_slow_to_read(path: Path) -> bool:
    try:
        return path.stat().st_size > QUICK_GAME_BYTES
    except OSError:
        return False


class Loading(Generic[T]):
    """One piece of work in the background. Its outcome is its value, or why there is none."""

    def __init__(
        self, desk: DeskServices, work: Callable[[Progress], T], ended: Callable[[], object]
    ) -> None:
        self.share = 0.0
        self.cancelled = False
        self.outcome: T | Refused | None = None
        self.listeners = [ended]

        def job() -> T | Refused:
            try:
                return work(self._advance)
            except Refused as error:
                return error

        desk.scheduler.in_background(job, self._end)

    def _advance(self, share: float) -> None:
        if self.cancelled:
            raise Refused("Cancelled.")
        self.share = share

    def _end(self, outcome: T | Refused) -> None:
        self.outcome = outcome
        for listener in self.listeners:
            listener()


class LoadingBox(Dialog, Generic[T]):
    """Waits for a `Loading`, and hands on its outcome. A quick one ends before the box shows."""

    def __init__(
        self,
        desk: DeskServices,
        name: str,
        loading: Loading[T],
        then: Callable[[T | Refused], object],
    ) -> None:
        font = desk.top.look.font
        super().__init__(desk, "Loading", (280, font.height + 26), {"Cancel": self._cancel})
        self._name, self._loading, self._then = font.shortened(name, 280), loading, then
        self._shows_at = desk.clock.now() + _UNSEEN_SECONDS
        loading.listeners.append(self.resume)

    def _cancel(self) -> None:
        self._loading.cancelled = True

    def resume(self) -> None:
        if self not in self.desk.stack[-1:]:
            return
        if (outcome := self._loading.outcome) is None:
            self.desk.scheduler.after("loading", _REDRAW_SECONDS, self.resume)
        else:
            self.desk.pop()
            self._then(outcome)

    def draw(self, frame: Framebuffer) -> None:
        if self.desk.clock.now() >= self._shows_at:
            super().draw(frame)

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        look = self.look
        frame.text(look.font, (body.centre[0], body.y), self._name, look.text, "centre")
        bar = Rect(body.x + 2, body.bottom - 18, body.width - 4, 16)
        look.well(frame, bar)
        frame.fill(bar._replace(width=round(bar.width * self._loading.share)), look.chosen)


def load_then(
    desk: DeskServices,
    name: str,
    work: Callable[[Progress], T],
    then: Callable[[T | Refused], object],
) -> None:
    """Do `work` behind a progress box. `then` is not called if the player cancels."""
    desk.push(LoadingBox(desk, name, Loading(desk, work, lambda: None), then))


def work_then(
    desk: DeskServices, name: str, work: Callable[[Progress], T], then: Callable[[T], object]
) -> None:
    """As `load_then`, but a refusal is shown as a line, and `then` is not called."""

    def ended(outcome: tuple[T] | Refused) -> None:
        if isinstance(outcome, Refused):
            raise outcome
        then(*outcome)

    # In a tuple, since an outcome of None would mean that the work goes on.
    load_then(desk, name, lambda progress: (work(progress),), ended)


class LoadingScreen(Screen):
    """An empty screen for a progress box to stand on, when no other is open yet."""

    def show(
        self, name: str, work: Callable[[Progress], T], then: Callable[[T | Refused], object]
    ) -> None:
        def loaded(outcome: T | Refused) -> None:
            self.desk.pop()
            then(outcome)

        self.desk.push(self)
        load_then(self.desk, name, work, loaded)

    def resume(self) -> None:
        self.desk.pop()  # the box was cancelled

    def paint(self, frame: Framebuffer) -> None:
        frame.fill(frame.rect, Ink.NIGHT)
