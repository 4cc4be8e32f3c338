"""How each action looks and sounds: dice roll, tanks drive, shells fly and things explode."""

from dataclasses import replace

from retro.machine.geometry import Point
from retro.tanks import rules
from retro.tanks.advice.hint import Hint
from retro.tanks.advice.words import hits_on
from retro.tanks.rules import Action, Deploy, Drive, Event, Position, Roll, Shot, Turn
from retro.tanks.rules.land import (
    DIRECTIONS,
    ENEMY,
    HOME_ROWS,
    REGION_ROWS,
    TANKS,
    Piece,
    Side,
    Square,
    Terrain,
    step,
    terrain_at,
)
from retro.tanks.screens.battle.view import BattleView
from retro.tanks.screens.field.drawing import SIDE, piece_sprite, square_rect
from retro.ui.looks.dos import DOS
from retro.ui.pictures import icons
from retro.ui.screen import DeskServices, Script


def _between(start: Square, end: Square, share: float) -> Point:
    (x, y), (to_x, to_y) = square_rect(start).centre, square_rect(end).centre
    return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


class BattleAnimator:
    """Brings the view from one position to the next, and keeps the log in step with it."""

    def __init__(self, desk: DeskServices, view: BattleView) -> None:
        self._desk, self._view, self._log = desk, view, view.log
        self._last_rows: dict[Side, int] = {}

    def _open_turn(self) -> None:
        """On the whole fight if it fits. Whatever else is shown, a tank of the side to move is."""
        if not self._view.frame_all():
            self._show_front()
            self._show_losses()
            self._view.find_own_tank()

    def _show_front(self) -> None:
        """Look where the side last acted, else at its foremost tank abroad, else at its home."""
        position = self._view.position
        side, home = position.to_move, HOME_ROWS[position.to_move]
        middle = home[len(home) // 2]
        abroad = [y for (_, y), p in position.pieces.items() if p.side == side and y not in home]
        foremost = max(abroad, key=lambda row: abs(row - middle), default=middle)
        self._view.centre_on(self._last_rows.get(side, foremost))

    def _show_losses(self) -> None:
        """Look at the last shot that the side to move has just lost a piece to."""
        side = self._view.position.to_move
        turn = self._log.last_turn_of(ENEMY[side]) if self._desk.settings.aided else None
        for shot in hits_on(turn.events, side)[-1:] if turn else ():
            self._view.frame(shot.start, shot.path[-1])

    def _settle(self, position: Position) -> None:
        view = self._view
        view.position, view.settled, view.marks = position, position, self._log.marks
        view.firing = False

    def jump(self, position: Position, last_action: Action | None) -> None:
        view = self._view
        view.selected = view.hint = None
        self._settle(position)
        if not (square := rules.actor(last_action) if last_action else None):
            self._open_turn()
        elif not view.frame_all():
            view.follow(square)

    def hint(self, hint: Hint) -> None:
        """Mark a plan, and highlight the piece that begins it."""
        self._view.hint, self._view.cursor = hint, None
        self._show_step()

    def _show_step(self) -> None:
        """Highlight the hint's next tank, and bring in the square to click with all that fits."""
        view = self._view
        if view.hint and (plan := view.hint.step):
            view.selected = plan.route[0]
            if isinstance(plan.actions[0], Deploy):
                view.reserve_kind = plan.actions[0].kind
            rows = [row for _, row in (*plan.route, plan.square)]
            fits = max(rows) - min(rows) < REGION_ROWS
            view.take_in([*plan.route, plan.square] if fits else [plan.square])

    def action(
        self, action: Action, after: Position, events: list[Event], watched: bool, banner: str = ""
    ) -> Script:
        """`watched` is for an action that the player did not choose, and needs time to follow."""
        view, side, square = self._view, self._view.position.to_move, rules.actor(action)
        self._log.add(side, action, events)
        step_done = bool(view.hint and view.hint.step and len(view.hint.step.actions) == 1)
        view.hint = view.hint and view.hint.after(action, after)
        if square:
            newly_chosen, view.selected = view.selected != square, square
            view.follow(square)
            self._last_rows[side] = square[1]
            if watched and newly_chosen:
                yield 0.45
        if isinstance(action, Roll):
            yield from self._roll(banner)
        elif not events:
            self._desk.sound.effect("TURRET" if isinstance(action, Turn) else "CLICK")
        for event in events:
            yield from self._drive(event) if isinstance(event, Drive) else self._fire(event, after)
        if after.result or after.to_move != side:
            yield from self.hand_over(after, 1.2 if after.result else 0.45 if square else 0.1)
        else:
            self._settle(after)
            if step_done:
                self._show_step()
            if watched:
                yield 0.1 if square else 0.4

    def hand_over(self, after: Position, seconds: float) -> Script:
        """The side that has just played stays up a moment, to show what it did."""
        view = self._view
        self._settle(replace(after, to_move=view.position.to_move))
        yield seconds
        view.selected = None
        self._settle(after)

    def _roll(self, banner: str) -> Script:
        view = self._view
        self._open_turn()
        self._desk.sound.effect("DICE")
        view.banner = banner
        for frame in (1, 2, 3, 4, 5, 2, 4, 1, 3, 5, 2, 4):
            view.die_frame = frame
            yield 0.06
        view.die_frame, view.banner = 0, ""

    def _drive(self, event: Drive) -> Script:
        view, position = self._view, self._view.position
        wet = terrain_at(position.land, event.end) is Terrain.WATER
        self._desk.sound.effect("SPLASH" if wet else "MOVE")
        if position.pieces[event.start].kind in TANKS:
            others = {at: piece for at, piece in position.pieces.items() if at != event.start}
            view.position = replace(position, pieces=others)
        view.follow(event.end)
        for sixths in range(1, 6):
            tank = piece_sprite(self._desk.tiles.for_mode(DOS.mode), event.tank)
            view.effects = [(tank, _between(event.start, event.end, sixths / 6))]
            yield 0.025
        view.effects, view.selected = [], event.end

    def _fire(self, shot: Shot, after: Position) -> Script:
        view = self._view
        top, end = view.top, shot.path[-1] if shot.path else shot.start
        far = not view.sees(end) and not view.sees_all
        if far and shot.hit and abs(end[1] - shot.start[1]) < REGION_ROWS:
            view.frame(shot.start, end)
            top = view.top
            yield 0.3
        self._desk.sound.effect("FIRE")
        view.firing = True
        facing = DIRECTIONS.index(shot.direction)
        muzzle = _between(
            shot.start, step(shot.start, shot.direction), 0.55 if facing % 2 else 0.75
        )
        view.effects = [(icons("MUZZLE", 8)[facing], muzzle)]
        yield 0.08
        far = far and not view.sees(end)
        # A long shot flies faster, so that none keeps the player waiting.
        frames = min(2 * len(shot.path), 12 + len(shot.path) // 2)
        for frame in range(1, frames + 1):
            at = _between(shot.start, end, frame / frames)
            view.effects = [(icons("SHELL", 8)[facing], at)]
            if far:
                view.follow((0, at[1] // SIDE), margin=5)
            yield 0.02
        if shot.hit is Terrain.MOUNTAIN:
            self._desk.sound.effect("RICOCHET")
            for puff in icons("PUFF", 4):
                view.effects = [(puff, square_rect(end).centre)]
                yield 0.07
        elif shot.hit:
            yield from self._explode(shot, after)
        view.effects = []
        if far and not after.result:
            yield 0.35
            view.top = top

    def _explode(self, shot: Shot, after: Position) -> Script:
        view = self._view
        self._desk.sound.effect("EXPLODE")
        if shot.hit is Terrain.BRIDGE:
            self._desk.sound.effect("SPLASH")
        x, y = square_rect(shot.path[-1]).centre
        blasts = [(0, 0, 0)]
        if isinstance(shot.hit, Piece) and shot.hit.kind not in TANKS:
            blasts += [(2, -12, 6), (4, 12, -4), (6, 0, 8)]
        frames = icons("BLAST", 8)
        for tick in range(blasts[-1][0] + len(frames)):
            if tick == 3:  # under the fireball
                view.position = replace(view.position, land=after.land, pieces=after.pieces)
                view.marks = self._log.marks
            view.effects = [
                (frames[tick - delay], (x + dx, y + dy))
                for delay, dx, dy in blasts
                if 0 <= tick - delay < len(frames)
            ]
            yield 0.065
