"""The battle screen, which joins the display and its controls to the turn loop."""

from functools import partial

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.play.analyst import Analyst
from retro.play.review import without_blunders
from retro.play.screens.game_screen import GameScreen
from retro.play.screens.play_on import may_review
from retro.play.screens.replay_screen import Excerpt
from retro.play.screens.source import Source
from retro.play.turn_loop import Seat
from retro.tanks.advice.hint import Hint
from retro.tanks.game import Battle
from retro.tanks.rules import Action
from retro.tanks.rules.land import ENEMY
from retro.tanks.screens.battle import truce
from retro.tanks.screens.battle.display import BattleDisplay
from retro.tanks.screens.battle.ending import Ending
from retro.tanks.screens.battle.full_map import FullMap
from retro.tanks.screens.battle.messages import Message
from retro.tanks.screens.battle.more_menu import option_entries
from retro.tanks.screens.battle.orders import Orders
from retro.tanks.screens.battle.turn_end import SPENT, TurnEnd
from retro.tanks.screens.field.drawing import MAP
from retro.ui.dialogs import ask
from retro.ui.dialogs.menu import MenuEntry, MoreMenu
from retro.ui.screen import DeskServices
from retro.ui.widgets import Widget
from retro.work import Work


class BattleScreen(GameScreen[Battle]):
    """Plays a battle."""

    display: BattleDisplay
    dialog_area = MAP
    key_help = (
        ("Tab, Shift+Tab, X", "next tank or warehouse, next target"),
        ("Arrows, Q, E", "move, turn the turret"),
        ("F, U, Space", "fire, undo, end the turn"),
        ("W, A, S, D, Enter", "point at a square, click it"),
        ("Page keys, wheel", "scroll"),
        ("H, R, V", "hint, last turn, full map"),
        ("C, N", "count tanks, read on"),
        ("M, Esc", "more; let go, then main menu"),
    )

    def __init__(
        self, desk: DeskServices, game: Battle, source: Source[Battle] | None = None
    ) -> None:
        super().__init__(display := BattleDisplay(desk, game), source)
        self.view, self.aids = display.view, display.aids
        display.messages.message = self.message
        self._turn_end, orders = TurnEnd(self, display), Orders(self, self.view, self.aids)
        self._orders = orders
        end, undo = self._turn_end.click_die, self._turn_end.undo
        display.commands |= orders.commands()
        display.commands |= {"end turn": end, "undo": undo, "more": self.more, "leave": self.back}
        display.commands |= {"last turn": self.see_last_turn, "full map": self.see_full_map}
        self.keys |= orders.keys()
        self.keys |= {"u": undo, "space": end, "m": self.more, "n": display.messages.turn_page}
        self.keys |= {"r": self.see_last_turn, "v": self.see_full_map}

    @property
    def focusable(self) -> list[Widget]:
        """The arrows and Tab command tanks here, so there is no focus mark."""
        return []

    def status(self) -> str:
        """What the message box says while the player asks it nothing."""
        return ""

    def message(self) -> Message:
        return Message(SPENT) if self._turn_end.unconfirmed else self.display.message(self.status())

    def menu_entries(self) -> list[MenuEntry]:
        """The More menu. Each entry's key also works while the menu is closed."""
        entries = [MenuEntry("t", "Draw or resign", self.propose_truce, "End this war early")]
        if self.loop.seats == {Seat.PERSON, Seat.COMPUTER}:
            entries.append(MenuEntry("b", "Take back", self.take_back, "Play your last turn again"))
        if (edit := self.display.edit_position) and may_review(self.game):
            entries.append(MenuEntry("k", "Edit", edit, "Make a scenario of this position"))
        return entries + option_entries(self.desk)

    def more(self) -> None:
        self.desk.push(MoreMenu(self.desk, self.menu_entries))

    def key(self, name: str) -> None:
        entry = next((entry for entry in self.menu_entries() if entry.key == name), None)
        if entry and name not in self.keys:
            entry.action()
        elif not (name == "escape" and self.seat is Seat.PERSON and self._orders.let_go()):
            super().key(name)

    def hurry(self) -> None:
        self._orders.hurried = self.script is not None
        super().hurry()
        self._update_aids()

    def _update_aids(self) -> None:
        self.display.fit_controls()
        own_turn = self.display.shown_seat is Seat.PERSON
        self.aids.update(own_turn, at_rest=[self] == self.desk.stack[-1:] and not self.script)

    def propose_truce(self) -> None:
        truce.propose(self)

    def _check_aids(self) -> None:
        if not self.desk.settings.aided:
            raise Refused("That is one of the aids, which are off. F4 brings them back.")

    def see_last_turn(self) -> None:
        self._check_aids()
        log = self.view.log
        turn = log.last_turn_of(ENEMY[self.shown.to_move])
        if turn is None:
            raise Refused("The other side has not played yet.")
        end = self.shown_length if turn is log.turns[-1] else log.turns[-1].start
        self.desk.push(Excerpt(self.new_display(), turn.start, end))

    def see_full_map(self) -> None:
        self._check_aids()
        self.desk.push(FullMap(self.desk, self.view, self.aids))

    def take_back(self) -> None:
        if self._turn_end.unconfirmed:
            self._turn_end.undo()
        elif self.game.taken_back:
            self._take_back()
        else:
            text = "Play your last turn over again?\nThe game will be marked as taken back."
            ask(self.desk, "Take back", text, {"Take it back": self._take_back, "Fight on": None})

    def _take_back(self) -> None:
        self.go_back_a_turn()
        self.desk.say("Taken back. The same dice will come again.")
        self.script_ended()

    def check_own_turn(self) -> None:
        super().check_own_turn()
        if self._turn_end.unconfirmed:
            raise Refused(SPENT)

    def play(self, action: Action) -> None:
        if not self._turn_end.holds_back(action):
            super().play(action)

    def back(self) -> None:
        leave = self.desk.back_to_root
        unnamed = partial(self.before_leaving, self._leave_unnamed)
        self.ask_name({"Keep playing": None, "Just leave": unnamed}, leave)

    def _leave_unnamed(self) -> None:
        self.desk.back_to_root()
        if self.source.in_history and not self.source.failure:
            self.desk.say("The battle is kept under Load old game.")

    def load(self) -> None:
        # The main menu's list knows of the level chosen for this run.
        self.before_leaving(next(screen for screen in self.desk.stack if screen.root).load)

    def prepare_turn(self) -> bool:
        offered = self.loop.draw_offer() is not None
        if offered:
            truce.offer_from_computer(self)
        return offered

    def show_latest(self) -> None:
        self._turn_end.unconfirmed = None
        super().show_latest()

    def hint(self) -> None:
        self._check_aids()
        super().hint()

    def show_hint(self, actions: list[Action]) -> None:
        def show(hint: Hint) -> None:
            if not self._turn_end.unconfirmed and self.desk.settings.aided:
                self.desk.say("")
                self.display.animator.hint(hint)

        self.think("reason", self.advise(self.game.copy(), actions), show)

    def as_debriefed(self, game: Battle) -> tuple[Battle, Analyst]:
        """The game that its debrief would go over, and who would judge it."""
        return game, self.display.analyst()

    def advise(self, game: Battle, actions: list[Action]) -> Work[Hint]:
        """The hint that is made of the computer's plan."""
        position = game.position
        dice = self.aids.dice[ENEMY[position.to_move]]
        actions = yield from Hint(position, actions).safest(dice, self.aids.spared)
        hint = Hint(position, (yield from without_blunders(*self.as_debriefed(game), actions)))
        hint.reason = yield from hint.explain(dice)
        return hint

    def show_ending(self) -> None:
        self.desk.replace(Ending(self))

    def paint(self, frame: Framebuffer) -> None:
        self._update_aids()
        super().paint(frame)

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        self.display.paint_water(frame)

    def open(self) -> None:
        """Show the game as it stands, straight above the main menu."""
        self.show_latest()
        self.desk.sound.stop_music()
        self.desk.back_to_root(self)
