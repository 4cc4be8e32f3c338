"""BLUE vs RED as it is drawn: the board, the ORDER box and the scores."""

from collections.abc import Callable

from retro.bluered.game import BlueRed
from retro.bluered.rules import ENEMY, Action, Conquest, Piece, Position, Rank, Side
from retro.bluered.screens import marks, panel
from retro.bluered.screens.aids import BoardAids
from retro.bluered.screens.board import BOARD, COLOUR, SIDE, figure, square_rect
from retro.bluered.screens.level_button import LevelButton
from retro.bluered.screens.status_bar import contested_pane, paint_panes
from retro.bluered.screens.view import BoardView
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.play.analyst import Analyst
from retro.play.game import HUMAN
from retro.play.screens.game_display import GameDisplay
from retro.play.turn_loop import Seat, seats_of
from retro.ui.screen import DeskServices, Script
from retro.ui.widgets import Button, Grid

_PLAYING = {Seat.PERSON: "YOU", Seat.COMPUTER: "COMPUTER", Seat.REMOTE: "FRIEND"}


class BoardDisplay(GameDisplay[BlueRed]):
    """The whole window, with every control in its place."""

    look = panel.BoardLook()
    replay_area = Rect(558, 459, 232, 117)
    side_colours = (COLOUR["blue"], COLOUR["red"])

    def __init__(self, desk: DeskServices, game: BlueRed) -> None:
        super().__init__(desk, game)
        self.in_hand: Rank | None = None
        self.view = BoardView(game.position, desk.sound)
        self.aids = BoardAids(desk.scheduler)
        self.status: Callable[[], str] = self.news
        """The status line, when there is no note to show."""
        self.playing_words: Callable[[], str] = self.mover_words
        """What the PLAYING box says while the game goes on."""
        self.quit_tip = ""
        does = self.command
        self.grid = Grid(BOARD, SIDE, does("click"), right_click=does("right click"))
        self.orders = [panel.OrderButton(desk, r, does("pick up"), does("inform")) for r in Rank]
        self.level_button = LevelButton(panel.LEVEL, desk, game, does("set level"))
        self.widgets += [
            self.grid,
            *self.orders,
            Button(panel.PASS, "PASS YOUR TURN", does("pass"), "Buy nothing. You are still paid."),
            Button(panel.NEW_GAME, "NEW GAME", does("new game"), "Start again on an empty board"),
            Button(panel.QUIT, "QUIT GAME", does("quit"), lambda: self.quit_tip),
            Button(panel.HINT, "Hint", does("hint"), "Ask what a good player would do"),
            Button(panel.SAVE, "Save", does("save"), "Save the game under a name"),
            Button(panel.LOAD, "Load", does("load"), "Go on with a saved game"),
            Button(panel.HELP, "Help", does("help"), "The rules, in pictures"),
            Button(panel.LESSONS, "Lessons", does("lessons"), "Learn the game by playing it"),
            Button(panel.PUZZLES, "Puzzles", does("puzzles"), "Find the one good move"),
            self.level_button,
            Button(panel.MORE, "More", does("more"), "Play RED or a friend, or take a move back"),
            Button(panel.CLOSE, "\u00d7", does("quit"), "Quit"),
            *panel.explained_areas(),
        ]

    @property
    def caption(self) -> str:
        return f"BLUE vs RED - gold limit {self.game.position.limit}"

    @property
    def note_area(self) -> Rect:
        return panel.STATUS

    @property
    def shown(self) -> Position:
        return self.view.position

    @property
    def own_side(self) -> Side:
        """The person's side, or with two people the one to move."""
        mover, players = self.game.position.to_move, self.game.players
        waiting = players[mover] != HUMAN and HUMAN in players.values()
        return ENEMY[mover] if waiting else mover

    def show(self, action: Action, after: Position, events: list[Conquest]) -> Script:
        if self.shown_seat is not Seat.PERSON:
            yield 0.35
        yield from self.view.show(action, after, events)

    def jump_to(self, length: int) -> None:
        at, numbers = self.game.position_at, range(max(length - 2, 0), length)
        self.view.jump(at(length), [(at(n), self.game.action(n), at(n + 1)) for n in numbers])

    def show_plan(self, actions: list[Action]) -> None:
        self.view.hint(actions[0])

    def analyst(self) -> Analyst:
        # Its tables would delay the first frame.
        from retro.bluered.advice.analyst import BoardAnalyst

        return BoardAnalyst()

    def mover_words(self) -> str:
        if seats_of(self.game) == {Seat.PERSON}:
            return self.shown.to_move.upper()
        return _PLAYING[self.shown_seat]

    def news(self) -> str:
        """What the last turns did, or before the first how to play."""
        invited = self.in_play and self.shown_seat is Seat.PERSON and not self.game.position.result
        if invited and not self.view.news:
            return (
                "Click a piece in the ORDER box, then an empty square. Most points at the end wins."
            )
        return self.view.news

    def paint_carried(self, frame: Framebuffer, rank: Rank, at: Point) -> None:
        sprite = figure(self.tiles, Piece(self.own_side, rank))
        frame.blit_centred(marks.see_through(sprite) if self.desk.settings.aided else sprite, at)
        if self.view.asked_sum:  # again, since the piece's own tag lies under it
            marks.paint_sum(frame, self.view.asked_sum)

    def paint(self, frame: Framebuffer) -> None:
        shown, view, helped, status = self.shown, self.view, self.desk.settings.aided, self.status()
        view.aids, view.viewer, view.preview = helped, self.own_side, self.aids.marks
        view.asked_sum = self.aids.asked_sum(view.sums)
        frame.blit(panel.window(self.caption), (0, 0))
        view.paint(frame, self.tiles)
        if self.in_hand and self.desk.controls.keyboard:
            place = square_rect(self.grid.cursor).moved(0, -4)
            self.paint_carried(frame, self.in_hand, place.centre)
        for order in self.orders:
            order.side = self.own_side
            order.affordable = order.rank.cost <= shown.gold[self.own_side]
            order.in_hand = order.rank is self.in_hand
        panel.paint_scores(frame, shown, helped and not shown.result)
        if shown.result:
            winner = None if shown.result == "draw" else shown.result
            panel.paint_playing(frame, f"{winner.upper()} WINS" if winner else "A DRAW", winner)
        else:
            panel.paint_playing(frame, self.playing_words(), shown.to_move)
        self.look.note(frame, panel.STATUS, status)
        if helped:
            self._paint_aids(frame, status)

    def _paint_aids(self, frame: Framebuffer, status: str) -> None:
        position, contested = self.view.settled, self.view.contested
        self.aids.paint_dangers(frame, position, self.desk.settings.fully_aided)
        # A scenario has a goal of its own, which the score may have nothing to do with.
        self.aids.paint(frame, position, foretell=not self.game.marks.scenario)
        legend = [contested_pane(len(contested))] if contested else []
        paint_panes(frame, status, self.aids.panes(position) + legend)
