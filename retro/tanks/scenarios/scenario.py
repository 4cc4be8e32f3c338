"""What a scenario is made of."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from retro.play.marks import ScenarioFile
from retro.play.scenario.prompts import Prompt
from retro.tanks.rules import Action, Position
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import ENEMY, SIDES, Side, Square

IDLE, SENTRY = "idle", "sentry"
"""Enemies that are no level of the computer: one never acts, and one only takes a kill."""

_TWIN_WORDS = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")


class Goal(NamedTuple):
    """What ends a scenario, besides the rules' own ways to win and lose."""

    hold: int = 0
    """Won once the enemy has had so many turns."""
    destroy: tuple[Square, ...] = ()
    """Won once all of these have fallen."""
    reach: tuple[Square, ...] = ()
    """Won once a tank stands on any of these."""
    keep: tuple[Square, ...] = ()
    """Lost once any of these has fallen."""
    turns: int = 0
    """Lost once the player has had so many turns."""


class Medal(NamedTuple):
    """The most turns and lost tanks that still earn a medal. None is no limit."""

    turns: int | None = None
    losses: int | None = None


@dataclass(frozen=True)
class Scenario:
    """A position, who plays it against whom, the goal, and the words that go with it."""

    kind: str
    opening: Position
    player: Side
    enemy_level: str
    dice: Mapping[Side, Dice]
    rolls: tuple[int, ...]
    """The player's first rolls. The dice give the rest."""
    goal: Goal
    medals: Mapping[int, Medal]
    texts: Mapping[str, str]
    prompts: tuple[Prompt, ...]
    grade: int
    view: int | None
    """The top row on the screen at the start, from 0."""
    solution: tuple[Action, ...]
    source: bytes
    """The file itself, which a saved game carries."""
    name: str = ""
    shipped: bool = False

    @property
    def enemy(self) -> Side:
        return ENEMY[self.player]

    @property
    def enemy_player(self) -> str:
        """A save can name only the computer's own levels."""
        return "easy" if self.enemy_level in (IDLE, SENTRY) else self.enemy_level

    @property
    def file(self) -> ScenarioFile:
        return ScenarioFile(self.source, self.name, self.shipped)

    @property
    def title(self) -> str:
        return self.text("title") or self.name

    def text(self, keyword: str) -> str:
        return self.worded(self.texts.get(keyword, ""))

    def worded(self, text: str) -> str:
        """`{this|that}` is `this` for the prince and `that` for the princess."""
        return _TWIN_WORDS.sub(lambda found: found[1 + SIDES.index(self.player)], text)
