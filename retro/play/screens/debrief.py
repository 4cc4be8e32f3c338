"""The debrief after a game: a graph of how it swung, and the turns that decided it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.palette import Ink
from retro.play.analyst import Analyst
from retro.play.game import AnyGame
from retro.play.review import Review, review
from retro.play.screens.game_display import GameDisplay
from retro.play.screens.moment_screen import MomentScreen, heading, paragraphs
from retro.play.screens.play_on import check_may_review
from retro.play.screens.replay_screen import ReplayScreen, tick_step
from retro.plurals import counted, percent
from retro.ui.dialogs.loading import work_then
from retro.ui.dialogs.window import Window
from retro.ui.looks.look import Look, State
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, Widget, button_row
from retro.work import Work

_EVEN_LUCK = 0.1
_BADGE = 16, 18


def open_debrief(
    desk: DeskServices, game: AnyGame, go_over: Callable[[AnyGame], Work[Review]] | None = None
) -> None:
    """Go over a game behind a progress box, and show the debrief above the top screen.

    `go_over` takes the place of `review` for a game with a goal of its own.
    """
    check_may_review(game)
    display = desk.openers.display(desk, game)
    # A copy, since the work may outlive the box by a moment, and the game may then change.
    copy = game.copy()
    work = go_over(copy) if go_over else review(copy, display.analyst())

    def show(found: Review) -> None:
        if not found.turns:
            raise Refused("No turn has been played, so there is nothing to go over.")
        desk.push(Debrief(display, found))

    work_then(desk, "Going over the game", work, show)


def luck_words(found: Review, game: AnyGame, analyst: Analyst) -> str:
    if not analyst.roll(found.turns[0].position):
        return "This game has no dice: every swing came from a choice."
    averages = []
    for side in game.sides:
        if rolls := [analyst.roll(turn.position) for turn in found.turns if turn.side == side]:
            averages.append(f"{analyst.name(side)} {sum(rolls) / len(rolls):.1f}")
    luck = sum(found.luck)
    favoured = "neither side" if abs(luck) < _EVEN_LUCK else analyst.name(game.sides[luck < 0])
    return f"Average roll: {', '.join(averages)}. The rolls that mattered favoured {favoured}."


class Graph(Widget):
    """The first side's chance, turn by turn. A click opens the replay at that turn."""

    def __init__(
        self, rect: Rect, display: GameDisplay[Any], found: Review, replay: Callable[[int], object]
    ) -> None:
        super().__init__(rect, "graph")
        self.takes_focus = True
        self._display, self._analyst = display, display.analyst()
        self._found, self._replay = found, replay
        self._marked = 1
        """The turn that the pointer or the arrow keys are on."""

    def _x(self, turns: float) -> int:
        return self.rect.x + round((self.rect.width - 1) * turns / len(self._found.turns))

    def _y(self, chance: float) -> int:
        return self.rect.y + 2 + round((self.rect.height - 5) * (1 - chance))

    def hover(self, at: Point) -> None:
        count = len(self._found.turns)
        self._marked = clamp(round((at[0] - self.rect.x) * count / (self.rect.width - 1)), 1, count)

    def arrow(self, dx: int, dy: int) -> bool:
        self._marked = clamp(self._marked + dx, 1, len(self._found.turns))
        return bool(dx)

    def click(self, at: Point | None) -> None:
        if at:
            self.hover(at)
        self._replay(self._found.turns[self._marked - 1].start)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        rect, font, sides = self.rect, look.tip_font, self._display.game.sides
        look.well(frame, rect)
        for chance in (0.25, 0.75):
            frame.shade(Rect(rect.x, self._y(chance), rect.width, 1), look.faint_text)
        self._draw_curve(frame, look)
        tops = rect.y + 3, rect.bottom - 7 - font.height
        taken = []
        for side, colour, y in zip(sides, self._display.side_colours, tops, strict=True):
            name = self._analyst.name(side)
            words = f"{name[0].upper()}{name[1:]} ahead"
            plate = Rect(rect.x + 3, y, font.width(words) + 8, font.height + 4)
            taken.append(plate)
            frame.fill(plate, colour)
            frame.outline(plate, Ink.BLACK)
            frame.text(font, (plate.x + 4, y + 2), words, Ink.WHITE, shadow=Ink.BLACK)
        count = len(self._found.turns)
        step = tick_step(count, 12)
        for turn in range(step, count + 1, step):
            x = min(self._x(turn), rect.right - font.width(str(turn)) // 2)
            frame.fill(Rect(self._x(turn), rect.bottom - 4, 1, 4), look.well_text)
            frame.text(font, (x, rect.bottom + 4), str(turn), look.text, "centre")
        turns = [moment.turn.number for moment in self._found.moments]
        points = [(self._x(turn), self._y(self._found.chances[turn])) for turn in turns]
        places = badge_places(points, rect, taken)
        for (x, y), place in zip(points, places, strict=True):
            middle = place.centre[1]
            frame.fill(Rect(x, min(y, middle), 1, abs(y - middle)), look.well_text)
        for number, place in enumerate(places, 1):
            badge(frame, look, place.centre, number)
        if state.hovered or state.focused:
            self._draw_mark(frame, look)

    def _draw_curve(self, frame: Framebuffer, look: Look) -> None:
        rect, chances, middle = self.rect, self._found.chances, self._y(0.5)
        colours = self._display.side_colours
        last = self._y(chances[0])
        for column in range(rect.width):
            place = (len(chances) - 1) * column / (rect.width - 1)
            turn = min(int(place), len(chances) - 2)
            y = self._y(chances[turn] + (chances[turn + 1] - chances[turn]) * (place - turn))
            x = rect.x + column
            frame.fill(Rect(x, min(y, middle), 1, abs(y - middle)), colours[y > middle])
            frame.fill(Rect(x, min(y, last) - 1, 1, abs(y - last) + 2), look.well_text)
            last = y
        frame.fill(Rect(rect.x, middle, rect.width, 1), look.faint_text)

    def _draw_mark(self, frame: Framebuffer, look: Look) -> None:
        rect, chance = self.rect, self._found.chances[self._marked]
        frame.fill(Rect(self._x(self._marked), rect.y, 1, rect.height), look.strong_text)
        leader = self._analyst.name(self._display.game.sides[chance < 0.5])
        words = f"After turn {self._marked}: {leader} {percent(max(chance, 1 - chance))}"
        at = rect.right, rect.y - look.tip_font.height - 5
        frame.text(look.tip_font, at, words, look.strong_text, "right")


def badge_places(points: list[Point], graph: Rect, taken: list[Rect]) -> list[Rect]:
    """Each straight above or below its point, as near as it can be without covering anything."""
    places: list[Rect] = []
    for x, y in points:
        column = clamp(x, graph.x + 8, graph.right - 9)
        rows = sorted((abs(row - y), row) for row in range(graph.y + 9, graph.bottom - 8))
        spots = [Rect(column, row, 0, 0).middle(_BADGE) for _, row in rows]
        free = (spot for spot in spots if not any(_touch(spot, each) for each in taken + places))
        places.append(next(free, spots[0]))
    return places


def _touch(a: Rect, b: Rect) -> bool:
    return a.x <= b.right and b.x <= a.right and a.y <= b.bottom and b.y <= a.bottom


def badge(frame: Framebuffer, look: Look, centre: Point, number: int) -> None:
    rect = Rect(*centre, 0, 0).middle(_BADGE)
    frame.fill(rect, Ink.YELLOW)
    frame.outline(rect, Ink.BLACK)
    at = rect.centre[0], rect.centre[1] - (look.font.height - 1) // 2
    frame.text(look.font, at, str(number), Ink.BLACK, "centre")


class Debrief(Window):
    """The graph, a line on the dice, and a row for each deciding turn."""

    key_help = (
        ("1, 2, 3", "show that turn on the board"),
        ("Left, Right, Enter", "on the graph: choose a turn, watch it"),
        ("Esc", "close"),
    )

    def __init__(self, display: GameDisplay[Any], found: Review) -> None:
        self.game, self.review, self._analyst = display.game, found, display.analyst()
        look, result = display.look, self.game.position.result
        outcome = f"{self._analyst.name(result)} won in" if result in self.game.sides else "after"
        title = f"Debrief: {outcome} {counted(len(found.turns), 'turn')}"
        rect = look.mode.rect.inset(0 if look.mode.indexed else 24)
        super().__init__(display.desk, look, title, rect)
        inner, small = rect.inset(14), self.look.tip_font.height
        height = 27 + 4 * small
        self._first_row = inner._replace(y=rect.bottom - 38 - 3 * height, height=height)
        top = rect.y + self.look.title_height + small + 10
        self._graph = inner._replace(y=top, height=self._first_row.y - 2 * small - 17 - top)
        for number in range(len(found.moments)):
            row, show = self._row(number), partial(self._show, number)
            place = Rect(row.right - 74, row.y - 1, 72, 21)
            self.widgets.append(Button(place, "Show", show, "See it on the board, and play on"))
            self.keys[str(number + 1)] = show
        buttons: dict[str, Callable[[], object]] = {
            "Watch replay": self._replay,
            "Close": self.back,
        }
        self.widgets += button_row(self.look, rect.inset(9), buttons)
        self.widgets.append(Graph(self._graph, display, found, self._replay))

    def _row(self, number: int) -> Rect:
        return self._first_row.moved(0, self._first_row.height * number)

    def _show(self, number: int) -> None:
        self.desk.sound.stop_music()
        self.desk.push(MomentScreen(self.desk, self.game, self.review.moments, number))

    def _replay(self, length: int | None = None) -> None:
        replay = ReplayScreen(self.desk.openers.display(self.desk, self.game))
        if length is not None:
            replay.go_to(length)
        self.desk.push(replay)

    def paint(self, frame: Framebuffer) -> None:
        look, graph, game, analyst = self.look, self._graph, self.game, self._analyst
        small = look.tip_font
        super().paint(frame)
        about = "The chance of winning after each turn, as the computer judges it"
        frame.text(small, (graph.x, graph.y - small.height - 5), about, look.text)
        at = graph.x, self._first_row.y - small.height - 8
        frame.text(small, at, luck_words(self.review, game, analyst), look.text)
        if count := len(self.review.moments):
            rows = self._first_row.moved(0, -3)
            look.well(frame, rows._replace(height=count * rows.height + 1))
        for number, moment in enumerate(self.review.moments):
            row = self._row(number)
            if number:
                frame.shade(Rect(row.x, row.y - 3, row.width, 1), look.faint_text)
            badge(frame, look, (row.x + 11, row.y + 9), number + 1)
            frame.text(
                look.font, (row.x + 24, row.y + 3), heading(moment, analyst), look.strong_text
            )
            y = row.y + 21
            for name, words in paragraphs(moment, analyst):
                frame.text(small, (row.x + 24, y), name, look.text)
                place = Rect(row.x + 152, y, row.width - 152, 2 * small.height)
                y = frame.paragraph(small, place, words, look.well_text) + 1
