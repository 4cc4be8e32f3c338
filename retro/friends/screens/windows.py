"""The windows of an open game: the call, the chat and the letter."""

from collections.abc import Callable
from functools import partial

from retro.errors import Refused
from retro.friends import words
from retro.friends.protocol.friend_game import FRIEND, LONGEST_CHAT, YOU
from retro.friends.screens import art
from retro.friends.screens.open_game import OpenGame
from retro.friends.screens.sheet import Sheet
from retro.friends.transport.letter import game_name, write_letter
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.ui.looks.dos import DOS
from retro.ui.looks.look import Look
from retro.ui.widgets import button_row
from retro.ui.widgets.rows import Line
from retro.ui.widgets.text_box import TextBox


class GameWindow(Sheet):
    """The picture of the two computers, and under it how the game and the link stand.

    With `leave` it is the game's only screen. Without, it lies over the game.
    """

    def __init__(
        self, game: OpenGame, look: Look, title: str, leave: Callable[[], object] | None
    ) -> None:
        super().__init__(game.desk, look, title, over_game=leave is None)
        self.game, self._leave = game, leave
        self.close_word = "Leave" if leave else "Close"
        self.modem_ink = Ink.LIME if look is DOS else Ink.GREEN
        body = self.body
        self.line = Rect(body.x, body.y + art.SIZE[1] + 9, body.width, look.font.height)
        top = self.line.bottom + 7
        self.room = Rect(body.x, top, body.width, body.bottom - top)

    def back(self) -> None:
        if self._leave:
            self.game.before_leaving(self._leave)
        else:
            super().back()

    def resume(self) -> None:
        self.game.dial()

    def save(self) -> None:
        self.game.refuse_saving()

    def headline(self) -> str:
        if self.game.move_unshown:
            return "Your friend has moved. Close this window to watch."
        return self.game.standing

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        session, friend = self.game.session, self.game.session.friend
        by_mail = bool(friend and friend.state.by_mail)
        lit = {"AA": friend and friend.state.hosting, "OH": session.live, "HS CD RD SD": session.up}
        lamps = " ".join(["TR MR", *filter(lit.get, lit)])
        own, theirs = (friend.side, friend.their_side) if friend else ("blue", "")
        scene = art.Scene(own, theirs if session.up or by_mail else "", lamps, by_mail)
        art.paint_scene(frame, self.look, self.body.corner, scene)
        frame.paragraph(self.look.font, self.line, self.headline(), self.look.strong_text, "centre")

    def notice_lines(self) -> list[Line]:
        notice = self.game.session.notice
        return [(notice, self.look.well_text)] if notice else []

    def chat_lines(self) -> list[Line]:
        look = self.look
        inks = {YOU: look.well_text, FRIEND: Ink.AQUA if look is DOS else look.strong_text}
        return [
            (words.chat_line(who, text), inks.get(who, self.modem_ink))
            for who, text in self.game.friend.chat
        ]


class CallWindow(GameWindow):
    """From dialling until the terms are accepted. The host's shows the code."""

    def __init__(self, game: OpenGame, look: Look, leave: Callable[[], object]) -> None:
        self._hosting = game.session.friend is not None
        super().__init__(game, look, "Host a game" if self._hosting else "Join a game", leave)
        self.keys["ctrl+c"] = self._copy
        if not self._hosting:
            self.keys["enter"] = lambda: None  # a second press after the code must not hang up
        copy = {"Copy the code": self._copy} if self._hosting else {}
        self.add_buttons({**copy, "Hang up": self.back})

    def _copy(self) -> None:
        if not self.game.session.code:
            raise Refused("There is no code yet.")
        self.desk.host.copy(self.game.session.code)
        self.desk.say("The code is copied.")

    def headline(self) -> str:
        session = self.game.session
        if session.up:
            return "Connected. Your friend is reading the terms." if self._hosting else "Connected."
        if session.paired:
            return "Your friend has answered, but is not connected yet."
        if self._hosting and session.code:
            return "Read this code to your friend, who clicks Join:"
        return "Calling the server..." if self._hosting else "Calling your friend..."

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        session, look, room = self.game.session, self.look, self.room
        plate = room._replace(height=58)
        look.well(frame, plate)
        scale = next((n for n in (3, 2) if look.font.width(session.code) * n < plate.width - 8), 1)
        at = plate.centre[0], plate.centre[1] - look.font.height * scale // 2 + scale // 2
        ink = Ink.YELLOW if look is DOS else look.strong_text
        frame.text(look.font, at, session.code or "...", ink, "centre", scale=scale)
        if self._hosting:
            said = [("ATS0=1", True), ("OK", bool(session.code)), ("RING", session.paired)]
        else:
            said = [(f"ATDT {session.code}", True)]
        said = [("ATZ", True), ("OK", True), *said, ("CONNECT 14400", session.up)]
        lines: list[Line] = [(line, self.modem_ink) for line, reached in said if reached]
        if self._hosting and session.code and not session.paired:
            lines.append(("Waiting for your friend to join...", look.well_text))
        lines += self.notice_lines()
        lines += [(text, look.bad_text) for text in (session.trouble, session.refusal) if text]
        top = plate.bottom + 10
        self.paint_lines(frame, Rect(room.x, top, room.width, room.bottom - top), lines)


class ChatWindow(GameWindow):
    """What the two have said, and a line to say more."""

    key_help = (("Enter", "send the line, or close"), ("Ctrl+V", "paste"), ("Esc", "close"))

    def __init__(self, game: OpenGame, look: Look, leave: Callable[[], object] | None) -> None:
        super().__init__(game, look, f"Chat: game {game_name(game.friend)}", leave)
        room, height = self.room, look.font.height + 6
        rect = Rect(room.x, room.bottom - height, room.width, height)
        self._say = TextBox(rect, "chat", look, LONGEST_CHAT)
        self._say.set(game.unsent_chat)
        self.widgets.append(self._say)
        buttons: dict[str, Callable[[], object]] = {"Send": self.submit}
        if game.friend.state.begun and not game.friend.result:
            buttons["Truce"] = self._truce
        if not game.friend.state.by_mail:
            buttons["Go on by mail"] = self._by_mail
        self.add_buttons({**buttons, self.close_word: self.back})

    def _truce(self) -> None:
        self.back()
        self.game.propose_truce()

    def _by_mail(self) -> None:
        if not self._leave:
            self.desk.replace(LetterWindow(self.game, self.look, None))
        self.game.set_by_mail(True)

    def submit(self) -> None:
        text, self.game.unsent_chat = self._say.text, ""
        self._say.set("")
        if text.strip():
            self.game.do(partial(self.game.friend.say, text))
        elif not self._leave:
            self.back()

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        session, look = self.game.session, self.look
        self.game.news, self.game.unsent_chat = "", self._say.text
        if self.game.friend.state.by_mail:
            lines: list[Line] = [("What you type goes with your next letter.", self.modem_ink)]
        else:
            lines = [("CONNECT 14400", self.modem_ink)]
        lines += self.notice_lines() + self.chat_lines()
        if not (session.up or self.game.friend.state.by_mail):
            why = session.trouble or "Calling your friend..."
            lines += [("NO CARRIER", look.bad_text), (f"{why} Nothing is lost.", look.bad_text)]
        self.paint_lines(
            frame, self.room._replace(height=self._say.rect.y - self.room.y - 9), lines
        )


class LetterWindow(GameWindow):
    """The letter to send, for as long as it has not been answered."""

    key_help = (("Ctrl+C", "copy your letter"), ("Ctrl+V", "paste your friend's"), ("Esc", "close"))

    def __init__(self, game: OpenGame, look: Look, leave: Callable[[], object] | None) -> None:
        super().__init__(game, look, f"By mail: game {game_name(game.friend)}", leave)
        self.keys |= {"ctrl+c": game.copy_letter, "ctrl+v": game.paste_letter}
        posting = {
            "Copy letter": game.copy_letter,
            "Save letter": game.save_letter,
            "Paste the answer": game.paste_letter,
        }
        self.widgets += button_row(look, self.body.moved(0, 5), posting)
        buttons: dict[str, Callable[[], object]] = {
            "Copy link": game.copy_link,
            "Add a note": self._add_note,
        }
        if game.friend.state.link_key:
            buttons["Go on live"] = self._live
        self.add_buttons({**buttons, self.close_word: self.back})
        self.room = self.room._replace(height=self.room.height - look.button_height - 5)

    @property
    def note_area(self) -> Rect:
        return self.room.inset(-2)

    def save(self) -> None:
        self.game.save_letter()

    def _add_note(self) -> None:
        self.desk.push(ChatWindow(self.game, self.look, None))

    def _live(self) -> None:
        if not self._leave:
            self.desk.pop()
        self.game.set_by_mail(False)

    def headline(self) -> str:
        friend = self.game.friend
        if self.game.session.save_failure:
            return "There is no letter until the game is saved."
        if friend.letter_unsent:
            return "Send this letter to your friend, by any means."
        if friend.has_letter and not friend.result:
            return "Paste your friend's answer, or drop its file here."
        return super().headline()

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        friend, room = self.game.friend, self.room
        if failure := self.game.session.save_failure:
            self.paint_lines(frame, room, [(failure, self.look.bad_text)])
            return
        if not friend.has_letter:
            due = "The letter is written when you have moved." if friend.my_move else ""
            lines = [*self.chat_lines(), (due or "No letter of yours is due.", self.modem_ink)]
            self.paint_lines(frame, room, lines)
            return
        self.look.well(frame, room)
        frame.fill(room, Ink.CREAM)
        for number, x in enumerate(range(room.x, room.right - 11, 12)):
            for y in (room.y, room.bottom - 3):
                frame.fill(Rect(x + 2, y, 8, 3), Ink.RED if number % 2 else Ink.BLUE)
        frame.paragraph(SMALL, room.inset(8), write_letter(friend), Ink.UMBER)
