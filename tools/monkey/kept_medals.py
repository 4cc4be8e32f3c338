"""Checks that every medal that the monkey was told of is in the hall of fame."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from retro.launcher.games import GAMES
from retro.play.hall.backlog import Backlog
from retro.play.hall.database import Hall
from retro.storage.home import Home
from retro.ui.desk import Desk
from retro.work import finish
from tools.monkey.disk import FailingDisk
from tools.monkey.kept_games import KeptGames


class KeptMedals:
    """A medal is owed unless the disk failed so badly that the won game was not saved either."""

    def __init__(self, desks: Sequence[Desk], disk: FailingDisk, games: KeptGames) -> None:
        self._desks, self._disk, self._games = desks, disk, games
        self.owed: set[tuple[str, bool, int]] = set()
        """A scenario's name, whether it is shipped, and the medal."""

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Goes round each input and each tick."""
        games = (screen.game for screen in self._games.on_show())
        unfinished = [game for game in games if not game.position.result]
        failures = self._disk.failures
        yield
        for game in unfinished:
            if game.position.result and (file := game.marks.scenario):
                medal = game.read_referee().medal(game.actions())
                if medal and (self._disk.failures == failures or self._games.holds(game)):
                    self.owed.add((file.name, file.shipped, medal))

    def check(self) -> None:
        """Once the disk works again."""
        if not self.owed:
            return
        # As the hall's screen would show it after a restart, which owes nothing from memory.
        home = Home(self._desks[0].home.root)
        hall = Hall(home, lambda warning: None)
        for kind in GAMES:
            finish(Backlog(home, hall, kind).enter())
        fame = hall.read()
        for name, shipped, medal in sorted(self.owed):
            if not (best := fame.best(name, shipped)) or best.medal < medal:
                raise AssertionError(f"the medal for {name} was lost")
