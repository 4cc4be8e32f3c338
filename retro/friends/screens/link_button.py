"""The button that opens the chat or the letter."""

from functools import partial

from retro.friends import words
from retro.friends.screens.open_game import OpenGame
from retro.friends.screens.sheet import look_of
from retro.friends.screens.windows import ChatWindow, LetterWindow
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.ui.looks.look import Look, State
from retro.ui.widgets import Button


def open_talk(game: OpenGame) -> None:
    window = LetterWindow if game.friend.state.by_mail else ChatWindow
    game.desk.push(window(game, look_of(game.friend.terms.word), None))


class LinkButton(Button):
    """Opens the chat or the letter. Its lamp shows whether the link is up."""

    def __init__(self, rect: Rect, game: OpenGame) -> None:
        tip = "Talk to your friend, send a letter, or end the game"
        super().__init__(rect, self._words, partial(open_talk, game), tip)
        self._game = game

    def _words(self) -> str:
        return "Mail" if self._game.friend.state.by_mail else "Chat"

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.button(frame, self.rect, "", state)
        session, rect = self._game.session, self.rect.moved(state.pressed, state.pressed)
        by_mail = self._game.friend.state.by_mail
        about = "letters" if by_mail else words.link_words(session)
        lamp = Rect(rect.x + 6, rect.centre[1] - 4, 8, 8)
        if not look.mode.indexed:
            at = rect.centre[0] + 5, rect.y + 4
            frame.text(look.font, at, f"{self.name} ({about})", Ink.BLACK, "centre")
        elif rect.width > 60:
            lamp = Rect(rect.centre[0] - 17, rect.y + 4, 8, 7)
            frame.text(NARROW, (lamp.right + 4, rect.y + 3), self.name, Ink.BLACK)
            frame.text(NARROW, (rect.centre[0], rect.y + 12), about, Ink.BLACK, "centre")
        else:
            lamp = Rect(rect.centre[0] - 7, rect.y + 4, 14, 6)
            frame.text(NARROW, (rect.centre[0], rect.y + 12), self.name, Ink.BLACK, "centre")
        frame.fill(lamp, Ink.AMBER if by_mail else Ink.LIME if session.up else Ink.RED)
        frame.outline(lamp, Ink.BLACK)
