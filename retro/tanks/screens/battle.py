"""The battle screen, which joins the view, the panel and the aids to the turn loop."""

from functools import partial

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.analyst import Analyst
from retro.play.game_screen import GameScreen
from retro.play.replay_screen import Excerpt
from retro.play.turn_loop import Seat
from retro.tanks.game import Battle
from retro.tanks.land import ENEMY, RULER
from retro.tanks.rules import Action, Event, Position
from retro.tanks.screens import panel, truce, words
from retro.tanks.screens.aids import Aids
from retro.tanks.screens.animator import BattleAnimator
from retro.tanks.screens.base import MAP_LOOK
from retro.tanks.screens.camera import steady_views
from retro.tanks.screens.ending import Ending
from retro.tanks.screens.field import MAP
from retro.tanks.screens.full_map import FullMap
from retro.tanks.screens.hint import Hint
from retro.tanks.screens.lists import SavedBattles
from retro.tanks.screens.messages import Messages, Paragraph
from retro.tanks.screens.more_menu import MenuEntry, MoreMenu, option_entries
from retro.tanks.screens.orders import Orders
from retro.tanks.screens.register import Stamp
from retro.tanks.screens.report import battle_report, dangers_report
from retro.tanks.screens.turn_end import SPENT, TurnEnd
from retro.tanks.screens.view import BattleView
from retro.tanks.screens.water import MovingWater
from retro.ui.dialogs import ask
from retro.ui.screen import DeskServices, Script
from retro.ui.widgets import Button, Widget


class BattleScreen(GameScreen[Battle]):
    """The battlefield at the left, and its controls at the right."""

    look = MAP_LOOK
    replay_area = Rect(482, 347, 156, 131)
    dialog_area = MAP
    key_help = (
        ("Tab, Shift+Tab, X", "next tank or warehouse, next enemy"),
        ("Arrows, Q, E", "move, turn the turret"),
        ("F, U, Space", "fire, undo, end the turn"),
        ("W, A, S, D, Enter", "point at a square, click it"),
        ("Page keys, wheel", "scroll"),
        ("H, R, V", "hint, last turn, full map"),
        ("C, N", "count tanks, read on"),
        ("M, Esc", "more, main menu"),
    )
    way_out = "Main Menu", "Save the game and leave"
    """The last button's label and tip."""

    def __init__(self, desk: DeskServices, game: Battle) -> None:
        super().__init__(desk, game)
        self.view = view = BattleView(game.position)
        self.aids = Aids(desk, view, game.dice)
        view.paint_aids = self.aids.paint
        self.messages = Messages(self._paragraphs, lambda: not desk.settings.registered)
        self._animator, self._water = BattleAnimator(desk, view), MovingWater(desk)
        self._turn_end = TurnEnd(self, view, self._animator)
        orders, small = Orders(self, view), panel.SmallButton
        end, undo = self._turn_end.click_die, self._turn_end.undo
        self._aid_widgets = [
            small(panel.HINT, "Hint", self.hint, "Ask what a good general would do"),
            small(panel.LAST_TURN, "Last turn", self.see_last_turn, "See the last turn again"),
            small(panel.FULL_MAP, "Full map", self.see_full_map, "See all 60 rows at once"),
            Widget(panel.ARMIES, "armies", tip=lambda: words.armies_words(view.settled)),
        ]
        self.widgets += [
            *orders.widgets(),
            panel.Overview(view, lambda: self.tiles),
            Widget(panel.END_TURN, "die", end, "The points left. Click to end your turn."),
            Widget(panel.SCOPE, "scope", tip="What the highlighted tank would hit"),
            Button(panel.UNDO, "Undo", undo, "Back to the start of this turn, with the same roll"),
            small(panel.MORE, "More", self.more, "Truce, take back and options"),
            Stamp(desk, (560, 425)),
            self.messages,
            Button(Rect(486, 451, 148, 24), self.way_out[0], self.back, self.way_out[1]),
        ]
        self._fit_aids()
        self.keys |= orders.keys()
        self.keys |= {"u": undo, "space": end, "m": self.more, "n": self.messages.turn_page}
        self.keys |= {"r": self.see_last_turn, "v": self.see_full_map}

    @property
    def shown(self) -> Position:
        return self.view.position

    @property
    def caption(self) -> str:
        return Battle.title

    @property
    def note_area(self) -> Rect:
        return self.messages.note_area(self.desk.note)

    @property
    def focusable(self) -> list[Widget]:
        """The arrows and Tab command tanks here, so there is no focus mark."""
        return []

    @property
    def _shown_player(self) -> Seat | None:
        """None while this screen only draws a replay."""
        return self.shown_seat if self in self.desk.stack else None

    def status(self) -> str:
        """Text that stands in the message box for as long as it is returned."""
        return ""

    def _paragraphs(self) -> list[Paragraph]:
        status = self.status(), Ink.WHITE
        if self._turn_end.unconfirmed:
            return [(SPENT, Ink.YELLOW), dangers_report(self.aids), status]
        return battle_report(self.view, self.aids, self._shown_player, status)

    def menu_entries(self) -> list[MenuEntry]:
        """The More menu. Each entry's key also works while the menu is closed."""
        entries = [MenuEntry("t", "Truce", self.propose_truce, "Offer a draw, or resign")]
        if self.loop.seats == {Seat.PERSON, Seat.COMPUTER}:
            entries.append(MenuEntry("b", "Take back", self.take_back, "Play your last turn again"))
        return entries + option_entries(self.desk)

    def more(self) -> None:
        self.desk.push(MoreMenu(self.desk, self.menu_entries))

    def key(self, name: str) -> None:
        entry = next((entry for entry in self.menu_entries() if entry.key == name), None)
        if entry and name not in self.keys:
            entry.action()
        else:
            super().key(name)

    def propose_truce(self) -> None:
        truce.propose(self)

    def _check_aids(self) -> None:
        if not self.desk.settings.aids:
            raise Refused("That is one of the aids, which are off. F4 brings them back.")

    def see_last_turn(self) -> None:
        self._check_aids()
        log = self.view.log
        turn = log.last_turn_of(ENEMY[self.shown.to_move])
        if turn is None:
            raise Refused("The other side has not played yet.")
        end = self.game.length if turn is log.turns[-1] else log.turns[-1].start
        self.desk.push(Excerpt(BattleScreen(self.desk, self.game), turn.start, end))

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
        self.cut_script()
        self.loop.take_back()
        self.show_latest()
        self.desk.say("Taken back. The same dice will come again.")
        self.script_ended()

    def steady_views(self) -> list[int]:
        return steady_views(self.game)

    def scroll_to(self, view: int) -> None:
        self.view.top = view

    def wheel(self, down: int) -> None:
        self.view.scroll(2 * down)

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
        self.ask_name({"Keep playing": None, "Don't save": unnamed}, leave)

    def _leave_unnamed(self) -> None:
        self.desk.back_to_root()
        if self.autosave.keeper.path and not self.autosave.failure:
            self.desk.say("The battle is kept under Load old game.")

    def load(self) -> None:
        # The main menu's list knows of setups too, and of the level chosen for this run.
        menu = next((screen for screen in self.desk.stack if screen.root), None)
        self.before_leaving(menu.load if menu else partial(load_battle, self.desk))

    def prepare_turn(self) -> bool:
        offered = self.loop.draw_offer() is not None
        if offered:
            truce.offer_from_computer(self)
        return offered

    def show(self, action: Action, after: Position, events: list[Event]) -> Script:
        own = self._shown_player is Seat.PERSON
        if own and after.turn_start and self.desk.settings.aids:
            self.aids.threats_in(after)  # to be ready when the animation ends
        alone = own and self.loop.seats != {Seat.PERSON}
        banner = "YOUR TURN" if alone else f"THE {RULER[self.shown.to_move].upper()}'S TURN"
        return self._animator.action(action, after, events, not own, banner)

    def jump_to(self, length: int) -> None:
        self.view.log.go_to(self.game, length)
        super().jump_to(length)

    def jump(self, position: Position, last_action: Action | None) -> None:
        self._turn_end.unconfirmed = None
        if last_action is None:
            self.view.log.go_to(self.game, 0)
        self._animator.jump(position, last_action)

    def hint(self) -> None:
        self._check_aids()
        super().hint()

    def show_hint(self, actions: list[Action]) -> None:
        position, revision = self.game.position, self.loop.revision

        def show(reason: str) -> None:
            current = revision == self.loop.revision and not self._turn_end.unconfirmed
            if current and self.desk.settings.aids:
                self.desk.say("")
                self._animator.hint(position, actions, reason)

        self.desk.scheduler.in_background(partial(self.explain, position, actions), show)

    def explain(self, position: Position, actions: list[Action]) -> str:
        """A hint's reason. It runs on another thread."""
        return Hint(position, actions).explain(self.game.dice[ENEMY[position.to_move]])

    def show_plan(self, actions: list[Action]) -> None:
        self._animator.hint(self.shown, actions)

    def analyst(self) -> Analyst:
        # Its tables would delay the first frame.
        from retro.tanks.screens.analyst import BattleAnalyst

        return BattleAnalyst(self.game.dice)

    def show_ending(self) -> None:
        self.desk.replace(Ending(self))

    def _fit_aids(self) -> None:
        """Follow the setting, which a key can change on any screen."""
        view, on = self.view, self.desk.settings.aids
        if on != view.aided:
            view.aided, view.hint = on, None
            others = [widget for widget in self.widgets if widget not in self._aid_widgets]
            self.widgets = others + self._aid_widgets * on

    def paint(self, frame: Framebuffer) -> None:
        self._fit_aids()
        self.aids.update(self._shown_player is Seat.PERSON, on_top=self is self.desk.top)
        tiles = self.tiles
        self.view.paint(frame, tiles, self.view.aided)
        if (buttons := panel.plain_buttons(self.widgets)) != self.painted_at_rest:
            self.painted_at_rest = buttons
        panel.paint_panel(frame, self.view, tiles, self.game.players, self.painted_at_rest)

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        if self.view.sees_water:
            self._water.paint(frame)

    def open(self) -> None:
        """Show the game as it stands, straight above the main menu."""
        self.show_latest()
        self.desk.sound.stop_music()
        self.desk.back_to_root(self)


def fight(desk: DeskServices, game: Battle) -> None:
    BattleScreen(desk, game).open()


def load_battle(desk: DeskServices) -> None:
    desk.push(SavedBattles(desk, partial(fight, desk)))
