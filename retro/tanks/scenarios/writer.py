"""Writing a draft as a .SCN file. A line that no edit has touched stays as it was typed."""

import re
import textwrap
from itertools import takewhile

from retro.play.record_line import Line, square_name
from retro.play.scenario import MEDALS, PUZZLE
from retro.play.scenario.reading import LONGEST
from retro.storage.text import text_lines, text_of
from retro.tanks.maps.region import Map
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import COLUMNS, ROWS, RULER, SIDES, TANKS, Square, rows_of
from retro.tanks.scenarios.draft import Draft
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.scenarios.scenario import Goal

_STORY = ("briefing", "taunt", "hint", "victory")
_SET_ASIDE = "# These moves won before the scenario was changed."
_SIDE_OF = {ruler: side for side, ruler in RULER.items()}
_PLAIN_ROW = Map().land[:COLUMNS]

_Statements = dict[str, list[str]]
"""The lines about each subject, such as "title", "row 7" or "dice pink"."""


def written(draft: Draft, with_moves: bool = True) -> bytes:
    """Without moves, those that the file had become comments."""
    now, before = _statements(draft), _Statements()
    if draft.source:
        before = _statements(Draft.of_scenario(read_scenario(draft.source)))
    typed = [line.rstrip("\n") for line in text_lines(draft.source)]
    head = list(takewhile(lambda line: _subject(line) != "moves", typed))
    moves = typed[len(head) :]
    if now == before and (with_moves or not moves):
        return draft.source
    if moves and not with_moves:
        moves = [_SET_ASIDE, *(f"# {line}".rstrip() for line in moves)]
    lines = _with_new_lines(_mended(head, before, now), now, _unsaid(draft))
    end = "\r\n" if "\r\n" in text_of(draft.source) else "\n"
    return "".join(line + end for line in [*lines, *moves]).encode(errors="surrogateescape")


def _mended(typed: list[str], before: _Statements, now: _Statements) -> list[tuple[str, str]]:
    """Each line with its subject. A changed one keeps its place, and its comment."""
    lines, done = [], set[str]()
    for line in typed:
        subject = _subject(line)
        if now.get(subject) == before.get(subject):
            lines.append((subject, line))
            continue
        new = [] if subject in done else now.get(subject, [])
        done.add(subject)
        if subject not in LONGEST and (comment := re.search(r"\s*#.*", line)):
            new = [new[0] + comment[0]] if new else [comment[0].lstrip()]
        lines += [(subject, each) for each in new]
    return lines


def _with_new_lines(lines: list[tuple[str, str]], now: _Statements, unsaid: set[str]) -> list[str]:
    """A subject that the file lacks follows the one that would come before it in a new file."""
    place = 0
    for subject, statement in now.items():
        if found := [number for number, line in enumerate(lines, 1) if line[0] == subject]:
            place = found[-1]
        else:
            new = [(subject, line) for line in statement if line not in unsaid]
            lines[place:place] = new
            place += len(new)
    return [line for _, line in lines]


def _subject(line: str) -> str:
    """Of a line that the reader has taken. Empty for a blank line or a comment."""
    words = re.findall(r"[^\s,:]+", line.partition("#")[0].lower())
    match words:
        case ["row", number, *_]:
            return f"row {int(number)}"
        case ["piece", _, _, square, *_]:
            return f"piece {square_name(Line(0, ['', square]).square(COLUMNS, ROWS))}"
        case ["reserve", side, kind, *_]:
            return f"reserve {side} {kind}"
        case ["dice" | "medal" as keyword, which, *_]:
            return f"{keyword} {_SIDE_OF.get(which, which)}"
    return words[0] if words else ""


def _unsaid(draft: Draft) -> set[str]:
    """The lines that only say what the reader takes for granted."""
    return {
        "player blue",
        "enemy normal",
        "goal win",
        f"start {draft.player}",
        *(f"dice {side} {_numbers(Dice())}" for side in SIDES),
        *(f"reserve {side} {kind.value} 0" for side in SIDES for kind in TANKS),
        *(_row_line(number, _PLAIN_ROW) for number in range(1, ROWS + 1)),
    }


def _statements(draft: Draft) -> _Statements:
    """All that a draft decides, in the order of a new file."""
    puzzle = draft.kind == PUZZLE
    rolls = (draft.roll,) if puzzle else draft.first_rolls
    lines = [f"scenario {draft.kind}", *_text_lines(draft, "title"), f"player {draft.player}"]
    lines.append(f"start {draft.opening.to_move}")
    if not puzzle:
        lines += [f"enemy {draft.enemy_level}", *_goal_lines(draft.goal)]
    lines += [f"dice {side} {_numbers(draft.dice[side])}" for side in SIDES]
    if rolls:
        lines.append(f"rolls {_numbers(rolls)}")
    for medal, most in sorted(draft.medals.items()):
        limits = (f"{what} {count}" for what, count in most._asdict().items() if count is not None)
        lines.append(f"medal {MEDALS[medal].lower()} {' '.join(limits)}")
    if draft.view is not None:
        lines.append(f"view {draft.view + 1}")
    lines += [line for keyword in _STORY for line in _text_lines(draft, keyword)]
    for square, (side, kind, turret) in sorted(draft.pieces.items(), key=lambda at: at[1].side):
        facing = f" {turret.name.lower()}" if turret else ""
        lines.append(f"piece {side} {kind.value} {square_name(square)}{facing}")
    for side in SIDES:
        lines += [f"reserve {side} {kind.value} {draft.reserve[side][kind]}" for kind in TANKS]
    lines += [_row_line(number, row) for number, row in enumerate(rows_of(draft.land), 1)]
    statements = _Statements()
    for line in lines:
        statements.setdefault(_subject(line), []).append(line)
    return statements


def _goal_lines(goal: Goal) -> list[str]:
    aim = "win"
    if goal.hold:
        aim = f"hold {goal.hold}"
    elif goal.destroy:
        aim = f"destroy {_squares(goal.destroy)}"
    elif goal.reach:
        aim = f"reach {_squares(goal.reach)}"
    lines = [f"goal {aim}"]
    if goal.keep:
        lines.append(f"keep {_squares(goal.keep)}")
    if goal.turns:
        lines.append(f"turns {goal.turns}")
    return lines


def _text_lines(draft: Draft, keyword: str) -> list[str]:
    """The keyword alone ends a paragraph."""
    width, lines = (999 if keyword == "title" else 88), list[str]()
    for paragraph in filter(None, draft.texts.get(keyword, "").split("\n")):
        lines.append(keyword)
        for words in textwrap.wrap(
            paragraph, width, break_long_words=False, break_on_hyphens=False
        ):
            # The reader drops one colon after a keyword.
            lines.append(f"{keyword}: {words}" if words.startswith(":") else f"{keyword} {words}")
    return lines[1:]


def _row_line(number: int, row: str) -> str:
    return f"row {number:2} {row}"


def _numbers(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))


def _squares(squares: tuple[Square, ...]) -> str:
    return " ".join(map(square_name, squares))
