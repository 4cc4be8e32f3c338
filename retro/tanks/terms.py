"""The terms of a battle with a friend: the maps and the armies, on which both set up in secret."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from retro.errors import Refused, refusing
from retro.play.game import REMOTE
from retro.play.rng import Rng, fresh_seed
from retro.play.terms import FairDraw, Terms, unpack_actions
from retro.storage.home import Home, listing, shipped
from retro.tanks.game import Battle
from retro.tanks.mapfile import load_map
from retro.tanks.maps.binary import pack_land, unpack_land
from retro.tanks.rules import IllegalAction
from retro.tanks.rules.army import Army, Dice, Item
from retro.tanks.rules.land import COLUMNS, ROWS, SIDES, Land, Side
from retro.tanks.rules.setup import Setup, opening
from retro.tanks.setup_phase import (
    BattleSetup,
    Put,
    SetupPosition,
    apply_step,
    army_numbers,
    placing_steps,
)

_ARMY_BYTES = len(army_numbers(Army()))


@dataclass(frozen=True)
class BattleTerms(Terms):
    """Tank Regime's."""

    word = Battle.word
    land: Land = ""
    armies: Mapping[Side, Army] = field(default_factory=lambda: dict.fromkeys(SIDES, Army()))

    @classmethod
    def usual(cls, home: Home, registered: bool) -> "BattleTerms":
        """The default armies, on three of the shipped maps that this edition has."""
        entries = home.entries("saves")
        paths = [
            path
            for name, path in listing(shipped("saves")).items()
            if name.endswith(".MAP") and (registered or not entries[name].registered_only)
        ]
        chosen = Rng(fresh_seed()).shuffled(paths)[:3]
        return cls(land="".join(load_map(path).land for path in chosen))

    @classmethod
    def unpack(cls, host_is_blue: bool, data: bytes) -> "BattleTerms":
        try:
            codes = zlib.decompressobj().decompress(data[2 * _ARMY_BYTES :], COLUMNS * ROWS + 1)
        except zlib.error as error:
            raise Refused("the maps are damaged") from error
        if len(codes) != COLUMNS * ROWS:
            raise Refused("the maps are of the wrong size")
        armies = _army(data[:_ARMY_BYTES]), _army(data[_ARMY_BYTES : 2 * _ARMY_BYTES])
        return cls(host_is_blue, unpack_land(codes), dict(zip(SIDES, armies, strict=True)))

    def pack(self) -> bytes:
        armies = b"".join(bytes(army_numbers(self.armies[side])) for side in SIDES)
        return armies + zlib.compress(pack_land(self.land), 9)

    def stand_in(self, seed: int) -> BattleSetup:
        return BattleSetup(SetupPosition(self.land), seed)

    def begin(self, setups: Mapping[str, bytes], draw: FairDraw, seed: int) -> Battle:
        blue, pink = (self.read_setup(side, setups[side]) for side in SIDES)
        check_finished(blue)
        check_finished(pink)
        battle = Battle(opening(blue, pink), seed)
        battle.dice = {side: army.dice for side, army in self.armies.items()}
        return battle

    def read_setup(self, side: str, steps: bytes) -> Setup:
        own = cast(Side, side)
        start = Setup(own, self.land, self.armies[own].counts)
        position = SetupPosition(self.land, own, self.armies, {own: start})
        for step in unpack_actions(BattleSetup.layout, steps):
            if not isinstance(step, Put):
                raise Refused("a setup may only place things")
            with refusing(IllegalAction):
                position = apply_step(position, step)
        return position.setups[own]

    def pack_setup(self, setup: Setup, done: bool) -> bytes:
        if done:
            check_finished(setup)
        steps = placing_steps(self.read_setup(setup.side, b""), setup)
        return b"".join(map(BattleSetup.layout.pack_action, steps))


def _army(numbers: bytes) -> Army:
    army = Army(dict(zip(Item, numbers, strict=False)), Dice(*numbers[len(Item) :]))
    if not army.allowed:
        raise Refused("an army or its dice are out of range")
    return army


def check_finished(setup: Setup) -> None:
    with refusing(IllegalAction):
        setup.check_done()
    BattleSetup(SetupPosition(setup.land), 0).check_open(setup, REMOTE)
