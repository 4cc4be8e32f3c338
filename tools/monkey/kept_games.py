"""Checks that every game the monkey has played in is still in the history."""

from contextlib import suppress

from retro.errors import Refused
from retro.launcher.games import GAMES
from retro.machine.events import Event
from retro.play.game import REMOTE, AnyGame
from retro.play.game_screen import GameScreen
from retro.play.savefile import load_game
from retro.ui.desk import Desk

_DELETE = "Delete it"


def _continues(kept: AnyGame, game: AnyGame) -> bool:
    alike = (kept.seed, kept.opening) == (game.seed, game.opening)
    if REMOTE in game.players.values():  # what was undone is left out of a friend's game
        return alike and kept.turns >= game.turns
    return alike and (kept.moves.startswith(game.moves) or kept.taken_back)


class KeptGames:
    """Passes events to a desk, and notes each game that a person plays in there."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._played: list[AnyGame] = []
        self._deleted: list[AnyGame] = []

    def handle(self, event: Event) -> None:
        desk = self._desk
        screens = list(desk.stack)
        asking = any(widget.name == _DELETE for top in screens[-1:] for widget in top.widgets)
        if asking:
            self.check()
        desk.handle(event)
        if asking:
            self._deleted += self._lost()
        for screen in screens:
            played = isinstance(screen, GameScreen) and screen.loop.person_played and screen.game
            if played and played not in self._played:
                self._played.append(played)

    def _lost(self) -> list[AnyGame]:
        kept = []
        for path in self._desk.home.listing("history").values():
            with suppress(Refused):  # a setup, or a damaged file that was set aside
                kept.append(load_game(path, GAMES))
        wanted = (game for game in self._played if game not in self._deleted)
        return [game for game in wanted if not any(_continues(k, game) for k in kept)]

    def check(self) -> None:
        for game in self._lost():
            raise AssertionError(f"a game of {game.title} was lost at {game.standing}")
