"""The hall of fame's screen, in either look."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.play.game import REMOTE, AnyGame
from retro.play.hall.backlog import Backlog
from retro.play.hall.database import Fame, Hall
from retro.play.hall.honours import OUTCOMES, SCENARIO_MARK, WON, Result
from retro.plurals import counted
from retro.storage.settings import LEVELS
from retro.ui.dialogs.loading import work_then
from retro.ui.dialogs.window import Window
from retro.ui.looks.look import Look
from retro.ui.pictures import high_colour_picture, icons
from retro.ui.screen import DeskServices
from retro.work import Work, finish

_MEDAL_FOR_BEATING = {"easy": 1, "normal": 2}
_COLUMNS = {"Won": 190, "Lost": 246, "Drawn": 304, "Quickest win": 396, "With take-backs": 534}
_ROW = 20


def _warn(desk: DeskServices, line: str) -> None:
    """From any thread. It waits until the screen being made is on show, which clears all notes."""
    desk.scheduler.post(lambda: desk.warn(line))


def show_fame(desk: DeskServices, kind: type[AnyGame], show: Callable[[Fame], object]) -> None:
    """Give `show` the hall as it is, and again once it has caught up with the history."""

    def catch_up() -> Work[Fame]:
        yield from backlog.enter()
        return hall.read()

    hall = Hall(desk.home, partial(_warn, desk))
    show(hall.read())
    try:
        backlog = Backlog(desk.home, hall, kind)
        if backlog.is_slow:
            desk.scheduler.post(lambda: work_then(desk, "Your old games", catch_up(), show))
        else:
            show(finish(catch_up()))
    except Refused as error:  # on a full disk, what the hall has can still be shown
        _warn(desk, str(error))


def show_any_fame(desk: DeskServices, kind: type[AnyGame], show: Callable[[Fame], object]) -> None:
    """For a screen that can do without: it is empty, with a note, if the file cannot be used."""
    try:
        show_fame(desk, kind, show)
    except Refused as error:
        _warn(desk, str(error))
        show(Fame([], []))


def _opponent_words(opponent: str) -> str:
    return "a friend" if opponent == REMOTE else opponent


class HallScreen(Window):
    """A game's results by level, and its latest games."""

    shelf_height = 0
    """Room between the two, which a subclass fills in `paint_shelf`."""

    def __init__(self, desk: DeskServices, look: Look, kind: type[AnyGame]) -> None:
        size = 640, 480 if look.mode.indexed else 400 + self.shelf_height
        super().__init__(desk, look, "Hall of fame", look.mode.rect.middle(size))
        self._kind = kind
        show_fame(desk, kind, self.take_fame)
        self.add_buttons({"Close": self.back})

    def take_fame(self, fame: Fame) -> None:
        kind, self.fame = self._kind, fame
        self._results = [result for result in fame.results if result.game == kind.word]
        own = kind.word, kind.word + SCENARIO_MARK
        self.latest = [_result_words(r) for r in reversed(fame.results) if r.game in own][:20]
        met = {result.opponent for result in self._results}
        levels = [level for level in kind.levels if level in LEVELS or level in met]
        self.rows = {opponent: self._row(opponent) for opponent in (*levels, REMOTE)}
        """Each opponent's figures, under `_COLUMNS`."""

    def _wins(self, opponent: str) -> list[int]:
        """The turns of each that needed no move taken back."""
        won = (game for game in self._results if (game.opponent, game.outcome) == (opponent, WON))
        return [game.turns for game in won if not game.taken_back]

    def _row(self, opponent: str) -> list[str]:
        games = [result for result in self._results if result.opponent == opponent]
        tally = Counter((game.outcome, bool(game.taken_back)) for game in games)
        wins, marked = self._wins(opponent), sum(game.taken_back for game in games)
        return [
            *(str(tally[outcome, False]) for outcome in OUTCOMES),
            counted(min(wins), "turn") if wins else "-",
            f"won {tally[WON, True]} of {marked}" if marked else "-",
        ]

    def _pin(self, opponent: str) -> Sprite:
        pins = high_colour_picture("PINS", True).frames(7) if self.overlay else icons("PINS", 7)
        return pins[_MEDAL_FOR_BEATING.get(opponent, 3) if self._wins(opponent) else 0]

    def paint(self, frame: Framebuffer) -> None:
        look, rect = self.look, self.rect
        super().paint(frame)
        top = rect.y + look.title_height + 28
        table = Rect(rect.x + 16, top, rect.width - 32, _ROW * len(self.rows) + 6)
        self._paint_table(frame, table)
        self.paint_shelf(frame, table._replace(y=table.bottom + 28, height=self.shelf_height - 28))
        top = table.bottom + self.shelf_height + 28
        bottom = rect.bottom - look.button_height - 22
        self._paint_latest(frame, table._replace(y=top, height=bottom - top))

    def paint_shelf(self, frame: Framebuffer, rect: Rect) -> None:
        """Draw a game's own honours."""

    def headed_well(self, frame: Framebuffer, rect: Rect, heading: str) -> None:
        look = self.look
        frame.text(look.font, (rect.x, rect.y - look.font.height - 4), heading, look.strong_text)
        look.well(frame, rect)

    def _paint_table(self, frame: Framebuffer, rect: Rect) -> None:
        look, font = self.look, self.look.font
        self.headed_well(frame, rect, "Against")
        for heading, x in _COLUMNS.items():
            at = rect.x + x, rect.y - font.height - 4
            frame.text(font, at, heading, look.strong_text, "centre")
        for number, (opponent, cells) in enumerate(self.rows.items()):
            middle = rect.y + 3 + _ROW * number + _ROW // 2
            y = middle - font.height // 2
            frame.blit_centred(self._pin(opponent), (rect.x + 16, middle))
            frame.text(font, (rect.x + 32, y), _opponent_words(opponent), look.well_text)
            for cell, x in zip(cells, _COLUMNS.values(), strict=True):
                colour = look.faint_text if cell in ("0", "-") else look.well_text
                frame.text(font, (rect.x + x, y), cell, colour, "centre")

    def _paint_latest(self, frame: Framebuffer, rect: Rect) -> None:
        look = self.look
        self.headed_well(frame, rect, "Latest games")
        text = "\n".join(self.latest) or "None yet. Finish a game against the computer or a friend."
        colour = look.well_text if self.latest else look.faint_text
        frame.paragraph(look.tip_font, rect.inset(5), text, colour)


def _result_words(result: Result) -> str:
    marked = ", with moves taken back" if result.taken_back else ""
    if result.game.endswith(SCENARIO_MARK):
        return f"{result.date}   {result.outcome.capitalize()}: {result.opponent}{marked}"
    against = f"{result.outcome.capitalize()} against {_opponent_words(result.opponent)}"
    return f"{result.date}   {against} after {counted(result.turns, 'turn')}{marked}"
