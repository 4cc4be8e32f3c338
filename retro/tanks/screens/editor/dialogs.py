"""The editor's dialogs: unsaved work, the Mirror menu, and the box for a title."""

from collections.abc import Callable
from functools import partial

from retro.play.rng import Rng, fresh_seed
from retro.tanks.maps.random import random_title
from retro.tanks.rules.land import Terrain
from retro.ui.dialogs.dialog import Answers, KeepOpen, ask
from retro.ui.dialogs.menu import MenuEntry, MoreMenu
from retro.ui.dialogs.prompt import Prompt
from retro.ui.painting.cells import Cells, Mirror
from retro.ui.painting.painter import Painter
from retro.ui.screen import DeskServices

_RESHAPES = (
    ("l", "Left to right", Cells.mirrored, Mirror.ACROSS, "Mirror the left half over the right"),
    ("t", "Top to bottom", Cells.mirrored, Mirror.DOWN, "Mirror the top half over the bottom"),
    ("h", "Half turn", Cells.mirrored, Mirror.HALF_TURN, "Turn the top half round onto the bottom"),
    ("x", "Flip across", Cells.flipped, Mirror.ACROSS, "Swap left and right"),
    ("y", "Flip down", Cells.flipped, Mirror.DOWN, "Swap top and bottom"),
)
_SWITCHES = (
    ("a", "Paint across", Mirror.ACROSS, "Repeat strokes left and right"),
    ("d", "Paint down", Mirror.DOWN, "Repeat strokes above and below"),
)


def ask_to_save(
    desk: DeskServices,
    what: str,
    save: Callable[[Callable[[], object]], object],
    leave: Callable[[], object],
) -> None:
    answers: Answers = {"Save it": partial(save, leave), "Lose it": leave, "Keep editing": None}
    ask(desk, f"Unsaved {what}", f"This {what} has work that is not saved.", answers)


class MirrorMenu(MoreMenu):
    """Mirrors the selection or the whole map, or switches the mirrors for later strokes."""

    def __init__(self, desk: DeskServices, painter: Painter[Terrain]) -> None:
        def reshape(how: Callable[[Cells[Terrain], Mirror], Cells[Terrain]], by: Mirror) -> None:
            desk.sound.effect("BULLDOZE")
            painter.reshape(lambda squares: how(squares, by))

        entries = [
            MenuEntry(key, label, partial(reshape, how, mirror), about)
            for key, label, how, mirror, about in _RESHAPES
        ] + [
            MenuEntry(key, label, partial(painter.switch, mirror), about, mirror in painter.mirrors)
            for key, label, mirror, about in _SWITCHES
        ]
        super().__init__(desk, lambda: entries)
        self.title = "Mirror the selection" if painter.selection else "Mirror"


class TitleBox(Prompt):
    """Asks for a title in any alphabet. Suggest makes one up, so the mouse alone will do."""

    key_help = (("Letters, Ctrl+V", "type, paste"), ("Enter, Esc", "keep it, change nothing"))
    request = "The lists show it beside the name:"

    def __init__(self, desk: DeskServices, text: str, use: Callable[[str], object]) -> None:
        rng = Rng(fresh_seed())
        suggest = KeepOpen(lambda: self.box.set(random_title(rng), selected=True))
        answers: Answers = {"OK": lambda: use(self.box.text.strip()), "Suggest": suggest}
        super().__init__(desk, "The map's title", (300, 52), text, {**answers, "Cancel": None})
        self.box.when_full = f"A title has {self.longest} letters at most."
