"""Two players at desks with no window, and a line between them that a test can cut."""

import pytest

from retro.bluered.screens import main_window
from retro.bluered.screens.new_game import new_game
from retro.friends.screens.entry import open_friends
from retro.friends.store import Store
from retro.friends.transport.call import Report
from retro.play.savefile import load_game
from retro.storage.home import Home
from retro.tanks.game import Battle
from retro.tanks.screens.menus import main_menu
from tests.player import Player, launcher

CODE = "7-guitarist-revenge"
both_games = pytest.mark.parametrize("word", ["tanks", "bluered"])


class Exchange:
    """Stands in for the servers. Call it as `Link` is called."""

    def __init__(self):
        self.ends, self.players = [], []

    def __call__(self, call, listener):
        return _End(self, call, listener)

    def player(self, folder, word, **settings):
        """A player who has just opened Play a friend."""

        def start(desk):
            if word == "tanks":
                desk.push(main_menu.MainMenu(desk, 7, "human"))
            else:
                desk.push(main_window.BoardWindow(desk, new_game(desk, 7)))
            open_friends(desk, word)

        self.players.append(Player(Home(folder), start, **settings))
        return self.players[-1]

    def settle(self):
        for _ in range(4):
            for player in self.players:
                player.settle()


class _End:
    def __init__(self, exchange, call, listener):
        self._ends, self.call, self.hear, self.other = exchange.ends, call, listener, None
        if not call.key and call.hosting:
            listener(Report.CODE, CODE.encode())
        elif not call.key and call.code != CODE:
            listener(Report.FAILED, b"That code is wrong.")
            return
        self._ends.append(self)
        if len(self._ends) == 2:
            self._ends[0].other, self.other = self, self._ends[0]
            for end in self._ends:
                if not end.call.key:
                    end.call = end.call._replace(key=b"shared")
                    end.hear(Report.PAIRED, b"shared")
                end.hear(Report.UP, b"")

    def send(self, data):
        if self.other:
            self.other.hear(Report.DATA, data)

    def close(self):
        if self in self._ends:
            self._ends.remove(self)
        if self.other:
            self.other.hear(Report.DOWN, b"Waiting for your friend to come back.")
            self.other.other, self.other = None, None


def window(home, friend=None):
    """Another copy of the program, with that game open."""
    player = launcher(home, speed="instant")
    if friend:
        player.desk.open_game(load_game(Store(home).path(friend), [type(friend.game)]))
        player.settle()
    return player


def join(player, line, code=CODE):
    player.click("Join")
    player.type(code)
    player.press("enter")
    line.settle()


def set_up(player):
    """A capital and a tank on the first plain squares, and the rest given up."""
    screen = player.screen
    top = 0 if screen.setup.side == "blue" else 40
    rows = range(19, -1, -1) if top == 0 else range(20)
    free = ((x, y) for y in rows for x in range(20) if screen.setup.land[(top + y) * 20 + x] == ".")
    for key in "126":
        player.press(key)
        player.click_cell(next(free))
    player.click("Done")


def end_turn(player):
    player.wait(1)
    player.press("space" if isinstance(player.screen.game, Battle) else "p")


def game_of(player):
    return next(screen.open_game for screen in player.desk.stack if hasattr(screen, "open_game"))


def post(sender, receiver):
    sender.click("Copy letter")
    receiver.desk.host.copy(f"Your move!\n{sender.desk.host.clipboard}")
    receiver.press("ctrl+v")
