"""What is said of a scenario's goal, and of how it ended."""

from retro.bluered.rules import Position, Square
from retro.bluered.scenarios.goals import SAVE, TAKE, WIN, owns
from retro.bluered.scenarios.scenario import Scenario
from retro.play.record_line import square_name
from retro.play.scenario import MEDALS
from retro.plurals import counted


def _pieces(scenario: Scenario, squares: tuple[Square, ...]) -> str:
    if len(squares) > 3:
        return f"the {len(squares)} framed pieces"
    pieces = scenario.opening.pieces
    return " and ".join(
        f"the {pieces[at].rank.word} on {square_name(at).upper()}" for at in squares
    )


def goal_words(scenario: Scenario) -> str:
    aim, squares, turns = scenario.goal
    span = counted(turns, "turn")
    if aim == SAVE:
        return f"Save {_pieces(scenario, squares)} for {span}."
    task = f"Take {_pieces(scenario, squares)}" if aim == TAKE else "End the game and win it"
    return f"{task} in {span}." if turns else f"{task}."


def terms_words(scenario: Scenario) -> str:
    """How the goal is judged."""
    enemy = scenario.enemy.upper()
    return {
        TAKE: f"A piece counts only if it is still yours after {enemy}'s reply.",
        SAVE: f"It must be yours after each of {enemy}'s replies.",
        WIN: f"The game may also end on {enemy}'s reply, if you then have more points.",
    }[scenario.goal.aim]


def medal_words(scenario: Scenario, turns: int) -> str:
    """What a win in so many turns has earned, and what the better medals ask."""
    earned = scenario.medal_for(turns)
    better = (
        f" {MEDALS[medal]} is for {most} or fewer."
        for medal, most in sorted(scenario.medals.items())
        if medal > earned
    )
    took = f"You took {counted(turns, 'turn')}"
    return f"{took}, which earns the {MEDALS[earned].lower()} medal.{''.join(better)}"


def failure_words(scenario: Scenario, position: Position) -> str:
    """Why the goal was missed, in a game that the rules did not end."""
    aim, squares, _ = scenario.goal
    if aim == WIN:
        return "Your turns are used up, and the game has not ended."
    missing = tuple(at for at in squares if not owns(position, scenario.player, at))
    did = "has taken" if aim == SAVE else "has replied, and holds"
    return f"{scenario.enemy.upper()} {did} {_pieces(scenario, missing)}."
