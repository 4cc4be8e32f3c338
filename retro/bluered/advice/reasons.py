"""Why a move is good or bad, in facts that a player can check on the board."""

from retro.bluered.advice import outlook
from retro.bluered.advice.effects import Effects, effects, harm, turns_to_king
from retro.bluered.advice.forecast import forecast
from retro.bluered.advice.outlook import price
from retro.bluered.advice.words import action_words, listed, pieces_words
from retro.bluered.rules import ENEMY, Action, Pass, Position, Promote, Rank, legal_actions
from retro.plurals import counted

_MOST_REASONS = 2
"""More would fit neither on the status line nor in the debrief."""


def _ending(after: Position) -> str:
    mover = ENEMY[after.to_move]
    verb = {mover: "wins", after.to_move: "loses", "draw": "draws"}[str(after.result)]
    own, others = after.points[mover], after.points[after.to_move]
    return f"{verb} the game now, at {counted(own, 'point')} to {others:,}"


def _when(turns: int) -> str:
    return "next turn" if turns == 1 else f"in {turns} turns"


def _gains(move: Effects) -> list[str]:
    """The weightiest first, by the price of the pieces concerned."""
    after, (points, gold) = move.after, move.earned
    enemy = after.to_move.upper()
    wordings = (
        (move.taken, 4, "takes {} now"),
        (move.unsettled, 2, "makes {} contested"),
        (move.saved, 2, f"saves {{}} from {enemy}'s next move"),
        (move.threatened, 1, f"threatens to take {{}} {_when(move.threat_turns)}"),
    )
    weighed = [
        (weight * price(after, squares), wording.format(pieces_words(after, squares)))
        for squares, weight, wording in wordings
        if squares
    ]
    if points:
        weighed.append((2 * move.cost, f"adds {counted(points, 'point')} and {gold:,} gold a turn"))
    gains = [words for _, words in sorted(weighed, key=lambda pair: -pair[0])]
    if move.delays_end:
        gains.insert(0, "keeps the game going, which a pass would lose")
    return [_ending(after)] if after.result else gains


def _waiting(position: Position) -> str:
    """What there is to say for a pass."""
    side, course = position.to_move, forecast(position)
    if next(legal_actions(position)) == Pass():
        return "is all that you can do"
    if course and course.by_gold and course.leader == side:
        return f"wins by the gold limit in {counted(course.moves, 'move')}, if nobody buys"
    points, gold = outlook.income(position, side)
    return f"costs nothing, and pays {counted(points, 'point')} and {gold:,} gold"


def _least_reason(move: Effects) -> str:
    """For a piece that will be contested, and so earns nothing that the enemy does not."""
    if isinstance(move.action, Promote):
        rank = move.after.pieces[move.action.square].rank
        return f"counts {rank.points} against its neighbours whenever you hold it"
    return f"fills a square that {move.after.to_move.upper()} could have used"


def hint_words(position: Position, action: Action) -> str:
    move = effects(position, action)
    gains = _gains(move)
    if not gains and isinstance(action, Pass):
        gains = [_waiting(position)]
    saving = move.cost <= Rank.EARL.cost and position.gold[position.to_move] < Rank.KING.cost
    if saving and (turns := turns_to_king(move.after)):
        gains.append(f"leaves the gold for a king {_when(turns)}, at this pay")
    reasons = gains[:_MOST_REASONS] or [_least_reason(move)]
    return f"Hint: {action_words(action)}. It {', and '.join(reasons)}."


def _allowed(move: Effects, answer: Effects | None) -> str:
    after, enemy = move.after, move.after.to_move.upper()
    if answer and harm(move, answer) > harm(move, None):
        can = f"{enemy} can {action_words(answer.action)}"
        if answer.after.result:
            return f"{can} and win the game."
        pieces = pieces_words(after, answer.threatened)
        return f"{can} and threaten {pieces} {_when(answer.threat_turns)}."
    if move.reply:
        pieces = pieces_words(after, move.reply.squares)
        return f"{enemy} can {action_words(move.reply.action)} and take {pieces}."
    return f"{enemy} can take nothing in reply."


def comment(move: Effects, answer: Effects | None = None) -> str:
    """For the debrief: what a move does, and what it allows. `answer` is the enemy's best."""
    after, words = move.after, action_words(move.action)
    cost = f" for {move.cost:,} gold" if move.cost else ""
    sentences = [f"{words[0].upper()}{words[1:]}{cost}."]
    lost = [f"loses {pieces_words(after, move.lost)} at once"] if move.lost else []
    if told := [*lost, *_gains(move)][:_MOST_REASONS]:
        sentences.append(f"It {listed(told)}.")
    if not after.result:
        sentences.append(_allowed(move, answer))
    return " ".join(sentences)
