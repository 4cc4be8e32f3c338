"""`python -m tools.bench.debrief`: the processor time that Tank Regime's debrief takes.

Both sides count as players, so that every turn is checked for blunders.
"""

import time

from retro.play.game import HUMAN
from retro.play.review import review
from retro.play.turn_loop import TurnLoop
from retro.tanks.advice.analyst import BattleAnalyst
from retro.tanks.game import Battle
from retro.tanks.rules.land import SIDES
from retro.work import finish
from tools.bench.largest import LARGEST_TITLE, largest_battle


def report(name: str, game: Battle, turns: int) -> None:
    TurnLoop(game).run(turns)
    game.players = dict.fromkeys(SIDES, HUMAN)
    start = time.process_time()
    moments = finish(review(game, BattleAnalyst(game.dice))).moments
    causes = ", ".join(moment.cause.value for moment in moments)
    print(f"{name}, {game.turns} turns: {time.process_time() - start:.1f} s ({causes})")


if __name__ == "__main__":
    for seed in range(3):
        report("Default armies and dice", Battle.between(("easy", "normal"), seed), 100)
    report(LARGEST_TITLE, largest_battle("easy", 0), 10)
