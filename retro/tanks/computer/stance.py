"""How much the expert will risk: little while the enemy comes to it, more if the enemy waits."""

from typing import NamedTuple

from retro.tanks.rules.land import DIRECTIONS, FACING_ENEMY, REGION_ROWS, ROWS
from retro.tanks.search.bits import rows_mask
from retro.tanks.search.board import Board

_NEAR_HOME = REGION_ROWS + 3
"""A tank within so many rows of its own edge of the land is staying at home."""
_CHOOSY_TURNS = 70
"""After so many turns it grows eager, over as many again."""


class Stance(NamedTuple):
    """The expert's weights for one turn. Worths are in thousandths of a tank."""

    caution: int
    """The percentage that it counts of what the enemy's best attack would gain."""
    trading: int
    """The percentage of an attacker's worth that it counts, if it can shoot back."""
    forecast: int
    """The percentage of `Forecast`'s gain that it counts. That suits an enemy who stays at home."""
    lone_caution: int
    """The percentage of a tank's worth that is added for each tank at risk, covered or not."""
    threat: int
    """The bonus for a sure shot at a tank next turn, apart from the forecast."""
    in_range: int
    """The bonus for any chance of such a shot, since a careful enemy gives ground to avoid it."""
    advance: int
    """The bonus for each average roll nearer to the enemy's capital."""
    raid_prize: int
    """The worth of a raid that destroys that capital."""
    raid_loss: int
    """The cost of losing the tank on the way."""
    home_guard: int
    """The penalty for each average roll that a guard is too far from our own capital."""


PATIENT = Stance(
    caution=170,
    trading=90,
    forecast=0,
    lone_caution=35,
    threat=80,
    in_range=40,
    advance=50,
    raid_prize=4000,
    raid_loss=1000,
    home_guard=270,
)
EAGER = Stance(
    caution=0,
    trading=100,
    forecast=100,
    lone_caution=5,
    threat=0,
    in_range=20,
    advance=90,
    raid_prize=9000,
    raid_loss=1200,
    home_guard=0,
)
CHOOSY = EAGER._replace(caution=25, lone_caution=12, raid_prize=5000)
"""Early in a game there is time to wait for a better chance."""


def stance_on(board: Board, turns_played: int) -> Stance:
    """Patient if half of the enemy's tanks have left home. If nearly none has, choosy at first and
    eager later. Otherwise, between these."""
    them = board.them
    at_top = DIRECTIONS[them.facing] is FACING_ENEMY["blue"]
    home = rows_mask(range(_NEAR_HOME) if at_top else range(ROWS - _NEAR_HOME, ROWS))
    away = 100 * (them.field & ~home).bit_count() // max(1, them.strength)
    attacking = _between(CHOOSY, EAGER, 100 * (turns_played - _CHOOSY_TURNS) // _CHOOSY_TURNS)
    return _between(attacking, PATIENT, 3 * (away - 15))


def _between(start: Stance, end: Stance, percent: int) -> Stance:
    percent = min(100, max(0, percent))
    return Stance(*(a + (b - a) * percent // 100 for a, b in zip(start, end, strict=True)))
