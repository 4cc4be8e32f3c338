"""A battle that needs no setting up: the field and both armies are mirrored about the middle."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from retro.errors import Refused
from retro.play.game import HUMAN
from retro.play.marks import Marks
from retro.play.rng import Rng, side_seed
from retro.storage.home import shipped_entries
from retro.tanks.computer_setup import computer_setup
from retro.tanks.game import Battle
from retro.tanks.mapfile import load_map
from retro.tanks.rules import Position
from retro.tanks.rules.army import DEFAULT_COUNTS, Item
from retro.tanks.rules.land import FACING_ENEMY, ROWS, SIDES, TANKS, Land, flipped
from retro.tanks.rules.routes import crossers
from retro.tanks.rules.setup import Setup, opening
from retro.tanks.skirmish import skirmish_opening
from retro.tanks.trial import trial_opening
from retro.work import Work

SKIRMISH = "skirmish"
"""The shortest length. It has fields of its own; the `LENGTHS` use the shipped maps."""
_TRIES = 40


class Length(NamedTuple):
    """What makes a battle short or long."""

    counts: Mapping[Item, int]
    defences: str
    """The level whose way of setting up is used. The higher, the more it walls a capital in."""
    minutes: int
    """About how long it takes, by `tools.bench.quick`."""

    @property
    def tanks(self) -> int:
        return self.counts[Item.WATER_TANK] + self.counts[Item.FOREST_TANK]


def _army(capitals: int, warehouses: int, buildings: int, tanks: int) -> dict[Item, int]:
    return {
        **DEFAULT_COUNTS,
        Item.CAPITAL: capitals,
        Item.WAREHOUSE: warehouses,
        Item.BUILDING: buildings,
        Item.WATER_TANK: tanks - tanks // 2,
        Item.FOREST_TANK: tanks // 2,
    }


LENGTHS: Mapping[str, Length] = {
    "short": Length(_army(capitals=1, warehouses=1, buildings=6, tanks=5), "easy", 10),
    "medium": Length(DEFAULT_COUNTS, "normal", 15),
    "long": Length(_army(capitals=2, warehouses=2, buildings=16, tanks=16), "hard", 30),
}


def edition_regions(registered: bool) -> list[Land]:
    """The shipped maps that an edition may play on."""
    return [
        load_map(entry.path).land
        for name, entry in shipped_entries("saves").items()
        if name.endswith(".MAP") and not entry.is_locked(registered)
    ]


def _mirrored(blue: Setup) -> Setup:
    pieces = {
        (x, ROWS - 1 - y): piece._replace(side="pink", turret=piece.turret and FACING_ENEMY["pink"])
        for (x, y), piece in blue.pieces.items()
    }
    return replace(blue, side="pink", land=flipped(blue.land), pieces=pieces)


def mirrored_opening(regions: Sequence[Land], length: str, seed: int) -> Work[Position]:
    """One map is both home regions, and half of another is both halves of the neutral zone."""
    rng, (counts, defences, _) = Rng(side_seed(seed, -3)), LENGTHS[length]
    for _ in range(_TRIES):
        home, neutral = rng.shuffled(regions)[:2]
        neutral = rng.choice([neutral, flipped(neutral)])
        north = home + neutral[: len(neutral) // 2]
        land = north + flipped(north)
        if len(crossers(land)) == len(TANKS):
            blue = yield from computer_setup(Setup("blue", land, counts), defences, seed)
            if not blue.closed_buildings() and not blue.forfeited:
                return opening(blue, _mirrored(blue))
    raise Refused("These maps make no field that both types of tank can cross.")


def quick_opening(length: str, registered: bool, seed: int) -> Work[Position]:
    if length == SKIRMISH:
        return skirmish_opening(seed)
    return (yield from mirrored_opening(edition_regions(registered), length, seed))


def quick_battle(start: Position, own_side: str, level: str, seed: int) -> Battle:
    game = Battle(start, seed)
    game.players = {side: HUMAN if side == own_side else level for side in SIDES}
    return game


def trial_battle(region: Land, level: str, seed: int) -> Battle:
    game = quick_battle(trial_opening(region, seed), "blue", level, seed)
    game.marks = Marks(trial=True)
    return game


def rematch(game: Battle, seed: int) -> Battle:
    """The same field, armies and players, with the dice of another seed."""
    again = Battle(game.opening, seed)
    again.players, again.dice = dict(game.players), dict(game.dice)
    return again
