"""One turn: try runs of shots, share out the points left after each, and keep the best."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from retro.play.rng import Rng
from retro.tanks.computer.driving import Share, in_turn, share_out
from retro.tanks.computer.evaluation import GAME, Evaluation, Evaluator, piece_worth
from retro.tanks.computer.idleness import Progress, must_press_on, price_of_progress, ways_forward
from retro.tanks.computer.levels import Style
from retro.tanks.rules.army import Dice
from retro.tanks.search.board import Board, Mover
from retro.tanks.search.plans import TankPlan, advance, after, assault, kills, march
from retro.work import Work, one_by_one

BUDGET = 40
"""Positions judged in a turn, after which only the likeliest line is followed. The expert's
are slower to judge, and it has half as many."""
_LEAST_CAUTION = 35
"""Caution is halved until it is this low, and then dropped to 0."""
_POINT = 100
"""The worth of an unspent point, when choosing the lines to follow."""
_URGE = 30
"""The worth of each point of progress on a turn when it must press on."""
_MASSED_URGE = 5
"""The same for the expert, whose tanks would leave their cover if hurried."""
_WON = 1000 * GAME
"""The worth of a line that wins the game: more than any other."""
_FINALISTS = 2
"""How many runs of shots the expert judges a second time, thoroughly."""
_MOST_MASSED, _MOST_MASSED_ROLL = 16, 24
"""With more tanks in the field on a side, or a higher roll, driving as a group takes too long."""


class _Line(NamedTuple):
    """A run of plans that fire or press on, the board after it, and the best drives to follow."""

    worth: int
    board: Board
    left: int
    shots: tuple[TankPlan, ...]
    drives: tuple[TankPlan, ...]

    @property
    def plans(self) -> list[TankPlan]:
        return [*self.shots, *in_turn(self.board, self.drives, self.left)]


def plan(
    board: Board,
    points: int,
    style: Style,
    dice: tuple[Dice, Dice],
    rng: Rng,
    progress: Progress | None = None,
) -> Work[list[TankPlan]]:
    """`dice` are ours and theirs."""
    progress = progress or Progress(board)
    fielded = max(len(board.us.tanks), len(board.them.tanks))
    highest = max(each.rolls[-1] for each in dice)
    if style.massed and fielded <= _MOST_MASSED and highest <= _MOST_MASSED_ROLL:
        from retro.tanks.computer.expert import ExpertEvaluator  # numpy is slow to import

        evaluator = ExpertEvaluator(style, board, *dice, progress.turns_played)
        search = _Search(evaluator, rng, evaluator.share_out, _MASSED_URGE)
        line = yield from search.best(board, points)
        plans, price = line.plans, price_of_progress(progress)
        if price and not progress.is_made_by(plans):
            forward = yield from search.pressing_on(board, points, progress)
            if forward and forward.worth + price >= line.worth:
                return forward.plans
    else:
        search, plans = yield from _each_tank_alone(board, points, style, dice, rng)
        if must_press_on(progress, search.evaluator) and not progress.is_made_by(plans):
            forward = yield from search.pressing_on(board, points, progress)
            return forward.plans if forward else plans
    # Small dice may need several turns just to bring a turret round, with no gain to be seen.
    tank_plan = None if plans else advance(board, points)
    if tank_plan and (tank_plan.end == tank_plan.mover.spot or not search.evaluator.caution):
        return [tank_plan]
    return plans


def _each_tank_alone(
    board: Board, points: int, style: Style, dice: tuple[Dice, Dice], rng: Rng
) -> Work[tuple["_Search", list[TankPlan]]]:
    """The best plans if no tank counts on another's cover, and the search that found them."""
    watching = rng.choice(range(100)) < style.watchful
    # The stronger side can afford to trade tanks.
    ours, theirs = board.us.strength, board.them.strength
    caution = style.caution * min(ours, theirs) // ours
    while True:
        evaluator = Evaluator(style, caution, watching, *dice)
        search = _Search(evaluator, rng)
        plans = (yield from search.best(board, points)).plans
        if any(each.shots for each in plans) or 2 * evaluator.headway(board, plans) >= points:
            return search, plans
        # Two careful players would wait for ever. Making no headway, it may take more risk.
        if not caution or rng.choice(range(100)) >= style.impatience:
            return search, plans
        caution = caution // 2 if caution > _LEAST_CAUTION else 0


class _Search(NamedTuple):
    """The search for one turn's plans."""

    evaluator: Evaluator
    rng: Rng
    as_group: Callable[[Board, int, Evaluation, Rng, bool], Work[Share]] | None = None
    """The expert's `share_out`, whose last argument asks for the slower and better answer."""
    urge: int = _URGE

    def judged(
        self, board: Board, left: int, shots: tuple[TankPlan, ...], thorough: bool = False
    ) -> Work[_Line]:
        yield None
        verdict = self.evaluator.verdict(board)
        yield None
        if shots and not shots[-1].shots:
            # The tank that has pressed on must not drive back.
            del verdict.standing[Mover(shots[-1].end, board.us.tanks[shots[-1].end])]
        if self.as_group:
            gain, best_drives = yield from self.as_group(board, left, verdict, self.rng, thorough)
        else:
            gain, best_drives = share_out(board, left, verdict, self.rng)
        return _Line(verdict.worth + gain, board, left, shots, best_drives)

    def best(self, board: Board, points: int) -> Work[_Line]:
        style, rng = self.evaluator.style, self.rng
        quiet = yield from self.judged(board, points, (), thorough=True)
        lines, budget, firing = [quiet], BUDGET // 2 if self.as_group else BUDGET, []
        while lines:
            found = []
            for line in lines:
                yield None
                tries = style.tries if budget > 0 else 1
                for tank_plan in _shots(line, self.evaluator, rng, tries):
                    now, shots = after(line.board, tank_plan), (*line.shots, tank_plan)
                    if now.them.beaten:
                        return _Line(_WON, now, 0, shots, ())
                    found.append((yield from self.judged(now, line.left - tank_plan.cost, shots)))
                    budget -= 1
            firing += found
            found.sort(key=lambda line: -line.worth - _POINT * line.left)
            lines = [line for line in found if line.left][: style.lines if budget > 0 else 1]
        if self.as_group:
            finalists = sorted(firing, key=lambda line: -line.worth)[:_FINALISTS]
            firing = yield from one_by_one(
                self.judged(it.board, it.left, it.shots, thorough=True) for it in finalists
            )
        return max([quiet, *firing], key=lambda line: line.worth)

    def pressing_on(self, board: Board, points: int, progress: Progress) -> Work[_Line | None]:
        """The best plans that end a run of idle turns, whatever the risk."""
        lines = []
        for first in ways_forward(board, points, self.evaluator, progress, self.urge):
            if (now := after(board, first)).them.beaten:
                return _Line(_WON, now, 0, (first,), ())
            line = yield from self.judged(now, points - first.cost, (first,), thorough=True)
            urge = self.urge * progress.gain(first.mover, first.end)
            lines.append(line._replace(worth=line.worth + urge))
        return max(lines, key=lambda line: line.worth, default=None)


def _shots(line: _Line, evaluator: Evaluator, rng: Rng, tries: int) -> list[TankPlan]:
    """The likeliest kills, and the shot that would clear the leading tank's way."""
    board, left = line.board, line.left
    options = rng.shuffled(kills(board, min(left, evaluator.sight)))
    options.sort(key=lambda kill: -piece_worth(board.them, kill[0]) // (kill[1].cost + 2))
    # Every victim gets a try before any gets a second.
    tried: Counter[int] = Counter()
    rounds = {}
    for victim, tank_plan in options:
        rounds[tank_plan] = tried[victim]
        tried[victim] += 1
    plans = sorted(rounds, key=rounds.__getitem__)[:tries]
    if tries > 1 or not plans:
        aim = assault(board, board.them.capitals)
        for mover in aim.nearest(board.us.movers())[:1]:
            breach = march(board, aim, mover, left)
            if breach and breach.shots and breach not in plans:
                plans.append(breach)
    return plans
