"""Checks that every game the monkey has played in is still in the history."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from retro.errors import Refused
from retro.friends.screens.battle import FriendBattle
from retro.friends.screens.board import FriendBoard
from retro.launcher.games import GAMES
from retro.play.game import REMOTE, AnyGame
from retro.play.savefile import load_game
from retro.play.screens.game_screen import GameScreen
from retro.tanks.screens.scenario_editor.trial import ScenarioTrial
from retro.ui.desk import Desk
from tools.monkey.disk import FailingDisk

_DELETE = "Delete it"


def _continues(kept: AnyGame, game: AnyGame) -> bool:
    alike = (kept.seed, kept.opening) == (game.seed, game.opening)
    if REMOTE in game.players.values():  # what was undone is left out of a friend's game
        return alike and kept.turns >= game.turns
    return alike and (kept.moves.startswith(game.moves) or kept.taken_back)


def _is_overtaken(screen: GameScreen[AnyGame]) -> bool:
    """Whether a friend's game has gone on in the other window, so that moves here are refused."""
    return isinstance(screen, FriendBattle | FriendBoard) and screen.open_game.session.overtaken


class KeptGames:
    """Notes each game that a person plays in at these desks, as far as the disk let it be saved."""

    def __init__(self, desks: Sequence[Desk], disk: FailingDisk) -> None:
        self._desks, self._disk = desks, disk
        self._wanted: dict[AnyGame, AnyGame] = {}
        """For each game, a copy of how it stood when it should last have been saved."""
        self._excused: set[AnyGame] = set()
        """Deleted by the player, failed by the disk or overtaken, until its next move is saved."""

    def on_show(self) -> list[GameScreen[AnyGame]]:
        """A scenario's test play is the one game that is meant to be kept nowhere."""
        games = (s for desk in self._desks for s in desk.stack if isinstance(s, GameScreen))
        return [screen for screen in games if not isinstance(screen, ScenarioTrial)]

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Goes round each input and each tick."""
        disk, tops = self._disk, [desk.top for desk in self._desks if desk.stack]
        screens, steps, failures = self.on_show(), disk.steps, disk.failures
        lengths = {screen.game: screen.game.length for screen in screens}
        asking = any(widget.name == _DELETE for top in tops for widget in top.widgets)
        if asking:
            self.check()
        yield
        for screen in screens + self.on_show():
            game = screen.game
            if disk.failures > failures or _is_overtaken(screen):
                self._excused.add(game)
            elif disk.steps > steps and game.length != lengths.get(game):
                self._excused.discard(game)
            if screen.loop.person_played and game not in self._excused:
                self._wanted[game] = game.copy()
        for game in self._lost() if asking else ():
            del self._wanted[game]
            self._excused.add(game)

    def _kept(self) -> list[AnyGame]:
        kept = []
        for path in self._desks[0].home.listing("history").values():
            with suppress(Refused):  # a setup, or a damaged file that was set aside
                kept.append(load_game(path, GAMES))
        return kept

    def holds(self, game: AnyGame) -> bool:
        """Whether the history has this very game, to its last move."""
        return any((k.seed, k.moves) == (game.seed, game.moves) for k in self._kept())

    def _lost(self) -> list[AnyGame]:
        kept = self._kept()
        wanted = self._wanted.items()
        return [game for game, saved in wanted if not any(_continues(k, saved) for k in kept)]

    def check(self) -> None:
        for game in self._lost():
            raise AssertionError(f"a game of {game.title} was lost at {game.standing}")
