"""A battle as it is drawn: the battlefield at the left, and the panel at the right."""

from functools import partial

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.play.analyst import Analyst
from retro.play.screens.game_display import GameDisplay
from retro.play.screens.play_on import check_may_review
from retro.play.turn_loop import Seat, seats_of
from retro.plurals import counted
from retro.tanks.advice import words
from retro.tanks.advice.hint import Hint
from retro.tanks.game import Battle
from retro.tanks.rules import Action, Event, Position
from retro.tanks.rules.land import RULER, STRAIGHT, Direction, Kind, step
from retro.tanks.screens.battle import panel
from retro.tanks.screens.battle.aids import Aids
from retro.tanks.screens.battle.animator import BattleAnimator
from retro.tanks.screens.battle.camera import steady_views
from retro.tanks.screens.battle.messages import BOX, Message, Messages, battle_message
from retro.tanks.screens.battle.view import BattleView
from retro.tanks.screens.field.drawing import MAP, SIDE
from retro.tanks.screens.field.water import MovingWater
from retro.tanks.screens.map_screen import MAP_LOOK
from retro.ui.pictures import icons
from retro.ui.screen import DeskServices, Script
from retro.ui.widgets import Button, Grid, IconButton, Widget


def _pad(x: int, y: int) -> Rect:
    return panel.PAD.moved(panel.PAD.width * (x + 1), panel.PAD.height * (y + 1))


class BattleDisplay(GameDisplay[Battle]):
    """The view, the aids and the panel, with every control in its place."""

    look = MAP_LOOK
    replay_area = Rect(482, 347, 156, 131)

    def __init__(self, desk: DeskServices, game: Battle) -> None:
        super().__init__(desk, game)
        self.view = view = BattleView(game.position)
        self.aids = Aids(desk, view, game.dice)
        view.paint_aids = self.aids.paint
        self.animator, self._water = BattleAnimator(desk, view), MovingWater(desk)
        self.messages = Messages(self.message)
        self.players = game.players
        """Who the panel says is playing each side."""
        self.way_out = "Main Menu", "Save the game and leave"
        """The last button's label and tip."""
        small, does = panel.SmallButton, self.command
        self.aid_controls = {
            "Hint": small(panel.HINT, "Hint", does("hint"), "Ask what a good general would do"),
            "Last turn": small(
                panel.LAST_TURN, "Last turn", does("last turn"), "See the last turn again"
            ),
            "Full map": small(
                panel.FULL_MAP, "Full map", does("full map"), "See all 60 rows at once"
            ),
            "armies": Widget(panel.ARMIES, "armies", tip=lambda: words.armies_words(view.settled)),
        }
        """Those that are there only while the aids are on."""
        self.edit_position = self._edit_position
        self.controls = self._controls()
        """The others. Each is under the name by which a lesson's file points at it."""
        self.fit_controls()

    def _controls(self) -> dict[str, Widget]:
        view, does, arrows = self.view, self.command, icons("ARROWS", 10)
        board = Grid(MAP, SIDE, does("click"), lambda cell: "", right_click=does("let go"))
        controls: dict[str, Widget] = {"board": board}
        for way, icon in zip(STRAIGHT, arrows[:4], strict=True):
            name, tip = words.COMPASS[way], partial(self._drive_tip, way)
            controls[name] = IconButton(_pad(*way.value), name, icon, does("drive", way), tip)
        for clockwise, name in ((False, "turret left"), (True, "turret right")):
            rect, turn = _pad(1 if clockwise else -1, -1), does("turn", clockwise)
            controls[name] = IconButton(rect, name, arrows[4 + clockwise], turn, self._turn_tip)
        for number, rows in enumerate((-1, 1, -10, 10)):
            rect = Rect(572 + 31 * (number // 2), 268 + 25 * (number % 2), 31, 25)
            name = f"Scroll {'up' if rows < 0 else 'down'} {counted(abs(rows), 'row')}"
            scroll = partial(view.scroll, rows)
            controls[name] = IconButton(rect, name, arrows[6 + number], scroll, name, repeats=True)
        fire_tip = "Fire along the turret, for 1 point"
        die_tip = "The points left. Click to end your turn."
        undo_tip = "Back to the start of this turn, with the same roll"
        more_tip = "Resign, take back and options"
        return controls | {
            "FIRE": panel.FireButton(Rect(485, 276, 84, 42), "FIRE", does("fire"), fire_tip),
            "overview": panel.Overview(view, lambda: self.tiles),
            "die": Widget(panel.END_TURN, "die", does("end turn"), die_tip),
            "scope": Widget(panel.SCOPE, "scope", tip="What the highlighted tank would hit"),
            "Undo": Button(panel.UNDO, "Undo", does("undo"), undo_tip),
            "More": panel.SmallButton(panel.MORE, "More", does("more"), more_tip),
            "stamp": panel.SlimStamp(self.desk),
            "messages": self.messages,
            "Main Menu": Button(
                panel.WAY_OUT, lambda: self.way_out[0], does("leave"), lambda: self.way_out[1]
            ),
        }

    def _drive_tip(self, way: Direction) -> str:
        square = self.view.selected
        cost = self.aids.outlook.reach.get(step(square, way)) if square else None
        price = counted(cost, "point") if cost else "1 or 2 points, by the terrain"
        return f"Move {words.COMPASS[way]}, for {price}"

    def _turn_tip(self) -> str:
        if self.view.piece and self.view.piece.kind is Kind.WAREHOUSE:
            return "Choose which type of tank drives out"
        return "Turn the turret: free for a water tank, 1 point for a forest tank"

    @property
    def present_controls(self) -> dict[str, Widget]:
        return self.controls | self.aid_controls if self.view.aided else self.controls

    def fit_controls(self) -> None:
        """Follow the setting for the aids, which a key can change on any screen."""
        if self.view.aided != self.desk.settings.aided:
            self.view.aided, self.view.hint = self.desk.settings.aided, None
        taken = self.view.aided or "link" in self.controls
        self.controls["More"].rect = panel.MORE if taken else panel.WIDE_MORE
        self.widgets[:] = self.present_controls.values()

    def _edit_position(self) -> None:
        from retro.tanks.scenarios.draft import Draft

        check_may_review(self.game)
        self.desk.openers.scenario_editor(self.desk, Draft.of_position(self.shown, self.game.dice))

    @property
    def shown(self) -> Position:
        return self.view.position

    @property
    def caption(self) -> str:
        return Battle.title

    @property
    def note_area(self) -> Rect:
        return BOX

    def message(self, status: str = "") -> Message:
        seat = self.shown_seat if self.in_play else None
        return battle_message(self.view, self.aids, seat, status)

    def show(self, action: Action, after: Position, events: list[Event]) -> Script:
        own = self.in_play and self.shown_seat is Seat.PERSON
        if own and after.turn_start and self.desk.settings.aided:
            self.aids.threats_in(after)  # to be ready when the animation ends
        alone = own and seats_of(self.game) != {Seat.PERSON}
        banner = "YOUR TURN" if alone else f"THE {RULER[self.shown.to_move].upper()}'S TURN"
        return self.animator.action(action, after, events, not own, banner)

    def jump_to(self, length: int) -> None:
        game = self.game
        self.view.log.go_to(game, length)
        self.animator.jump(game.position_at(length), game.action(length - 1) if length else None)

    def show_plan(self, actions: list[Action]) -> None:
        self.aids.names_squares = True
        self.animator.hint(Hint(self.shown, actions))

    def analyst(self) -> Analyst:
        # Its tables would delay the first frame.
        from retro.tanks.advice.analyst import BattleAnalyst

        return BattleAnalyst(self.game.dice)

    def steady_views(self) -> list[int]:
        return steady_views(self.game)

    def scroll_to(self, view: int) -> None:
        self.view.top = view

    def wheel(self, down: int) -> None:
        self.view.scroll(2 * down)

    def paint(self, frame: Framebuffer) -> None:
        self.fit_controls()
        tiles = self.tiles
        self.view.paint(frame, tiles)
        if (buttons := panel.plain_buttons(self.widgets)) != self.painted_at_rest:
            self.painted_at_rest = buttons
        panel.paint_panel(frame, self.view, tiles, self.players, self.painted_at_rest)

    def paint_water(self, frame: Framebuffer) -> None:
        if self.view.sees_water:
            self._water.paint(frame)

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        self.paint_water(frame)
