"""Adding files in the window: what they hold is shown first, if there is anything to decide."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from retro.catalogue import BLUE_VS_RED, TANK_REGIME
from retro.games import DESCRIPTIONS
from retro.machine.geometry import Rect
from retro.machine.sound.slots import SLOTS
from retro.storage.changes import Changes
from retro.storage.home import folded
from retro.tiles.tileset import tile_sets
from retro.ui.dialogs import Answers, Dialog
from retro.ui.dialogs.loading import work_then
from retro.ui.screen import DeskServices
from retro.ui.widgets import Repeater
from retro.ui.widgets.rows import Line, text_rows
from retro.workshop.importing.importers import GAME, MAP, SOUND
from retro.workshop.importing.plan import TILE_SET, Plan, PlanItem

_WIDTH, _MOST_LINES, _GAP = 540, 22, 3

_WHERE = {
    TILE_SET: "Both games use the tiles now.",
    SOUND.word: "Sounds play in both games.",
    MAP.word: "Choose maps in Tank Regime: Game Menu, Begin game.",
    GAME.word: "Games are in Load old game, or Load.",
}
_SCENARIOS = {
    DESCRIPTIONS[TANK_REGIME.word]: "Find it in Tank Regime, under Your scenarios.",
    DESCRIPTIONS[BLUE_VS_RED.word]: "Find it in BLUE vs RED, under Lessons or Puzzles.",
}


class Contents(Dialog):
    """A list that scrolls, with a button for each answer."""

    key_help = (("Up, Down, page keys", "scroll"), ("Tab, Enter", "answer"), ("Esc", "cancel"))

    def __init__(
        self, desk: DeskServices, title: str, lines: Sequence[Line], answers: Answers
    ) -> None:
        font = desk.top.look.tip_font
        parts = [
            (f"  {part}" if number else part, colour)
            for line, colour in lines
            for number, part in enumerate(font.wrap(line, _WIDTH - 52))
        ]
        height = min(len(parts), _MOST_LINES) * (font.height + _GAP) + 10
        super().__init__(desk, title, (_WIDTH, height), answers)
        self.text = "\n".join(part for part, _ in parts)
        self.widgets.insert(0, text_rows(self.body, font, parts, _GAP))
        if len(parts) > _MOST_LINES:
            up = Rect(self.body.right - 22, self.body.y, 22, 22)
            self.widgets += [
                Repeater(up, "\u25b2", lambda: self.wheel(-1)),
                Repeater(up._replace(y=self.body.bottom - 22), "\u25bc", lambda: self.wheel(1)),
            ]
            for key, by in {"up": -1, "down": 1, "pageup": -7, "pagedown": 7}.items():
                self.keys[key] = partial(self.wheel, by)


def offer(
    desk: DeskServices,
    title: str,
    plan: Plan,
    added: Callable[[Changes], object],
    also: Answers,
    unasked: bool = True,
) -> None:
    """`added` is given what undoes the step. `also` are further answers.

    With `unasked`, files that leave nothing to decide are added at once, and one scenario among
    others can be added and played in one click.
    """
    if left := plan.left_out + plan.warnings:
        print(*left, sep="\n", file=sys.stderr)
    while isinstance(desk.top, Contents):  # an earlier drop that was never answered
        desk.pop()

    def install(then: Callable[[], object] = lambda: None) -> None:
        def installed(undo: Changes) -> None:
            added(undo)
            _use(desk, plan.items)
            then()

        work_then(desk, title, plan.install(), installed)

    def keep_both() -> None:
        work_then(desk, title, plan.keep_both(), lambda _: install())

    answers: dict[str, Callable[[], object] | None]
    if updates := any(item.updates for item in plan.items):
        answers = {"Keep both": keep_both, "Update": install}  # Enter replaces nothing
    elif any(item.converted and item.word == TILE_SET for item in plan.items):
        answers = {"Convert": install}
    elif not unasked or left or plan.has_zip:
        answers = {"Add": install} if plan.items else {}
    else:
        install()
        return
    if unasked and not updates and (play := player_of(desk, plan)):
        answers["Play now"] = partial(install, play)
    answers |= {**also, "Cancel" if plan.items else "Close": None}
    desk.push(Contents(desk, title if plan.items else "Not added", _lines(desk, plan), answers))


def player_of(desk: DeskServices, plan: Plan) -> Callable[[], object] | None:
    """What begins a plan's scenario, if it has just one."""
    scenarios = [item.scenario for item in plan.items if item.scenario]
    if len(scenarios) != 1:
        return None
    game, scenario = scenarios[0]
    return partial(game.open_scenario, desk, scenario)


def _lines(desk: DeskServices, plan: Plan) -> list[Line]:
    look = desk.top.look
    lines: list[Line] = []
    for item in plan.items:
        if not item.updates:
            fate = "new" if item.is_news else "you have it already"
        elif item.word != TILE_SET:
            fate = "replaces yours"
        else:
            names = ", ".join(path.stem.upper() for path in item.replaced)
            fate = f"replaces {names} in yours" if names else "adds to yours"
        colour = look.strong_text if item.updates else look.well_text
        lines.append((f"{item.title[0].upper()}{item.title[1:]}: {fate}", colour))
    if any(item.replaced for item in plan.items):
        lines.append(("Update keeps each old file beside the new one, as .BAK.", look.faint_text))
    lines += [(line, look.bad_text) for line in plan.warnings]
    if plan.items and plan.left_out:
        lines += [("", look.faint_text), ("Left out:", look.strong_text)]
    return lines + [(line, look.bad_text) for line in plan.left_out]


def _use(desk: DeskServices, items: Sequence[PlanItem]) -> None:
    for item in items:
        if item.subfolder == "voc":
            desk.sound.forget(item.path.stem.upper())
    names = ", ".join(item.name for item in items)
    places = dict.fromkeys(map(_where, items))
    desk.say(" ".join([f"Added {names}.", *places]))
    if folder := next((item.path for item in items if item.word == TILE_SET), None):
        choose_set(desk, folder)
    desk.top.resume()


def _where(item: PlanItem) -> str:
    if item.word == SOUND.word and item.path.stem.upper() not in SLOTS:  # after Keep both
        return "A numbered sound is not played until you give it a slot in the workshop."
    return _SCENARIOS[item.scenario[0]] if item.scenario else _WHERE[item.word]


def choose_set(desk: DeskServices, folder: Path) -> None:
    entry = tile_sets(desk.home).get(folded(folder.name))
    listed = entry and entry.path == folder
    # Absolute, since the next start may be from another working folder.
    desk.change("gifset", folder.name if listed else str(folder.absolute()))
    desk.tiles.reload()
