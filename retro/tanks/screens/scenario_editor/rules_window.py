"""The window for the reserves, the dice, the enemy and the medals."""

from dataclasses import replace
from typing import Any

from retro.catalogue import TANK_REGIME
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.scenario import GOLD, MEDALS, PUZZLE, SILVER
from retro.play.scenario.reading import TURNS
from retro.tanks.rules.army import MOST, Dice
from retro.tanks.rules.land import SIDES, TANKS, Kind, Side
from retro.tanks.scenarios.draft import Draft
from retro.tanks.scenarios.scenario import IDLE, SENTRY, Medal
from retro.tanks.screens.field.drawing import BRIGHT
from retro.tanks.screens.scenario_editor.in_hand import DraftInHand
from retro.ui.dialogs import Dialog
from retro.ui.screen import DeskServices

_ROW = 22
_DICE = {
    "low": ("First die, lowest", range(1, 21)),
    "high": ("First die, highest", range(1, 21)),
    "second": ("Second die, highest", range(20)),
    "third": ("Third die, highest", range(20)),
}
_LIMITS = {
    "turns": ("Most turns taken", (None, *TURNS)),
    "losses": ("Most tanks lost", (None, *range(1000))),
}
_ENEMY_TIP = "Idle never acts. A sentry moves only for a kill. The rest are the computer's levels"


class RulesWindow(Dialog):
    """Each change goes into the draft at once, so there is nothing here to lose."""

    key_help = (("Arrows, Tab", "move the focus mark"), ("Enter, Esc", "click it, close"))

    def __init__(self, desk: DeskServices, work: DraftInHand) -> None:
        self._work, self._puzzle = work, work.now.kind == PUZZLE
        rows = 4 if self._puzzle else 14
        super().__init__(desk, "Rules", (420, _ROW * rows), {"Done": None})
        self._labels: list[tuple[int, str]] = []
        self._choice(0, "You play", SIDES, "player")
        self._labels += [
            (2 + row, f"{k.word.capitalize()}s in reserve") for row, k in enumerate(TANKS)
        ]
        for column, side in enumerate(SIDES):
            for row, kind in enumerate(TANKS, 2):
                self._reserve(self._cell(row, column), side, kind)
        if not self._puzzle:
            self._add_battle_rules()
        self.widgets.sort(key=lambda widget: (widget.rect.centre[1], widget.rect.x))

    def _add_battle_rules(self) -> None:
        for row, (die, (label, _)) in enumerate(_DICE.items(), 4):
            self._labels.append((row, label))
            for column, side in enumerate(SIDES):
                self._die(self._cell(row, column), side, die)
        self._choice(9, "Enemy", (IDLE, SENTRY, *TANK_REGIME.levels), "enemy_level", _ENEMY_TIP)
        self._labels.append((10, "First turn"))
        self.widgets += self._work.spinner(
            self._cell(10),
            "First turn",
            ("yours", "the enemy's"),
            lambda draft: "the enemy's" if draft.enemy_starts else "yours",
            lambda draft, whose: replace(draft, enemy_starts=whose != "yours"),
        )
        self._labels.append((11, "Any win earns bronze"))
        for row, (limit, (label, _)) in enumerate(_LIMITS.items(), 12):
            self._labels.append((row, label))
            for column, medal in enumerate((SILVER, GOLD)):
                self._limit(self._cell(row, column), medal, limit)

    def _cell(self, row: int, column: int | None = None) -> Rect:
        """With no column, both."""
        both = Rect(self.body.right - 212, self.body.y + _ROW * row, 212, 20)
        return both if column is None else both._replace(width=100).moved(112 * column, 0)

    def _choice(
        self, row: int, label: str, choices: tuple[Any, ...], field: str, tip: str = ""
    ) -> None:
        self._labels.append((row, label))
        self.widgets += self._work.spinner(
            self._cell(row),
            label,
            choices,
            lambda draft: getattr(draft, field),
            lambda draft, choice: replace(draft, **{field: choice}),
            tip,
        )

    def _reserve(self, rect: Rect, side: Side, kind: Kind) -> None:
        self.widgets += self._work.spinner(
            rect,
            f"{side} {kind.value}",
            range(MOST + 1),
            lambda draft: draft.reserve[side][kind],
            lambda draft, count: draft.with_reserve(side, kind, count),
            "They wait in the warehouses",
        )

    def _die(self, rect: Rect, side: Side, die: str) -> None:
        def changed(draft: Draft, face: int) -> Draft:
            dice = draft.dice[side]._replace(**{die: face})
            if dice.low > dice.high:  # one end pushes the other along
                dice = Dice(face, face, dice.second, dice.third)
            return replace(draft, dice={**draft.dice, side: dice})

        self.widgets += self._work.spinner(
            rect, f"{side} {die}", _DICE[die][1], lambda d: getattr(d.dice[side], die), changed
        )

    def _limit(self, rect: Rect, medal: int, limit: str) -> None:
        def terms(draft: Draft) -> Medal:
            return draft.medals.get(medal, Medal())

        self.widgets += self._work.spinner(
            rect,
            f"{MEDALS[medal]} {limit}",
            _LIMITS[limit][1],
            lambda draft: getattr(terms(draft), limit),
            lambda draft, most: draft.with_medal(medal, terms(draft)._replace(**{limit: most})),
            "A medal with no limit is not offered",
        )

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        font, draft = self.look.font, self._work.now

        def heading(row: int, column: int, text: str, colour: Ink) -> None:
            cell = self._cell(row, column)
            frame.text(font, (cell.centre[0], cell.y + 5), text, colour, "centre", Ink.BLACK)

        for row, label in self._labels:
            frame.text(font, (body.x, self._cell(row).y + 3), label, Ink.WHITE, shadow=Ink.BLACK)
        for column, (side, medal) in enumerate(zip(SIDES, (SILVER, GOLD), strict=True)):
            heading(1, column, side.capitalize(), BRIGHT[side])
            if not self._puzzle:
                rolls, cell = draft.dice[side].rolls, self._cell(8, column)
                words = f"Rolls {rolls[0]} to {rolls[-1]}"
                frame.text(NARROW, (cell.centre[0], cell.y + 1), words, Ink.LIGHT, "centre")
                heading(11, column, MEDALS[medal], Ink.AMBER)
