"""The drawing tools and undo, on a grid of letters."""

from itertools import pairwise
from random import Random

import pytest

from retro.errors import Refused
from retro.ui.painting.cells import Cells, Mirror, line
from retro.ui.painting.painter import Painter, Tool
from retro.ui.painting.undo import UndoHistory

BLANK = "..... ..... ..... ....."


def cells(rows):
    return Cells(len(rows.split()[0]), tuple("".join(rows.split())))


class Pad:
    def __init__(self, rows=BLANK):
        self.history = UndoHistory(cells(rows))
        self.painter = Painter(lambda: self.history.now, self.history.change, "#", ".")

    def drag(self, tool, first, *rest):
        if tool is not self.painter.tool:
            self.painter.choose(tool)
        self.painter.begin(first)
        for cell in rest:
            self.painter.extend(cell)

    def shows(self, rows):
        return self.history.now == cells(rows)


@pytest.mark.parametrize(
    ("tool", "rows"),
    [
        (Tool.PENCIL, "##### ....# ...#. ..#.."),
        (Tool.LINE, "#.... .#... .#... ..#.."),
        (Tool.RECTANGLE, "###.. #.#.. #.#.. ###.."),
        (Tool.BLOCK, "###.. ###.. ###.. ###.."),
        (Tool.FILL, "##### ##### ##### #####"),
    ],
)
def test_a_drag_with_each_tool_is_one_step(tool, rows):
    pad = Pad()
    pad.drag(tool, (0, 0), (4, 0), (4, 1), (2, 3))
    assert pad.shows(rows)
    pad.history.undo()
    assert pad.shows(BLANK) and not pad.history.can_undo
    pad.history.redo()
    assert pad.shows(rows) and not pad.history.can_redo


def test_fill_does_not_leak_through_a_diagonal():
    pad = Pad("..a. .a.. a...")
    pad.drag(Tool.FILL, (0, 0))
    assert pad.shows("##a. #a.. a...")


def test_the_picker_takes_a_value_and_hands_the_tool_back():
    pad = Pad("a. ..")
    pad.painter.choose(Tool.FILL)
    pad.drag(Tool.PICKER, (0, 0), (1, 1))
    pad.painter.begin((1, 1))
    assert pad.shows("aa aa")


def test_moving_uncovers_what_it_passed_over_and_brings_back_what_hung_outside():
    pad = Pad("ab.x. cd.y.")
    pad.drag(Tool.MOVE, (1, 1), (0, 0))
    pad.drag(Tool.MOVE, (0, 0), (3, 0))
    assert pad.shows("...ab ...cd")
    pad.drag(Tool.MOVE, (3, 0), (4, 1))
    assert pad.shows("...x. ...ya")
    pad.drag(Tool.MOVE, (4, 1), (1, 0))
    assert pad.shows(".abx. .cdy.")


def test_each_drag_with_copy_leaves_another():
    pad = Pad("ab....")
    pad.drag(Tool.COPY, (0, 0), (1, 0))
    pad.drag(Tool.COPY, (0, 0), (2, 0))
    pad.drag(Tool.COPY, (2, 0), (4, 0))
    assert pad.shows("ababab")


def test_a_clear_cell_is_not_carried():
    pad = Pad("a.xy")
    pad.painter.clear = "."
    pad.drag(Tool.MOVE, (0, 0), (1, 0))
    pad.drag(Tool.MOVE, (0, 0), (2, 0))
    assert pad.shows("..ay")


def test_a_flip_is_of_the_selection_if_there_is_one():
    pad = Pad("abcd")
    pad.drag(Tool.MOVE, (0, 0), (1, 0))
    pad.painter.reshape(lambda part: part.flipped(Mirror.ACROSS))
    assert pad.shows("bacd")
    pad.drag(Tool.MOVE, (3, 0))
    pad.painter.reshape(lambda part: part.flipped(Mirror.ACROSS))
    assert pad.shows("dcab")


def test_undo_ends_the_stroke_and_the_selection():
    pad = Pad("a...")
    pad.drag(Tool.MOVE, (0, 0))
    pad.drag(Tool.MOVE, (0, 0), (1, 0))
    pad.history.undo()
    pad.painter.extend((2, 0))
    assert pad.shows("a...") and pad.painter.selection is None


def test_a_stroke_that_comes_to_nothing_costs_no_step_and_no_redo():
    pad = Pad()
    pad.drag(Tool.PENCIL, (0, 0))
    pad.history.undo()
    pad.drag(Tool.LINE, (1, 1), (3, 3))
    pad.painter.cancel()
    with pytest.raises(Refused, match="nothing to undo"):
        pad.history.undo()
    pad.history.redo()
    assert pad.shows("#.... ..... ..... .....")


def test_a_new_change_ends_redo():
    history = UndoHistory(1)
    history.change(2)
    history.undo()
    history.change(3)
    with pytest.raises(Refused, match="nothing to redo"):
        history.redo()


def test_mirrors_shifts_and_turns():
    grid = cells("abc def")
    assert grid.mirrored(Mirror.ACROSS) == cells("aba ded")
    assert grid.mirrored(Mirror.DOWN) == cells("abc abc")
    assert grid.mirrored(Mirror.HALF_TURN) == cells("abc cba")
    assert grid.flipped(Mirror.ACROSS) == cells("cba fed")
    assert grid.flipped(Mirror.DOWN) == cells("def abc")
    assert grid.shifted(1, 1) == cells("fde cab")
    assert grid.turned() == cells("da eb fc")


def test_any_line_is_unbroken_and_joins_its_ends():
    chance = Random(1)
    for _ in range(200):
        one, other = ((chance.randrange(-9, 30), chance.randrange(-9, 30)) for _ in range(2))
        drawn = line(one, other)
        assert {drawn[0], drawn[-1]} == {one, other} and drawn == line(other, one)
        assert all(abs(a - c) <= 1 >= abs(b - d) for (a, b), (c, d) in pairwise(drawn))


def test_after_any_work_undo_leads_back_and_redo_forward():
    chance = Random(2)
    for _ in range(20):
        pad = Pad("abcde fghij klmno pqrst")
        painter, history = pad.painter, pad.history
        painter.copy()
        for _ in range(15):
            places = [(chance.randrange(5), chance.randrange(4)) for _ in range(3)]
            pad.drag(chance.choice([*Tool, Tool.MOVE]), *places)
            chance.choice([painter.copy, painter.paste, painter.cancel, painter.end])()
            painter.reshape(chance.choice([lambda part: part, lambda part: part.shifted(1, 0)]))
        end, seen = history.now, [history.now]
        while history.can_undo:
            history.undo()
            seen.append(history.now)
        assert pad.shows("abcde fghij klmno pqrst") and all(a != b for a, b in pairwise(seen))
        while history.can_redo:
            history.redo()
        assert history.now == end
