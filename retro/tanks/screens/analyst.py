"""Tank Regime's part in a debrief."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from retro.play.analyst import Analyst
from retro.play.words import square_name
from retro.plurals import counted, percent
from retro.tanks.army import Dice
from retro.tanks.chances import winning_chance
from retro.tanks.computer import no_win_possible, plan_turn
from retro.tanks.danger import Danger
from retro.tanks.land import ENEMY, RULER, SIDES, Kind, Side, Square
from retro.tanks.rules import Action, Event, Fire, Position, Resign, apply
from retro.tanks.screens.words import drives_and_hits, hits_on, listed, victims

_LEVEL, _SEEDS = "hard", 4
_CAPITAL_IN_TANKS = 6


class BattleAnalyst(Analyst):
    """Judges by `winning_chance`, and looks for better turns as the hard level does."""

    prize = "war"
    """What the last move wins or loses."""

    def __init__(
        self,
        dice: Mapping[Side, Dice],
        rules: Callable[[Position, Action], tuple[Position, list[Event]]] = apply,
    ) -> None:
        self._dice, self._apply = dict(dice), rules

    def name(self, side: str) -> str:
        return next(f"the {ruler}" for each, ruler in RULER.items() if each == side)

    def roll(self, position: Position) -> int:
        return position.points

    def losers(self, before: Position, action: Action) -> set[str]:
        events = apply(before, action)[1] if isinstance(action, Fire) else []
        return {side for side in SIDES if hits_on(events, side)}

    def chance(self, position: Position) -> float:
        return winning_chance(position, self._dice)

    def plans(self, position: Position, played: list[Action]) -> list[list[Action]]:
        return [] if Resign() in played or no_win_possible(position) else self.good_turns(position)

    def good_turns(self, position: Position) -> list[list[Action]]:
        return [plan_turn(position, _LEVEL, seed, self._dice) for seed in range(_SEEDS)]

    def comment(self, position: Position, actions: list[Action]) -> str:
        side = position.to_move
        events: list[Event] = []
        for action in actions:
            if not position.result:
                position, happened = self._apply(position, action)
                events += happened
        if Resign() in actions:
            return "Resigns."
        if position.result == "draw":
            return "Agrees to a truce."
        deeds = _deeds(events, side)
        if position.result:
            verb = "wins" if position.result == side else "loses"
            return f"{deeds}, and {verb} the {self.prize}."
        return f"{deeds}. {self.risk(replace(position, to_move=side))}".strip()

    def risk(self, position: Position) -> str:
        threats = Danger(position, self._dice[ENEMY[position.to_move]]).threats()
        if not threats:
            return "Nothing is left in danger."

        def stake(square: Square) -> float:
            capital = position.pieces[square].kind is Kind.CAPITAL
            return threats[square].chance * (_CAPITAL_IN_TANKS if capital else 1)

        worst = max(threats, key=stake)
        points, chance = counted(threats[worst].points, "point"), percent(threats[worst].chance)
        piece = f"the {position.pieces[worst].kind.word} at {square_name(worst)}"
        others = f" {len(threats) - 1} more in danger." if len(threats) > 1 else ""
        shooter = RULER[ENEMY[position.to_move]]
        return f"The {shooter} needs {points} ({chance}) to shoot {piece}.{others}"


def _deeds(events: list[Event], side: Side) -> str:
    if own := victims(events, side):
        return f"Shoots {listed(own)} of the same side"
    if kills := victims(events, ENEMY[side]):
        return f"Destroys {listed(kills)}"
    if done := drives_and_hits(events, "drives", "shoots"):
        return done.capitalize()
    return "Fires, and hits nothing" if events else "Stays put"
