"""A game with a friend while it is on the screen, and what the player can do with it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from retro.errors import Refused
from retro.friends import words
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.session import Session
from retro.friends.store import Store
from retro.friends.transport.call import servers_for
from retro.friends.transport.letter import LINKED_NAME
from retro.ui.dialogs import Answers, ask
from retro.ui.screen import DeskServices, Screen


class OpenGame(ABC):
    """What every screen of one game shares. `Flow` chooses which of them is shown."""

    def __init__(self, desk: DeskServices, store: Store, friend: FriendGame | None) -> None:
        self.desk = desk
        self.session = Session(store, friend, desk.scheduler.post)
        self.screen: Screen | None = None
        """While it is on the desk's stack, the game is open."""
        self.catch_up: Callable[[], object] = lambda: None
        """Has that screen show what has come."""
        self.news = ""
        """The latest chat, until the chat is opened or the player's turn ends."""
        self.unsent_chat = ""
        self._announced: object = None

    @property
    def friend(self) -> FriendGame:
        assert self.session.friend
        return self.session.friend

    @property
    def move_unshown(self) -> bool:
        """Whether the friend has ended a turn that the player has not seen to its end."""
        return self.friend.my_turn and bool(self.friend.unseen)

    @property
    def whose_move(self) -> str:
        if self.session.save_failure:
            return words.UNSAVED
        move = "friend has moved" if self.move_unshown else words.whose_move(self.friend)
        return f"{move.capitalize()}."

    @property
    def standing(self) -> str:
        """Who is awaited, and whether the link is up."""
        return f"{self.whose_move} {words.link_words(self.session).capitalize()}."

    @abstractmethod
    def paste_letter(self) -> None: ...

    @abstractmethod
    def rematch(self) -> None: ...

    def do(self, change: Callable[[], object]) -> None:
        change()
        self.session.commit()
        self.dial()

    def dial(self) -> None:
        """Bring a live game's link back, unless it is over with nothing left to say."""
        session, friend = self.session, self.session.friend
        if friend is None or not friend.state.link_key or friend.state.by_mail:
            return
        if session.live or friend.state.declined or not self.desk.host.live_games:
            return
        if (friend.state.outbox or not friend.result) and not session.store.overtaken(friend):
            self.call()

    def call(self, code: str = "") -> None:
        self.session.dial(servers_for(self.desk.settings), code)
        self.desk.sound.effect("MODEM")

    def hang_up(self) -> None:
        session, friend = self.session, self.session.friend
        session.hang_up()
        self.desk.sound.forget("MODEM")
        if friend and session.paired:  # one from an earlier call may have been accepted since
            session.store.withdraw(friend)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        def go() -> None:
            self.hang_up()
            leave()

        if self.session.save_failure:
            self.session.commit()
        if self.session.save_failure and not self.session.overtaken:
            text = "What could not be saved has not been sent, and is lost if you leave.\n\n"
            self.ask("Not saved", text + self.session.save_failure, {"Leave anyway": go}, "Stay")
        else:
            go()

    def ask(self, title: str, text: str, answers: Answers, safe: str) -> None:
        """A question whose marked answer changes nothing, since it may come amid other keys."""
        ask(self.desk, title, text, {**answers, safe: answers.get(safe)}, focus_last=True)

    def announce_turn(self) -> None:
        friend = self.friend
        if friend.my_turn and self._announced != (friend, friend.turn):
            self._announced = friend, friend.turn
            self.desk.sound.effect("YOURTURN")

    def set_by_mail(self, by_mail: bool) -> None:
        self.session.hang_up()
        self.friend.state.by_mail = by_mail
        self.do(self.friend.advance)

    def copy_letter(self) -> None:
        self.desk.host.copy(self.session.store.letter(self._with_letter()))
        self._posted("Copied. Paste it in an e-mail or a chat to your friend.")

    def copy_link(self) -> None:
        self.session.store.write(friend := self._with_letter())  # nothing unsaved may go out
        self.desk.openers.copy_link(self.desk, LINKED_NAME, friend.packet().pack())
        self._posted(self.desk.note)

    def save_letter(self) -> None:
        path = self.session.store.save_letter(self._with_letter())
        self._posted(f"Saved as {path}")

    def _with_letter(self) -> FriendGame:
        if not self.friend.state.by_mail:
            raise Refused("This game is live. For letters, choose Go on by mail in the chat.")
        if not self.friend.has_letter:
            until = " until you move" if self.friend.my_move else ""
            raise Refused(f"There is no letter to send{until}.")
        return self.friend

    def _posted(self, note: str) -> None:
        self.friend.state.posted = self.friend.state.sent
        self.session.commit()
        self.desk.say(note)

    def propose_truce(self) -> None:
        friend = self.friend
        friend.check_in_play()
        draw = "Accept the draw" if friend.draw_offered else "Offer a draw"
        answers = {
            draw: partial(self.do, friend.offer_draw),
            "Resign": partial(self.do, friend.resign),
        }
        self.ask("Truce", "Do you wish to end the game?", answers, "Fight on")

    def refuse_saving(self) -> None:
        raise Refused("A game with a friend is saved after every move. It waits in the list.")
