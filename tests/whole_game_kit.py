"""Players who use the mouse alone or the keyboard alone, and games played to their endings."""

from retro.bluered.rules import Pass, Place, Rank
from retro.bluered.screens.dialogs import Poster
from retro.tanks.advice.words import COMPASS
from retro.tanks.rules import Deploy, End, Fire, Turn
from retro.tanks.screens.battle.ending import Ending
from tests.player import Player


class Mouse(Player):
    def use(self, name):
        self.click(name)

    def go_on(self):
        self.click_at((5, 5))

    def square(self, cell):
        self.click_cell(cell)

    def pick_up(self, rank):
        self.click(rank.name)

    def highlight(self, square):
        view = self.screen.view
        while not view.sees(square):
            self.click(f"Scroll {'up' if square[1] < view.top else 'down'} 10 rows")
        self.click_cell((square[0], square[1] - view.top))

    order = use


class Keyboard(Player):
    def use(self, name):
        for _ in self.screen.widgets:
            if self.screen.focused.name != name:
                self.press("tab")
        assert self.screen.focused.name == name
        self.press("enter")

    def go_on(self):
        self.press("enter")

    def choose(self, file_name):
        while self.screen.entries[self.widget("list").current].path.name != file_name:
            self.press("down")
        self.press("enter")

    def square(self, cell):
        while self.screen.focused.name != "board":
            self.press("tab")
        x, y = self.widget("board").cursor
        self.press(*["right" if cell[0] > x else "left"] * abs(cell[0] - x))
        self.press(*["down" if cell[1] > y else "up"] * abs(cell[1] - y), "enter")

    def pick_up(self, rank):
        self.press(str(list(Rank).index(rank) + 1))

    def highlight(self, square):
        for _ in self.screen.game.position.pieces:
            if self.screen.view.selected != square:
                self.press("tab")

    def order(self, name):
        keys = {"north": "up", "south": "down", "east": "right", "west": "left", "FIRE": "f"}
        self.press((keys | {"turret left": "q", "turret right": "e", "die": "space"})[name])


def command(player, action):
    if isinstance(action, End):
        return player.order("die")
    player.highlight(action.square)
    if isinstance(action, Deploy) and player.screen.view.reserve_kind is not action.kind:
        player.order("turret right")
    if isinstance(action, Turn):
        return player.order("turret right" if action.clockwise else "turret left")
    return player.order("FIRE" if isinstance(action, Fire) else COMPASS[action.direction])


def finish_battle(player):
    """As blue, against the computer."""
    game = player.screen.game
    turns = game.turns
    while not game.position.result:
        assert game.turns < 200
        for action in game.advice("normal")():
            length = game.length
            command(player, action)
            assert game.action(length) == action
    assert game.turns > turns + 1, "the computer never had a turn"
    assert isinstance(player.screen, Ending)


def finish_board(player, choose):
    game = player.screen.game
    while not game.position.result:
        length, action = game.length, choose(game)
        if isinstance(action, Pass):
            player.use("PASS YOUR TURN")
        else:
            if isinstance(action, Place):
                player.pick_up(action.rank)
            player.square(action.square)
        assert game.action(length) == action
    assert game.length > 2, "the computer never had a turn"
    assert isinstance(player.screen, Poster)
