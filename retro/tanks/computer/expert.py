"""The expert's evaluator: it adds raids to a tank's worth, and drives its tanks as a group."""

from collections.abc import Callable

from retro.play.rng import Rng
from retro.tanks.computer.driving import Share
from retro.tanks.computer.evaluation import PRICES, SURE, Evaluation, Evaluator, Posts
from retro.tanks.computer.exchanges import Exchanges
from retro.tanks.computer.formation import Formation
from retro.tanks.computer.levels import Style
from retro.tanks.computer.raids import raid_worth
from retro.tanks.computer.stance import stance_on
from retro.tanks.rules.army import Dice
from retro.tanks.search.bits import FAR
from retro.tanks.search.board import Board, Tank
from retro.work import Work

_TOWARD_TANK = 10
"""Less than the other levels give: a tank that is chased mostly gets away."""
_TURNS_WORK = 12_000
"""How much a turn may weigh. Each search may use half of what is left."""


class ExpertEvaluator(Evaluator):
    """Scores positions for one turn of the expert, which starts on `board`."""

    def __init__(
        self, style: Style, board: Board, ours: Dice, theirs: Dice, turns_played: int
    ) -> None:
        self.start, self.stance = board, stance_on(board, turns_played)
        super().__init__(style, self.stance.lone_caution, True, ours, theirs)
        self.work_left = _TURNS_WORK
        self.raids = raid_worth(board, ours, theirs, self.stance)
        mean, paying = self.ours.mean, self.ours.at_least
        self.siege = [self.stance.advance * (FAR - cost) // mean for cost in PRICES]
        self.hunt = [
            self.stance.threat * paying[cost] // SURE
            + self.stance.in_range * (paying[cost] > 0)
            + _TOWARD_TANK * (FAR - cost) // mean
            for cost in PRICES
        ]

    def _posts(
        self, board: Board, menace: dict[int, int], risk: list[int], enemy_costs: bytes
    ) -> Posts:
        plain = super()._posts(board, menace, risk, enemy_costs)

        def posts(tank: Tank) -> Callable[[int], int]:
            worth, raid = plain(tank), self.raids[tank.forest]
            return lambda spot: worth(spot) + raid[spot]

        return posts

    def share_out(
        self, board: Board, points: int, verdict: Evaluation, rng: Rng, thorough: bool
    ) -> Work[Share]:
        """The drives for the points left. A `thorough` answer takes longer, and is better."""
        # Shot costs are slow to work out afresh, so a quick look ignores this turn's rubble.
        exchanges = Exchanges(board, self, self.stance.trading, board if thorough else self.start)
        formation = Formation(board, self, self.stance, exchanges, self.work_left // 2)
        share = yield from formation.best(points, verdict, rng, thorough)
        self.work_left -= exchanges.weighed
        return share
