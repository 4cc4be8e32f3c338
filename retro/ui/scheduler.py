"""Work that the screens put off: timers, calls from other threads, and jobs."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic, NoReturn, TypeVar

from retro.machine.host import Host
from retro.work import Work

T = TypeVar("T")
Action = Callable[[], object]


class Job(Generic[T]):
    """The host calls `step`, perhaps on another thread. All else is for the screen's thread."""

    def __init__(self, work: Work[T], post: Callable[[Action], None]) -> None:
        self._work, self._post = work, post
        self._ending: Callable[[], T] | None = None
        self.share = 0.0
        """How much is done, from 0 to 1."""
        self.cancelled = False
        self.listeners: list[Action] = []
        """Called when it has ended, unless it was cancelled."""

    @property
    def ended(self) -> bool:
        return self._ending is not None

    @property
    def result(self) -> T:
        """What the work returned. Whatever it raised is raised here."""
        assert self._ending, "it has not ended"
        return self._ending()

    def cancel(self) -> None:
        self.cancelled = True

    def step(self) -> bool:
        """Do a little of it. False once there is no more to do."""
        try:
            if self.cancelled:
                self._work.close()
                return False
            self.share = next(self._work) or self.share
            return True
        except StopIteration as end:
            value: T = end.value
            self.share, self._ending = 1, lambda: value
        except Exception as error:
            self._ending = partial(_raise, error)
        self._post(self._tell)
        return False

    def _tell(self) -> None:
        for listener in [] if self.cancelled else self.listeners:
            listener()


def _raise(error: Exception) -> NoReturn:
    raise error


class Scheduler:
    """Collects actions until they are due. The desk then runs them on the screen's thread."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._timers: dict[str, tuple[float, Action]] = {}
        self._posted: deque[Action] = deque()

    def after(self, name: str, seconds: float, action: Action) -> None:
        """Set a timer, in place of any other of that name."""
        self._timers[name] = self._host.now() + seconds, action

    def cancel(self, name: str) -> None:
        self._timers.pop(name, None)

    def post(self, action: Action) -> None:
        """From any thread: have the screen's thread do something."""
        self._posted.append(action)
        self._host.wake()

    def start(self, work: Work[T], then: Callable[[T], object] = lambda result: None) -> Job[T]:
        """Do slow work while the window stays live. Errors come back to the screen's thread."""
        job = Job(work, self.post)
        job.listeners.append(lambda: then(job.result))
        self._host.work(job.step)
        return job

    def due(self) -> Iterator[Action]:
        """What is due now. Anything that these actions schedule waits for the next call."""
        now = self._host.now()
        names = [name for name, (when, _) in self._timers.items() if when <= now]
        for _ in range(len(self._posted)):
            yield self._posted.popleft()
        for name in names:
            if name in self._timers and self._timers[name][0] <= self._host.now():
                yield self._timers.pop(name)[1]

    def next_due(self) -> float | None:
        if self._posted:
            return self._host.now()
        return min((when for when, _ in self._timers.values()), default=None)


class LatestJob(Generic[T]):
    """For a screen that asks at each redraw. A new question cancels the job for the last."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._jobs: list[tuple[object, Job[T]]] = []

    def job(self, question: object, work: Work[T]) -> Job[T]:
        """`work` is begun only if the question is new."""
        for asked, job in self._jobs:
            if asked == question and not job.cancelled:
                return job
        if self._jobs and not self._jobs[-1][1].ended:
            self._jobs.pop()[1].cancel()
        # Two answers stay, so that the next can be made ready while the last is on the screen.
        self._jobs = [*self._jobs[-2:], (question, job := self._scheduler.start(work))]
        return job

    def answer(self, question: object, work: Work[T]) -> T | None:
        """None until the job has ended, which brings a redraw."""
        job = self.job(question, work)
        return job.result if job.ended else None
