"""Two levels of the computer against each other."""

from collections.abc import Iterator
from typing import NamedTuple

from retro.play.game import AnyGame
from retro.play.rng import side_seed
from retro.play.turn_loop import TurnLoop


class MatchGame(NamedTuple):
    """One game of a match."""

    game: AnyGame
    first: int
    """Which of the two levels moved first: 0 or 1."""

    @property
    def winner(self) -> int | None:
        result = self.game.position.result
        return self.game.sides.index(result) ^ self.first if result in self.game.sides else None


def play_match(
    kind: type[AnyGame], levels: tuple[str, str], games: int, seed: int
) -> Iterator[MatchGame]:
    """Sides alternate, and each game depends only on the seed and its number."""
    for number in range(games):
        first = number % 2
        game = kind.between((levels[first], levels[1 - first]), side_seed(seed, number))
        TurnLoop(game).run(game.most_turns)
        yield MatchGame(game, first)
