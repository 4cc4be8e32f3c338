"""The stack of screens, and what they all share: time, sound, settings and tiles."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from retro.errors import Refused
from retro.machine.events import Event
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.host import Host
from retro.machine.sound.game_sound import GameSound
from retro.storage.home import Home
from retro.storage.settings import Settings, Value
from retro.tiles.active import ActiveTileSet
from retro.ui.controls import Controls
from retro.ui.dialogs import tell
from retro.ui.scheduler import Scheduler
from retro.ui.screen import Openers, Screen
from retro.ui.tiles.faults import report_faults
from retro.ui.tiles.watcher import TileWatcher

PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}
_FADE_STEPS = 6


class Desk:
    """The running program, less its window: it takes events and draws the screens on its stack."""

    def __init__(self, home: Home, settings: Settings, host: Host, openers: Openers) -> None:
        self.home = home
        self.settings: Settings = settings
        self.host = host
        self.scheduler = Scheduler(host)
        self.stack: list[Screen] = []
        self.changed = True
        """Whether the framebuffer is out of date."""
        self.drawing_bare = False
        """Whether the frame being drawn is for a file, in which water stands still."""
        self.note = ""
        self.seed: int | None = None
        """The next game's seed, in a run that was given `--seed`."""
        self.openers = openers
        self.watcher: TileWatcher | None = None
        """None for the file tools, which must write nothing into a tile set."""
        self.controls = Controls(self)
        self.tiles = ActiveTileSet(home, settings, partial(report_faults, self))
        self.sound = GameSound(
            home, host.wake_sound, lambda line: self.scheduler.post(lambda: self.warn(line))
        )
        self._tune_sound()
        self._frame: Framebuffer | None = None
        self._fade = 0

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def root(self) -> Screen | None:
        """The first screen of the game being played, if one is."""
        return next((screen for screen in reversed(self.stack) if screen.root), None)

    @property
    def mode(self) -> Mode:
        return self.top.look.mode

    @property
    def caption(self) -> str:
        return next((screen.caption for screen in reversed(self.stack) if screen.caption), "Retro")

    @property
    def pace(self) -> float:
        return PACES[self.settings.speed]

    def open_game(self, game: Any) -> None:
        """Open any game as what it is, in place of the one being played."""
        self.openers.game(self, game)

    def push(self, *screens: Screen) -> None:
        self._restack([*self.stack, *screens])

    def pop(self) -> None:
        self._restack(self.stack[:-1])

    def replace(self, screen: Screen) -> None:
        self._restack([*self.stack[:-1], screen])

    def back_to_root(self, *then: Screen) -> None:
        self._restack([*self.stack[: self._root_depth + 1], *then])

    def quit_game(self, *then: Screen) -> None:
        """Back to the launcher if the game began there; otherwise the program ends."""
        self.sound.stop_music()
        self._restack([*self.stack[: self._root_depth], *then])

    def change_game(self, *screens: Screen) -> None:
        """Show a game's first screen in place of any other game's, or else above all."""
        if self.root:
            self.quit_game(*screens)
        else:
            self.push(*screens)

    def quit(self) -> None:
        self._restack([])

    @property
    def _root_depth(self) -> int:
        return max((depth for depth, screen in enumerate(self.stack) if screen.root), default=0)

    def _restack(self, stack: list[Screen]) -> None:
        before = self._visible()[:1]
        self.stack = stack
        self.controls.let_go()
        self.changed = True
        if not stack:
            return
        if before and before != self._visible()[:1]:
            self.note = ""
            if self.mode.indexed and self.pace:
                self._fade_in(_FADE_STEPS)
        # Not at once: a dialog closes before its answer is acted on, and the answer comes first.
        self.scheduler.after("resume", 0, lambda: self.top.resume())

    def _visible(self) -> list[Screen]:
        solid = [depth for depth, screen in enumerate(self.stack) if not screen.overlay]
        return self.stack[max(solid, default=0) :]

    def _fade_in(self, steps: int) -> None:
        self._fade = steps
        if steps:
            self.scheduler.after("fade", 0.025 * self.pace, lambda: self._fade_in(steps - 1))

    def say(self, note: str, lasting: bool = False) -> None:
        """Show a line for as long as it takes to read, or if `lasting` until a click or key."""
        self.note, self.changed = note, True
        self.scheduler.cancel("note")
        if not lasting:
            self.scheduler.after("note", 2.5 + len(note) / 20, lambda: setattr(self, "note", ""))

    def warn(self, line: str) -> None:
        print(line, file=sys.stderr)
        self.say(line)

    def report(self, title: str, problems: Sequence[str]) -> None:
        """Tell of faults in the player's files, in the terminal and in a dialog."""
        if problems:
            print(*problems, sep="\n", file=sys.stderr)
            self.scheduler.post(lambda: tell(self, title, "\n\n".join(problems)))

    def change(self, name: str, value: Value) -> None:
        """Change a setting now, and remember it if the disk allows."""
        try:
            self.settings.change(name, value)
        except Refused as error:
            self.warn(str(error))
        self._tune_sound()

    def _tune_sound(self) -> None:
        chosen = self.settings
        self.sound.configure(chosen.card, chosen.master, chosen.voice, chosen.music, chosen.muted)

    def handle(self, event: Event) -> None:
        self.tick()
        if self.stack:
            with self._refusals():
                self.controls.handle(event)
            self.tick()

    def skip_fade(self) -> None:
        self.scheduler.cancel("fade")
        self._fade = 0

    def tick(self) -> None:
        """Do what has come due."""
        if self.watcher:
            self.watcher.look()
        for action in self.scheduler.due():
            self._do(action)
        if self.stack and self.top.script and self.top.script_due <= self.host.now():
            self._do(self.top.step_script)

    def _do(self, action: Callable[[], object]) -> None:
        if self.stack:
            self.changed = True
            with self._refusals():
                action()

    def next_due(self) -> float | None:
        """When `tick` next has work, or None if only input can bring any."""
        dues = self.scheduler.next_due(), self.watcher.due if self.watcher else None
        times = [due for due in dues if due is not None]
        if self.stack and self.top.script:
            times.append(self.top.script_due)
        return min(times, default=None)

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as error:
            self.sound.effect("REFUSE")
            self.say(str(error))

    def render(self, bare: bool = False) -> Framebuffer:
        """Draw the screen. `bare` leaves out the pointer, its tip, notes and all movement."""
        if self._frame is None or self._frame.mode != self.mode:
            self._frame = Framebuffer(self.mode)
        frame, self.drawing_bare = self._frame, bare
        visible = self._visible()
        for screen in visible:
            screen.draw(frame)
        if not bare:
            if self.note:
                self.top.look.note(frame, visible[0].note_area, self.note)
            self.controls.paint(frame)
            if self._fade and frame.mode.indexed:
                frame = frame.dimmed(1 - self._fade / (_FADE_STEPS + 1))
        self.changed = bare
        return frame
