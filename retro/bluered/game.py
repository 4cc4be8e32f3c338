"""A game of BLUE vs RED in progress."""

from dataclasses import replace

from retro.bluered import record, rules, savefile
from retro.bluered.rules import GOLD_LIMITS, SIDES, Action, Conquest, Position
from retro.bluered.scenarios.scenario import IDLE, Scenario
from retro.catalogue import BLUE_VS_RED
from retro.errors import Refused, naming
from retro.play.game import HUMAN, Game
from retro.play.marks import Marks
from retro.play.rng import Rng, side_seed
from retro.play.scenario import PUZZLE
from retro.plurals import counted
from retro.work import Work, one_by_one


class BlueRed(Game[Position, Action, Conquest]):
    """A game of BLUE vs RED."""

    word, title, levels = BLUE_VS_RED.word, BLUE_VS_RED.title, BLUE_VS_RED.levels
    signature, autosave = BLUE_VS_RED.signatures[0], BLUE_VS_RED.autosave
    sides = SIDES
    numbered_levels = ("easy", "normal", "hard", "expert", "baseline", "twomove")
    default_players = (HUMAN, "normal")
    most_turns = 1000
    illegal = rules.IllegalAction
    without_goal = "This will be an ordinary game, without the goal or medals. Most points wins."
    notation = record
    layout = savefile

    @classmethod
    def new(cls, seed: int) -> "BlueRed":
        return cls(Position(Rng(seed).choice(GOLD_LIMITS)), seed)

    @classmethod
    def between(cls, levels: tuple[str, str], seed: int) -> "BlueRed":
        game = cls.new(seed)
        game.players = dict(zip(SIDES, levels, strict=True))
        return game

    @classmethod
    def of_scenario(cls, scenario: Scenario, seed: int) -> "BlueRed":
        game = cls(scenario.opening, seed)
        # A save can name only the computer's own levels.
        level = "easy" if scenario.enemy_level == IDLE else scenario.enemy_level
        game.players = {side: HUMAN if side == scenario.player else level for side in SIDES}
        game.marks, game.referee = Marks(scenario=scenario.file), scenario
        return game

    def read_referee(self) -> Scenario:
        from retro.bluered.scenarios.reader import read_scenario

        if not (file := self.marks.scenario):
            raise Refused("is no lesson, mission or puzzle")
        with naming("its scenario"):
            scenario = read_scenario(file.source)
            people = [side for side in SIDES if self.players[side] == HUMAN]
            if scenario.opening != self.opening or people != [scenario.player]:
                raise Refused("is for another game")
        return replace(scenario, name=file.name, shipped=file.shipped)

    def apply(self, position: Position, action: Action) -> tuple[Position, list[Conquest]]:
        return rules.apply(position, action)

    def thinking(self, level: str) -> Work[list[Action]]:
        from retro.bluered.computer import choose  # its tables would delay the first frame

        choice = choose(self.position, level, side_seed(self.seed, self.length))
        puzzle = self.referee if isinstance(self.referee, Scenario) else None
        if puzzle and puzzle.kind == PUZZLE and self.position.to_move == puzzle.enemy:
            from retro.bluered.scenarios.best_play import defence

            choice = defence(puzzle.goal, self.position, self.turns, otherwise=choice)
        return one_by_one([choice])

    def summary(self) -> list[str]:
        position = self.position
        return [
            f"{side}: {counted(position.points[side], 'point')}, {position.gold[side]:,} gold, "
            f"{sum(piece.side == side for piece in position.pieces.values())} on the board"
            for side in SIDES
        ]
