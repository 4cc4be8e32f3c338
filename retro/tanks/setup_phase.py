"""The phase before a battle: each side chooses its army and places it, one small step at a time."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from retro.catalogue import TANK_REGIME
from retro.errors import Refused
from retro.formats.sealed import Body
from retro.play.game import HUMAN, Game
from retro.play.record_line import square_name
from retro.play.savefile import numbered
from retro.tanks.computer_setup import computer_setup
from retro.tanks.game import Battle, drawn_land
from retro.tanks.maps.binary import pack_land, unpack_land
from retro.tanks.rules import IllegalAction
from retro.tanks.rules.army import Army, Dice, Item
from retro.tanks.rules.land import COLUMNS, ENEMY, ROWS, RULER, SIDES, Land, Side, Square
from retro.tanks.rules.setup import ITEM_OF, Setup, opening
from retro.work import Work


@dataclass(frozen=True)
class Adjust:
    """Game Setup: one of `army_numbers`, by its place, takes a value."""

    setting: int
    value: int


@dataclass(frozen=True)
class Put:
    """Map Setup: a thing is placed, or a bulldozer spent."""

    item: Item
    square: Square


@dataclass(frozen=True)
class TakeBack:
    """Map Setup: a tank, capital or warehouse is picked up again."""

    square: Square


@dataclass(frozen=True)
class Done:
    """Ends a side's Game Setup, and then its Map Setup."""


Step = Adjust | Put | TakeBack | Done


def army_numbers(army: Army) -> list[int]:
    """The counts in the order of `Item`, then the dice."""
    return [*(army.counts[item] for item in Item), *army.dice]


def army_steps(before: Army, after: Army) -> list[Step]:
    pairs = enumerate(zip(army_numbers(before), army_numbers(after), strict=True))
    return [Adjust(setting, new) for setting, (old, new) in pairs if old != new]


def placing_steps(before: Setup, after: Setup) -> list[Step]:
    """The steps from a side's Map Setup to a later state of it."""
    earthworks = after.earthworks[len(before.earthworks) :]
    return [
        *(TakeBack(at) for at, piece in before.pieces.items() if after.pieces.get(at) != piece),
        *(Put(item, at) for item, at in earthworks),
        *(
            Put(ITEM_OF[piece.kind], at)
            for at, piece in after.pieces.items()
            if before.pieces.get(at) != piece
        ),
    ]


@dataclass(frozen=True)
class SetupPosition:
    """How far the two sides have got. The princess sets up first."""

    land: Land
    to_move: Side = "pink"
    armies: Mapping[Side, Army] = field(default_factory=lambda: dict.fromkeys(SIDES, Army()))
    setups: Mapping[Side, Setup] = field(default_factory=dict)
    """A side has one from the end of its Game Setup."""
    result: str | None = None
    """It is "ready" once both are done."""


def apply_step(position: SetupPosition, step: Step) -> SetupPosition:
    if position.result:
        raise IllegalAction("Both armies are already in place.")
    side, setup = position.to_move, position.setups.get(position.to_move)
    army = position.armies[side]
    match step:
        case Adjust(setting, value) if setup is None:
            numbers = army_numbers(army)
            numbered(numbers, setting, "setting")
            numbers[setting] = value
            army = Army(dict(zip(Item, numbers, strict=False)), Dice(*numbers[len(Item) :]))
            # The prince's values start as a copy of the princess's.
            follow = dict.fromkeys(SIDES if side == "pink" else [side], army)
            return replace(position, armies={**position.armies, **follow})
        case Done() if setup is None:
            if not army.allowed:
                raise IllegalAction(f"The {RULER[side]}'s army or dice are out of range.")
            setup = Setup(side, position.land, army.counts)
        case Put(item, square) if setup:
            setup = setup.place(item, square)
        case TakeBack(square) if setup:
            setup = setup.take_back(square)
        case Done() if setup:
            setup.check_done()
            return replace(position, to_move="blue", result="ready" if side == "blue" else None)
        case _:
            raise IllegalAction("Game Setup comes first, and Map Setup after it.")
    return replace(position, setups={**position.setups, side: setup})


class _Layout:
    """A setup in a save. docs/formats.md gives every byte."""

    _LAND = struct.Struct(f"{COLUMNS * ROWS}s")

    def pack_position(self, position: SetupPosition) -> bytes:
        return pack_land(position.land)

    def unpack_position(self, body: Body) -> SetupPosition:
        return SetupPosition(unpack_land(*body.fields(self._LAND)))

    def pack_action(self, action: Step) -> bytes:
        match action:
            case Adjust(setting, value):
                return bytes([1, setting, 0, value])
            case Put(item, square):
                return bytes([2, *square, list(Item).index(item)])
            case TakeBack(square):
                return bytes([3, *square, 0])
        return bytes(4)

    def unpack_action(self, data: bytes) -> Step:
        verb, x, y, detail = data
        if verb == 2:
            return Put(numbered(list(Item), detail, "thing"), (x, y))
        steps: list[Step] = [Done(), Adjust(x, detail), Done(), TakeBack((x, y))]
        return numbered(steps, verb, "step")


class BattleSetup(Game[SetupPosition, Step, None]):
    """A battle being set up. It is played, saved and resumed like the battle that it becomes."""

    word, title, levels = Battle.word, Battle.title, Battle.levels
    signature = TANK_REGIME.signatures[1]
    autosave = ""
    is_setup = True
    sides = SIDES
    default_players = Battle.default_players
    most_turns = 2
    illegal = IllegalAction
    layout = _Layout()

    @classmethod
    def between(cls, levels: tuple[str, str], seed: int) -> "BattleSetup":
        game = cls(SetupPosition(drawn_land(seed)), seed)
        game.players = dict(zip(SIDES, levels, strict=True))
        return game

    def apply(self, position: SetupPosition, action: Step) -> tuple[SetupPosition, list[None]]:
        return apply_step(position, action), []

    def go_back(self, length: int) -> None:
        """Changing a setup is no advantage, so the game is not marked."""
        self._cut(length)

    def check_open(self, setup: Setup, enemy_player: str) -> None:
        """Only a person at the same desk can agree to attack what cannot be shot."""
        if enemy_player != HUMAN and (closed := setup.closed_buildings()):
            raise Refused(
                f"The {RULER[setup.side]}'s {setup.pieces[closed[0]].kind.word} at "
                f"{square_name(closed[0])} is not open to fire from both tank types, which "
                f"only a person playing the {RULER[ENEMY[setup.side]]} here can allow."
            )

    def thinking(self, level: str) -> Work[list[Step]]:
        setup, seed = self.position.setups.get(self.position.to_move), self.seed

        def think() -> Work[list[Step]]:
            if setup is None:
                return [Done()]
            placed = yield from computer_setup(setup, level, seed)
            return [*placing_steps(setup, placed), Done()]

        return think()

    def next_phase(self) -> Battle | None:
        position = self.position
        if not position.result:
            return None
        battle = Battle(opening(position.setups["blue"], position.setups["pink"]), self.seed)
        battle.players, battle.marks = dict(self.players), self.marks
        battle.dice = {side: army.dice for side, army in position.armies.items()}
        return battle

    @property
    def standing(self) -> str:
        return f"the {RULER[self.position.to_move]} is setting up"

    @property
    def brief_standing(self) -> str:
        return "setup"

    def summary(self) -> list[str]:
        return [self.standing]
