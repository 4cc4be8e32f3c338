"""The battle's aids: which of them each level shows, at rest and as the player points."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.advice.outlook import Outlook, Preview, danger_in
from retro.tanks.advice.plan import Plan
from retro.tanks.advice.words import drive_ends, hits_on
from retro.tanks.rules import Event, Position
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import ENEMY, Kind, Side, Square
from retro.tanks.screens.aids.marks import Marker
from retro.tanks.screens.aids.signposts import News, Signpost, paint_signposts, placed
from retro.tanks.screens.battle.view import BattleView, kept
from retro.tanks.screens.field.drawing import BRIGHT, MAP, SIDE
from retro.tanks.screens.field.rulers import paint_rulers
from retro.ui.identity_cache import IdentityCache
from retro.ui.scheduler import LatestJob
from retro.ui.screen import DeskServices
from retro.work import Work

if TYPE_CHECKING:
    from retro.tanks.advice.danger import Threat

REAL_RISK = 0.1
"""A smaller chance is marked only on a capital, or with the full aids."""
_NONE: "Mapping[Square, Threat]" = {}


class Aids:
    """Draws the aids. A picture is kept for each piece highlighted, until the position changes."""

    def __init__(self, desk: DeskServices, view: BattleView, dice: Mapping[Side, Dice]) -> None:
        self._desk, self._view, self.dice = desk, view, dice
        self.finds_shots = True
        """False in a puzzle, where the way to a shot would be the answer."""
        self.spared: Collection[Square] = ()
        """What a mission must not lose, so that no click shoots through it."""
        self.names_squares = False
        """True in a debrief, whose words need the rulers."""
        self.advising = False
        """Whether a person here is to move, and wants aids."""
        self.pointed: Square | None = None
        """The square under the pointer or the keyboard's cursor, while nothing moves."""
        self._threats = LatestJob["Mapping[Square, Threat]"](desk.scheduler)
        self._risks = IdentityCache[dict[bool, dict[Square, float]]]()
        self._outlooks = IdentityCache[dict[object, Outlook]]()
        self._signs = IdentityCache[dict[object, dict[Square, Signpost]]]()
        self._tags = IdentityCache[dict[object, dict[Square, Rect]]]()
        self._pictures = IdentityCache[dict[object, Sprite]]()

    def update(self, own_turn: bool, at_rest: bool) -> None:
        """Before each redraw or click, take note of who is to move and where the player points."""
        view, controls = self._view, self._desk.controls
        self.advising = view.aided and own_turn and view.settled.turn_start is not None
        self.pointed, view.threatened, view.signposts = None, self.risks, {}
        if self.advising and not view.hint:
            view.signposts = self._signposts()
        if not controls.keyboard:
            view.cursor = None
        if view.aided and at_rest:
            if controls.keyboard:
                self.pointed = view.cursor if view.cursor and view.sees(view.cursor) else None
            elif controls.pointer and MAP.holds(controls.pointer):
                self.pointed = controls.pointer[0] // SIDE, controls.pointer[1] // SIDE + view.top

    def _signposts(self) -> dict[Square, Signpost]:
        view = self._view
        known = self._signs.get(dict, view.position, view.settled, view.threatened, self.past_turn)
        if (key := self._asked) not in known:
            # Beside a piece, a sign would be read as that piece's own chance.
            beside = ((x + dx, y) for x, y in view.position.pieces for dx in (-1, 0, 1))
            known[key] = placed(self._news(), view.top, {*beside, *self.reach})
        return known[key]

    @property
    def _asked(self) -> object:
        """All that decides the marks in a position, but for the pointer."""
        view, full = self._view, self._desk.settings.fully_aided
        return view.selected, view.reserve_kind, view.top, self.advising, self.pointing, full

    def _news(self) -> list[Signpost]:
        """Most urgent first."""
        past, side = self.past_turn, self._view.settled.to_move
        return [
            *(Signpost(at, News.TARGET) for at in (self.outlook.targets if self.pointing else ())),
            *(Signpost(at, News.DANGER, chance) for at, chance in self.risks.items()),
            *(Signpost(shot.path[-1], News.LOST) for shot in hits_on(past, side)),
            *(Signpost(at, News.MOVED) for at in drive_ends(past)),
        ]

    def threats_in(self, position: Position) -> "Mapping[Square, Threat] | None":
        """None until they have been worked out, which this sets going."""

        def work() -> "Work[Mapping[Square, Threat]]":
            return (yield from danger_in(position, self.dice[ENEMY[position.to_move]]).threats())

        return self._threats.answer(position, work())

    @property
    def threats(self) -> "Mapping[Square, Threat]":
        return (self.threats_in(self._view.settled) if self.advising else None) or _NONE

    @property
    def risks(self) -> dict[Square, float]:
        """The chances that are worth a mark: a capital's first, and then the greatest."""
        threats, full = self.threats, self._desk.settings.fully_aided
        known = self._risks.get(dict, threats)
        if full not in known:
            ranked = [(self._is_capital(at), threat.chance, at) for at, threat in threats.items()]
            known[full] = {
                at: chance
                for capital, chance, at in sorted(ranked, reverse=True)
                if capital or full or chance >= REAL_RISK
            }
        return known[full]

    @property
    def tagged(self) -> Square | None:
        """The piece whose chance, which lies on the next square, is under the pointer."""
        view, controls = self._view, self._desk.controls
        if not (self.pointed and self.risks and controls.pointer) or controls.keyboard:
            return None
        known = self._tags.get(dict, view.position, view.hint, self.risks)
        if (key := self._asked) not in known:
            self._mark_risks(marker := self._marker(Framebuffer(Mode(MAP.size, indexed=True))))
            known[key] = marker.labels
        return next((at for at, tag in known[key].items() if tag.holds(controls.pointer)), None)

    def corner_at(self, square: Square) -> float | None:
        """The chance that a square's red corner stands for, if it has one."""
        marked = self.advising and self._desk.settings.fully_aided
        return self.outlook.chances.get(square) if marked else None

    def _is_capital(self, square: Square) -> bool:
        return self._view.settled.pieces[square].kind is Kind.CAPITAL

    @property
    def outlook(self) -> Outlook:
        view, position = self._view, self._view.settled
        known, key = self._outlooks.get(dict, position), (view.selected, view.reserve_kind)
        if key not in known:
            dice = self.dice[ENEMY[position.to_move]]
            known[key] = Outlook(position, dice, *key, self.spared, self.finds_shots)
        return known[key]

    @property
    def pointing(self) -> bool:
        """Whether a tank or warehouse is highlighted that takes its orders by pointing."""
        wanted = self.advising and self._desk.settings.overlay
        return wanted and not self._view.effects and self.outlook.takes_orders

    @property
    def reach(self) -> dict[Square, int]:
        """An enemy's is shown even to a player who has switched their own off."""
        asked = self.pointing or (self.advising and self.outlook.enemy)
        return self.outlook.reach if asked and not self._view.hint else {}

    def _hinted_at(self, square: Square | None) -> Plan | None:
        step = self._view.hint.step if self._view.hint and self.advising else None
        return step if step and square == step.square else None

    def preview_at(self, square: Square | None) -> Preview | None:
        """A hint's frame has none: the hint tells the risk once all its steps are taken."""
        wanted = self.pointing and not self._hinted_at(square)
        return self.outlook.preview(square) if square and wanted else None

    def plan_at(self, square: Square) -> Plan | None:
        """What a click there does, if it gives an order."""
        preview = self.preview_at(square)
        return preview.plan if preview else self._hinted_at(square)

    @property
    def past_turn(self) -> tuple[Event, ...]:
        """The enemy's last turn, until the side to move has done something."""
        log, side = self._view.log, self._view.position.to_move
        enemys = log.last_turn_of(ENEMY[side])
        begun = log.turns and log.turns[-1].side == side and log.turns[-1].events
        return enemys.events if enemys and not begun else ()

    def paint(self, frame: Framebuffer, field: Sprite) -> None:
        view, preview = self._view, self.preview_at(self.pointed)
        known = self._pictures.get(dict, field, view.settled, view.hint, self.risks, self.past_turn)
        # The pointer rests on a tank that has just driven, so that one answers only on its tag.
        at = self.tagged or (None if self.pointed == view.selected else self.pointed)
        threat = self.threats.get(at) if at and not view.hint else None
        # The risks' labels make way for whatever follows the pointer, so they come after it.
        still = not (preview or threat or view.firing)
        draw = partial(self._marked, field, with_risks=still)
        frame.blit(kept(known, (self._asked, still), draw), MAP.corner)
        if preview:
            marker = self._marker(frame)
            marker.plan(preview.plan, Ink.WHITE)
            marker.price(preview.plan, preview.risk)
            self._mark_risks(marker, leaving=view.selected)
        elif threat and at:
            marker = self._marker(frame)
            marker.threat(threat.actions, at)
            self._mark_risks(marker)
        paint_signposts(frame, view.signposts, view.top)

    def _mark_risks(self, marker: Marker, leaving: Square | None = None) -> None:
        """A tank that is `leaving` has the chance of where it is going."""
        view = self._view
        for square, chance in () if view.hint else self.risks.items():
            if view.sees(square) and square in view.position.pieces and square != leaving:
                marker.threatened(square, chance, self._is_capital(square))

    def _marker(self, frame: Framebuffer) -> Marker:
        view = self._view
        return Marker(frame, SIDE, (0, -view.top * SIDE), view.position.pieces, view.selected)

    def _marked(self, field: Sprite, with_risks: bool) -> Sprite:
        """The view, with the marks that do not follow the pointer."""
        view, frame = self._view, Framebuffer(Mode(MAP.size, indexed=True))
        frame.blit(field, (0, -view.top * SIDE))
        marker, reach = self._marker(frame), self.reach
        if self._desk.settings.fully_aided or self.names_squares:
            paint_rulers(frame, view.top, {*view.position.pieces, *reach})
        if self._desk.settings.fully_aided:
            for square in filter(view.sees, self.outlook.chances if self.advising else ()):
                marker.danger(square, self.outlook.chances[square])
            for square in filter(view.sees, reach):
                marker.cost(square, reach[square])
        if view.hint:
            marker.hint(view.hint.steps[:1] if self.advising else view.hint.steps)
        elif view.selected and (reach or self.pointing):
            colour = BRIGHT[ENEMY[view.settled.to_move]] if self.outlook.enemy else Ink.WHITE
            marker.area({view.selected, *reach}, colour)
            for target in self.outlook.targets:
                marker.target(target)
        else:
            marker.past_turn(self.past_turn)
        if with_risks:
            self._mark_risks(marker)
        return frame.sprite()
