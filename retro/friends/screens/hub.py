"""Play a friend: the ways to begin, the list of games, and the servers."""

import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from retro.bluered.screens.board import draw_board
from retro.errors import Refused
from retro.formats.link import holds_link
from retro.friends import words
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.screens import art
from retro.friends.screens.sheet import Sheet, look_of
from retro.friends.screens.terms_window import TERMS_WINDOWS
from retro.friends.store import Store, game_name_in
from retro.friends.transport.call import read_code, server_variable
from retro.friends.transport.letter import holds_letter
from retro.games import DESCRIPTIONS
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.play.screens.game_list import DeletingList
from retro.storage.files import modified
from retro.storage.home import Entry
from retro.storage.settings import PUBLIC, SERVERS, is_address
from retro.tanks.screens.field.drawing import Field
from retro.ui.looks.dos import DOS
from retro.ui.looks.look import Look
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button
from retro.ui.widgets.text_box import TextBox

_SERVER_WORDS = {
    "mailbox": "The mailbox, where the two of you meet",
    "relay": "The relay, which carries the game",
}


class Opener(Protocol):
    """How a game is put on the screen: one that is in hand, by a code, or by a letter."""

    def game(self, store: Store, friend: FriendGame) -> object: ...
    def code(self, word: str, code: str) -> object: ...
    def letter(self, text: str) -> object: ...


class Hub(Sheet):
    """One button for each way to play a friend."""

    def __init__(self, desk: DeskServices, word: str, opener: Opener) -> None:
        super().__init__(desk, look_of(word), "Play a friend")
        self._word, self._open = word, opener
        self.keys["ctrl+v"] = self.paste
        self._terms = DESCRIPTIONS[word].terms().usual(desk.home, desk.settings.registered)
        self._rows: dict[str, tuple[Callable[[], object], str]] = {
            "Host": (partial(self._host, False), "Play live. You get a short code to read out."),
            "Join": (self._join, "Play live, by the code that your friend has read to you."),
            "Begin by mail": (
                partial(self._host, True),
                "Each turn is a letter, sent by any means.",
            ),
            "Paste a letter": (
                self.paste,
                "Take your friend's letter or link. Or drop its file.",
            ),
            "Your games": (self._list, "Go on with one, and see whose move each is."),
        }
        for number, (label, (action, _)) in enumerate(self._rows.items()):
            self.widgets.append(Button(self._row(number), label, action))
        servers = {"Servers": lambda: desk.push(ServersWindow(desk, self.look))}
        self.add_buttons({**(servers if desk.host.live_games else {}), "Close": self.back})

    def _row(self, number: int) -> Rect:
        return Rect(self.body.x, self.body.y + art.SIZE[1] + 16 + 45 * number, 140, 34)

    def _check_live(self) -> None:
        if not self.desk.host.live_games:
            raise Refused("Live games need the desktop program. A game by mail works here.")

    def _host(self, by_mail: bool) -> None:
        if not by_mail:
            self._check_live()

        def begin() -> None:
            self._open.game(Store(self.desk.home), FriendGame.host(window.terms, by_mail))

        title, go = ("A game by mail", "Begin") if by_mail else ("Host a game", "Get a code")
        buttons = {go: begin, "Cancel": self.desk.pop}
        window = TERMS_WINDOWS[self._word](self.desk, self._terms, True, buttons)
        window.title = f"{title}: the terms"
        self.desk.push(window)

    def _join(self) -> None:
        self._check_live()
        self.desk.push(JoinWindow(self.desk, self.look, partial(self._open.code, self._word)))

    def pasted(self, text: str) -> None:
        if holds_link(text) and not holds_letter(text):
            self.desk.openers.open_link(self.desk, text)
        else:
            self._open.letter(text)

    def _list(self) -> None:
        if not Store(self.desk.home).files(self._word):
            raise Refused("You have no game with a friend yet.")
        self.desk.push(FriendGames(self.desk, self._word, self._open))

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        look, terms = self.look, self._terms
        scene = art.Scene(terms.side_of(True), terms.side_of(False), "HS CD OH TR MR")
        art.paint_scene(frame, look, self.body.corner, scene)
        for number, (_, about) in enumerate(self._rows.values()):
            row = self._row(number)
            place = Rect(row.right + 12, row.y, self.body.right - row.right - 12, row.height)
            rise = (row.height - len(look.font.wrap(about, place.width)) * look.font.height) // 2
            frame.paragraph(look.font, place.moved(0, rise + 1), about, look.text)


class JoinWindow(Sheet):
    """Asks for the host's code."""

    key_help = (("Letters, digits", "type the code"), ("Ctrl+V", "paste it"), ("Enter", "dial"))

    def __init__(
        self, desk: DeskServices, look: Look, dial: Callable[[str], object], code: str = ""
    ) -> None:
        super().__init__(desk, look, "Join a game")
        self._dial = dial
        rect = Rect(self.body.x, self.body.y + 140, self.body.width, 48)
        self._code = TextBox(rect, "code", look, 60, scale=2)
        self._code.set(code)
        self.widgets.append(self._code)
        self.add_buttons({"Dial": self.submit, "Paste": self.paste, "Cancel": self.back})

    def pasted(self, text: str) -> None:
        self._code.set(read_code(text))

    def submit(self) -> None:
        self._dial(read_code(self._code.text))

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        look, field = self.look, self._code.rect
        art.paint_scene(frame, look, self.body.corner, art.Scene("blue", ""))
        text = "Type or paste your friend's code:"
        frame.paragraph(look.font, field.moved(0, -28), text, look.strong_text, "centre")
        text = (
            "Your friend gets it by clicking Host. It is a number and two words, "
            "such as 7-guitarist-revenge."
        )
        frame.paragraph(look.font, field.moved(0, 64), text, look.text, "centre")


class ServersWindow(Sheet):
    """The addresses of the two servers."""

    def __init__(self, desk: DeskServices, look: Look) -> None:
        super().__init__(desk, look, "Servers")
        first = Rect(self.body.x, self.body.y + 126, self.body.width, look.font.height + 8)
        self._fields = {
            name: TextBox(first.moved(0, 90 * row), name, look, 300)
            for row, name in enumerate(SERVERS)
        }
        for name, field in self._fields.items():
            field.set(address := getattr(desk.settings, name), selected=address == PUBLIC)
        self.widgets += self._fields.values()
        self.add_buttons({"OK": self.submit, "Use public": self._public, "Cancel": self.back})

    def _public(self) -> None:
        for field in self._fields.values():
            field.set(PUBLIC, selected=True)

    def typed(self, text: str) -> None:
        if (box := self.text_box) and not text.isspace():
            box.selected |= box.text == PUBLIC  # even after a click in it
            super().typed(text)

    def pasted(self, text: str) -> None:
        if box := self.text_box:
            box.selected = True  # an address is pasted whole
        super().pasted(text)

    def submit(self) -> None:
        typed = {name: field.text.strip() or PUBLIC for name, field in self._fields.items()}
        for name, text in typed.items():
            if text != PUBLIC and not is_address(name, text):
                raise Refused(f"The {name}'s address is written {SERVERS[name][0]}")
        for name, text in typed.items():
            self.desk.change(name, text)
        self.back()

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        look = self.look
        text = (
            "A live game goes through two servers, which cannot read it. The public ones are "
            "magic-wormhole's, and need no account. If you run your own, both of you must give "
            "the same addresses."
        )
        frame.paragraph(look.font, self.body, text, look.text)
        for name, field in self._fields.items():
            x, y = field.rect.corner
            frame.text(
                look.font, (x, y - look.font.height - 6), _SERVER_WORDS[name], look.strong_text
            )
            form, variable = f"{PUBLIC}, or {SERVERS[name][0]}", server_variable(name)
            if field.text == PUBLIC and os.environ.get(variable):
                form = f"The variable {variable} takes its place."
            frame.text(look.tip_font, (x, field.rect.bottom + 6), form, look.text)


class FriendGames(DeletingList[FriendGame]):
    """The games with friends, the latest first, each with whose move it is."""

    def __init__(self, desk: DeskServices, word: str, opener: Opener) -> None:
        super().__init__(desk, look_of(word), "Your games with friends")
        self._word, self._open, self._field = word, opener, Field()

    def find(self) -> list[Entry]:
        return [Entry(path) for path in Store(self.desk.home).files(self._word)]

    def read(self, path: Path) -> FriendGame:
        return Store(self.desk.home).read(path)

    def label(self, entry: Entry) -> str:
        day = time.strftime("%d %b", time.localtime(modified(entry.path)))
        return f"Game {game_name_in(entry.path)}, {day}"

    def remark_on(self, entry: Entry, value: FriendGame) -> str:
        return words.whose_move(value)

    def preview(self, value: FriendGame) -> tuple[Sprite, str]:
        position, state = value.game.position, value.state
        if self.look is DOS:
            pieces = position.pieces if state.begun else {}
            picture = self._field.picture(self.tiles, position.land, pieces).shrunk((100, 300))
        else:
            picture = draw_board(self.tiles, position.pieces).shrunk((288, 288))
        lines = [
            f"You are {value.side}, {'by mail' if state.by_mail else 'live'}.",
            value.game.standing.capitalize() + "." if state.begun else "Not yet begun.",
            *(words.chat_line(*line) for line in value.chat[-1:]),
        ]
        return picture, "\n".join(lines)

    def chosen(self, entry: Entry, value: FriendGame) -> None:
        store = Store(self.desk.home)
        self._open.game(store, store.latest(store.read(entry.path)))

    def deletion(self, entry: Entry) -> tuple[str, list[Path]]:
        question = f"Delete game {game_name_in(entry.path)} for good?\nIt can never go on."
        return question, [entry.path]
