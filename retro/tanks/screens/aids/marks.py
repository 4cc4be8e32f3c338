"""The marks that the aids draw over the land. Each differs in shape as well as in colour."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise, product

from PIL import Image, ImageDraw

from retro.machine.fonts import NARROW, TINY
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.plurals import counted, percent
from retro.tanks.advice.plan import Plan
from retro.tanks.rules import Action, Deploy, Event, Move, Shot
from retro.tanks.rules.land import STRAIGHT, Piece, Square, step
from retro.tanks.screens.field.drawing import BRACKETS_OUT, BRIGHT, MAP, SIDE

_BANDS = (0.25, 0.75)
"""A square's red corner is larger for each of these that its chance exceeds."""
_MARGIN = 3
"""The pixels at a piece's edge that a plate may cover."""


@lru_cache(256)
def _label(text: str, colour: Ink, ground: Ink, tiny: bool = False) -> Sprite:
    """Small print on a plate. A `tiny` chance is narrower than a square."""
    font, top, height = (TINY, 2, TINY.height + 4) if tiny else (NARROW, 1, 11)
    frame = Framebuffer(Mode((font.width(text) + 3, height), indexed=True))
    frame.fill(frame.rect.inset(1), ground)
    frame.text(font, (2, top), text, colour)
    return frame.sprite()


@lru_cache(128)
def _figure(number: int) -> Sprite:
    """Tiny print in an outline, which shows on any ground and hides little of it."""
    text = str(number)
    frame = Framebuffer(Mode((TINY.width(text) + 1, TINY.height + 2), indexed=True))
    frame.fill(frame.rect, Ink.COAL)
    frame.text(TINY, (1, 1), text, Ink.WHITE)
    shape = Image.new("1", frame.rect.size)
    for at in ((1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (2, 2)):
        shape.paste(1, at, TINY.mask(text))
    return Sprite(frame.image, shape)


@lru_cache(4)
def _corner(size: int) -> Sprite:
    """A red triangle with a dark side, which shows in greyscale where its red does not."""
    frame = Framebuffer(Mode((size + 1, size + 1), indexed=True))
    frame.fill(frame.rect, Ink.RED)
    frame.line([(0, size), (size, 0)], Ink.MAROON)
    shape = Image.new("1", frame.rect.size)
    ImageDraw.Draw(shape).polygon([(0, 0), (size, 0), (0, size)], 1)
    return Sprite(frame.image, shape)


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
        selected: Square | None = None,
    ) -> None:
        """No line or label is drawn over the `pieces`, nor a label under the highlight."""
        self._frame, self._side, self._corner = frame, side, corner
        self._large = side == SIDE
        self._pieces, self._selected = pieces, selected
        self._plates = [self.rect(selected).inset(-BRACKETS_OUT)] if selected else []
        self.labels: dict[Square, Rect] = {}
        """Where each square's label has been put."""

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

    def _plate(self, square: Square, label: Sprite, first: Square = (0, -1)) -> None:
        """On a square's edge, on the first side where it hides no piece and no other plate."""
        rect = self.rect(square).inset(-BRACKETS_OUT if square == self._selected else 1)
        width, height = label.size
        room = MAP._replace(height=self._frame.rect.height)
        if not room.holds(rect.centre):
            return
        middle = rect.middle(label.size)
        middle = middle._replace(x=clamp(middle.x, 0, room.width - width))
        sides = {
            (0, -1): middle._replace(y=rect.y - height),
            (0, 1): middle._replace(y=rect.bottom),
            (1, 0): middle._replace(x=rect.right),
            (-1, 0): middle._replace(x=rect.x - width),
        }
        # A piece that is hemmed in keeps its frame, and tells its chance when pointed at.
        for place in (sides[first], *sides.values()):
            inside = room.holds(place.corner) and room.holds((place.right - 1, place.bottom - 1))
            if inside and self._is_free(place):
                self._plates.append(place)
                self.labels[square] = place
                self._frame.blit(label, place.corner)
                return

    def _is_free(self, place: Rect) -> bool:
        (x, y), side = self._corner, self._side
        left, top, right, bottom = place.inset(_MARGIN).moved(-x, -y).box
        columns = range(left // side, (right - 1) // side + 1)
        rows = range(top // side, (bottom - 1) // side + 1)
        hides_piece = any(square in self._pieces for square in product(columns, rows))
        return not hides_piece and not any(_overlap(place, other) for other in self._plates)

    def cost(self, square: Square, points: int) -> None:
        self._frame.blit_centred(_figure(points), self.rect(square).centre)

    def danger(self, square: Square, chance: float) -> None:
        corner = _corner(2 + 2 * bisect_left(_BANDS, chance))
        self._frame.blit(corner, self.rect(square).inset(1).corner)

    def area(self, squares: set[Square], colour: Ink) -> None:
        """One outline. It takes in a piece that it nearly surrounds, rather than ring it."""
        ringed = (at for at in self._pieces if sum(step(at, w) in squares for w in STRAIGHT) > 2)
        squares, edges = {*squares, *ringed}, []
        for square, way in product(squares, STRAIGHT):
            if step(square, way) not in squares:
                x, y, width, height = self.rect(square)
                x, y = x + (width - 1) * (way.dx > 0), y + (height - 1) * (way.dy > 0)
                edges.append(Rect(x, y, 1, height) if way.dx else Rect(x, y, width, 1))
        for edge in edges:
            self._frame.fill(edge.inset(-1), Ink.COAL)
        for edge in edges:
            self._frame.fill(edge, colour)

    def target(self, square: Square) -> None:
        """Crosshairs, on a piece that can be destroyed in this turn."""
        rect = self.rect(square)
        x, y = rect.centre
        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            self._stroke([(x + 11 * dx, y + 11 * dy), (x + 16 * dx, y + 16 * dy)], Ink.YELLOW, 2)

    def threatened(self, square: Square, chance: float, capital: bool = False) -> None:
        """A frame and the chance, loudest on a capital."""
        rect, frame = self.rect(square), self._frame
        if not self._large:
            frame.outline(rect.inset(-1), Ink.RED)
            frame.outline(rect.inset(-2), Ink.WHITE)
        elif capital:
            for out, colour in enumerate((Ink.RED, Ink.RED, Ink.WHITE), -1):
                frame.outline(rect.inset(-out), colour)
            self._plate(square, _label(f"CAPITAL {percent(chance)}", Ink.WHITE, Ink.RED))
        else:
            frame.outline(rect, Ink.RED)
            ground = Ink.RED if chance > _BANDS[0] else Ink.MAROON
            self._plate(square, _label(percent(chance), Ink.WHITE, ground, tiny=True))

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
        """A cross on each piece lost, and an arrow for the last shot: the last kill, if any."""
        shots = [event for event in events if isinstance(event, Shot) and event.path]
        kills = [(shot, shot.hit) for shot in shots if isinstance(shot.hit, Piece)]
        for shot in ([shot for shot, _ in kills] or shots)[-1:]:
            self._arrow([shot.start, shot.path[-1]], Ink.AMBER, 1)
        for shot, piece in kills:
            if shot.path[-1] not in self._pieces:
                self._cross(shot.path[-1], BRIGHT[piece.side])

    def _cross(self, square: Square, colour: Ink) -> None:
        left, top, right, bottom = self.rect(square).inset(self._side // 3).box
        strokes = [(left, top), (right, bottom)], [(left, bottom), (right, top)]
        for ink, width in (Ink.BLACK, 4), (colour, 2):
            for stroke in strokes:
                self._frame.line(stroke, ink, width)

    def plan(self, plan: Plan, colour: Ink) -> None:
        """The route, a peg where the tank stops, and each shot with crosshairs on what it hits."""
        if len(plan.route) > 1:
            start, *rest = (self.rect(square).centre for square in plan.route)
            with self._under_pieces(plan.route):
                self._stroke([self._towards(start, rest[0], SIDE // 2), *rest], colour, 2)
        for shot in plan.shots:
            self.sight(shot.start, shot.path[-1], Ink.YELLOW if colour is Ink.WHITE else colour)
            self.target(shot.path[-1])
        if len(plan.route) > 1 and plan.route[-1] not in self._pieces:
            peg = self.rect(plan.route[-1]).inset(7)
            self._frame.fill(peg, Ink.BLACK)
            self._frame.fill(peg.inset(1), colour)
            self._plates.append(peg)

    def price(self, plan: Plan, risk: float) -> None:
        """Where the tank stops: the points, and the chance of being shot there."""
        text = counted(plan.points, "pt") + (f", risk {percent(risk)}" if risk else "")
        ground = Ink.RED if risk > _BANDS[0] else Ink.MAROON if risk else Ink.PINE
        (x, y), behind = plan.route[-1], plan.route[-2:][0]
        busy = {behind[1] - y, *(shot.direction.dy for shot in plan.shots[-1:])}
        # The pointer hangs below and to the right of where a drive ends.
        side = (0, -1) if -1 not in busy else (0, 1) if plan.shots and 1 not in busy else (-1, 0)
        self._plate((x, y), _label(text, Ink.WHITE, ground), side)

    def hint(self, steps: Sequence[Plan]) -> None:
        """Each step has a frame on the square to click, and a number if there are several."""
        for number, each in enumerate(steps, 1):
            self.plan(each, Ink.LIME)
            for out, colour in enumerate((Ink.BLACK, Ink.LIME, Ink.LIME, Ink.BLACK), -1):
                self._frame.outline(self.rect(each.square).inset(-out), colour)
            if len(steps) > 1:
                self._plate(each.square, _label(f" {number} ", Ink.BLACK, Ink.LIME))


def pointing_frame(frame: Framebuffer, rect: Rect) -> None:
    """Draws the eye to a square or a control."""
    for out, colour in enumerate((Ink.BLACK, Ink.AQUA, Ink.WHITE, Ink.AQUA, Ink.BLACK), -1):
        frame.outline(rect.inset(-out), colour)
