"""The campaign's screen: the three lands, with every lesson and mission along the road."""

from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from math import dist

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.attempts import latest_unfinished
from retro.play.hall.database import Fame
from retro.play.scenario import MEDALS
from retro.play.screens.hall_screen import show_any_fame
from retro.tanks.game import Battle
from retro.tanks.rules.land import ENEMY, RULER, Side
from retro.tanks.scenarios import words
from retro.tanks.scenarios.campaign import EPISODES, MAP_SIZE, STAGES, Stage
from retro.tanks.scenarios.library import shipped_scenario
from retro.tanks.scenarios.mirror import played_as
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.screens.campaign import pictures
from retro.tanks.screens.field.drawing import DARK, brackets
from retro.tanks.screens.portraits import in_one_palette, portrait_of
from retro.ui.looks.dos import DOS
from retro.ui.pictures import icons, picture
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import Button, Widget

_MAP = Rect(14, 39, *MAP_SIZE)
_FACE = Rect(446, 39, 160, 150)
_CARD = Rect(426, 232, 200, 172)


class Choice(Widget):
    """A place on a map or a list. The pointer or the focus shows what it is; a click opens it."""

    def __init__(
        self, rect: Rect, name: str, action: Callable[[], object], show: Callable[[], object]
    ) -> None:
        super().__init__(rect, name, action)
        self.show = show

    def hover(self, at: Point) -> None:
        self.show()

    def spot(self, at: Point) -> object:
        return self


class ChoiceScreen(Screen):
    """A screen of `Choice` widgets."""

    def key(self, name: str) -> None:
        super().key(name)
        if isinstance(focused := self.focused, Choice):
            focused.show()


@cache
def _backdrop(side: Side) -> list[Sprite]:
    face = portrait_of(side).part(Rect(0, 6, *_FACE.size))
    return in_one_palette(picture(f"{side[0].upper()}LANDS"), face)


class WarMap(ChoiceScreen):
    """Any stage of the edition may be chosen. It opens after the furthest one won."""

    key_help = (("Arrows, Tab", "choose a mission"), ("Enter, Esc", "briefing, back"))

    def __init__(
        self,
        desk: DeskServices,
        brief: Callable[[Scenario], object],
        hall: Callable[[], object],
        side: Side | None = None,
    ) -> None:
        super().__init__(desk)
        self._brief = brief
        self._side_asked = side
        show_any_fame(desk, Battle, self._take_fame)
        self._scenarios = {stage: shipped_scenario(stage.name) for stage in STAGES}
        self._unfinished = cache(self._find_unfinished)
        self.widgets += [
            Choice(self._spot(s), s.name, partial(self._open, s), partial(self._show, s))
            for s in STAGES
        ]
        self.widgets += [
            Button(Rect(426, 198, 200, 26), self._other_twin, self._change_twin),
            Button(Rect(426, 412, 200, 26), "Briefing", lambda: self._open(self.stage)),
            Button(Rect(426, 443, 124, 26), "Hall of fame", hall),
            Button(Rect(556, 443, 70, 26), "Back", self.back),
        ]

    def _take_fame(self, fame: Fame) -> None:
        self._fame = fame
        self._play_as(self._side_asked or _latest_side(fame))
        won = [number for number, stage in enumerate(STAGES) if fame.best(stage.name)]
        self._show(STAGES[min(max(won, default=-1) + 1, len(STAGES) - 1)])

    def _find_unfinished(self, stage: Stage, side: Side) -> str:
        scenario = played_as(self._scenarios[stage], side)
        if not (game := latest_unfinished(self.desk.home, Battle, scenario.file, scenario.player)):
            return ""
        return f"Left in turn {game.turns + 1}."

    def standing(self, stage: Stage) -> str:
        """What the card says beside the medal."""
        if self._locked(stage):
            return "This episode comes with the registered edition, which is free."
        award = self._fame.best(stage.name)
        lines = [MEDALS[award.medal if award else 0]]
        if unfinished := self._unfinished(stage, self.side):
            lines += [unfinished, "Click to resume it."]
        elif award and award.helped:
            lines.append("* with moves taken back")
        return "\n".join(lines)

    def _spot(self, stage: Stage) -> Rect:
        return Rect(*stage.place(self.side), 0, 0).moved(*_MAP.corner).middle((26, 26))

    def _other_twin(self) -> str:
        return f"Play as the {RULER[ENEMY[self.side]]}"

    def _change_twin(self) -> None:
        self._play_as(ENEMY[self.side])

    def _play_as(self, side: Side) -> None:
        self.side = side
        for stage, widget in zip(STAGES, self.widgets, strict=False):
            widget.rect = self._spot(stage)

    def _show(self, stage: Stage) -> None:
        self.stage, self.focus, self.desk.changed = stage, STAGES.index(stage), True

    def _open(self, stage: Stage) -> None:
        self._brief(played_as(self._scenarios[stage], self.side))

    def _locked(self, stage: Stage) -> bool:
        return stage.registered_only and not self.desk.settings.registered

    def paint(self, frame: Framebuffer) -> None:
        DOS.window(frame, frame.rect, "The War of the Three Lands", DARK[self.side])
        for sprite, rect in zip(_backdrop(self.side), (_MAP, _FACE), strict=True):
            DOS.framed(frame, sprite, rect.corner)
        for start, end in pairwise(STAGES):
            self._paint_road(frame, start, end)
        for stage in STAGES:
            self._paint_stage(frame, stage)
        brackets(frame, self._spot(self.stage), Ink.YELLOW)
        self._paint_card(frame)

    def _paint_road(self, frame: Framebuffer, start: Stage, end: Stage) -> None:
        (x, y), (to_x, to_y) = ends = [self._spot(stage).centre for stage in (start, end)]
        steps = round(dist(*ends) / 7)
        for step in range(steps):
            dot = Rect(x + (to_x - x) * step // steps - 1, y + (to_y - y) * step // steps - 1, 3, 3)
            frame.fill(dot.inset(-1), Ink.CREAM)
            frame.fill(dot, Ink.RED if self._fame.best(start.name) else Ink.BROWN)

    def _paint_stage(self, frame: Framebuffer, stage: Stage) -> None:
        """A shield in the colours of whoever holds the place, with its number and its medal."""
        (x, y), award = self._spot(stage).centre, self._fame.best(stage.name)
        holder = self.side if award or not stage.episode else ENEMY[self.side]
        shield = 2 if self._locked(stage) else int(holder == "pink")
        frame.blit_centred(icons("SHIELDS", 3)[shield], (x, y))
        frame.text(FONT, (x, y - 9), stage.label, Ink.WHITE, "centre", Ink.BLACK)
        if award or self._locked(stage):
            badge = pictures.pin(award.medal if award else pictures.PADLOCK)
            frame.blit_centred(badge, (x + 12, y + 9))

    def _paint_card(self, frame: Framebuffer) -> None:
        stage, card = self.stage, _CARD.inset(7)
        scenario, award = played_as(self._scenarios[stage], self.side), self._fame.best(stage.name)
        DOS.well(frame, _CARD)
        frame.text(NARROW, card.corner, EPISODES[stage.episode].upper(), Ink.AMBER)
        frame.text(FONT, (card.x, card.y + 14), scenario.title, Ink.YELLOW)
        frame.paragraph(NARROW, card.moved(0, 36), words.goal_words(scenario), Ink.WHITE)
        frame.paragraph(
            NARROW, card.moved(0, 72)._replace(height=10), words.enemy_words(scenario), Ink.STEEL
        )
        pictures.paint_award(frame, Rect(card.x, card.bottom - 58, 44, 58), award)
        place = Rect(card.x + 52, card.bottom - 42, 134, 40)
        frame.paragraph(NARROW, place, self.standing(stage), Ink.AMBER)


def _latest_side(fame: Fame) -> Side:
    """The twin who last won a stage."""
    names = {stage.name for stage in STAGES}
    sides = [award.side for award in fame.awards if award.shipped and award.name in names]
    return "pink" if sides[-1:] == ["pink"] else "blue"
