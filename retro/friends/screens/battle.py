"""Tank Regime against a friend: the setup, the battle and its ending."""

from collections.abc import Callable
from functools import partial

from retro.friends.screens.link_button import LinkButton, open_talk
from retro.friends.screens.open_game import OpenGame
from retro.friends.screens.remote_play import RemotePlay
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.turn_loop import Seat
from retro.tanks.computer_setup import computer_setup
from retro.tanks.game import Battle
from retro.tanks.rules import Action, Event, Position
from retro.tanks.rules.setup import Setup
from retro.tanks.screens.battle import panel
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.battle.ending import Ending
from retro.tanks.screens.battle.messages import Message
from retro.tanks.screens.field.drawing import MAP
from retro.tanks.screens.setup.map_setup import MapSetup
from retro.tanks.terms import check_finished
from retro.ui.dialogs.menu import MenuEntry
from retro.ui.looks.dos import DOS
from retro.ui.screen import Script
from retro.ui.widgets import Button

_NEWS = Rect(0, 350, 640, 34)


class FriendSetup(MapSetup):
    """Map Setup, while the friend does the same."""

    def __init__(self, game: OpenGame, leave: Callable[[], object]) -> None:
        friend = game.friend
        adviser = partial(computer_setup, level="hard", seed=friend.seed)
        cancel = partial(game.before_leaving, leave)
        super().__init__(game.desk, friend.setup, adviser, self._keep, cancel)
        self._game = game
        self.changed, self.check = partial(self._keep, done=False), check_finished
        self.widgets.remove(self.cancel_button)
        self.widgets += [
            Button(Rect(486, 416, 66, 26), "Leave", self.back, "The game waits in the list"),
            LinkButton(Rect(554, 416, 80, 26), game),
        ]
        self.keys["y"] = partial(open_talk, game)
        game.catch_up = self._tell_news

    def _keep(self, setup: Setup, done: bool = True) -> None:
        self._game.do(partial(self._game.friend.set_up, setup, done))

    def _tell_news(self) -> None:
        if self._game.news and self is self.desk.top:
            self.desk.say(self._game.news)
            self._game.news = ""

    def resume(self) -> None:
        super().resume()
        self._game.dial()
        self._tell_news()

    def save(self) -> None:
        self._game.refuse_saving()


class FriendBattle(BattleScreen):
    """The battle, with the chat in the place of the hint."""

    def __init__(self, game: OpenGame) -> None:
        self.open_game, self._remote = game, RemotePlay[Battle](game)
        super().__init__(game.desk, self._remote.loop.game, self._remote)
        self._remote.attach(self)
        del self.display.aid_controls["Hint"]
        self.display.controls["link"] = LinkButton(panel.HINT, game)
        self.display.fit_controls()

    def status(self) -> str:
        return f"{self.open_game.whose_move}\n{self.open_game.news}".strip()

    def message(self) -> Message:
        """A friend's words give way only to a preview."""
        unread = self.open_game.news and not self.aids.preview_at(self.aids.pointed)
        return Message(self.status()) if unread else super().message()

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        self._remote.paint_absence(frame, MAP._replace(height=26))

    def menu_entries(self) -> list[MenuEntry]:
        talk = partial(open_talk, self.open_game)
        by_mail = self.open_game.friend.state.by_mail
        first = MenuEntry("y", "Letter" if by_mail else "Chat", talk, "To your friend")
        return [first, *super().menu_entries()]

    def show(self, action: Action, after: Position, events: list[Event]) -> Script:
        """A live move shows at once. Only a turn that arrives whole needs pauses to follow."""
        live = self.open_game.session.up and len(self.source.unseen) < 4
        if live and self.display.shown_seat is Seat.REMOTE:
            return self.display.animator.action(action, after, events, False, "YOUR FRIEND'S TURN")
        return super().show(action, after, events)

    def propose_truce(self) -> None:
        self.open_game.propose_truce()

    def back(self) -> None:
        leave = partial(self.before_leaving, self.desk.back_to_root)
        if self.open_game.friend.state.by_mail:
            leave()
        else:
            text = "The game waits in Load old game, and will need no new code."
            self.open_game.ask("Hang up?", text, {"Hang up": leave}, "Keep playing")

    def show_ending(self) -> None:
        self.open_game.screen = FriendEnding(self)
        self.desk.replace(self.open_game.screen)


class FriendEnding(Ending):
    """The ending, with the link still up for a last word or a rematch."""

    def __init__(self, battle: FriendBattle) -> None:
        self._game = game = battle.open_game
        super().__init__(battle)
        game.catch_up = lambda: None
        self.widgets.append(LinkButton(Rect(550, _NEWS.y + 5, 80, 24), game))
        self.keys["y"] = partial(open_talk, game)

    def buttons(self) -> dict[str, tuple[Callable[[], object], str]]:
        return {**super().buttons(), "Rematch": (self._game.rematch, "With the sides swapped")}

    def resume(self) -> None:
        super().resume()
        self._game.dial()

    def click_beside_widgets(self) -> None:
        """A stray click must not hang up."""

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        DOS.panel(frame, _NEWS)
        text = DOS.font.shortened(self._game.news or self._game.standing, 520)
        frame.text(DOS.font, (18, _NEWS.y + 10), text, Ink.AMBER, shadow=Ink.BLACK)
