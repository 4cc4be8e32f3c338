"""Tank Regime's part in a debrief."""

from collections.abc import Mapping
from dataclasses import replace

from retro.play.analyst import Analyst, Blunder
from retro.play.record_line import square_name
from retro.plurals import counted, percent
from retro.tanks.advice.blunders import Escape, PlayedOut, Rules
from retro.tanks.advice.chances import afforded, winning_chance
from retro.tanks.advice.danger import Danger, Threat
from retro.tanks.advice.words import drive_ends, hits_on, listed, tally
from retro.tanks.computer import no_win_possible, plan_turn
from retro.tanks.rules import Action, Event, Fire, Position, Resign, Shot, apply
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import ENEMY, RULER, SIDES, Side, Square
from retro.work import Work, one_by_one

_LEVEL, _SEEDS = "hard", 4


class BattleAnalyst(Analyst):
    """Judges by `winning_chance`, and looks for better turns as the hard level does."""

    prize = "war"
    """What the last move wins or loses."""

    def __init__(self, dice: Mapping[Side, Dice], rules: Rules = apply) -> None:
        self._dice, self._apply = dict(dice), rules
        greater = max(dice.values(), key=lambda each: each.rolls[-1])
        self._seeds, self.suspects = afforded(_SEEDS, greater), afforded(self.suspects, greater)

    def name(self, side: str) -> str:
        return next(f"the {ruler}" for each, ruler in RULER.items() if each == side)

    def roll(self, position: Position) -> int:
        return position.points

    def losers(self, before: Position, action: Action) -> set[str]:
        events = apply(before, action)[1] if isinstance(action, Fire) else []
        return {side for side in SIDES if hits_on(events, side)}

    def chance(self, position: Position) -> Work[float]:
        return winning_chance(position, self._dice)

    def plans(self, position: Position, played: list[Action]) -> Work[list[list[Action]]]:
        return (
            []
            if Resign() in played or no_win_possible(position)
            else (yield from self.good_turns(position))
        )

    def good_turns(self, position: Position) -> Work[list[list[Action]]]:
        seeds = range(self._seeds)
        return one_by_one(plan_turn(position, _LEVEL, seed, self._dice) for seed in seeds)

    def blunder(self, position: Position, played: list[Action]) -> Work[Blunder | None]:
        turn = PlayedOut(position, played, self._dice[ENEMY[position.to_move]], self._apply)
        if not (exposure := (yield from turn.exposure())):
            return None
        tank, threat, escape, risk = exposure
        deeds = _deeds(self._play(position, played)[1], position.to_move)
        comment = f"{deeds}. {_threat_words(turn.left, tank, threat)}"
        way = _escape_words(escape, self._play(position, escape.kept)[1], position.to_move)
        rest = f"Its risk there is {percent(risk)}" if risk else "No roll hits it there"
        return Blunder(tank, threat.chance, comment, escape.actions, risk, f"{way}. {rest}.")

    def _play(self, position: Position, actions: list[Action]) -> tuple[Position, list[Event]]:
        events: list[Event] = []
        for action in actions:
            if not position.result:
                position, happened = self._apply(position, action)
                events += happened
        return position, events

    def comment(self, position: Position, actions: list[Action]) -> Work[str]:
        side = position.to_move
        position, events = self._play(position, actions)
        if Resign() in actions:
            return "Resigns."
        if position.result == "draw":
            return "Agrees to a truce."
        deeds = _deeds(events, side)
        if position.result:
            verb = "wins" if position.result == side else "loses"
            return f"{deeds}, and {verb} the {self.prize}."
        risk = yield from self.risk(replace(position, to_move=side))
        return f"{deeds}. {risk}".strip()

    def risk(self, position: Position) -> Work[str]:
        """Of the piece with most at stake. A great army is not searched piece by piece."""
        danger = Danger(position, self._dice[ENEMY[position.to_move]])
        bounds = {at: danger.stake(at, risk) for at, risk in danger.own_risks().items()}
        threats: dict[Square, Threat] = {}
        stakes: dict[Square, float] = {}
        for square in sorted(bounds, key=lambda at: (-bounds[at], at)):
            if len(stakes) > 1 and max(stakes.values()) >= bounds[square]:
                break
            if threat := (yield from danger.threat(square)):
                threats[square], stakes[square] = threat, danger.stake(square, threat.chance)
        if not threats:
            return "Nothing is left in danger."
        worst = max(stakes, key=stakes.__getitem__)
        others = " More is in danger." if len(threats) > 1 else ""
        return _threat_words(position, worst, threats[worst]) + others


def _threat_words(position: Position, square: Square, threat: Threat) -> str:
    points, chance = counted(threat.points, "point"), percent(threat.chance)
    piece = f"the {position.pieces[square].kind.word} at {square_name(square)}"
    return f"The {RULER[ENEMY[position.to_move]]} needs {points} ({chance}) to shoot {piece}."


def _escape_words(escape: Escape, before: list[Event], side: Side) -> str:
    start, end = square_name(escape.start), square_name(escape.end)
    if escape.cost:
        share = f"{escape.cost} of " if escape.cost < escape.points else ""
        points = f"{share}the {counted(escape.points, 'point')} in hand"
        way = f"takes that tank from {start} to {end}, for {points}"
    else:
        way = f"ends the turn with that tank at {start}"
    return f"{_deeds(before, side)}, then {way}" if before else way.capitalize()


def _hit_words(shot: Shot) -> str:
    return f"{tally([shot])} at {square_name(shot.path[-1])}"


def _deeds(events: list[Event], side: Side) -> str:
    if own := hits_on(events, side):
        return f"Shoots {listed([*map(_hit_words, own)])} of the same side"
    if kills := hits_on(events, ENEMY[side]):
        return f"Destroys {listed([*map(_hit_words, kills)])}"
    done = []
    if ends := drive_ends(events):
        done.append(f"drives to {listed([square_name(end) for end in ends])}")
    if wrecks := [event for event in events if isinstance(event, Shot) and tally([event])]:
        done.append(f"shoots {tally(wrecks) if wrecks[1:] else _hit_words(wrecks[0])}")
    return " and ".join(done).capitalize() or ("Fires, and hits nothing" if events else "Stays put")
