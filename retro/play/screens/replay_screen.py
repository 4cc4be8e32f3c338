"""Watching a game again, with pause, step, back and speed."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect, clamp
from retro.play.analyst import Analyst
from retro.play.game import AnyGame
from retro.play.savefile import pack_game
from retro.play.screens.game_display import GameDisplay, Viewer, control_row
from retro.play.screens.play_on import may_review, play_on
from retro.ui.looks.look import Look, State
from retro.ui.screen import KeyHelp, Script
from retro.ui.widgets import Button, Repeater, Stepper, Widget
from retro.work import Work

SPEEDS = (0.5, 1, 2, 4, 8)
_LINGER = 1.0


class Landmarks(NamedTuple):
    """Points in a game, each as the number of actions played."""

    turns: list[int]
    """Where each turn begins."""
    kills: dict[int, set[str]]
    """Where pieces have just been lost, and by which sides."""


def landmarks_of(game: AnyGame, analyst: Analyst) -> Work[Landmarks]:
    found, position = Landmarks([0], {}), game.opening
    for length, action in enumerate(game.actions(), 1):
        yield None
        if losers := analyst.losers(position, action):
            found.kills[length] = losers
        before, position = position, game.apply_again(position, length - 1)[0]
        if position.to_move != before.to_move and not position.result:
            found.turns.append(length)
    return found


def tick_step(turns: int, most_ticks: int) -> int:
    """The smallest round number of turns between ticks that gives no more than so many."""
    steps: Iterable[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if turns <= step * most_ticks)


class ReplayBar(Widget):
    """How far the replay is, with a tick for each turn. A click on it goes there.

    A kill is a stroke in the colour of the side that gained: above for the first, below for the
    second.
    """

    on_press = True
    sound = None

    def __init__(self, rect: Rect, replay: "ReplayScreen") -> None:
        super().__init__(rect, "progress", tip="Click to go to that point in the game")
        self.takes_focus = True
        self._replay = replay

    def _x(self, length: int) -> int:
        return self.rect.x + (self.rect.width - 2) * length // max(self._replay.game.length, 1)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        rect, replay = self.rect, self._replay
        (turns, kills), sides = replay.landmarks, replay.game.sides
        look.well(frame, rect)
        track, here = rect.middle((rect.width, 4)), self._x(replay.played)
        frame.fill(track._replace(width=here - rect.x), look.faint_text)
        every = tick_step(len(turns), rect.width // 3)
        for length in turns[every::every]:
            frame.fill(Rect(self._x(length), track.y, 1, 4), look.well_text)
        strokes = {(self._x(length), loser) for length, lost in kills.items() for loser in lost}
        for x, loser in strokes:
            gainer = 1 - sides.index(loser)
            stroke = Rect(x, (rect.y, track.bottom)[gainer], 2, track.y - rect.y)
            frame.fill(stroke, replay.display.side_colours[gainer])
        frame.fill(Rect(here, rect.y, 2, rect.height), look.strong_text)
        super().draw(frame, look, state)

    def click(self, at: Point | None) -> None:
        if at:
            share = (at[0] - self.rect.x) / (self.rect.width - 1)
            self._replay.go_to(round(share * self._replay.game.length))

    drag = click


class ReplayScreen(Viewer):
    """Lays its controls over a display of its own."""

    key_help: KeyHelp = (
        ("Space", "pause or play"),
        ("Right, Left", "a step on, a step back"),
        ("Page keys", "the turn before, the next"),
        ("B, N", "the piece lost before, the next"),
        ("P", "play on from here"),
        ("Up, Down", "faster, slower"),
        ("Home, End", "the start, the end"),
        ("Esc", "stop watching"),
    )
    leads_on = True
    """Whether it offers Play on, Edit and Link."""

    def __init__(self, display: GameDisplay[Any]) -> None:
        super().__init__(display)
        self.game = display.game
        self.played = 0
        self.playing = True
        self.speed = 1
        display.jump_to(0)

        self.area = area = display.replay_area
        analyst, game = display.analyst(), self.game
        self.landmarks = Landmarks([], {})
        """Empty until they have been found, in the background."""
        work = landmarks_of(game.copy(), analyst)
        self.desk.scheduler.start(work, partial(setattr, self, "landmarks"))
        self._kill_word = kill = analyst.kill_word

        bar_top = area.y + self.look.font.height + 7
        earlier, back, pause, on, later = control_row(area, 0, 4, 3, 9, 3, 4)
        last_row = {"Play on": self.play_on} if self.leads_on and may_review(game) else {}
        editable = bool(last_row and display.edit_position)
        start, speed, *edit = control_row(area, 1, *[1] * (3 if editable else 2))
        if last_row:
            self.keys["p"] = self.play_on
        if self.leads_on:
            last_row["Link"] = self.keys["ctrl+c"] = self.copy_link
            self.key_help = (*self.key_help, ("Ctrl+C", "copy a link to this replay"))
        last_row["Close"] = self.back
        self.widgets += [
            ReplayBar(Rect(area.x + 8, bar_top, area.width - 17, area.bottom - 85 - bar_top), self),
            Repeater(back, "\u25c4", self.step_back, "A step back"),
            Button(pause, lambda: "Pause" if self.playing else "Play", self.pause),
            Repeater(on, "\u25ba", self.step, "A step on"),
            Stepper(earlier, "\u25c4" * 2, partial(self.to_kill, -1), f"The {kill} before"),
            Stepper(later, "\u25ba" * 2, partial(self.to_kill, 1), f"The next {kill}"),
            Button(start, "Start", lambda: self.go_to(0), "Back to the first move"),
            Stepper(speed, lambda: f"\u00d7{SPEEDS[self.speed]}", self._next_speed, "The speed"),
        ]
        places = control_row(area, 2, *(len(label) + 1 for label in last_row))
        self.widgets += map(Button, places, last_row, last_row.values())
        keys: dict[str, Callable[[], object]] = {
            "space": self.pause,
            "left": self.step_back,
            "right": self.step,
            "up": lambda: self._set_speed(self.speed + 1),
            "down": lambda: self._set_speed(self.speed - 1),
            "pageup": partial(self.to_turn, -1),
            "pagedown": partial(self.to_turn, 1),
            "b": partial(self.to_kill, -1),
            "n": partial(self.to_kill, 1),
            "home": lambda: self.go_to(0),
            "end": lambda: self.go_to(self.game.length),
        }
        self.keys |= keys
        if editable:
            self.widgets.append(Button(edit[0], "Edit", self.edit, "Make a scenario of this"))
            self.keys["k"] = self.edit
            self.key_help = (*self.key_help, ("K", "make a scenario of this position"))
        self.focus = 2

    @property
    def pace(self) -> float:
        return 1 / SPEEDS[self.speed]

    def _set_speed(self, speed: int) -> None:
        self.speed = clamp(speed, 0, len(SPEEDS) - 1)

    def _next_speed(self) -> None:
        self._set_speed((self.speed + 1) % len(SPEEDS))

    def go_to(self, played: int) -> None:
        self.finish_script()
        self.playing = False
        self.played = clamp(played, 0, self.game.length)
        self.display.jump_to(self.played)

    def _nearest(self, lengths: Iterable[int], way: int) -> int | None:
        beyond = (length for length in lengths if (length - self.played) * way > 0)
        return min(beyond, key=lambda length: length * way, default=None)

    def to_turn(self, way: int) -> None:
        """Go to the start of a turn: the next for 1, and the one before for -1."""
        self.go_to(self._nearest(self.landmarks.turns, way) or (self.game.length if way > 0 else 0))

    def to_kill(self, way: int) -> None:
        """Show the next action that costs a piece, or for -1 the one before."""
        if (length := self._nearest(self.landmarks.kills, way)) is None:
            raise Refused(f"There is no {'later' if way > 0 else 'earlier'} {self._kill_word}.")
        self.go_to(length - 1)
        self.step()

    def play_on(self) -> None:
        self.go_to(self.played)
        play_on(self.desk, self.game, self.played)

    def copy_link(self) -> None:
        self.desk.openers.copy_link(self.desk, "REPLAY.SAV", pack_game(self.game))

    def edit(self) -> None:
        self.go_to(self.played)
        if self.display.edit_position:
            self.display.edit_position()

    def step_back(self) -> None:
        self.go_to(self.played - 1)

    def step(self) -> None:
        self.playing = False
        self._show_next()

    def pause(self) -> None:
        if self.played == self.game.length:
            self.go_to(0)
        self.playing = not self.playing
        self.resume()

    def resume(self) -> None:
        if not self.script:
            self.script_ended()

    def script_ended(self) -> None:
        self.playing &= self.played < self.game.length
        if self.playing:
            self._show_next()

    def hurry(self) -> None:
        # The next action waits for the click, which may well be Pause.
        self.cut_script()

    def _show_next(self) -> None:
        self.finish_script()
        if self.played < self.game.length:
            self.played += 1
            self.animate(self._script(self.played - 1))

    def _script(self, number: int) -> Script:
        yield from self.display.replay(number)
        yield 0.12

    def paint(self, frame: Framebuffer) -> None:
        self.display.draw(frame)
        self.look.panel(frame, self.area)
        if turns := self.landmarks.turns:
            words = f"Turn {bisect_right(turns, self.played)} of {len(turns)}"
            at = self.area.centre[0], self.area.y + 4
            frame.text(self.look.font, at, words, self.look.text, "centre")


class Excerpt(ReplayScreen):
    """Plays a stretch of a game, and closes at its end unless the player has paused or stepped."""

    leads_on = False

    def __init__(self, display: GameDisplay[Any], start: int, end: int) -> None:
        super().__init__(display)
        self.go_to(start)
        self.playing, self._end = True, end

    def script_ended(self) -> None:
        if self.playing and self.played == self._end:
            self.playing = False
            self.desk.scheduler.after("excerpt", _LINGER * self.pace, self._close)
        else:
            super().script_ended()

    def _close(self) -> None:
        if self is self.desk.top and self.played == self._end:
            self.back()
