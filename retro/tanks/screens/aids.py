"""The battle's aids: danger, reach, a hint's plan and the last turn's tracks."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING

from retro.machine.framebuffer import SVGA, Framebuffer, Mode
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.army import Dice
from retro.tanks.land import (
    ENEMY,
    REGION_ROWS,
    ROWS,
    Side,
    Square,
)
from retro.tanks.routes import Attack
from retro.tanks.rules import Event, Position
from retro.tanks.screens import words
from retro.tanks.screens.field import BRIGHT, DARK, MAP, SIDE, is_pale
from retro.tanks.screens.map_grid import paint_letters, paint_numbers
from retro.tanks.screens.marks import Edge, Marker
from retro.tanks.screens.outlook import Outlook, danger_in
from retro.tanks.screens.shading import shade
from retro.tanks.screens.signposts import Signs, news_of, paint_signposts, placed
from retro.tanks.screens.view import BattleView, kept
from retro.ui.background_result import BackgroundResult
from retro.ui.identity_cache import IdentityCache
from retro.ui.screen import DeskServices

if TYPE_CHECKING:
    from retro.tanks.danger import Threat

_NONE: "Mapping[Square, Threat]" = {}


class Aids:
    """Draws the aids. A picture is kept for each piece highlighted, until the position changes."""

    def __init__(self, desk: DeskServices, view: BattleView, dice: Mapping[Side, Dice]) -> None:
        self._desk, self._view, self._dice = desk, view, dice
        self.advising = False
        """Whether a person here is to move, and wants aids."""
        self.pointed: Square | None = None
        """The square under the pointer or the keyboard's cursor."""
        self._threats = BackgroundResult["Mapping[Square, Threat]"](desk.scheduler)
        self._threat = BackgroundResult["Threat | None"](desk.scheduler)
        self._outlooks = IdentityCache[dict[object, Outlook]]()
        self._dangers_words = IdentityCache[str]()
        self._pictures = IdentityCache[dict[object, Sprite]]()
        self._edge_signs = Signs({}, {})
        self._signposts = IdentityCache[dict[object, Signs]]()

    def update(self, own_turn: bool, on_top: bool) -> None:
        """Before each redraw, take note of who is to move and where the player points."""
        view, controls = self._view, self._desk.controls
        self.advising = view.aided and own_turn and view.settled.turn_start is not None
        self.pointed, view.threatened = None, self.threats
        self._edge_signs = self._signs() if self.advising and not view.hint else Signs({}, {})
        view.signposts = self._edge_signs.plates
        if not controls.keyboard:
            view.cursor = None
        if view.aided and on_top:
            if controls.keyboard:
                self.pointed = view.cursor
            elif controls.pointer and MAP.holds(controls.pointer):
                self.pointed = controls.pointer[0] // SIDE, controls.pointer[1] // SIDE + view.top

    def _signs(self) -> Signs:
        view, threats, past = self._view, self.threats, self.past_turn
        known = self._signposts.get(dict, view.position, threats, past)
        key = view.top, view.selected, view.reserve_kind
        if key not in known:
            needed = {*view.position.pieces, *view.reach}
            known[key] = placed(news_of(threats, past), view.top, needed)
        return known[key]

    def threats_in(self, position: Position) -> "Mapping[Square, Threat] | None":
        """None until they have been worked out, which this sets going."""
        dice = self._dice[ENEMY[position.to_move]]
        stop = self._threats.stop_if_stale
        return self._threats.get(position, lambda: danger_in(position, dice).threats(stop))

    @property
    def threats(self) -> "Mapping[Square, Threat]":
        return (self.threats_in(self._view.settled) if self.advising else None) or _NONE

    @property
    def dangers_words(self) -> str:
        threats = self.threats
        return self._dangers_words.get(partial(words.dangers_words, threats), threats)

    @property
    def outlook(self) -> Outlook:
        view, position = self._view, self._view.settled
        known, key = self._outlooks.get(dict, position), (view.selected, view.reserve_kind)
        if key not in known:
            known[key] = Outlook(position, self._dice[ENEMY[position.to_move]], *key)
        return known[key]

    @property
    def past_turn(self) -> tuple[Event, ...]:
        """A watched turn so far; or the enemy's last, until the player has done something."""
        log, side = self._view.log, self._view.position.to_move
        own, enemys = log.last_turn_of(side), log.last_turn_of(ENEMY[side])
        if own and own is log.turns[-1] and own.events:
            return () if self.advising else self._view.played_events
        return enemys.events if enemys else ()

    def threat_at(self, square: Square) -> "Threat | None":
        """The threat to a piece, or to a tank that drove to a free square."""
        if not self.advising:
            return None
        outlook = self.outlook
        if not outlook.chances.get(square):
            return self.threats.get(square)
        return self._threat.get((outlook, square), partial(outlook.danger.threat, square))

    def is_safe(self, square: Square) -> bool:
        """Whether it is a free square that no enemy tank could shoot."""
        if not self.advising or self.outlook.enemy:
            return False
        return self.outlook.chances.get(square) == 0

    def paint(self, frame: Framebuffer, field: Sprite) -> None:
        view, sources = self._view, (self._view.hint, self.threats, self.past_turn)
        known = self._pictures.get(dict, field, view.settled, *sources)
        moving = bool(view.effects)
        reach = self._desk.settings.overlay and not moving
        edges = self._threatened_on_edges()
        key = view.selected, view.reserve_kind, self.advising, reach, *edges.items()
        picture = kept(known, key, partial(self._marked, field, reach, edges))
        square = self.pointed or view.selected
        if square and self.advising and not moving and not view.hint:
            attack = self.outlook.attack(square) if reach and self.pointed else None
            lines = square, attack, self.threat_at(square)
            picture = kept(
                known, (key, lines), partial(_with_lines, picture, view.position.pieces, *lines)
            )
        frame.blit(picture, (0, -view.top * SIDE))
        paint_letters(frame, view.top, self._in_use(reach))
        paint_signposts(frame, self._edge_signs, view.top)

    def _threatened_on_edges(self) -> dict[Square, Edge]:
        """Only their tags depend on the scrolling, so most steps of it need no new picture."""
        top = self._view.top
        rows: dict[int, Edge] = {top: "top", top + REGION_ROWS - 1: "bottom"}
        return {square: rows[square[1]] for square in self.threats if square[1] in rows}

    def _in_use(self, reach: bool) -> Collection[Square]:
        """The squares with a piece or a cost on them, which the rulers leave clear."""
        return self.outlook.taken if self._shows_reach(reach) else self._view.position.pieces

    def _shows_reach(self, wanted: bool) -> bool:
        """An enemy's reach is shown even to a player who has switched the numbers off."""
        view = self._view
        if not self.advising or view.hint or not view.selected:
            return False
        return wanted or self.outlook.enemy

    def _marked(self, field: Sprite, reach: bool, edges: Mapping[Square, Edge]) -> Sprite:
        view, frame = self._view, _copy(field)
        marker = Marker(frame, pieces=view.position.pieces, highlighted=view.selected)
        if self.advising:
            tiles = self._desk.tiles.for_mode(SVGA)
            shade(frame, tiles, self.outlook.chances, self.outlook.reach)
        paint_numbers(frame, ROWS, self._in_use(reach))
        if self._shows_reach(reach):  # the last turn's arrows would bury its numbers
            self._mark_reach(marker)
        elif not view.hint:
            marker.past_turn(self.past_turn)
        for square, threat in self.threats.items():
            if piece := view.position.pieces.get(square):
                marker.threatened(square, threat.chance, piece.turret, edges.get(square))
        if view.hint:
            marker.plan([(leg.start, leg.events) for leg in view.hint.legs])
        return frame.sprite()

    def _mark_reach(self, marker: Marker) -> None:
        view, outlook = self._view, self.outlook
        aim = None if outlook.enemy else view.aim
        if aim and aim.path:
            marker.sight(aim.start, aim.path[-1], Ink.ORANGE)
        firing = {attack.start for attack in outlook.attacks}
        enemy = ENEMY[view.settled.to_move]
        light, dark = (BRIGHT[enemy], DARK[enemy]) if outlook.enemy else (Ink.WHITE, Ink.PINE)
        # The outline is the one nearer to the ground's own shade, so that only the figure shows.
        inks = (dark, light) if is_pale(self._desk.tiles.for_mode(SVGA)) else (light, dark)
        for square, cost in outlook.reach.items():
            if square in firing:
                marker.firing_square(square, cost)
            else:
                marker.cost(square, cost, *inks)
        for target in {attack.target for attack in outlook.attacks}:
            marker.target(target)


def _with_lines(
    picture: Sprite,
    pieces: Collection[Square],
    square: Square,
    attack: Attack | None,
    threat: "Threat | None",
) -> Sprite:
    """A copy with the lines of fire from and to the square that is pointed at."""
    if not attack and not threat:
        return picture
    frame = _copy(picture)
    marker = Marker(frame, pieces=pieces)
    if attack:
        marker.sight(attack.start, attack.target, Ink.YELLOW)
    if threat:
        marker.threat(threat.actions, square)
    return frame.sprite()


def _copy(picture: Sprite) -> Framebuffer:
    frame = Framebuffer(Mode(picture.size, indexed=True))
    frame.blit(picture, (0, 0))
    return frame
