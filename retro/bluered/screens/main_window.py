"""BLUE vs RED's main window."""

from collections import deque
from functools import partial

from retro.bluered import rules
from retro.bluered.game import BlueRed
from retro.bluered.rules import (
    Action,
    Conquest,
    Pass,
    Piece,
    Place,
    Position,
    Promote,
    Rank,
    Square,
)
from retro.bluered.screens import aids, dialogs, marks, panel, words
from retro.bluered.screens.board import BOARD, COLOUR, SIDE, figure, square_rect
from retro.bluered.screens.level_button import LevelButton
from retro.bluered.screens.more import More, MoreEntry, usual_entries
from retro.bluered.screens.new_game import ask_new_game, new_game
from retro.bluered.screens.view import BoardView
from retro.errors import Refused, refusing
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.sprites import Sprite
from retro.play.analyst import Analyst
from retro.play.chance import fresh_seed
from retro.play.friend_hooks import resume_with_friend
from retro.play.game_list import offer_to_continue
from retro.play.game_screen import GameScreen
from retro.play.turn_loop import Seat
from retro.ui.dialogs import Answers, ask, tell
from retro.ui.screen import DeskServices, Script
from retro.ui.widgets import Button, Grid, Widget

_PLAYING = {Seat.PERSON: "YOU", Seat.COMPUTER: "COMPUTER", Seat.REMOTE: "FRIEND"}


class BoardWindow(GameScreen[BlueRed]):
    """The board, the ORDER box and the scores."""

    look = panel.BoardLook()
    root = True
    replay_area = Rect(558, 459, 232, 117)
    dialog_area = BOARD
    side_colours = (COLOUR["blue"], COLOUR["red"])
    key_help = (
        ("1 to 4", "pick up a soldier, earl, duke or king"),
        ("Arrows, Tab", "move the focus mark"),
        ("Enter", "place, promote or click"),
        ("Shift+Enter", "about the marked piece"),
        ("Esc", "put the piece back, or quit"),
        ("P, N, H", "pass, new game, hint"),
        ("M, B", "more, take a move back"),
    )

    def __init__(self, desk: DeskServices, game: BlueRed) -> None:
        super().__init__(desk, game)
        self.in_hand: Rank | None = None
        self.view = BoardView(game.position, desk.sound)
        self._early: deque[Action] = deque()
        """What the player asked for while RED was still moving."""
        self._ending_seen = False
        self._aids = aids.BoardAids(desk.scheduler)

        self.grid = Grid(
            BOARD, SIDE, self._click_square, self._tip, right_click=self._inform_square
        )
        self._orders = [panel.OrderButton(desk, rank, self._pick_up, self._inform) for rank in Rank]
        self.widgets += [
            self.grid,
            *self._orders,
            Button(panel.PASS, "PASS YOUR TURN", self._pass, "Buy nothing. You are still paid."),
            Button(panel.NEW_GAME, "NEW GAME", self._new_game, "Start again on an empty board"),
            Button(panel.QUIT, "QUIT GAME", self._quit, self._quit_tip),
            Button(panel.HINT, "Hint", self.hint, "Ask what a good player would do"),
            Button(panel.SAVE, "Save", self.save, "Save the game under a name"),
            Button(panel.LOAD, "Load", self.load, "Go on with a saved game"),
            Button(panel.RULES, "Rules", lambda: tell(desk, "How to play", words.RULES)),
            LevelButton(panel.LEVEL, desk, self.loop),
            Button(panel.MORE, "More", self.more, "Play RED or a friend, or take a move back"),
            Button(panel.CLOSE, "\u00d7", self._quit, "Quit"),
            *panel.explained_areas(),
        ]
        self.keys |= {"p": self._pass, "n": self._new_game, "m": self.more}
        self.keys["b"] = self.take_back
        self.keys |= {str(n): partial(self._pick_up, rank) for n, rank in enumerate(Rank, 1)}

    @property
    def caption(self) -> str:
        return f"BLUE vs RED - gold limit {self.game.position.limit}"

    @property
    def note_area(self) -> Rect:
        return panel.STATUS

    @property
    def shown(self) -> Position:
        return self.view.position

    def _pick_up(self, rank: Rank) -> None:
        position = self.game.position
        self.in_hand = None
        if position.result:
            raise Refused("The game is over.")
        with refusing(rules.IllegalAction):
            rules.check_gold(rank, position.gold[self.own_side])
        self.in_hand = rank
        self.focus_on(self.grid)

    @property
    def own_side(self) -> rules.Side:
        """The person's side, or with two people the one to move."""
        mover = self.game.position.to_move
        waiting = self.loop.seat_of(mover) is not Seat.PERSON and Seat.PERSON in self.loop.seats
        return rules.ENEMY[mover] if waiting else mover

    def _click_square(self, square: Square) -> None:
        if self.in_hand is None and square not in self.game.position.pieces:
            raise Refused("First click a piece in the ORDER box.")
        self.act(Place(self.in_hand, square) if self.in_hand else Promote(square))

    def _pass(self) -> None:
        self.act(Pass())

    def act(self, action: Action) -> None:
        if self.game.computer_to_move or self._early:
            self._early.append(action)
        else:
            super().act(action)
        self.in_hand = None
        self._aids.just_played = None if isinstance(action, Pass) else action.square

    def prepare_turn(self) -> bool:
        if not self._early or self.game.computer_to_move:
            return False
        # If this one is refused, those after it were chosen on a wrong belief.
        waiting, self._early = self._early, deque()
        self.play(waiting.popleft())
        self._early = waiting
        return True

    def widget_at(self, at: Point | None) -> Widget | None:
        """With a piece in hand, a click off the board and the ORDER box only puts it back."""
        widget = super().widget_at(at)
        return None if self.in_hand and widget not in (self.grid, *self._orders) else widget

    def click_beside_widgets(self) -> None:
        self.in_hand = None

    def back(self) -> None:
        if self.in_hand:
            self.in_hand = None
        else:
            kept = "" if self.save_failure else " An unfinished game is kept for next time."
            ask(self.desk, "Quit game", f"Quit?{kept}", {"Quit": self._quit, "Keep playing": None})

    def _quit_tip(self) -> str:
        return "Leave the game" if self.save_failure else "The game is kept for next time"

    def _quit(self) -> None:
        self.before_leaving(self.desk.quit_game)

    def _inform(self, rank: Rank) -> None:
        self.desk.push(dialogs.Information(self.desk, rank))

    def _inform_square(self, square: Square) -> None:
        if self.in_hand:
            self.in_hand = None
        elif piece := self.shown.pieces.get(square):
            self._inform(piece.rank)

    def _tip(self, square: Square) -> str:
        helped = self.desk.settings.aids
        return words.square_tip(self.shown, square, self.own_side) if helped else ""

    def more_entries(self) -> list[MoreEntry]:
        return usual_entries(self.desk, self._new_game, self.take_back)

    def more(self) -> None:
        self.desk.push(More(self.desk, self.more_entries()))

    def take_back(self) -> None:
        self.cut_script()
        self.loop.take_back()
        self.in_hand, self._ending_seen = None, False
        self._early.clear()
        self.show_latest()
        self.desk.say("Your last move is taken back.")
        self.script_ended()

    def _new_game(self, *people: str) -> None:
        ask_new_game(self, people, self.go_on)

    def rematch(self) -> None:
        self._new_game()

    def load(self) -> None:
        games = dialogs.SavedGames(self.desk, self.go_on)
        games.level = self.desk.settings.level
        self.before_leaving(partial(self.desk.push, games))

    def go_on(self, game: BlueRed) -> None:
        if not resume_with_friend(self.desk, game):
            BoardWindow(self.desk, game).open()

    def open(self) -> None:
        """Show the game as it stands, in place of the one being played."""
        self.show_latest()
        self.desk.quit_game(self)

    def show_hint(self, actions: list[Action]) -> None:
        (action,) = actions
        self.desk.note = ""
        self.view.hint(action)
        if not isinstance(action, Pass):
            self.grid.cursor = action.square

    def show_plan(self, actions: list[Action]) -> None:
        news = self.view.news
        self.view.hint(actions[0])
        self.view.news = news

    def analyst(self) -> Analyst:
        # Its tables would delay the first frame.
        from retro.bluered.screens.analyst import BoardAnalyst

        return BoardAnalyst()

    def debrief(self) -> None:
        from retro.play.debrief import open_debrief

        self._ending_seen = False
        open_debrief(self.desk, self.game)

    def show_ending(self) -> None:
        self.in_hand = None
        self._early.clear()
        if not self._ending_seen:
            self._ending_seen = True
            own_side = None if self.loop.seats == {Seat.PERSON} else self.own_side
            self.desk.push(
                dialogs.ending(self.desk, self.game.position, self.ending_answers(), own_side)
            )

    def ending_answers(self) -> Answers:
        against_computer = self.loop.seats == {Seat.PERSON, Seat.COMPUTER}
        return {
            "Rematch": self.rematch,
            "Debrief": self.debrief,
            "Watch replay": self.watch,
            **({"Take back": self.take_back} if against_computer else {}),
            "Quit": self._quit,
            "See the board": None,
        }

    def watch(self) -> None:
        self._ending_seen = False
        super().watch()

    def jump(self, position: Position, last_action: Action | None) -> None:
        self.view.jump(position, last_action)

    def jump_to(self, length: int) -> None:
        game = self.game
        self.view.jump(game.position_at(length), None)
        numbers = range(max(length - 2, 0), length)
        self.view.recall(
            [(game.position_at(n), game.action(n), game.position_at(n + 1)) for n in numbers]
        )

    def show(self, action: Action, after: Position, events: list[Conquest]) -> Script:
        if self.shown_seat is not Seat.PERSON:
            yield 0.35
        yield from self.view.show(action, after, events)

    def playing_words(self) -> str:
        """What the PLAYING box says while the game goes on."""
        if self.loop.seats == {Seat.PERSON}:
            return self.shown.to_move.upper()
        return _PLAYING[self.shown_seat]

    def status(self) -> str:
        """The status line, when there is no note to show."""
        invited = self in self.desk.stack and self.loop.seat is Seat.PERSON
        return self.view.news or "Click a piece in the ORDER box, then an empty square." * invited

    @property
    def _pointed(self) -> Square | None:
        controls = self.desk.controls
        if controls.keyboard:
            return self.grid.cursor if self.focused is self.grid else None
        on_board = controls.pointer and BOARD.holds(controls.pointer)
        return self.grid.cell_at(controls.pointer) if controls.pointer and on_board else None

    def paint(self, frame: Framebuffer) -> None:
        shown, view, helped = self.shown, self.view, self.desk.settings.aids
        at_rest = helped and not self.script and self is self.desk.top
        may_act = at_rest and self.loop.seat is Seat.PERSON
        self._aids.update(shown, self._pointed, self.in_hand, at_rest, may_act)
        view.aids, view.viewer = helped, self.own_side
        view.preview = self._aids.marks
        frame.blit(panel.window(self.caption), (0, 0))
        view.paint(frame, self.tiles)
        if self.in_hand and self.desk.controls.keyboard:
            frame.blit(
                self._carried(self.in_hand), square_rect(self.grid.cursor).moved(0, -4).corner
            )
        for order in self._orders:
            order.side = self.own_side
            order.affordable = order.rank.cost <= shown.gold[self.own_side]
            order.in_hand = order.rank is self.in_hand
        panel.paint_scores(frame, shown)
        if shown.result:
            winner = None if shown.result == "draw" else shown.result
            panel.paint_playing(frame, f"{winner.upper()} WINS" if winner else "A DRAW", winner)
        else:
            panel.paint_playing(frame, self.playing_words(), shown.to_move)
        self.look.note(frame, panel.STATUS, self.status())
        if helped:
            self._aids.paint(frame, shown)
            if self.look.font.width(self.status()) < panel.LEGEND.x - 16:
                marks.paint_legend(frame, panel.LEGEND)

    def _carried(self, rank: Rank) -> Sprite:
        sprite = figure(self.tiles, Piece(self.own_side, rank))
        return marks.see_through(sprite) if self.desk.settings.aids else sprite

    def paint_pointer(self, frame: Framebuffer, at: Point) -> None:
        if self.in_hand and not self.desk.controls.keyboard:
            frame.blit_centred(self._carried(self.in_hand), at)
        else:
            super().paint_pointer(frame, at)


def start(desk: DeskServices, seed: int | None = None, loaded: BlueRed | None = None) -> None:
    """Open BLUE vs RED at its title, or straight in a loaded game."""
    if loaded and resume_with_friend(desk, loaded):
        return
    window = BoardWindow(desk, loaded or new_game(desk, fresh_seed() if seed is None else seed))
    window.show_latest()
    desk.push(window)
    if not loaded:
        desk.push(dialogs.title(desk, lambda: offer_to_continue(desk, BlueRed, window.go_on)))
