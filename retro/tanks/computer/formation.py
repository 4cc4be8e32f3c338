"""The expert's drives: it places its tanks as a group, so that they cover one another."""

from collections.abc import Iterable

from retro.play.rng import Rng
from retro.tanks.computer.driving import LEAST_GAIN, Share, best_share, worth_trying
from retro.tanks.computer.evaluation import GAME, Evaluation, Evaluator
from retro.tanks.computer.exchanges import Exchanges
from retro.tanks.computer.forecast import Forecast
from retro.tanks.computer.stance import Stance
from retro.tanks.search.bits import BIT, FAR, HEADINGS, spots_in
from retro.tanks.search.board import TYPES, Board, Mover, Tank
from retro.tanks.search.costs import capital_routes, enemy_shot_costs, open_road, reach_from
from retro.tanks.search.plans import TankPlan
from retro.work import Work

_CAUTIONS = (0, 30, 150)
"""A tank's drives are shortlisted once for each: how much it fears a sure shot, in percent."""
_SLACK = 60
"""A drive that loses no more than this is shortlisted too, since it may help another tank."""
_GUARDS = (40, 70)
"""How far from our capital our two nearest tanks may be, in percent of the enemy's two nearest."""
_THREATS_TRIED = 60
_LEAST_SHOT_COST = 6
"""No threat is tried from a spot that the enemy can shoot for less."""
_SHUFFLE = range(5)
"""Added by lot to a threat's rank, so that the turns of a long wait try different ones."""
_IMPOSSIBLE = -100 * GAME

Drives = dict[Mover, TankPlan]
Options = list[tuple[int, TankPlan]]


class Formation:
    """A local search for the drives that leave the whole army best placed on one board."""

    def __init__(
        self, board: Board, evaluator: Evaluator, stance: Stance, exchanges: Exchanges, work: int
    ) -> None:
        """The search stops after weighing `work` attacks, which keeps a turn short in a melee."""
        self.board, self.evaluator, self.stance = board, evaluator, stance
        self.exchanges, self.forecast, self.work = exchanges, Forecast(exchanges), work
        self.movers = board.us.movers()
        routes = capital_routes(board, board.them, board.us)[1]
        self.from_home = [routes.prices(Tank(forest, board.them.facing)) for forest in TYPES]
        """For each type, the points from each spot to a shot at our own capital."""
        raiders = [cost for cost in self._nearest_home(board.them.movers()) if cost < FAR]
        self.guard_limits = [
            max(evaluator.ours.mean, cost * share // 100)
            for cost, share in zip(raiders, _GUARDS, strict=False)
        ]
        self.gains: dict[TankPlan, int] = {}
        """What each shortlisted drive gains, apart from its effect on the group."""

    def best(self, points: int, verdict: Evaluation, rng: Rng, thorough: bool) -> Work[Share]:
        """Start from the drives that suit each tank alone. If `thorough`, then improve on them."""
        movers = worth_trying(self.board, verdict, rng)
        lists = []
        for mover in movers:
            yield None
            lists.append(self._shortlists(mover, points, verdict))
        starts = [{}, *(_shared(options, points) for options in zip(*lists, strict=True))]
        best = yield from self._best_of(starts)
        if thorough:
            choices = {
                mover: list(dict.fromkeys(drive for options in its for _, drive in options))
                for mover, its in zip(movers, lists, strict=True)
            }
            best = yield from self._improved(best, choices, points)
            if self.stance.forecast:
                threats = yield from self._threats(movers, points, verdict, rng)
                best = yield from self._with_any_of(threats, best, points, rng)
            best = yield from self._turrets_turned(best, movers, points, verdict)
        return self._score(best), tuple(best.values())

    def _improved(
        self, best: Drives, choices: dict[Mover, list[TankPlan]], points: int
    ) -> Work[Drives]:
        # First share the points out afresh, by what each drive adds if the other tanks keep theirs.
        options = []
        for mover, its in choices.items():
            rest = _without(best, mover)
            if self.exchanges.weighed > self.work // 2:
                break
            base = self._score(rest)
            gains = []
            for drive in its:
                yield None
                gains.append((self._score({**rest, mover: drive}) - base, drive))
            options.append(gains)
        best = max(best, _shared(options, points), key=self._score)
        # Those changes were judged separately, so then correct one tank at a time.
        for mover, its in choices.items():
            if self.exchanges.weighed > self.work:
                break
            rest = _without(best, mover)
            left = points - sum(drive.cost for drive in rest.values())
            changes = [{**rest, mover: drive} for drive in its if drive.cost <= left]
            best = yield from self._best_of([rest, *changes])
        return best

    def _threats(
        self, movers: list[Mover], points: int, verdict: Evaluation, rng: Rng
    ) -> Work[list[TankPlan]]:
        """The drives after which our shot costs least, beside what the enemy's costs."""
        ours, theirs = self.evaluator.ours, self.evaluator.theirs
        enemy_costs = enemy_shot_costs(self.board, theirs.most)
        ranks = {}
        for mover in movers:
            yield None
            worth = verdict.posts(mover.tank)
            layers = reach_from(BIT[mover.spot], open_road(self.board, mover.tank.forest), points)
            for cost in range(1, points + 1):
                for end in spots_in(layers[cost] ^ layers[cost - 1]):
                    if enemy_costs[end] < _LEAST_SHOT_COST:
                        continue
                    if (threat := self.forecast.threat(mover.tank, end)) < ours.most:
                        drive = TankPlan(mover, end, mover.tank.turret, 0, cost)
                        self.gains[drive] = worth(end) - verdict.standing[mover] - LEAST_GAIN * cost
                        safety = min(enemy_costs[end], theirs.most - 1)
                        ranks[drive] = threat - safety + rng.choice(_SHUFFLE)
        return sorted(ranks, key=ranks.__getitem__)[:_THREATS_TRIED]

    def _with_any_of(
        self, options: list[TankPlan], best: Drives, points: int, rng: Rng
    ) -> Work[Drives]:
        """Take up each drive that helps, dropping others to pay for it."""
        score = self._score(best)
        for drive in options:
            if self.exchanges.weighed > self.work:
                break
            rest = _without(best, drive.mover)
            while drive.cost + sum(other.cost for other in rest.values()) > points:
                del rest[rng.choice(list(rest))]
            yield None
            trial = {**rest, drive.mover: drive}
            if (new_score := self._score(trial)) > score:
                best, score = trial, new_score
        return best

    def _turrets_turned(
        self, best: Drives, movers: list[Mover], points: int, verdict: Evaluation
    ) -> Work[Drives]:
        """Spend the points left on turning forest tanks' turrets to where they will be needed."""
        for mover in movers:
            left = points - sum(drive.cost for drive in best.values())
            if not (left and mover.tank.forest) or (mover.housed and mover not in best):
                continue
            drive = best.get(mover, TankPlan(mover, mover.spot, mover.tank.turret, 0, 0))
            gain = self.gains.get(drive, 0) - verdict.posts(mover.tank)(drive.end)
            changes = []
            for heading in HEADINGS:
                if 0 < (cost := mover.tank.turning(heading)) <= left:
                    turned = drive._replace(heading=heading, cost=drive.cost + cost)
                    worth = verdict.posts(Tank(True, heading))(drive.end)
                    self.gains[turned] = gain + worth - LEAST_GAIN * cost
                    changes.append({**best, mover: turned})
            best = yield from self._best_of([best, *changes])
        return best

    def _shortlists(self, mover: Mover, points: int, verdict: Evaluation) -> list[Options]:
        """A tank's best drive at each cost: once for each of `_CAUTIONS`, and once toward home."""
        worth, feared = verdict.posts(mover.tank), self.evaluator.feared
        enemy_costs = enemy_shot_costs(self.board, self.evaluator.theirs.most)
        from_home = self.from_home[mover.tank.forest]
        risk_now = 0 if mover.housed else feared[enemy_costs[mover.spot]]
        layers = reach_from(BIT[mover.spot], open_road(self.board, mover.tank.forest), points)
        homeward = self.stance.home_guard // self.evaluator.ours.mean if self._guards(mover) else 0
        aims = [*((caution, 0) for caution in _CAUTIONS), (_CAUTIONS[-1], homeward)]
        lists: dict[tuple[int, int], Options] = {aim: [] for aim in aims}
        for cost in range(1, points + 1):
            ends = spots_in(layers[cost] ^ layers[cost - 1])
            base = verdict.standing[mover] + LEAST_GAIN * cost
            ring = [
                (worth(end) - base, feared[enemy_costs[end]] - risk_now, from_home[end], end)
                for end in ends
            ]
            for (caution, pull), options in lists.items() if ring else ():
                score, gain, end = max(
                    [
                        (gain - caution * risk // 100 - pull * far, gain, end)
                        for gain, risk, far, end in ring
                    ]
                )
                score += pull * from_home[mover.spot]
                if cost <= 2 or score > max([-_SLACK, *(known for known, _ in options)]):
                    drive = TankPlan(mover, end, mover.tank.turret, 0, cost)
                    self.gains[drive] = gain
                    options.append((score, drive))
        return [lists[aim] for aim in aims]

    def _nearest_home(self, movers: Iterable[Mover]) -> list[int]:
        return sorted([self.from_home[tank.forest][spot] for spot, tank, _ in movers])

    def _guards(self, mover: Mover) -> bool:
        """Whether a tank is among the nearest to our capital."""
        return self._nearest_home([mover])[0] in self._nearest_home(self.movers)[: len(_GUARDS)]

    def _best_of(self, options: list[Drives]) -> Work[Drives]:
        scores = []
        for option in options:
            yield None
            scores.append(self._score(option))
        return options[scores.index(max(scores))]

    def _score(self, chosen: Drives) -> int:
        reserve = list(self.board.us.reserve)
        for mover in chosen:
            reserve[mover.tank.forest] -= mover.housed
        if min(reserve) < 0 or len({drive.end for drive in chosen.values()}) < len(chosen):
            return _IMPOSSIBLE
        tanks = [
            Mover(drive.end, Tank(mover.tank.forest, drive.heading))
            for mover, drive in chosen.items()
        ]
        tanks += [
            mover
            for mover in self.movers
            if (reserve[mover.tank.forest] if mover.housed else mover not in chosen)
        ]
        score = sum(self.gains[drive] for drive in chosen.values())
        if self.stance.home_guard:
            guards = zip(self._nearest_home(tanks), self.guard_limits, strict=False)
            too_far = sum(max(0, cost - limit) for cost, limit in guards)
            score -= self.stance.home_guard * too_far // self.evaluator.ours.mean
        if self.stance.forecast:
            score += self.stance.forecast * self.forecast.gain(tanks) // 100
        if self.stance.caution:
            score -= self.stance.caution * self.exchanges.loss(tanks) // 100
        return score


def _shared(options: Iterable[Options], points: int) -> Drives:
    return {drive.mover: drive for drive in best_share(options, points)[1]}


def _without(chosen: Drives, mover: Mover) -> Drives:
    return {other: drive for other, drive in chosen.items() if other != mover}
