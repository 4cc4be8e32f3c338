"""What the screens say about goals, medals and endings."""

from collections import Counter

from retro.play.game import Game
from retro.play.record_line import square_name
from retro.play.scenario import BRONZE, PUZZLE
from retro.plurals import counted
from retro.tanks.advice.words import hits_on
from retro.tanks.rules import Action, Event, Position
from retro.tanks.rules.land import RULER, Kind, Side, Square, terrain_at
from retro.tanks.scenarios.goals import Score, Verdict, losses, stands
from retro.tanks.scenarios.scenario import IDLE, SENTRY, Scenario

GRADES = ("Cadet", "Gunner", "Captain", "Colonel", "General")


def turn_number(scenario: Scenario, side: Side, own: int) -> int:
    """A file counts one side's own turns, and the screen counts those of both."""
    return 2 * own - (side == scenario.opening.to_move)


def _last_turn(scenario: Scenario) -> int:
    """The turn whose end decides the goal, or 0 if there is none."""
    goal = scenario.goal
    if goal.hold:
        return turn_number(scenario, scenario.enemy, goal.hold)
    return turn_number(scenario, scenario.player, goal.turns) if goal.turns else 0


def _things(scenario: Scenario, squares: tuple[Square, ...]) -> str:
    """Such as "the marked bridge" or "the 3 marked warehouses"."""
    pieces, land = scenario.opening.pieces, scenario.opening.land
    kinds = Counter(
        pieces[at].kind.word if at in pieces else terrain_at(land, at).word for at in squares
    )
    kind = next(iter(kinds)) if len(kinds) == 1 else "place"
    return f"the marked {kind}" if len(squares) == 1 else f"the {len(squares)} marked {kind}s"


def goal_words(scenario: Scenario) -> str:
    goal = scenario.goal
    if scenario.kind == PUZZLE:
        return f"Win with this roll of {scenario.rolls[0]}."
    words = "Destroy every enemy capital, or every tank"
    if goal.hold:
        words = f"Hold out for {counted(_last_turn(scenario), 'turn')}"
    elif goal.destroy:
        words = f"Destroy {_things(scenario, goal.destroy)}"
    elif goal.reach:
        words = "Drive a tank onto a marked square"
    if goal.turns:
        words += f", by turn {_last_turn(scenario)}"
    return f"{words}. Do not lose {_things(scenario, goal.keep)}." if goal.keep else f"{words}."


def progress_words(scenario: Scenario, position: Position, begun: int) -> str:
    """Two short lines for the message box."""
    goal = scenario.goal
    aim = "Win the battle"
    if goal.hold:
        aim = "Hold out"
    elif goal.reach:
        aim = "Reach a marked square"
    elif goal.destroy:
        left = sum(stands(scenario, position, at) for at in goal.destroy)
        aim = f"{counted(left, 'target')} left"
    of = f" of {last}" if (last := _last_turn(scenario)) else ""
    return f"{aim} (G: goal)\nTurn {max(begun, 1)}{of}, {losses(scenario, position)} lost"


def medal_words(scenario: Scenario, medal: int) -> str:
    if medal == BRONZE:
        return "any win"
    most = scenario.medals[medal]
    parts = []
    if most.turns is not None:
        parts.append(f"by turn {turn_number(scenario, scenario.player, most.turns)}")
    if most.losses is not None:
        parts.append(f"at most {most.losses} lost" if most.losses else "no tank lost")
    return ", ".join(parts)


def enemy_words(scenario: Scenario) -> str:
    level = scenario.enemy_level
    enemy = {IDLE: "holds its fire", SENTRY: "sentries"}.get(level, level)
    own, other = (scenario.dice[side].rolls for side in (scenario.player, scenario.enemy))
    rolls = "Your first rolls are set" if scenario.rolls else f"You roll {own[0]} to {own[-1]}"
    return f"Enemy: {enemy}\n{rolls}\nThey roll {other[0]} to {other[-1]}"


def _last_shot_words(scenario: Scenario, game: Game[Position, Action, Event]) -> str:
    """Of a battle that the player has lost by the rules."""
    before, player = game.position_at(game.length - 1), scenario.player
    shots = hits_on(game.apply(before, game.action(game.length - 1))[1], player)
    lack = game.position.lacks(player)
    if not shots:
        return f"You have no {lack} left."
    square = shots[-1].path[-1]
    who = "Your own gun" if before.to_move == player else f"The {RULER[scenario.enemy]}"
    if before.pieces[square].kind is Kind.WAREHOUSE:
        return f"{who} destroyed your warehouse at {square_name(square)}, with your last tanks."
    return f"{who} destroyed your last {lack}, at {square_name(square)}."


def ending_words(scenario: Scenario, outcome: Score, game: Game[Position, Action, Event]) -> str:
    if outcome.verdict.won:
        return scenario.text("victory") or f"The field belongs to the {RULER[scenario.player]}."
    causes = {
        Verdict.RESIGNED: "You have sounded the retreat.",
        Verdict.NOT_KEPT: "What you were sent to guard has fallen.",
        Verdict.OUT_OF_TIME: "Your time has run out.",
        Verdict.DRAWN: "A truce wins no medals.",
    }
    cause = causes.get(outcome.verdict) or _last_shot_words(scenario, game)
    return f"{cause}\n\n{scenario.text('hint')}".strip()
