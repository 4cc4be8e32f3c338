"""Showing the screen for where a game with a friend stands, from any point in it."""

from collections.abc import Callable
from functools import partial

from retro.bluered.screens.main_window import BoardWindow
from retro.bluered.screens.new_game import new_game
from retro.friends.friend_game import FriendGame
from retro.friends.screens import words
from retro.friends.screens.battle import FriendBattle, FriendSetup
from retro.friends.screens.board import FriendBoard
from retro.friends.screens.hub import Hub, JoinWindow
from retro.friends.screens.open_game import OpenGame
from retro.friends.screens.sheet import look_of
from retro.friends.screens.terms_window import TermsWindow
from retro.friends.screens.windows import CallWindow, ChatWindow, GameWindow, LetterWindow
from retro.friends.session import Session
from retro.friends.store import AlreadyRead, Store
from retro.play.chance import fresh_seed
from retro.play.game import HUMAN
from retro.tanks.screens.menus import MainMenu
from retro.ui.dialogs import tell
from retro.ui.dos import DOS
from retro.ui.screen import DeskServices, Screen, leave_screens


class GameOpener:
    """Puts a game with a friend on the desk, in place of whatever is being played."""

    def __init__(
        self, desk: DeskServices, opened: Callable[[Session], object] = lambda session: None
    ) -> None:
        self._desk, self._opened = desk, opened

    def game(self, store: Store, friend: FriendGame) -> None:
        leave_screens(self._desk.stack, partial(self._start, store, friend, friend.terms.word))

    def code(self, word: str, code: str) -> None:
        leave_screens(
            self._desk.stack, partial(self._start, Store(self._desk.home), None, word, code)
        )

    def letter(self, text: str, playing: FriendGame | None = None) -> None:
        """An old letter opens its game too, unless that is the one being played."""
        store = Store(self._desk.home)
        try:
            self.game(store, store.take_letter(text))
        except AlreadyRead as error:
            if not playing or playing.state.game_id != error.friend.state.game_id:
                self.game(store, error.friend)
            raise

    def _start(self, store: Store, friend: FriendGame | None, word: str, code: str = "") -> None:
        flow = Flow(self._desk, store, friend, word, self)
        if friend is None or not (friend.state.by_mail or friend.state.link_key):
            flow.call(code)
        self._opened(flow.session)
        flow.session.commit()


def enter_game(desk: DeskServices, word: str, screen: Screen) -> None:
    """Show a screen straight above a game's first screen, which is opened if need be."""
    root = next((screen for screen in reversed(desk.stack) if screen.root), None)
    open_game = desk.quit_game if root else desk.push
    if screen.root:
        open_game(screen)
    elif root and root.look.mode == look_of(word).mode and not isinstance(root, FriendBoard):
        desk.sound.stop_music()
        desk.back_to_root(screen)
    elif look_of(word) is DOS:
        open_game(MainMenu(desk, fresh_seed(), HUMAN), screen)
    else:
        open_game(BoardWindow(desk, new_game(desk, fresh_seed())), screen)


class Flow(OpenGame):
    """Follows a session, and changes the screen when its game enters another phase."""

    def __init__(
        self,
        desk: DeskServices,
        store: Store,
        friend: FriendGame | None,
        word: str,
        opener: GameOpener,
    ) -> None:
        super().__init__(desk, store, friend)
        self._word, self._opener = word, opener
        self._phase: object = None
        self._save_failure = ""
        self.session.listeners.append(self._changed)

    def paste_letter(self) -> None:
        self._opener.letter(self.desk.clipboard.paste(), self.session.friend)

    def rematch(self) -> None:
        friend = self.friend
        if friend.state.by_mail:
            self._opener.game(Store(self.desk.home), FriendGame.host(friend.terms.swapped(), True))
        else:
            self.do(friend.ask_rematch)

    def _changed(self) -> None:
        desk, session, friend = self.desk, self.session, self.session.friend
        if self.screen and self.screen not in desk.stack:
            self.hang_up()
            return
        if friend:
            self._word = friend.terms.word
            self._hear_chat(friend)
        if session.save_failure and not self._save_failure:
            desk.warn(f"Not saved. {session.save_failure}")
        self._save_failure = session.save_failure
        if friend and friend.state.declined:
            self._end_call("Your friend has declined the terms." * friend.state.hosting)
        elif (session.failed or session.refusal) and not (friend and friend.state.accepted):
            self._end_call(session.refusal or session.trouble)
        elif self._phase != (friend, make := self._screen_due()):
            self._phase, self.catch_up = (friend, make), lambda: None
            self.is_behind = lambda: False
            self._show(make())
        else:
            self.catch_up()

    def _hear_chat(self, friend: FriendGame) -> None:
        if friend.unread:
            self.news = " ".join(words.chat_line(*line) for line in friend.unread[-3:])
            friend.unread = []
            self.desk.sound.effect("CLICK")

    def _end_call(self, reason: str) -> None:
        """Back to where the call was made, with the code as it was typed."""
        self.hang_up()
        self._leave()
        if self.session.friend is None:
            dial = partial(self._opener.code, self._word)
            self.desk.push(JoinWindow(self.desk, look_of(self._word), dial, self.session.code))
        if reason:
            tell(self.desk, "No carrier", reason)

    def _leave(self) -> None:
        enter_game(self.desk, self._word, Hub(self.desk, self._word, self._opener))

    def _show(self, screen: Screen) -> None:
        top = self.desk.top if self.desk.stack else None  # a command begins with no screen
        chatting = isinstance(top, ChatWindow) and (self.unsent_chat or self.friend.chat)
        self.screen, screen.leaving = screen, self.before_leaving
        enter_game(self.desk, self._word, screen)
        if chatting and not isinstance(screen, GameWindow):  # or the next letters would be orders
            self.desk.push(ChatWindow(self, look_of(self._word), None))

    def _screen_due(self) -> Callable[[], Screen]:
        friend = self.session.friend
        if friend is None:
            return self._call
        state = friend.state
        if state.begun:
            return self._play
        if not (state.accepted or state.hosting):
            return self._terms
        if friend.must_set_up:
            return self._setup
        if state.by_mail:
            return self._letter
        return self._wait if state.accepted else self._call

    def _call(self) -> Screen:
        return CallWindow(self, look_of(self._word), self._leave)

    def _terms(self) -> Screen:
        friend = self.friend
        buttons = {
            "Accept": partial(self.do, friend.accept),
            "Decline": partial(self.do, friend.decline),
        }
        window = TermsWindow(self.desk, friend.terms, False, "", buttons)

        def retitle() -> None:
            link = words.link_words(self.session)
            window.title = f"Your friend invites you to {friend.terms.title} ({link})"

        retitle()
        self.catch_up = retitle
        return window

    def _setup(self) -> Screen:
        if not self.friend.state.by_mail:
            self.desk.scheduler.post(partial(self.desk.say, "You both set up now, in secret."))
        return FriendSetup(self, self._leave)

    def _letter(self) -> Screen:
        return LetterWindow(self, look_of(self._word), self._leave)

    def _wait(self) -> Screen:
        return ChatWindow(self, look_of(self._word), self._leave)

    def _play(self) -> Screen:
        return FriendBattle(self) if self.friend.terms.has_setup else FriendBoard(self)
