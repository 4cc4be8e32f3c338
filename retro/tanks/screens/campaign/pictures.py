"""The pictures and paper that these screens share."""

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.hall.honours import Award
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, ROWS, Kind
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.screens.field.drawing import SIDE, Field
from retro.tiles.active import Tiles
from retro.ui.looks.dos import sunken
from retro.ui.pictures import icons

PADLOCK = 6
"""A frame of PINS.GIF."""


def pin(frame_number: int) -> Sprite:
    return icons("PINS", 7)[frame_number]


def medal(number: int) -> Sprite:
    return icons("MEDALS", 4)[number]


def paint_award(frame: Framebuffer, rect: Rect, award: Award | None) -> None:
    """A medal, or the empty place for one. A star marks moves taken back."""
    frame.blit_centred(medal(award.medal if award else 0), rect.centre)
    if award and award.helped:
        frame.text(
            FONT, (rect.centre[0] + 14, rect.centre[1] - 10), "*", Ink.WHITE, shadow=Ink.BLACK
        )


def first_row(scenario: Scenario) -> int:
    """The top row on the screen at the start: the scenario's own, or round the player's tanks."""
    if scenario.view is not None:
        return scenario.view
    pieces = scenario.opening.pieces.items()
    rows = [y for (_, y), p in pieces if p.side == scenario.player and p.kind is not Kind.CAPITAL]
    return clamp(sum(rows) // len(rows) - REGION_ROWS // 2, 0, ROWS - REGION_ROWS)


def field_picture(tiles: Tiles, scenario: Scenario, side: int, rows: range) -> Sprite:
    """Some rows of the opening at `side` pixels a square, with pieces and goals picked out."""
    opening, goal = scenario.opening, scenario.goal
    whole = Field().picture(tiles, opening.land, opening.pieces)
    part = whole.part(Rect(0, rows[0] * SIDE, COLUMNS * SIDE, len(rows) * SIDE))
    frame = Framebuffer(Mode((COLUMNS * side, len(rows) * side), indexed=True))
    frame.blit(part.shrunk(frame.rect.size), (0, 0))
    colours = {
        **{at: Ink.AQUA if p.side == "blue" else Ink.ROSE for at, p in opening.pieces.items()},
        **dict.fromkeys((*goal.destroy, *goal.reach, *goal.keep), Ink.YELLOW),
    }
    for (x, y), colour in colours.items():
        square = Rect(x * side, (y - rows[0]) * side, side, side)
        frame.outline(square.inset(-1), Ink.BLACK)
        frame.outline(square, colour)
    return frame.sprite()


def paper(frame: Framebuffer, rect: Rect) -> None:
    sunken(frame, rect)
    frame.fill(rect, Ink.PARCHMENT)
    frame.shade(rect.inset(2), Ink.CREAM)
    frame.fill(rect.inset(5), Ink.CREAM)


def fitted(frame: Framebuffer, rect: Rect, text: str, colour: Ink) -> int:
    """A paragraph, in small print if it needs that. Returns the y below it."""
    font = FONT if len(FONT.wrap(text, rect.width)) * FONT.height <= rect.height else SMALL
    return frame.paragraph(font, rect, text, colour)
