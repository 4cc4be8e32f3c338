"""The marks that the aids draw over the land. Each differs in shape as well as in colour."""

import cmath
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise, product
from typing import Literal

from PIL import Image, ImageDraw

from retro.machine.fonts import NARROW, TINY
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.plurals import percent
from retro.tanks.land import COLUMNS, Direction, Piece, Square, step
from retro.tanks.rules import Action, Deploy, Drive, Event, Move, Shot
from retro.tanks.screens.field import BRIGHT, SIDE
from retro.tanks.screens.shading import BANDS

Edge = Literal["top", "bottom"]
"""The edge of the view that a square lies on."""

_MARGIN = 3
"""The pixels at a piece's edge that a plate may cover."""


@lru_cache(256)
def _label(text: str, colour: Ink, ground: Ink) -> Sprite:
    """Small print on a plate."""
    frame = Framebuffer(Mode((NARROW.width(text) + 3, 11), indexed=True))
    frame.fill(frame.rect.inset(1), ground)
    frame.text(NARROW, (2, 1), text, colour)
    return frame.sprite()


@lru_cache(128)
def _tag(text: str, ground: Ink) -> Sprite:
    """Tiny white print on a plate that is narrower than a square."""
    frame = Framebuffer(Mode((TINY.width(text) + 3, TINY.height + 4), indexed=True))
    frame.fill(frame.rect.inset(1), ground)
    frame.text(TINY, (2, 2), text, Ink.WHITE)
    return frame.sprite()


@lru_cache(128)
def _figure(number: int, colour: Ink, outline: Ink) -> Sprite:
    """Tiny print in an outline, which shows on any ground and hides little of it."""
    text = str(number)
    frame = Framebuffer(Mode((TINY.width(text) + 1, TINY.height + 2), indexed=True))
    frame.fill(frame.rect, outline)
    frame.text(TINY, (1, 1), text, colour)
    shape = Image.new("1", frame.rect.size)
    for at in ((1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (2, 2)):
        shape.paste(1, at, TINY.mask(text))
    return Sprite(frame.image, shape)


@lru_cache(64)
def _token(number: int) -> Sprite:
    """Tiny print on a yellow counter."""
    text = str(number)
    frame = Framebuffer(Mode((TINY.width(text) + 5, TINY.height + 4), indexed=True))
    shape = Image.new("1", frame.rect.size)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, shape.width - 1, shape.height - 1), 2, 1)
    frame.fill(frame.rect, Ink.UMBER)
    frame.fill(frame.rect.inset(1), Ink.YELLOW)
    frame.text(TINY, (3, 2), text, Ink.BLACK)
    return Sprite(frame.image, shape)


@lru_cache(16)
def _arrowhead(dx: int, dy: int, edged: bool) -> Image.Image:
    """A solid head whose tip is in the middle."""
    back, wide = (7, 4) if dx and dy else (10, 6)
    mask, x, y = Image.new("1", (31, 31)), 15 - back * dx, 15 - back * dy
    corners = (15, 15), (x + wide * dy, y - wide * dx), (x - wide * dy, y + wide * dx)
    for across, down in product((-1, 0, 1) if edged else (0,), repeat=2):
        ImageDraw.Draw(mask).polygon([(x + across, y + down) for x, y in corners], 1)
    return mask


@lru_cache(4)
def _flash(radius: int) -> Image.Image:
    """A star of eight points."""
    mask = Image.new("1", (2 * radius + 1, 2 * radius + 1))
    points = (cmath.rect(radius * (0.6 if n % 2 else 1), n * cmath.pi / 8) for n in range(16))
    ImageDraw.Draw(mask).polygon(
        [(radius + round(p.real), radius + round(p.imag)) for p in points], 1
    )
    return mask


def _overlap(one: Rect, other: Rect) -> bool:
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )


def _along(corners: list[Square]) -> Iterator[Square]:
    """Every square of a route whose legs lie level, upright or at 45 degrees."""
    for (x, y), (to_x, to_y) in pairwise(corners):
        dx, dy = clamp(to_x - x, -1, 1), clamp(to_y - y, -1, 1)
        for n in range(max(abs(to_x - x), abs(to_y - y)) + 1):
            yield x + n * dx, y + n * dy


class Marker:
    """Draws marks on a picture of the land whose squares are `side` pixels wide."""

    def __init__(
        self,
        frame: Framebuffer,
        side: int = SIDE,
        corner: Point = (0, 0),
        pieces: Collection[Square] = (),
        highlighted: Square | None = None,
    ) -> None:
        """No line or label is drawn over the `pieces`, nor a label under the highlight."""
        self._frame, self._side, self._corner = frame, side, corner
        self._large = side == SIDE
        self._pieces, self._highlighted = pieces, highlighted
        self._plates: list[Rect] = []

    def rect(self, square: Square) -> Rect:
        side = self._side
        return Rect(square[0] * side, square[1] * side, side, side).moved(*self._corner)

    @contextmanager
    def _under_pieces(self, squares: Iterable[Square]) -> Iterator[None]:
        """Whatever is drawn meanwhile leaves the pieces on these squares as they are."""
        rects = [self.rect(square).inset(1) for square in {*squares} if square in self._pieces]
        kept = [self._frame.image.crop(rect.box) for rect in rects]
        yield
        for rect, picture in zip(rects, kept, strict=True):
            self._frame.image.paste(picture, rect.corner)

    def _stroke(self, points: Iterable[Point], colour: Ink, width: int, dash: int = 0) -> None:
        """A line with an edge or a shadow, so that it shows on any ground."""
        corners, frame = list(points), self._frame
        if self._large:
            frame.line(corners, Ink.WHITE if colour is Ink.RED else Ink.BLACK, width + 2, dash)
            frame.line(corners, colour, width, dash)
        else:
            frame.line(corners, Ink.WHITE if colour is Ink.RED else Ink.BLACK, 2, dash)
            frame.line(corners, colour, 1, dash)

    def _arrow(self, squares: list[Square], colour: Ink, width: int, dash: int = 0) -> None:
        """From the edge of the first square to the edge of the last, so as to hide no piece."""
        points = [self.rect(square).centre for square in squares]
        gap = self._side // 2 + 1 if self._large else self._side // 3
        points[0] = self._towards(points[0], points[1], gap - 2 * self._large)
        tip = points[-1] = self._towards(points[-1], self.rect(squares[-2]).centre, gap)
        with self._under_pieces(_along(squares)):
            self._stroke(points, colour, width, dash)
            if self._large:
                (x, y), (to_x, to_y) = squares[-2:]
                dx, dy = clamp(x - to_x, -1, 1), clamp(y - to_y, -1, 1)
                size = 3 if dx and dy else 4
                left = tip[0] + size * (dx - dy), tip[1] + size * (dy + dx)
                right = tip[0] + size * (dx + dy), tip[1] + size * (dy - dx)
                self._stroke([left, tip, right], colour, 2)

    @staticmethod
    def _towards(start: Point, end: Point, by: int) -> Point:
        dx, dy = clamp(end[0] - start[0], -1, 1), clamp(end[1] - start[1], -1, 1)
        return start[0] + dx * by, start[1] + dy * by

    def _plate(self, square: Square, label: Sprite, below: bool, edge: Edge | None = None) -> None:
        """On a square's edge, on the first side where it hides no piece and no other plate."""
        rect = self.rect(square).inset(-1 if square == self._highlighted else _MARGIN)
        middle, room = rect.middle(label.size), self._frame.rect
        middle = middle._replace(x=clamp(middle.x, 0, COLUMNS * SIDE - middle.width))
        over, under = middle._replace(y=rect.y - middle.height), middle._replace(y=rect.bottom)
        beside = middle._replace(x=rect.right), middle._replace(x=rect.x - middle.width)
        sides = [under, over] if below else [over, under]
        if edge:
            sides.remove(over if edge == "top" else under)
        places = [
            place
            for place in (*sides, *beside)
            if room.holds(place.corner) and room.holds((place.right - 1, place.bottom - 1))
        ]
        near = ((square[0] + x, square[1] + y) for x, y in product(range(-4, 5), repeat=2))
        taken = [self.rect(at).inset(_MARGIN) for at in near if at in self._pieces] + self._plates
        # A piece that is hemmed in keeps its frame, and tells its chance when pointed at.
        if free := [place for place in places if not any(_overlap(place, t) for t in taken)]:
            self._plates.append(free[0].inset(2))
            self._frame.blit(label, free[0].corner)

    def cost(self, square: Square, points: int, colour: Ink, outline: Ink) -> None:
        self._frame.blit_centred(
            _figure(points, colour, outline), self.rect(square).moved(0, -2).centre
        )

    def firing_square(self, square: Square, points: int) -> None:
        """A square from which a kill can be made."""
        self._frame.blit_centred(_token(points), self.rect(square).moved(0, -2).centre)

    def target(self, square: Square) -> None:
        """Crosshairs, on a piece that can be destroyed in this turn."""
        rect = self.rect(square)
        x, y = rect.centre
        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            self._stroke([(x + 11 * dx, y + 11 * dy), (x + 16 * dx, y + 16 * dy)], Ink.YELLOW, 2)

    def threatened(
        self,
        square: Square,
        chance: float,
        turret: Direction | None = None,
        edge: Edge | None = None,
    ) -> None:
        """A frame and the chance, both quieter if it is slight. Nothing shows beyond `edge`."""
        rect, frame, slight = self.rect(square), self._frame, chance <= BANDS[1]
        if not self._large:
            frame.outline(rect.inset(-1), Ink.RED)
            frame.outline(rect.inset(-2), Ink.WHITE)
            return
        if not slight:
            frame.outline(rect.inset(-1), Ink.WHITE)
        frame.outline(rect, Ink.RED)
        gun_up = turret is not None and step(square, turret)[1] < square[1]
        self._plate(square, _tag(percent(chance), Ink.MAROON if slight else Ink.RED), gun_up, edge)

    def threat(self, actions: Iterable[Action], target: Square) -> None:
        """An enemy's route, as a solid line, and its last shot, as a broken one."""
        route: list[Square] = []
        for action in actions:
            route = route or [getattr(action, "square", target)]
            if isinstance(action, Move | Deploy):
                route.append(step(action.square, action.direction))
        if len(route) > 1:
            start, *rest = (self.rect(square).centre for square in route)
            with self._under_pieces(route):
                self._stroke([self._towards(start, rest[0], self._side // 3), *rest], Ink.RED, 2)
        self._arrow([route[-1], target], Ink.RED, 2, dash=6 * self._large)

    def sight(self, start: Square, end: Square, colour: Ink) -> None:
        """Where a shell would fly, as a broken line."""
        self._arrow([start, end], colour, 2, dash=self._side // 4)

    def past_turn(self, events: tuple[Event, ...]) -> None:
        """Tracks where tanks drove, an arrow for each shot, and a cross on each piece lost."""
        drives = [event for event in events if isinstance(event, Drive)]
        shots = [event for event in events if isinstance(event, Shot) and event.path]
        losses = {shot.path[-1]: shot.hit for shot in shots if isinstance(shot.hit, Piece)}
        driven = {(drive.start, drive.end) for drive in drives}
        crossed = [at for ends in driven for at in ends]
        with self._under_pieces(crossed + [at for s in shots for at in (s.start, *s.path)]):
            for drive in drives:
                self._tracks(drive, aside=(drive.end, drive.start) in driven)
            for shot in shots:
                self._shot(shot.start, shot.path[-1])
            for square, piece in losses.items():
                left, top, right, bottom = self.rect(square).inset(self._side // 4).box
                self._stroke([(left, top), (right, bottom)], BRIGHT[piece.side], 3)
                self._stroke([(left, bottom), (right, top)], BRIGHT[piece.side], 3)
        for shot in shots:
            if self._large and isinstance(shot.hit, Piece):
                self._name_loss(shot.path[-1], below=shot.start[1] <= shot.path[-1][1])

    def _name_loss(self, square: Square, below: bool) -> None:
        if square in self._pieces:  # a bare LOST would be read of the tank that has driven there
            self._plate(square, _label("LOST HERE", Ink.WHITE, Ink.COAL), below)
            return
        tag, rect = _tag("LOST", Ink.COAL), self.rect(square)
        top = rect.bottom - tag.size[1] + _MARGIN if below else rect.y - _MARGIN
        self._frame.blit(tag, (rect.middle(tag.size).x, top))

    def _shot(self, start: Square, end: Square) -> None:
        """An arrow whose head stops short of the square, where a cross would hide it."""
        if not self._large:
            self._arrow([start, end], Ink.AMBER, 3)
            return
        gun, target = self.rect(start).centre, self.rect(end).centre
        dx, dy = clamp(end[0] - start[0], -1, 1), clamp(end[1] - start[1], -1, 1)
        x, y = self._towards(target, gun, 11)
        self._stroke([self._towards(gun, target, 6), (x - 3 * dx, y - 3 * dy)], Ink.AMBER, 3)
        if start not in self._pieces:  # a flash, where the tank stood to fire
            for colour, out in ((Ink.BLACK, 9), (Ink.AMBER, 7), (Ink.CREAM, 3)):
                self._frame.stencil(_flash(out), (gun[0] - out, gun[1] - out), colour)
        for colour in (Ink.BLACK, Ink.AMBER):
            head = _arrowhead(dx, dy, edged=colour is Ink.BLACK)
            self._frame.stencil(head, (x - head.width // 2, y - head.height // 2), colour)

    def _tracks(self, drive: Drive, aside: bool) -> None:
        """A step that was driven both ways is marked `aside`, on the driver's right."""
        start, end = self.rect(drive.start).centre, self.rect(drive.end).centre
        colour = BRIGHT[drive.tank.side]
        if not self._large:
            self._stroke([start, end], colour, 1)
            return
        x, y = self._towards(start, end, 1)
        dx, dy = x - start[0], y - start[1]
        for along in (4, 12):
            x, y = start[0] + dx * along - 6 * aside * dy, start[1] + dy * along + 6 * aside * dx
            wings = [(x + 4 * dy, y + 4 * dx), (x + 4 * dx, y + 4 * dy), (x - 4 * dy, y - 4 * dx)]
            self._stroke(wings, colour, 2)

    def plan(self, legs: list[tuple[Square, list[Event]]]) -> None:
        """A hint: each tank's route and shots, numbered in the order of play."""
        for start, events in legs:
            route = [start, *(event.end for event in events if isinstance(event, Drive))]
            if len(route) > 1:
                self._arrow(route, Ink.LIME, 3)
                self._frame.outline(self.rect(route[-1]).inset(2), Ink.BLACK)
                self._frame.outline(self.rect(route[-1]).inset(3), Ink.LIME)
                self._frame.outline(self.rect(route[-1]).inset(4), Ink.BLACK)
            for shot in (event for event in events if isinstance(event, Shot) and event.path):
                self._arrow([shot.start, shot.path[-1]], Ink.LIME, 2, dash=self._side // 4)
        for number, (start, _) in reversed([*enumerate(legs, 1)]):
            self._plate(start, _label(f" {number} ", Ink.BLACK, Ink.LIME), below=True)


def pointing_frame(frame: Framebuffer, rect: Rect) -> None:
    """Draws the eye to a square or a control."""
    for out, colour in enumerate((Ink.BLACK, Ink.AQUA, Ink.WHITE, Ink.AQUA, Ink.BLACK), -1):
        frame.outline(rect.inset(-out), colour)
