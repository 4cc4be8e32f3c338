"""BLUE vs RED against a friend."""

from retro.bluered.game import BlueRed
from retro.bluered.rules import Action, Conquest, Position
from retro.bluered.screens.board import BOARD
from retro.bluered.screens.main_window import BoardWindow
from retro.friends.screens.link_button import LinkButton
from retro.friends.screens.open_game import OpenGame
from retro.friends.screens.remote_play import RemotePlay
from retro.friends.words import link_words
from retro.machine.framebuffer import Framebuffer
from retro.ui.dialogs.menu import MenuEntry
from retro.ui.screen import Script


class FriendBoard(BoardWindow):
    """The board, with the chat in the place of the computer's level."""

    def __init__(self, game: OpenGame) -> None:
        self.open_game, self._remote = game, RemotePlay[BlueRed](game)
        super().__init__(game.desk, self._remote.loop.game, self._remote)
        self._remote.attach(self)
        display, level = self.display, self.display.level_button
        self.widgets[self.widgets.index(level)] = LinkButton(level.rect, game)
        display.status = self.status
        display.playing_words = lambda: f"{display.mover_words()} - {link_words(game.session)}"

    def status(self) -> str:
        game = self.open_game
        if game.news:
            return f"{self.view.news}   {game.news}".strip()
        return self.display.news() or game.standing

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        self._remote.paint_absence(frame, BOARD._replace(y=BOARD.y - 22, height=22))

    def more_entries(self) -> list[MenuEntry]:
        game = self.open_game
        if game.friend.result:
            first = MenuEntry("", "Rematch", game.rematch, "Play again, with the sides swapped.")
        else:
            first = MenuEntry("", "Draw or resign", game.propose_truce, "End this game early.")
        return [first, *(e for e in super().more_entries() if e.action != self.take_back)]

    def show(self, action: Action, after: Position, events: list[Conquest]) -> Script:
        """Without the pause that comes before a move of the computer's."""
        return self.view.show(action, after, events)

    def rematch(self) -> None:
        self.open_game.rematch()
