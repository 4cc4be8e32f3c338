"""The box that shows a job's progress, and lets the player cancel it."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.storage.files import QUICK_GAME_BYTES
from retro.ui.dialogs.dialog import Dialog
from retro.ui.scheduler import Job
from retro.ui.screen import DeskServices, Screen
from retro.work import Work, or_refusal

T = TypeVar("T")
_UNSEEN_SECONDS, _REDRAW_SECONDS = 0.2, 0.1


def is_slow_to_read(path: Path) -> bool:
    try:
        return path.stat().st_size > QUICK_GAME_BYTES
    except OSError:
        return False


class LoadingBox(Dialog, Generic[T]):
    """Waits for a job, and hands on its result. A quick one ends before the box shows."""

    def __init__(
        self, desk: DeskServices, name: str, job: Job[T], then: Callable[[T], object]
    ) -> None:
        font = desk.top.look.font
        super().__init__(desk, "Loading", (280, font.height + 26), {"Cancel": job.cancel})
        self._name, self._job, self._then = font.shortened(name, 280), job, then
        self._shows_at = desk.host.now() + _UNSEEN_SECONDS
        job.listeners.append(self.resume)

    def resume(self) -> None:
        if self not in self.desk.stack[-1:]:
            return
        if not self._job.ended:
            self.desk.scheduler.after("loading", _REDRAW_SECONDS, self.resume)
            return
        self.desk.pop()
        self._then(self._job.result)

    def draw(self, frame: Framebuffer) -> None:
        if self.desk.host.now() >= self._shows_at:
            super().draw(frame)

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        look = self.look
        frame.text(look.font, (body.centre[0], body.y), self._name, look.text, "centre")
        bar = Rect(body.x + 2, body.bottom - 18, body.width - 4, 16)
        look.well(frame, bar)
        frame.fill(bar._replace(width=round(bar.width * self._job.share)), look.chosen)


def load_then(
    desk: DeskServices, name: str, work: Work[T], then: Callable[[T | Refused], object]
) -> None:
    """Do `work` behind a progress box. `then` is not called if the player cancels."""
    desk.push(LoadingBox(desk, name, desk.scheduler.start(or_refusal(work)), then))


def work_then(desk: DeskServices, name: str, work: Work[T], then: Callable[[T], object]) -> None:
    """As `load_then`, but a refusal is shown as a line, and `then` is not called."""

    def ended(outcome: T | Refused) -> None:
        if isinstance(outcome, Refused):
            raise outcome
        then(outcome)

    load_then(desk, name, work, ended)


class LoadingScreen(Screen):
    """An empty screen for a progress box to stand on, when no other is open yet."""

    def show(self, name: str, work: Work[T], then: Callable[[T | Refused], object]) -> None:
        def loaded(outcome: T | Refused) -> None:
            self.desk.pop()
            then(outcome)

        self.desk.push(self)
        load_then(self.desk, name, work, loaded)

    def resume(self) -> None:
        self.desk.pop()  # the box was cancelled

    def paint(self, frame: Framebuffer) -> None:
        frame.fill(frame.rect, Ink.NIGHT)
