"""A deciding turn on the board: what was played, what was better, and the way to play on."""

from collections.abc import Sequence
from typing import Any

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.analyst import Analyst
from retro.play.game import AnyGame
from retro.play.review import Cause, Moment, Variation
from retro.play.screens.game_display import GameDisplay, Viewer, control_row
from retro.play.screens.play_on import play_on
from retro.plurals import percent
from retro.ui.screen import DeskServices, Script
from retro.ui.widgets import Button, Stepper


def heading(moment: Moment, analyst: Analyst) -> str:
    return f"Turn {moment.turn.number}: {analyst.name(moment.turn.side)}'s {moment.cause.value}"


def paragraphs(moment: Moment, analyst: Analyst) -> list[tuple[str, str]]:
    """Each a name and its text, with what was played first. The chances are the mover's."""
    if blunder := moment.blunder:
        return [
            (f"Played ({percent(blunder.risk)} risk)", blunder.comment),
            (f"Better ({percent(blunder.safe_risk)} risk)", blunder.safe_comment),
        ]
    played = f"Played ({percent(moment.played.chance)} to win)", moment.played.comment
    if better := moment.better:
        return [played, (f"Better ({percent(better.chance)} to win)", better.comment)]
    if moment.cause is Cause.LAST:
        return [("Played", moment.played.comment)]
    before, rolled = map(percent, moment.roll)
    if moment.cause is Cause.STRONG:
        return [played, ("Before it", f"The chance of winning had looked like {rolled}.")]
    roll = analyst.roll(moment.turn.position)
    return [played, ("The dice", f"A roll of {roll} took the chance from {before} to {rolled}.")]


class MomentScreen(Viewer):
    """The board as the turn began, with the better move marked. Either move can be watched."""

    key_help = (
        ("1, 2", "watch what was played, what was better"),
        ("P", "play on from here"),
        ("Page keys", "the deciding turn before, the next"),
        ("W, S, wheel", "scroll a battlefield"),
        ("Esc", "back to the debrief"),
    )

    def __init__(
        self, desk: DeskServices, game: AnyGame, moments: Sequence[Moment], number: int
    ) -> None:
        self.game, self._moments, self._number = game, moments, number
        self.moment = moments[number]
        super().__init__(self._fresh_display(desk))
        self._analyst = self.display.analyst()
        self._shown = self.moment.better or self.moment.played
        self.display.show_plan(self._shown.actions)
        area = self.display.replay_area
        self._area = area._replace(y=area.bottom - 398, height=398)
        lines = {"Played": self._played, **({"Better": self._better} if self.moment.better else {})}
        places = control_row(area, 0, *[1] * len(lines))
        for place, (label, action) in zip(places, lines.items(), strict=True):
            self.widgets.append(Button(place, label, action, "Watch it on the board"))
        tip = "A separate game that begins with this turn"
        self.widgets.append(
            Button(control_row(area, 1, 1)[0], "Play on from here", self._play_on, tip)
        )
        before, close, after = control_row(area, 2, 1, 2, 1)
        self.widgets += [
            Stepper(before, "\u25c4", lambda: self._turn(-1), "The deciding turn before"),
            Button(close, "Close", self.back),
            Stepper(after, "\u25ba", lambda: self._turn(1), "The next deciding turn"),
        ]
        self.keys |= {"1": self._played, "2": self._better, "p": self._play_on}
        self.keys |= {"pageup": lambda: self._turn(-1), "pagedown": lambda: self._turn(1)}
        self.keys |= {"w": lambda: self.wheel(-2), "s": lambda: self.wheel(2)}

    def _fresh_display(self, desk: DeskServices) -> GameDisplay[Any]:
        game = self.game.branch(self.moment.turn.start)
        display: GameDisplay[Any] = desk.openers.display(desk, game)
        display.jump_to(game.length)
        return display

    def _played(self) -> None:
        self._show_line(self.moment.played)

    def _better(self) -> None:
        if not self.moment.better:
            raise Refused("No better move was found here.")
        self._show_line(self.moment.better)

    def _show_line(self, line: Variation) -> None:
        self.finish_script()
        self.display, self._shown = self._fresh_display(self.desk), line
        self.display.show_plan(line.actions)
        self.animate(self._script(line))

    def _script(self, line: Variation) -> Script:
        yield 0.6
        for action in line.actions:
            yield from self.display.show(action, *self.game.apply(self.display.shown, action))

    def _turn(self, by: int) -> None:
        number = (self._number + by) % len(self._moments)
        other = MomentScreen(self.desk, self.game, self._moments, number)
        other.focus = self.focus + len(other.widgets) - len(self.widgets)
        self.desk.replace(other)

    def _play_on(self) -> None:
        play_on(self.desk, self.game, self.moment.turn.start)

    def paint(self, frame: Framebuffer) -> None:
        look, moment = self.look, self.moment
        self.display.draw(frame)
        look.panel(frame, self._area)
        room = self._area.inset(7)._replace(height=self._area.height - 90)
        y = frame.paragraph(look.font, room, heading(moment, self._analyst), look.strong_text)
        texts = paragraphs(moment, self._analyst)
        on_board = int(self._shown is moment.better)
        if moment.sequel:
            texts.append(("The reply in the game", moment.sequel))
        for number, (name, words) in enumerate(texts):
            rest = Rect(room.x + 1, y + 7, room.width - 2, room.bottom - y - 7)
            y = self._paint_box(frame, rest, name, words, lit=number == on_board)

    def _paint_box(self, frame: Framebuffer, room: Rect, name: str, words: str, lit: bool) -> int:
        """Returns the y below it."""
        look, font = self.look, self.look.tip_font
        height = (1 + len(font.wrap(words, room.width - 5))) * font.height + 7
        if height > room.height:
            return room.y
        look.well(frame, room._replace(height=height))
        bar = room._replace(height=font.height + 3)
        if lit:
            frame.fill(bar, look.chosen)
        frame.text(font, (bar.x + 3, bar.y + 2), name, Ink.WHITE if lit else look.strong_text)
        body = Rect(bar.x + 3, bar.bottom + 2, room.width - 5, height)
        frame.paragraph(font, body, words, look.well_text)
        return room.y + height
