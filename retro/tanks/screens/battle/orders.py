"""Commanding tanks: highlighting a piece, pointing and clicking, and the arrows and FIRE."""

from collections.abc import Callable
from functools import partial

from retro.errors import Refused
from retro.play.screens.game_screen import GameScreen
from retro.tanks.advice import words
from retro.tanks.game import Battle
from retro.tanks.rules import Deploy, Fire, Move, Turn
from retro.tanks.rules.land import (
    COLUMNS,
    ENEMY,
    REGION_ROWS,
    SIDES,
    STRAIGHT,
    TANKS,
    Direction,
    Kind,
    Square,
    on_land,
    step,
)
from retro.tanks.screens.battle.aids import Aids
from retro.tanks.screens.battle.messages import no_shot_words
from retro.tanks.screens.battle.view import BattleView
from retro.ui.screen import ARROWS


class Orders:
    """Turns clicks and keys into actions for the highlighted piece."""

    def __init__(self, screen: GameScreen[Battle], view: BattleView, aids: Aids) -> None:
        self._screen, self._desk, self._view, self._aids = screen, screen.desk, view, aids
        self.hurried = False
        """Whether this click or key has cut an animation short, so that no preview was up."""

    def commands(self) -> dict[str, Callable[..., object]]:
        return {
            "click": self._click_cell,
            "let go": lambda cell: self.let_go(),
            "drive": self._drive,
            "turn": self._turn,
            "fire": self._fire,
        }

    def keys(self) -> dict[str, Callable[[], object]]:
        return {
            **{key: partial(self._drive, way) for key, way in zip(ARROWS, STRAIGHT, strict=True)},
            **{key: partial(self._point, way) for key, way in zip("wdsa", STRAIGHT, strict=True)},
            "enter": self._click_cursor,
            "tab": partial(self._select_next, 1),
            "shift+tab": partial(self._select_next, -1),
            "x": self._next_enemy,
            "q": partial(self._turn, False),
            "e": partial(self._turn, True),
            "f": self._fire,
            "c": self._count_tanks,
            "pageup": partial(self._view.scroll, -10),
            "pagedown": partial(self._view.scroll, 10),
        }

    def _point(self, way: Direction) -> None:
        """Move the keyboard's cursor, which does all that the pointer does on the land."""
        view = self._view
        start = next((at for at in (view.cursor, view.selected) if at and view.sees(at)), None)
        square = step(start, way) if start else (COLUMNS // 2, view.top + REGION_ROWS // 2)
        wanted = view.sees(square) or not view.sees_all or square in self._aids.reach
        if wanted and on_land(view.position.land, square):
            self._put_cursor(square)
            view.follow(square, margin=0)

    def _put_cursor(self, square: Square) -> None:
        """Unlike other letters, those that point take over from the mouse."""
        self._view.cursor, self._screen.desk.controls.keyboard = square, True

    def _click_cursor(self) -> None:
        view = self._view
        if view.cursor and view.sees(view.cursor):
            self._click_square(view.cursor)
        elif view.hint and view.hint.step:
            self._click_square(view.hint.step.square)

    def _click_cell(self, cell: Square) -> None:
        self._click_square((cell[0], cell[1] + self._view.top))

    def _click_square(self, square: Square) -> None:
        view, aids = self._view, self._aids
        piece = view.position.pieces.get(square)
        if self.hurried and view.selected and view.aided:
            if piece and piece.side == view.position.to_move and not view.hint:
                self._select(square)
        elif plan := aids.plan_at(square):
            first, *rest = plan.actions
            self._screen.act(first)
            self._screen.loop.plan.extend(rest)
        elif square in view.signposts:
            view.centre_on(view.signposts[square].target[1])
        elif not (aids.pointing and aids.outlook.is_target(square)):
            view.hint = None
            self._select(square)
        elif piece and piece.kind is Kind.CAPITAL:
            self._desk.say(words.field_count(view.position, piece.side))
        else:
            raise Refused(no_shot_words(view, aids))

    def let_go(self) -> bool:
        """Put away the highlight and any hint. False if there was neither."""
        view = self._view
        held, view.selected, view.hint = bool(view.piece or view.hint), None, None
        return held

    def _next_enemy(self) -> None:
        """Point at the next that the highlighted tank can kill, or else highlight the next."""
        view = self._view
        if self._aids.pointing and (targets := self._aids.outlook.targets):
            at = targets.index(view.cursor) + 1 if view.cursor in targets else 0
            self._put_cursor(target := targets[at % len(targets)])
            view.follow(target)
        else:
            self._select_next(1, enemy=True)

    def _select(self, square: Square) -> None:
        view = self._view
        piece = view.position.pieces.get(square)
        view.selected = square if piece else None
        if piece is None:
            return
        self._desk.sound.effect("CLICK")
        if piece.kind is Kind.CAPITAL:
            self._desk.say(words.field_count(view.position, piece.side))
        elif piece.kind is Kind.WAREHOUSE:
            stock = view.position.reserve[piece.side]
            if not stock[view.reserve_kind]:
                view.reserve_kind = max(TANKS, key=stock.__getitem__)

    def _select_next(self, by: int, enemy: bool = False) -> None:
        view, position = self._view, self._view.position
        side = ENEMY[position.to_move] if enemy else position.to_move
        pieces = position.pieces.items()
        own = (at for at, piece in pieces if piece.side == side and piece.kind is not Kind.CAPITAL)
        squares = sorted(own, key=lambda at: at[::-1])[::by]
        at = squares.index(view.selected) + 1 if view.selected in squares else 0
        if squares:
            view.cursor = None
            self._select(square := squares[at % len(squares)])
            view.follow(square)

    def _count_tanks(self) -> None:
        self._desk.say("\n".join(words.field_count(self._view.position, side) for side in SIDES))

    def _highlighted(self) -> tuple[Square, Kind]:
        self._screen.check_own_turn()
        if not self._view.selected or not self._view.piece:
            raise Refused("First click a tank to highlight it.")
        return self._view.selected, self._view.piece.kind

    def _drive(self, way: Direction) -> None:
        square, kind = self._highlighted()
        self._view.cursor = None
        if kind is Kind.WAREHOUSE:
            self._screen.act(Deploy(square, self._view.reserve_kind, way))
        else:
            self._screen.act(Move(square, way))

    def _turn(self, clockwise: bool) -> None:
        square, kind = self._highlighted()
        if kind is Kind.WAREHOUSE:
            self._desk.sound.effect("CLICK")
            self._view.reserve_kind = TANKS[1 - TANKS.index(self._view.reserve_kind)]
        else:
            self._screen.act(Turn(square, clockwise))

    def _fire(self) -> None:
        self._screen.act(Fire(self._highlighted()[0]))
