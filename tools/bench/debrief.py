"""`python -m tools.bench.debrief`: the processor time that Tank Regime's debrief takes.

Both sides count as players, so that every turn is checked for blunders.
"""

import time

from retro.play.game import HUMAN
from retro.play.review import review
from retro.play.turn_loop import TurnLoop
from retro.tanks.advice.analyst import BattleAnalyst
from retro.tanks.computer_setup import computer_setup
from retro.tanks.game import Battle, drawn_land
from retro.tanks.rules.army import Dice, Item
from retro.tanks.rules.land import SIDES
from retro.tanks.rules.setup import Setup, opening
from retro.work import finish


def largest(seed: int) -> Battle:
    setups = (Setup(side, drawn_land(seed), dict.fromkeys(Item, 99)) for side in SIDES)
    game = Battle(opening(*(finish(computer_setup(setup, "easy", seed)) for setup in setups)), seed)
    game.dice = dict.fromkeys(SIDES, Dice(20, 20, 19, 19))
    game.players = dict.fromkeys(SIDES, "easy")
    return game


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
    report("99 of everything, rolls up to 58", largest(0), 10)
