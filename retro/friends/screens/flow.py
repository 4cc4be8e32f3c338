"""Showing the screen for where a game with a friend stands, from any point in it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import dropwhile

from retro.catalogue import BLUE_VS_RED, TANK_REGIME
from retro.friends import words
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.screens.battle import FriendBattle, FriendSetup
from retro.friends.screens.board import FriendBoard
from retro.friends.screens.hub import Hub, JoinWindow
from retro.friends.screens.open_game import OpenGame
from retro.friends.screens.sheet import look_of
from retro.friends.screens.terms_window import TERMS_WINDOWS
from retro.friends.screens.windows import CallWindow, ChatWindow, GameWindow, LetterWindow
from retro.friends.session import Session
from retro.friends.store import AlreadyRead, Store
from retro.friends.transport.letter import LAST_LINE, CutShort
from retro.friends.transport.trouble import NO_FRIEND
from retro.games import DESCRIPTIONS
from retro.ui.dialogs import Question, tell
from retro.ui.screen import DeskServices, Screen, leave_screens

_SAVE_AGAIN_SECONDS = 1.0
_PLAY_SCREENS: Mapping[str, Callable[[OpenGame], Screen]] = {
    TANK_REGIME.word: FriendBattle,
    BLUE_VS_RED.word: FriendBoard,
}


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
        """An old letter opens its game too, unless that is on the screen just as it stands."""
        store = Store(self._desk.home)
        try:
            self.game(store, store.take_letter(text))
        except CutShort:
            ask_for_rest(self._desk, text, partial(self.letter, playing=playing))
        except AlreadyRead as error:
            kept, shown = error.friend.state, playing.state if playing else None
            if not shown or (shown.game_id, shown.revision) != (kept.game_id, kept.revision):
                self.game(store, error.friend)
            raise

    def _start(self, store: Store, friend: FriendGame | None, word: str, code: str = "") -> None:
        flow = Flow(self._desk, store, friend, word, self)
        if friend is None or not (friend.state.by_mail or friend.state.link_key):
            flow.call(code)
        self._opened(flow.session)
        flow.session.commit()


def ask_for_rest(desk: DeskServices, start: str, take: Callable[[str], object]) -> None:
    """A chat program cuts a long letter into several messages."""

    def paste() -> None:
        desk.host.paste(lambda rest: take(f"{start}\n{rest}"))

    text = f"The letter stops before {LAST_LINE}. Copy your friend's next message, and paste it."
    question = Question(desk, "Part of a letter", text, {"Paste the rest": paste, "Cancel": None})
    question.keys["ctrl+v"] = partial(question.answer, paste)
    desk.push(question)


def _enter_game(desk: DeskServices, word: str, screen: Screen) -> None:
    """Show a screen straight above a game's first screen, which is opened if need be."""
    if screen.root:
        desk.change_game(screen)
        return
    DESCRIPTIONS[word].ensure_first_screen(desk)
    desk.sound.stop_music()
    desk.back_to_root(screen)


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
        self._shown = {"", NO_FRIEND}  # the line over the game says that
        self._phase: object = None
        self._save_failure = ""
        self.session.listeners += self._changed, self._show_link_news

    def paste_letter(self) -> None:
        self.desk.host.paste(lambda text: self._opener.letter(text, self.session.friend))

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
        self._watch_saving()
        if friend and friend.state.declined:
            self._end_call("Your friend has declined the terms." if friend.state.hosting else "")
        elif (session.failed or session.refusal) and not (friend and friend.state.accepted):
            self._end_call(session.refusal or session.trouble)
        elif self._phase != (friend, make := self._screen_due()):
            self._phase, self.catch_up = (friend, make), lambda: None
            self._show(make())
        else:
            self.catch_up()

    def _watch_saving(self) -> None:
        """A failure is told once, and the save is tried again until the disk allows it."""
        desk, failure = self.desk, self.session.save_failure
        if failure and not self._save_failure:
            desk.warn(f"Not saved. {failure}")
        elif self._save_failure and not failure:
            desk.say("The game is saved now.")
        self._save_failure = failure
        if failure and not self.session.overtaken:
            desk.scheduler.after("save again", _SAVE_AGAIN_SECONDS, self._save_again)

    def _save_again(self) -> None:
        if self.screen in self.desk.stack:
            self.session.commit()

    def _hear_chat(self, friend: FriendGame) -> None:
        if friend.unread:
            self.news = " ".join(words.chat_line(*line) for line in friend.unread[-3:])
            friend.unread = []
            self.desk.sound.effect("CLICK")

    def _show_link_news(self) -> None:
        """Each thing once, where no window has it. A guest is past the call's in a second."""
        desk, session = self.desk, self.session
        if session.friend is None or session.save_failure or self.screen not in desk.stack:
            return
        for text in (session.notice, session.trouble):
            if text not in self._shown and not isinstance(desk.top, CallWindow | ChatWindow):
                desk.say(text, lasting=session.failed)
            self._shown.add(text)

    def _end_call(self, reason: str) -> None:
        """Back to where the call was made, with the code as it was typed."""
        self.hang_up()
        with self._beneath_editors():
            self._leave()
            if self.session.friend is None:
                dial = partial(self._opener.code, self._word)
                self.desk.push(JoinWindow(self.desk, look_of(self._word), dial, self.session.code))
            if reason:
                tell(self.desk, "No carrier", reason)

    @contextmanager
    def _beneath_editors(self) -> Iterator[list[Screen]]:
        """What the friend or the network brings about must close no editor."""
        above = dropwhile(lambda each: each is not self.screen, self.desk.stack)
        editors = list(dropwhile(lambda each: not each.is_editor, above))
        for _ in editors:
            self.desk.pop()
        yield editors
        self.desk.push(*editors)

    def _leave(self) -> None:
        _enter_game(self.desk, self._word, Hub(self.desk, self._word, self._opener))

    def _show(self, screen: Screen) -> None:
        top = self.desk.top if self.desk.stack else None  # a command begins with no screen
        chatting = isinstance(top, ChatWindow) and (self.unsent_chat or self.friend.chat)
        with self._beneath_editors() as editors:
            self.screen, screen.leaving = screen, self.before_leaving
            _enter_game(self.desk, self._word, screen)
        if editors:
            self.desk.say("A new game with your friend waits for you, once you quit the editor.")
        elif chatting and not isinstance(screen, GameWindow):  # or the next letters would be orders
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
        window = TERMS_WINDOWS[self._word](self.desk, friend.terms, False, buttons)

        def retitle() -> None:
            link = words.link_words(self.session)
            window.title = f"Your friend invites you to {friend.terms.listing.title} ({link})"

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
        return _PLAY_SCREENS[self._word](self)
