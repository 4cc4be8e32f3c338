"""The computer player of BLUE vs RED."""

from retro.bluered.computer.baseline import baseline, twomove
from retro.bluered.computer.board import board_of
from retro.bluered.computer.evaluation import WEIGHTS, read_evaluator
from retro.bluered.computer.search import Search, Style
from retro.bluered.rules import Action, Position
from retro.errors import Refused
from retro.play.rng import Rng
from retro.work import Work

STYLES = {
    "easy": Style(sight=4, scruple=0.5),
    "normal": Style(sight=32),
    "hard": Style(positions=100),
    "expert": Style(positions=1000),
}
YARDSTICKS = {"baseline": baseline, "twomove": twomove}
LEVELS = (*STYLES, *YARDSTICKS)
EVALUATOR = read_evaluator(WEIGHTS)


def choose(position: Position, level: str, seed: int) -> Work[Action]:
    """The action of the side to move. The same arguments always give the same action."""
    if level not in LEVELS:
        raise Refused(f"There is no level {level!r}. The levels are {', '.join(LEVELS)}.")
    if position.result:
        raise Refused("The game is over, so there is no move to choose.")
    board, rng = board_of(position), Rng(seed)
    if level in YARDSTICKS:
        return YARDSTICKS[level](board, rng).action
    return (yield from Search(EVALUATOR, STYLES[level], rng).best(board)).move.action
