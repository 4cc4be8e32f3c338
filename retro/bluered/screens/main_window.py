"""BLUE vs RED's main window. What its first frame does not need is imported when it is opened."""

from collections import deque
from functools import partial

from retro.bluered import rules
from retro.bluered.advice.reasons import hint_words
from retro.bluered.game import BlueRed
from retro.bluered.rules import Action, Pass, Place, Promote, Rank, Square
from retro.bluered.screens import dialogs
from retro.bluered.screens.board import BOARD
from retro.bluered.screens.display import BoardDisplay
from retro.bluered.screens.new_game import ask_new_game, new_game
from retro.bluered.screens.school.welcome import welcome
from retro.errors import Refused, refusing
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point
from retro.play.rng import next_seed
from retro.play.scenario import LESSON, PUZZLE
from retro.play.screens.game_screen import GameScreen
from retro.play.screens.source import Source
from retro.play.turn_loop import Seat
from retro.ui.dialogs import Answers, ask
from retro.ui.dialogs.menu import MenuEntry, MoreMenu
from retro.ui.screen import DeskServices, KeyHelp
from retro.ui.widgets import Widget


class BoardWindow(GameScreen[BlueRed]):
    """Plays a game of BLUE vs RED."""

    display: BoardDisplay
    root = True
    dialog_area = BOARD
    key_help: KeyHelp = (
        ("1 to 4", "pick up a soldier, earl, duke or king"),
        ("Arrows, Tab", "move the focus mark"),
        ("Enter", "place, promote or click"),
        ("Shift+Enter", "about the marked piece"),
        ("Esc", "put the piece back, or quit"),
        ("P, N, H", "pass, new game, hint"),
        ("M, B", "more, take a move back"),
    )

    def __init__(
        self, desk: DeskServices, game: BlueRed, source: Source[BlueRed] | None = None
    ) -> None:
        super().__init__(display := BoardDisplay(desk, game), source)
        self.view, self.grid = display.view, display.grid
        self._early: deque[Action] = deque()
        """What the player asked for while RED was still moving."""
        self._ending_seen = False
        display.commands |= {
            "click": self._click_square,
            "right click": self._inform_square,
            "pick up": self._pick_up,
            "inform": self._inform,
            "pass": self._pass,
            "new game": self._new_game,
            "quit": self._quit,
            "save": self.save,
            "load": self.load,
            "help": self._open_help,
            "lessons": partial(self._open_list, LESSON),
            "puzzles": partial(self._open_list, PUZZLE),
            "set level": self.loop.set_level,
            "more": self.more,
        }
        self.keys |= {"p": self._pass, "n": self._new_game, "m": self.more}
        self.keys["b"] = self.take_back
        self.keys |= {str(n): partial(self._pick_up, rank) for n, rank in enumerate(Rank, 1)}

    @property
    def advises(self) -> bool:
        """Whether the aids may say what a move would do, and what the enemy threatens."""
        return True

    def _pick_up(self, rank: Rank) -> None:
        position = self.game.position
        self.display.in_hand = None
        if position.result:
            raise Refused("The game is over.")
        with refusing(rules.IllegalAction):
            rules.check_gold(rank, position.gold[self.display.own_side])
        self.display.in_hand = rank
        self.focus_on(self.grid)

    def _click_square(self, square: Square) -> None:
        rank, hinted = self.display.in_hand, self.view.hinted
        if rank or square in self.game.position.pieces:
            self.act(Place(rank, square) if rank else Promote(square))
        elif hinted and hinted.square == square:
            self.act(hinted)
        else:
            raise Refused("First click a piece in the ORDER box.")

    def _pass(self) -> None:
        self.act(Pass())

    def act(self, action: Action) -> None:
        if self.game.computer_to_move or self._early:
            self._early.append(action)
        else:
            super().act(action)
        self.display.in_hand = None
        self.display.aids.just_played = self._pointed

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
        carrying = self.display.in_hand and widget not in (self.grid, *self.display.orders)
        return None if carrying else widget

    def click_beside_widgets(self) -> None:
        self.display.in_hand = None

    def back(self) -> None:
        if self.display.in_hand:
            self.display.in_hand = None
        else:
            kept = "" if self.source.failure else " An unfinished game is kept for next time."
            ask(self.desk, "Quit game", f"Quit?{kept}", {"Quit": self._quit, "Keep playing": None})

    def _quit(self) -> None:
        self.before_leaving(self.desk.quit_game)

    def _inform(self, rank: Rank) -> None:
        self.desk.push(dialogs.Information(self.desk, rank))

    def _inform_square(self, square: Square) -> None:
        if self.display.in_hand:
            self.display.in_hand = None
        elif piece := self.shown.pieces.get(square):
            self._inform(piece.rank)

    def more_entries(self) -> list[MenuEntry]:
        from retro.bluered.screens.more import usual_entries

        return usual_entries(self.desk, self._new_game, self.take_back)

    def _open_help(self) -> None:
        from retro.bluered.screens.help.window import HelpWindow

        self.desk.push(HelpWindow(self.desk))

    def _open_list(self, kind: str) -> None:
        from retro.bluered.screens.school.lists import open_list

        open_list(self.desk, kind)

    def more(self) -> None:
        self.desk.push(MoreMenu(self.desk, self.more_entries))

    def show_latest(self) -> None:
        """The game has gone back, so what was meant for the old position is dropped."""
        super().show_latest()
        self.display.in_hand, self._ending_seen = None, False
        self._early.clear()

    def take_back(self) -> None:
        self.go_back_a_turn()
        self.desk.say("Your last move is taken back.")
        self.script_ended()

    def _new_game(self, *people: str) -> None:
        ask_new_game(self, people, self.desk.open_game)

    def rematch(self) -> None:
        self._new_game()

    def load(self) -> None:
        from retro.bluered.screens.saved_games import SavedGames

        games = SavedGames(self.desk)
        games.level = self.desk.settings.level
        self.before_leaving(partial(self.desk.push, games))

    def open(self) -> None:
        """Show the game as it stands, in place of the one being played."""
        self.show_latest()
        self.desk.change_game(self)

    def show_hint(self, actions: list[Action]) -> None:
        (action,) = actions
        self.desk.note = ""
        if self.desk.settings.aided:
            self.view.hint(action)
        self.view.news = hint_words(self.game.position, action)
        if not isinstance(action, Pass):
            self.grid.cursor = action.square

    def debrief(self) -> None:
        from retro.play.screens.debrief import open_debrief

        self._ending_seen = False
        open_debrief(self.desk, self.game)

    def show_ending(self) -> None:
        self.display.in_hand = None
        self._early.clear()
        if not self._ending_seen:
            self._ending_seen = True
            self.tell_ending()

    def tell_ending(self) -> None:
        from retro.bluered.screens.next_level import next_level_offer

        own_side = None if self.loop.seats == {Seat.PERSON} else self.display.own_side
        offer, position = next_level_offer(self), self.game.position
        answers = {**offer.answers, **self.ending_answers()}
        self.desk.push(dialogs.ending(self.desk, position, answers, own_side, offer.words))

    def ending_answers(self) -> Answers:
        against_computer = self.loop.seats == {Seat.PERSON, Seat.COMPUTER}
        return {
            "Rematch": self.rematch,
            "Debrief": self.debrief,
            "Watch replay": self.watch_replay,
            **({"Take back": self.take_back} if against_computer else {}),
            "Quit": self._quit,
            "See the board": None,
        }

    def watch_replay(self) -> None:
        self._ending_seen = False
        super().watch_replay()

    @property
    def _pointed(self) -> Square | None:
        if self.desk.controls.keyboard:
            return self.grid.cursor if self.focused is self.grid else None
        at = self.desk.controls.pointer
        return self.grid.cell_at(at) if at and BOARD.holds(at) else None

    def paint(self, frame: Framebuffer) -> None:
        display, unsaved = self.display, self.source.failure
        display.quit_tip = "Leave the game" if unsaved else "The game is kept for next time"
        at_rest = self.desk.settings.aided and not self.script and self is self.desk.top
        may_act = at_rest and self.advises and self.seat is Seat.PERSON
        display.aids.update(self.shown, self._pointed, display.in_hand, at_rest, may_act)
        super().paint(frame)

    def paint_pointer(self, frame: Framebuffer, at: Point) -> None:
        if self.display.in_hand and not self.desk.controls.keyboard:
            self.display.paint_carried(frame, self.display.in_hand, at)
        else:
            super().paint_pointer(frame, at)


def start(desk: DeskServices, seed: int | None = None, loaded: BlueRed | None = None) -> None:
    """Open BLUE vs RED at its title, or straight in a loaded game."""
    desk.seed = seed
    desk.open_game(loaded or new_game(desk, next_seed(desk)))
    if not loaded:
        welcome(desk)
