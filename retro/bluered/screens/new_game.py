"""Beginning a game: who plays which side, and the question if one is unfinished."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from retro.bluered.advice.levels import level_words
from retro.bluered.game import BlueRed
from retro.errors import Refused
from retro.play.game import HUMAN
from retro.play.hall.honours import WON, Result, opposing_side
from retro.play.rng import next_seed
from retro.play.screens.game_screen import GameScreen
from retro.storage.settings import LEVELS
from retro.ui.dialogs import Answers, ask
from retro.ui.screen import DeskServices


def new_game(desk: DeskServices, seed: int, people: Sequence[str] = ("blue",)) -> BlueRed:
    game = BlueRed.new(seed)
    game.players = {side: HUMAN if side in people else desk.settings.level for side in game.sides}
    return game


def ask_new_game(
    screen: GameScreen[BlueRed], people: Sequence[str], begin: Callable[[BlueRed], object]
) -> None:
    """`people` are the sides that people are to play. With none given, they keep their seats."""
    old = screen.game
    people = people or [side for side in old.sides if old.players[side] == HUMAN] or ["blue"]

    def start() -> None:
        begin(new_game(screen.desk, next_seed(screen.desk, old.seed), people))

    leave = partial(screen.before_leaving, start)
    if old.length and not old.position.result:
        text = "Leave this game and start another?"
        ask(screen.desk, "New game", text, {"New game": leave, "Keep playing": None})
    else:
        leave()


def _level_earned(results: Iterable[Result], level: str) -> str | None:
    """The one above `level`, if the last two games against it were won with no move taken back."""
    own = [each for each in results if (each.game, each.opponent) == (BlueRed.word, level)]
    wins = [each for each in own[-2:] if each.outcome == WON and not each.taken_back]
    return dict(pairwise(LEVELS)).get(level) if len(wins) == 2 else None


class Offer(NamedTuple):
    """What an ending adds to its text and to its buttons."""

    words: str
    answers: Answers


def next_level_offer(screen: GameScreen[BlueRed]) -> Offer:
    """A harder game, if the one on the screen was the second win running against its level."""
    from retro.play.hall.database import Hall  # SQLite would delay the first frame

    desk, game, loser = screen.desk, screen.game, opposing_side(screen.game)
    if not (screen.counted and loser) or game.marks.scenario or game.position.result == loser:
        return Offer("", {})
    try:
        level = _level_earned(Hall(desk.home, desk.warn).read().results, game.easiest_player(loser))
    except Refused:
        return Offer("", {})  # the ending must still be shown
    if not level:
        return Offer("", {})

    def play() -> None:
        desk.change("level", level)
        ask_new_game(screen, (), desk.open_game)

    return Offer(f"That is two wins running. {level_words(level)}", {f"Try {level}": play})
