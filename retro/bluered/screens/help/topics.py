"""What the help says. `[words|name]` is a link to the topic of that name, or to a list."""

from typing import NamedTuple

from retro.bluered.rules import SIDES, SIZE, SQUARES
from retro.bluered.screens.help.diagram import Diagram
from retro.play.record_line import square_name

CONTENTS, PIECES, AIDS = "contents", "pieces", "aids"


class Topic(NamedTuple):
    """One page."""

    title: str
    text: str
    diagram: Diagram | None = None


def _all_but_a1() -> str:
    """Two armies, whose earls face each other across a line of soldiers."""
    files = ["blue soldier"] * 5 + ["blue earl", "red soldier", "red earl"] + ["red soldier"] * 4
    return ";".join(f"piece {files[x]} {square_name((x, y))}" for x, y in SQUARES[1:])


_RULES = {
    "aim": Topic(
        "The aim of the game",
        "Have more points than the other side when the game ends. At the end of each of your "
        "turns, every piece that you own [pays you|gold] points and gold. Gold buys more "
        "[pieces|pieces], and pieces [conquer|conquest] their neighbours. No piece ever moves or "
        "leaves the board.\n"
        "The game ends when [the board is full|full], or when one side is [too rich|limit].\n"
        "Each side starts with 15,000 gold, on an empty board. BLUE moves first.",
        Diagram(
            "moves;place king a1;place king d2",
            ("The start.", "BLUE buys a king, and is paid.", "So does RED."),
            (4, 2),
            scores=True,
        ),
    ),
    "turn": Topic(
        "Your turn",
        "Do one of three things:\n"
        "\u2022 Buy a piece: click it in the ORDER box, then click any empty square.\n"
        "\u2022 [Promote|promotion] a piece of yours: click it.\n"
        "\u2022 Buy nothing: click PASS YOUR TURN.\n"
        "Whichever you did, you then [conquer|conquest], you [lose|losing], and you are "
        "[paid|gold], in that order.",
        Diagram(
            "moves;place earl b1",
            ("Any empty square will do.", "An earl costs 500, and pays 10 at once."),
            (3, 2),
            scores=True,
        ),
    ),
    PIECES: Topic(
        "The four pieces",
        "A piece's points count twice over: they are [paid|gold] to you each turn, and they press "
        "on the enemy's pieces beside it. Lost at is how many enemy points round a piece will "
        "[conquer|conquest] it.\n"
        "A right click on any piece shows these figures.",
    ),
    "conquest": Topic(
        "Conquest",
        "Add up the points of your pieces on the eight squares round an enemy piece. If they reach "
        "its [Lost at|pieces] figure, it becomes yours, and keeps its rank.\n"
        "All the enemy's pieces are judged at once, in every turn of yours, even if you pass. A "
        "piece that you have just won helps to conquer others only from the next turn.",
        Diagram(
            "piece red duke b2;piece blue duke a1;moves;place duke c3",
            ("A duke is lost at 8.", "A second duke makes 8, and conquers it."),
            judged=(1, 1),
        ),
    ),
    "losing": Topic(
        "Losing a piece",
        "After your conquests, your own pieces are judged in the same way, all but those that you "
        "have just won. So a weak piece placed beside a strong enemy is lost at once, and your "
        "gold with it.\n"
        "Since you [conquer|conquest] first, a piece is safe beside an enemy that it takes.\n"
        "A piece with few empty squares round it is hard to attack. A corner has only three "
        "neighbours.",
        Diagram(
            "piece red earl b2;moves;place soldier a2",
            (
                "An earl has 2 points, and a soldier is lost at 2.",
                "BLUE's soldier turns RED at once.",
            ),
            judged=(0, 1),
            by=("red",),
        ),
    ),
    "contested": Topic(
        "Pieces that change hands every turn",
        "A piece with enough points of both colours round it is [conquered|conquest] by each side "
        "in its turn, back and forth. It is contested. It [pays|gold] both sides, so it is no "
        "gain to either. Late in a game there are many, and you can ignore them. With the "
        "[aids|aids] on, they are drawn as grey statues.\n"
        "To win one for good, conquer the enemy pieces that keep taking it back.",
        Diagram(
            "piece blue earl a2;piece red soldier b2;piece red earl c2;moves;pass;pass",
            (
                "A soldier between two earls.",
                "BLUE's turn: it is taken, and pays BLUE.",
                "RED's turn: it is taken back, and pays RED.",
            ),
            judged=(1, 1),
            by=SIDES,
        ),
    ),
    "gold": Topic(
        "Points and gold",
        "At the end of your turn, each of your [pieces|pieces] pays its points and its gold, even "
        "if you passed. Points are never spent or lost, and they alone decide who wins.\n"
        "Nearly all gold comes from kings: one pays 1,000 a turn, and so earns its price back in "
        "15 turns. Soldiers are the cheapest points.",
        Diagram(
            "gold blue 0;gold red 0;piece blue king a1;piece blue earl b1;piece blue soldier a2;"
            "moves;pass",
            ("A king, an earl and a soldier.", "They pay 8+2+1 points, and 1,000+10+1 gold."),
            (3, 2),
            scores=True,
        ),
    ),
    "promotion": Topic(
        "Promotion",
        "Click a piece of yours to raise it one rank: soldier, earl, duke, king. You pay the new "
        "rank's full [cost|pieces], and that is your turn.\n"
        "It costs as much as a new piece. But it needs no empty square, and it makes the piece "
        "harder to [conquer|conquest].",
        Diagram(
            "piece blue earl a2;piece red earl b2;moves;promote a2",
            ("One earl cannot take another.", "For 5,000 gold BLUE's is a duke, and conquers."),
            judged=(1, 1),
        ),
    ),
    "full": Topic(
        "The end: a full board",
        "The game ends with the turn that fills the last square, once that turn has been "
        "[paid|gold]. The side with more points wins. Equal points are a draw.\n"
        "If you are behind, leave the last square empty: pass, or [promote|promotion].",
        Diagram(
            f"points blue 2000;points red 2050;{_all_but_a1()};moves;place soldier a1",
            ("One square is left, at the top left.", "BLUE fills it, is paid, and wins."),
            (SIZE, SIZE),
            scores=True,
        ),
    ),
    "limit": Topic(
        "The end: the gold limit",
        "The game also ends when one side has more gold than the other by more than the limit. "
        "The limit is drawn for each game, from 30,000 to 50,000, and is in the title bar. "
        "The bar under the scores shows how near it is.\n"
        "The side with more points wins, even if it is the poorer. So if you are rich and behind, "
        "spend. If you are ahead, let the gap grow.",
        Diagram(
            "gold blue 31500;gold red 2000;points blue 300;points red 420;piece blue king a1;"
            "piece red duke d2;moves;pass",
            (
                "The limit is 30,000, and the gap 29,500.",
                "BLUE passes. The gap is 30,500: the game is over, and RED wins on points.",
            ),
            (4, 2),
            scores=True,
        ),
    ),
}
_OTHERS = {
    AIDS: Topic(
        "Marks and advice",
        "F4 steps through three levels of aids. At 1995 there are only the pieces. At Light and "
        "Full, you also see the marks below.\n"
        "Point at a piece, or hold one over a square, and the box at the top right tells what "
        "would happen. Otherwise it forecasts the final points, if both incomes stay as they "
        "are. Hint names a good move, and the status line gives the reason.",
    ),
    "school": Topic(
        "Lessons and puzzles",
        "Three short [lessons|lessons] teach the whole game: a yellow card says what to do, and "
        "frames show where to click.\n"
        "Each of the [puzzles|puzzles] gives you a turn or two to take a piece, to save one, or to "
        "end the game while you are ahead. RED plays the best defence. A piece counts as taken "
        "only if it is still yours after RED's reply.\n"
        "Medals and ticks go into the hall of fame, under More. To add a lesson or a puzzle of "
        "your own, drop its .SCN file on the window.",
    ),
    "about": Topic(
        "Other ways to play, and the author",
        "More has a game as RED, a game for two at this desk or with a friend far away, the hall "
        "of fame, and Take back. The button beside it sets the computer's level. An unfinished "
        "game is kept for next time. F1 lists the keys.\n"
        "Guilhem Mouton wrote BLUE vs RED in 1997. This is an unofficial recreation.",
    ),
}


def _links(topics: dict[str, Topic]) -> str:
    return "\n".join(f"\u2022 [{topic.title}|{name}]" for name, topic in topics.items())


TOPICS = {
    CONTENTS: Topic(
        "Contents",
        "New to the game? The [lessons|lessons] teach it in a few minutes. Or click a topic, or "
        f"read them all in order with the >> button.\nThe rules\n{_links(_RULES)}\n"
        f"The program\n{_links(_OTHERS)}",
    ),
    **_RULES,
    **_OTHERS,
}
"""In the order of the browse buttons."""
