"""A battle in progress."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from retro.catalogue import TANK_REGIME
from retro.errors import Refused
from retro.formats.sealed import Body
from retro.play.game import HUMAN, MOVE_BYTES, Game
from retro.play.marks import Marks
from retro.play.rng import Rng, side_seed
from retro.play.scenario import Referee
from retro.storage.home import shipped
from retro.tanks import record, rules, savefile
from retro.tanks.battle_briefings import BRIEFINGS
from retro.tanks.computer_setup import computer_setup
from retro.tanks.mapfile import load_map
from retro.tanks.rules import Action, Draw, End, Event, Position, Resign, Roll
from retro.tanks.rules.army import DEFAULT_COUNTS, Dice
from retro.tanks.rules.land import RULER, SIDES, TANKS, Kind, Land, Side
from retro.tanks.rules.setup import Setup, opening
from retro.work import Work, finish

if TYPE_CHECKING:
    from retro.tanks.scenarios.scenario import Scenario


def drawn_maps(seed: int) -> list[str]:
    """The names of three shipped maps, for a game between computers."""
    names = sorted(path.name for path in shipped("saves").glob("*.MAP"))
    rng = Rng(side_seed(seed, -3))
    return [rng.choice(names) for _ in range(3)]


def drawn_land(seed: int) -> Land:
    return "".join(load_map(shipped("saves") / name).land for name in drawn_maps(seed))


def _newest_first(moves: bytes) -> Iterator[Action]:
    for end in range(len(moves), 0, -MOVE_BYTES):
        yield savefile.unpack_action(moves[end - MOVE_BYTES : end])


class Battle(Game[Position, Action, Event]):
    """A game of Tank Regime, from the first roll on."""

    word, title, levels = TANK_REGIME.word, TANK_REGIME.title, TANK_REGIME.levels
    signature, autosave = TANK_REGIME.signatures[0], TANK_REGIME.autosave
    shipped_saves = tuple(BRIEFINGS)
    sides = SIDES
    numbered_levels = ("easy", "normal", "hard", "baseline")
    default_players = (HUMAN, HUMAN)
    most_turns = 300
    illegal = rules.IllegalAction
    without_goal = (
        "This will be an ordinary battle, without the mission's goal or medals. "
        "To win it, destroy every enemy capital, or every tank."
    )
    notation = record
    layout = savefile

    def __init__(self, opening: Position, seed: int) -> None:
        super().__init__(opening, seed)
        self.dice: dict[Side, Dice] = dict.fromkeys(SIDES, Dice())
        self._rolled_at = 0

    @classmethod
    def between(cls, levels: tuple[str, str], seed: int) -> "Battle":
        land = drawn_land(seed)
        blue, pink = (
            finish(computer_setup(Setup(side, land, DEFAULT_COUNTS), level, seed))
            for side, level in zip(SIDES, levels, strict=True)
        )
        game = cls(opening(blue, pink), seed)
        game.players = dict(zip(SIDES, levels, strict=True))
        return game

    @classmethod
    def of_scenario(cls, scenario: "Scenario", seed: int) -> "Battle":
        from retro.tanks.scenarios.referee import BattleReferee

        game = cls(scenario.opening, seed)
        game.dice = dict(scenario.dice)
        game.players[scenario.enemy] = scenario.enemy_player
        game.marks, game.referee = Marks(scenario=scenario.file), BattleReferee(scenario)
        return game

    def read_referee(self) -> Referee[Position, Action]:
        from retro.tanks.scenarios.referee import BattleReferee, scenario_of

        return BattleReferee(scenario_of(self))

    def looks_like_trial(self) -> bool:
        from retro.tanks.trial import is_trial

        return is_trial(self.opening, self.seed)

    def apply(self, position: Position, action: Action) -> tuple[Position, list[Event]]:
        return rules.apply(position, action)

    def play(self, action: Action) -> list[Event]:
        events = super().play(action)
        if isinstance(action, Roll):
            self._rolled_at = self.length
        return events

    def _cut(self, length: int) -> None:
        rolls = sum(isinstance(action, Roll) for action in self.actions(length))
        super()._cut(length)
        self.rng.rewind(rolls * len(Dice().faces))
        earlier = (n for n in range(length, 0, -1) if isinstance(self.action(n - 1), Roll))
        self._rolled_at = next(earlier, 0)

    def needs_roll(self, position: Position) -> bool:
        return not position.points

    def deadlock_draw(self) -> Draw | None:
        return Draw() if self.deadlocked else None

    @property
    def faces(self) -> Sequence[range]:
        return self.dice[self.position.to_move].faces

    def roll_of(self, points: int) -> Roll:
        return Roll(points)

    def ending_action(self, result: str) -> Action:
        if result == "draw":
            return Draw()
        return End() if result == self.position.to_move else Resign()

    @property
    def deadlocked(self) -> bool:
        from retro.tanks.computer import no_win_possible

        return no_win_possible(self.position)

    def thinking(self, level: str) -> Work[list[Action]]:
        from retro.tanks.computer import plan_turn

        position, dice = self.position, dict(self.dice)
        if not position.points:
            raise Refused("the dice have not been rolled. Add a line such as 'roll 9'")
        seed = side_seed(self.seed, self._rolled_at)
        own_turn = level == self.mover
        played = list(self.actions(self._rolled_at)) if own_turn else []
        # A hint is given no history, so that it never tells a person to hurry.
        moves, rolled_at = bytes(self.moves) if own_turn else b"", self._rolled_at * MOVE_BYTES

        def think() -> Work[list[Action]]:
            # A game saved in the middle of the computer's turn goes on with the same plan.
            if played:
                start = rules.apply(position, rules.Undo())[0]
                plan = yield from plan_turn(
                    start, level, seed, dice, _newest_first(moves[:rolled_at])
                )
                if plan[: len(played)] == played:
                    return plan[len(played) :]
            return (yield from plan_turn(position, level, seed, dice, _newest_first(moves)))

        return think()

    def pack_settings(self) -> bytes:
        return b"".join(bytes(self.dice[side]) for side in SIDES)

    def unpack_settings(self, body: Body) -> None:
        for side in SIDES:
            self.dice[side] = Dice(*body.take(len(Dice._fields)))
            if not self.dice[side].allowed:
                raise Refused(f"the {RULER[side]}'s dice are out of range")

    def summary(self) -> list[str]:
        position = self.position
        return [
            f"{side}: capitals {position.count(side, Kind.CAPITAL)}, "
            f"tanks {sum(position.count(side, kind) for kind in TANKS)}, "
            f"in reserve {sum(position.reserve[side].values())}"
            for side in SIDES
        ]
