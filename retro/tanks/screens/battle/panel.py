"""The battle's instruments: whose turn it is, the die, the scope, the armies and the overview."""

from collections.abc import Callable, Collection
from functools import cache, partial

from PIL import Image

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW, SMALL, TINY
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Point, Rect, Size
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.game import HUMAN, REMOTE
from retro.plurals import counted
from retro.tanks.advice.words import target_words
from retro.tanks.rules import Position
from retro.tanks.rules.land import (
    COLUMNS,
    FACING_ENEMY,
    REGION_ROWS,
    ROWS,
    RULER,
    SIDES,
    Kind,
    Piece,
    Square,
    Terrain,
)
from retro.tanks.screens.battle.view import BattleView, kept
from retro.tanks.screens.buttons import RedButton
from retro.tanks.screens.field.drawing import (
    BRIGHT,
    DARK,
    PANEL,
    square_rect,
    square_sprite,
    terrain_dot,
)
from retro.tanks.screens.register import Stamp
from retro.tiles.active import Tiles
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS, sunken
from retro.ui.looks.look import Look, State
from retro.ui.pictures import icons
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, IconButton, Widget

BANNER = Rect(487, 7, 146, 68)
DIE = Rect(576, 8, 56, 56)
SCOPE = Rect(488, 81, 80, 80)
OVERVIEW = Rect(573, 83, 60, 180)
END_TURN = Rect(576, 8, 56, 67)
"""The die and the words under it."""
ARMIES = Rect(488, 322, 144, 22)
UNDO = Rect(486, 349, 73, 24)
HINT = Rect(561, 349, 36, 24)
MORE = Rect(598, 349, 36, 24)
WIDE_MORE = HINT._replace(width=MORE.right - HINT.x)
"""Where there is no Hint beside it."""
STAMP = Rect(487, 426, 146, 21)
WAY_OUT = Rect(486, 451, 148, 24)
PAD = Rect(485, 188, 28, 28)
"""The top left of the three by three arrow buttons."""
LAST_TURN = PAD.moved(0, 2 * PAD.height)
FULL_MAP = LAST_TURN.moved(2 * PAD.width, 0)
_DOT = OVERVIEW.width // COLUMNS


class SmallButton(Button):
    """A button with its name in small print, a word to a line."""

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        frame.blit(_small_button(self.rect.size, self.name, state), self.rect.corner)


@cache
def _small_button(size: Size, name: str, state: State) -> Sprite:
    frame, words = Framebuffer(Mode(size, indexed=True)), name.split()
    DOS.button(frame, frame.rect, "", state)
    x, y = frame.rect.moved(state.pressed, state.pressed).centre
    if words[1:]:  # such a button is one of the pad's, and too narrow for the usual print
        for row, word in enumerate(words):
            frame.text(TINY, (x, y - 8 + 9 * row), word.upper(), Ink.BLACK, "centre")
    else:
        frame.text(NARROW, (x + 1, y - 5), name, Ink.BLACK, "centre")
    return frame.sprite()


class FireButton(RedButton):
    """It acts as it is pressed, and the shot is its sound."""

    on_press = rapid = True
    sound = None


class SlimStamp(Stamp):
    """The shareware stamp, cut to the strip under the message box."""

    def __init__(self, desk: DeskServices) -> None:
        super().__init__(desk, STAMP.centre)
        self.rect = STAMP

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        if self._settings.registered:
            super().draw(frame, look, state)
        else:
            frame.blit(_plea(state.hovered), STAMP.corner)


@cache
def _plea(hovered: bool) -> Sprite:
    frame = Framebuffer(Mode(STAMP.size, indexed=True))
    frame.fill(frame.rect, Ink.CREAM if hovered else Ink.PARCHMENT)
    frame.bevel(frame.rect, Ink.CREAM, Ink.BROWN)
    frame.outline(frame.rect.inset(2), Ink.MAROON)
    frame.text(FONT, (frame.rect.centre[0], 3), "PLEASE REGISTER", Ink.MAROON, "centre")
    return frame.sprite()


class Overview(Widget):
    """All 60 rows, with the view framed. A click or a drag on it scrolls there."""

    on_press = rapid = True
    sound = None

    def __init__(self, view: BattleView, tiles: Callable[[], Tiles]) -> None:
        super().__init__(OVERVIEW, "overview", tip="The whole battlefield. Click to look there.")
        self.takes_focus = True
        self._view, self._tiles = view, tiles
        self._ground, self._picture = IdentityCache[Sprite](), IdentityCache[Sprite]()

    def click(self, at: Point | None) -> None:
        if at:
            self._view.centre_on((at[1] - OVERVIEW.y) // _DOT)

    drag = click

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        view, position, tiles = self._view, self._view.position, self._tiles()
        picture = self._ground.get(lambda: _ground(tiles, position.land), tiles, position.land)
        if view.aided:
            draw = partial(_with_pieces, picture, position, view.threatened)
            picture = self._picture.get(draw, picture, position.pieces, view.threatened)
        frame.blit(picture, OVERVIEW.corner)
        seen = Rect(
            OVERVIEW.x, OVERVIEW.y + self._view.top * _DOT, OVERVIEW.width, REGION_ROWS * _DOT
        )
        frame.outline(seen.inset(-1), Ink.YELLOW)


def _ground(tiles: Tiles, land: str) -> Sprite:
    """Each terrain in one colour, and the borders of the regions."""
    dots = {t.value: terrain_dot(tiles, t).pixels.tobytes() for t in Terrain}
    pixels = Image.frombytes("P", (COLUMNS, ROWS), b"".join(map(dots.__getitem__, land)))
    frame = Framebuffer(Mode(OVERVIEW.size, indexed=True))
    frame.blit(Sprite(pixels).enlarged(_DOT), (0, 0))
    for border in (REGION_ROWS, 2 * REGION_ROWS):
        frame.shade(Rect(0, border * _DOT, OVERVIEW.width, 1), Ink.BLACK)
    return frame.sprite()


def _with_pieces(ground: Sprite, position: Position, threatened: Collection[Square]) -> Sprite:
    frame = Framebuffer(Mode(ground.size, indexed=True))
    frame.blit(ground, (0, 0))
    for x, y in threatened:
        frame.fill(Rect(x * _DOT, y * _DOT, _DOT, _DOT).inset(-3), Ink.WHITE)
        frame.outline(Rect(x * _DOT, y * _DOT, _DOT, _DOT).inset(-2), Ink.RED)
    for (x, y), piece in position.pieces.items():
        dot = Rect(x * _DOT, y * _DOT, _DOT, _DOT)
        frame.fill(dot.inset(-1), Ink.WHITE if piece.kind is Kind.CAPITAL else Ink.BLACK)
        frame.fill(dot, Ink.AQUA if piece.side == "blue" else Ink.PINK)
    return frame.sprite()


def plain_buttons(widgets: list[Widget]) -> dict[Widget, str]:
    """Those whose look depends on nothing but their names, which are given too."""
    kinds = Button, SmallButton, FireButton, IconButton
    return {each: each.name for each in widgets if type(each) in kinds}


def paint_panel(
    frame: Framebuffer,
    view: BattleView,
    tiles: Tiles,
    players: dict[str, str],
    buttons: Collection[Widget],
) -> None:
    """`buttons` are drawn into the picture that is kept, which spares drawing them each time."""

    def paint() -> Sprite:
        DOS.panel(frame, PANEL)
        sunken(frame, OVERVIEW)
        _paint_banner(frame, view, players)
        _paint_scope(frame, view, tiles)
        _paint_hub(frame, view, tiles)
        if view.aided:
            _paint_armies(frame, view.settled)
        else:
            _paint_trim(frame)
        for button in buttons:
            button.draw(frame, DOS, State())
        return frame.sprite().part(PANEL)

    known = view.instruments.get(dict, tiles, view.position, buttons, *players.values())
    key = view.selected, view.reserve_kind, view.die_frame, view.aided
    frame.blit(kept(known, key, paint), PANEL.corner)


def _paint_banner(frame: Framebuffer, view: BattleView, players: dict[str, str]) -> None:
    position = view.position
    result = position.result
    side = position.to_move if result is None or result == "draw" else result
    frame.fill(BANNER, DARK[side])
    sunken(frame, BANNER)
    frame.blit(icons("FACES", 2)[SIDES.index(side)], (BANNER.x + 1, BANNER.y + 2))
    frame.fill(Rect(BANNER.x, BANNER.y + 50, BANNER.width, 18), Ink.NIGHT)
    ruler = RULER[side].upper()
    name = "A DRAW" if result == "draw" else f"{ruler} WINS" if result else ruler
    frame.text(FONT, (BANNER.x + 4, BANNER.y + 52), name, BRIGHT[side])
    turns = view.log.turns
    turn = len(turns) + (not result and (not turns or turns[-1].side != side))
    player = {HUMAN: "", REMOTE: "friend"}.get(players[side], players[side])
    facts = [(line, Ink.WHITE) for line in NARROW.wrap(f"Turn {turn}", DIE.x - BANNER.x - 50)]
    facts.append((player, Ink.AMBER))
    for row, (fact, colour) in enumerate(facts):
        at = BANNER.x + 50, BANNER.y + 2 + 12 * row
        frame.text(NARROW, at, fact, colour, shadow=Ink.BLACK)
    if players[side] == HUMAN and position.turn_start:
        at = DIE.centre[0], DIE.bottom + 1
        frame.text(NARROW, at, "END TURN", Ink.YELLOW, "centre", Ink.BLACK)
    frame.blit(icons("DIE", 6)[view.die_frame], DIE.corner)
    if not view.die_frame:
        frame.text(
            FONT, (DIE.x + 27, DIE.y + 16), str(position.points), Ink.MAROON, "centre", scale=2
        )


def _paint_scope(frame: Framebuffer, view: BattleView, tiles: Tiles) -> None:
    aim, (x, y) = view.aim, SCOPE.centre
    glass = Framebuffer(Mode((72, 72), indexed=True))
    glass.fill(glass.rect, Ink.PINE if aim else Ink.COAL)
    if aim and aim.hit:
        square = view.picture(tiles).part(square_rect(aim.path[-1]))
        glass.blit(square.enlarged(3), (0, 0))
    frame.blit_centred(Sprite(glass.image, _lens()), (x, y))
    frame.blit(icons("SCOPE")[0], SCOPE.corner)
    words, colour = "no tank", Ink.FACE
    if aim:
        own = isinstance(aim.hit, Piece) and view.piece and aim.hit.side == view.piece.side
        words = target_words(aim)
        colour = Ink.ORANGE if own else Ink.LIME if isinstance(aim.hit, Piece) else Ink.LIGHT
    frame.paragraph(SMALL, Rect(x - 42, SCOPE.bottom + 3, 84, 20), words, colour, "centre")


@cache
def _lens() -> Image.Image:
    inside = ((x - 35.5) ** 2 + (y - 35.5) ** 2 < 35**2 for y in range(72) for x in range(72))
    return Image.frombytes("1", (72, 72), bytes(inside), "raw", "1;8")


def _paint_hub(frame: Framebuffer, view: BattleView, tiles: Tiles) -> None:
    """Among the arrows, the tank that they would drive."""
    hub, piece = PAD.moved(PAD.width, PAD.height).inset(2), view.piece
    frame.fill(hub.inset(-1), Ink.BLACK)
    if piece and piece.kind is Kind.WAREHOUSE:
        tank = Piece(piece.side, view.reserve_kind, FACING_ENEMY[piece.side])
        frame.blit(square_sprite(tiles, Terrain.PLAIN, tank), hub.corner)
    elif piece and view.selected:
        frame.blit(view.picture(tiles).part(square_rect(view.selected)), hub.corner)
    else:
        _paint_vent(frame, hub)


def _paint_vent(frame: Framebuffer, rect: Rect) -> None:
    frame.fill(rect, Ink.SLATE)
    frame.bevel(rect, Ink.STEEL, Ink.COAL)
    for y in range(rect.y + 3, rect.bottom - 3, 4):
        frame.fill(Rect(rect.x + 3, y, rect.width - 6, 2), Ink.BLACK)
        frame.fill(Rect(rect.x + 3, y + 2, rect.width - 6, 1), Ink.STEEL)


def _paint_trim(frame: Framebuffer) -> None:
    """Where the aids have their instruments, the 1995 panel has vents and the maker's plate."""
    for place in (LAST_TURN, FULL_MAP):
        _paint_vent(frame, place.inset(1))
    frame.fill(ARMIES, Ink.TAN)
    frame.outline(ARMIES.inset(-1), Ink.BLACK)
    frame.bevel(ARMIES, Ink.CREAM, Ink.UMBER)
    for x in (ARMIES.x + 5, ARMIES.right - 9):
        rivet = Rect(x, ARMIES.y + 9, 4, 4)
        frame.fill(rivet, Ink.PARCHMENT)
        frame.bevel(rivet, Ink.CREAM, Ink.UMBER)
    at = ARMIES.centre[0], ARMIES.y + 3
    frame.text(FONT, at, "TANK REGIME", Ink.UMBER, "centre", Ink.PARCHMENT)


def _paint_armies(frame: Framebuffer, position: Position) -> None:
    DOS.well(frame, ARMIES)
    for row, side in enumerate(SIDES):
        y = ARMIES.y + 1 + NARROW.height * row
        left, waiting = position.tanks_left(side), sum(position.reserve[side].values())
        tanks = f"{left - waiting}+{waiting} tanks" if waiting else counted(left, "tank")
        capitals = counted(position.count(side, Kind.CAPITAL), "capital")
        frame.text(NARROW, (ARMIES.x + 3, y), side.capitalize(), BRIGHT[side])
        frame.text(NARROW, (ARMIES.x + 85, y), tanks, BRIGHT[side], "right")
        frame.text(NARROW, (ARMIES.right - 2, y), capitals, BRIGHT[side], "right")
