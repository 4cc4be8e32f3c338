"""All 60 rows at once, with a close look at the square that is pointed at."""

from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.record_line import square_name
from retro.tanks.rules import scope
from retro.tanks.rules.land import COLUMNS, DIRECTIONS, REGION_ROWS, ROWS, Kind, Piece, Square
from retro.tanks.screens.aids.marks import Marker
from retro.tanks.screens.battle.aids import Aids
from retro.tanks.screens.battle.messages import square_message
from retro.tanks.screens.battle.view import BattleView
from retro.tanks.screens.field.drawing import MAP, SIDE
from retro.tanks.screens.map_screen import MAP_LOOK
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS, message_box, message_lines, sunken
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import Button, Grid

_SIDE = MAP.height // ROWS
_STRIP = Rect(20, 0, COLUMNS * _SIDE, MAP.height)
_RIGHT = Rect(_STRIP.right, 0, MAP.width - _STRIP.right, MAP.height)
_LENS_SQUARES = 11
_LENS = Rect(_RIGHT.x + 18, 40, _LENS_SQUARES * SIDE, _LENS_SQUARES * SIDE)
_REPORT = Rect(_LENS.x, _LENS.bottom + 10, _LENS.width, 52)
_LEGEND = (
    "Click a square to go there. The dotted lines are the lines of fire through it. "
    "A red frame marks a piece in danger, and a red line shows from where. "
    "An amber line is the last shot."
)


class FullMap(Screen):
    """Lies over the battlefield, and leaves the panel in sight."""

    look = MAP_LOOK
    overlay = True
    key_help = (("Arrows", "point at a square"), ("Enter", "go there"), ("V, Esc", "close"))

    def __init__(self, desk: DeskServices, view: BattleView, aids: Aids) -> None:
        super().__init__(desk)
        self._view, self._aids = view, aids
        self._small = IdentityCache[Sprite]()
        self._grid = Grid(_STRIP, _SIDE, self._go_to, lambda square: "")
        self._grid.cursor = view.selected or (COLUMNS // 2, view.top + REGION_ROWS // 2)
        self.widgets += [
            self._grid,
            Button(Rect(_LENS.right - 100, 444, 100, 26), "Close", self.back),
        ]
        self.keys["v"] = self.back

    def click_beside_widgets(self) -> None:
        self.back()

    def _go_to(self, square: Square) -> None:
        self._view.centre_on(square[1])
        self._view.cursor = square
        self.back()

    @property
    def square(self) -> Square:
        controls = self.desk.controls
        if controls.pointer and _STRIP.holds(controls.pointer) and not controls.keyboard:
            self._grid.cursor = self._grid.cell_at(controls.pointer)
        return self._grid.cursor

    def paint(self, frame: Framebuffer) -> None:
        field, square = self._view.picture(self.tiles), self.square
        frame.fill(Rect(0, 0, _STRIP.x, MAP.height), Ink.COAL)
        frame.blit(self._small.get(lambda: field.shrunk(_STRIP.size), field), _STRIP.corner)
        for row in range(5, ROWS + 1, 5):
            frame.text(NARROW, (_STRIP.x - 3, row * _SIDE - 9), str(row), Ink.FACE, "right")
        for border in (REGION_ROWS, 2 * REGION_ROWS):
            frame.shade(Rect(0, border * _SIDE, _STRIP.right, 1), Ink.BLACK)
        frame.fill(Rect(1, self._view.top * _SIDE, 2, REGION_ROWS * _SIDE), Ink.YELLOW)
        self._paint_strip(frame, square)
        DOS.panel(frame, _RIGHT)
        DOS.title_bar(frame, _RIGHT, "Full map", Ink.NAVY)
        self._paint_lens(frame, field, square)
        what, remark = square_message(self._view, self._aids, square)
        report = (f"{square_name(square)}: {what}", Ink.WHITE), (remark, Ink.AMBER)
        lines = [(line, ink) for text, ink in report for line in message_lines(_REPORT.width, text)]
        message_box(frame, _REPORT, lines[: _REPORT.height // NARROW.height])
        frame.paragraph(NARROW, _REPORT.moved(0, 62), _LEGEND, Ink.LIGHT)

    def _paint_strip(self, frame: Framebuffer, square: Square) -> None:
        marker, position = Marker(frame, _SIDE, _STRIP.corner), self._view.position
        for direction in DIRECTIONS:
            if path := scope(position, square, direction).path:
                marker.sight(square, path[-1], Ink.YELLOW)
        marker.past_turn(self._aids.past_turn)
        for at, chance in self._aids.risks.items():
            marker.threat(self._aids.threats[at].actions, at)
            marker.threatened(at, chance)
        for at, piece in position.pieces.items():
            _paint_piece(frame, marker.rect(at), piece)
        frame.outline(marker.rect(square).inset(-1), Ink.YELLOW)

    def _paint_lens(self, frame: Framebuffer, field: Sprite, square: Square) -> None:
        left = clamp(square[0] - _LENS_SQUARES // 2, 0, COLUMNS - _LENS_SQUARES)
        top = clamp(square[1] - _LENS_SQUARES // 2, 0, ROWS - _LENS_SQUARES)
        frame.blit(field.part(Rect(left * SIDE, top * SIDE, *_LENS.size)), _LENS.corner)
        sunken(frame, _LENS)
        marker = Marker(frame, corner=(_LENS.x - left * SIDE, _LENS.y - top * SIDE))
        frame.outline(marker.rect(square), Ink.YELLOW)
        frame.outline(marker.rect(square).inset(1), Ink.BLACK)


def _paint_piece(frame: Framebuffer, rect: Rect, piece: Piece) -> None:
    """Blue is dark in a light edge, and pink light in a dark one. A tank shows its gun."""
    edge, body = (Ink.WHITE, Ink.DOS_BLUE) if piece.side == "blue" else (Ink.BLACK, Ink.ROSE)
    frame.fill(rect, body)
    if piece.turret:
        frame.outline(rect, edge)
        (x, y), (dx, dy) = rect.centre, piece.turret.value
        frame.line([(x, y), (x + 5 * dx, y + 5 * dy)], edge, 2)
    else:
        frame.outline(rect.inset(-1), edge)
        frame.fill(rect.inset(2), Ink.AMBER if piece.kind is Kind.CAPITAL else edge)
