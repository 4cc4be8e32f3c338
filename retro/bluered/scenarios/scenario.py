"""What a scenario is made of, and what it adds to the rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from retro.bluered.rules import ENEMY, Action, Pass, Position, Side, apply
from retro.bluered.scenarios.goals import Goal, judged
from retro.play.marks import ScenarioFile
from retro.play.scenario import BRONZE
from retro.play.scenario.prompts import Prompt

IDLE = "idle"
"""An enemy that is no level of the computer: it only passes."""


@dataclass(frozen=True)
class Scenario:
    """A position, who plays it against whom, the goal, and the words. It is its own `Referee`."""

    kind: str
    opening: Position
    enemy_level: str
    goal: Goal
    medals: Mapping[int, int]
    """The most turns that still earn each."""
    texts: Mapping[str, str]
    prompts: tuple[Prompt, ...]
    grade: int
    source: bytes
    """The file itself, which a saved game carries."""
    solution: tuple[Action, ...] = ()
    name: str = ""
    shipped: bool = False

    @property
    def player(self) -> Side:
        return self.opening.to_move

    @property
    def enemy(self) -> Side:
        return ENEMY[self.player]

    @property
    def file(self) -> ScenarioFile:
        return ScenarioFile(self.source, self.name, self.shipped)

    @property
    def title(self) -> str:
        return self.text("title") or self.name

    def text(self, keyword: str) -> str:
        return self.texts.get(keyword, "")

    def judged(self, position: Position, turns: int) -> Position:
        return judged(self.goal, self.player, position, turns)

    def fixed_roll(self, position: Position, turns: int) -> None:
        return None

    def scripted_turn(self, position: Position) -> list[Action]:
        return [Pass()] if self.enemy_level == IDLE else []

    def turns_to_win(self, actions: Iterable[Action]) -> int:
        """How many the player took, or 0 if the game was not won."""
        position, turns = self.opening, 0
        for action in actions:
            if not position.result:
                turns += 1
                position = self.judged(apply(position, action)[0], turns)
        return (turns + 1) // 2 if position.result == self.player else 0

    def medal_for(self, turns: int) -> int:
        return max((medal for medal, most in self.medals.items() if turns <= most), default=BRONZE)

    def medal(self, actions: Iterable[Action]) -> int:
        turns = self.turns_to_win(actions)
        return self.medal_for(turns) if turns else 0
