"""The harder level that an ending offers after two wins running."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from retro.bluered.advice.levels import level_words
from retro.bluered.game import BlueRed
from retro.bluered.screens.new_game import ask_new_game
from retro.errors import Refused
from retro.play.hall.database import Hall
from retro.play.hall.honours import WON, Result, opposing_side
from retro.play.screens.game_screen import GameScreen
from retro.storage.settings import LEVELS
from retro.ui.dialogs import Answers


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
