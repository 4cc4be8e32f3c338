"""The pictures of a game with a friend: two computers, and the modem or the letter between them."""

from functools import lru_cache
from typing import NamedTuple

from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.ui.looks.dos import DOS
from retro.ui.looks.look import Look

SIZE = 432, 76
SIDE_INK = {"blue": Ink.BLUE, "pink": Ink.PINK, "red": Ink.RED, "": Ink.COAL}
_LAMPS = ("HS", "AA", "CD", "OH", "RD", "SD", "TR", "MR")
_DESK = 64


class Scene(NamedTuple):
    """What the picture shows. A side of "" is a dark screen."""

    own_side: str
    their_side: str
    lamps: str = "TR MR"
    """The modem's lamps that are lit. With CD, the line is whole."""
    by_mail: bool = False


def paint_scene(frame: Framebuffer, look: Look, at: Point, scene: Scene) -> None:
    look.framed(frame, _scene(look, scene), at)


@lru_cache(8)
def _scene(look: Look, scene: Scene) -> Sprite:
    frame = Framebuffer(Mode(SIZE, look.mode.indexed))
    wall, glow = (Ink.NIGHT, Ink.NAVY) if look is DOS else (Ink.TEAL, Ink.TEAL)
    frame.fill(frame.rect, wall)
    frame.shade(Rect(0, 40, SIZE[0], _DESK - 40), glow)
    for x in (0, 322):
        top = Rect(x, _DESK, 110 if x or scene.by_mail else 254, SIZE[1] - _DESK)
        frame.fill(top, Ink.BROWN)
        frame.fill(top._replace(height=1), Ink.TAN)
        frame.fill(top._replace(y=top.bottom - 1, height=1), Ink.UMBER)
    if scene.by_mail:
        for x in (*range(108, 176, 10), *range(258, 326, 10)):
            frame.fill(Rect(x, 24 + abs(x - 213) ** 2 // 620, 5, 2), Ink.CREAM)
        _envelope(frame, Rect(178, 12, 76, 50), SIDE_INK[scene.own_side])
    else:
        frame.fill(Rect(90, _DESK - 6, 22, 2), Ink.STEEL)
        _telephone_line(frame, whole="CD" in scene.lamps)
        _modem(frame, Rect(108, _DESK - 30, 138, 30), scene.lamps)
    for x, side, name in ((18, scene.own_side, "YOU"), (340, scene.their_side, "FRIEND")):
        _computer(frame, x, SIDE_INK[side])
        frame.text(NARROW, (x + 37, _DESK + 2), name, Ink.CREAM, "centre")
    return frame.sprite()


def _box(frame: Framebuffer, rect: Rect) -> None:
    frame.fill(rect, Ink.PARCHMENT)
    frame.outline(rect, Ink.BLACK)
    frame.bevel(rect.inset(1), Ink.CREAM, Ink.TAN)


def _computer(frame: Framebuffer, x: int, screen: Ink) -> None:
    _box(frame, Rect(x + 25, 44, 24, 6))
    _box(frame, Rect(x + 11, 4, 52, 42))
    glass = Rect(x + 17, 9, 40, 29)
    frame.fill(glass, screen)
    frame.bevel(glass.inset(-1), Ink.BROWN, Ink.CREAM)
    on = screen is not Ink.COAL
    if on:
        crown = Rect(glass.x + 11, glass.y + 14, 18, 7)
        frame.fill(crown, Ink.AMBER)
        frame.fill(crown._replace(y=crown.bottom - 2, height=1), Ink.BROWN)
        for step in (1, 8, 15):
            frame.fill(Rect(crown.x + step - 1, crown.y - 2, 4, 2), Ink.AMBER)
            frame.fill(Rect(crown.x + step, crown.y - 6, 2, 4), Ink.YELLOW)
    frame.shade(Rect(glass.x + 2, glass.y + 2, 7, 2), Ink.WHITE if on else Ink.SLATE)
    _box(frame, Rect(x, 49, 74, _DESK - 49))
    frame.fill(Rect(x + 44, 54, 24, 2), Ink.UMBER)
    frame.fill(Rect(x + 63, 58, 5, 2), Ink.TAN)
    for vent in range(16, 36, 3):
        frame.fill(Rect(x + vent, 53, 1, 7), Ink.TAN)
    frame.fill(Rect(x + 6, 55, 4, 3), Ink.LIME if on else Ink.PINE)


def _modem(frame: Framebuffer, rect: Rect, lit: str) -> None:
    _box(frame, rect)
    face = Rect(rect.x + 4, rect.y + 5, rect.width - 8, rect.height - 9)
    frame.fill(face, Ink.COAL)
    for number, name in enumerate(_LAMPS):
        x = face.x + 9 + 16 * number
        lamp = Rect(x - 3, face.y + 3, 6, 5)
        frame.fill(lamp, Ink.ORANGE if name in lit else Ink.MAROON)
        if name in lit:
            frame.fill(lamp.inset(1), Ink.YELLOW)
        frame.text(NARROW, (x + 1, face.y + 11), name, Ink.FACE, "centre")


def _telephone_line(frame: Framebuffer, whole: bool) -> None:
    frame.fill(Rect(287, 12, 3, SIZE[1] - 12), Ink.TAN)
    frame.fill(Rect(289, 12, 1, SIZE[1] - 12), Ink.BROWN)
    frame.fill(Rect(278, 17, 21, 2), Ink.TAN)
    for start, end, pole in ((240, 280, 280), (297, 341, 297)):
        for x in range(start, end + 1):
            away = abs(x - pole) / (end - start)
            if whole or start < 288 or x % 6 < 2:
                y = 14 + round((42 if start > 288 else 21) * away * (2 - away))
                frame.fill(Rect(x, y, 1, 2), Ink.LIME if whole else Ink.LIGHT)


def _envelope(frame: Framebuffer, rect: Rect, wax: Ink) -> None:
    frame.fill(rect, Ink.CREAM)
    half = rect.width // 2
    for step in range(half):
        for x in (rect.x + step, rect.right - 1 - step):
            frame.fill(Rect(x, rect.y + step * 28 // half, 1, 2), Ink.TAN)
            if step < 28:
                frame.fill(Rect(x, rect.bottom - 1 - step, 1, 1), Ink.PARCHMENT)
    frame.outline(rect, Ink.BLACK)
    seal = Rect(rect.centre[0] - 6, rect.y + 21, 12, 12)
    frame.fill(Rect(seal.x + 2, seal.y, 8, 12), wax)
    frame.fill(Rect(seal.x, seal.y + 2, 12, 8), wax)
    frame.bevel(seal.inset(3), Ink.BLACK, Ink.WHITE)
