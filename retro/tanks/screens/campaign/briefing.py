"""The orders before a lesson or a mission."""

from collections.abc import Callable

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.scenario import BRONZE, MEDALS
from retro.tanks.rules.land import ROWS
from retro.tanks.scenarios import words
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.screens.campaign import pictures
from retro.tanks.screens.field.drawing import BRIGHT, DARK
from retro.tanks.screens.portraits import in_one_palette, portrait_of
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import button_row

_PAPER = Rect(184, 40, 296, 392)
_SPEECH = Rect(14, 246, 160, 66)
_TERMS = Rect(14, 320, 160, 146)


class Briefing(Screen):
    """The story, the goal, the medals and the field. With no `begin`, it is only read again."""

    def __init__(
        self,
        desk: DeskServices,
        scenario: Scenario,
        begin: Callable[[], object] | None = None,
        go_on: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(desk)
        self.scenario = scenario
        self._pictures = IdentityCache[list[Sprite]]()
        ways = {"Resume": go_on, "Restart": begin} if go_on else {"To battle!": begin}
        buttons = {label: way for label, way in ways.items() if way} | {"Back": self.back}
        self.widgets += button_row(DOS, _PAPER._replace(height=428), buttons)

    def paint(self, frame: Framebuffer) -> None:
        scenario, tiles = self.scenario, self.tiles
        taunt = scenario.text("taunt")
        speaker = scenario.enemy if taunt else scenario.player
        face, field = self._pictures.get(
            lambda: in_one_palette(
                portrait_of(speaker), pictures.field_picture(tiles, scenario, 7, range(ROWS))
            ),
            tiles,
        )
        DOS.window(frame, frame.rect, scenario.title, DARK[scenario.player])
        DOS.framed(frame, face, (14, 40))
        DOS.framed(frame, field, (489, 43))
        DOS.well(frame, _SPEECH)
        speech = f'"{taunt}"' if taunt else scenario.text("hint")
        frame.paragraph(NARROW, _SPEECH.inset(3), speech, BRIGHT[speaker])
        self._paint_terms(frame)
        self._paint_orders(frame)

    def _paint_terms(self, frame: Framebuffer) -> None:
        scenario = self.scenario
        DOS.well(frame, _TERMS)
        y = frame.paragraph(NARROW, _TERMS.inset(5), words.enemy_words(scenario), Ink.LIGHT) + 8
        for medal in sorted({BRONZE, *scenario.medals}, reverse=True):
            frame.blit(pictures.pin(medal), (_TERMS.x + 4, y + 2))
            frame.text(NARROW, (_TERMS.x + 26, y), MEDALS[medal], Ink.AMBER)
            terms = Rect(_TERMS.x + 26, y + 10, _TERMS.width - 28, 20)
            y = frame.paragraph(NARROW, terms, words.medal_words(scenario, medal), Ink.WHITE) + 5

    def _paint_orders(self, frame: Framebuffer) -> None:
        pictures.paper(frame, _PAPER)
        page, goal = _PAPER.inset(10), f"GOAL: {words.goal_words(self.scenario)}"
        height = len(FONT.wrap(goal, page.width)) * FONT.height
        orders = page._replace(y=page.bottom - height, height=height)
        story = page._replace(height=orders.y - page.y - 8)
        pictures.fitted(frame, story, self.scenario.text("briefing"), Ink.UMBER)
        frame.fill(Rect(page.x, orders.y - 6, page.width, 1), Ink.TAN)
        frame.paragraph(FONT, orders, goal, Ink.MAROON)
